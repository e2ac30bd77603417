//! The hours of each day in which someone wants no reminders.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Time;

use super::calendar::{read_time, split_zone};
use super::time::{Moment, Period};
use super::zone::Zone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuietHours {
    from: Time,
    /// On the next day, if it is the earlier time.
    until: Time,
    zone: Zone,
}

/// The text is not two different times of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadQuietHours;

impl QuietHours {
    /// The quiet period in which a moment lies, if it does.
    pub fn around(self, moment: Moment) -> Option<Period> {
        let now = self.zone.local(moment);
        let first = if now.time() < self.from { now.date().yesterday().ok()? } else { now.date() };
        let last = if self.until < self.from { first.tomorrow().ok()? } else { first };
        let [from, until] = [first.to_datetime(self.from), last.to_datetime(self.until)].map(|at| self.zone.moment(at));
        let period = Period { from: from.min(moment), until };
        (moment < period.until).then_some(period)
    }
}

impl FromStr for QuietHours {
    type Err = BadQuietHours;

    /// `22-7`, `22:30-07:00 Europe/Berlin` or `10pm to 7am -5`.
    fn from_str(text: &str) -> Result<Self, BadQuietHours> {
        let read = |text: String| {
            let (from, rest) = text.split_once(" to ").or(text.split_once(['-', '–']))?;
            let (until, zone) = split_zone(rest)?;
            Some(Self { from: read_time(from)?, until: read_time(until)?, zone })
        };
        read(text.to_lowercase()).filter(|hours| hours.from != hours.until).ok_or(BadQuietHours)
    }
}

/// `22:00-07:00 UTC+01:00`, which reads back.
impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{} {}", self.from.strftime("%H:%M"), self.until.strftime("%H:%M"), self.zone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::HOUR;

    #[test]
    fn quiet_hours_are_read_as_people_write_them_and_read_back() {
        for (text, meant) in [
            ("22-7", "22:00-07:00 UTC"),
            ("22:30 – 24:00 GMT+1", "22:30-00:00 UTC+01:00"),
            ("10PM to 7am -5", "22:00-07:00 UTC-05:00"),
            ("22-7 berlin", "22:00-07:00 Europe/Berlin"),
            ("1-9 utc-0:30", "01:00-09:00 UTC-00:30"),
        ] {
            assert_eq!(text.parse::<QuietHours>().unwrap().to_string(), meant);
            assert_eq!(meant.parse::<QuietHours>(), text.parse());
        }
        for text in ["", "22", "7-7", "22-25", "22-7 Mars", "22-7+99", "night", "-", "é-é"] {
            assert_eq!(text.parse::<QuietHours>(), Err(BadQuietHours), "{text}");
        }
    }

    #[test]
    fn a_quiet_period_runs_over_midnight_in_its_own_zone() {
        let (hours, at) = ("22-7 +2".parse::<QuietHours>().unwrap(), |hour: u32| Moment::default() + hour * HOUR);
        let night = Some(Period { from: at(20), until: at(29) });
        assert_eq!([19, 20, 28, 29].map(|hour| hours.around(at(hour))), [None, night, night, None]);
        let summer = at(24 * (365 * 60 + 200));
        assert_eq!("22-7 Berlin".parse::<QuietHours>().unwrap().around(summer), hours.around(summer));
    }
}
