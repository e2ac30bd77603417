//! Moves, and the turn that follows each.

use super::clock::Timer;
use super::event::Event;
use super::hosted::{HostedGame, State};
use super::offer::OfferKind;
use super::refusal::{Refusal, Result, require};
use super::seating::Occupant;
use super::time::Moment;
use crate::engine::{Cell, Move, Outcome, Reason, Seat};

impl HostedGame {
    pub(super) fn play(&mut self, seat: Seat, mv: Move, now: Moment) -> Result<Vec<Event>> {
        self.check_turn(seat, now)?;
        require(self.session.legal().contains(&mv), Refusal::IllegalMove)?;
        self.check_touched(mv.origin())?;
        let ply = self.make_move(seat, mv, now)?;
        self.seat_mut(seat).offers = 0;
        self.progress.offers.retain(|offer| offer.is_agreed_by(seat));
        Ok(self.next_turn(Event::Moved { ply }, now))
    }

    /// It declines no offer, since its player may never have seen one.
    pub(super) fn play_planned(&mut self, seat: Seat, mv: Move, now: Moment) -> Result<Vec<Event>> {
        self.check_turn(seat, now)?;
        let ply = self.make_move(seat, mv, now)?;
        self.seat_mut(seat).offers = 0;
        Ok(self.next_turn(Event::Moved { ply }, now))
    }

    pub(super) fn computer_play(&mut self, mv: Move, now: Moment) -> Result<Vec<Event>> {
        let seat = self.computer_to_move().and(self.to_move()).ok_or(Refusal::IllegalMove)?;
        let ply = self.make_move(seat, mv, now)?;
        Ok(self.next_turn(Event::ComputerMoved { ply }, now))
    }

    /// Returns the move's number.
    fn make_move(&mut self, seat: Seat, mv: Move, now: Moment) -> Result<usize> {
        let (ply, spent, is_free) = (self.session.plies().len(), self.time_used(now), self.is_free_move(seat));
        self.session.play(mv).map_err(|_| Refusal::IllegalMove)?;
        self.progress.clock.step(self.progress.terms.time_control, seat, spent, is_free);
        self.progress.offers.retain(|offer| offer.kind != OfferKind::Takeback);
        let played = mv.canonical(self.session.board());
        self.progress.seats.iter_mut().for_each(|seat| seat.plan.advance(&played));
        Ok(ply)
    }

    /// A bank is not charged for a first move, since its player may be away when the game starts, nor for the computer's.
    pub(super) fn is_free_move(&self, seat: Seat) -> bool {
        !self.session.has_moved(seat) || !matches!(self.occupant(seat), Occupant::Person(_))
    }

    pub(super) fn touch(&mut self, seat: Seat, cell: Cell, now: Moment) -> Result<Vec<Event>> {
        self.check_turn(seat, now)?;
        require(self.session.legal().iter().any(|mv| mv.origin() == Some(cell)), Refusal::IllegalMove)?;
        self.check_touched(Some(cell))?;
        self.progress.touched = self.terms().touch.then_some(cell);
        Ok(Vec::new())
    }

    /// A move may be chosen before its turn, unless there is time to think or someone else shares the screen.
    pub fn allows_premoves(&self) -> bool {
        let is_quick = if self.place().is_screen() {
            self.people_in_play().len() == 1
        } else {
            self.terms().time_control.is_fast()
        };
        is_quick && !self.terms().touch && self.state() == State::Live
    }

    pub fn allows_hints(&self) -> bool {
        !self.terms().rated && self.origin.tournament.is_none()
    }

    /// Whether the computer must say nothing about it for now, to anyone.
    pub fn is_guarded(&self) -> bool {
        !self.allows_hints() && !self.has_ended()
    }

    /// Notes that a player has asked the computer about the game.
    pub(super) fn consult(&mut self) -> Result<Vec<Event>> {
        require(!self.is_guarded(), Refusal::NoHints)?;
        self.progress.assisted |= !self.has_ended();
        Ok(Vec::new())
    }

    /// Refuses unless the person in this seat may have a hint.
    pub fn check_hint(&self, seat: Seat, now: Moment) -> Result {
        self.check_turn(seat, now)?;
        require(self.allows_hints(), Refusal::NoHints)?;
        self.check_touched(None)
    }

    /// Refuses if touch-move binds the mover to another piece than the one on this cell.
    fn check_touched(&self, cell: Option<Cell>) -> Result {
        match self.progress.touched.filter(|&touched| Some(touched) != cell) {
            Some(touched) => Err(Refusal::Touched(self.session.board().label(touched))),
            None => Ok(()),
        }
    }

    /// Starts the turn that `cause` has brought, or ends the game if it is decided.
    pub(super) fn next_turn(&mut self, cause: Event, now: Moment) -> Vec<Event> {
        self.progress.touched = None;
        self.restart_timer(now);
        if let Some(outcome) = self.session.outcome().cloned().or_else(|| self.outcome_if_deserted()) {
            return vec![cause, self.finish(outcome, now)];
        }
        self.progress.serial += 1;
        vec![cause]
    }

    pub(super) fn restart_timer(&mut self, now: Moment) {
        (self.progress.clock.timer, self.progress.reminded) = (Timer::started(now), false);
    }

    /// The end of a game of three in which a mate has left no two people to play each other.
    fn outcome_if_deserted(&self) -> Option<Outcome> {
        let has_anyone_left = self.occupants().any(|occupant| occupant.departure().is_some());
        match self.people_in_play()[..] {
            // Nobody would watch two computers play on.
            [] => Some(self.session.drawn(Reason::Checkmate)),
            [survivor] if has_anyone_left => Some(self.session.awarded(survivor, Reason::Checkmate)),
            _ => None,
        }
    }
}
