//! Who plays whom in a tournament, and who leads it. Pure. Entrants are numbered from 0.

mod schedule;
mod standings;

pub use schedule::schedule;
pub use standings::{Score, standings};
