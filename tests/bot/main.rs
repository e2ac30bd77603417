//! The real binary, driven as people would drive it.

#[path = "../stand_in/mod.rs"]
mod stand_in;

mod stand_in_limits;
mod terminal;
