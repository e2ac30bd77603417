//! The one way in which a hosted game changes.

use super::command::Command;
use super::event::{CallOff, Event};
use super::hosted::{HostedGame, State};
use super::refusal::{Refusal, Result, require};
use super::time::Moment;
use crate::engine::Seat;

impl HostedGame {
    /// Returns what happened, in order. After a refusal nothing has changed.
    pub fn apply(&mut self, command: Command, now: Moment) -> Result<Vec<Event>> {
        match command {
            Command::Open => self.open(now),
            Command::Sit { seat, player } => self.sit(seat, player, now),
            Command::Decline { seat } => self.decline(seat, now),
            Command::Play { seat, mv } => Ok([self.play(seat, mv, now)?, self.follow_plans(now)].concat()),
            Command::ComputerPlay(mv) => Ok([self.computer_play(mv, now)?, self.follow_plans(now)].concat()),
            Command::Touch { seat, cell } => self.touch(seat, cell, now),
            Command::Consult => self.consult(),
            Command::KeepPlan { seat, line } => self.keep_plan(seat, &line, now),
            Command::DropPlan { seat, line } => self.drop_plan(seat, &line, now),
            Command::Offer { seat, kind, id } => self.make_offer(seat, kind, id, now),
            Command::DrawWithComputer { seat } => self.draw_with_computer(seat, now),
            Command::Answer { seat, offer, accepts } => self.answer(seat, offer, accepts, now),
            Command::GiveTime { seat } => self.give_time(seat, now),
            Command::Resign { seat, told } => self.resign(seat, told, now),
            Command::Claim { seat } => self.claim(seat, now),
            Command::Withdraw { seat } => Ok(self.withdraw(seat, now)),
            Command::Tick => Ok(self.tick(now)),
            Command::Pause(period) => Ok(self.pause(period)),
            Command::AnnounceVacation { seat } => Ok(Vec::from_iter(self.announce_vacation(seat))),
            Command::EndVacation { seat } => Ok(self.end_vacation(seat, now)),
            Command::LoseChannel { new_thread } => Ok(self.lose_channel(new_thread, now)),
            Command::MoveTo(place) => self.move_to(place, now),
            Command::Adjudicate(ruling) => self.adjudicate(ruling, now),
            Command::Cancel => {
                require(!self.has_ended(), Refusal::AlreadyEnded)?;
                Ok(self.call_off(CallOff::Cancelled, now))
            }
            Command::Void => self.void(),
            Command::Carry(half_points) => Ok(self.carry(half_points)),
        }
    }

    /// Refuses unless the game is being played.
    pub fn check_live(&self) -> Result {
        match self.state() {
            State::Live => Ok(()),
            State::Lobby => Err(Refusal::NotStarted),
            State::Aside => Err(Refusal::PutAside),
            State::Over | State::Aborted => Err(Refusal::Finished),
        }
    }

    /// Refuses unless the person in this seat may still act.
    pub fn check_in_play(&self, seat: Seat, now: Moment) -> Result {
        self.check_live()?;
        require(self.people_in_play().contains(&seat), Refusal::OutOfGame)?;
        require(!self.is_time_up(now), Refusal::TimeIsUp)
    }

    /// Refuses unless the person in this seat may move.
    pub fn check_turn(&self, seat: Seat, now: Moment) -> Result {
        self.check_in_play(seat, now)?;
        match self.to_move().filter(|&mover| mover != seat) {
            Some(mover) => Err(Refusal::NotYourTurn(self.variant().seat_name(mover).to_owned())),
            None => Ok(()),
        }
    }
}
