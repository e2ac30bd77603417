//! What the benchmark needs to put the computer on trial.

use super::level::Effort;
use super::player::Computer;
use super::score::Score;
use super::search::{Memory, SearchRequest};
use crate::engine::rules::Move;
use crate::engine::session::Session;

/// The computer's move, and its score in hundredths of a pawn.
pub fn opinion(session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    opinion_of(None, &mut Memory::default(), session, effort, seed)
}

/// The same, with what it remembers of the game, and perhaps with other weights.
pub fn opinion_of(
    computer: Option<&Computer>,
    memory: &mut Memory,
    session: &Session,
    effort: Effort,
    seed: u64,
) -> Option<(Move, Score)> {
    let computer = computer.cloned().unwrap_or_else(|| Computer::at(session.variant(), effort));
    let choice = computer.think(session, memory, SearchRequest::new(effort.limits(), seed)).pop()?;
    Some((choice.mv, choice.score))
}
