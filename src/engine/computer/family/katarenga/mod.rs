//! Katarenga: a fight for pawns, and a race for the camps.

mod survey;
mod tactics;

pub use survey::{inputs, prior};

use crate::engine::board::{Bits, Cell};
use crate::engine::computer::network::Inputs;
use crate::engine::computer::score::Score;
use crate::engine::rules::katarenga::{CAMPS, Position};
use crate::engine::rules::{Layout, Seat};

type Squares = Bits<1>;

/// What a pawn is worth in an exchange.
const PAWN: Score = 120;
/// Further than any pawn that can arrive at all.
const NEVER: u8 = 64;

/// One layout, with the ways across it. A pawn's distance is the moves that it needs to enter a camp over an empty board.
pub struct Racecourse<'a> {
    inputs: &'a Inputs,
    layout: Layout,
    /// By seat.
    far_rows: [Squares; 2],
    far_halves: [Squares; 2],
    /// By seat, then square.
    distances: [[u8; 64]; 2],
    /// By square: from where it is seen over an empty board.
    origins: [Squares; 64],
}

impl<'a> Racecourse<'a> {
    pub fn on(layout: &Layout, inputs: &'a Inputs) -> Self {
        let board = layout.board();
        let far_rows = [8, 1].map(|y| board.row(y).collect());
        let far_halves = [5..=8, 1..=4].map(|rows| rows.flat_map(|y| board.row(y)).collect());
        let mut origins = [Squares::EMPTY; 64];
        for from in board.cells() {
            layout.narrow_sight(from, Squares::EMPTY).into_iter().for_each(|to| origins[to.index()].insert(from));
        }
        let distances = far_rows.map(|far_row: Squares| {
            let mut distances = [NEVER; 64];
            for (front, distance) in far_row.widen().spread(|cell| origins[cell.index()].widen()).zip(1..) {
                front.into_iter().for_each(|cell| distances[cell.index()] = distance);
            }
            distances
        });
        Self { inputs, layout: *layout, far_rows, far_halves, distances, origins }
    }

    #[inline(always)]
    fn distance(&self, seat: Seat, cell: Cell) -> u8 {
        self.distances[seat.index()][cell.index()]
    }

    #[inline(always)]
    fn is_about_to_win(&self, position: &Position, seat: Seat) -> bool {
        position.camped(seat) == CAMPS - 1 && !(pawns(position, seat) & self.far_rows[seat.index()]).is_empty()
    }
}

#[inline(always)]
fn pawns(position: &Position, seat: Seat) -> Squares {
    position.pawns(seat).narrow()
}
