//! What happens because time passes, and the periods that do not count.

use std::time::Duration;

use super::clock::{MoveTime, Timer};
use super::event::{CallOff, Event};
use super::hosted::{HostedGame, State};
use super::seating::Occupant;
use super::time::{DAY, MINUTE, Moment, Period};
use super::time_control::TimeControl;
use crate::engine::{Reason, Seat};

/// How long a first move is waited for in a game without a clock.
const FIRST_MOVE_WAIT: Duration = Duration::from_hours(3 * 24);
/// Without a clock, the rivals may claim a game whose turn has lasted this long.
const IDLE_LIMIT: Duration = Duration::from_hours(30 * 24);

impl HostedGame {
    /// When the lobby expires, or the mover's time runs out.
    pub fn deadline(&self) -> Option<Moment> {
        self.time_limit().map(|limit| self.timer_reaches(limit))
    }

    pub fn is_time_up(&self, now: Moment) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// From when the rivals may claim a game that has no clock.
    pub fn claimable_at(&self) -> Option<Moment> {
        (self.is_on_the_clock() && self.time_limit().is_none()).then(|| self.timer_reaches(IDLE_LIMIT))
    }

    pub fn is_claimable(&self, now: Moment) -> bool {
        self.claimable_at().is_some_and(|at| at <= now)
    }

    /// When [`super::Command::Tick`] will next do something, if nobody acts first.
    pub fn wake_at(&self) -> Option<Moment> {
        self.reminder_at().or(self.deadline())
    }

    /// Whether the mover's vacation is stopping the clock.
    pub fn is_on_vacation(&self, now: Moment) -> bool {
        self.vacation().is_some_and(|away| away.until > now)
    }

    /// Whether the mover's bank is not charged for this move.
    pub fn is_on_free_move(&self) -> bool {
        self.terms().time_control.increment().is_some()
            && self.to_move().is_some_and(|seat| !self.session.has_moved(seat))
    }

    /// What is in a person's bank, in a game that has banks.
    pub fn bank(&self, seat: Seat, now: Moment) -> Option<Duration> {
        self.terms().time_control.increment()?;
        let used = if self.to_move() == Some(seat) { self.time_used(now) } else { Duration::ZERO };
        self.occupant(seat).level().is_none().then(|| self.progress.clock.allowance(seat).saturating_sub(used))
    }

    /// One for each move, where it is known.
    pub fn move_times(&self) -> impl Iterator<Item = Option<MoveTime>> {
        let known = &self.progress.clock.times;
        std::iter::repeat_n(None, self.session.plies().len() - known.len()).chain(known.iter().copied().map(Some))
    }

    pub fn time_used(&self, now: Moment) -> Duration {
        self.progress.clock.timer.used_at(now, self.vacation())
    }

    /// Whether a person is on move, and has a channel to move in.
    fn is_on_the_clock(&self) -> bool {
        self.mover().is_some() && self.place().exists()
    }

    /// How long the present turn, or the lobby, may last.
    fn time_limit(&self) -> Option<Duration> {
        let control = self.terms().time_control;
        if self.state() == State::Lobby {
            return self.place().exists().then(|| control.lobby_wait());
        }
        let seat = self.to_move().filter(|_| self.is_on_the_clock())?;
        match control {
            TimeControl::Unlimited => (!self.session.has_moved(seat)).then_some(FIRST_MOVE_WAIT),
            _ => Some(self.progress.clock.allowance(seat)),
        }
    }

    /// When a quarter of the turn's time is left, or a day if that is less. A turn under a minute is too short for it.
    fn reminder_at(&self) -> Option<Moment> {
        match self.time_limit() {
            _ if self.progress.reminded || self.state() != State::Live => None,
            Some(limit) => {
                let usual = (limit >= MINUTE).then(|| self.timer_reaches(limit - (limit / 4).min(DAY)))?;
                self.outside_quiet_hours(usual).filter(|&at| at < self.timer_reaches(limit))
            }
            None => self.claimable_at(),
        }
    }

    /// A moment in the mover's quiet hours becomes the one just before them, unless the turn itself began in them.
    fn outside_quiet_hours(&self, moment: Moment) -> Option<Moment> {
        let Some(quiet) = self.mover()?.settings.quiet_around(moment) else { return Some(moment) };
        let (Timer { used, since }, early) = (self.progress.clock.timer, quiet.from - MINUTE);
        Some(if since - used < early { early } else { quiet.until })
    }

    fn timer_reaches(&self, limit: Duration) -> Moment {
        self.progress.clock.timer.reaches(limit, self.vacation())
    }

    /// The mover's, if it stops this game's clock.
    fn vacation(&self) -> Option<Period> {
        self.mover()?.vacation.away.filter(|_| self.terms().time_control.pauses_for_vacation())
    }

    pub(super) fn tick(&mut self, now: Moment) -> Vec<Event> {
        if self.is_time_up(now) {
            return match self.to_move() {
                Some(seat) => self.leave(seat, Reason::Timeout, now),
                None => self.call_off(CallOff::Expired, now),
            };
        }
        let is_due = self.reminder_at().is_some_and(|at| at <= now);
        self.progress.reminded |= is_due;
        is_due.then_some(Event::ReminderDue).into_iter().collect()
    }

    pub(super) fn pause(&mut self, period: Period) -> Vec<Event> {
        let vacation = self.vacation();
        self.progress.clock.timer.skip(period, vacation);
        Vec::new()
    }

    pub(super) fn announce_vacation(&self, seat: Seat) -> Option<Event> {
        let has_rivals = self.people_in_play().contains(&seat) && !self.rivals_of(seat).is_empty();
        let is_paused = self.state() == State::Live && self.terms().time_control.pauses_for_vacation();
        (has_rivals && is_paused).then_some(Event::VacationBegun { seat })
    }

    pub(super) fn end_vacation(&mut self, seat: Seat, now: Moment) -> Vec<Event> {
        // What the vacation has saved so far must be counted before it is forgotten.
        self.progress.clock.timer = Timer { used: self.time_used(now), since: now };
        if let Some(Occupant::Person(player)) = self.progress.seats.get_mut(seat.index()).map(|it| &mut it.occupant) {
            player.vacation = player.vacation.ended(now);
        }
        Vec::new()
    }

    /// Charges the mover for a turn that the end of the game cuts short.
    pub(super) fn stop_clock(&mut self, now: Moment) {
        if let Some(seat) = self.to_move().filter(|_| self.is_on_the_clock()) {
            let spent = self.time_used(now);
            self.progress.clock.stop(seat, spent);
            self.restart_timer(now);
        }
    }
}
