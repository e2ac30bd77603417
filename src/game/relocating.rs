//! Losing a channel, and going on in another.

use super::event::{CallOff, Event};
use super::hosted::{HostedGame, State};
use super::place::Place;
use super::refusal::{Refusal, Result};
use super::time::Moment;

impl HostedGame {
    pub(super) fn lose_channel(&mut self, new_thread: Option<Place>, now: Moment) -> Vec<Event> {
        match (self.state(), new_thread) {
            (State::Lobby, _) => {
                self.progress.place = self.place().new_thread();
                self.call_off(CallOff::Expired, now)
            }
            (State::Live, Some(place)) if self.place().exists() => {
                self.progress.place = place;
                vec![Event::ThreadNeeded]
            }
            (State::Live, None) => {
                self.progress.state = State::Aside;
                vec![Event::PutAside]
            }
            _ => Vec::new(),
        }
    }

    /// The turn that was under way begins again, since nobody could move meanwhile.
    pub(super) fn move_to(&mut self, place: Place, now: Moment) -> Result<Vec<Event>> {
        let is_first_place = !self.place().exists() && self.session.plies().is_empty();
        match self.state() {
            State::Lobby if is_first_place => {
                self.progress.place = place;
                self.restart_timer(now);
                self.open(now)
            }
            State::Live | State::Aside => {
                (self.progress.state, self.progress.place) = (State::Live, place);
                self.progress.serial += 1;
                self.restart_timer(now);
                Ok(vec![if is_first_place { Event::Started } else { Event::Resumed }])
            }
            _ => Err(Refusal::CannotMove),
        }
    }
}
