//! Reading times of day and dates as people write them.

use jiff::civil::{Date, Time};
use jiff::tz::Offset;

use super::time::{DAY, Moment};

/// A wait (`2h`, `in 3 days`), the next time of day (`18:00`) or a date and a time (`2030-05-17 18:00`). The last two
/// are in UTC, unless an offset follows.
pub fn read_moment(text: &str, now: Moment) -> Option<Moment> {
    let text = Some(text.trim().to_lowercase()).filter(|text| text.len() <= 60)?;
    // Ten digits are beyond any wait, and keep the sum from overflowing.
    if text.bytes().filter(u8::is_ascii_digit).count() < 10
        && let Ok(wait) = humantime::parse_duration(text.trim_start_matches("in "))
    {
        return Some(now + wait);
    }
    let date = text.get(..10).and_then(|date| date.parse::<Date>().ok());
    let (time, offset) = split_offset(if date.is_some() { text[10..].trim_start_matches('t') } else { &text })?;
    let local = date.unwrap_or((now - DAY).date()).to_datetime(read_time(time)?);
    let first = Moment::from_seconds(offset.to_timestamp(local).ok()?.as_second());
    (0..4).map(|days| first + days * DAY).find(|&at| date.is_some() || at > now)
}

/// Takes an offset from UTC (`+2`, `utc-5:30`) off the end of a text in small letters. Without one it is zero.
pub(super) fn split_offset(text: &str) -> Option<(&str, Offset)> {
    let (rest, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
    let rest = ["utc", "gmt", "z"].iter().fold(rest.trim(), |rest, name| rest.trim_end_matches(name));
    let Some((sign, amount)) = offset.split_at_checked(1) else { return Some((rest, Offset::UTC)) };
    let amount = read_time(amount).filter(|amount| amount.hour() <= 14)?;
    let seconds = amount.duration_since(Time::midnight()).as_secs() as i32;
    Some((rest, Offset::from_seconds(if sign == "-" { -seconds } else { seconds }).ok()?))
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
        ] {
            assert_eq!(read_moment(text, at("2030-05-17T12:00Z")), Some(at(meant)), "{text}");
        }
    }

    #[test]
    fn what_is_no_moment_is_refused() {
        let huge = "18446744073709551615s 1000000000ns";
        for text in
            ["", "soon", "25:00", "13pm", "18:00 +15", "18:00 CET", "2030-02-30 1:00", "2030-06-01", "ééééééé", huge]
        {
            assert_eq!(read_moment(text, Moment::default()), None, "{text}");
        }
    }
}
