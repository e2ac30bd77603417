//! Lengths of time and time controls, in words.

use std::time::Duration;

use super::english;
use crate::game::TimeControl;

/// Days, hours, minutes and seconds, to the nearest second.
fn parts(span: Duration) -> [u64; 4] {
    let seconds = span.saturating_add(Duration::from_millis(500)).as_secs();
    [seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60]
}

/// `1 day 12 hours`.
pub fn span(span: Duration) -> String {
    let named = parts(span).into_iter().zip(["day", "hour", "minute", "second"]).filter(|part| part.0 > 0);
    let words: Vec<String> = named.map(|(number, unit)| english::count(number as i64, unit)).collect();
    if words.is_empty() { "no time".to_owned() } else { words.join(" ") }
}

/// As a clock shows it: `4:57`, `1:04:57` or `2d 11h`.
pub fn clock_face(left: Duration) -> String {
    match parts(left) {
        [0, 0, minutes, seconds] => format!("{minutes}:{seconds:02}"),
        [0, hours, minutes, seconds] => format!("{hours}:{minutes:02}:{seconds:02}"),
        [days, hours, ..] => format!("{days}d {hours}h"),
    }
}

/// `3 days a move`, or `5 minutes each, plus 3 seconds a move`.
pub fn time_control(control: TimeControl) -> String {
    match control {
        TimeControl::Unlimited => "no clock".to_owned(),
        TimeControl::PerMove(each) => format!("{} a move", span(each)),
        TimeControl::Bank { initial, increment } if increment.is_zero() => format!("{} each", span(initial)),
        TimeControl::Bank { initial, increment } => format!("{} each, plus {} a move", span(initial), span(increment)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_the_units_that_matter() {
        let faces = [0, 299_997, 3_897_000, 213_000_000].map(|millis| clock_face(Duration::from_millis(millis)));
        assert_eq!(faces, ["0:00", "5:00", "1:04:57", "2d 11h"]);
    }
}
