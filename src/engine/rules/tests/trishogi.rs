//! Trishogi: moves that depend on the way a side faces, promotion by choice, drops, and shogi's endings.

use super::{after, legal, moves_from, objection, opening, reach, result, setup, variant, wander};
use crate::engine::rules::Objection::*;
use crate::engine::rules::Variant;
use crate::engine::session::Session;

fn from_fen(fen: &str) -> Session {
    Session::new(variant("trishogi"), variant("trishogi").read_fen(fen).unwrap()).unwrap()
}

#[test]
fn the_generals_and_the_knight_go_by_their_cell_and_their_side() {
    let alone = |piece: &str| reach(&setup("trishogi", &format!("sente: {piece} K9j; gote: K1a")), &piece[1..]);
    assert_eq!(alone("G5e"), "3e 4d 4e 5d 5f 6d 6e 7e");
    assert_eq!(alone("G5f"), "3e 3f 4e 4f 5e 5g 6e 6f 7e 7f");
    assert_eq!(alone("S5e"), "3f 4d 4e 5d 5f 6d 6e 7f");
    assert_eq!(alone("S5f"), "3e 4e 4f 5e 5g 6e 6f 7e");
    assert_eq!([alone("N5f"), alone("N5g")], ["4d 6d", "4e 6e"]);
    assert_eq!(reach(&setup("trishogi", "gote: G5f K1a; sente: K9j"), "5f"), "3f 4f 4g 5e 5g 6f 6g 7f");
}

#[test]
fn promotion_is_a_choice_on_entering_or_leaving_unless_the_piece_would_be_stuck() {
    let game = setup("trishogi", "sente: K9j P7d P6b N3d S2c; gote: K9a");
    assert_eq!(moves_from(&game, "7d"), ["7d-7c", "7d-7c=G"]);
    assert_eq!(moves_from(&game, "6b"), ["6b-6a=G"]);
    assert_eq!(moves_from(&game, "3d"), ["3d-2b=G", "3d-4b=G"]);
    assert!(["2c-2d", "2c-2d=G"].iter().all(|mv| game.legal_move(mv).is_some()));
}

#[test]
fn a_promoted_piece_goes_to_the_hand_as_what_it_was_and_is_no_gold() {
    let game = after(&from_fen("k3g4/9/4P4/9/9/9/9/9/9/8K[] w"), "5c-5b=G");
    assert_eq!(game.fen(), "k3g4/4+P4/9/9/9/9/9/9/9/8K[] b - - 1 1");
    assert_ne!(game.keys().last(), from_fen("k3g4/4G4/9/9/9/9/9/9/9/8K[] b").keys().last());
    assert_eq!(after(&game, "5a-5b").fen(), "k8/4g4/9/9/9/9/9/9/9/8K[p] w - - 0 2");
}

#[test]
fn each_forbidden_drop_has_its_reason() {
    let game = from_fen("k8/9/9/9/9/9/4P4/3+P5/9/8K[NLP] w");
    for (drop, why) in
        [("G@5e", NotInHand), ("N@5g", Occupied), ("N@5b", DeadDrop), ("L@5a", DeadDrop), ("P@5e", SecondPawnOnFile)]
    {
        assert_eq!(objection(&game, drop), why, "{drop}");
    }
    assert!(["P@6e", "L@5b", "N@5c"].iter().all(|drop| game.legal_move(drop).is_some()));
    let in_check = from_fen("k7l/9/9/9/9/9/9/9/9/8K[G] w");
    assert_eq!(objection(&in_check, "G@5e"), KingAttacked);
    assert_eq!(legal(&in_check).iter().filter(|mv| mv.contains('@')).count(), 8);
}

#[test]
fn a_pawn_is_dropped_with_check_but_not_with_mate() {
    // The king's own pieces fill every cell that touches its own, but for the one ahead.
    let hemmed = |guard| from_fen(&format!("kll6/1nn6/{guard}8/9/9/9/9/9/9/8K[PL] w"));
    assert_eq!(objection(&hemmed("G"), "P@9b"), PawnDropMate);
    assert_eq!(result(&after(&hemmed("G"), "L@9b")), "checkmate [1, 2]");
    assert_eq!(result(&after(&hemmed("N"), "P@9b")), "live");
}

#[test]
fn the_fourth_time_draws_unless_one_side_alone_has_checked_throughout() {
    let shuffle = "6j-6i 4a-4b 6i-6j 4b-4a ";
    assert_eq!(result(&after(&opening("trishogi"), &shuffle.repeat(2))), "live");
    assert_eq!(result(&after(&opening("trishogi"), &shuffle.repeat(3))), "repetition [1, 1]");

    let chase = from_fen("k8/9/9/9/9/1B7/9/9/9/8K[] w");
    assert_eq!(result(&after(&chase, &"8f-9f 9a-8a 9f-8f 8a-9a ".repeat(3))), "perpetual-check [2, 1]");
}

/// No such cycle is known in Trishogi, so this is a game made for it. Each side's two lances aim at the rival king's
/// two cells. Its own king shuts one of them, and opens that one by stepping out of check.
#[test]
fn a_repetition_in_which_both_sides_always_check_is_a_draw() {
    let file = r#####"
        title = "Chase"
        board = { outline = "####\n####\n####\n####", array = "K..." }
        end = { repetition = 2, perpetual-check-loses = true, move-limit = 50 }
        pieces.K = { name = "king", moves = "msW" }
        pieces.L = { name = "lance", moves = "cfR" }
        pieces.B = { name = "bishop", moves = "cfB" }
    "#####;
    let game = Variant::reopen(file).unwrap();
    let start = Session::new(&game, game.read_fen("b2b/1k2/1K2/1LL1 w").unwrap()).unwrap();
    assert_eq!(result(&after(&start, "b2-c2 b3-c3 c2-b2 c3-b3")), "repetition [1, 1]");
}

#[test]
fn an_impasse_is_counted_once_the_player_on_move_is_out_of_check() {
    let entering = |hands| after(&from_fen(&format!("9/9/9/K8/9/9/9/9/8k/9[{hands}] w")), "9d-9c");
    assert_eq!(result(&entering("RRBBPPPPrrbbpppp")), "impasse [1, 1]");
    assert_eq!(result(&entering("RRBBPPPPrrbbppp")), "impasse [1, 2]");
    let in_check = from_fen("9/9/K8/9/9/9/9/9/8k/8+R[RBBPPPrrbbpppp] b");
    assert_eq!(result(&in_check), "live");
    assert_eq!(result(&after(&in_check, "1i-1j")), "impasse [2, 1]");
}

#[test]
fn the_five_hundredth_move_draws_and_nothing_draws_for_want_of_progress() {
    let late = from_fen("k7g/9/9/9/9/9/9/9/9/G7K[] w - - 400 250");
    assert_eq!(result(&wander(late.clone(), 1)), "live");
    assert_eq!(result(&wander(late, 2)), "move-limit [1, 1]");
}
