//! Game files: inheritance, Betza's notation, handles and revisions. `text` tests what is said of faulty ones.

use std::sync::Arc;

use super::{child, every_game, legal, opening, reach, result, variant};
use crate::engine::rules::file::upgraded;
use crate::engine::rules::{Kind, Piece, Seat, Setup, Variant};
use crate::engine::session::Session;

/// Where a piece with these moves goes from a cell, for a seat, on an empty board.
fn goes(parent: &str, moves: &str, from: &str, seat: Seat) -> String {
    let game = child(parent, &format!("pieces.X = {{ name = 'x', moves = '{moves}' }}\nend.move-limit = 9"));
    let cell = game.rules().unwrap().board.named(from).unwrap();
    let position = game.arranged(&Setup::Array, &[(cell, Piece::new(Kind::X, seat))], seat).unwrap();
    reach(&Session::from_position(&game, Setup::Array, position), from)
}

#[test]
fn a_house_rule_is_three_lines() {
    let game = child("chess", "castling = false");
    assert_eq!((game.id(), game.revision(), game.is_hosted()), ("clubs-rule-2", 1, false));
    let start = Session::new(&game, game.read_fen("r3k2r/8/8/8/8/8/8/R3K2R w KQkq").unwrap()).unwrap();
    assert_eq!((start.legal_move("O-O"), start.legal().len()), (None, 24));
    assert_eq!(legal(&Session::dealt(&child("chess@1", "promotion = false"), 0)), legal(&opening("chess")));
}

#[test]
fn prose_is_inherited_only_with_the_rules_that_it_describes() {
    let game = child("chess", "pieces.N.moves = 'NN'\npawns.double-step = false");
    let has_text = |kind| game.piece(kind).unwrap().text.is_some();
    assert_eq!([Kind::N, Kind::P, Kind::B].map(has_text), [false, false, true]);
    assert_eq!((&game.about().introduction, game.summary()), (&None, ""));
}

#[test]
fn chess_knows_what_cannot_mate_only_of_its_own_pieces() {
    let knight_alone =
        |game: &Variant| result(&Session::new(game, game.read_fen("4k3/8/8/8/8/8/8/N3K3").unwrap()).unwrap());
    assert_eq!(knight_alone(&child("chess", "")), "insufficient-material [1, 1]");
    assert_eq!(knight_alone(&child("chess", "pieces.N.moves = 'NK'")), "live");
}

#[test]
fn betzas_notation_picks_directions_on_squares() {
    for (moves, cells) in [
        ("WfF", "c4 c5 d3 d5 e4 e5"),
        ("fN", "c6 e6"),
        ("fhN", "b5 c6 e6 f5"),
        ("fsN bbN", "b5 c2 e2 f5"),
        ("frF flW", "c4 d5 e5"),
        ("vR2 sD", "b4 d2 d3 d5 d6 f4"),
        ("rfNN", "e6 f8"),
        ("rfN0", "e6 f8"),
        ("flN", "b5"),
        ("lfN", "c6"),
        ("hlN", "b3 c6 e2 f5"),
        ("hrN", "b5 c2 e6 f3"),
        ("fsF", "c5 e5"),
        ("bA bG", "a1 b2 f2 g1"),
        ("fZ cW", "b7 f7"),
    ] {
        assert_eq!(goes("chess", moves, "d4", Seat::First), cells, "{moves}");
    }
    // Black's array is a mirror image, but its right hand is its own.
    assert_eq!(goes("chess", "rW frF", "d4", Seat::Second), "c3 c4");
}

#[test]
fn a_file_of_format_1_is_rewritten_to_mean_what_it_meant() {
    let upgraded_moves = |moves: &str| {
        let file = upgraded(&format!("title = 'Old'\ninherits = 'chess'\npieces.N.moves = \"{moves}\""));
        file.rsplit('"').nth(1).unwrap().to_owned()
    };
    for (old, cells) in [("flN", "c6"), ("W lfN", "b5 c4 d3 d5 e4"), ("frNN", "e6 f8"), ("hlN", "b3 b5")] {
        assert_eq!(goes("chess", &upgraded_moves(old), "d4", Seat::First), cells, "{old}");
    }
    for source in every_game().filter_map(Variant::source) {
        assert_eq!(upgraded(source), source);
    }
    let untitled = "title = 'Шахматы 2'\ninherits = 'chess'";
    assert_eq!(Variant::read(&upgraded(untitled)).unwrap().id(), "2");
    assert_ne!(Variant::read(untitled).unwrap().id(), Variant::read(&untitled.replace("хматы", "шки")).unwrap().id());
}

#[test]
fn its_like_picks_directions_on_triangles() {
    for (moves, cells) in [
        ("E", "4e 5f 6e"),
        ("C", "3f 5d 7f"),
        ("vA", "5d 5f"),
        ("sS", "3e 7e"),
        ("frA bbA", "4e 5f"),
        ("rrL3", "2e 3e 4e"),
        ("ffI", "3d 7d"),
    ] {
        assert_eq!(goes("trishogi", moves, "5e", Seat::First), cells, "{moves}");
    }
}

#[test]
fn and_on_hexagons() {
    for (moves, cells) in [
        ("W", "e5 e6 f5 f7 g5 g6"),
        ("F", "d5 e4 e7 g4 g7 h5"),
        ("fW", "e6 f7 g6"),
        ("ffF sF", "d5 e7 g7 h5"),
        ("vR2", "f4 f5 f7 f8"),
        ("ffN", "e8 g8"),
    ] {
        assert_eq!(goes("glinski", moves, "f6", Seat::First), cells, "{moves}");
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_make_no_other_game() {
    let chess = variant("chess");
    let saved = format!("\u{feff}{}", chess.source().unwrap().replace('\n', "\r\n"));
    assert!(Variant::read(&saved).unwrap().has_standard_notation());
    // An edited copy is a game of its own, though it has the same id.
    let edited = Variant::read(&saved.replace("no-progress = 50", "no-progress = 40")).unwrap();
    assert!(edited.id() == "chess" && !edited.is_hosted() && !edited.has_standard_notation() && edited != *chess);
}

#[test]
fn a_game_is_freed_with_its_last_handle() {
    let game = child("trishogi", "");
    let (session, tables) = (Session::dealt(&game, 0), Arc::downgrade(game.tables().unwrap()));
    drop(game);
    assert_eq!(session.legal().len(), 34);
    drop(session);
    assert!(tables.upgrade().is_none());
}

#[test]
fn a_revision_is_found_by_its_number() {
    assert_eq!(Variant::at_revision("Jester", 1), Some(variant("jester")));
    assert_eq!(Variant::at_revision("katarenga", 1), Some(variant("katarenga")));
    assert_eq!([Variant::at_revision("jester", 99), Variant::at_revision("shogi", 1)], [None, None]);
}
