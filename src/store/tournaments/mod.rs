//! Tournaments, their entrants and their games.

mod events;
mod games;

pub use events::{Entrant, Stage, Tournament};
pub use games::TournamentGame;
