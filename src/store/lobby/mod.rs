//! Bringing people together for a game.

mod lists;
mod rivals;
