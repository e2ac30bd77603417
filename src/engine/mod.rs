//! The games themselves: boards, rules, a game's moves, their notation, and the computer. It imports nothing else of
//! the program, so `.engine` can build it alone.

pub mod board;
pub mod computer;
pub mod notation;
pub mod rules;
pub mod session;
