//! The cells that an army attacks.

use super::traits::SIZES;
use crate::engine::board::Bits;

#[derive(Clone, Copy, Default)]
pub struct Attacks<const W: usize> {
    /// By size: what the pieces of that size or less attack. Kings aside.
    up_to: [Bits<W>; SIZES],
    /// By two at least, kings aside.
    pub twice: Bits<W>,
    /// By a king.
    pub court: Bits<W>,
}

impl<const W: usize> Attacks<W> {
    /// Counts in what a piece other than a king sees.
    #[inline(always)]
    pub fn add(&mut self, size: usize, sight: Bits<W>) {
        self.twice |= self.pieces() & sight;
        for (limit, cells) in self.up_to.iter_mut().enumerate() {
            *cells |= if limit >= size { sight } else { Bits::EMPTY };
        }
    }

    #[inline(always)]
    pub fn joined(&self, other: &Self) -> Self {
        Self {
            up_to: std::array::from_fn(|size| self.up_to[size] | other.up_to[size]),
            twice: self.twice | other.twice | (self.pieces() & other.pieces()),
            court: self.court | other.court,
        }
    }

    #[inline(always)]
    pub fn pawns(&self) -> Bits<W> {
        self.up_to[0]
    }

    #[inline(always)]
    pub fn pieces(&self) -> Bits<W> {
        self.up_to[SIZES - 1]
    }

    #[inline(always)]
    pub fn all(&self) -> Bits<W> {
        self.pieces() | self.court
    }

    #[inline(always)]
    pub fn doubly(&self) -> Bits<W> {
        self.twice | (self.pieces() & self.court)
    }

    /// What is attacked by something of less than this size.
    #[inline(always)]
    pub fn below(&self, size: usize) -> Bits<W> {
        size.checked_sub(1).map_or(Bits::EMPTY, |size| self.up_to[size])
    }
}
