//! Troika and Cornered, which are short enough to be searched to the end.

use super::{Changes, Features, Tactics, Tension};
use crate::engine::computer::network::{Input, Survey};
use crate::engine::computer::score::Score;
use crate::engine::rules::{Layout, Move, Position};

/// Knows only that a rival with few replies is soonest forced.
pub struct Placements(pub Layout);

impl Tactics for Placements {
    type Game = Position;
    type Threats = ();

    const IS_HEURISTIC: bool = false;

    fn board_key(&self) -> u64 {
        self.0.key()
    }

    fn promise(&self, position: &Position, (): &(), mv: Move) -> Score {
        let replies = self.0.sight(mv.to, position.occupied()) - position.occupied();
        -64 * replies.len() as Score
    }

    fn tension(&self, _: &Position) -> Tension {
        Tension::Tense
    }
}

/// There is nothing to show.
impl Features for Placements {
    fn inputs(&self, _: &Position) -> Vec<Input> {
        Vec::new()
    }

    fn changes(&self, _: &Position, _: Move, _: &Position) -> Option<Changes> {
        None
    }

    fn survey(&self, _: &Position, _: &mut Survey) {}

    fn structures(&self, _: &Position) -> [u64; 3] {
        [0; 3]
    }
}
