//! How much time the players of a game get, and reading that as people write it.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time::{DAY, HOUR, MINUTE};

const SHORTEST: Duration = MINUTE;
const LONGEST: Duration = Duration::from_hours(14 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeControl {
    Unlimited,
    PerMove(Duration),
    /// One store of time for the whole game, which grows by the increment with each move.
    Bank {
        initial: Duration,
        increment: Duration,
    },
}

/// The text is no time control, or its times are not between a minute and 14 days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadTimeControl;

impl Default for TimeControl {
    fn default() -> Self {
        Self::PerMove(3 * DAY)
    }
}

impl TimeControl {
    /// What each player has at the start.
    pub fn base(self) -> Option<Duration> {
        match self {
            Self::Unlimited => None,
            Self::PerMove(base) | Self::Bank { initial: base, .. } => Some(base),
        }
    }

    /// Only a bank has one, though it may be zero.
    pub fn increment(self) -> Option<Duration> {
        match self {
            Self::Bank { increment, .. } => Some(increment),
            _ => None,
        }
    }

    /// Whether it is played in one sitting.
    pub fn is_fast(self) -> bool {
        self.base().is_some_and(|base| base < HOUR)
    }

    /// How long a lobby waits: people who ask for a quick game will not be there in three days.
    pub fn lobby_wait(self) -> Duration {
        if self.is_fast() { 15 * MINUTE } else { 3 * DAY }
    }

    pub fn pauses_for_vacation(self) -> bool {
        self.base().is_some_and(|base| base >= DAY)
    }

    /// How much a player gives their rivals at once.
    pub fn gift(self) -> Option<Duration> {
        self.base().map(|base| [DAY, HOUR].into_iter().find(|&unit| base >= unit).unwrap_or(MINUTE))
    }
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    /// `3d` is a time for each move. `5+3`, `10|0` and `3d+12h` are banks, in minutes and seconds unless they say.
    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let text = Some(text.trim()).filter(|text| text.len() <= 100).ok_or(BadTimeControl)?.to_lowercase();
        if ["none", "no clock", "off", "no"].contains(&text.as_str()) {
            return Ok(Self::Unlimited);
        }
        let base = |text, unit| span(text, unit).filter(|base| *base >= SHORTEST);
        let control = match text.split_once(['+', '|']) {
            None => base(&text, "").map(Self::PerMove),
            Some((initial, increment)) => base(initial, "m")
                .zip(span(increment, "s"))
                .map(|(initial, increment)| Self::Bank { initial, increment }),
        };
        control.ok_or(BadTimeControl)
    }
}

/// Whole seconds. A bare number is in `unit`.
fn span(text: &str, unit: &str) -> Option<Duration> {
    // Ten digits are beyond any clock, and keep the sum from overflowing.
    let text = Some(text.trim()).filter(|text| text.bytes().filter(u8::is_ascii_digit).count() < 10)?;
    let unit = if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') { unit } else { "" };
    let span = humantime::parse_duration(&format!("{text}{unit}")).ok()?;
    Some(Duration::from_secs(span.as_secs())).filter(|span| *span <= LONGEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bank(initial: Duration, increment: u64) -> TimeControl {
        TimeControl::Bank { initial, increment: Duration::from_secs(increment) }
    }

    #[test]
    fn time_controls_are_read_as_people_write_them() {
        let cases = [
            ("3d", TimeControl::PerMove(3 * DAY)),
            (" 12H ", TimeControl::PerMove(12 * HOUR)),
            ("5M", TimeControl::PerMove(5 * MINUTE)),
            ("2 weeks", TimeControl::PerMove(14 * DAY)),
            ("1h 30m", TimeControl::PerMove(90 * MINUTE)),
            ("None", TimeControl::Unlimited),
            ("5+3", bank(5 * MINUTE, 3)),
            ("10|0", bank(10 * MINUTE, 0)),
            ("1.5 + 2", bank(3 * MINUTE / 2, 2)),
            ("3d+12h", bank(3 * DAY, 12 * 3600)),
            ("15 minutes + 10 seconds", bank(15 * MINUTE, 10)),
        ];
        for (text, control) in cases {
            assert_eq!(text.parse(), Ok(control), "{text}");
        }
    }

    #[test]
    fn what_is_no_time_control_is_refused() {
        let huge = "18446744073709551615s 1000000000ns";
        for text in ["", "3", "59s", "15d", "-1d", "soon", "5+", "+3", "0+3", "5+3+1", "5+-3", "5+15d", huge] {
            assert_eq!(text.parse::<TimeControl>(), Err(BadTimeControl), "{text}");
        }
    }
}
