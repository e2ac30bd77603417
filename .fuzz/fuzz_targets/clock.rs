//! A time control that is accepted is in range, and reads back.

#![no_main]

use oddboard::harness::game::{DAY, MINUTE, TimeControl};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(control) = text.parse::<TimeControl>() else { return };
    let Some(base) = control.base() else { return };
    assert!((MINUTE..=14 * DAY).contains(&base) && control.increment().unwrap_or_default() <= 14 * DAY);
    let increment = control.increment().map(|increment| format!("+{}", increment.as_secs())).unwrap_or_default();
    assert_eq!(format!("{}s{increment}", base.as_secs()).parse(), Ok(control));
});
