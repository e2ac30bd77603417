//! A FEN that is accepted reads back, and can be played from.

#![no_main]

use oddboard::harness::rules::{Fen, Game, perft};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(fen) = text.parse::<Fen>() else { return };
    let again: Fen = fen.to_string().parse().unwrap();
    assert_eq!((again.to_string(), again.position().key()), (fen.to_string(), fen.position().key()));
    perft(fen.position(), 2);
});
