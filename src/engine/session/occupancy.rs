//! Which cells each seat holds, as a measure of how near two positions are.

use super::Session;
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Game, Layout, Position, Seat};

/// It leaves out the kinds of the pieces, the turn and the rules, so changing those does not make a position another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Occupancy {
    /// A digest of the board's size and of its layout, whichever way that is turned.
    board: u64,
    seats: [CellSet; 3],
}

impl Occupancy {
    fn of(position: &Position, seats: usize) -> Self {
        let digest = |layout: Layout| {
            let colours = layout.board().cells().map(|cell| layout.colour(cell) as u64 + 1);
            colours.fold(0_u64, |sum, colour| sum.wrapping_mul(1_000_003) ^ colour)
        };
        let layout = position.layout().map_or(0, |&layout| digest(layout).wrapping_add(digest(layout.turned())));
        let owned = |seat: Seat| if seat.index() < seats { position.owned(seat) } else { CellSet::EMPTY };
        Self { board: layout ^ position.board().size() as u64, seats: Seat::ALL.map(owned) }
    }

    pub fn pieces(&self) -> usize {
        self.seats.iter().map(|cells| cells.len()).sum()
    }

    /// How many pieces stand elsewhere, which is about the number of moves between the two. Positions on different
    /// boards have none.
    pub fn distance(&self, other: &Self) -> Option<usize> {
        let alike: usize = self.seats.iter().zip(other.seats).map(|(&own, other)| (own & other).len()).sum();
        (self.board == other.board).then(|| self.pieces().max(other.pieces()) - alike)
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.board.to_le_bytes());
        for cells in self.seats {
            bytes.push(cells.len() as u8);
            bytes.extend(cells.into_iter().map(|cell| cell.index() as u8));
        }
    }

    /// Takes what [`Self::write`] wrote off the front of some bytes.
    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let board = u64::from_le_bytes(bytes.split_off(..8)?.try_into().ok()?);
        let mut cells = || {
            let count = usize::from(*bytes.split_off_first()?);
            let indices = bytes.split_off(..count)?.iter().map(|&index| usize::from(index));
            indices.map(|index| (index < Cell::LIMIT).then(|| Cell::new(index))).collect::<Option<CellSet>>()
        };
        Some(Self { board, seats: [cells()?, cells()?, cells()?] })
    }
}

impl Session {
    pub fn occupancy(&self) -> Occupancy {
        Occupancy::of(&self.position, self.variant.seats().len())
    }

    /// Of every position so far, the start first.
    pub fn occupancies(&self) -> impl Iterator<Item = Occupancy> {
        let (mut position, seats) = (self.opening.clone(), self.variant.seats().len());
        let start = Occupancy::of(&position, seats);
        std::iter::once(start).chain(self.plies.iter().map(move |ply| {
            position.play_unchecked(ply.mv);
            Occupancy::of(&position, seats)
        }))
    }
}
