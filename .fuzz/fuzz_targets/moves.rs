//! Any text is one legal move, or is refused in a few words. The first two bytes choose the position and the language.

#![no_main]

use std::sync::LazyLock;

use oddboard::harness::language::Language;
use oddboard::harness::notation::Case;
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;
use oddboard::harness::text::{misread, read_move, suggest};

/// Every game, at twenty moments of one random game.
static POSITIONS: LazyLock<Vec<Session>> = LazyLock::new(|| Variant::all().iter().flat_map(moments).collect());

fn moments(variant: &'static Variant) -> impl Iterator<Item = Session> {
    let (mut game, mut rng) = (Session::dealt(variant, 1), fastrand::Rng::with_seed(1));
    while let Some(&mv) = rng.choice(game.legal()) {
        game.play(mv).unwrap();
    }
    (0..20).map(move |moment| game.rewound(game.plies().len() * moment * moment / (19 * 19)))
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let &[position, language, ref text @ ..] = input else { return };
    let language = Language::ALL[usize::from(language) % Language::ALL.len()];
    let (session, text) = (&POSITIONS[usize::from(position) % POSITIONS.len()], String::from_utf8_lossy(text));
    let [typed, phoned] = [Case::Decides, Case::Unreliable].map(|case| read_move(language, session, &text, case));
    for heard in [&typed, &phoned] {
        match heard {
            Ok(mv) => assert!(session.legal().contains(mv)),
            Err(why) => {
                let (choices, words) = (why.choices(), misread(language, session, why));
                assert!(choices.len() != 1 && choices.iter().all(|mv| session.legal().contains(mv)));
                // It goes into a message as it is, so it must be short, and hold no mention or markup.
                assert!((1..1000).contains(&words.len()) && !words.contains(['<', '*', '`', '\n']));
                assert!(!words.contains("@everyone") && !words.contains("@here"));
            }
        }
    }
    // Heeding the case may settle a question, but never changes a move.
    assert!(phoned.is_err() || phoned == typed);
    // Suggesting costs many times what reading does, so only some of the texts are put to it.
    if text.len() % 8 == 1 {
        let suggestions: Vec<_> = suggest(language, session, &text).collect();
        assert!(phoned.is_err() || phoned == Ok(suggestions[0].mv));
    }
});
