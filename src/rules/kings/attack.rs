//! Who attacks what, and what that forbids.

use super::{Judge, Man, Position};
use crate::board::{Cell, CellSet};
use crate::rules::{Act, Kind, Move, Objection, Seat};

/// What keeps the kings safe during one seat's ordinary moves.
pub(super) struct Guard {
    /// Where a piece other than the king must arrive to answer every check.
    answers: CellSet,
    /// The pieces that alone block a line to a king.
    pinned: CellSet,
    /// The pieces whose moves are narrowed by either.
    pub bound: CellSet,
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
    pub(super) fn is_attacked_through(&self, target: Cell, by: CellSet, occupied: CellSet) -> bool {
        for from in self.tables.threats(target) & by {
            if self.reaches(from, target, occupied) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn reaches(&self, from: Cell, target: Cell, occupied: CellSet) -> bool {
        let Some(man) = self.man(from) else { return false };
        self.tables.routes(man, from, target).any(|between| (between & occupied).is_empty())
    }

    /// The pieces among `by` that attack `target`, as if just the cells of `occupied` could block.
    #[inline]
    pub fn attackers(&self, target: Cell, by: CellSet, occupied: CellSet) -> impl Iterator<Item = Cell> {
        (self.tables.threats(target) & by).into_iter().filter(move |&from| self.reaches(from, target, occupied))
    }

    /// Whether a kind other than the pawn would attack `target`, if it stood on `from`.
    #[inline]
    pub fn would_attack(&self, kind: Kind, from: Cell, target: Cell) -> bool {
        let man = Man { kind, army: Seat::First };
        self.tables.routes(man, from, target).any(|between| (between & self.occupied()).is_empty())
    }

    pub(super) fn attacks_king(&self, attacker: Seat, victim: Seat) -> bool {
        self.king(victim).is_some_and(|king| self.is_attacked(king, self.owned(attacker)))
    }

    /// The cells that the piece on `from` sees: up to the first piece on each line, or a pawn's captures.
    #[inline]
    pub fn sight(&self, from: Cell) -> CellSet {
        match self.man(from) {
            None => CellSet::EMPTY,
            Some(Man { kind: Kind::Pawn, army }) => self.tables.pawn_reach(army, from).captures,
            Some(Man { kind, .. }) => self.sight_of(kind, from, self.occupied()),
        }
    }

    #[inline(always)]
    pub(super) fn sight_of(&self, kind: Kind, from: Cell, occupied: CellSet) -> CellSet {
        let reach = self.tables.reach(kind, from);
        let mut seen = reach.near;
        if (reach.gates - occupied).is_empty() {
            return seen;
        }
        for line in reach.lines.iter().filter(|line| self.man(line.gate).is_none()) {
            for &cell in &line.beyond {
                seen.insert(cell);
                if self.man(cell).is_some() {
                    break;
                }
            }
        }
        seen
    }

    /// In Jester's Game: the next player, and the third, whose king a move must not lay open to the next.
    pub(super) fn sheltered(&self, mover: Seat) -> Option<(Seat, Seat)> {
        let (next, third) = (mover.next(3), mover.next(3).next(3));
        (self.tables.rules.judge == Judge::Jester && !self.attacks_king(next, third)).then_some((next, third))
    }

    #[inline]
    pub(super) fn guard(&self, mover: Seat) -> Guard {
        let mut guard = Guard { answers: CellSet::ALL, pinned: CellSet::EMPTY, bound: CellSet::EMPTY };
        self.visit_lines(mover, |line, blockers| {
            if blockers.is_empty() {
                guard.answers &= line;
                guard.bound = CellSet::ALL;
            } else if blockers.only().is_some() {
                guard.pinned |= blockers;
                guard.bound |= blockers;
            }
        });
        guard
    }

    /// Where a bound piece may go. A king answers a check in its own way, but may be pinned to another king.
    #[inline]
    pub(super) fn leash(&self, mover: Seat, from: Cell, guard: &Guard) -> CellSet {
        let mut leash = if self.king(mover) == Some(from) { CellSet::ALL } else { guard.answers };
        if guard.pinned.contains(from) {
            // On triangles one piece may be shutting two lines.
            self.visit_lines(mover, |line, blockers| {
                if blockers == CellSet::of(from) {
                    leash &= line;
                }
            });
        }
        leash
    }

    /// Shows `visit` each line of attack on a king that `mover` must keep safe, and the pieces that block it.
    #[inline(always)]
    fn visit_lines(&self, mover: Seat, mut visit: impl FnMut(CellSet, CellSet)) {
        let occupied = self.occupied();
        let own = (mover, occupied - self.owned(mover));
        let sheltered = self.sheltered(mover).map(|(next, third)| (third, self.owned(next)));
        for (seat, attackers) in std::iter::once(own).chain(sheltered) {
            let Some(king) = self.king(seat) else { continue };
            for from in self.tables.threats(king) & attackers {
                let Some(man) = self.man(from) else { continue };
                for between in self.tables.routes(man, from, king) {
                    visit(between | CellSet::of(from), between & occupied);
                }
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
                let castle = self.tables.castle(seat, mv.act)?;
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
