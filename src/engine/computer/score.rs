//! What a position is worth to a seat.

use std::f32::consts::LN_2;

use crate::engine::rules::{Outcome, Seat};

/// The logarithm of a seat's odds, at a scale that makes it about hundredths of a pawn. Beyond [`DECISIVE`], a forced end.
pub type Score = i32;

pub const INFINITE: Score = 32_000;
pub const DECISIVE: Score = 29_000;
const WIN: Score = 30_000;
/// In Jester's Game the score of a loss tells which rival wins: it is milder by this for the left, and by twice this
/// for the right.
const VICTOR: Score = 300;
/// Among three, every score but a draw's is a worst case. Unless a draw is made to look as much worse, it is sought.
const CONTEMPT: Score = 300;

/// A win this many plies away.
pub const fn win(ply: usize) -> Score {
    WIN - ply as Score
}

pub const fn is_decisive(score: Score) -> bool {
    score.abs() >= DECISIVE
}

/// The plies to a forced end.
pub fn plies_left(score: Score) -> Option<Score> {
    is_decisive(score).then(|| WIN - score.abs())
}

/// What an end this many plies away is worth to `seat`.
pub fn of_outcome(outcome: &Outcome, seat: Seat, ply: usize, scale: f32) -> Score {
    match &outcome.points {
        Some(points) if points.len() == 3 && outcome.place(seat) > 1 => {
            -win(ply) + if outcome.winner() == Some(seat.next(3)) { VICTOR } else { 2 * VICTOR }
        }
        _ if outcome.place(seat) > 1 => -win(ply),
        // A third of the point is odds of one to two.
        _ if outcome.places[..] == [1, 1, 1] => (-LN_2 * scale) as Score - CONTEMPT,
        _ if outcome.winner().is_none() => 0,
        // A point in Jester's Game is worth a ply's wait. Cornered's points only count the plies.
        Some(points) if points.len() == 3 => win(ply) + Score::from(points[seat.index()]),
        _ => win(ply),
    }
}

/// The rival of `seat` that wins Jester's Game, if the rivals' score says that one does.
pub fn victor(score: Score, seat: Seat) -> Option<Seat> {
    match (WIN - score) / VICTOR {
        1 => Some(seat.next(3)),
        2 => Some(seat.next(3).next(3)),
        _ => None,
    }
}

/// A score as seen from `plies` further along the line. Forced ends come nearer; the rest stay.
pub const fn later(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}
