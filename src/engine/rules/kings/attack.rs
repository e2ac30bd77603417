//! Who attacks what, and what that forbids.

use super::{Judge, Position};
use crate::engine::board::{Bits, Cell, CellSet};
use crate::engine::rules::{Act, Kind, Move, Objection, Seat};

/// What keeps the kings safe during one seat's ordinary moves.
pub(super) struct Guard<const W: usize> {
    /// Where a piece other than the king must arrive to answer every check.
    pub answers: Bits<W>,
    /// The pieces that alone block a line to a king.
    pub pinned: Bits<W>,
}

impl Position {
    pub fn in_check(&self, seat: Seat) -> bool {
        self.king(seat).is_some_and(|king| self.is_attacked(king, self.occupied() - self.owned(seat)))
    }

    /// Whether a piece on one of the cells `by` attacks `target`. A pinned piece does; a jester does not.
    pub fn is_attacked(&self, target: Cell, by: CellSet) -> bool {
        self.is_attacked_through(target, by, self.occupied())
    }

    /// The same, as if just the cells of `occupied` could block.
    #[inline(always)]
    pub fn is_attacked_through<const W: usize>(&self, target: Cell, by: Bits<W>, occupied: Bits<W>) -> bool {
        for from in self.suspects(target, by) {
            if self.reaches(from, target, occupied) {
                return true;
            }
        }
        false
    }

    /// The pieces among `by` that stand where they might attack `target`.
    #[inline(always)]
    fn suspects<const W: usize>(&self, target: Cell, by: Bits<W>) -> Bits<W> {
        let (threats, pawns) = (self.tables.threats(target), self.state.pawns.narrow());
        ((threats.pieces.narrow() - pawns) | (threats.pawns.narrow() & pawns)) & by
    }

    #[inline(always)]
    fn reaches<const W: usize>(&self, from: Cell, target: Cell, occupied: Bits<W>) -> bool {
        let Some(man) = self.man(from) else { return false };
        self.tables
            .routes(man.kind, man.army, from, target, &self.state.unmoved)
            .any(|between| (between.narrow() & occupied).is_empty())
    }

    /// The pieces among `by` that attack `target`, as if just the cells of `occupied` could block.
    #[inline]
    pub fn attackers<const W: usize>(
        &self,
        target: Cell,
        by: Bits<W>,
        occupied: Bits<W>,
    ) -> impl Iterator<Item = Cell> {
        self.suspects(target, by).into_iter().filter(move |&from| self.reaches(from, target, occupied))
    }

    /// Whether a piece would attack `target`, if it stood on `from`.
    #[inline]
    pub fn would_attack(&self, kind: Kind, army: Seat, from: Cell, target: Cell) -> bool {
        self.tables
            .routes(kind, army, from, target, &CellSet::EMPTY)
            .any(|&between| (between & self.occupied()).is_empty())
    }

    pub(super) fn attacks_king(&self, attacker: Seat, victim: Seat) -> bool {
        self.king(victim).is_some_and(|king| self.is_attacked(king, self.owned(attacker)))
    }

    /// The cells that the piece on `from` attacks: up to the first piece on each line.
    #[inline]
    pub fn sight(&self, from: Cell) -> CellSet {
        self.sight_among(from, self.occupied())
    }

    /// The same, as if just the cells of `occupied` could block.
    #[inline(always)]
    pub fn sight_among<const W: usize>(&self, from: Cell, occupied: Bits<W>) -> Bits<W> {
        let Some(man) = self.man(from) else { return Bits::EMPTY };
        self.reach(man, from).attacks.sight(occupied)
    }

    /// In Jester's Game: the next player, and the third, whose king a move must not lay open to the next.
    #[inline(always)]
    pub(super) fn sheltered(&self, mover: Seat) -> Option<(Seat, Seat)> {
        let (next, third) = (mover.next(3), mover.next(3).next(3));
        (self.rules().end.judge == Judge::Jester && !self.attacks_king(next, third)).then_some((next, third))
    }

    #[inline(always)]
    pub(super) fn guard<const W: usize>(&self, mover: Seat) -> Guard<W> {
        let mut guard = Guard { answers: Bits::ALL, pinned: Bits::EMPTY };
        self.visit_lines(mover, |line, blockers: Bits<W>| {
            if blockers.is_empty() {
                guard.answers &= line;
            } else if blockers.only().is_some() {
                guard.pinned |= blockers;
            }
        });
        guard
    }

    /// Where a pinned piece may go. On triangles it may be shutting two lines.
    pub(super) fn pin<const W: usize>(&self, mover: Seat, from: Cell) -> Bits<W> {
        let mut allowed = Bits::ALL;
        self.visit_lines(mover, |line, blockers| {
            if blockers == Bits::of(from) {
                allowed &= line;
            }
        });
        allowed
    }

    /// Shows `visit` each line of attack on a king that `mover` must keep safe, and the pieces that block it.
    #[inline(always)]
    fn visit_lines<const W: usize>(&self, mover: Seat, mut visit: impl FnMut(Bits<W>, Bits<W>)) {
        self.visit_lines_to(mover, self.occupied() - self.owned(mover), &mut visit);
        if let Some((next, third)) = self.sheltered(mover) {
            self.visit_lines_to(third, self.owned(next), &mut visit);
        }
    }

    #[inline(always)]
    fn visit_lines_to<const W: usize>(&self, seat: Seat, attackers: CellSet, visit: &mut impl FnMut(Bits<W>, Bits<W>)) {
        let (Some(king), occupied) = (self.king(seat), self.occupied().narrow()) else { return };
        for from in self.suspects::<W>(king, attackers.narrow()) {
            let Some(man) = self.man(from) else { continue };
            for between in self.tables.routes(man.kind, man.army, from, king, &self.state.unmoved).map(CellSet::narrow)
            {
                visit(between | Bits::of(from), between & occupied);
            }
        }
    }

    /// Which king a move would endanger, judged by the cells that it empties and fills.
    pub(super) fn danger(&self, seat: Seat, mv: Move) -> Option<Objection> {
        let (mut emptied, mut filled) = (CellSet::of(mv.from) | CellSet::of(mv.to), CellSet::of(mv.to));
        match mv.act {
            Act::TakeJester => filled = CellSet::EMPTY,
            Act::EnPassant => emptied.insert(self.passage_over(seat, mv.to)?.pawn),
            Act::CastleShort | Act::CastleLong => {
                let castle = self.right(seat, mv.act)?;
                emptied.insert(castle.rook_from);
                filled.insert(castle.rook_to);
            }
            _ => {}
        }
        let occupied = (self.occupied() - emptied) | filled;
        let is_attacked = |seat, by: CellSet| {
            let king = self.king(seat).map(|king| if king == mv.from { mv.to } else { king });
            king.is_some_and(|king| self.is_attacked_through(king, by - emptied, occupied))
        };
        if is_attacked(seat, self.occupied() - self.owned(seat)) {
            return Some(Objection::KingAttacked);
        }
        let exposed = self.sheltered(seat).filter(|&(next, third)| is_attacked(third, self.owned(next)));
        exposed.map(|(_, third)| Objection::ExposesKing(third))
    }
}
