//! One right move in each position.

use super::*;
use crate::engine::computer::playtest::Playtest;
use crate::engine::computer::{Computer, Memory, SearchRequest, puzzle};
use crate::engine::rules::Act;
use crate::engine::rules::tests::{every_game, variant};

#[test]
fn chess_tactics() {
    for (theme, fen, right) in [
        ("a fork", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1", "d5-c7"),
        ("a skewer", "3q4/p7/8/3k4/8/8/P5K1/7R w - - 0 1", "h1-d1"),
        ("a smothered mate", "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1", "d5-g8"),
        ("a promotion to a knight", "8/2q1P1k1/8/8/8/8/PP6/1K6 w - - 0 1", "e7-e8=N"),
        ("a perpetual check", "6k1/6p1/8/7Q/8/8/rrq5/7K w - - 0 1", "h5-e8"),
    ] {
        assert_eq!(best(&chess(fen), 5), right, "{theme}");
    }
}

#[test]
fn it_seeks_a_third_repetition_when_behind_and_shuns_it_when_ahead() {
    let shuffle = ["g1-h1", "g8-h8", "h1-g1", "h8-g8", "g1-h1", "g8-h8", "h1-g1"];
    let after_shuffle = |fen| chess(fen).replaying(shuffle).unwrap();
    assert_eq!(best(&after_shuffle("6k1/8/8/8/8/8/8/RR4K1 w - - 0 1"), 4), "h8-g8");
    assert_ne!(best(&after_shuffle("rr4k1/8/8/8/8/8/8/6K1 w - - 0 1"), 4), "h8-g8");
}

#[test]
fn on_triangles_it_takes_the_queen_before_the_pawn() {
    let session = arranged("tri-chess", &["Ka37 Rd44", "Kh73 Qd88 Pd12"]);
    assert_eq!(best(&session, 4), "d44-d88");
}

#[test]
fn among_three_it_minds_the_rival_who_moves_last() {
    // Red's knight is guarded by nothing but a rook of the third seat.
    let unguarded = arranged("tri-chess-3", &["Ka17 Rf45", "Kk41 Nf67", "Kk117"]);
    let guarded = arranged("tri-chess-3", &["Ka17 Rf45", "Kk41 Nf67", "Kk117 Rf89"]);
    assert_eq!(best(&unguarded, 3), "f45-f67");
    assert_ne!(best(&guarded, 4), "f45-f67");
}

#[test]
fn among_three_it_expects_a_rival_to_take_a_piece_from_the_other() {
    let replies = |third: &str| {
        let session = arranged("tri-chess-3", &["Ka17", "Kk41 Rf45", third]);
        let request = SearchRequest::new(level(4).limits(), 0);
        let choice = Computer::of(session.variant()).think(&session, &mut Memory::default(), request).remove(0);
        choice.continuation[0].canonical(session.board())
    };
    assert_eq!(replies("Kk117 Nf67"), "f45-f67");
    assert_ne!(replies("Kk117 Nf67 Rf89"), "f45-f67");
}

#[test]
fn in_katarenga_it_stops_a_runner_before_it_runs_itself() {
    let fen = ["BBBBBBBB"; 8].join("/") + " p7/8/8/6PP/8/8/1P6/p6p[] b";
    let session = Session::new(game("katarenga"), game("katarenga").read_fen(&fen).unwrap()).unwrap();
    assert_eq!(best(&session.replaying(["h1-camp"]).unwrap(), 4), "b2-a1");
}

#[test]
fn in_katarenga_it_chooses_the_better_side() {
    // Pawns that start on red cross the board at once, and those on blue have to walk.
    let rows = |top: &str, bottom: &str| [&[top][..], &["BBBBBBBB"; 6], &[bottom]].concat().join("/");
    for (layout, right) in [(rows("RRRRRRRR", "BBBBBBBB"), Act::Keep), (rows("BBBBBBBB", "RRRRRRRR"), Act::Turn)] {
        let session = Session::new(game("katarenga"), game("katarenga").read_layout(&layout).unwrap()).unwrap();
        assert_eq!(choose(&session, level(5), 0).unwrap().act, right);
    }
}

#[test]
fn with_drops_it_forks_from_the_hand_and_blocks_a_mate() {
    let crazyhouse = variant("crazyhouse");
    let from = |fen| Session::new(crazyhouse, crazyhouse.read_fen(fen).unwrap()).unwrap();
    assert_eq!(best(&from("q3k3/pp2pppp/8/8/8/8/PP3PPP/4R1K1[N] w"), 4), "N@c7");
    let threatened = from("6k1/5ppp/8/8/8/8/PP3PPP/6K1[Pr] w");
    let mut after = threatened.clone();
    after.play(choose(&threatened, level(5), 0).unwrap()).unwrap();
    assert_eq!(puzzle::solve(&after, 1), None);
}

#[test]
fn it_finishes_a_game_of_every_example_and_of_an_odd_file() {
    let mut playtest = Playtest::default();
    let games: Vec<_> = every_game().filter(|game| !game.is_hosted()).collect();
    games.iter().for_each(|game| playtest.play(game, Level::new(2).unwrap(), 1, || true));
    assert_eq!((playtest.lengths.len(), playtest.unfinished), (games.len(), 0));
}
