//! Puzzles, daily ones too.

mod daily;
mod solving;

pub use daily::{DailyRow, Solver, Try};
pub use solving::PuzzleRow;
