//! The random numbers whose sums identify positions.

use super::{Kind, Seat};
use crate::engine::board::Cell;

/// SplitMix64: a few multiplications, so no table is needed.
#[inline]
const fn key(feature: usize, cell: Cell) -> u64 {
    let mut bits = ((feature << 8 | cell.index()) as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[inline]
pub const fn piece(kind: Kind, seat: Seat, cell: Cell) -> u64 {
    key(256 + kind.index() * 3 + seat.index(), cell)
}

/// A piece that was promoted from this kind.
#[inline]
pub const fn promoted(from: Kind, cell: Cell) -> u64 {
    key(from.index(), cell)
}

/// The `count`th piece of a kind in a hand.
#[inline]
pub const fn held(kind: Kind, seat: Seat, count: u8) -> u64 {
    key(512 + kind.index() * 3 + seat.index(), Cell::new(count as usize))
}

#[inline]
pub const fn unmoved(cell: Cell) -> u64 {
    key(32, cell)
}

pub const fn turn(seat: Seat) -> u64 {
    key(33, Cell::new(seat.index()))
}

/// The pawn that was placed last.
pub const fn latest(cell: Cell) -> u64 {
    key(34, cell)
}

/// Any other small fact of one game.
pub const fn state(number: u8) -> u64 {
    key(35, Cell::new(number as usize))
}

/// The `count`th check that a seat has given, where checks are counted.
pub const fn check(seat: Seat, count: u8) -> u64 {
    key(36 + seat.index(), Cell::new(count as usize))
}

pub const fn en_passant(from: Cell, to: Cell) -> u64 {
    key(64 + from.index(), to)
}
