//! Troika and Cornered, which are short enough to be searched to the end.

use super::Evaluator;
use crate::computer::score::Score;
use crate::rules::{Layout, Move, Position, Seat};

/// Knows only that a rival with few replies is soonest forced.
pub struct Squeeze(pub Layout);

impl Evaluator for Squeeze {
    type Game = Position;

    const GUESSES: bool = false;

    fn evaluate(&self, _: &Position, _: Seat) -> Score {
        0
    }

    fn promise(&self, position: &Position, mv: Move) -> Score {
        let replies = self.0.sight(mv.to, position.occupied()) - position.occupied();
        -1024 * replies.len() as Score
    }

    fn is_tense(&self, _: &Position) -> bool {
        true
    }
}
