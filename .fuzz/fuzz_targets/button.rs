//! A button's id that is accepted reads back.

#![no_main]

use oddboard::harness::discord::ButtonId;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(id) = text.parse::<ButtonId>() else { return };
    assert_eq!(id.to_string().parse(), Ok(id));
});
