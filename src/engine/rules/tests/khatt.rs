//! Khatt.

use super::{after, cell, moves_from, objection, on, opening, reach, result, setup};
use crate::engine::rules::Objection::*;

#[test]
fn the_arch_magos_stands_on_the_fourth_file() {
    assert_eq!(["4A", "5A", "4H"].map(|name| on(&opening("khatt"), name)), ["white K", "white Q", "black K"]);
    assert_eq!(["4F", "1E"].map(|name| on(&opening("khatt-48"), name)), ["black K", "black P"]);
}

#[test]
fn there_is_a_double_step_but_no_castling_en_passant_or_promotion() {
    assert_eq!(reach(&opening("khatt-48"), "4B"), "4C 4D");
    assert_eq!(objection(&setup("khatt", "white: K4A R1A R8A; black: K4H"), "O-O"), NoSuchMove);
    let passed = after(&setup("khatt", "black: K8H P4G; white: K8A P5E"), "4G-4E");
    assert_eq!(objection(&passed, "5E-4F"), NothingToCapture);
    let arrived = after(&setup("khatt", "white: K8A P1G; black: K8H"), "1G-1H 8H-8G");
    assert_eq!(on(&arrived, "1H"), "white P");
    assert!(moves_from(&arrived, "1H").is_empty());
}

#[test]
fn only_bare_kings_are_too_few() {
    assert_eq!(result(&setup("khatt", "white: K1A N3C; black: K8H")), "live");
    assert_eq!(result(&setup("khatt", "white: K1A; black: K8H")), "bare-kings [1, 1]");
    assert_eq!(result(&setup("khatt", "black: K1H; white: K8A Q2F")), "stalemate [1, 1]");
}

#[test]
fn a_piece_keeps_its_identity() {
    let game = after(&opening("khatt"), "4B-4D 5G-5E 4D-5E");
    assert_eq!(game.home(cell(&game, "5E")), cell(&game, "4B"));
}
