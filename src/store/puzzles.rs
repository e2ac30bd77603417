//! Each player's present puzzle, and their streak.

use rusqlite::params;

use super::error::Result;
use super::transaction::{Reader, Writer};
use crate::game::PlayerId;

#[derive(Clone, Debug)]
pub struct PuzzleRow {
    /// With `revision`, it names the puzzle's game. A server's own can be found from that server alone.
    pub variant_key: String,
    pub revision: u32,
    /// Its place in its game's collection, unless it has a `line`.
    pub number: usize,
    /// The puzzle itself, for a game that has no collection.
    pub line: Option<String>,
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
        self.row("SELECT * FROM puzzles WHERE player_id = ?", [player], |row| {
            let (_, variant_key, number, moves, serial, is_open, missed, streak, best_streak, revision, line): (
                PlayerId,
                _,
                _,
                _,
                _,
                _,
                _,
                _,
                _,
                _,
                _,
            ) = row.try_into()?;
            Ok(PuzzleRow { variant_key, revision, number, line, moves, serial, is_open, missed, streak, best_streak })
        })
    }
}

impl Writer<'_> {
    pub fn save_puzzle(self, player: PlayerId, row: &PuzzleRow) -> Result<()> {
        let PuzzleRow { variant_key, revision, number, line, moves, serial, is_open, missed, streak, best_streak } =
            row;
        let values =
            params![player, variant_key, number, moves, serial, is_open, missed, streak, best_streak, revision, line];
        self.run("INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }
}
