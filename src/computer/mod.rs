//! The computer player: one search for every game, guided by an insight into each family. See `docs/computer.md`.

mod insight;
mod level;
pub mod mine;
mod proof;
pub mod puzzle;
mod score;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "harness")]
pub mod trial;

pub use level::{Effort, Level};

use crate::rules::{Act, Move, Position};
use crate::session::Session;
use insight::{katarenga, kings, placing};
use level::Manner;
use proof::Prover;
use search::{Choice, search};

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
    if let Some((mv, moves)) = Prover::new(session).quickest_win(sure_of) {
        return Some(Choice { mv, score: score::win(2 * usize::from(moves) - 1) });
    }
    let keys = session.keys();
    match session.position() {
        Position::Kings(game) => search(kings::Appraiser::of(session.variant())?, game, keys, manner, seed),
        Position::Katarenga(game) => search(&katarenga::Race::on(game.layout()), game, keys, manner, seed),
        Position::Placing(game) => search(&placing::Squeeze, game, keys, manner, seed),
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

/// Puts moves in an order that owes nothing to how the rules generate them.
fn ordinal(mv: Move) -> u32 {
    let promotion = mv.promotion.map_or(0, |kind| kind as u8 + 1);
    u32::from_be_bytes([mv.from.index() as u8, mv.to.index() as u8, mv.act as u8, promotion])
}
