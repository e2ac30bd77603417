//! The `[%clk 0:04:57]` comment, which gives the time left after a move.

use std::time::Duration;

pub fn write(left: Duration) -> String {
    let (seconds, fraction) = (left.as_secs(), format!(".{:03}", left.subsec_millis()));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{{[%clk {}:{:02}:{:02}{fraction}]}}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// The time that a comment gives, if it gives one.
pub fn read(comment: &str) -> Option<Duration> {
    let time = comment.split_once("[%clk")?.1.split_once(']')?.0.trim();
    let (whole, fraction) = time.split_once('.').unwrap_or((time, ""));
    let seconds = whole.split(':').try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))?;
    let millis: u32 = format!("{fraction:0<3.3}").parse().ok()?;
    Some(Duration::new(seconds, millis * 1_000_000))
}
