//! Jester's Game and Noris Chess.

use super::{after, moves_from, objection, on, reach, result, setup, wander};
use crate::engine::rules::Objection::*;
use crate::engine::rules::Seat;
use crate::engine::session::Session;

/// These pieces, with the three kings out of the way.
fn with(yellow: &str, red: &str, blue: &str) -> Session {
    setup("jester", &format!("yellow: Kf1 {yellow}; red: Kd8 {red}; blue: Ko8 {blue}"))
}

#[test]
fn the_pieces_move_by_altitudes_colours_and_rings() {
    assert_eq!(
        reach(&with("Bi5", "", ""), "i5"),
        "a5 c5 e1 e5 e9 f2 f8 g3 g5 g7 h4 h6 k4 k6 l3 l5 l7 m2 m8 n1 n5 n9 p5 r5"
    );
    assert_eq!(reach(&with("Ri5", "", ""), "i5"), "c7 d3 e6 f4 f6 g4 h5 i1 i2 i3 i4 i6 i7 i8 k5 l4 m4 m6 n6 o3 p7");
    assert_eq!(reach(&with("Ni5", "", ""), "i5"), "e4 f3 f5 g6 h3 h7 k3 k7 l6 m3 m5 n4");
    let king = setup("jester", "yellow: Ki5 Pi4 Pk5; red: Kd8; blue: Ko8");
    assert_eq!(reach(&king, "i5"), "g4 g5 h4 h5 h6 i6 k4 k6 l4 l5");
}

#[test]
fn a_jester_moves_as_queen_and_knight_and_only_blocks() {
    let count = |piece| moves_from(&with(piece, "", ""), "i5").len();
    assert_eq!(count("Ji5"), count("Qi5") + count("Ni5"));
    assert_eq!(objection(&with("Ji5", "Pi7", ""), "i5-i7"), JesterCapturesNothing);
    let facing = setup("jester", "yellow: Ki2 Pe2; red: Kd8 Ji5 Ri8; blue: Ko8");
    assert!(facing.position().checked_king(Seat::First).is_none() && facing.legal_move("i2-i3").is_some());
}

#[test]
fn a_jester_is_taken_while_both_rivals_attack_it_and_its_taker_goes_too() {
    assert_eq!(objection(&with("Ri2", "Ji5", ""), "i2-i5"), JesterNeedsTwoAttackers);
    assert_eq!(objection(&with("Ri2 Bg5", "Ji5", "Ji8"), "i2-i5"), JesterNeedsTwoAttackers);
    let taken = after(&with("Ri2", "Ji5", "Ri8"), "i2-i5");
    assert_eq!([on(&taken, "i2"), on(&taken, "i5")], ["", ""]);
    let by_kings = setup("jester", "yellow: Kh4 Ri2; red: Kd8 Ji5; blue: Kk6");
    assert!(by_kings.legal_move("i2-i5").is_some());
    assert_eq!(objection(&by_kings, "h4-i5"), KingTakesJester);
}

#[test]
fn taking_a_jester_may_not_open_a_line_through_either_cell() {
    let game = setup("jester", "yellow: Ki1 Bg5; red: Kd8 Ji5; blue: Ko8 Ri8");
    assert_eq!(objection(&game, "g5-i5"), KingAttacked);
}

#[test]
fn a_pawn_that_takes_a_jester_does_not_promote() {
    let game = with("Pd6", "Jc7", "Bl7");
    assert!(game.legal_move("d6-c7").is_some());
    assert_eq!(on(&after(&game, "d6-c7"), "c7"), "");
}

#[test]
fn a_pawn_steps_three_ways_and_twice_along_one() {
    assert_eq!(reach(&with("Ph2", "", ""), "h2"), "e3 g2 h3 h4 i2 l3");
    // It is still on its first row, but it has moved.
    let moved = after(&with("Ph2", "", ""), "h2-i2 d8-d7 o8-o7");
    assert_eq!(objection(&moved, "i2-i4"), PawnHasMoved);
}

#[test]
fn a_pawn_captures_sideways_on_the_rows_of_rival_pawns() {
    assert_eq!(objection(&with("Pi3", "Ng3", ""), "i3-g3"), NotFromThere);
    assert!(with("Pi4", "Ng4", "").legal_move("i4-g4").is_some());
    assert_eq!(moves_from(&with("Pi8", "Ng8", ""), "i8"), ["i8-g8"]);
    let noris = |row| setup("noris", &format!("yellow: Kf1 Pi{row}; red: Kd9 Ng{row}; blue: Ko9"));
    assert!(noris(4).legal_move("i4-g4").is_none() && noris(5).legal_move("i5-g5").is_some());
}

#[test]
fn a_pawn_promotes_on_a_rivals_array() {
    let moves = moves_from(&with("Pd6", "", ""), "d6");
    assert_eq!(moves, ["d6-c6=J", "d6-c6=N", "d6-c6=Q", "d6-d7=J", "d6-d7=N", "d6-d7=Q", "d6-e6"]);
}

#[test]
fn either_rival_may_take_en_passant_until_the_owners_next_turn() {
    let passed = after(&with("Ph2", "Pf3", "Pk3"), "h2-h4");
    assert_eq!(on(&after(&passed, "f3-h3"), "h4"), "");
    assert_eq!(on(&after(&passed, "d8-d7 k3-h3"), "h4"), "");
    assert_eq!(objection(&after(&passed, "d8-d7 o8-o7 f1-e1"), "f3-h3"), NothingToCapture);
}

#[test]
fn en_passant_goes_when_the_cell_is_filled_or_the_pawn_is_taken() {
    let filled = after(&with("Ph2", "Bg4", "Pk3"), "h2-h4 g4-h3 k3-h3");
    assert_eq!([on(&filled, "h3"), on(&filled, "h4")], ["blue P", "yellow P"]);
    assert_eq!(objection(&after(&with("Ph2", "Bf4", "Pk3"), "h2-h4 f4-h4"), "k3-h3"), NothingToCapture);
}

#[test]
fn the_king_castles_two_cells_either_way() {
    let game = setup("jester", "yellow: Ki1 Re1 Rn1; red: Kd8; blue: Ko8");
    assert_eq!(["l1", "k1"].map(|name| on(&after(&game, "O-O"), name)), ["yellow K", "yellow R"]);
    assert_eq!(["g1", "h1"].map(|name| on(&after(&game, "O-O-O"), name)), ["yellow K", "yellow R"]);
}

#[test]
fn no_move_may_open_the_third_king_to_the_next_player() {
    let game = setup("jester", "yellow: Kf1 Ni5; red: Kd8 Ri8; blue: Ki2");
    assert_eq!(objection(&game, "i5-f5"), ExposesKing(Seat::Third));
    // The next player's king can answer in time, and one that is attacked already loses nothing.
    assert!(setup("jester", "yellow: Kf1 Ni5; red: Ki2; blue: Ko8 Ri8").legal_move("i5-f5").is_some());
    assert!(setup("jester", "yellow: Kf1 Ni5; red: Kd8 Ri8 Bn2; blue: Ki2").legal_move("i5-f5").is_some());
}

#[test]
fn that_holds_for_a_move_out_of_check_too() {
    let game = setup("jester", "yellow: Ki5; red: Kd8 Ri8; blue: Ki2");
    assert_eq!(objection(&game, "i5-g5"), ExposesKing(Seat::Third));
    assert!(game.legal().is_empty());
}

#[test]
fn a_mate_scores_by_where_the_loser_sits() {
    for (id, pieces, mv, points) in [
        ("jester", "yellow: Ke4 Ql2 Bd4; red: Ke1; blue: Kn9", "l2-i2", 2),
        ("jester", "yellow: Kf6 Rh1 Rk2 Rm5; red: Ke9; blue: Kl1", "m5-m1", 3),
        ("jester", "yellow: Kg2 Qo3 Qg5 Ql7; red: Kd3; blue: Kn1", "l7-h6", 10),
        ("noris", "yellow: Kl3 Qf9 Ng3; red: Kn1; blue: Kn9 Qm5", "g3-k3", 2),
        ("noris", "yellow: Kn3 Qd4 Bq6; red: Km1; blue: Ka6", "d4-b6", 3),
        ("noris", "yellow: Kn6 Qk3 Qn5 Bf3; red: Km1; blue: Kf1", "n5-k2", 10),
    ] {
        assert_eq!(result(&after(&setup(id, pieces), mv)), format!("checkmate [1, 2, 2] [{points}, -1, -1]"));
    }
}

#[test]
fn a_mate_belongs_to_whoever_gave_the_last_check() {
    let closes_the_net = setup("jester", "yellow: Km6 Qd3; red: Ka5; blue: Ke1 Rf3");
    assert_eq!(result(&after(&closes_the_net, "d3-d5")), "checkmate [2, 2, 1] [-1, -1, 3]");
    let uncovers_blues_queen = setup("jester", "yellow: Kc5 Nf4; red: Kd3; blue: Kn9 Qg4");
    assert_eq!(result(&after(&uncovers_blues_queen, "f4-i2")), "checkmate [1, 2, 2] [2, -1, -1]");
}

#[test]
fn stalemate_gives_each_a_point() {
    for (id, pieces, mv) in [
        ("jester", "yellow: Kf6 Rm5; red: Ke9; blue: Kl1", "f6-f7"),
        ("noris", "yellow: Kl3 Qf9 Bf7; red: Kn1; blue: Kn9", "l3-k2"),
    ] {
        assert_eq!(result(&after(&setup(id, pieces), mv)), "stalemate [1, 1, 1] [1, 1, 1]");
    }
}

#[test]
fn a_lone_king_leaves_ten_rounds() {
    let thirty_moves_after_the_capture = |red| {
        let game = wander(after(&with("Ri2", red, "Nn9"), "i2-i5"), 29);
        assert_eq!(result(&game), "live");
        result(&wander(game, 1))
    };
    assert_eq!(thirty_moves_after_the_capture("Ni5"), "lone-king [1, 1, 1] [1, 1, 1]");
    assert_eq!(thirty_moves_after_the_capture("Ni5 Ja5"), "lone-king [1, 1, 1] [1, 1, 1]");
    assert_eq!(thirty_moves_after_the_capture("Ni5 Ja5 Jb5"), "live");
}
