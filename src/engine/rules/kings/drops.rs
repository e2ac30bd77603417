//! Putting a piece from the hand on the board.

use super::Position;
use crate::engine::board::{Bits, Cell, CellSet};
use crate::engine::rules::{Act, Kind, Move, MoveList, Objection, Seat};

impl Position {
    /// Adds the drops on `open`: empty cells that answer any check.
    pub(super) fn add_drops<const W: usize>(&self, seat: Seat, open: Bits<W>, list: &mut MoveList) {
        for kind in self.state.hands[seat.index()].kinds() {
            let mut cells = open & self.tables.profile(kind, seat).drops.narrow();
            if kind == Kind::PAWN {
                cells = cells - self.pawn_files(seat);
                cells = cells - self.pawn_mates(seat, cells);
            }
            for cell in cells {
                list.push(Move::on(Act::Drop(kind), cell));
            }
        }
    }

    /// Why the seat on move may not drop a kind on a cell.
    pub(super) fn drop_bar(&self, seat: Seat, kind: Kind, cell: Cell) -> Option<Objection> {
        let (profile, is_pawn) = (self.tables.profile(kind, seat), kind == Kind::PAWN);
        if self.state.hands[seat.index()].count(kind) == 0 {
            Some(Objection::NotInHand)
        } else if self.man(cell).is_some() {
            Some(Objection::Occupied)
        } else if profile.dead.contains(cell) {
            Some(Objection::DeadDrop)
        } else if !profile.drops.contains(cell) {
            Some(Objection::NoDropThere)
        } else if is_pawn && self.pawn_files::<3>(seat).contains(cell) {
            Some(Objection::SecondPawnOnFile)
        } else {
            let mates = || is_pawn && !self.pawn_mates(seat, CellSet::of(cell)).is_empty();
            self.danger(seat, Move::on(Act::Drop(kind), cell)).or_else(|| mates().then_some(Objection::PawnDropMate))
        }
    }

    /// The files that are closed to a seat's pawns, since one stands there.
    #[inline(always)]
    fn pawn_files<const W: usize>(&self, seat: Seat) -> Bits<W> {
        if !self.rules().drops.is_some_and(|drops| drops.one_pawn_per_file) {
            return Bits::EMPTY;
        }
        let pawns = (self.owned(seat) & self.state.pawns).narrow::<W>().into_iter();
        pawns.fold(Bits::EMPTY, |files, pawn| files | self.tables.file(seat, pawn).narrow())
    }

    /// Those of `cells` on which a dropped pawn would mate, where that is forbidden.
    #[inline(always)]
    fn pawn_mates<const W: usize>(&self, seat: Seat, cells: Bits<W>) -> Bits<W> {
        let rival = seat.next(2);
        let Some(king) = self.king(rival).filter(|_| self.rules().drops.is_some_and(|drops| drops.no_pawn_mate)) else {
            return Bits::EMPTY;
        };
        let checks = |&cell: &Cell| self.tables.pawn_reach(seat, cell).captures.contains(king);
        // No drop can answer a pawn's check, so this goes no deeper.
        let mates = |&cell: &Cell| {
            let mut after = self.clone();
            after.shift(seat, Move::on(Act::Drop(Kind::PAWN), cell));
            !after.has_move(rival)
        };
        (cells & self.tables.threats(king).pawns.narrow()).into_iter().filter(checks).filter(mates).collect()
    }
}
