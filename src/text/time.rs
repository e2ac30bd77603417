//! Lengths of time and time controls, in words.

use std::time::Duration;

use super::fluent::say;
use crate::game::TimeControl;
use crate::language::Language;

/// Days, hours, minutes and seconds, to the nearest second.
fn parts(span: Duration) -> [u64; 4] {
    let seconds = span.saturating_add(Duration::from_millis(500)).as_secs();
    [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60]
}

/// `1 day 12 hours`.
pub fn span(language: Language, span: Duration) -> String {
    let [days, hours, minutes, seconds] = parts(span).map(|count| (count > 0).then_some(count));
    let words = [
        days.map(|count| say!(language, "time-days", count)),
        hours.map(|count| say!(language, "time-hours", count)),
        minutes.map(|count| say!(language, "time-minutes", count)),
        seconds.map(|count| say!(language, "time-seconds", count)),
    ];
    words
        .into_iter()
        .flatten()
        .reduce(|all, next| format!("{all} {next}"))
        .unwrap_or_else(|| say!(language, "time-none"))
}

/// As a clock shows it: `4:57`, `1:04:57` or `2d 11h`.
pub fn clock_face(language: Language, left: Duration) -> String {
    match parts(left) {
        [0, 0, minutes, seconds] => format!("{minutes}:{seconds:02}"),
        [0, hours, minutes, seconds] => format!("{hours}:{minutes:02}:{seconds:02}"),
        [days, hours, ..] => say!(language, "clock-face-days", days, hours),
    }
}

/// `3 days a move`, or `5 minutes each, plus 3 seconds a move`.
pub fn time_control(language: Language, control: TimeControl) -> String {
    let time = span(language, control.base().unwrap_or_default());
    match control {
        TimeControl::Unlimited => say!(language, "clock-none"),
        TimeControl::PerMove(_) => say!(language, "clock-per-move", time),
        TimeControl::Bank { increment, .. } if increment.is_zero() => say!(language, "clock-bank", time),
        TimeControl::Bank { increment, .. } => {
            say!(language, "clock-bank-and-increment", time, increment = span(language, increment))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_the_units_that_matter() {
        let faces = [0, 299_997, 3_897_000, 213_000_000]
            .map(|millis| clock_face(Language::English, Duration::from_millis(millis)));
        assert_eq!(faces, ["0:00", "5:00", "1:04:57", "2d 11h"]);
    }
}
