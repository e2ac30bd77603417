//! A layout that is accepted reads back, and can be played on.

#![no_main]

use oddboard::harness::rules::Variant;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::all() {
        let Ok(setup) = variant.read_layout(text) else { continue };
        let written = setup.layout().unwrap().to_string();
        assert_eq!(written, text.replace(char::is_whitespace, "").to_uppercase());
        assert!(variant.opening(&setup).unwrap().perft(2) > 0);
    }
});
