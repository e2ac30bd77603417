//! What the search needs to be told about each family of games, beyond its rules.

pub mod accumulator;
pub mod katarenga;
pub mod kings;
pub mod phased;
pub mod placing;
pub mod weights;

use super::score::Score;
use crate::engine::rules::{Game, Move, Seat};
use accumulator::Sample;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tension {
    Calm,
    /// The game may be won already. Such a position is never pruned.
    Tense,
    /// The seat on move loses unless it answers a threat.
    Threatened,
}

/// The defaults suit a game for two with nothing to capture.
pub trait Evaluator {
    type Game: Game;
    /// What an evaluation finds out that helps to judge the moves.
    type Threats: Copy + Default;

    /// Whether the evaluation says enough to prune by. If not, the search tries every move that occurs to it.
    const IS_HEURISTIC: bool;

    /// How much of a level's budget one node uses up, so that a level thinks for about as long in every game.
    fn node_cost(&self) -> f64 {
        1.0
    }

    /// How well `seat` stands against all its rivals.
    fn evaluate(&self, position: &Self::Game, seat: Seat) -> (Score, Self::Threats);

    /// The features from which the evaluation comes, if it does.
    fn sample(&self, _position: &Self::Game) -> Option<Sample> {
        None
    }

    /// How good a quiet move looks before it is tried, in about hundredths of a pawn.
    fn promise(&self, position: &Self::Game, view: &Self::Threats, mv: Move) -> Score;

    fn tension(&self, position: &Self::Game) -> Tension;

    /// A quick guess at whether a quiet move could make the position tense.
    fn may_threaten(&self, _position: &Self::Game, _mv: Move) -> bool {
        false
    }

    /// The material that a move wins at once.
    fn gain(&self, _position: &Self::Game, _mv: Move) -> Score {
        0
    }

    /// The worth of the piece that moves.
    fn stake(&self, _position: &Self::Game, _mv: Move) -> Score {
        0
    }

    /// The static exchange evaluation: whether the replies will probably take back more than the move's `gain`.
    fn loses_exchange(&self, _position: &Self::Game, _view: &Self::Threats, _mv: Move, _gain: Score) -> bool {
        false
    }

    /// Whether the seat on move surely has a move that is better than none.
    fn may_pass(&self, _position: &Self::Game) -> bool {
        false
    }

    /// Whether `seat` has lost while the others play on.
    fn is_out(&self, _position: &Self::Game, _seat: Seat) -> bool {
        false
    }

    fn seats_in_play(&self, _position: &Self::Game) -> usize {
        2
    }
}
