//! Keeping conditional moves, and playing them.

use super::event::Event;
use super::hosted::{HostedGame, State};
use super::plan::Plan;
use super::refusal::{Refusal, Result, require};
use super::time::{HOUR, Moment};
use crate::engine::Seat;

impl HostedGame {
    /// They are for people who play by post. In a fast game they would be a way round the clock.
    pub fn allows_plans(&self) -> bool {
        self.state() == State::Live
            && self.people_in_play().len() > 1
            && self.terms().time_control.base().is_none_or(|base| base >= HOUR)
    }

    /// It is that seat's secret.
    pub fn plan(&self, seat: Seat) -> &Plan {
        &self.progress.seats[seat.index()].plan
    }

    /// As much of a line from the present position as can be planned: up to the seat's last reply in it.
    pub fn plannable(&self, seat: Seat, line: &[String]) -> Option<Vec<String>> {
        let after = self.session.clone().replaying(line.iter().take(Plan::MAX_MOVES).map(String::as_str)).ok()?;
        let last_own = after.plies()[self.session.plies().len()..].iter().rposition(|ply| ply.seat == seat)?;
        (last_own > 0).then(|| line[..=last_own].to_vec())
    }

    pub(super) fn keep_plan(&mut self, seat: Seat, line: &[String], now: Moment) -> Result<Vec<Event>> {
        self.check_in_play(seat, now)?;
        require(self.allows_plans(), Refusal::NoPlans)?;
        let line = self.plannable(seat, line).ok_or(Refusal::NothingToPlan)?;
        let after =
            self.session.clone().replaying(line.iter().map(String::as_str)).map_err(|_| Refusal::NothingToPlan)?;
        let plan = self.plan(seat).with(line, |index| after.plies()[self.session.plies().len() + index].seat == seat);
        require(plan.lines().len() <= Plan::MAX_LINES, Refusal::TooManyPlans(Plan::MAX_LINES))?;
        self.seat_mut(seat).plan = plan;
        Ok(Vec::new())
    }

    pub(super) fn drop_plan(&mut self, seat: Seat, line: &[String], now: Moment) -> Result<Vec<Event>> {
        self.check_in_play(seat, now)?;
        self.seat_mut(seat).plan.remove(line);
        Ok(Vec::new())
    }

    /// Plays the planned reply to the move that has just been made, and then any planned reply to that.
    pub(super) fn follow_plans(&mut self, now: Moment) -> Vec<Event> {
        let mut follow = || {
            let seat = self.to_move()?;
            let mv = self.session.legal_move(self.plan(seat).reply()?)?;
            Some([vec![Event::PlanFollowed { seat }], self.play_planned(seat, mv, now).ok()?].concat())
        };
        std::iter::from_fn(&mut follow).flatten().collect()
    }
}
