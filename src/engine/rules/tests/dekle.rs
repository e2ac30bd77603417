//! Triangular Chess, and Tri-Chess for two and for three.

use super::{after, moves_from, objection, on, reach, result, setup, wander};
use crate::engine::rules::Objection::*;
use crate::engine::rules::{Game, Seat};

/// Where a piece goes from the △ in the middle of the 96 cells.
fn reach_of(id: &str, piece: &str) -> String {
    reach(&setup(id, &format!("white: Ka14 {piece}d45; black: Kh84")), "d45")
}

fn union(parts: &[&str]) -> String {
    let cells: std::collections::BTreeSet<_> = parts.iter().flat_map(|part| part.split(' ')).collect();
    Vec::from_iter(cells).join(" ")
}

const THROUGH_EDGES: &str = "a36 b36 c45 d44 d55 e32 e33 e66 e76 f21 f87";
const THROUGH_CORNERS: &str = "b13 b68 c24 c34 c56 c57 e54 f54 g63 h63";

#[test]
fn triangular_pieces_move_along_altitudes_and_to_rings() {
    assert_eq!(reach_of("triangular", "R"), THROUGH_EDGES);
    assert_eq!(reach_of("triangular", "B"), THROUGH_CORNERS);
    assert_eq!(reach_of("triangular", "Q"), union(&[THROUGH_EDGES, THROUGH_CORNERS]));
    assert_eq!(reach_of("triangular", "U"), "b35 b46 d33 d66 e43 e65");
    assert_eq!(reach_of("triangular", "N"), "b24 b57 c23 c67 f53 f64");
    assert_eq!(reach(&setup("triangular", "white: Kd45 Pb13; black: Kh84"), "d45"), "c34 c45 c56 d44 d55 e54");
}

#[test]
fn tri_chess_pieces_reach_further_and_list_each_move_once() {
    let lanes = union(&[
        "d11 d12 d22 d23 d33 d34 d44 d55 d56 d66 d67 d77 d78 d88",
        "d55 e55 e65 f65 f75 g75 g85 h85",
        "d44 e44 e43 f43 f42 g42 g41 h41",
        "c45 c35 b35 b25 a25 a15",
        "c45 c46 b46 b47 a47 a48",
    ]);
    assert_eq!(reach_of("tri-chess", "R"), lanes);
    assert_eq!(reach_of("tri-chess", "B"), union(&[THROUGH_EDGES, THROUGH_CORNERS]));
    assert_eq!(reach_of("tri-chess", "Q"), union(&[&lanes, THROUGH_EDGES, THROUGH_CORNERS]));
}

#[test]
fn a_tri_chess_king_takes_two_steps_over_a_cell_that_is_empty_but_may_be_attacked() {
    let game = setup("tri-chess", "white: Kd45 Pc45; black: Kh84 Pe65");
    assert_eq!(reach(&game, "d45"), "c34 c56 d34 d44 d56 e44 e54 e55");
    assert_eq!([objection(&game, "d45-c35"), objection(&game, "d45-d55")], [Blocked, KingAttacked]);
}

#[test]
fn a_pawn_steps_ahead_and_captures_on_its_own_colour() {
    let game = setup("triangular", "white: Ka37 Pb36; black: Kh73 Pc35 Pc46 Pb46");
    assert_eq!(reach(&game, "b36"), "c35 c45 c46 d45");
    let passed = after(&setup("triangular", "black: Kh73 Pg63; white: Ka37 Pe44"), "g63-e54");
    assert_eq!(on(&after(&passed, "e44-f54"), "e54"), "");
}

#[test]
fn a_pawn_at_the_edge_steps_as_if_capturing() {
    assert_eq!(moves_from(&setup("triangular", "white: Ka37 Pe11; black: Kh73"), "e11"), ["e11-f21"]);
    assert_eq!(moves_from(&setup("tri-chess", "black: Kh73 Pd88; white: Ka37"), "d88"), ["d88-c78"]);
    // A piece ahead is not the edge.
    assert_eq!(objection(&setup("triangular", "white: Ka37 Pd11; black: Kh73 Pe11"), "d11-e21"), NothingToCapture);

    let game = setup("tri-chess-3", "white: Ka39 Ph11; red: Kj74; black: Kg1111");
    assert_eq!(moves_from(&game, "h11"), ["h11-i21"]);
    let game = setup("tri-chess-3", "white: Ka39 Pi21; red: Kj74; black: Kg1111");
    assert_eq!(moves_from(&game, "i21"), ["i21-j31=B", "i21-j31=C", "i21-j31=M", "i21-j31=N", "i21-j31=R"]);
}

#[test]
fn a_pawn_may_become_a_unicorn() {
    let game = setup("triangular", "white: Ka37 Pg41; black: Kh85");
    assert_eq!(moves_from(&game, "g41"), ["g41-h41=B", "g41-h41=N", "g41-h41=Q", "g41-h41=R", "g41-h41=U"]);
}

#[test]
fn the_rook_lands_on_the_last_cell_that_the_king_crossed() {
    let two = setup("triangular", "white: Ka37 Ra14 Ra58; black: Kh73");
    let three = setup("tri-chess-3", "white: Ka39 Ra17 Ra511; red: Kj74; black: Kj85");
    for (game, castling, cells) in [
        (&two, "O-O", ["a48", "a47"]),
        (&two, "O-O-O", ["a25", "a26"]),
        (&three, "O-O", ["a411", "a410"]),
        (&three, "O-O-O", ["a18", "a28"]),
    ] {
        assert_eq!(cells.map(|name| on(&after(game, castling), name)), ["white K", "white R"]);
    }
}

#[test]
fn castling_is_another_move_than_the_kings_two_steps() {
    let game = setup("tri-chess", "white: Ka37 Ra58; black: Kh73");
    assert_eq!([on(&after(&game, "O-O"), "a58"), on(&after(&game, "a37-a48"), "a58")], ["", "white R"]);
}

#[test]
fn two_seats_end_in_mate_stalemate_or_bare_kings() {
    assert_eq!(
        result(&after(&setup("triangular", "white: Kf76 Qc57 Qe21; black: Kd11"), "c57-a48")),
        "checkmate [1, 2]"
    );
    assert_eq!(result(&after(&setup("triangular", "white: Ke44 Qa47; black: Ka58"), "e44-d33")), "stalemate [1, 1]");
    let game = setup("triangular", "white: Kd45; black: Kh73 Pe54");
    assert_eq!(result(&after(&game, "d45-e54")), "bare-kings [1, 1]");
}

#[test]
fn a_mated_king_leaves_and_the_mover_inherits_its_army() {
    let game = after(&setup("tri-chess-3", "white: Kk107 Ca18; red: Ka511 Ph22; black: Ka29 Mf910"), "a18-b49");
    assert_eq!((game.position().fallen(), game.to_move()), (Some(Seat::Second), Some(Seat::Third)));
    assert_eq!([on(&game, "a511"), on(&game, "h22")], ["", "white P"]);
    assert_eq!(game.position().reversible_moves(), 0);

    // The pawn keeps its direction and its double step, and Red's turn is passed over.
    let game = wander(game, 1);
    assert_eq!(reach(&game, "h22"), "g33 g34");
    assert_eq!(after(&game, "h22-g34").to_move(), Some(Seat::Third));
}

#[test]
fn the_other_rival_inherits_only_if_it_alone_attacks_the_king() {
    let heir = |pieces, mv| on(&after(&setup("tri-chess-3", pieces), mv), "k52");
    assert_eq!(heir("white: Kk117 Mg56; red: Ka29 Pk52; black: Ke24 Mc49 Ca39", "g56-b510"), "black P");
    assert_eq!(heir("white: Kk117 Ch44; red: Ka29 Pk52; black: Ke24 Ca39", "h44-b17"), "white P");
}

#[test]
fn a_stalemated_player_of_three_is_out_too() {
    let game = after(&setup("tri-chess-3", "white: Kc48 Ri43; red: Ka310; black: Ke810"), "c48-b38");
    assert_eq!((game.position().fallen(), result(&game).as_str()), (Some(Seat::Second), "live"));
}

#[test]
fn a_fallen_armys_double_step_cannot_be_taken_en_passant() {
    let game = setup("tri-chess-3", "red: Ka511 Ph22; black: Ka29 Mf910 Pg44 Pj108; white: Kk107 Ca18");
    let passed = after(&game, "h22-g34");
    assert!(passed.legal_move("g44-g33").is_some());
    assert_eq!(objection(&after(&passed, "j108-i97 a18-b49"), "g44-g33"), NothingToCapture);
}

#[test]
fn one_move_can_put_both_rivals_out() {
    let mate = setup("tri-chess-3", "white: Kh77 Mh54 Ch98; red: Ka411; black: Ke810");
    assert_eq!(result(&after(&mate, "h54-c510")), "checkmate [1, 3, 2]");
    let stalemate = setup("tri-chess-3", "white: Kg910 Mk52 Ca29 Cg33 Nd610; red: Ka310; black: Kd710");
    assert_eq!(result(&after(&stalemate, "k52-c59")), "stalemate [1, 3, 2]");
}

#[test]
fn the_quiet_limit_counts_the_seats_in_play_and_the_first_out_stays_third() {
    let three = wander(setup("tri-chess-3", "white: Ka39 Na18; red: Ki31 Nk41; black: Ki119 Nk118"), 149);
    assert_eq!(result(&three), "live");
    assert_eq!(result(&wander(three, 1)), "no-progress [1, 1, 1]");
    let two = wander(after(&setup("tri-chess-3", "white: Kk107 Ca18; red: Ka511; black: Ka29 Mf910"), "a18-b49"), 99);
    assert_eq!(result(&two), "live");
    assert_eq!(result(&wander(two, 1)), "no-progress [1, 3, 1]");
}

#[test]
fn a_king_that_stands_attacked_on_anothers_turn_is_not_captured() {
    let game = setup("tri-chess-3", "white: Ka39 Rg55; red: Kk41; black: Kg99");
    assert_eq!(objection(&game, "g55-g99"), KingNotCaptured);
}
