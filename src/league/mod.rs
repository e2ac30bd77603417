//! Ratings, pairings and standings. Pure.

pub mod rating;
mod record;
pub mod round_robin;
pub mod season;
mod standings;
pub mod swiss;
mod tie_breaks;

pub use record::{BYE, Entry, Finish, Format, Pairing, Record, Rounds, Table};
pub use standings::StandingsRow;
