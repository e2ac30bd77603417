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
        if moved == Some(Kind::PAWN) && self.rules().end.no_progress.is_some() {
            self.state.quiet_moves = 0;
        }
    }

    /// Returns the kind that moved.
    #[inline(always)]
    fn move_man(&mut self, seat: Seat, mv: Move) -> Option<Kind> {
        let mut partner = None;
        if self.castling_king(seat) == Some(mv.from) {
            partner = mv.is_castling().then(|| self.right(seat, mv.act)).flatten().map(|it| (it.rook_from, it.rook_to));
            self.forfeit_castling(seat);
        }
        let man = self.state.lift(mv.from)?;
        match mv.act {
            Act::DoubleStep => {
                let step = self.tables.pawn_reach(man.army, mv.from).doubles.iter().find(|step| step.to == mv.to);
                let step = step.filter(|_| self.tables.en_passant(man.army).contains(mv.from));
                self.state.passages[seat.index()] = step.map(|step| Passage { over: step.over, pawn: step.to });
            }
            Act::EnPassant => self.capture(seat, self.passage_over(seat, mv.to)?.pawn),
            Act::CastleShort | Act::CastleLong => {
                let (from, to) = partner?;
                let rook = self.state.lift(from)?;
                self.state.put(to, rook);
            }
            _ => self.capture(seat, mv.to),
        }
        if mv.act != Act::TakeJester {
            let army = |kind| if man.army == seat || self.tables.is_oriented(kind) { man.army } else { seat };
            let promoted =
                |kind| Man { kind, army: army(kind), promoted_from: self.rules().recycles().then_some(man.kind) };
            self.state.put(mv.to, mv.promotion.map_or(man, promoted));
        }
        Some(man.kind)
    }

    #[inline(always)]
    fn capture(&mut self, seat: Seat, cell: Cell) {
        let Some(victim) = self.man(cell) else { return };
        if victim.kind == Kind::KING && self.castling_king(victim.army) == Some(cell) {
            self.forfeit_castling(victim.army);
        }
        self.state.lift(cell);
        self.state.quiet_moves = 0;
        for passage in &mut self.state.passages {
            passage.take_if(|passage| passage.pawn == cell);
        }
        if self.rules().recycles() {
            self.state.hold(seat, victim.unpromoted());
        }
    }
}
