//! Katarenga, and its layouts.

use std::collections::HashSet;

use super::{LAYOUT, after, cell, legal, objection, on, on_layout, opening, reach, result, setup, wander};
use crate::engine::rules::Objection::*;
use crate::engine::rules::layout::LayoutError;
use crate::engine::rules::{Colour, Layout};
use crate::engine::session::Session;

/// Blue squares, between these two rows, after Black has kept them.
fn between(id: &str, top: &str, bottom: &str) -> Session {
    after(&on_layout(id, &format!("{top}/{}{bottom}", "BBBBBBBB/".repeat(6))), "keep")
}

#[test]
fn black_first_chooses_a_side() {
    let game = opening("katarenga");
    assert_eq!(legal(&game), ["keep", "turn"]);
    assert_eq!(objection(&game, "a8-a7"), ChooseSideFirst);
    let corner = |choice| after(&game, choice).position().colour(cell(&game, "a1"));
    assert_eq!([corner("keep"), corner("turn")], [Some(Colour::Green), Some(Colour::Blue)]);
    assert_eq!(on(&after(&game, "turn"), "a1"), "white P");
    assert_eq!(objection(&after(&game, "turn"), "keep"), SideChosen);
}

#[test]
fn the_colour_under_a_pawn_sets_its_move() {
    let reach_of = |name| reach(&setup("katarenga", &format!("white: P{name} Ph1; black: Pg8 Ph8")), name);
    assert_eq!(reach_of("c4"), "b3 b4 b5 c3 c5 d3 d4 d5");
    assert_eq!(reach_of("b4"), "a2 a6 c2 c6 d3 d5");
    assert_eq!(reach_of("d3"), "a3 b3 c3 d1 d2 d4 d5 d6 e3 f3 g3 h3");
    assert_eq!(reach_of("d4"), "a1 b2 b6 c3 c5 e3 e5");
}

#[test]
fn each_illegal_move_has_its_objection() {
    let game = setup("katarenga", "white: Pd3 Pc3; black: Pf3 Ph8");
    for (attempt, why) in [
        ("a1-a2", NoPiece),
        ("f3-e2", NotYours),
        ("d3-e4", NotByColour(Colour::Red)),
        ("d3-d7", StopsAt(Colour::Red)),
        ("d3-g3", Blocked),
        ("d3-c3", OwnPiece),
        ("d3-camp", NotOnFarRow),
    ] {
        assert_eq!(objection(&game, attempt), why, "{attempt}");
    }
}

#[test]
fn a_first_move_does_not_capture() {
    let game = between("katarenga", "BBBBBBBR", "RBBBBBBB");
    assert_eq!(objection(&game, "a1-a8"), FirstMoveCapture);
    assert_eq!(objection(&after(&game, "b1-b2"), "h8-h1"), FirstMoveCapture);
    assert_eq!(on(&after(&game, "b1-b2 b8-b7 a1-a8"), "a8"), "white P");

    let strict = after(&between("katarenga-strict", "BBBBBBBR", "RBBBBBBB"), "b1-b2 b8-b7");
    assert_eq!(objection(&strict, "a1-a8"), UnmovedPawnCapture);
    assert!(after(&strict, "a1-a7 h8-h2").legal_move("a7-a8").is_some());
}

#[test]
fn two_pawns_in_camps_win() {
    let game = after(&setup("katarenga", "white: Pa8 Pb8; black: Pc4 Pg4"), "a8-camp c4-c3");
    assert_eq!((on(&game, "a8").as_str(), result(&game).as_str()), ("", "live"));
    assert_eq!(result(&after(&game, "b8-camp")), "camps [1, 2]");
}

#[test]
fn fewer_than_two_pawns_lose() {
    assert_eq!(result(&after(&setup("katarenga", "black: Pc4 Pg4; white: Pc3 Ph1"), "c4-c3")), "too-few [2, 1]");
    let one_is_in_camp = after(&setup("katarenga", "white: Pa8 Pc3 Ph1; black: Pc4 Pg4"), "a8-camp c4-c3");
    assert_eq!(result(&one_is_in_camp), "live");
}

#[test]
fn a_hundred_quiet_moves_count_the_pawns() {
    let game = wander(after(&opening("katarenga"), "keep"), 99);
    assert_eq!(result(&game), "live");
    assert_eq!(result(&wander(game, 1)), "no-progress [1, 1]");
    let one_is_in_camp = after(&setup("katarenga", "white: Pa8 Pc3 Ph1; black: Pc6 Pg6"), "a8-camp");
    assert_eq!(result(&wander(one_is_in_camp, 100)), "no-progress [1, 2]");
}

#[test]
fn having_no_move_counts_the_pawns() {
    let game = between("katarenga-strict", "RRRRRRRR", "YBBBBBBY");
    let moves = "b1-b2 b8-b3 c1-c2 b3-c2 d1-d2 c2-d2 e1-e2 d2-e2 f1-f2 e2-f2 g1-g2 f2-g2 b2-a2 c8-c3 a2-b2 c3-b2";
    assert_eq!(result(&after(&game, moves)), "stalemate [2, 1]");
}

#[test]
fn the_position_after_the_choice_counts_for_repetition_unless_unmoved_pawns_do() {
    let shuffled =
        |id, times| result(&after(&between(id, "BBBBBBBB", "BBBBBBBB"), &"a1-a2 a8-a7 a2-a1 a7-a8 ".repeat(times)));
    assert_eq!(shuffled("katarenga", 2), "repetition [1, 1]");
    assert_eq!(shuffled("katarenga-strict", 2), "live");
}

#[test]
fn the_deals_are_all_the_boards() {
    let packed =
        |layout: Layout| layout.board().cells().fold(0_u128, |all, cell| all << 2 | layout.colour(cell) as u128);
    let boards: HashSet<_> = (0..98_304).map(|number| packed(Layout::deal(number, 8))).collect();
    assert_eq!(boards.len(), 98_304);
    assert!(boards.contains(&packed(Layout::read(LAYOUT, 8).unwrap())));
    assert!((0..1000).all(|number| boards.contains(&packed(Layout::deal(number, 8).turned()))));
    assert_eq!((0..32).map(|number| packed(Layout::deal(number, 4))).collect::<HashSet<_>>().len(), 32);
}

#[test]
fn a_number_deals_the_same_board_in_every_release() {
    assert_eq!(
        Layout::deal(1, 8).to_string(),
        "GRYBRGBY/BGRGYYBR/YYBRGRGB/RGBYBYRG/YBGRYRGB/RGYYRBYY/GRBBBGRG/BYRGGBYR"
    );
}

#[test]
fn a_layout_reads_back_and_its_faults_are_named() {
    assert_eq!(Layout::read(&LAYOUT.to_lowercase(), 8).unwrap().to_string(), LAYOUT);
    assert_eq!(Layout::read(LAYOUT, 4).unwrap_err(), LayoutError::Shape(4));
    assert_eq!(Layout::read("RYBG/GRGB/YYBR/BGR", 4).unwrap_err(), LayoutError::Shape(4));
    assert_eq!(Layout::read("RYBG/GRGB/YYBR/BGRé", 4).unwrap_err(), LayoutError::Letter('é'));
}
