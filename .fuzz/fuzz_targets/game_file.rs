//! A game file is refused in words, or gives a game that can be played, written down and explained.

#![no_main]

use oddboard::harness::computer::{Effort, Level, choose};
use oddboard::harness::language::Language;
use oddboard::harness::notation::{Case, Dialect, read, unmistakable};
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;
use oddboard::harness::text::file_error;
use oddboard::harness::{picture, rulebook};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let variant = match Variant::read(text) {
        Ok(variant) => variant,
        Err(error) => return assert!(!file_error(Language::English, "game.toml", &error).is_empty()),
    };
    let (mut game, mut rng) = (Session::dealt(&variant, 0), fastrand::Rng::with_seed(text.len() as u64));
    for _ in 0..40 {
        let Some(&mv) = rng.choice(game.legal()) else { break };
        assert_eq!(game.legal_move(&mv.canonical(game.board())), Some(mv));
        assert_eq!(read(&game, &unmistakable(&Dialect::default(), &game, mv), Case::Unreliable), Ok(mv));
        game.play(mv).unwrap();
    }
    let again = Session::new(&variant, variant.read_fen(&game.fen()).unwrap()).unwrap();
    assert_eq!(again.position().legal_moves(), game.position().legal_moves());
    // The computer's study of a new game, and its pages, cost many times what reading it does.
    if text.len() % 8 == 1 {
        assert_eq!(choose(&game, Effort::Level(Level::GENTLEST), 0).is_some(), game.to_move().is_some());
        assert!(!rulebook::report::findings(Language::English, &variant).facts.is_empty());
        assert!(!rulebook::pages(Language::English, &variant).is_empty());
        assert!(!picture::board(&game, &Default::default()).png.is_empty());
    }
});
