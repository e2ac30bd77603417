//! What the benchmark needs to put the computer on trial: its opinion of a position, and other piece values.

use super::evaluator::kings::Appraiser;
pub use super::evaluator::kings::Values;
use super::score::Score;
use super::search::search;
use super::{Effort, think};
use crate::rules::Move;
use crate::rules::kings::Tables;
use crate::session::Session;

/// The computer's move, and its score in hundredths of a pawn.
pub fn opinion(session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    think(session, effort.manner(), seed).map(|choice| (choice.mv, choice.score))
}

/// The computer, with other ideas of what the pieces are worth.
pub struct Dissenter(Appraiser);

impl Dissenter {
    pub fn new(tables: &Tables, values: Values) -> Self {
        Self(Appraiser::new(tables, values))
    }

    pub fn opinion(&self, session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
        let game = session.position().with_kings()?;
        search(&self.0, game, session.keys(), effort.manner(), seed).map(|choice| (choice.mv, choice.score))
    }
}
