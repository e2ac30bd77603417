//! A game's clock: what each seat has left, and how much of the present turn has run.

use std::time::Duration;

use super::time::{Moment, Period};
use super::time_control::TimeControl;
use crate::engine::Seat;

/// Increments and gifts lift nobody above this, so that every game is looked at within a known time.
const MOST_TIME: Duration = Duration::from_hours(30 * 24);

/// Counts the time of one turn, or of a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// What had run by `since`.
    pub used: Duration,
    pub since: Moment,
}

impl Timer {
    pub fn started(now: Moment) -> Self {
        Self { used: Duration::ZERO, since: now }
    }

    /// It does not run during the `vacation`.
    pub(super) fn used_at(self, now: Moment, vacation: Option<Period>) -> Duration {
        let running = Period { from: self.since, until: now };
        self.used + running.length() - vacation.map_or(Duration::ZERO, |away| away.overlap(running))
    }

    /// When it has counted `limit`.
    pub(super) fn reaches(self, limit: Duration, vacation: Option<Period>) -> Moment {
        let due = self.since + limit - self.used;
        match vacation.filter(|away| self.used < limit && away.from < due) {
            Some(away) => due + away.until.since(away.from.max(self.since)),
            None => due,
        }
    }

    /// Leaves a period out of the count. Doing so twice changes nothing, but periods must come in order of their start.
    pub(super) fn skip(&mut self, pause: Period, vacation: Option<Period>) {
        if pause.until > self.since.max(pause.from) {
            *self = Self { used: self.used_at(pause.from, vacation), since: pause.until };
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTime {
    pub spent: Duration,
    /// What its player had after it.
    pub left: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// What each seat has at the start of its turn. It is zero in a game without a limit.
    pub allowances: Vec<Duration>,
    pub timer: Timer,
    /// Of the latest moves. Release 1.0.0 kept none, so they may be fewer than the moves.
    pub times: Vec<MoveTime>,
}

impl Clock {
    pub(super) fn new(control: TimeControl, seats: usize, now: Moment) -> Self {
        let allowances = vec![control.base().unwrap_or_default(); seats];
        Self { allowances, timer: Timer::started(now), times: Vec::new() }
    }

    pub(super) fn allowance(&self, seat: Seat) -> Duration {
        self.allowances[seat.index()]
    }

    /// Notes a move. A bank is neither charged nor raised for a move that `is_free`.
    pub(super) fn step(&mut self, control: TimeControl, seat: Seat, spent: Duration, is_free: bool) {
        let before = self.allowance(seat);
        let left = match control {
            TimeControl::Bank { .. } if is_free => before,
            TimeControl::Bank { increment, .. } => (before.saturating_sub(spent) + increment).min(MOST_TIME),
            _ => control.base().unwrap_or_default(),
        };
        self.allowances[seat.index()] = left;
        self.times.push(MoveTime { spent, left });
    }

    /// Undoes the latest [`Self::step`]. Gifts stay.
    pub(super) fn step_back(&mut self, control: TimeControl, seat: Seat, was_free: bool) {
        if let (Some(time), Some(increment), false) = (self.times.pop(), control.increment(), was_free) {
            let restored = (self.allowance(seat) + time.spent).saturating_sub(increment);
            self.allowances[seat.index()] = restored.min(MOST_TIME);
        }
    }

    pub(super) fn give(&mut self, seat: Seat, gift: Duration) {
        self.allowances[seat.index()] = (self.allowance(seat) + gift).min(MOST_TIME);
    }

    /// Ends the game during a seat's turn.
    pub(super) fn stop(&mut self, seat: Seat, spent: Duration) {
        self.allowances[seat.index()] = self.allowance(seat).saturating_sub(spent);
    }
}
