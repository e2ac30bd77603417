//! What a move does to the board.

use super::{Man, Passage, Position};
use crate::board::Cell;
use crate::rules::{Act, Kind, Move, Seat, zobrist};

impl Position {
    /// Moves the men, but neither passes the turn nor judges.
    pub(super) fn shift(&mut self, seat: Seat, mv: Move) {
        self.passages[seat.index()] = None;
        self.quiet_moves = self.quiet_moves.saturating_add(1);
        if mv.act == Act::Pass {
            return;
        }
        let Some(man) = self.lift(mv.from) else { return };
        match mv.act {
            Act::DoubleStep if self.tables.rules.pawns.en_passant => {
                let step = self.tables.pawn_reach(man.army, mv.from).steps.iter().find(|step| step.1 == Some(mv.to));
                self.passages[seat.index()] = step.map(|&(over, _)| Passage { over, pawn: mv.to });
            }
            Act::EnPassant => {
                if let Some(passage) = self.passage_over(seat, mv.to) {
                    self.capture(passage.pawn);
                }
            }
            Act::CastleShort | Act::CastleLong => {
                if let Some(castle) = self.tables.castle(seat, mv.act)
                    && let Some(rook) = self.lift(castle.rook_from)
                {
                    self.put(castle.rook_to, rook);
                }
            }
            _ => self.capture(mv.to),
        }
        match man.kind {
            Kind::Pawn => self.quiet_moves = 0,
            Kind::King => self.forfeit_castling(seat),
            _ => {}
        }
        if mv.act != Act::TakeJester {
            self.put(mv.to, Man { kind: mv.promotion.unwrap_or(man.kind), ..man });
        }
    }

    #[inline]
    fn capture(&mut self, cell: Cell) {
        if self.lift(cell).is_some() {
            self.quiet_moves = 0;
            for passage in &mut self.passages {
                passage.take_if(|passage| passage.pawn == cell);
            }
        }
    }

    #[inline]
    pub(super) fn put(&mut self, cell: Cell, man: Man) {
        let owner = self.owners[man.army.index()];
        self.men[cell.index()] = Some(man);
        self.owned[owner.index()].insert(cell);
        self.hash ^= self.key_of(man, cell);
        match man.kind {
            Kind::King => self.kings[owner.index()] = Some(cell),
            Kind::Pawn => self.pawns.insert(cell),
            _ => {}
        }
    }

    #[inline]
    pub(super) fn lift(&mut self, cell: Cell) -> Option<Man> {
        let man = self.men[cell.index()].take()?;
        self.owned[self.owners[man.army.index()].index()].remove(cell);
        self.hash ^= self.key_of(man, cell);
        self.pawns.remove(cell);
        self.set_unmoved(cell, false);
        Some(man)
    }

    /// An inherited piece is as good as one's own, but an inherited pawn walks another way.
    #[inline]
    fn key_of(&self, man: Man, cell: Cell) -> u64 {
        let seat = if man.kind == Kind::Pawn { man.army } else { self.owners[man.army.index()] };
        zobrist::piece(man.kind, seat, cell)
    }

    #[inline]
    pub(super) fn set_unmoved(&mut self, cell: Cell, unmoved: bool) {
        if self.unmoved.contains(cell) != unmoved {
            self.hash ^= zobrist::unmoved(cell);
            if unmoved { self.unmoved.insert(cell) } else { self.unmoved.remove(cell) }
        }
    }

    pub(super) fn forfeit_castling(&mut self, seat: Seat) {
        for castle in self.tables.castles(seat) {
            self.set_unmoved(castle.rook_from, false);
        }
    }
}
