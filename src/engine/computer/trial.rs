//! What the benchmark needs to put the computer on trial.

use super::level::Effort;
use super::player::Computer;
use super::score::Score;
use super::search::SearchRequest;
use crate::engine::rules::Move;
use crate::engine::session::Session;

/// The computer's move, and its score in hundredths of a pawn.
pub fn opinion(session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    opinion_of(&Computer::at(session.variant(), effort), session, effort, seed)
}

/// The same, with other weights.
pub fn opinion_of(computer: &Computer, session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    let choice = computer.think(session, SearchRequest::new(session.to_move()?, effort.limits(), seed)).pop()?;
    Some((choice.mv, choice.score))
}
