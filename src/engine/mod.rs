//! The games themselves: boards, rules, a game's moves, their notation, and the computer. It imports nothing else of
//! the program, so `.engine` can build it alone.

pub mod board;
pub mod computer;
pub mod notation;
pub mod rules;
pub mod session;

pub use board::{Board, Cell};
pub use computer::Level;
pub use rules::{Act, Game, Kind, Move, Outcome, Piece, Position, Reason, Seat, Setup, SetupError, Variant};
pub use session::{Ply, Session};
