//! Bringing people together for a game.

mod alerts;
mod challenge;
mod listing;
mod seats;
mod seeking;
mod strangers;

pub(super) use alerts::{alerted_to, alerts_of, send_alerts};
pub use challenge::{Challenge, Openness};
pub use listing::GameList;
pub use seats::DEFAULT_GAME_CAP;
pub(super) use seats::{admit_player, place_for_game};
pub use seeking::Sought;
