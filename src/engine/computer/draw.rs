//! The computer's answer to the offer of a draw.

use super::analysis::analyse;
use super::level::Effort;
use crate::engine::rules::Seat;
use crate::engine::session::Session;

/// The same at every level, so that a gentle one neither throws a win away nor holds out when it is lost.
const EFFORT: Effort = Effort::Nodes(30_000);
/// In parts of the share that a draw gives: below the first a seat is worse, and up to the second it is no better.
const WORSE: f64 = 0.75;
const LEVEL: f64 = 1.15;
/// A level game is dead after so many rounds with no capture, or with at most so many pieces for each seat.
const IDLE_ROUNDS: usize = 20;
const FEW_PIECES: usize = 3;

/// Whether the computer takes a draw for each of these seats: if it is worse there, or the game is dead.
pub fn accepts_draw(session: &Session, seats: &[Seat]) -> bool {
    let Some(line) = analyse(session, EFFORT, 1).pop() else { return false };
    let in_play = session.seats_in_play();
    let idle = session.plies().iter().rev().take_while(|ply| ply.victim.is_none()).count();
    let is_bare = !session.variant().places_pawns()
        && !session.variant().has_drops()
        && session.position().occupied().len() <= FEW_PIECES * in_play;
    let most = if is_bare || idle >= IDLE_ROUNDS * in_play { LEVEL } else { WORSE };
    seats.iter().all(|&seat| line.chances[seat] * in_play as f64 <= most)
}
