//! The rules of every game, pure and exact. Everything above this module is blind to which game it holds.

mod catalogue;
mod colour;
mod fen;
pub mod file;
pub mod katarenga;
pub mod kings;
mod layout;
mod moves;
mod objection;
mod outcome;
mod piece;
pub mod placing;
mod position;
mod setup;
mod sketch;
#[cfg(test)]
pub mod tests;
mod variant;
mod zobrist;

pub use colour::Colour;
pub use fen::FenError;
pub use kings::Effect;
pub use layout::{Layout, LayoutError};
pub use moves::{Act, Move, MoveList};
pub use objection::Objection;
pub use outcome::{Outcome, Reason};
pub use piece::{Kind, Piece, Seat};
pub use position::Position;
pub use setup::{Fen, Setup, SetupError};
pub use sketch::Sketch;
pub use variant::Variant;

use crate::engine::board::{Board, Cell, CellSet};

/// A position of one family of games. It is small: copy it, and play on the copy.
pub trait Game: Clone {
    fn board(&self) -> &Board;

    /// The seat whose turn it is, or would be if the game went on.
    fn turn(&self) -> Seat;

    fn piece(&self, cell: Cell) -> Option<Piece>;

    /// Adds to an empty list the legal moves whose `from` is among `origins`, heedless of [`Game::expiry`].
    fn moves_from(&self, origins: CellSet, list: &mut MoveList);

    /// Adds every legal move to an empty list, heedless of [`Game::expiry`].
    fn moves(&self, list: &mut MoveList) {
        self.moves_from(CellSet::ALL, list);
    }

    /// Adds to an empty list the legal moves that capture, promote or enter a camp, and perhaps others.
    fn sharp_moves(&self, list: &mut MoveList) {
        self.moves(list);
    }

    /// The piece that a legal move would take.
    fn victim(&self, mv: Move) -> Option<Piece>;

    /// Plays a move that [`Game::moves`] gave.
    fn play_unchecked(&mut self, mv: Move);

    /// How the game ended, given that there is no legal move.
    fn ending(&self) -> Outcome;

    /// The end that comes by itself although there are moves. If the position has stood as often as
    /// [`Game::repetitions`] says, `repeated` counts the moves since it first did.
    fn expiry(&self, repeated: Option<usize>) -> Option<Outcome>;

    /// How often one position must stand to end the game.
    fn repetitions(&self) -> usize {
        3
    }

    /// Equal for positions that count as the same for repetition.
    fn key(&self) -> u64;

    /// How many moves back a position can have stood that may come again.
    fn reversible_moves(&self) -> usize;

    /// Why an attempt is not among the legal moves.
    fn objection(&self, attempt: Move) -> Objection;
}

/// Counts the sequences of `depth` legal moves, ignoring the draws that come by themselves.
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    let mut plies = vec![(position.clone(), MoveList::new()); depth as usize];
    count_sequences(&mut plies)
}

/// Each ply has a position and a list to work in. The first holds the position to count from.
fn count_sequences<G: Game>(plies: &mut [(G, MoveList)]) -> u64 {
    let [(position, list), deeper @ ..] = plies else { return 1 };
    list.clear();
    position.moves(list);
    if deeper.is_empty() {
        return list.len() as u64;
    }
    let below = |&mv: &Move| {
        deeper[0].0.clone_from(position);
        deeper[0].0.play_unchecked(mv);
        count_sequences(deeper)
    };
    list.iter().map(below).sum()
}
