//! A person as the games know them.

use std::time::Duration;

use super::ids::{PlayerId, UserId};
use super::quiet_hours::QuietHours;
use super::time::{DAY, HOUR, Moment, Period};
use super::time_control::TimeControl;
use crate::engine::Seat;
use crate::language::Language;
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
    /// Theirs on every server, which is in Latin letters.
    pub username: Option<String>,
    pub settings: Settings,
    pub vacation: Vacation,
}

/// What someone is called. Both are their own text.
#[derive(Clone, Debug, Default)]
pub struct Names {
    /// In the server at hand.
    pub display: String,
    pub username: String,
}

/// When the picker shows a move before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Never,
    /// Where a slip costs most and a tap least: in rated games that give an hour or more.
    Usual,
    Always,
}

impl Confirmation {
    pub fn applies_to(self, is_rated: bool, control: TimeControl) -> bool {
        self == Self::Always || (self == Self::Usual && is_rated && control.base().is_none_or(|base| base >= HOUR))
    }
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
    pub confirmation: Confirmation,
    pub reminders: Reminders,
    pub quiet_hours: Option<QuietHours>,
    /// Without one, they get their client's.
    pub language: Option<Language>,
    /// As it was last seen, for the messages that answer nothing.
    pub client_language: Option<Language>,
}

impl Settings {
    /// The seat at the bottom of the board, for someone with this seat of their own.
    pub fn facing(self, own: Option<Seat>) -> Seat {
        own.filter(|_| self.faces_own_side).unwrap_or(Seat::First)
    }

    /// The quiet period in which a moment lies, if it does.
    pub fn quiet_around(self, moment: Moment) -> Option<Period> {
        self.quiet_hours?.around(moment)
    }

    /// The language of their direct messages.
    pub fn spoken(self) -> Language {
        self.language.or(self.client_language).unwrap_or_default()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            faces_own_side: true,
            confirmation: Confirmation::Usual,
            reminders: Reminders::Channel,
            quiet_hours: None,
            language: None,
            client_language: None,
        }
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
