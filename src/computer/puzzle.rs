//! Positions with a forced win.

use crate::rules::{Move, Variant};
use crate::session::Session;

#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The solver is on move.
    pub session: Session,
    /// How many of the solver's moves the win takes: 1, 2 or 3.
    pub moves: u8,
}

/// How many puzzles a game has.
pub fn count(_variant: &'static Variant) -> usize {
    0
}

/// A game's puzzle by its number, from 0.
pub fn get(_variant: &'static Variant, _number: usize) -> Option<Puzzle> {
    None
}

/// Whether `mv` forces a win within `moves` of the solver's moves, itself included.
pub fn wins(_session: &Session, _mv: Move, _moves: u8) -> bool {
    false
}

/// A move that forces a win within `moves`.
pub fn solve(_session: &Session, _moves: u8) -> Option<Move> {
    None
}

/// The reply that holds out longest, when the solver has `moves` left after it. The same on every call.
pub fn defend(_session: &Session, _moves: u8) -> Option<Move> {
    None
}
