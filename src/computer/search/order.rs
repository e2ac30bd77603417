//! The order in which moves are tried: the sooner the best comes, the less is searched.

use std::ops::Range;

use super::MAX_PLY;
use crate::computer::evaluator::Evaluator;
use crate::computer::ordinal;
use crate::computer::score::Score;
use crate::rules::{Game, Kind, Move, MoveList, Seat};

const REMEMBERED: i32 = 4 << 20;
const GAINING: i32 = 2 << 20;
const KILLER: i32 = 1 << 20;
const HISTORY_LIMIT: i32 = 1 << 13;

#[derive(Clone, Copy)]
pub struct Ranked {
    pub mv: Move,
    /// The material that it takes at once.
    pub gain: Score,
    rank: i32,
}

impl Ranked {
    /// Whether nothing speaks for it: it wins no material, and has refuted no similar line.
    pub fn is_ordinary(self) -> bool {
        self.rank < KILLER
    }

    /// Ties are broken by the move itself, so the search owes nothing to the order in which the rules list moves.
    fn precedence(self) -> i64 {
        i64::from(self.rank) << 32 | i64::from(ordinal(self.mv))
    }

    /// How well an ordinary move has done elsewhere, from −2 to 2.
    pub fn merit(self) -> i32 {
        (self.rank / (HISTORY_LIMIT / 3)).clamp(-2, 2)
    }
}

/// The moves that one node has yet to try.
pub struct Queue(Range<usize>);

impl Queue {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub struct Order {
    /// One list for all plies keeps the stack frames small.
    legal: MoveList,
    /// The queues of the line being tried, end to end.
    queued: Vec<Ranked>,
    /// By ply: where its queue ends.
    ends: [usize; MAX_PLY + 1],
    /// By ply: the last two quiet moves that refuted a line.
    killers: [[Option<Move>; 2]; MAX_PLY],
    /// By seat, origin and destination: how well a quiet move has done.
    history: Vec<i16>,
    /// By ply: the move being tried there.
    line: [Option<Move>; MAX_PLY],
    /// By origin and destination: the quiet reply that last refuted a move.
    retorts: Vec<Option<Move>>,
    cells: usize,
}

impl Order {
    pub fn new(cells: usize) -> Self {
        let routes = (cells + Kind::COUNT) * cells;
        Self {
            legal: MoveList::new(),
            queued: Vec::new(),
            ends: [0; MAX_PLY + 1],
            killers: [[None; 2]; MAX_PLY],
            history: vec![0; Seat::ALL.len() * routes],
            line: [None; MAX_PLY],
            retorts: vec![None; routes],
            cells,
        }
    }

    /// Lists the legal moves for the next queue, and says whether there are any.
    pub fn generate(&mut self, position: &impl Game) -> bool {
        self.legal.clear();
        position.moves(&mut self.legal);
        !self.legal.is_empty()
    }

    /// Queues every move that was just generated.
    pub fn all<E: Evaluator>(&mut self, evaluator: &E, position: &E::Game, ply: usize, first: Option<Move>) -> Queue {
        self.queued.truncate(self.ends[ply - 1]);
        let retort = self.line[ply - 1].and_then(|last| self.retorts[self.route(last)]);
        let refuters = [self.killers[ply][0], self.killers[ply][1], retort];
        for &mv in &self.legal {
            let gain = evaluator.gain(position, mv);
            let rank = if Some(mv) == first {
                REMEMBERED
            } else if gain > 0 {
                if evaluator.backfires(position, mv, gain) {
                    gain
                } else {
                    GAINING + bargain(evaluator, position, mv, gain)
                }
            } else if let Some(age) = refuters.iter().position(|&refuter| refuter == Some(mv)) {
                KILLER + 2 - age as i32
            } else {
                i32::from(self.history[self.slot(position.turn(), mv)]) + evaluator.promise(position, mv)
            };
            self.queued.push(Ranked { mv, gain, rank });
        }
        self.close(ply)
    }

    /// Queues those just generated that safely gain more than `least`.
    pub fn gains<E: Evaluator>(&mut self, evaluator: &E, position: &E::Game, ply: usize, least: Score) -> Queue {
        self.queued.truncate(self.ends[ply - 1]);
        for &mv in &self.legal {
            let gain = evaluator.gain(position, mv);
            if gain > least && !evaluator.backfires(position, mv, gain) {
                self.queued.push(Ranked { mv, gain, rank: GAINING + bargain(evaluator, position, mv, gain) });
            }
        }
        self.close(ply)
    }

    /// Leaves a ply without a queue, before a pass is tried from it.
    pub fn skip(&mut self, ply: usize) {
        self.ends[ply] = self.ends[ply - 1];
        self.line[ply] = None;
    }

    fn close(&mut self, ply: usize) -> Queue {
        self.ends[ply] = self.queued.len();
        Queue(self.ends[ply - 1]..self.ends[ply])
    }

    /// The best move that is left. Most nodes need only a few, so the queue is not sorted.
    pub fn next(&mut self, queue: &mut Queue, ply: usize) -> Option<Ranked> {
        let left = &mut self.queued[queue.0.clone()];
        let (best, _) = left.iter().enumerate().max_by_key(|(_, ranked)| ranked.precedence())?;
        left.swap(0, best);
        queue.0.start += 1;
        self.line[ply] = Some(left[0].mv);
        Some(left[0])
    }

    /// Drops the moves that are not worth keeping.
    pub fn retain(&mut self, queue: &mut Queue, keep: impl Fn(Ranked) -> bool) {
        let mut end = queue.0.start;
        for index in queue.0.clone() {
            if keep(self.queued[index]) {
                self.queued[end] = self.queued[index];
                end += 1;
            }
        }
        queue.0.end = end;
    }

    /// Notes that a quiet move refuted a line, after the quiet moves in `failed` had not.
    pub fn reward(&mut self, seat: Seat, mv: Move, failed: &[Move], depth: i32, ply: usize) {
        if self.killers[ply][0] != Some(mv) {
            self.killers[ply] = [Some(mv), self.killers[ply][0]];
        }
        if let Some(last) = self.line[ply - 1].map(|last| self.route(last)) {
            self.retorts[last] = Some(mv);
        }
        let bonus = (128 * depth).min(HISTORY_LIMIT / 4);
        for (mv, change) in failed.iter().map(|&mv| (mv, -bonus)).chain([(mv, bonus)]) {
            let slot = self.slot(seat, mv);
            let old = i32::from(self.history[slot]);
            self.history[slot] = (old + change - old * bonus / HISTORY_LIMIT) as i16;
        }
    }

    fn slot(&self, seat: Seat, mv: Move) -> usize {
        seat.index() * self.retorts.len() + self.route(mv)
    }

    /// Each kind in the hand counts as an origin of its own.
    fn route(&self, mv: Move) -> usize {
        mv.dropped().map_or(mv.from.index(), |kind| self.cells + kind.index()) * self.cells + mv.to.index()
    }
}

/// The greatest gain first, and then the least stake.
fn bargain<E: Evaluator>(evaluator: &E, position: &E::Game, mv: Move, gain: Score) -> i32 {
    16 * gain - evaluator.stake(position, mv)
}
