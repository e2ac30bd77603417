//! What the pawns are worth among themselves. They seldom move, so a search remembers it.

use std::cell::Cell;

use super::terms::*;
use super::terrain::Terrain;
use crate::engine::board::Bits;
use crate::engine::computer::evaluator::accumulator::Accumulator;
use crate::engine::computer::evaluator::phased::Phased;
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::Position;
use crate::engine::rules::{Game, Kind, Seat};

const SLOT_BITS: u32 = 9;

/// One seat's pawns.
#[derive(Clone, Copy, Default)]
pub struct PawnStructure<const W: usize> {
    pub cells: Bits<W>,
    pub sight: Bits<W>,
    /// Those that no rival pawn can stop.
    pub passed: Bits<W>,
    sum: Phased,
}

pub struct PawnCache<const W: usize>(Box<[Cell<[PawnStructure<W>; 3]>]>);

impl<const W: usize> PawnCache<W> {
    pub fn new() -> Self {
        Self(vec![Cell::default(); 1 << SLOT_BITS].into())
    }

    /// Every seat's pawns, which are the first thing to be accumulated.
    #[inline(always)]
    pub fn accumulator<const LISTS: bool>(
        &self,
        terrain: &Terrain,
        position: &Position,
        accumulator: &mut Accumulator<LISTS>,
    ) -> [PawnStructure<W>; 3] {
        let cells = Seat::ALL.map(|seat| position.owned(seat).narrow::<W>() & position.pawns().narrow());
        let slot = &self.0[((cells[0] | cells[1] | cells[2]).scrambled() >> (64 - SLOT_BITS)) as usize];
        let mut known = slot.get();
        if LISTS || known.map(|pawns| pawns.cells) != cells {
            known = Seat::ALL.map(|seat| count_up(terrain, position, seat, cells, accumulator));
            slot.set(known);
        }
        accumulator.sums = known.map(|pawns| pawns.sum);
        known
    }
}

fn count_up<const W: usize, const LISTS: bool>(
    terrain: &Terrain,
    position: &Position,
    seat: Seat,
    all: [Bits<W>; 3],
    accumulator: &mut Accumulator<LISTS>,
) -> PawnStructure<W> {
    let cells = all[seat.index()];
    let rivals = (all[0] | all[1] | all[2]) - cells;
    let army = |cell| position.piece(cell).map_or(seat, |pawn| pawn.army);
    let post = |cell| terrain.post(army(cell), cell);
    let sight = cells.into_iter().fold(Bits::EMPTY, |sight, cell| sight | post(cell).captures.narrow());
    let mut passed = Bits::EMPTY;
    accumulator.add_times(seat, SUPPORTED.at(0, 0), (cells & sight).len() as Score);
    for cell in cells {
        let post = post(cell);
        accumulator.add(seat, CELL.at(Kind::PAWN.index(), terrain.original(army(cell), cell).index()));
        if (post.flanks.narrow() & cells).is_empty() {
            accumulator.add(seat, ISOLATED.at(0, 0));
        } else if post.ahead.is_some_and(|ahead| sight.contains(ahead)) {
            accumulator.add(seat, ABREAST.at(0, post.row as usize));
        }
        if !(post.road.narrow() & cells).is_empty() {
            accumulator.add(seat, DOUBLED.at(0, 0));
        } else if (post.ambush.narrow() & rivals).is_empty() && post.to_promotion.is_some() {
            passed.insert(cell);
        }
    }
    PawnStructure { cells, sight, passed, sum: accumulator.sums[seat.index()] }
}
