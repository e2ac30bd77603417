//! Ratings, pairings and standings. Pure.

pub mod rating;
mod record;
pub mod round_robin;
mod standings;
pub mod swiss;

pub use record::{BYE, Entry, Finish, Format, Pairing, Record, Table};
pub use standings::StandingsRow;
