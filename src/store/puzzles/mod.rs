//! Puzzles, daily ones too.

mod daily;
mod solving;

pub use daily::{DailyRow, Try};
pub use solving::PuzzleRow;
