//! The boards' sizes, names and arrays.

use std::collections::HashSet;

use super::{cell, opening};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Seat, Variant};

#[test]
fn every_cell_has_a_name_of_its_own() {
    let sizes = Variant::all().iter().map(|variant| opening(variant.id()).board().size());
    assert_eq!(Vec::from_iter(sizes), [64, 64, 64, 16, 96, 96, 150, 121, 90, 100, 106, 64, 48, 91, 64]);
    for game in Variant::all().iter().map(|variant| opening(variant.id())) {
        let board = game.board();
        assert!(board.cells().all(|cell| board.named(&board.name(cell).to_uppercase()) == Some(cell)));
        assert_eq!(board.cells().map(|cell| board.label(cell)).collect::<HashSet<_>>().len(), board.size());
    }
}

#[test]
fn cells_that_share_an_edge_differ_in_colour() {
    for board in super::every_game().filter_map(|variant| Some(&variant.rules()?.board)) {
        let differs = |cell| board.neighbours(cell).into_iter().all(|other| board.colour(other) != board.colour(cell));
        assert!(board.cells().all(differs));
    }
}

#[test]
fn three_coordinates_are_shown_with_hyphens() {
    let game = opening("tri-chess-3");
    assert_eq!(["a310", "k107"].map(|name| game.board().label(cell(&game, name))), ["a-3-10", "k-10-7"]);
}

#[test]
fn the_arrays_stand_where_the_rules_put_them() {
    for (id, seat, cells) in [
        ("triangular", Seat::First, "a14 a15 a25 a26 a36 a37 a47 a48 a58"),
        ("triangular", Seat::Second, "h41 h51 h52 h62 h63 h73 h74 h84 h85"),
        ("tri-chess-3", Seat::Second, "k51 k41 j41 j31 i31 i21 h21 h11 g11"),
        ("tri-chess-3", Seat::Third, "g1111 h1111 h1110 i1110 i119 j119 j118 k118 k117"),
        ("triangle-3", Seat::Second, "k11"),
        ("triangle-3", Seat::Third, "k1111"),
        ("trishogi", Seat::Second, "1a 2a 3a 4a 5a 6a 7a 8a 9a"),
        ("glinski", Seat::Second, "a6 b7 c8 d9 e10 f11 g10 h9 i8 k7 l6"),
        ("jester", Seat::Second, "e9 e8 d8 d7 c7 c6 b6 b5 a5"),
        ("jester", Seat::Third, "r5 q5 q6 p6 p7 o7 o8 n8 n9"),
        ("noris", Seat::Second, "e9 d9 d8 c8 c7 b7 b6 a6 a5"),
        ("noris", Seat::Third, "r5 r6 q6 q7 p7 p8 o8 o9 n9"),
    ] {
        let game = opening(id);
        let row: Vec<_> = game.variant().rules().unwrap().rank(seat, 1).map(|cell| game.board().name(cell)).collect();
        assert_eq!(row.join(" "), cells);
    }
}

#[test]
fn a_set_holds_cells_across_its_words() {
    let cells = [0, 63, 64, 127, 128, 191].map(Cell::new);
    let set: CellSet = cells.into_iter().collect();
    assert!(set.into_iter().eq(cells) && set.len() == 6 && set.only().is_none());
    assert_eq!((set & CellSet::of(cells[4])).only(), Some(cells[4]));
    assert!(!(set - CellSet::of(cells[2])).contains(cells[2]));
}
