//! Who attacks what, and what that forbids.

use arrayvec::ArrayVec;

use super::{Judge, Man, Position};
use crate::board::{Cell, CellSet};
use crate::rules::{Kind, Seat};

/// What keeps the kings safe during one seat's ordinary moves.
pub(super) struct Guard {
    /// Where a piece other than the king must arrive to answer every check.
    pub answers: CellSet,
    pub pinned: CellSet,
    /// A piece that alone blocks a line, and the cells on which it would still shut it.
    /// There is at most one for each of a king's twelve lines, and two kings may be at stake.
    pins: ArrayVec<(Cell, CellSet), 24>,
}

impl Guard {
    /// Where the piece on `from` may go without opening a line.
    #[inline]
    pub fn leash(&self, from: Cell) -> CellSet {
        if !self.pinned.contains(from) {
            return CellSet::ALL;
        }
        self.pins.iter().filter(|pin| pin.0 == from).fold(CellSet::ALL, |leash, pin| leash & pin.1)
    }

    fn pin(&mut self, blocker: Cell, line: CellSet) {
        self.pinned.insert(blocker);
        match self.pins.iter_mut().find(|pin| pin.0 == blocker) {
            Some(pin) => pin.1 &= line,
            None => self.pins.push((blocker, line)),
        }
    }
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
    #[inline]
    pub(super) fn is_attacked_through(&self, target: Cell, by: CellSet, occupied: CellSet) -> bool {
        (self.tables.threats(target) & by).into_iter().any(|from| {
            self.man(from)
                .is_some_and(|man| self.tables.routes(man, from, target).any(|between| (between & occupied).is_empty()))
        })
    }

    /// The pieces among `by` that attack `target`, as if just the cells of `occupied` could block.
    #[inline]
    pub fn attackers(&self, target: Cell, by: CellSet, occupied: CellSet) -> impl Iterator<Item = Cell> {
        (self.tables.threats(target) & by).into_iter().filter(move |&from| {
            self.man(from)
                .is_some_and(|man| self.tables.routes(man, from, target).any(|between| (between & occupied).is_empty()))
        })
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

    #[inline]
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
        let mut guard = Guard { answers: CellSet::ALL, pinned: CellSet::EMPTY, pins: ArrayVec::new() };
        self.guard_king(&mut guard, mover, mover, self.occupied() - self.owned(mover));
        if let Some((next, third)) = self.sheltered(mover) {
            self.guard_king(&mut guard, mover, third, self.owned(next));
        }
        guard
    }

    #[inline]
    fn guard_king(&self, guard: &mut Guard, mover: Seat, seat: Seat, attackers: CellSet) {
        let Some(king) = self.king(seat) else { return };
        let occupied = self.occupied();
        for from in self.tables.threats(king) & attackers {
            let Some(man) = self.man(from) else { continue };
            for between in self.tables.routes(man, from, king) {
                let (blockers, line) = (between & occupied, between | CellSet::of(from));
                if blockers.is_empty() {
                    guard.answers &= line;
                } else if let Some(blocker) = blockers.only().filter(|&cell| self.owned(mover).contains(cell)) {
                    guard.pin(blocker, line);
                }
            }
        }
    }
}
