//! Legal moves. Ordinary ones are masked by checks and pins; the few that empty a second cell are played and tested.

use super::attack::Guard;
use super::tables::Castle;
use super::{Man, Passage, Position};
use crate::board::{Cell, CellSet};
use crate::rules::{Act, Kind, Move, MoveList, Objection, Seat};

/// One seat's view of a position, worked out once for all its pieces.
struct Mover<'a> {
    position: &'a Position,
    seat: Seat,
    guard: Guard,
    occupied: CellSet,
    rivals: CellSet,
    /// The empty cells that are open to a capture en passant.
    passed: CellSet,
}

impl Position {
    pub(super) fn generate(&self, seat: Seat, origins: CellSet, list: &mut MoveList) {
        let mover = Mover::new(self, seat);
        for from in self.owned(seat) & origins {
            mover.add_moves(from, list);
        }
    }

    /// Whether `seat` could move if it were its turn.
    pub(super) fn has_move(&self, seat: Seat) -> bool {
        let mover = Mover::new(self, seat);
        let mut list = MoveList::new();
        self.owned(seat).into_iter().any(|from| {
            mover.add_moves(from, &mut list);
            !list.is_empty()
        })
    }

    /// The latest double step by a rival of `seat` over a cell.
    pub(super) fn passage_over(&self, seat: Seat, cell: Cell) -> Option<Passage> {
        let latest_first = [seat.next(3).next(3), seat.next(3)];
        latest_first.iter().filter_map(|rival| self.passages[rival.index()]).find(|passage| passage.over == cell)
    }

    #[inline]
    pub(super) fn passed_cells(&self, seat: Seat) -> CellSet {
        let rivals = Seat::ALL.into_iter().filter(|&rival| rival != seat);
        let passed = rivals.filter_map(|rival| self.passages[rival.index()]).map(|passage| passage.over);
        passed.collect::<CellSet>() - self.occupied()
    }

    /// The legal captures en passant of the seat on move.
    pub(super) fn en_passant_captures(&self) -> impl Iterator<Item = Move> {
        self.passed_cells(self.turn)
            .into_iter()
            .flat_map(|to| (self.tables.threats(to) & self.owned(self.turn)).into_iter().map(move |from| (from, to)))
            .filter(|&(from, to)| self.kind(from) == Some(Kind::Pawn) && self.sight(from).contains(to))
            .map(|(from, to)| Move::new(Act::EnPassant, from, to))
            .filter(|&mv| self.danger(self.turn, mv).is_none())
    }

    /// Plays a move on a copy, and says which king it would endanger.
    pub(super) fn danger(&self, seat: Seat, mv: Move) -> Option<Objection> {
        let mut after = self.clone();
        after.shift(seat, mv);
        if after.in_check(seat) {
            return Some(Objection::KingAttacked);
        }
        let exposed = self.sheltered(seat).filter(|&(next, third)| after.attacks_king(next, third));
        exposed.map(|(_, third)| Objection::ExposesKing(third))
    }

    /// What stands in the way of castling, if anything.
    #[inline]
    pub(super) fn castling_bar(&self, seat: Seat, castle: &Castle) -> Option<Objection> {
        let rivals = self.occupied() - self.owned(seat);
        if !self.unmoved.contains(castle.rook_from) {
            Some(Objection::CastlingRightLost)
        } else if !(castle.between & self.occupied()).is_empty() {
            Some(Objection::Blocked)
        } else if castle.path.into_iter().any(|cell| self.is_attacked(cell, rivals)) {
            Some(Objection::CastlingThroughAttack)
        } else {
            self.danger(seat, castle.mv)
        }
    }

    /// What forbids the piece on `from`, which attacks a rival's jester, to take it.
    pub(super) fn jester_bar(&self, seat: Seat, from: Cell, jester: Cell) -> Option<Objection> {
        let mut others = Seat::ALL.into_iter().filter(|&other| other != seat).map(|other| self.owned(other));
        if self.king(seat) == Some(from) {
            Some(Objection::KingTakesJester)
        } else if !others.any(|pieces| !pieces.contains(jester) && self.is_attacked(jester, pieces)) {
            Some(Objection::JesterNeedsTwoAttackers)
        } else {
            self.danger(seat, Move::new(Act::TakeJester, from, jester))
        }
    }
}

impl<'a> Mover<'a> {
    #[inline]
    fn new(position: &'a Position, seat: Seat) -> Self {
        let occupied = position.occupied();
        let rivals = occupied - position.owned(seat);
        Self { position, seat, guard: position.guard(seat), occupied, rivals, passed: position.passed_cells(seat) }
    }

    #[inline(always)]
    fn add_moves(&self, from: Cell, list: &mut MoveList) {
        match self.position.man(from) {
            Some(Man { kind: Kind::Pawn, army }) => self.add_pawn_moves(army, from, list),
            Some(Man { kind: Kind::King, .. }) => self.add_king_moves(from, list),
            Some(Man { kind, .. }) => self.add_piece_moves(kind, from, list),
            None => {}
        }
    }

    #[inline(always)]
    fn add_piece_moves(&self, kind: Kind, from: Cell, list: &mut MoveList) {
        let seen = self.position.sight_of(kind, from, self.occupied);
        let safe = self.guard.answers & self.guard.leash(from);
        for to in (seen - self.occupied) & safe {
            list.push(Move::new(Act::Go, from, to));
        }
        if kind != Kind::Jester {
            for to in seen & self.rivals {
                list.extend(self.capture(from, to, &safe));
            }
        }
    }

    /// The legal capture of the rival piece on `to`, if there is one.
    #[inline]
    fn capture(&self, from: Cell, to: Cell, safe: &CellSet) -> Option<Move> {
        match self.position.kind(to)? {
            Kind::King => None,
            Kind::Jester => {
                self.position.jester_bar(self.seat, from, to).is_none().then(|| Move::new(Act::TakeJester, from, to))
            }
            _ => safe.contains(to).then(|| Move::new(Act::Go, from, to)),
        }
    }

    fn add_king_moves(&self, from: Cell, list: &mut MoveList) {
        let position = self.position;
        let seen = position.sight_of(Kind::King, from, self.occupied);
        let without_king = self.occupied - CellSet::of(from);
        for to in (seen - position.owned(self.seat)) & self.guard.leash(from) {
            let may_take = !matches!(position.kind(to), Some(Kind::King | Kind::Jester));
            if may_take && !position.is_attacked_through(to, self.rivals, without_king) {
                list.push(Move::new(Act::Go, from, to));
            }
        }
        for castle in position.tables.castles(self.seat) {
            if position.castling_bar(self.seat, castle).is_none() {
                list.push(castle.mv);
            }
        }
    }

    #[inline(always)]
    fn add_pawn_moves(&self, army: Seat, from: Cell, list: &mut MoveList) {
        let position = self.position;
        let reach = position.tables.pawn_reach(army, from);
        let safe = self.guard.answers & self.guard.leash(from);
        let en_passant = reach.captures & self.passed;
        for &(to, beyond) in &reach.steps {
            // A step along the edge onto a passed cell is the capture en passant.
            if position.man(to).is_some() || en_passant.contains(to) {
                continue;
            }
            if safe.contains(to) {
                self.add_promoting(army, Move::new(Act::Go, from, to), list);
            }
            if let Some(beyond) = beyond
                && position.unmoved.contains(from)
                && position.man(beyond).is_none()
                && safe.contains(beyond)
            {
                self.add_promoting(army, Move::new(Act::DoubleStep, from, beyond), list);
            }
        }
        for to in (reach.captures & self.rivals) | en_passant {
            let capture = if en_passant.contains(to) {
                Some(Move::new(Act::EnPassant, from, to)).filter(|&mv| position.danger(self.seat, mv).is_none())
            } else {
                self.capture(from, to, &safe)
            };
            if let Some(mv) = capture {
                self.add_promoting(army, mv, list);
            }
        }
    }

    #[inline(always)]
    fn add_promoting(&self, army: Seat, mv: Move, list: &mut MoveList) {
        let tables = self.position.tables;
        if tables.promotion_cells(army).contains(mv.to) && mv.act != Act::TakeJester {
            list.extend(tables.rules.pawns.promote_to.iter().map(|&kind| Move { promotion: Some(kind), ..mv }));
        } else {
            list.push(mv);
        }
    }
}
