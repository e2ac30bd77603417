//! Troika and Cornered.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{after, legal, objection, on_layout, opening, result, variant};
use crate::engine::rules::Objection::*;
use crate::engine::rules::{Colour, Reason};
use crate::engine::session::Session;

/// The game after these moves, on a board of one colour.
fn all(colour: &str, id: &str, moves: &str) -> Session {
    let side = if id == "cornered" { 4 } else { 8 };
    after(&on_layout(id, &vec![colour.repeat(side); side].join("/")), moves)
}

#[test]
fn a_pawn_goes_where_the_last_one_could_move() {
    assert_eq!(opening("troika").legal().len(), 64);
    assert_eq!(legal(&after(&opening("troika"), "d4")), ["a1", "b2", "b6", "c3", "c5", "e3", "e5"]);
    let game = after(&opening("troika"), "c4 d3");
    assert_eq!(objection(&game, "c4"), Occupied);
    assert_eq!(objection(&game, "e4"), NotByColour(Colour::Red));
    assert_eq!(objection(&after(&opening("troika"), "g3 h3"), "f3"), Blocked);
    assert_eq!(objection(&game, "d3-d4"), NoSuchMove);
}

#[test]
fn three_on_a_line_win_at_any_slope_and_whatever_lies_between() {
    assert_eq!(result(&all("G", "troika", "a1 c2 b4 a6 c7")), "line [1, 2]");
    assert_eq!(result(&all("B", "troika", "a1 b1 c1 d1 e1")), "line [1, 2]");
    assert_eq!(result(&all("B", "troika", "a1 b1 c1 d1 e2")), "live");
}

#[test]
fn a_placement_leaves_a_reply_unless_it_wins() {
    assert_eq!(objection(&all("R", "troika", "a2 b2 b1"), "a1"), LeavesNoReply);
    assert_eq!(result(&all("B", "troika", "d4 c3 c2 b2 b3 a2 b1 a1")), "line [2, 1]");
}

#[test]
fn troika_is_drawn_by_the_sixteenth_pawn_or_by_stalemate() {
    let mut reasons = BTreeSet::new();
    for seed in 0..2000 {
        let (mut game, mut rng) = (Session::dealt(variant("troika"), seed), Rng::with_seed(seed));
        while let Some(mv) = rng.choice(legal(&game)) {
            game = after(&game, &mv);
        }
        let outcome = game.outcome().unwrap();
        assert_eq!(outcome.winner().is_some(), outcome.reason == Reason::Line);
        assert!(outcome.reason == Reason::Line || (outcome.reason == Reason::AllPlaced) == (game.plies().len() == 16));
        reasons.insert(outcome.reason.id());
    }
    assert_eq!(Vec::from_iter(reasons), ["all-placed", "line", "stalemate"]);
}

#[test]
fn whoever_places_last_in_cornered_scores_every_pawn() {
    assert_eq!(result(&all("R", "cornered", "a2 b2 b1 a1")), "cornered [2, 1] [0, 4]");
    assert_eq!(result(&all("B", "cornered", "a1 b1 b2 c2 c3")), "live");
}
