//! A person as the games know them.

use std::time::Duration;

use super::ids::{PlayerId, UserId};
use super::time::{DAY, HOUR, Moment, Period};
use crate::theme::Theme;

/// For each calendar year in UTC. A vacation counts in the year in which it begins.
const VACATION_A_YEAR: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// `None` once they are forgotten.
    pub user: Option<UserId>,
    /// As they were last seen in the server at hand, if they were. It is their text: escape it.
    pub name: Option<String>,
    pub settings: Settings,
    pub vacation: Vacation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminders {
    Channel,
    Direct,
    Off,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub theme: Theme,
    /// Otherwise the first seat is always at the bottom.
    pub faces_own_side: bool,
    pub confirms_moves: bool,
    pub reminders: Reminders,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::default(), faces_own_side: true, confirms_moves: true, reminders: Reminders::Channel }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Vacation {
    /// The latest one, until it is ended. It may have run out by itself.
    pub away: Option<Period>,
    /// The calendar year that `used` counts.
    pub year: i16,
    /// By the vacations that were ended.
    pub used: Duration,
}

impl Vacation {
    pub fn is_on(self, now: Moment) -> bool {
        self.away.is_some_and(|away| away.until > now)
    }

    /// What the vacations that were ended have left of this year's, to the nearest day.
    pub fn days_left(self, now: Moment) -> u64 {
        (self.left(now) + DAY / 2).as_secs() / DAY.as_secs()
    }

    fn left(self, now: Moment) -> Duration {
        VACATION_A_YEAR.saturating_sub(if self.year == now.date().year() { self.used } else { Duration::ZERO })
    }

    pub fn ended(self, now: Moment) -> Self {
        let taken = self.away.map_or(Duration::ZERO, |away| away.until.min(now).since(away.from));
        Self { away: None, used: self.used + taken, ..self }
    }

    /// A new vacation, of `length` or of all that is left, unless next to nothing is.
    pub fn begun(self, length: Option<Duration>, now: Moment) -> Option<Self> {
        let left = Some(self.ended(now).left(now)).filter(|&left| left >= HOUR)?;
        let away = Period { from: now, until: now + length.map_or(left, |length| length.min(left)) };
        Some(Self { away: Some(away), year: now.date().year(), used: VACATION_A_YEAR - left })
    }
}
