//! What holds of the computer in every game.

use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::engine::computer::accepts_draw;
use crate::engine::computer::family::kings::GameTraits;
use crate::engine::rules::tests::variant;

#[test]
fn it_plays_every_game_to_the_end_and_then_has_no_move() {
    for variant in Variant::all() {
        let session = play_out(Session::dealt(variant, 7), [2, 1, 1], 0);
        assert_eq!(choose(&session, level(8), 0), None, "{}", variant.id());
    }
}

#[test]
fn untuned_it_plays_for_each_games_own_goal() {
    use crate::engine::rules::Reason::{Arrival, Checks, Giveaway, Stalemate};
    for (id, reason) in
        [("kingofthehill", Arrival), ("racingkings", Arrival), ("3check", Checks), ("antichess", Giveaway)]
    {
        let ends = (0..4).map(|seed| play_out(Session::dealt(variant(id), 0), [1, 4, 1], 100 * seed));
        let is_won = |end: &Session| {
            winner(end) == Some(Seat::Second) && [reason, Stalemate].contains(&end.outcome().unwrap().reason)
        };
        assert!(ends.filter(is_won).count() >= 3, "{id}");
    }
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    for id in ["chess", "jester", "troika"] {
        let session = Session::dealt(game(id), 1);
        let moves = || (0..8).map(|seed| choose(&session, level(2), seed).unwrap()).collect::<Vec<_>>();
        assert_eq!(moves(), moves(), "{id}");
        assert!(moves().into_iter().collect::<HashSet<_>>().len() > 1, "{id}");
    }
}

#[test]
fn no_time_at_all_still_gives_a_legal_move() {
    for variant in Variant::all() {
        let session = Session::dealt(variant, 3);
        let mv = choose(&session, Effort::Time(Duration::ZERO), 0).unwrap();
        assert!(session.legal().contains(&mv), "{}", variant.id());
    }
}

#[test]
fn in_a_melee_of_queens_it_takes_one_or_gives_check() {
    let mut session = chess("k7/pp1qQqQq/qQqQ1QqQ/1q1Q1q2/Q1q1Q3/8/6PP/7K w - - 0 1");
    session.play(choose(&session, level(4), 0).unwrap()).unwrap();
    assert!(session.plies()[0].victim.is_some() || session.position().checked_king(Seat::Second).is_some());
}

#[test]
fn the_gentlest_level_sometimes_overlooks_a_recapture() {
    let session = chess("4k3/pp3ppp/4p3/3p4/8/8/PP3PPP/3QK3 w - - 0 1");
    let grab = session.legal_move("d1-d5");
    let grabs = |number| (0..40).filter(|&seed| choose(&session, level(number), seed) == grab).count();
    assert!((4..30).contains(&grabs(1)), "{}", grabs(1));
    assert_eq!(grabs(4), 0);
}

#[test]
fn it_mates_a_bare_king() {
    let endings = [
        chess("8/8/8/4k3/8/8/8/R3K3 w - - 0 1"),
        arranged("khatt-48", &["K1A Q2A", "K5D"]),
        arranged("triangular", &["Ka37 Qa26 Ra14", "Ke55"]),
    ];
    for ending in endings {
        let end = play_out(ending, [4, 3, 3], 0);
        assert_eq!(winner(&end), Some(Seat::First), "{}", end.variant().id());
    }
}

#[test]
fn three_computers_do_not_shuffle_for_ever() {
    let end = play_out(Session::dealt(game("tri-chess-3"), 0), [4, 4, 4], 0);
    assert!(end.round() < 550, "{} rounds", end.round());
}

#[test]
fn the_strongest_level_wins_the_placing_games_from_the_first_seat() {
    for (id, deal) in ["troika", "cornered"].into_iter().flat_map(|id| (0..4).map(move |deal| (id, deal))) {
        let end = play_out(Session::dealt(game(id), deal), [8, 8, 8], deal);
        assert_eq!(winner(&end), Some(Seat::First), "{id} {deal}");
    }
}

#[test]
fn it_takes_a_draw_when_it_is_worse_or_the_game_is_dead() {
    for (why, fen, answers) in [
        ("the start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", [false, false]),
        ("a queen ahead", "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", [false, true]),
        ("a rook each", "3rk3/8/8/8/8/8/8/R3K3 w - - 0 1", [true, true]),
        ("a mate to come", "k7/7r/1K6/8/8/8/8/6R1 w - - 0 1", [false, true]),
    ] {
        assert_eq!([Seat::First, Seat::Second].map(|seat| accepts_draw(&chess(fen), &[seat])), answers, "{why}");
    }
}

#[test]
fn the_derived_values_of_chess_are_the_accepted_ones() {
    let traits = GameTraits::new(game("chess").tables().unwrap());
    for (kind, accepted) in [(Kind::N, 320), (Kind::B, 330), (Kind::R, 500), (Kind::Q, 950)] {
        let value = traits.piece(kind).value;
        assert!((value - accepted).abs() < 20, "{kind:?} is worth {value}");
    }
}
