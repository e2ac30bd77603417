//! Reading FEN.

use super::{from_fen, opening, variant};
use crate::rules::fen::FenError::*;
use crate::rules::{Fen, Game, Setup, SetupError};

#[test]
fn the_usual_start_is_the_opening() {
    let game = from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(game.position().key(), opening("chess").position().key());
}

#[test]
fn later_fields_may_be_left_out_and_a_stale_right_is_dropped() {
    let written = |text: &str| text.parse::<Fen>().unwrap().to_string();
    assert_eq!(written(" 4k3/8/8/8/8/8/8/R3K3 "), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    assert_eq!(written("4k3/8/8/8/8/8/8/R3K3 b KQkq - 3 0"), "4k3/8/8/8/8/8/8/R3K3 b Q - 3 1");
    assert_eq!(written("4k3/8/8/8/4P3/8/8/4K3 b kq E3"), "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1");
}

#[test]
fn the_counts_and_en_passant_carry_on() {
    let game = from_fen("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 31");
    assert!(game.legal_move("e5-d6").is_some() && game.round() == 31);
}

#[test]
fn each_fault_is_named() {
    for (text, error) in [
        ("", Fields),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", Fields),
        (&"8/".repeat(200), Fields),
        ("4k3/8/8/8/8/8/4K3", Shape),
        ("4k4/8/8/8/8/8/8/4K3", Shape),
        ("4k3r/8/8/8/8/8/8/4K3", Shape),
        ("4k3/8/8/8/8/8/8/4KU2", Piece('U')),
        ("4k3/8/8/8/8/8/8/4K2é", Piece('é')),
        ("4k3/8/8/8/8/8/8/4K3 x", Turn),
        ("4k3/8/8/8/8/8/8/4K3 w X", Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", EnPassant),
        ("4k3/8/8/8/4P3/8/8/4K3 w - e3", EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1", Count),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 70000", Count),
        ("8/8/8/8/8/8/8/4K3", Kings),
        ("4k3/8/8/8/8/8/8/K3K3", Kings),
        ("P3k3/8/8/8/8/8/8/4K3", Pawn),
        ("R3k3/8/8/8/8/8/8/4K3 w", Check),
    ] {
        assert_eq!(text.parse::<Fen>().unwrap_err(), error, "{text}");
    }
}

#[test]
fn only_chess_starts_from_a_fen() {
    let setup = Setup::Fen("4k3/8/8/8/8/8/8/4K3".parse().unwrap());
    assert_eq!(variant("khatt").opening(&setup).unwrap_err(), SetupError::NoFen("Khatt"));
}
