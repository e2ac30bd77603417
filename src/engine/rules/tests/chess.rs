//! Chess, and through it the rules that all games with a king share.

use super::{after, legal, moves_from, objection, on, opening, reach, result, setup, wander};
use crate::engine::rules::Objection::*;

#[test]
fn a_pinned_piece_stays_on_its_line_and_still_attacks() {
    let game = setup("chess", "white: Ke1 Re4 Nd2; black: Kh8 Re7 Ba5");
    assert_eq!(reach(&game, "e4"), "e2 e3 e5 e6 e7");
    assert_eq!(objection(&game, "d2-f3"), KingAttacked);
    assert_eq!(objection(&setup("chess", "black: Kf5 Ba5; white: Ke1 Nd2"), "f5-e4"), KingAttacked);
}

#[test]
fn a_check_is_answered_by_capture_block_or_flight_and_a_double_check_by_flight() {
    let single = setup("chess", "white: Kh1 Pg2 Ph2 Rb3 Bg7; black: Kc8 Ra1");
    assert_eq!(legal(&single), ["b3-b1", "g7-a1"]);
    let double = setup("chess", "white: Ke1 Qa3; black: Kh8 Re8 Nf3");
    assert_eq!(legal(&double), ["e1-d1", "e1-f1", "e1-f2"]);
}

#[test]
fn castling_moves_both_pieces() {
    let game = setup("chess", "white: Ke1 Ra1 Rh1; black: Ke8");
    assert_eq!(["g1", "f1", "h1"].map(|name| on(&after(&game, "O-O"), name)), ["white K", "white R", ""]);
    assert_eq!(["c1", "d1", "a1"].map(|name| on(&after(&game, "O-O-O"), name)), ["white K", "white R", ""]);
}

#[test]
fn castling_needs_unmoved_pieces_an_empty_way_and_a_safe_path() {
    let against = |black: &str| setup("chess", &format!("white: Ke1 Ra1 Rh1; black: Kb8 {black}"));
    for rook in ["Re7", "Rf7", "Rg7"] {
        assert_eq!(objection(&against(rook), "O-O"), CastlingThroughAttack);
    }
    assert!(against("Rb7 Rh7").legal_move("O-O-O").is_some() && against("Rh7").legal_move("O-O").is_some());
    assert_eq!(objection(&against("Nb1"), "O-O-O"), Blocked);
    let rook_came_back = after(&against(""), "h1-h2 b8-b7 h2-h1 b7-b8");
    assert_eq!(objection(&rook_came_back, "O-O"), CastlingRightLost);
    assert!(rook_came_back.legal_move("O-O-O").is_some());
    assert_eq!(objection(&after(&against(""), "e1-e2 b8-b7 e2-e1 b7-b8"), "O-O-O"), CastlingRightLost);
}

#[test]
fn en_passant_lasts_one_turn() {
    let passed = after(&setup("chess", "black: Kh8 Pd7; white: Kh1 Pe5"), "d7-d5");
    assert_eq!(on(&after(&passed, "e5-d6"), "d5"), "");
    assert_eq!(objection(&after(&passed, "h1-h2 h8-h7"), "e5-d6"), NothingToCapture);
}

#[test]
fn en_passant_may_answer_a_check_but_not_open_one() {
    assert!(after(&setup("chess", "black: Kh8 Pd7; white: Ke4 Pe5"), "d7-d5").legal_move("e5-d6").is_some());
    let both_leave_the_row = after(&setup("chess", "black: Kh8 Pd7 Ra5; white: Kh5 Pe5"), "d7-d5");
    assert_eq!(objection(&both_leave_the_row, "e5-d6"), KingAttacked);
}

#[test]
fn promotion_is_compulsory() {
    let game = setup("chess", "white: Kh1 Pa7; black: Kh7");
    assert_eq!(moves_from(&game, "a7"), ["a7-a8=B", "a7-a8=N", "a7-a8=Q", "a7-a8=R"]);
    assert_eq!(on(&after(&game, "a7-a8=N"), "a8"), "white N");
}

#[test]
fn each_illegal_move_has_its_objection() {
    let game = after(&opening("chess"), "e2-e3 a7-a6 g1-f3 a6-a5");
    for (attempt, why) in [
        ("d4-d5", NoPiece),
        ("b7-b6", NotYours),
        ("b1-b3", DoesNotMoveSo),
        ("b1-d2", OwnPiece),
        ("a1-a4", Blocked),
        ("f2-f4", Blocked),
        ("e3-e5", PawnHasMoved),
        ("e3-d4", NothingToCapture),
        ("e1-g1", Blocked),
    ] {
        assert_eq!(objection(&game, attempt), why, "{attempt}");
    }
}

#[test]
fn no_move_is_mate_or_stalemate() {
    assert_eq!(result(&after(&opening("chess"), "f2-f3 e7-e5 g2-g4 d8-h4")), "checkmate [2, 1]");
    assert_eq!(result(&setup("chess", "black: Ka8; white: Kh1 Qb6")), "stalemate [1, 1]");
}

#[test]
fn too_little_material_draws() {
    let with = |white: &str, black: &str| result(&setup("chess", &format!("white: Ka1 {white}; black: Kh8 {black}")));
    for (white, black) in [("", ""), ("Nc2", ""), ("Bb1 Bd1", "Ba8")] {
        assert_eq!(with(white, black), "insufficient-material [1, 1]");
    }
    for (white, black) in [("Nc2", "Nc7"), ("Nc2 Nd2", ""), ("Bb1", "Bb8"), ("Bb1", "Nc7"), ("Pc2", "")] {
        assert_eq!(with(white, black), "live");
    }
}

#[test]
fn the_third_time_draws() {
    let twice = after(&opening("chess"), "g1-f3 g8-f6 f3-g1 f6-g8 g1-f3 g8-f6 f3-g1");
    assert_eq!(result(&twice), "live");
    assert_eq!(result(&after(&twice, "f6-g8")), "repetition [1, 1]");
}

#[test]
fn rights_that_differ_make_another_position() {
    let shuffle = "h1-h2 h8-h7 h2-h1 h7-h8 ".repeat(2);
    let shuffled = |pieces, first: &str| result(&after(&setup("chess", pieces), &format!("{first} {shuffle}")));
    assert_eq!(shuffled("white: Ke1 Rh1; black: Ka8 Rh8", ""), "live");
    assert_eq!(shuffled("white: Kd1 Rh1; black: Ka8 Rh8", ""), "repetition [1, 1]");
    assert_eq!(shuffled("black: Kh8 Pd7; white: Kh1 Pe5", "d7-d5"), "live");
    // The pawn is pinned, so there is no capture en passant to lose.
    assert_eq!(shuffled("black: Kh8 Pd7 Re8; white: Ke2 Pe5 Rh1 Ph4", "d7-d5"), "repetition [1, 1]");
}

#[test]
fn fifty_quiet_moves_each_draw_unless_the_last_one_mates() {
    let game = wander(setup("chess", "white: Ka1 Nb1 Nc1; black: Kh8 Ng8 Nf8"), 99);
    assert_eq!(result(&game), "live");
    assert_eq!(result(&wander(game, 1)), "no-progress [1, 1]");
    let last_chance = super::from_fen("7k/8/6K1/8/8/8/8/R7 w - - 99 80");
    assert_eq!(result(&after(&last_chance, "a1-a8")), "checkmate [1, 2]");
}
