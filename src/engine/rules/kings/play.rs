//! What a move does to the board.

use super::Position;
use super::state::{Man, Passage};
use crate::engine::board::Cell;
use crate::engine::rules::{Act, Kind, Move, Seat};

impl Position {
    /// Moves the men, but neither passes the turn nor judges.
    #[inline(always)]
    pub(super) fn shift(&mut self, seat: Seat, mv: Move) {
        self.state.passages[seat.index()] = None;
        self.state.quiet_moves = self.state.quiet_moves.saturating_add(1);
        let moved = match mv.act {
            Act::Pass => None,
            Act::Drop(kind) => {
                self.state.release(seat, kind);
                self.set_up(mv.to, Man::new(kind, seat));
                Some(kind)
            }
            _ => self.move_man(seat, mv),
        };
        match moved {
            Some(Kind::PAWN) if self.rules().end.no_progress.is_some() => self.state.quiet_moves = 0,
            Some(Kind::KING) => self.forfeit_castling(seat),
            _ => {}
        }
    }

    /// Returns the kind that moved.
    #[inline(always)]
    fn move_man(&mut self, seat: Seat, mv: Move) -> Option<Kind> {
        let man = self.state.lift(mv.from)?;
        match mv.act {
            Act::DoubleStep if self.rules().pawns.en_passant => {
                let step = self.tables.pawn_reach(man.army, mv.from).doubles.iter().find(|step| step.1 == mv.to);
                self.state.passages[seat.index()] = step.map(|&(over, pawn)| Passage { over, pawn });
            }
            Act::EnPassant => self.capture(seat, self.passage_over(seat, mv.to)?.pawn),
            Act::CastleShort | Act::CastleLong => {
                let castle = self.tables.castle(seat, mv.act)?;
                let rook = self.state.lift(castle.rook_from)?;
                self.state.put(castle.rook_to, rook);
            }
            _ => self.capture(seat, mv.to),
        }
        if mv.act != Act::TakeJester {
            let army = |kind| if man.army == seat || self.tables.is_oriented(kind) { man.army } else { seat };
            let promoted = |kind| Man { kind, army: army(kind), promoted_from: self.rules().drops.and(Some(man.kind)) };
            self.state.put(mv.to, mv.promotion.map_or(man, promoted));
        }
        Some(man.kind)
    }

    #[inline(always)]
    fn capture(&mut self, seat: Seat, cell: Cell) {
        let Some(victim) = self.state.lift(cell) else { return };
        self.state.quiet_moves = 0;
        for passage in &mut self.state.passages {
            passage.take_if(|passage| passage.pawn == cell);
        }
        if self.rules().drops.is_some() {
            self.state.hold(seat, victim.unpromoted());
        }
    }

    pub(super) fn forfeit_castling(&mut self, seat: Seat) {
        for castle in self.tables.castles(seat) {
            self.state.set_unmoved(castle.rook_from, false);
        }
    }
}
