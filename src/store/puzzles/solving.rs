//! Each player's present puzzle, streak and puzzle rating, and how hard each puzzle has proved.

use rusqlite::{named_params, params};

use crate::engine::Variant;
use crate::game::{DailyId, PlayerId};
use crate::league::rating::Rating;
use crate::store::ratings::read_rating;
use crate::store::{Reader, Result, Writer};

#[derive(Clone, Debug)]
pub struct PuzzleRow {
    /// With `revision`, it names the puzzle's game. A server's own can be found from that server alone.
    pub variant_key: String,
    pub revision: u32,
    /// Its place in its game's collection, unless it has a `line`.
    pub number: usize,
    /// The puzzle itself, for a game that has no collection.
    pub line: Option<String>,
    /// The server's post that it is from.
    pub daily: Option<DailyId>,
    /// Played since it was set: canonical, joined by spaces.
    pub moves: String,
    /// Only rises, so a stale button is recognised.
    pub serial: u32,
    pub is_open: bool,
    /// A wrong move was tried, so solving it adds nothing to the streak or the rating.
    pub missed: bool,
    pub streak: u32,
    pub best_streak: u32,
    /// The player's, once they have had a verdict on a puzzle.
    pub rating: Option<Rating>,
}

impl Reader<'_> {
    pub fn puzzle(self, player: PlayerId) -> Result<Option<PuzzleRow>> {
        self.row("SELECT * FROM puzzles WHERE player_id = ?", [player], |row| {
            Ok(PuzzleRow {
                variant_key: row.get("variant")?,
                revision: row.get("revision")?,
                number: row.get("number")?,
                line: row.get("line")?,
                daily: row.get("daily_id")?,
                moves: row.get("moves")?,
                serial: row.get("serial")?,
                is_open: row.get("is_open")?,
                missed: row.get("missed")?,
                streak: row.get("streak")?,
                best_streak: row.get("best_streak")?,
                rating: row.get::<_, Option<f64>>("rating")?.map(|_| read_rating(row)).transpose()?,
            })
        })
    }

    /// Nothing, until someone has tried it.
    pub fn difficulty(self, variant: &Variant, number: usize) -> Result<Option<Rating>> {
        let sql = "SELECT rating, uncertainty FROM difficulties WHERE variant = ? AND revision = ? AND number = ?";
        self.row(sql, params![variant, variant.revision(), number], read_rating)
    }
}

impl Writer<'_> {
    pub fn save_puzzle(self, player: PlayerId, row: &PuzzleRow) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO puzzles (player_id, variant, revision, number, line, daily_id, moves, serial, is_open,
                 missed, streak, best_streak, rating, uncertainty)
             VALUES (:player, :variant, :revision, :number, :line, :daily, :moves, :serial, :is_open,
                 :missed, :streak, :best_streak, :rating, :uncertainty)",
            named_params! {
                ":player": player,
                ":variant": row.variant_key,
                ":revision": row.revision,
                ":number": row.number,
                ":line": row.line,
                ":daily": row.daily,
                ":moves": row.moves,
                ":serial": row.serial,
                ":is_open": row.is_open,
                ":missed": row.missed,
                ":streak": row.streak,
                ":best_streak": row.best_streak,
                ":rating": row.rating.map(|rating| rating.value),
                ":uncertainty": row.rating.map(|rating| rating.uncertainty),
            },
        )
        .map(drop)
    }

    pub fn set_difficulty(self, variant: &Variant, number: usize, Rating { value, uncertainty }: Rating) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO difficulties VALUES (?, ?, ?, ?, ?)";
        self.run(sql, params![variant, variant.revision(), number, value, uncertainty]).map(drop)
    }
}
