//! The hours of each day in which someone wants no reminders.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Time;
use jiff::tz::Offset;

use super::calendar::{read_time, split_offset};
use super::time::{DAY, Moment, Period};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuietHours {
    from: Time,
    /// On the next day, if it is the earlier time.
    until: Time,
    offset: Offset,
}

/// The text is not two different times of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadQuietHours;

impl QuietHours {
    /// The quiet period in which a moment lies, if it does.
    pub fn around(self, moment: Moment) -> Option<Period> {
        let day = DAY.as_secs().cast_signed();
        let utc = |time: Time| time.duration_since(Time::midnight()).as_secs() - i64::from(self.offset.seconds());
        let from = moment.seconds() - (moment.seconds() - utc(self.from)).rem_euclid(day);
        let until = from + (utc(self.until) - utc(self.from)).rem_euclid(day);
        let period = Period { from: Moment::from_seconds(from), until: Moment::from_seconds(until) };
        (moment < period.until).then_some(period)
    }
}

impl FromStr for QuietHours {
    type Err = BadQuietHours;

    /// `22-7`, `22:30-07:00 UTC+1` or `10pm to 7am -5`.
    fn from_str(text: &str) -> Result<Self, BadQuietHours> {
        let read = |text: String| {
            let (from, rest) = text.split_once(" to ").or(text.split_once(['-', '–']))?;
            let (until, offset) = split_offset(rest)?;
            Some(Self { from: read_time(from)?, until: read_time(until)?, offset })
        };
        read(text.to_lowercase()).filter(|hours| hours.from != hours.until).ok_or(BadQuietHours)
    }
}

/// `22:00-07:00 UTC+01:00`, which reads back.
impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{} UTC", self.from.strftime("%H:%M"), self.until.strftime("%H:%M"))?;
        match self.offset.seconds() / 60 {
            0 => Ok(()),
            minutes => {
                write!(f, "{}{:02}:{:02}", if minutes < 0 { '-' } else { '+' }, minutes.abs() / 60, minutes.abs() % 60)
            }
        }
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
            ("1-9 utc-0:30", "01:00-09:00 UTC-00:30"),
        ] {
            assert_eq!(text.parse::<QuietHours>().unwrap().to_string(), meant);
            assert_eq!(meant.parse::<QuietHours>(), text.parse());
        }
        for text in ["", "22", "7-7", "22-25", "22-7 CET", "22-7+99", "night", "-", "é-é"] {
            assert_eq!(text.parse::<QuietHours>(), Err(BadQuietHours), "{text}");
        }
    }

    #[test]
    fn a_quiet_period_runs_over_midnight_in_its_own_zone() {
        let (hours, at) = ("22-7 +2".parse::<QuietHours>().unwrap(), |hour: u32| Moment::default() + hour * HOUR);
        let night = Some(Period { from: at(20), until: at(29) });
        assert_eq!([19, 20, 28, 29].map(|hour| hours.around(at(hour))), [None, night, night, None]);
    }
}
