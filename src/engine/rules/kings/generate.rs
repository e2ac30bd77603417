//! Legal moves. Ordinary ones are masked by checks and pins; the few that empty a second cell are tested singly.

use super::attack::Guard;
use super::rays::DoubleStep;
use super::reach::Shift;
use super::state::{Man, Passage};
use super::{Position, Tables};
use crate::engine::board::{Bits, Cell, CellSet};
use crate::engine::rules::{Act, Game, Kind, Move, MoveList, Objection, Seat};

/// One seat's view of a position, worked out once for all its pieces, in sets of `W` words.
struct Mover<'a, const W: usize> {
    position: &'a Position,
    tables: &'a Tables,
    seat: Seat,
    guard: Guard<W>,
    occupied: Bits<W>,
    rivals: Bits<W>,
    /// The rivals that an ordinary move can capture.
    prey: Bits<W>,
    /// The rivals' jesters.
    jesters: Bits<W>,
    /// The empty cells that are open to a capture en passant.
    passed: Bits<W>,
}

impl Position {
    #[inline]
    pub(super) fn generate(&self, seat: Seat, origins: CellSet, list: &mut MoveList) {
        match self.tables.size() {
            ..=64 => Mover::<1>::new(self, seat).add_all(origins.narrow(), list),
            65..=128 => Mover::<2>::new(self, seat).add_all(origins.narrow(), list),
            _ => Mover::<3>::new(self, seat).add_all(origins, list),
        }
    }

    pub(super) fn generate_sharp(&self, list: &mut MoveList) {
        match self.tables.size() {
            ..=64 => Mover::<1>::new(self, self.turn()).add_sharp(list),
            65..=128 => Mover::<2>::new(self, self.turn()).add_sharp(list),
            _ => Mover::<3>::new(self, self.turn()).add_sharp(list),
        }
    }

    /// Whether `seat` could move if it were its turn.
    pub(super) fn has_move(&self, seat: Seat) -> bool {
        let (mover, mut list) = (Mover::<3>::new(self, seat), MoveList::new());
        if self.rules().moves.no_checks {
            self.generate_lawful(seat, CellSet::ALL, &mut list);
            return !list.is_empty();
        }
        let mut parts = self.owned(seat).into_iter().map(CellSet::of).chain([!self.occupied()]);
        parts.any(|origins| {
            mover.add_all(origins, &mut list);
            !list.is_empty()
        })
    }

    /// The latest double step by a rival of `seat` over a cell.
    pub(super) fn passage_over(&self, seat: Seat, cell: Cell) -> Option<Passage> {
        let latest_first = [seat.next(3).next(3), seat.next(3)];
        latest_first.iter().filter_map(|rival| self.state.passages[rival.index()]).find(|passage| passage.over == cell)
    }

    #[inline(always)]
    pub(super) fn passed_cells<const W: usize>(&self, seat: Seat) -> Bits<W> {
        let passed = |rival: Seat| self.state.passages[rival.index()].map_or(Bits::EMPTY, |it| Bits::of(it.over));
        (passed(seat.next(3)) | passed(seat.next(3).next(3))) - self.occupied().narrow()
    }

    /// The captures en passant of the seat on move, safe for its king or not.
    pub(super) fn en_passant_attempts(&self) -> impl Iterator<Item = Move> {
        let pawns = self.owned(self.turn()) & self.state.pawns;
        self.passed_cells::<3>(self.turn()).into_iter().flat_map(move |to| {
            self.attackers(to, pawns, CellSet::EMPTY).map(move |from| Move::new(Act::EnPassant, from, to))
        })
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

    /// Gives each move from `first` on its promotions, in place of itself unless the piece may also stay as it is.
    fn promote(&self, man: Man, first: usize, list: &mut MoveList) {
        let (rule, zone) = (&self.rules().promotion, self.tables.promotion_cells(man.army));
        let dead = &self.tables.profile(man.kind, man.army).dead;
        for index in first..list.len() {
            let mv = list[index];
            if (zone.contains(mv.to) || rule.on_leaving && zone.contains(mv.from)) && mv.act != Act::TakeJester {
                let choices = self.rules().promotions(man.kind, man.army).iter();
                let mut promotions = choices.map(|&kind| Move { promotion: Some(kind), ..mv });
                if !rule.is_optional || dead.contains(mv.to) {
                    list[index] = promotions.next().unwrap_or(mv);
                }
                list.extend(promotions);
            }
        }
    }
}

impl<'a, const W: usize> Mover<'a, W> {
    #[inline(always)]
    fn new(position: &'a Position, seat: Seat) -> Self {
        let occupied = position.occupied().narrow();
        let (rivals, immune) = (occupied - position.owned(seat).narrow(), position.state.immune.narrow());
        let is_jester = |&cell: &Cell| position.kind(cell) != Some(Kind::KING);
        let jesters = position.rules().jester.map(|_| (rivals & immune).into_iter().filter(is_jester).collect());
        Self {
            position,
            tables: &position.tables,
            seat,
            guard: position.guard(seat),
            occupied,
            rivals,
            prey: rivals - immune,
            jesters: jesters.unwrap_or_default(),
            passed: position.passed_cells(seat),
        }
    }

    fn add_all(&self, origins: Bits<W>, list: &mut MoveList) {
        let position = self.position;
        let (own, pawns) = (position.owned(self.seat).narrow() & origins, position.state.pawns.narrow());
        let king = position.king(self.seat).map_or(Bits::EMPTY, Bits::of);
        // Sorted like this, the processor can guess what comes next.
        for from in self.add_plain_pawn_moves(own & pawns, list) {
            self.add_pawn_moves(from, list);
        }
        for from in own - pawns - king {
            self.add_piece_moves(from, Bits::ALL, list);
        }
        for from in own & king {
            self.add_king_steps(from, Bits::ALL, list);
        }
        if position.castling_king(self.seat).is_some_and(|king| origins.contains(king)) {
            self.add_castling(list);
        }
        if !position.state.hands[self.seat.index()].is_empty() {
            position.add_drops(self.seat, (origins & self.guard.answers) - self.occupied, list);
        }
    }

    /// The captures, and every move of a piece that might promote.
    fn add_sharp(&self, list: &mut MoveList) {
        let position = self.position;
        for from in position.owned(self.seat).narrow::<W>() {
            let Some(man) = position.man(from) else { continue };
            let may_promote = self.tables.profile(man.kind, man.army).promotes_from.narrow::<W>().contains(from);
            match man.kind {
                Kind::PAWN => {
                    let captures = self.tables.pawn_reach(man.army, from).captures.narrow();
                    if may_promote || !(captures & (self.rivals | self.passed)).is_empty() {
                        self.add_pawn_moves(from, list);
                    }
                }
                Kind::KING if position.rules().is_royal => self.add_king_steps(from, self.prey, list),
                _ => self.add_piece_moves(from, if may_promote { Bits::ALL } else { self.prey }, list),
            }
        }
    }

    /// Where the piece on `from` may go without laying a king open.
    #[inline(always)]
    fn pin(&self, from: Cell) -> Bits<W> {
        if self.guard.pinned.contains(from) { self.position.pin(self.seat, from) } else { Bits::ALL }
    }

    /// The cells that a piece attacks, and those to which it can go by an ordinary move or capture.
    #[inline(always)]
    fn sight_and_targets(&self, man: Man, from: Cell) -> (Bits<W>, Bits<W>) {
        let reach = self.position.reach(man, from);
        let seen = reach.attacks.sight(self.occupied);
        let open = if let Some(lines) = &reach.quiet { lines.sight(self.occupied) } else { seen };
        (seen, (open - self.occupied) | (seen & self.prey))
    }

    #[inline(always)]
    fn add_piece_moves(&self, from: Cell, wanted: Bits<W>, list: &mut MoveList) {
        let Some(man) = self.position.man(from) else { return };
        let ((seen, targets), first) = (self.sight_and_targets(man, from), list.len());
        add_going(from, targets & wanted & self.guard.answers & self.pin(from), list);
        self.finish(man, from, seen, first, list);
    }

    /// Moves all at once those pawns that neither promote nor are pinned, where that can be done. Returns the rest.
    #[inline(always)]
    fn add_plain_pawn_moves(&self, pawns: Bits<W>, list: &mut MoveList) -> Bits<W> {
        let Some(shifts) = self.tables.pawn_shifts(self.seat).filter(|_| W == 1) else { return pawns };
        let mut plain = pawns - self.guard.pinned - self.tables.profile(Kind::PAWN, self.seat).promotes_from.narrow();
        for passed in self.passed {
            plain = plain - self.tables.threats(passed).pawns.narrow();
        }
        let mut add = |act, shift: &Shift, pawns: Bits<W>, targets: Bits<W>| {
            for to in (pawns & shift.from.narrow()).rotated(shift.by) & targets & self.guard.answers {
                list.push(Move::new(act, Cell::new(to.index().wrapping_sub(shift.by.into()) % 64), to));
            }
        };
        shifts.steps.iter().for_each(|shift| add(Act::Go, shift, plain, !self.occupied));
        shifts.captures.iter().for_each(|shift| add(Act::Go, shift, plain, self.prey));
        for shift in &shifts.doubles {
            let ready = if shift.is_initial { plain & self.position.state.unmoved.narrow() } else { plain };
            let free = ready - self.occupied.rotated(64 - shift.over);
            add(Act::DoubleStep, shift, free, !self.occupied);
        }
        pawns - plain
    }

    #[inline(always)]
    fn add_pawn_moves(&self, from: Cell, list: &mut MoveList) {
        let position = self.position;
        let Some(man) = position.man(from) else { return };
        let (reach, first) = (self.tables.pawn_reach(man.army, from), list.len());
        let (captures, allowed) = (reach.captures.narrow(), self.guard.answers & self.pin(from));
        // A step along the edge onto a passed cell is the capture en passant.
        let en_passant = captures & self.passed;
        let steps = reach.steps.narrow() - self.occupied - en_passant;
        add_going(from, (steps | (captures & self.prey)) & allowed, list);
        for &DoubleStep { over, to, is_initial } in &reach.doubles {
            let is_ready = !is_initial || position.state.unmoved.narrow::<W>().contains(from);
            if is_ready && !self.occupied.contains(over) && (allowed - self.occupied - en_passant).contains(to) {
                list.push(Move::new(Act::DoubleStep, from, to));
            }
        }
        for mv in en_passant.into_iter().map(|to| Move::new(Act::EnPassant, from, to)) {
            if position.danger(self.seat, mv).is_none() {
                list.push(mv);
            }
        }
        self.finish(man, from, captures, first, list);
    }

    /// Adds what is rare: taking a jester, and the promotions of the moves from `first` on.
    #[inline(always)]
    fn finish(&self, man: Man, from: Cell, seen: Bits<W>, first: usize, list: &mut MoveList) {
        for to in seen & self.jesters {
            if self.position.jester_bar(self.seat, from, to).is_none() {
                list.push(Move::new(Act::TakeJester, from, to));
            }
        }
        if self.tables.profile(man.kind, man.army).promotes_from.narrow::<W>().contains(from) {
            self.position.promote(man, first, list);
        }
    }

    /// A king answers a check in its own way, but may be pinned to another king.
    #[inline(always)]
    fn add_king_steps(&self, from: Cell, wanted: Bits<W>, list: &mut MoveList) {
        let position = self.position;
        let (_, targets) = self.sight_and_targets(Man::new(Kind::KING, self.seat), from);
        let without_king = self.occupied - Bits::of(from);
        for to in targets & wanted & self.pin(from) {
            if !position.is_attacked_through(to, self.rivals, without_king) {
                list.push(Move::new(Act::Go, from, to));
            }
        }
    }

    #[inline(always)]
    fn add_castling(&self, list: &mut MoveList) {
        for castle in self.position.rights(self.seat) {
            if self.position.castling_bar::<W>(self.seat, castle).is_none() {
                list.push(castle.mv);
            }
        }
    }
}

#[inline(always)]
fn add_going<const W: usize>(from: Cell, targets: Bits<W>, list: &mut MoveList) {
    for to in targets {
        list.push(Move::new(Act::Go, from, to));
    }
}
