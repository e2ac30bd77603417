//! Playing a game that has begun: in Discord, on the web board or at one screen.

mod computer;
mod links;
mod moves;
mod plans;
mod presence;
mod screen;
mod view;

pub(super) use computer::{make_computer_moves, run_searches};
pub use links::{Audience, Link, Visitor};
pub(super) use presence::{Presence, call_those_who_left};
pub use view::{GameView, Sequel, Standstill};
