//! The transposition table: what is known of positions that the search has met.

use super::Window;
use crate::engine::computer::score::{self, Score};
use crate::engine::rules::Move;

const LEAST_ENTRIES: usize = 1 << 8;
/// Stands for the evaluation of a position that needed none.
const UNEVALUATED: i16 = i16::MIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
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
    /// Before any correction.
    evaluation: i16,
    depth: i8,
    pub bound: Bound,
    /// Of the search that wrote it.
    age: u8,
}

impl Transposition {
    pub fn new(found: NodeResult, evaluation: Option<Score>, window: Window, depth: i32, ply: usize) -> Self {
        let bound = match found.score {
            score if score >= window.beta => Bound::AtLeast,
            score if score <= window.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let score = score::later(found.score, ply as Score) as i16;
        let evaluation = evaluation.map_or(UNEVALUATED, |evaluation| evaluation as i16);
        Self { check: 0, mv: found.mv, score, evaluation, depth: depth as i8, bound, age: 0 }
    }

    pub fn depth(&self) -> i32 {
        self.depth.into()
    }

    pub fn score(&self, ply: usize) -> Score {
        score::later(self.score.into(), -(ply as Score))
    }

    pub fn evaluation(&self) -> Option<Score> {
        (self.evaluation != UNEVALUATED).then_some(self.evaluation.into())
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
        let score = self.score(ply);
        let is_enough = match self.bound {
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
            Bound::Exact => true,
        };
        (is_enough && self.depth() >= depth && !window.is_open()).then_some(score)
    }
}

/// Starts tiny and grows with the search, so that a quick answer never pays for a large table.
pub struct TranspositionTable {
    entries: Vec<Option<Transposition>>,
    most_entries: usize,
    age: u8,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> Self {
        let most_entries = (megabytes << 20) / size_of::<Option<Transposition>>();
        Self { entries: vec![None; LEAST_ENTRIES], most_entries, age: 0 }
    }

    /// From now on, what earlier searches wrote gives way to anything.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// Grows to suit the next pass of a search that has visited `nodes`.
    pub fn make_room(&mut self, nodes: u64) {
        while 2 * self.entries.len() <= self.most_entries && (self.entries.len() as u64) < 4 * nodes {
            // An entry now belongs in one half or the other, so it goes in both.
            self.entries.extend_from_within(..);
        }
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Transposition> {
        self.entries[self.slot(key)].filter(|entry| entry.check == check(key))
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, entry: Transposition) {
        let (slot, entry) = (self.slot(key), Transposition { check: check(key), age: self.age, ..entry });
        match &mut self.entries[slot] {
            Some(old)
                if old.age == entry.age
                    && old.depth > entry.depth + 3
                    && (old.check == entry.check || entry.depth < 2) => {}
            Some(old) if old.check == entry.check => *old = Transposition { mv: entry.mv.or(old.mv), ..entry },
            slot => *slot = Some(entry),
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}

fn check(key: u64) -> u32 {
    (key >> 32) as u32
}
