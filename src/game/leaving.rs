//! Leaving a game, and ending one.

use super::command::{Consequence, Ruling};
use super::event::{CallOff, Event};
use super::hosted::{HostedGame, State};
use super::refusal::{Refusal, Result, require};
use super::seating::Occupant;
use super::time::Moment;
use crate::engine::session::Departures;
use crate::engine::{Level, Outcome, Reason, Seat};

impl HostedGame {
    /// What would come of the person in this seat leaving now.
    pub fn consequence_of_leaving(&self, seat: Seat) -> Consequence {
        // In a tournament a game that never began is a forfeit.
        if self.origin.tournament.is_none() && !self.session.has_moved(seat) {
            Consequence::CallOff
        } else if self.rivals_of(seat).len() > 1 {
            Consequence::StandIn
        } else {
            Consequence::Loss
        }
    }

    pub(super) fn resign(&mut self, seat: Seat, told: Consequence, now: Moment) -> Result<Vec<Event>> {
        self.check_in_play(seat, now)?;
        require(told == self.consequence_of_leaving(seat), Refusal::ConsequenceChanged)?;
        Ok(self.leave(seat, Reason::Resignation, now))
    }

    /// Returns the idle seat.
    pub(super) fn check_claim(&self, seat: Seat, now: Moment) -> Result<Seat> {
        self.check_in_play(seat, now)?;
        self.to_move().filter(|&mover| self.is_claimable(now) && mover != seat).ok_or(Refusal::CannotClaim)
    }

    pub(super) fn claim(&mut self, seat: Seat, now: Moment) -> Result<Vec<Event>> {
        Ok(self.leave(self.check_claim(seat, now)?, Reason::Abandonment, now))
    }

    pub(super) fn withdraw(&mut self, seat: Seat, now: Moment) -> Vec<Event> {
        // A rival's time may have run out first.
        let mut events = if self.is_time_up(now) { self.tick(now) } else { Vec::new() };
        if self.people_in_play().contains(&seat) {
            events.extend(match self.state() {
                State::Live => self.leave(seat, Reason::Resignation, now),
                State::Lobby | State::Aside => self.call_off(CallOff::Cancelled, now),
                State::Over | State::Aborted => Vec::new(),
            });
        }
        events
    }

    /// Takes a person out of a live game. It ends, unless two people remain to finish it with the computer.
    pub(super) fn leave(&mut self, seat: Seat, reason: Reason, now: Moment) -> Vec<Event> {
        let news = if reason == Reason::Resignation { Event::Resigned { seat } } else { Event::TimedOut { seat } };
        match self.consequence_of_leaving(seat) {
            Consequence::CallOff => self.call_off(CallOff::Unbegun { seat }, now),
            Consequence::StandIn => {
                self.progress.terms.rated &= self.has_everyone_moved();
                self.progress.offers.clear();
                let was_on_move = self.to_move() == Some(seat);
                self.mark_departed(seat, Some(Level::MODEST), reason);
                if was_on_move {
                    return self.next_turn(news, now);
                }
                self.progress.serial += 1;
                vec![news]
            }
            Consequence::Loss => {
                self.stop_clock(now);
                let outcome = self.outcome_without(seat, reason);
                // Whoever was mated first stays last, and a draw places nobody last.
                if self.session.position().fallen().is_none() && outcome.place(seat) > 1 {
                    self.mark_departed(seat, None, reason);
                }
                vec![news, self.finish(outcome, now)]
            }
        }
    }

    /// The result when a seat's person leaves, and at most one other person is in play.
    fn outcome_without(&self, seat: Seat, reason: Reason) -> Outcome {
        let position = self.session.position();
        let others: Vec<Seat> =
            self.seats().filter(|&other| other != seat && Some(other) != position.fallen()).collect();
        match (&others[..], &self.rivals_of(seat)[..]) {
            (&[last], _) if reason != Reason::Resignation && !position.can_win_on_time(last) => {
                self.session.drawn(Reason::TimeoutAgainstBareKing)
            }
            (_, &[winner]) => self.session.awarded(winner, reason),
            _ => self.session.conceded(seat, reason),
        }
    }

    fn mark_departed(&mut self, seat: Seat, stand_in: Option<Level>, reason: Reason) {
        let order = self.departures().0.len() as u8;
        if let Some(player) = self.occupant(seat).player().cloned() {
            self.seat_mut(seat).occupant = Occupant::Departed { player, order, stand_in, reason: Some(reason) };
        }
    }

    fn departures(&self) -> Departures {
        let mut left: Vec<Seat> = self.seats().filter(|&seat| self.occupant(seat).departure().is_some()).collect();
        left.sort_by_key(|&seat| self.occupant(seat).departure());
        Departures(left)
    }

    pub(super) fn adjudicate(&mut self, ruling: Ruling, now: Moment) -> Result<Vec<Event>> {
        require(!self.has_ended(), Refusal::AlreadyEnded)?;
        let outcome = match ruling {
            Ruling::NoResult => return Ok(self.call_off(CallOff::Moderated, now)),
            _ if self.state() == State::Lobby => return Err(Refusal::NotStarted),
            Ruling::Draw => self.session.drawn(Reason::Adjudication),
            Ruling::Win(seat) => {
                let is_in = self.seats().any(|other| other == seat) && self.session.position().fallen() != Some(seat);
                require(is_in, Refusal::CannotWin)?;
                self.session.awarded(seat, Reason::Adjudication)
            }
        };
        Ok(vec![self.finish(outcome, now)])
    }

    pub(super) fn void(&mut self) -> Result<Vec<Event>> {
        require(self.state() == State::Over && !self.progress.voided, Refusal::CannotVoid)?;
        self.progress.voided = true;
        Ok(vec![Event::Voided])
    }

    pub(super) fn finish(&mut self, outcome: Outcome, now: Moment) -> Event {
        self.stop_clock(now);
        self.session.conclude(self.departures().rank(outcome));
        self.end(State::Over, now);
        Event::Ended
    }

    pub(super) fn call_off(&mut self, why: CallOff, now: Moment) -> Vec<Event> {
        self.end(State::Aborted, now);
        vec![Event::CalledOff(why)]
    }

    fn end(&mut self, state: State, now: Moment) {
        let progress = &mut self.progress;
        // Its channel may be gone, or another game's by now.
        if progress.state == State::Aside {
            progress.place = progress.place.new_thread();
        }
        (progress.state, progress.ended_at, progress.touched) = (state, Some(now), None);
        progress.serial += 1;
        progress.clear_offers_and_plans();
    }
}
