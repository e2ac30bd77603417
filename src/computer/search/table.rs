//! The transposition table: what is known of positions that the search has met.

use super::Window;
use crate::computer::score::{self, Score};
use crate::rules::Move;

const LEAST_ENTRIES: usize = 1 << 8;
/// Four megabytes.
const MOST_ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    key: u64,
    pub mv: Option<Move>,
    /// Counting a forced end from this position, not from the root.
    score: i16,
    depth: i8,
    bound: Bound,
}

impl Entry {
    pub fn new(key: u64, mv: Option<Move>, score: Score, bound: Bound, depth: i32, ply: usize) -> Self {
        Self { key, mv, score: score::later(score, ply as Score) as i16, depth: depth as i8, bound }
    }

    /// The score, if it answers what a search to `depth` would ask.
    pub fn answer(&self, depth: i32, window: Window, ply: usize) -> Option<Score> {
        let score = score::later(self.score.into(), -(ply as Score));
        let is_enough = match self.bound {
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
            Bound::Exact => true,
        };
        (is_enough && i32::from(self.depth) >= depth).then_some(score)
    }
}

/// Starts tiny and grows with the search, so that a quick answer never pays for a large table.
pub struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Self {
        Self(vec![None; LEAST_ENTRIES])
    }

    /// Grows to suit the next pass of a search that has visited `nodes`.
    pub fn make_room(&mut self, nodes: u64) {
        let wanted = (nodes.min(MOST_ENTRIES as u64) as usize).next_power_of_two();
        if wanted > self.0.len() {
            let old = std::mem::replace(&mut self.0, vec![None; wanted]);
            old.into_iter().flatten().for_each(|entry| self.put(entry));
        }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        match &mut self.0[slot] {
            Some(old) if old.key == entry.key => *old = Entry { mv: entry.mv.or(old.mv), ..entry },
            Some(old) if old.depth > entry.depth + 3 => {}
            slot => *slot = Some(entry),
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
