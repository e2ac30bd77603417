//! What a game file can state beyond chess: other endings, shuffles, hands, and conditions on moves.

use std::collections::HashSet;

use super::{after, child, legal, objection, on, opening, reach, result, set_up_in, setup, variant};
use crate::engine::notation::pgn::{self, Heading};
use crate::engine::rules::{Objection, Seat, Variant};
use crate::engine::session::Session;

fn at(game: &Variant, fen: &str) -> Session {
    Session::new(game, game.read_fen(fen).unwrap()).unwrap()
}

fn among(parent: &str, lines: &str, pieces: &str) -> Session {
    set_up_in(Session::dealt(&child(parent, lines), 0), pieces)
}

#[test]
fn chess960_has_its_960_arrays_under_their_usual_numbers() {
    let first_row = |number| Session::dealt(variant("chess960"), number).fen()[35..43].to_owned();
    assert_eq!([0, 518, 959, 960].map(first_row), ["BBQNNRKR", "RNBQKBNR", "RKRNNQBB", "BBQNNRKR"]);
    assert_eq!((0..960).map(first_row).collect::<HashSet<_>>().len(), 960);
}

#[test]
fn chess960_opens_by_either_spelling_of_its_rights_and_from_its_pgn() {
    let game = |rights| at(variant("chess960"), &format!("1r3kr1/6p1/8/8/8/8/8/1R3KR1 w {rights} - 0 1"));
    assert_eq!(game("KQkq").fen(), game("GBgb").fen());
    let castled = after(&game("KQkq"), "O-O");
    assert_eq!([on(&castled, "g1"), on(&castled, "f1")], ["white K", "white R"]);
    let fen = "[FEN \"nbbrqkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBRQKRN w KQkq - 0 1\"]";
    for tag in ["", "[Variant \"Chess960\"]", "[Variant \"Fischerandom\"]"] {
        let opened = pgn::read(format!("{tag}{fen} 1. O-O O-O").as_bytes()).unwrap().session;
        let saved = pgn::read(pgn::write(&opened, &Heading::default()).as_bytes()).unwrap().session;
        assert_eq!((saved.variant().id(), saved.record()), ("chess960", vec!["O-O".to_owned(); 2]), "{tag}");
    }
}

#[test]
fn a_king_castles_by_destination_with_any_partner() {
    let lines = "castling.short = { king = 'h1', rook = 'e1', with = 'N' }\narmies.black.castling = false";
    let castled = after(&among("chess", lines, "white: Ke1 Ng1; black: Ke8 Ng8 Ra8"), "O-O");
    assert_eq!([on(&castled, "h1"), on(&castled, "e1")], ["white K", "white N"]);
    assert!(castled.legal().iter().all(|mv| !mv.is_castling()));
}

#[test]
fn an_ordinary_king_castles_through_attack_until_it_moves_or_is_taken() {
    let game = child("chess", "pieces.K.ordinary = true\npieces.P.promotes-to = 'K'");
    let start = at(&game, "4r2k/8/8/8/8/8/3K4/4K2R w K - 0 1");
    assert_eq!(on(&after(&start, "O-O"), "f1"), "white R");
    assert!(after(&start, "d2-d3 h8-h7").legal_move("O-O").is_some());
    for lost in ["e1-d1 h8-h7 d1-e1 h7-h8", "d2-d1 e8-e1 d1-e1 h8-h7"] {
        assert_eq!(objection(&after(&start, lost), "O-O"), Objection::CastlingRightLost, "{lost}");
    }
}

#[test]
fn a_reply_is_given_only_where_it_can_draw_level() {
    let race = |black| after(&setup("racingkings", &format!("white: Kh7; black: K{black}")), "h7-h8");
    assert_eq!(result(&race("a6")), "arrival [1, 2]");
    assert_eq!(result(&race("a7")), "live");
    assert_eq!(
        [result(&after(&race("a7"), "a7-a8")), result(&after(&race("a7"), "a7-b7"))],
        ["arrival [1, 1]", "arrival [1, 2]"]
    );
    let bared = after(&setup("shatranj", "white: Ka1 Rd1; black: Ke8 Nd8"), "d1-d8");
    assert_eq!(
        [result(&after(&bared, "e8-d8")), result(&after(&bared, "e8-e7"))],
        ["extinction [1, 1]", "extinction [1, 2]"]
    );
}

#[test]
fn mate_stalemate_and_repetition_have_the_results_that_a_file_gives_them() {
    let game = |ending: &str, fen| at(&child("chess", &format!("endings.own = {{ {ending} }}")), fen);
    let (mated, stalemated) = ("R6k/8/7K/8/8/8/8/8 b", "7k/5Q2/7K/8/8/8/8/8 b");
    assert_eq!(result(&game("when = 'mate', result = 'win'", mated)), "checkmate [2, 1]");
    assert_eq!(result(&game("when = 'stalemate', result = 'loss', seats = 'black'", stalemated)), "stalemate [1, 2]");
    assert_eq!(result(&game("when = 'stalemate', result = 'loss', seats = 'white'", stalemated)), "stalemate [1, 1]");
    let start = game("when = 'repetition', result = 'loss', count = 2", &opening("chess").fen());
    assert_eq!(result(&after(&start, "g1-f3 g8-f6 f3-g1 f6-g8")), "repetition [1, 2]");
}

#[test]
fn among_three_a_win_ends_the_game_and_a_loss_puts_one_out() {
    let pieces = "white: Kg6 Rg3 Nf1; red: Ka7 Ng5; black: Kn7 Nm7";
    let summit = among("trefoil", "endings.top = { when = 'arrival', pieces = 'K', zone = 'g7' }", pieces);
    assert_eq!(result(&after(&summit, "g6-g7")), "arrival [1, 2, 2]");
    let horseless = after(&among("trefoil", "endings.out = { when = 'extinction', pieces = 'N' }", pieces), "g3-g5");
    assert_eq!((horseless.position().fallen(), horseless.to_move()), (Some(Seat::Second), Some(Seat::Third)));
}

#[test]
fn a_hand_can_start_full_and_drops_can_keep_to_a_zone() {
    let game = Session::dealt(&child("pocketknight", "drops.zone = 'row 3'\narmies.black.hand = 'N B B'"), 0);
    assert!(game.fen().contains("[Nbbn]"), "{}", game.fen());
    assert_eq!(legal(&game).iter().filter(|mv| mv.starts_with("N@")).count(), 8);
    assert_eq!(objection(&game, "N@e4"), Objection::NoDropThere);
    assert!(after(&game, "N@e3 B@d6 e3-d5 d6-h2 h1-h2").fen().contains("[bn]"));
}

#[test]
fn each_seat_promotes_to_its_own_pieces() {
    let choices =
        |pieces| legal(&setup("chigorin", pieces)).into_iter().filter(|mv| mv.contains('=')).collect::<Vec<_>>();
    assert_eq!(choices("white: Ke1 Pa7; black: Kh6"), ["a7-a8=C", "a7-a8=N", "a7-a8=R"]);
    assert_eq!(choices("black: Ke8 Pa2; white: Kh3"), ["a2-a1=B", "a2-a1=Q", "a2-a1=R"]);
}

#[test]
fn a_forced_capture_and_a_forbidden_check_are_named() {
    assert_eq!(objection(&after(&opening("antichess"), "e2-e4 d7-d5"), "a2-a3"), Objection::MustCapture);
    assert_eq!(objection(&opening("racingkings"), "e2-c3"), Objection::GivesCheck);
}

#[test]
fn a_move_can_depend_on_where_it_starts_where_it_ends_and_whether_it_is_the_first() {
    let with = |piece: &str, men| among("chess", &format!("pieces.N = {{ {piece} }}"), men);
    let confined = with("moves = 'R', to = 'rows 1-2'", "white: Ka1 Nb1; black: Kh8 Ph7");
    assert_eq!(
        (reach(&confined, "b1").as_str(), objection(&confined, "b1-b3")),
        ("b2 c1 d1 e1 f1 g1 h1", Objection::NotToThere)
    );
    let crossed = |cell| with("moves = 'fW', extra = { moves = 'sW', from = 'rows 5-8' }", cell);
    assert_eq!(reach(&crossed("white: Ka1 Nd5; black: Kh8 Ph7"), "d5"), "c5 d6 e5");
    assert_eq!(objection(&crossed("white: Ka1 Nd4; black: Kh8 Ph7"), "d4-e4"), Objection::NotFromThere);
    let eager = with("moves = 'W iD'", "white: Kh1 Nb1; black: Kh8 Ph7");
    assert_eq!(reach(&eager, "b1"), "a1 b2 b3 c1 d1");
    let back = after(&eager, "b1-b2 h7-h6 b2-b1 h6-h5");
    assert_eq!(
        (objection(&back, "b1-b3"), reach(&at(back.variant(), &back.fen()), "b1").as_str()),
        (Objection::HasMoved, "a1 b2 c1")
    );
}

#[test]
fn a_lame_leap_is_blocked_and_so_is_its_check() {
    let horse = |parent, men| among(parent, "pieces.N.moves = 'nN'", men);
    let hobbled = horse("chess", "white: Ka1 Nd4 Pd5 Pe5; black: Kh8");
    assert_eq!(
        (reach(&hobbled, "d4").as_str(), objection(&hobbled, "d4-e6")),
        ("b3 b5 c2 e2 f3 f5", Objection::Blocked)
    );
    assert_eq!(reach(&horse("chess", "white: Ke1 Rf2; black: Kh8 Nf3"), "f2"), "f3");
    assert_eq!(reach(&horse("glinski", "white: Kg1 Nf6 Pf7; black: Kg10"), "f6").split(' ').count(), 10);
}

#[test]
fn a_pawn_of_glinskis_keeps_its_double_step_on_any_starting_cell() {
    let crossed = after(&setup("glinski", "white: Kg1 Pe4; black: Kg10 Nf5"), "e4-f5 g10-g9");
    assert_eq!(reach(&crossed, "f5"), "f6 f7");
    assert_eq!(reach(&opening("mccooey"), "f4"), "f5");
}
