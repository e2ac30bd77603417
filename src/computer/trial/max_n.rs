//! The max-n search, in which each seat makes the move that is best for itself. No line can be cut off by a bound, so
//! it sees less far than the search that the computer uses, and is kept only to be measured against that.

use std::time::{Duration, Instant};

use crate::computer::evaluator::{Evaluator, Tension};
use crate::computer::expert::Task;
use crate::computer::score::{self, Score};
use crate::rules::{Act, Game, Move, MoveList, Seat};

/// Below the root, only this many of the most promising moves are tried.
const WIDTH: usize = 6;
const EXCHANGE_PLIES: i32 = 4;
const MAX_DEPTH: i32 = 30;

/// By seat.
type Scores = [Score; 3];

pub struct Think(pub Duration);

impl Task for Think {
    type Output = Option<(Move, Score)>;

    fn run<E: Evaluator>(self, evaluator: &E, position: &E::Game) -> Self::Output {
        let (end, mut moves, mut best) = (Instant::now() + self.0, MoveList::new(), None);
        position.moves(&mut moves);
        for depth in 0..MAX_DEPTH {
            let mut scored = Vec::new();
            for &mv in &moves {
                let end = (depth > 0).then_some(end);
                let Some(scores) = follow(evaluator, position, mv, depth, 1, end) else { break };
                scored.push((mv, scores[position.turn().index()]));
            }
            // The last pass's best came first, so a pass cut short still counts.
            scored.sort_by_key(|&(_, score)| -score);
            best = scored.first().copied().or(best);
            if scored.len() < moves.len() {
                break;
            }
            moves = scored.into_iter().map(|(mv, _)| mv).collect();
        }
        best
    }
}

/// The scores after a move, unless the time runs out.
fn follow<E: Evaluator>(
    evaluator: &E,
    before: &E::Game,
    mv: Move,
    depth: i32,
    ply: usize,
    end: Option<Instant>,
) -> Option<Scores> {
    if end.is_some_and(|end| Instant::now() > end) {
        return None;
    }
    let (mut position, mut moves) = (before.clone(), MoveList::new());
    position.play_unchecked(mv);
    position.moves(&mut moves);
    if let Some(outcome) = if moves.is_empty() { Some(position.ending()) } else { position.expiry(None) } {
        return Some(Seat::ALL.map(|seat| score::of_outcome(&outcome, seat, ply)));
    }
    let ((own, view), mover) = (evaluator.evaluate(&position, position.turn()), position.turn());
    let gain =
        |mv| Some(evaluator.gain(&position, mv)).filter(|&gain| !evaluator.backfires(&position, &view, mv, gain));
    let may_rest = depth <= 0 && evaluator.tension(&position) != Tension::Peril;
    moves.retain(|&mv| !may_rest || gain(mv) > Some(0));
    moves.sort_by_cached_key(|&mv| -4 * gain(mv).unwrap_or(0) - evaluator.promise(&position, &view, mv));
    // The seat after it may have something to take.
    moves.extend((may_rest && depth == 0).then_some(Move::bare(Act::Pass)));
    let standing = |seat| match seat {
        _ if evaluator.is_out(&position, seat) => -score::win(ply),
        _ if seat == mover => own,
        _ => evaluator.evaluate(&position, seat).0,
    };
    let mut best = ((may_rest && depth < 0) || depth <= -EXCHANGE_PLIES).then(|| Seat::ALL.map(standing));
    for &mv in moves.iter().take(if depth > -EXCHANGE_PLIES { WIDTH } else { 0 }) {
        let scores = follow(evaluator, &position, mv, depth - 1, ply + 1, end)?;
        best = best.filter(|best| best[mover.index()] >= scores[mover.index()]).or(Some(scores));
    }
    best
}
