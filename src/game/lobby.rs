//! Filling the seats, and starting.

use super::event::{CallOff, Event};
use super::hosted::{HostedGame, State};
use super::player::Player;
use super::refusal::{Refusal, Result, require};
use super::seating::Occupant;
use super::time::Moment;
use crate::engine::Seat;

impl HostedGame {
    /// Whether nobody has yet to join or to answer.
    pub fn is_full(&self) -> bool {
        self.occupants().all(Occupant::is_seated)
    }

    /// Whether people may be pinged to join it. A challenge is for those whom it names, and a ping would bring others
    /// into a private thread.
    pub fn may_be_advertised(&self) -> bool {
        !self.place().is_private() && !self.occupants().any(|occupant| matches!(occupant, Occupant::Invited(_)))
    }

    pub(super) fn open(&mut self, now: Moment) -> Result<Vec<Event>> {
        require(self.state() == State::Lobby, Refusal::LobbyClosed)?;
        if !self.place().exists() {
            // A tournament's game can be forfeited before its thread is made.
            if self.origin.tournament.is_some() && self.is_full() {
                self.progress.state = State::Live;
            }
            return Ok(vec![Event::ThreadNeeded]);
        }
        Ok(self.start_if_full(Event::LobbyOpened, now))
    }

    pub(super) fn sit(&mut self, seat: Seat, player: Player, now: Moment) -> Result<Vec<Event>> {
        self.check_lobby(now)?;
        match self.seat_of_player(player.id) {
            Some(own) => require(own == seat && !self.occupant(own).is_seated(), Refusal::AlreadySeated)?,
            None => require(self.seats().any(|it| it == seat) && self.occupant(seat).is_nobody(), Refusal::SeatTaken)?,
        }
        self.seat_mut(seat).occupant = Occupant::Person(player);
        Ok(self.start_if_full(Event::SeatsChanged, now))
    }

    pub(super) fn decline(&mut self, seat: Seat, now: Moment) -> Result<Vec<Event>> {
        self.check_lobby(now)?;
        let player = self.occupant(seat).player().ok_or(Refusal::OutOfGame)?;
        Ok(if Some(player.id) == self.origin.creator {
            self.call_off(CallOff::Cancelled, now)
        } else if self.occupant(seat).is_seated() && self.occupants().any(Occupant::is_nobody) {
            // The lobby is open to anyone, so it can go on without them.
            self.seat_mut(seat).occupant = Occupant::Nobody;
            vec![Event::SeatsChanged]
        } else {
            self.call_off(CallOff::Declined { seat }, now)
        })
    }

    pub fn check_lobby(&self, now: Moment) -> Result {
        let is_open = self.state() == State::Lobby && self.place().exists() && !self.is_time_up(now);
        require(is_open, Refusal::LobbyClosed)
    }

    fn start_if_full(&mut self, otherwise: Event, now: Moment) -> Vec<Event> {
        if !self.is_full() {
            return vec![otherwise];
        }
        self.progress.state = State::Live;
        self.next_turn(Event::Started, now)
    }
}
