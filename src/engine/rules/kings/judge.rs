//! The three ways to judge the end: between two, by annexation, and as in Jester's Game.

use super::state::Man;
use super::{Fate, Judge, Position};
use crate::engine::rules::{Game, Kind, Outcome, Reason, Seat};

impl Position {
    /// The seat that is out while the other two play on.
    #[inline]
    pub fn fallen(&self) -> Option<Seat> {
        self.state.standing.fallen
    }

    #[inline]
    pub fn seats_in_play(&self) -> usize {
        self.seats() - usize::from(self.fallen().is_some())
    }

    /// False if the last move has surely not won a duel.
    pub fn may_be_won(&self) -> bool {
        let (end, seat) = (&self.rules().end, self.turn());
        end.judge != Judge::Duel
            || !end.goals.is_empty()
            || end.on_repetition != [Fate::Draw; 3]
            || self.in_check(seat)
            || self.state.standing.checks_given[seat.index()] > 0
            || end.impasse.is_some_and(|needed| self.judge_impasse(needed).is_some())
            || (end.on_stalemate[seat.index()] == Fate::Loss && !self.has_move(seat))
    }

    /// Applies what follows from a move that `mover` has just made.
    #[inline(always)]
    pub(super) fn judge(&mut self, mover: Seat) {
        if !self.rules().end.goals.is_empty() {
            self.judge_goals(mover);
            if self.is_decided() {
                return;
            }
        }
        let (end, next) = (&self.rules().end, self.turn());
        match end.judge {
            Judge::Duel if end.perpetual_check_loses => {
                let is_check = self.in_check(next);
                let run = &mut self.state.standing.checks_given[mover.index()];
                *run = if is_check { run.saturating_add(1) } else { 0 };
            }
            Judge::Annexation if self.fallen().is_none() && !self.has_move(next) && self.if_stuck().0 == Fate::Loss => {
                let other = next.next(3);
                let is_others = !self.attacks_king(mover, next) && self.attacks_king(other, next);
                self.annex(next, if is_others { other } else { mover });
                self.state.turn = other;
                self.note_goals();
            }
            Judge::Jester => self.judge_rivals(mover),
            _ => {}
        }
        if let Some(rounds) = self.rules().end.lone_king {
            self.count_down_lone_king(rounds);
        }
    }

    /// What it means for the seat on move to have no move.
    fn if_stuck(&self) -> (Fate, Reason) {
        let (end, seat) = (&self.rules().end, self.turn());
        if self.in_check(seat) {
            (end.on_mate[seat.index()], Reason::Checkmate)
        } else {
            (end.on_stalemate[seat.index()], Reason::Stalemate)
        }
    }

    /// Takes a seat's king off the board, and hands its army to the heir.
    pub(super) fn annex(&mut self, fallen: Seat, heir: Seat) {
        self.forfeit_castling(fallen);
        let (cells, state) = (self.owned(fallen), &mut self.state);
        let unmoved = state.unmoved;
        let army: Vec<_> = cells.into_iter().filter_map(|cell| Some((cell, state.lift(cell)?))).collect();
        state.owners[fallen.index()] = heir;
        for (cell, man) in army.into_iter().filter(|(_, man)| !self.tables.rules.is_king(man.kind)) {
            // An inherited rook is as good as one's own, but an inherited pawn walks another way.
            state.put(cell, if self.tables.is_oriented(man.kind) { man } else { Man { army: heir, ..man } });
            state.set_unmoved(cell, unmoved.contains(cell));
        }
        while let Some(kind) = state.hands[fallen.index()].kinds().next() {
            state.release(fallen, kind);
            state.hold(heir, kind);
        }
        state.kings[fallen.index()] = None;
        state.passages[fallen.index()] = None;
        state.standing.fallen = Some(fallen);
        state.quiet_moves = 0;
    }

    fn judge_rivals(&mut self, mover: Seat) {
        let before = self.state.standing.checked;
        let checked = Seat::ALL.map(|seat| seat != mover && self.in_check(seat));
        let is_mated = |seat: Seat| checked[seat.index()] && !self.has_move(seat);
        let (left, right) = (mover.next(3), mover.next(3).next(3));
        let mate = |mated: Seat, other| {
            let winner = if self.attacks_king(mover, mated) || !before[mated.index()] { mover } else { other };
            (winner, if winner.next(3) == mated { 2 } else { 3 })
        };
        self.state.standing.mate = match (is_mated(left), is_mated(right)) {
            (true, true) => Some((mover, 10)),
            (true, false) => Some(mate(left, right)),
            (false, true) => Some(mate(right, left)),
            (false, false) => self.state.standing.mate,
        };
        self.state.standing.checked = checked;
    }

    /// Notes the checks of a position that was set up and not played.
    pub(super) fn note_checks(&mut self) {
        self.state.standing.checked = Seat::ALL.map(|seat| self.in_check(seat));
    }

    fn count_down_lone_king(&mut self, rounds: u16) {
        let is_alone = |seat: Seat| {
            let own = self.owned(seat);
            self.king(seat).is_some()
                && (own - self.state.immune).is_empty()
                && own.len() <= 2
                && self.state.hands[seat.index()].is_empty()
        };
        self.state.standing.lone_king_moves = match self.state.standing.lone_king_moves {
            Some(left) => Some(left.saturating_sub(1)),
            None => Seat::ALL.into_iter().any(is_alone).then(|| rounds * self.seats_in_play() as u16),
        };
    }

    pub(super) fn judge_ending(&self) -> Outcome {
        if let Some((winner, points)) = self.state.standing.mate {
            return Outcome::win(winner, 3, Reason::Checkmate).scoring(points, -1);
        }
        self.goal_outcome().unwrap_or_else(|| {
            let (fate, reason) = self.if_stuck();
            self.settle_for(self.turn(), fate, reason)
        })
    }

    pub(super) fn judge_expiry(&self, repeated: Option<usize>) -> Option<Outcome> {
        let end = &self.rules().end;
        // A reply that is owed is not cut off by a draw.
        if end.goals.iter().any(|goal| goal.has_reply) && self.goal_outcome().is_some() {
            return None;
        }
        let lone_king = (self.state.standing.lone_king_moves == Some(0)).then_some(Reason::LoneKing);
        let is_idle = |rounds| self.quiet_moves() >= usize::from(rounds) * self.seats_in_play();
        let no_progress = end.no_progress.is_some_and(is_idle).then_some(Reason::NoProgress);
        let move_limit = end.move_limit.is_some_and(|rounds| self.state.round > rounds).then_some(Reason::MoveLimit);
        (lone_king.or_else(|| self.material_draw()).map(|reason| self.draw(reason)))
            .or_else(|| repeated.map(|moves| self.judge_repetition(moves)))
            .or_else(|| self.judge_impasse(end.impasse?))
            .or_else(|| no_progress.or(move_limit).map(|reason| self.draw(reason)))
    }

    /// The position first stood this many moves ago.
    fn judge_repetition(&self, moves: usize) -> Outcome {
        match self.state.standing.checks_given.map(|run| 2 * usize::from(run) >= moves) {
            [true, false] => self.win(Seat::Second, Reason::PerpetualCheck),
            [false, true] => self.win(Seat::First, Reason::PerpetualCheck),
            _ => {
                let mover = self.before(self.turn());
                self.settle_for(mover, self.rules().end.on_repetition[mover.index()], Reason::Repetition)
            }
        }
    }

    fn judge_impasse(&self, needed: u16) -> Option<Outcome> {
        let has_entered = |seat| self.king(seat).is_some_and(|king| self.tables.promotion_cells(seat).contains(king));
        if !Seat::all(2).all(has_entered) || self.in_check(self.turn()) {
            return None;
        }
        let is_short = |seat| {
            let on_board = self.owned(seat).into_iter().filter_map(|cell| Some((self.man(cell)?.unpromoted(), 1)));
            let points = |(kind, count): (Kind, u8)| u16::from(self.rules().piece(kind).points) * u16::from(count);
            on_board.chain(self.hand(seat)).map(points).sum::<u16>() < needed
        };
        Some(match [Seat::First, Seat::Second].map(is_short) {
            [true, false] => self.win(Seat::Second, Reason::Impasse),
            [false, true] => self.win(Seat::First, Reason::Impasse),
            _ => self.draw(Reason::Impasse),
        })
    }

    fn settle_for(&self, seat: Seat, fate: Fate, reason: Reason) -> Outcome {
        self.settle(Seat::ALL.map(|other| (other == seat).then_some(fate)), reason)
    }

    /// The result of something that has happened to some seats. Those that share a fate share a place.
    pub(super) fn settle(&self, mut fates: [Option<Fate>; 3], reason: Reason) -> Outcome {
        let (is_jester, mover) = (self.rules().end.judge == Judge::Jester, self.before(self.turn()));
        if fates.contains(&Some(Fate::Draw)) {
            return self.draw(reason);
        } else if is_jester && !fates.contains(&Some(Fate::Win)) {
            // As with a mate, whoever brings a rival's loss about wins.
            fates[mover.index()].get_or_insert(Fate::Win);
        }
        let merit = |seat: Seat| match fates[seat.index()] {
            _ if self.fallen() == Some(seat) => 0,
            Some(Fate::Win) => 3,
            Some(_) if !is_jester || !fates.contains(&Some(Fate::Win)) => 1,
            _ => 2,
        };
        let seats = Seat::all(self.seats());
        let place = |seat| 1 + seats.clone().filter(|&other| merit(other) > merit(seat)).count() as u8;
        let outcome = Outcome { reason, places: seats.clone().map(place).collect(), points: None };
        match outcome.winner() {
            _ if !is_jester => outcome,
            Some(_) => outcome.scoring(2, -1),
            None => outcome.scoring(1, -1),
        }
    }

    fn win(&self, winner: Seat, reason: Reason) -> Outcome {
        self.with_fallen_last(Outcome::win(winner, self.seats(), reason))
    }

    fn draw(&self, reason: Reason) -> Outcome {
        let draw = self.with_fallen_last(Outcome::draw(self.seats(), reason));
        if self.rules().end.judge == Judge::Jester { draw.scoring(1, 1) } else { draw }
    }

    fn with_fallen_last(&self, mut outcome: Outcome) -> Outcome {
        if let Some(fallen) = self.fallen() {
            outcome.places[fallen.index()] = 3;
        }
        outcome
    }
}
