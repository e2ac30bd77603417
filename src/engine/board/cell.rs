//! A cell's number, and sets of cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

/// One cell of a [`Board`](super::Board), which knows its name and its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The size of the largest board.
    pub const LIMIT: usize = 64 * WORDS;

    pub const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

const WORDS: usize = 3;

/// A set of the cells of any board.
pub type CellSet = Bits<WORDS>;

/// A set of cells, one bit each, in `W` words. The move generator uses no more words than a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const W: usize>([u64; W]);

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
    /// The first `W` words.
    #[inline(always)]
    pub fn narrow<const W: usize>(&self) -> Bits<W> {
        Bits(std::array::from_fn(|word| self.0[word]))
    }

    /// These cells, then those that are first reached from them in one move, in two, and so on.
    pub fn spread(self, reach: impl Fn(Cell) -> Self) -> impl Iterator<Item = Self> {
        let mut reached = self;
        std::iter::successors(Some(self), move |&front| {
            let next = front.into_iter().fold(Self::EMPTY, |next, cell| next | reach(cell)) - reached;
            reached |= next;
            (!next.is_empty()).then_some(next)
        })
    }
}

impl<const W: usize> Bits<W> {
    pub const EMPTY: Self = Self([0; W]);
    /// Holds every cell of any board. It is a mask: do not iterate over it.
    pub const ALL: Self = Self([u64::MAX; W]);

    #[inline(always)]
    pub fn of(cell: Cell) -> Self {
        if W == 1 { Self([1 << (cell.index() % 64); W]) } else { SINGLETONS[cell.index()].narrow() }
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        let word = if W == 1 { 0 } else { cell.index() / 64 };
        self.0.get(word).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        *self |= Self::of(cell);
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        *self &= !Self::of(cell);
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn widen(self) -> CellSet {
        Bits(std::array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    /// A quick hash, whose high bits are the best mixed.
    #[inline(always)]
    pub fn scrambled(self) -> u64 {
        self.0.iter().fold(0, |hash: u64, word| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// The set's one cell, if it has exactly one.
    #[inline(always)]
    pub fn only(self) -> Option<Cell> {
        self.into_iter().next().filter(|&cell| self == Self::of(cell))
    }

    /// Every cell up to and including the set's lowest, or every cell if it is empty.
    #[inline(always)]
    pub fn up_to_lowest(self) -> Self {
        let mut borrow = true;
        Self(self.0.map(|word| {
            let mask = word ^ word.wrapping_sub(borrow.into());
            borrow &= word == 0;
            mask
        }))
    }

    /// Every cell down to and including the set's highest, or every cell if it is empty.
    #[inline(always)]
    pub fn down_to_highest(mut self) -> Self {
        let mut open = u64::MAX;
        for word in self.0.iter_mut().rev() {
            let mask = open & (u64::MAX << (*word | 1).ilog2());
            open = if *word == 0 { open } else { 0 };
            *word = mask;
        }
        self
    }

    /// Each cell moved on by `by` within its word, and round the end of it.
    #[inline(always)]
    pub fn rotated(self, by: u8) -> Self {
        Self(self.0.map(|word| word.rotate_left(by.into())))
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl<const W: usize> Default for Bits<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const W: usize> Not for Bits<W> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl<const W: usize> BitAndAssign for Bits<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Bits<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> FromIterator<Cell> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

impl<const W: usize> IntoIterator for Bits<W> {
    type Item = Cell;
    type IntoIter = Cells<W>;
    #[inline(always)]
    fn into_iter(self) -> Cells<W> {
        Cells { words: self.0, offset: 0 }
    }
}

/// The cells of a set, in rising order.
#[derive(Clone, Debug)]
pub struct Cells<const W: usize> {
    words: [u64; W],
    offset: usize,
}

impl<const W: usize> Iterator for Cells<W> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        while self.words[0] == 0 {
            if Bits(self.words).is_empty() {
                return None;
            }
            self.words = std::array::from_fn(|word| self.words.get(word + 1).copied().unwrap_or(0));
            self.offset += 64;
        }
        let bit = self.words[0].trailing_zeros() as usize;
        self.words[0] &= self.words[0] - 1;
        Some(Cell::new(self.offset + bit))
    }
}
