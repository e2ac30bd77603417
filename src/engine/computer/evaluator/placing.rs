//! Troika and Cornered, which are short enough to be searched to the end.

use super::{Evaluator, Tension};
use crate::engine::computer::score::Score;
use crate::engine::rules::{Layout, Move, Position, Seat};

/// Knows only that a rival with few replies is soonest forced.
pub struct PlacingEvaluator(pub Layout);

impl Evaluator for PlacingEvaluator {
    type Game = Position;
    type Threats = ();

    const IS_HEURISTIC: bool = false;

    fn evaluate(&self, _: &Position, _: Seat) -> (Score, ()) {
        (0, ())
    }

    fn promise(&self, position: &Position, (): &(), mv: Move) -> Score {
        let replies = self.0.sight(mv.to, position.occupied()) - position.occupied();
        -64 * replies.len() as Score
    }

    fn tension(&self, _: &Position) -> Tension {
        Tension::Tense
    }
}
