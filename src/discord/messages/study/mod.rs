//! The private board for stepping through a game and trying moves, and all that is reached from it.

pub mod board;
mod parts;
pub mod passing_on;
pub mod plans;
pub mod review;
