//! Players, and what is stored about them.

mod players;
mod privacy;
