//! A cell's number, and sets of cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

/// One cell of a [`Board`](super::Board), which knows its name and its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The size of the largest board.
    pub const LIMIT: usize = 150;

    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

const WORDS: usize = Cell::LIMIT.div_ceil(64);

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

/// Looking a singleton up keeps a set in registers, which indexing its words would not.
static SINGLETONS: [CellSet; 256] = {
    let mut sets = [CellSet::EMPTY; 256];
    let mut index = 0;
    while index < Cell::LIMIT {
        sets[index].0[index / 64] = 1 << (index % 64);
        index += 1;
    }
    sets
};

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Holds every cell of any board. It is a mask: do not iterate over it.
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn of(cell: Cell) -> Self {
        SINGLETONS[cell.index()]
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        *self |= Self::of(cell);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        *self &= !Self::of(cell);
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The set's one cell, if it has exactly one.
    #[inline]
    pub fn only(self) -> Option<Cell> {
        self.into_iter().next().filter(|&cell| self == Self::of(cell))
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for CellSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self & !other
    }
}

impl Not for CellSet {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl BitAndAssign for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;
    #[inline]
    fn into_iter(self) -> Cells {
        Cells { words: self.0, offset: 0 }
    }
}

/// The cells of a set, in rising order.
#[derive(Clone, Debug)]
pub struct Cells {
    words: [u64; WORDS],
    offset: usize,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.words[0] == 0 {
            let [_, second, third] = self.words;
            if second | third == 0 {
                return None;
            }
            self.words = [second, third, 0];
            self.offset += 64;
        }
        let bit = self.words[0].trailing_zeros() as usize;
        self.words[0] &= self.words[0] - 1;
        Some(Cell::new(self.offset + bit))
    }
}
