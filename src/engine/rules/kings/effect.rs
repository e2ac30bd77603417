//! Check and mate, as a move's notation marks them.

use super::Position;
use crate::engine::rules::{Game, Move, MoveList, Reason, Seat};

/// What a move does to the rivals' kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Check,
    Mate,
    /// One of three is left without a move, and the others play on.
    Ousts(Seat),
}

impl Effect {
    pub fn defeats_a_rival(self) -> bool {
        matches!(self, Self::Mate | Self::Ousts(_))
    }
}

impl Position {
    pub fn effect(&self, mv: Move) -> Effect {
        let mut after = self.clone();
        after.play_unchecked(mv);
        // With three seats, a check that someone else gave may still stand.
        let is_checked = |seat| after.king(seat).is_some_and(|king| after.is_attacked(king, after.owned(self.turn())));
        let mut replies = MoveList::new();
        after.moves(&mut replies);
        if replies.is_empty() && after.ending().reason == Reason::Checkmate {
            Effect::Mate
        } else if let Some(seat) = after.fallen().filter(|_| self.fallen().is_none()) {
            Effect::Ousts(seat)
        } else if Seat::all(self.seats()).any(|seat| seat != self.turn() && is_checked(seat)) {
            Effect::Check
        } else {
            Effect::None
        }
    }
}
