//! What the search has learnt of moves: those that refuted one line are likely to refute the next.

use super::MAX_PLY;
use crate::engine::board::Cell;
use crate::engine::computer::score::Score;
use crate::engine::rules::{Kind, Move, Seat};

/// No table's score goes beyond this, either way.
pub const HISTORY_LIMIT: i32 = 1 << 13;

/// Scores by a number of `BITS` bits. Greater numbers share slots, so that no board needs a larger table.
pub struct Scores<const BITS: u32>(Box<[i16]>);

impl<const BITS: u32> Default for Scores<BITS> {
    fn default() -> Self {
        Self(vec![0; 1 << BITS].into())
    }
}

impl<const BITS: u32> Scores<BITS> {
    #[inline(always)]
    pub fn get(&self, slot: usize) -> i32 {
        self.0[slot % (1 << BITS)].into()
    }

    /// The nearer a score is to the limit, the less a bonus adds to it.
    #[inline(always)]
    pub fn reward(&mut self, slot: usize, bonus: i32) {
        let old = self.get(slot);
        self.0[slot % (1 << BITS)] = (old + bonus - old * bonus.abs() / HISTORY_LIMIT) as i16;
    }
}

/// A seat's piece of some kind, arriving on a cell.
#[derive(Clone, Copy)]
pub struct Landing(usize);

impl Landing {
    #[inline(always)]
    pub fn new(seat: Seat, kind: Kind, mv: Move) -> Self {
        Self((kind.index() * Seat::ALL.len() + seat.index()) * Cell::LIMIT + mv.to.index())
    }
}

/// A move that a node has tried.
#[derive(Clone, Copy)]
pub struct Attempted {
    pub mv: Move,
    pub landing: Landing,
    pub gain: Score,
}

/// The moves that lead to a node: the last, and the mover's own before it.
pub type Preceding = [Option<Landing>; 2];

pub struct History {
    /// By ply: the last two quiet moves that refuted a line.
    killers: [[Option<Move>; 2]; MAX_PLY + 1],
    /// Of quiet moves: by origin and landing, and by an earlier landing and their own.
    quiets: Scores<16>,
    continuations: Scores<17>,
    /// By landing and gain.
    captures: Scores<14>,
}

impl Default for History {
    fn default() -> Self {
        let (quiets, continuations, captures) = Default::default();
        Self { killers: [[None; 2]; MAX_PLY + 1], quiets, continuations, captures }
    }
}

impl History {
    pub fn killers(&self, ply: usize) -> [Option<Move>; 2] {
        self.killers[ply]
    }

    pub fn forget_killers(&mut self, ply: usize) {
        self.killers[ply] = [None; 2];
    }

    /// Notes that a move refuted a line, after those in `failed` had not.
    pub fn note_refutation(
        &mut self,
        best: Attempted,
        failed: &[Attempted],
        context: Preceding,
        ply: usize,
        depth: i32,
    ) {
        let bonus = (300 * depth - 150).min(HISTORY_LIMIT / 4);
        self.reward(best, context, bonus);
        // A capture that refutes says nothing against the quiet moves.
        for &other in failed.iter().filter(|other| best.gain == 0 || other.gain > 0) {
            self.reward(other, context, -bonus);
        }
        if best.gain == 0 && self.killers[ply][0] != Some(best.mv) {
            self.killers[ply] = [Some(best.mv), self.killers[ply][0]];
        }
    }

    #[inline(always)]
    pub fn of_quiet(&self, mv: Move, landing: Landing, context: Preceding) -> i32 {
        let after = |earlier: Option<Landing>| earlier.map_or(0, |it| self.continuations.get(pair(it.0, landing)));
        self.quiets.get(pair(mv.from.index(), landing)) + after(context[0]) + after(context[1])
    }

    #[inline(always)]
    pub fn of_capture(&self, landing: Landing, gain: Score) -> i32 {
        self.captures.get(pair(gain as usize, landing))
    }

    fn reward(&mut self, Attempted { mv, landing, gain }: Attempted, context: Preceding, bonus: i32) {
        if gain > 0 {
            return self.captures.reward(pair(gain as usize, landing), bonus);
        }
        self.quiets.reward(pair(mv.from.index(), landing), bonus);
        for earlier in context.into_iter().flatten() {
            self.continuations.reward(pair(earlier.0, landing), bonus);
        }
    }
}

/// The slot of a landing in the row of some number. The rows are scattered, and each lies together in memory.
#[inline(always)]
fn pair(row: usize, landing: Landing) -> usize {
    ((row as u32).wrapping_mul(0x9e37_79b9) >> 7) as usize + landing.0
}
