//! What the benchmark needs to put the computer on trial.

use super::expert::Expert;
use super::level::Effort;
use super::score::Score;
use super::search::Brief;
use crate::rules::Move;
use crate::session::Session;

/// The computer's move, and its score in hundredths of a pawn.
pub fn opinion(session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    opinion_of(&Expert::at(session.variant(), effort), session, effort, seed)
}

/// The same, with other weights.
pub fn opinion_of(expert: &Expert, session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    let choice = expert.think(session, Brief::new(session.to_move()?, effort.manner(), seed)).pop()?;
    Some((choice.mv, choice.score))
}
