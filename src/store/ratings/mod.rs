//! Ratings, leaderboards and careers.

mod careers;
mod history;
mod leaderboards;

pub use careers::PastGame;
pub(super) use history::read_rating;
pub use history::{RatedGame, RatingChange};
pub use leaderboards::{LeaderboardRow, Ranking, Tally};
