//! What the search has learnt of quiet moves: those that refuted one line are likely to refute the next.

use super::MAX_PLY;
use crate::engine::rules::{Kind, Move, Seat};

/// No move's score goes beyond this, either way.
pub const HISTORY_LIMIT: i32 = 1 << 13;

pub struct History {
    /// By ply: the last two quiet moves that refuted a line.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By seat, origin and destination: how well a quiet move has done.
    scores: Vec<i16>,
    /// By origin and destination: the quiet reply that last refuted a move.
    countermoves: Vec<Option<Move>>,
    cells: usize,
}

impl History {
    pub fn new(cells: usize) -> Self {
        let routes = (cells + Kind::COUNT) * cells;
        let scores = vec![0; Seat::ALL.len() * routes];
        Self { killers: [[None; 2]; MAX_PLY], scores, countermoves: vec![None; routes], cells }
    }

    /// The quiet moves to try first at a ply, after the move `last`.
    pub fn refuters(&self, ply: usize, last: Option<Move>) -> [Option<Move>; 3] {
        [self.killers[ply][0], self.killers[ply][1], last.and_then(|last| self.countermoves[self.route(last)])]
    }

    #[inline]
    pub fn score(&self, seat: Seat, mv: Move) -> i32 {
        self.scores[self.slot(seat, mv)].into()
    }

    pub fn note_refuter(&mut self, mv: Move, ply: usize, last: Option<Move>) {
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
        if let Some(last) = last.map(|last| self.route(last)) {
            self.countermoves[last] = Some(mv);
        }
    }

    /// Notes that a quiet move refuted a line, after the quiet moves in `failed` had not.
    pub fn reward(&mut self, seat: Seat, mv: Move, failed: &[Move], depth: i32) {
        let bonus = (300 * depth - 150).min(HISTORY_LIMIT / 4);
        for (mv, change) in failed.iter().map(|&mv| (mv, -bonus)).chain([(mv, bonus)]) {
            let slot = self.slot(seat, mv);
            let old = i32::from(self.scores[slot]);
            self.scores[slot] = (old + change - old * bonus / HISTORY_LIMIT) as i16;
        }
    }

    #[inline]
    fn slot(&self, seat: Seat, mv: Move) -> usize {
        seat.index() * self.countermoves.len() + self.route(mv)
    }

    /// Each kind in the hand counts as an origin of its own.
    #[inline]
    fn route(&self, mv: Move) -> usize {
        mv.dropped().map_or(mv.from.index(), |kind| self.cells + kind.index()) * self.cells + mv.to.index()
    }
}
