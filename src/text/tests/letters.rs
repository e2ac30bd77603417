//! Moves in other languages' letters and words.

use crate::engine::notation::{Case, Misread, pgn, unmistakable};
use crate::engine::rules::tests::{every_game, play_randomly};
use crate::engine::{Game, Session, Variant};
use crate::language::Language::{self, French, German, Spanish};
use crate::text::{describe, dialect, history, misread, read_move, reader, styled, suggest};

fn chess(moves: &str) -> Session {
    let mut session = Session::dealt(Variant::by_id("chess").unwrap(), 0);
    pgn::play(&mut session, moves).unwrap();
    session
}

fn heard(language: Language, session: &Session, text: &str) -> String {
    let read = read_move(language, session, text, Case::Unreliable);
    read.map_or_else(|why| misread(language, session, &why), |mv| mv.canonical(session.board()))
}

#[test]
fn moves_are_shown_and_read_in_the_readers_letters_and_english_still_works() {
    let game = chess("e4 d5 exd5 Qxd5 Nc3 Bg4");
    for (language, shown) in [(German, "Dxd5 Sc3 Lg4"), (French, "Dxd5 Cc3 Fg4"), (Spanish, "Dxd5 Cc3 Ag4")] {
        assert_eq!(history(language, &game)[3..].join(" "), shown);
    }
    let typed = [
        (German, &["Sf3", "sf3", "Springer nach f3", "g1 auf f3"][..]),
        (French, &["Cf3", "cavalier en f3", "g1 à f3"]),
        (Spanish, &["Cf3", "caballo a f3"]),
    ];
    for (language, texts) in typed {
        for text in texts.iter().chain(&["Nf3", "knight to f3", "g1-f3"]) {
            assert_eq!(heard(language, &chess(""), text), "g1-f3", "{text}");
        }
    }
    assert!(read_move(Spanish, &chess("e4 e5"), "Af4", Case::Unreliable).is_err());
    let ready = chess("e4 e5 Nf3 Nf6 Bc4 Bc5");
    assert_eq!([heard(German, &ready, "kurze Rochade"), heard(French, &ready, "roque")], ["O-O", "O-O"]);
    assert_eq!(heard(German, &chess("h4 g5 hxg5 h6 gxh6 Nf6 h7 Rg8"), "h8=D"), "h7-h8=Q");
    assert_eq!(suggest(German, &chess(""), "Spr").next().unwrap().label, "Sa3 · Springer b1 nach a3");
}

#[test]
fn a_letter_that_could_mean_two_pieces_is_never_guessed() {
    let both = chess("e4 e5 Nf3 Nf6 Bc4 Bc5");
    for language in [French, Spanish] {
        let Err(why @ Misread::ForeignLetter { .. }) = read_move(language, &both, "Rf1", Case::Unreliable) else {
            panic!()
        };
        assert_eq!(why.choices().len(), 2);
        assert_eq!([heard(language, &both, "Re2"), heard(language, &both, "Tf1")], ["e1-e2", "h1-f1"]);
    }
    assert_eq!(heard(German, &both, "Rf1"), "h1-f1");
    let only_the_rook = "Dans d’autres langues, R désigne la tour, qui s’écrit T ici. Joue Tg1 pour la tour.";
    assert_eq!(heard(French, &chess("Nf3 Nf6"), "Rg1"), only_the_rook);
    let pawn_or_knight = read_move(French, &chess("c3 d5 Nf3 d4"), "Cxd4", Case::Unreliable);
    assert_eq!(pawn_or_knight.unwrap_err().choices().len(), 2);
}

#[test]
fn whatever_is_shown_of_a_move_in_any_game_and_language_reads_back_as_it() {
    let mut rng = fastrand::Rng::with_seed(21);
    for variant in Variant::shipped() {
        let mut session = Session::dealt(variant, 3);
        for _ in 0..40 {
            let Some(&mv) = rng.choice(session.legal()) else { break };
            for language in Language::ALL {
                let (read, sure) =
                    (|text: &str| read_move(language, &session, text, Case::Unreliable), dialect(language, variant));
                let shown = styled(language, &session, mv);
                assert!(
                    read(&shown).map_or_else(|why| why.choices().contains(&mv), |it| it == mv),
                    "{variant:?} {shown}"
                );
                for text in [unmistakable(&sure, &session, mv), describe(language, &session, mv)] {
                    assert_eq!(read(&text), Ok(mv), "{variant:?} {text}");
                }
            }
            session.play(mv).unwrap();
        }
    }
}

#[test]
fn a_line_that_is_shown_in_any_game_and_language_reads_back_as_it() {
    let mut rng = fastrand::Rng::with_seed(22);
    for variant in every_game() {
        let start = Session::dealt(variant, 3);
        let game = play_randomly(start.clone(), &mut rng, 60, |_| {});
        for language in Language::ALL {
            let (mut read, line) = (start.clone(), history(language, &game).join(" "));
            let played =
                pgn::play_with(&mut read, &line, &pgn::Options { reader: reader(language), ..Default::default() });
            // Where a letter has two meanings, the line stops and asks.
            let is_asked =
                |error: &pgn::PgnError| matches!(error, pgn::PgnError::Move { why, .. } if why.choices().len() > 1);
            assert!(played.as_ref().err().is_none_or(is_asked), "{variant:?} {line} {played:?}");
            assert!(game.plies().starts_with(read.plies()), "{variant:?} {line}");
        }
    }
}

#[test]
fn a_pieces_letter_never_gives_another_pieces_move() {
    let mut rng = fastrand::Rng::with_seed(23);
    for variant in every_game().filter(|variant| variant.rules().is_some()) {
        let game = play_randomly(Session::dealt(variant, 0), &mut rng, 12, |_| {});
        let kind_on = |cell| game.position().piece(cell).map(|piece| piece.kind);
        for language in Language::ALL {
            let own = dialect(language, variant);
            for kind in variant.kinds() {
                for to in game.legal().iter().filter_map(|mv| mv.destination()) {
                    let text = format!("{}{}", own.letter(kind), game.board().name(to));
                    // The letter may also be the file or the row that a pawn leaves, as in `Bxc4` from a phone.
                    let is_left = |from| game.board().name(from)[..1].eq_ignore_ascii_case(&text[..1]);
                    let read = read_move(language, &game, &text, Case::Decides).ok();
                    if let Some(mv) = read.filter(|mv| !mv.origin().is_some_and(is_left)) {
                        assert_eq!(mv.dropped().or(mv.origin().and_then(kind_on)), Some(kind), "{variant:?} {text}");
                    }
                }
            }
        }
    }
}
