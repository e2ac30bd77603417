//! Ratings, leaderboards and profiles.

mod counting;
mod rankings;

pub(super) use counting::{rate_game, rerate_some, unrate_game};
pub use rankings::{Leaderboard, Profile};
