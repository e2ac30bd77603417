//! The computer player: one search for every game, guided by an evaluator that suits it. See `docs/computer.md`.

mod analysis;
mod chances;
pub mod deliberation;
mod draw;
mod evaluator;
mod exchange;
mod family;
mod level;
pub mod mine;
mod network;
mod outlook;
mod player;
pub mod playtest;
mod proof;
pub mod puzzle;
pub mod review;
mod score;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "harness")]
pub mod trial;
pub mod tune;

pub use analysis::{Line, analyse};
pub use chances::Chances;
pub use draw::accepts_draw;
pub use level::{Effort, Level};
pub use player::Computer;
pub use search::Memory;

use crate::engine::rules::{Act, Move};
use crate::engine::session::Session;
use search::SearchRequest;

/// The computer's move, unless the game is over. A level and a seed always give the same one.
pub fn choose(session: &Session, effort: Effort, seed: u64) -> Option<Move> {
    if let [only] = session.legal() {
        return Some(*only);
    }
    let request = SearchRequest::new(effort.limits(), seed);
    Some(Computer::at(session.variant(), effort).think(session, &mut Memory::default(), request).pop()?.mv)
}

/// Puts moves in an order that owes nothing to how the rules generate them. Few acts can share their cells.
#[inline(always)]
fn ordinal(mv: Move) -> u32 {
    let promotion = mv.promotion.map_or(0, |kind| kind as u8 + 1);
    let act = match mv.act {
        Act::Drop(kind) => 16 + kind as u8,
        Act::CastleShort | Act::CastleLong | Act::Turn => 1,
        _ => 0,
    };
    u32::from_be_bytes([mv.from.index() as u8, mv.to.index() as u8, act, promotion])
}
