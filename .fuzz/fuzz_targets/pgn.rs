//! Any file is refused in a few words, or opens as a game that can be saved and opened again.

#![no_main]

use oddboard::harness::language::Language;
use oddboard::harness::notation::pgn;
use oddboard::harness::text::pgn_error;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match pgn::read(bytes) {
    Err(error) => assert!(pgn_error(Language::English, &error).len() < 2000),
    Ok(opened) => {
        let saved = pgn::write_annotated(&opened.session, &opened.heading, &opened.notes);
        let again = pgn::read(saved.as_bytes()).unwrap_or_else(|error| panic!("{error:?}\n{saved}"));
        assert_eq!(again.session.keys(), opened.session.keys(), "{saved}");
        assert_eq!(again.session.outcome(), opened.session.outcome(), "{saved}");
        assert_eq!(again.heading.clocks, opened.heading.clocks, "{saved}");
        assert_eq!(pgn::Collection::new(&saved).count(), 1, "{saved}");

        // A study takes the side lines out, and writes them back.
        let mut notes = opened.notes.clone();
        let mut lines = pgn::take_side_lines(&mut notes, &opened.session, &pgn::Options::default());
        pgn::add_notes(&mut lines.annotations, &lines.tree.add_game(&opened.session.record()), &notes);
        let studied = pgn::write_tree(&opened.session, true, &opened.heading, &lines.tree, &lines.annotations);
        let again = pgn::read(studied.as_bytes()).unwrap_or_else(|error| panic!("{error:?}\n{studied}"));
        assert_eq!(again.session.keys(), opened.session.keys(), "{studied}");
    }
});
