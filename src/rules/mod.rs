//! The rules of every game, pure and exact. Everything above this module is blind to which game it holds.

mod catalogue;
mod chess;
mod dekle;
mod fen;
mod jester;
pub mod katarenga;
mod khatt;
pub mod kings;
mod layout;
mod moves;
mod objection;
mod outcome;
mod piece;
pub mod placing;
mod position;
#[cfg(test)]
pub mod tests;
mod zobrist;

pub use catalogue::{Family, Setup, SetupError, Variant};
pub use fen::Fen;
pub use kings::Effect;
pub use layout::{Colour, Layout};
pub use moves::{Act, Move, MoveList};
pub use objection::Objection;
pub use outcome::{Outcome, Reason};
pub use piece::{Kind, Piece, Seat};
pub use position::Position;

use crate::board::{Board, Cell, CellSet};

/// A position of one family of games. It is small: copy it, and play on the copy.
pub trait Game: Clone {
    fn board(&self) -> &'static Board;

    /// The seat whose turn it is, or would be if the game went on.
    fn turn(&self) -> Seat;

    fn piece(&self, cell: Cell) -> Option<Piece>;

    /// Adds to an empty list the legal moves whose `from` is among `origins`, heedless of [`Game::expiry`].
    fn moves_from(&self, origins: CellSet, list: &mut MoveList);

    /// Adds every legal move to an empty list, heedless of [`Game::expiry`].
    fn moves(&self, list: &mut MoveList) {
        self.moves_from(CellSet::ALL, list);
    }

    /// The piece that a legal move would take.
    fn victim(&self, mv: Move) -> Option<Piece>;

    /// Plays a move that [`Game::moves`] gave.
    fn play_unchecked(&mut self, mv: Move);

    /// How the game ended, given that there is no legal move.
    fn ending(&self) -> Outcome;

    /// The end that comes by itself although there are moves. `repeated`: the position stands for the third time.
    fn expiry(&self, repeated: bool) -> Option<Outcome>;

    /// Equal for positions that count as the same for repetition.
    fn key(&self) -> u64;

    /// Moves since the last one that cannot be reversed. No older position can come again.
    fn quiet_moves(&self) -> usize;

    /// Why an attempt is not among the legal moves.
    fn objection(&self, attempt: Move) -> Objection;
}

/// Counts the sequences of `depth` legal moves, ignoring the draws that come by themselves.
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut list = MoveList::new();
    position.moves(&mut list);
    if depth == 1 {
        return list.len() as u64;
    }
    let below = |&mv: &Move| {
        let mut next = position.clone();
        next.play_unchecked(mv);
        perft(&next, depth - 1)
    };
    list.iter().map(below).sum()
}
