//! Times of day and dates as people write them, and their recurrence.

use std::fmt;
use std::str::FromStr;

use jiff::Span;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::Offset;
use strum::{Display, EnumString};

use super::time::Moment;
use super::zone::Zone;

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A date and a time on the clocks of one zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    at: DateTime,
    zone: Zone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Interval {
    Day,
    Week,
    Month,
}

/// The same local time again and again. A month that lacks its day has it on the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recurrence {
    pub first: LocalTime,
    pub every: Interval,
}

impl LocalTime {
    pub fn utc(moment: Moment) -> Self {
        Self { at: Zone::UTC.local(moment), zone: Zone::UTC }
    }

    /// A wait (`2h`, `in 3 days`), the next time of day (`18:00`, `fri 18:00`) or a date and a time
    /// (`2030-05-17 18:00`). The last two are in UTC, unless a zone or an offset follows.
    pub fn read(text: &str, now: Moment) -> Option<Self> {
        let text = Some(text.trim().to_lowercase()).filter(|text| text.len() <= 80)?;
        // Ten digits are beyond any wait, and keep the sum from overflowing.
        if text.bytes().filter(u8::is_ascii_digit).count() < 10
            && let Ok(wait) = humantime::parse_duration(text.trim_start_matches("in "))
        {
            return Some(Self::utc(now + wait));
        }
        if let Some(date) = text.get(..10).and_then(|date| date.parse::<Date>().ok()) {
            let (time, zone) = split_zone(text[10..].trim_start_matches('t'))?;
            return Some(Self { at: date.to_datetime(read_time(time)?), zone });
        }
        let (word, rest) = text.split_once(' ').unwrap_or_default();
        let weekday = WEEKDAYS.iter().position(|day| word.len() >= 3 && day.starts_with(word));
        let (time, zone) = split_zone(if weekday.is_some() { rest } else { &text })?;
        let days = zone.local(now).date().to_datetime(read_time(time)?).series(Span::new().days(1));
        let is_meant = |at: &DateTime| weekday.is_none_or(|day| day == at.weekday().to_monday_zero_offset() as usize);
        days.filter(is_meant).map(|at| Self { at, zone }).find(|it| it.moment() > now)
    }

    pub fn moment(self) -> Moment {
        self.zone.moment(self.at)
    }

    /// `19:00 Europe/Berlin`.
    pub fn time_of_day(self) -> String {
        format!("{} {}", self.at.strftime("%H:%M"), self.zone)
    }
}

impl Recurrence {
    pub fn next_after(self, moment: Moment) -> Moment {
        let LocalTime { at, zone } = self.first;
        let step = match self.every {
            Interval::Day => Span::new().days(1),
            Interval::Week => Span::new().weeks(1),
            Interval::Month => Span::new().months(1),
        };
        // The series counts from its start, so the 31st comes back after a short month.
        let eve = zone.local(moment).date().saturating_sub(Span::new().days(1));
        let mut later = at.series(step).skip_while(|at| at.date() < eve).map(|at| zone.moment(at));
        later.find(|&at| at > moment).unwrap_or(Moment::from_millis(i64::MAX))
    }
}

/// `week 2030-05-17 19:00 Europe/Berlin`, which reads back.
impl fmt::Display for Recurrence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.every, self.first.at.date(), self.first.time_of_day())
    }
}

impl FromStr for Recurrence {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (every, first) = text.split_once(' ').ok_or(())?;
        Ok(Self { every: every.parse().map_err(drop)?, first: LocalTime::read(first, Moment::default()).ok_or(())? })
    }
}

/// Takes a zone's name, or an offset from UTC (`+2`, `utc-5:30`), off the end of a text in small letters.
pub(super) fn split_zone(text: &str) -> Option<(&str, Zone)> {
    let named = |(at, _)| Some((&text[..at], Zone::named(&text[at..]).filter(|&zone| zone != Zone::Named("UTC"))?));
    if let Some(found) = text.match_indices(' ').find_map(named) {
        return Some(found);
    }
    let (rest, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let rest = ["utc", "gmt", "z"].iter().fold(rest.trim(), |rest, name| rest.trim_end_matches(name));
    let Some((sign, amount)) = offset.split_at_checked(1) else { return Some((rest, Zone::UTC)) };
    let amount = read_time(amount).filter(|amount| amount.hour() <= 14)?;
    let seconds = amount.duration_since(Time::midnight()).as_secs() as i32;
    Some((rest, Zone::Fixed(Offset::from_seconds(if sign == "-" { -seconds } else { seconds }).ok()?)))
}

/// `18`, `18:30` or `6pm`, in small letters.
pub(super) fn read_time(text: &str) -> Option<Time> {
    let text = text.trim();
    let half = text.strip_suffix("am").map(|rest| (rest, 0)).or(text.strip_suffix("pm").map(|rest| (rest, 12)));
    let mut parts = half.map_or(text, |half| half.0).trim().split(':').map(str::parse::<i8>);
    let (hour, minute) = (parts.next()?.ok()?, parts.next().unwrap_or(Ok(0)).ok()?);
    let hour = match half {
        Some((_, start)) => (1..=12).contains(&hour).then_some(start + hour % 12)?,
        None if (hour, minute) == (24, 0) => 0,
        None => hour,
    };
    Time::new(hour, minute, 0, 0).ok().filter(|_| parts.all(|seconds| seconds == Ok(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Moment {
        Moment::from_seconds(text.parse::<jiff::Timestamp>().unwrap().as_second())
    }

    #[test]
    fn moments_are_read_as_people_write_them() {
        for (text, meant) in [
            ("2h", "2030-05-17T14:00Z"),
            ("In 3 days", "2030-05-20T12:00Z"),
            ("18:00", "2030-05-17T18:00Z"),
            ("9am", "2030-05-18T09:00Z"),
            ("1:00 UTC+13", "2030-05-18T12:00Z"),
            ("23:00 -11", "2030-05-18T10:00Z"),
            ("2030-06-01 18:30", "2030-06-01T18:30Z"),
            ("2030-06-01T18:30:00Z", "2030-06-01T18:30Z"),
            ("2030-06-01 6pm +05:30", "2030-06-01T12:30Z"),
            ("Fri 19:00 Europe/Berlin", "2030-05-17T17:00Z"),
            ("friday 7am New York", "2030-05-24T11:00Z"),
            ("18:00 gmt+1", "2030-05-17T17:00Z"),
            ("2030-12-01 18:00 America/Port-au-Prince", "2030-12-01T23:00Z"),
        ] {
            assert_eq!(
                LocalTime::read(text, at("2030-05-17T12:00Z")).map(LocalTime::moment),
                Some(at(meant)),
                "{text}"
            );
        }
    }

    #[test]
    fn a_recurrence_follows_summer_time_and_keeps_its_day_of_the_month() {
        for (text, after, next) in [
            ("week 2030-03-22 19:00 Europe/Berlin", "2030-03-22T18:00Z", "2030-03-29T18:00Z"),
            ("week 2030-03-22 19:00 Europe/Berlin", "2030-03-29T18:00Z", "2030-04-05T17:00Z"),
            ("day 2030-03-01 02:30 Europe/Berlin", "2030-03-30T12:00Z", "2030-03-31T01:30Z"),
            ("month 2030-01-31 09:00 UTC-05:00", "2030-02-01T00:00Z", "2030-02-28T14:00Z"),
            ("month 2030-01-31 09:00 UTC", "2030-03-01T00:00Z", "2030-03-31T09:00Z"),
        ] {
            let recurrence: Recurrence = text.parse().unwrap();
            assert_eq!((recurrence.to_string().as_str(), recurrence.next_after(at(after))), (text, at(next)));
        }
    }

    #[test]
    fn what_is_no_moment_is_refused() {
        let huge = "18446744073709551615s 1000000000ns";
        for text in
            ["", "soon", "25:00", "13pm", "18:00 +15", "18:00 Mars", "2030-02-30 1:00", "2030-06-01", "ééééééé", huge]
        {
            assert_eq!(LocalTime::read(text, Moment::default()), None, "{text}");
        }
    }
}
