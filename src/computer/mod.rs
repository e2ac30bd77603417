//! The computer player: one search for every game, guided by an evaluator that suits it. See `docs/computer.md`.

mod evaluator;
mod level;
pub mod mine;
pub mod playtest;
mod proof;
pub mod puzzle;
mod score;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "harness")]
pub mod trial;

pub use level::{Effort, Level};

use crate::rules::{Act, Move};
use crate::session::Session;
use evaluator::{katarenga, kings, placing};
use level::Manner;
use proof::Prover;
use search::{Choice, search};

/// Bounds the moves that a proof lists or tries, times the pieces on the board. A game file with hundreds of each
/// would need minutes to prove a win in two.
const PROOF_WORK: u64 = 30_000_000;

/// The computer's move, unless the game is over. A level and a seed always give the same one.
pub fn choose(session: &Session, effort: Effort, seed: u64) -> Option<Move> {
    if let [only] = session.legal() {
        return Some(*only);
    }
    think(session, effort.manner(), seed).map(|choice| choice.mv)
}

fn think(session: &Session, manner: Manner, seed: u64) -> Option<Choice> {
    session.to_move()?;
    if session.legal().iter().any(|mv| mv.act == Act::Turn) {
        return choose_side(session, manner, seed);
    }
    // The search prunes, so it alone could promise no win, however short.
    let sure_of = if session.variant().seats().len() == 2 { manner.sure_of } else { manner.sure_of.min(1) };
    let pieces = session.position().occupied().len().max(32) as u64;
    if let Some((mv, moves)) = Prover::new(session).limited(PROOF_WORK / pieces).quickest_win(sure_of) {
        return Some(Choice { mv, score: score::win(2 * usize::from(moves) - 1) });
    }
    let (position, keys) = (session.position(), session.keys());
    if let Some(position) = position.with_kings() {
        search(&*kings::Appraiser::of(position.tables()), position, keys, manner, seed)
    } else if session.variant().has_camps() {
        search(&katarenga::Race::on(position.layout()?), position, keys, manner, seed)
    } else {
        search(&placing::Squeeze(*position.layout()?), position, keys, manner, seed)
    }
}

/// Katarenga's two sides are two boards whose positions share their keys, so each gets a search of its own.
fn choose_side(session: &Session, manner: Manner, seed: u64) -> Option<Choice> {
    let weigh = |&mv: &Move| {
        let mut after = session.clone();
        after.play(mv).ok()?;
        Some(Choice { mv, score: -think(&after, manner.halved(), seed)?.score })
    };
    session.legal().iter().filter_map(weigh).max_by_key(|choice| choice.score)
}

/// Puts moves in an order that owes nothing to how the rules generate them. Few acts can share their cells.
fn ordinal(mv: Move) -> u32 {
    let promotion = mv.promotion.map_or(0, |kind| kind as u8 + 1);
    let act = match mv.act {
        Act::Drop(kind) => 16 + kind as u8,
        Act::CastleShort | Act::CastleLong | Act::Turn => 1,
        _ => 0,
    };
    u32::from_be_bytes([mv.from.index() as u8, mv.to.index() as u8, act, promotion])
}
