//! What the benchmark needs to put the computer on trial: its opinion of a position, and other ways to form one.

mod max_n;

use std::time::Duration;

use super::expert::Expert;
use super::level::Effort;
use super::score::Score;
use super::search::{Brief, Rivals};
use crate::rules::Move;
use crate::session::Session;

/// The computer's move, and its score in hundredths of a pawn.
pub fn opinion(session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    opinion_of(&Expert::at(session.variant(), effort), session, effort, seed)
}

/// The same, with other weights.
pub fn opinion_of(expert: &Expert, session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    first_choice(expert, session, Brief::new(session.to_move()?, effort.manner(), seed))
}

/// The same, if in each round only one rival is taken to move freely.
pub fn best_reply(session: &Session, effort: Effort, seed: u64) -> Option<(Move, Score)> {
    let brief = Brief { rivals: Rivals::BestReply, ..Brief::new(session.to_move()?, effort.manner(), seed) };
    first_choice(&Expert::of(session.variant()), session, brief)
}

/// The same, if every seat is taken to play for itself.
pub fn max_n(session: &Session, time: Duration) -> Option<(Move, Score)> {
    Expert::of(session.variant()).perform(session, max_n::Think(time))?
}

fn first_choice(expert: &Expert, session: &Session, brief: Brief) -> Option<(Move, Score)> {
    expert.think(session, brief).pop().map(|choice| (choice.mv, choice.score))
}
