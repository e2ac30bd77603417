//! Each player's present puzzle, and their streak.

use rusqlite::params;

use super::error::Result;
use super::transaction::{Reader, Writer};
use crate::game::PlayerId;
use crate::rules::Variant;

#[derive(Clone, Debug)]
pub struct PuzzleRow {
    pub variant: &'static Variant,
    pub number: usize,
    /// Played since it was set: canonical, joined by spaces.
    pub moves: String,
    /// Only rises, so a stale button is recognised.
    pub serial: u32,
    pub is_open: bool,
    /// A wrong move was tried, so solving it adds nothing to the streak.
    pub missed: bool,
    pub streak: u32,
    pub best_streak: u32,
}

impl Reader<'_> {
    pub fn puzzle(self, player: PlayerId) -> Result<Option<PuzzleRow>> {
        let sql = "SELECT variant, number, moves, serial, is_open, missed, streak, best_streak FROM puzzles WHERE player_id = ?";
        self.row(sql, [player], |row| {
            let (variant, number, moves, serial, is_open, missed, streak, best_streak) = row.try_into()?;
            Ok(PuzzleRow { variant, number, moves, serial, is_open, missed, streak, best_streak })
        })
    }
}

impl Writer<'_> {
    pub fn save_puzzle(self, player: PlayerId, row: &PuzzleRow) -> Result<()> {
        let PuzzleRow { variant, number, moves, serial, is_open, missed, streak, best_streak } = row;
        let sql = "INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.run(sql, params![player, variant, number, moves, serial, is_open, missed, streak, best_streak]).map(drop)
    }
}
