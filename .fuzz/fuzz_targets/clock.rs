//! A clock that is accepted is in range, and reads back.

#![no_main]

use oddboard::harness::host::Clock;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(clock) = text.parse::<Clock>() else { return };
    assert!(clock.per_move().is_none_or(|seconds| (60..=14 * 86_400).contains(&seconds)));
    assert_eq!(clock.to_string().parse(), Ok(clock));
});
