//! The transposition table: what is known of positions that the search has met.

use super::Window;
use crate::engine::computer::score::{self, Score};
use crate::engine::rules::Move;

const LEAST_ENTRIES: usize = 1 << 8;
/// Three megabytes.
const MOST_ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

/// What the search of one position found.
#[derive(Clone, Copy)]
pub struct NodeResult {
    pub score: Score,
    /// The move that raised the window's floor, if any did.
    pub mv: Option<Move>,
}

impl From<Score> for NodeResult {
    fn from(score: Score) -> Self {
        Self { score, mv: None }
    }
}

#[derive(Clone, Copy)]
pub struct Transposition {
    /// The half of the key that the slot does not tell.
    check: u32,
    pub mv: Option<Move>,
    /// Counting a forced end from this position, not from the root.
    score: i16,
    depth: i8,
    bound: Bound,
}

impl Transposition {
    pub fn new(key: u64, found: NodeResult, window: Window, depth: i32, ply: usize) -> Self {
        let bound = match found.score {
            score if score >= window.beta => Bound::AtLeast,
            score if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let score = score::later(found.score, ply as Score) as i16;
        Self { check: check(key), mv: found.mv, score, depth: depth as i8, bound }
    }

    /// An evaluation, corrected by what the search found.
    pub fn refine(&self, evaluation: Score) -> Score {
        match (self.bound, Score::from(self.score)) {
            (_, score) if score::is_decisive(score) => evaluation,
            (Bound::AtLeast, score) => score.max(evaluation),
            (Bound::AtMost, score) => score.min(evaluation),
            (Bound::Exact, score) => score,
        }
    }

    /// The score, if it answers what a search to `depth` would ask.
    pub fn answer(&self, depth: i32, window: Window, ply: usize) -> Option<Score> {
        let score = score::later(self.score.into(), -(ply as Score));
        let is_enough = match self.bound {
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
            Bound::Exact => true,
        };
        (is_enough && i32::from(self.depth) >= depth && !window.is_open()).then_some(score)
    }
}

/// Starts tiny and grows with the search, so that a quick answer never pays for a large table.
pub struct TranspositionTable(Vec<Option<Transposition>>);

impl TranspositionTable {
    pub fn new() -> Self {
        Self(vec![None; LEAST_ENTRIES])
    }

    /// Grows to suit the next pass of a search that has visited `nodes`.
    pub fn make_room(&mut self, nodes: u64) {
        while self.0.len() < MOST_ENTRIES && (self.0.len() as u64) < 4 * nodes {
            // An entry now belongs in one half or the other, so it goes in both.
            self.0.extend_from_within(..);
        }
    }

    pub fn get(&self, key: u64) -> Option<Transposition> {
        self.0[self.slot(key)].filter(|entry| entry.check == check(key))
    }

    pub fn put(&mut self, key: u64, entry: Transposition) {
        let slot = self.slot(key);
        match &mut self.0[slot] {
            Some(old) if old.depth > entry.depth + 3 && (old.check == entry.check || entry.depth < 2) => {}
            Some(old) if old.check == entry.check => *old = Transposition { mv: entry.mv.or(old.mv), ..entry },
            slot => *slot = Some(entry),
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

fn check(key: u64) -> u32 {
    (key >> 32) as u32
}
