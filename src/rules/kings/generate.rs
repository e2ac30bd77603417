//! Legal moves. Ordinary ones are masked by checks and pins; the few that empty a second cell are tested singly.

use arrayvec::ArrayVec;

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
    /// The empty cells that are open to a capture en passant, if there are any.
    passed: Option<CellSet>,
}

impl Position {
    pub(super) fn generate(&self, seat: Seat, origins: CellSet, list: &mut MoveList) {
        let mover = Mover::new(self, seat);
        let (own, bound) = (self.owned(seat) & origins, mover.guard.bound);
        // Sorted like this, most pieces need no mask, and the processor can guess what comes next.
        for from in (own & self.pawns) - bound {
            if let Some(man) = self.man(from) {
                mover.add_pawn_moves(man.army, from, None, list);
            }
        }
        for from in own - self.pawns - bound {
            match self.kind(from) {
                Some(Kind::King) => mover.add_king_moves(from, None, list),
                Some(kind) => mover.add_piece_moves(kind, from, None, list),
                None => {}
            }
        }
        for from in own & bound {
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
    #[inline(always)]
    fn new(position: &'a Position, seat: Seat) -> Self {
        let occupied = position.occupied();
        let rivals = occupied - position.owned(seat);
        let passed = Some(position.passed_cells(seat)).filter(|cells| !cells.is_empty());
        Self { position, seat, guard: position.guard(seat), occupied, rivals, passed }
    }

    /// The moves of any piece, bound or free.
    fn add_moves(&self, from: Cell, list: &mut MoveList) {
        let leash = Some(&self.position.leash(self.seat, from, &self.guard));
        match self.position.man(from) {
            Some(Man { kind: Kind::Pawn, army }) => self.add_pawn_moves(army, from, leash, list),
            Some(Man { kind: Kind::King, .. }) => self.add_king_moves(from, leash, list),
            Some(Man { kind, .. }) => self.add_piece_moves(kind, from, leash, list),
            None => {}
        }
    }

    #[inline(always)]
    fn add_piece_moves(&self, kind: Kind, from: Cell, leash: Option<&CellSet>, list: &mut MoveList) {
        let seen = self.position.sight_of(kind, from, self.occupied);
        let open = (seen - self.occupied) & *leash.unwrap_or(&CellSet::ALL);
        list.extend(open.into_iter().map(|to| Move::new(Act::Go, from, to)));
        if kind != Kind::Jester {
            self.add_captures(from, seen, leash, list);
        }
    }

    #[inline(always)]
    fn add_captures(&self, from: Cell, seen: CellSet, leash: Option<&CellSet>, list: &mut MoveList) {
        for to in seen & self.rivals {
            match self.position.kind(to) {
                Some(Kind::King) => {}
                Some(Kind::Jester) if self.position.jester_bar(self.seat, from, to).is_some() => {}
                Some(Kind::Jester) => list.push(Move::new(Act::TakeJester, from, to)),
                _ if allows(leash, to) => list.push(Move::new(Act::Go, from, to)),
                _ => {}
            }
        }
    }

    fn add_king_moves(&self, from: Cell, leash: Option<&CellSet>, list: &mut MoveList) {
        let position = self.position;
        let seen = position.sight_of(Kind::King, from, self.occupied);
        let without_king = self.occupied - CellSet::of(from);
        for to in (seen - position.owned(self.seat)) & *leash.unwrap_or(&CellSet::ALL) {
            let may_take = !matches!(position.kind(to), Some(Kind::King | Kind::Jester));
            if may_take && !position.is_attacked_through(to, self.rivals, without_king) {
                list.push(Move::new(Act::Go, from, to));
            }
        }
        for castle in position.tables.castles(self.seat) {
            if position.is_unmoved(castle.rook_from) && position.castling_bar(self.seat, castle).is_none() {
                list.push(castle.mv);
            }
        }
    }

    #[inline(always)]
    fn add_pawn_moves(&self, army: Seat, from: Cell, leash: Option<&CellSet>, list: &mut MoveList) {
        let position = self.position;
        let reach = position.tables.pawn_reach(army, from);
        let first_new = list.len();
        let en_passant = self.passed.as_ref().map(|&passed| reach.captures & passed);
        for &(to, beyond) in &reach.steps {
            // A step along the edge onto a passed cell is the capture en passant.
            if position.man(to).is_some() || en_passant.is_some_and(|cells| cells.contains(to)) {
                continue;
            }
            if allows(leash, to) {
                list.push(Move::new(Act::Go, from, to));
            }
            if let Some(beyond) = beyond
                && position.unmoved.contains(from)
                && position.man(beyond).is_none()
                && allows(leash, beyond)
            {
                list.push(Move::new(Act::DoubleStep, from, beyond));
            }
        }
        self.add_captures(from, reach.captures, leash, list);
        if let Some(cells) = en_passant {
            let captures = cells.into_iter().map(|to| Move::new(Act::EnPassant, from, to));
            list.extend(captures.filter(|&mv| position.danger(self.seat, mv).is_none()));
        }
        if reach.may_promote {
            self.promote(army, first_new, list);
        }
    }

    /// Turns each of a pawn's moves that reaches a promotion cell into one for every piece that it may become.
    fn promote(&self, army: Seat, first_new: usize, list: &mut MoveList) {
        let tables = self.position.tables;
        // Three steps, three double steps and four captures.
        let moves: ArrayVec<Move, 10> = list.drain(first_new..).collect();
        for mv in moves {
            if tables.promotion_cells(army).contains(mv.to) && mv.act != Act::TakeJester {
                list.extend(tables.rules.pawns.promote_to.iter().map(|&kind| Move { promotion: Some(kind), ..mv }));
            } else {
                list.push(mv);
            }
        }
    }
}

#[inline(always)]
fn allows(leash: Option<&CellSet>, to: Cell) -> bool {
    leash.is_none_or(|cells| cells.contains(to))
}
