//! Puzzles, daily ones too.

mod daily;
mod rating;
mod solving;

pub(super) use daily::{expired_daily_puzzles, load_daily_puzzle, set_daily_puzzle};
pub use solving::{Attempt, PuzzleProgress, PuzzleState};
