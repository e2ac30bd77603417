//! Tournaments, their entrants and their games.

mod events;
mod games;
mod lists;

pub use events::{Cancellation, Entrant, Recurring, Stage, Tournament};
pub use games::TournamentGame;
