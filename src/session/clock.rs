//! The time that a player has for each move.

use std::fmt;
use std::str::FromStr;

/// Seconds: a span, or a moment as Unix time.
pub type Seconds = i64;

pub const MINUTE: Seconds = 60;
pub const HOUR: Seconds = 60 * MINUTE;
pub const DAY: Seconds = 24 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(Option<Seconds>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("A clock is the time for each move, from 1 minute to 14 days. Write it like `5m`, `12h` or `3d`, or `none`.")]
pub struct BadClock;

impl Default for Clock {
    fn default() -> Self {
        Self(Some(3 * DAY))
    }
}

impl Clock {
    /// Zero is no clock.
    pub fn from_seconds(seconds: Seconds) -> Self {
        Self((seconds > 0).then_some(seconds))
    }

    pub fn per_move(self) -> Option<Seconds> {
        self.0
    }

    /// How long before the deadline the one reminder comes.
    pub fn warning(self) -> Option<Seconds> {
        self.0.map(|seconds| (seconds / 4).min(DAY))
    }

    /// How long a lobby waits: people who ask for a quick game will not be there in three days.
    pub fn lobby_wait(self) -> Seconds {
        if self.0.is_some_and(|seconds| seconds < HOUR) { 15 * MINUTE } else { 3 * DAY }
    }

    pub fn pauses_for_vacation(self) -> bool {
        self.0.is_some_and(|seconds| seconds >= DAY)
    }
}

impl FromStr for Clock {
    type Err = BadClock;

    fn from_str(text: &str) -> Result<Self, BadClock> {
        let text = Some(text.trim()).filter(|text| text.len() <= 60).ok_or(BadClock)?.to_lowercase();
        if ["none", "no clock", "off", "no"].contains(&text.as_str()) {
            return Ok(Self(None));
        }
        // Ten digits are beyond any clock, and keep the sum from overflowing.
        if text.bytes().filter(u8::is_ascii_digit).count() >= 10 {
            return Err(BadClock);
        }
        let seconds = humantime::parse_duration(&text).ok().and_then(|span| Seconds::try_from(span.as_secs()).ok());
        seconds.filter(|seconds| (MINUTE..=14 * DAY).contains(seconds)).map(Self::from_seconds).ok_or(BadClock)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map_or_else(|| "no clock".to_owned(), in_words))
    }
}

/// `1 day 12 hours`.
fn in_words(span: Seconds) -> String {
    let parts =
        [(span / DAY, "day"), (span % DAY / HOUR, "hour"), (span % HOUR / MINUTE, "minute"), (span % MINUTE, "second")];
    let words: Vec<String> = parts
        .iter()
        .filter(|part| part.0 > 0)
        .map(|&(number, unit)| format!("{number} {unit}{}", if number == 1 { "" } else { "s" }))
        .collect();
    if words.is_empty() { "no time".to_owned() } else { words.join(" ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_are_read_as_people_write_them_and_read_back() {
        let cases = [
            ("3d", 3 * DAY),
            (" 12H ", 12 * HOUR),
            ("5M", 5 * MINUTE),
            ("2 weeks", 14 * DAY),
            ("1h 30m", 90 * MINUTE),
            ("None", 0),
        ];
        for (text, seconds) in cases {
            let clock = Clock::from_seconds(seconds);
            assert_eq!(text.parse(), Ok(clock), "{text}");
            assert_eq!(clock.to_string().parse(), Ok(clock));
        }
    }

    #[test]
    fn what_is_no_clock_is_refused() {
        for text in ["", "3", "59s", "15d", "-1d", "soon", "18446744073709551615s 1000000000ns", &"1d ".repeat(99)] {
            assert_eq!(text.parse::<Clock>(), Err(BadClock), "{text}");
        }
    }
}
