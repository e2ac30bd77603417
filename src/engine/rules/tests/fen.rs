//! Reading FEN.

use fastrand::Rng;

use super::{LAYOUT, after, every_game, from_fen, opening, play_randomly, scattered, setup, variant};
use crate::engine::rules::fen::FenError::*;
use crate::engine::rules::{Game, SetupError};
use crate::engine::session::Session;

#[test]
fn the_usual_start_is_the_opening() {
    let game = from_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(game.position().key(), opening("chess").position().key());
}

#[test]
fn later_fields_may_be_left_out_and_a_stale_right_is_dropped() {
    let written = |text: &str| from_fen(text).fen();
    assert_eq!(written(" 4k3/8/8/8/8/8/8/R3K3 "), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    assert_eq!(written("4k3/8/8/8/8/8/8/R3K3 b KQkq - 3 0"), "4k3/8/8/8/8/8/8/R3K3 b Q - 3 1");
    assert_eq!(written("4k3/8/8/8/4P3/8/8/4K3 b kq E3"), "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
}

#[test]
fn hands_are_read_as_lichess_and_shogis_programs_write_them() {
    let read = |id, text: &str| Session::new(variant(id), variant(id).read_fen(text).unwrap()).unwrap();
    let rows = "rnbqkbnr/pppp1ppp/8/4P3/8/8/PPP1PPPP/RNBQKBNR";
    assert_eq!(read("crazyhouse", &format!("{rows}/P b KQkq - 0 2")).fen(), format!("{rows}[P] b KQkq - 0 2"));
    for fields in ["b -", "b - 1"] {
        let game = read("shogi", &format!("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL {fields}"));
        assert_eq!((game.legal().len(), game.fen()), (30, opening("shogi").fen()));
    }
    assert_eq!(read("shogi", "4k4/9/9/9/9/9/9/9/4K4 w 2Pb 12").fen(), "4k4/9/9/9/9/9/9/9/4K4[PPb] b - - 0 6");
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
        (&"8/".repeat(600), Fields),
        ("4k3/8/8/8/8/8/4K3", Shape),
        ("nbbrqkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBRQKRN w KQkq - 0 1", Chess960),
        ("nbbrqkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBRQKRN w GDgd - 0 1", Chess960),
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
        assert_eq!(variant("chess").read_fen(text).unwrap_err(), SetupError::Fen(error), "{text}");
    }
}

#[test]
fn other_games_have_faults_of_their_own() {
    let pawns = |pawns| format!("{LAYOUT} {pawns}");
    for (game, text, error) in [
        ("trishogi", "k8/9/9/9/9/9/9/9/9/8K[K]", Hand),
        ("trishogi", &format!("k8/9/9/9/9/9/9/9/9/8K[{}]", "P".repeat(300)), Hand),
        ("trishogi", "k7P/9/9/9/9/9/9/9/9/8K[]", Pawn),
        ("trishogi", "k7+G/9/9/9/9/9/9/9/9/8K[]", Piece('+')),
        ("capablanca", "k99999999999999999999/10/10/10/10/10/10/K9", Shape),
        ("tri-chess-3", &(opening("tri-chess-3").fen() + " out:2:1"), Kings),
        ("katarenga", "8/8/8/8/8/8/8/8", Layout),
        ("katarenga", &pawns("pp6/8/8/8/8/8/8/PP6[PPP]"), Pawns),
        ("troika", &pawns("8/8/8/8/8/8/8/PP6 a1"), Pawns),
        ("troika", &pawns("8/8/8/8/8/8/8/Pp6 a1"), Pawns),
    ] {
        assert_eq!(variant(game).read_fen(text).unwrap_err(), SetupError::Fen(error), "{text}");
    }
}

#[test]
fn three_seats_add_a_star_a_dot_and_the_pawn_that_passed() {
    let game = after(&setup("jester", "yellow: Ki1 Ph2 Pk2; red: Kc7; blue: Kp7"), "h2-i2");
    assert_eq!(game.fen(), "2/11/k11*K/15/17/13/11/4P.P3/4K4 2 - - 0 1 lone:30");
}

#[test]
fn every_position_reads_back_with_its_moves_and_its_future() {
    for (variant, seed) in every_game().flat_map(|variant| (0..6).map(move |seed| (variant, seed))) {
        let (mut rng, mut start) = (Rng::with_seed(seed), Session::dealt(variant, seed));
        if seed > 1 && variant.seats().len() == 3 {
            // Few pieces soon bring the endings that a FEN must note.
            let legal = |game: &Session| {
                variant.read_fen(&game.fen()).is_ok_and(|it| Session::new(variant, it).unwrap().legal() == game.legal())
            };
            start = std::iter::repeat_with(|| scattered(&start, &mut rng, 12)).find(legal).unwrap();
        }
        let mut read: Option<Session> = None;
        play_randomly(start, &mut rng, 150, |game| {
            let fen = game.fen();
            if let (Some(before), Some(ply)) = (&mut read, game.plies().last()) {
                before.play(ply.mv).unwrap();
                assert_eq!(before.fen(), fen);
            }
            let again =
                Session::new(variant, variant.read_fen(&fen).unwrap_or_else(|why| panic!("{why}: {fen}"))).unwrap();
            assert_eq!((again.fen(), again.position().key()), (fen.clone(), game.position().key()));
            assert_eq!(again.position().legal_moves(), game.position().legal_moves(), "{fen}");
            read = Some(again);
        });
    }
}
