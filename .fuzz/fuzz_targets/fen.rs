//! A FEN that is accepted reads back, and can be played from, in every game.

#![no_main]

use oddboard::harness::rules::{Game, Variant};
use oddboard::harness::session::Session;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for variant in Variant::shipped() {
        let Ok(setup) = variant.read_fen(text) else { continue };
        let game = Session::new(variant, setup).unwrap();
        let again = Session::new(variant, variant.read_fen(&game.fen()).unwrap()).unwrap();
        assert_eq!((again.fen(), again.position().key()), (game.fen(), game.position().key()));
        assert_eq!(again.legal(), game.legal());
        game.position().perft(2);
    }
});
