//! Lines, chances, and the review of whole games.

use std::ops::ControlFlow;

use super::*;
use crate::engine::computer::review::{Review, Verdict, review};
use crate::engine::computer::{Chances, analyse, puzzle};
use crate::engine::rules::{Game, Move, Reason};

fn reviewed(session: &Session, nodes: u64) -> Review {
    review(session, Effort::Nodes(nodes), |_, _| ControlFlow::Continue(())).unwrap()
}

fn verdicts(session: &Session) -> Vec<Option<Verdict>> {
    reviewed(session, 2_000).moves.iter().map(|judgement| judgement.verdict).collect()
}

fn assert_whole(chances: &Chances, variant: &Variant) {
    assert_eq!(chances.shares().len(), variant.seats().len());
    assert!((chances.shares().iter().sum::<f64>() - 1.0).abs() < 1e-9, "{chances:?}");
}

#[test]
fn lines_are_legal_begin_differently_and_come_best_first() {
    for variant in Variant::all() {
        let session = Session::dealt(variant, 5);
        let (lines, mover) = (analyse(&session, Effort::Nodes(1_500), 3), session.to_move().unwrap());
        assert_eq!(lines.len(), session.legal().len().min(3), "{}", variant.id());
        assert!(lines.is_sorted_by(|a, b| a.chances[mover] >= b.chances[mover] && a.moves[0] != b.moves[0]));
        for line in lines {
            assert_whole(&line.chances, variant);
            let mut game = session.clone();
            assert!(line.moves.iter().all(|&mv| game.play(mv).is_ok()), "{}", variant.id());
        }
    }
}

#[test]
fn a_line_shows_the_point_of_its_move() {
    let session = chess("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1");
    let lines = analyse(&session, Effort::Nodes(8_000), 2);
    let spelt: Vec<_> = lines[0].moves.iter().map(|mv| mv.canonical(session.board())).collect();
    assert_eq!([&spelt[0], &spelt[2]], ["d5-c7", "c7-a8"]);
    assert!(lines[0].chances[Seat::First] > 0.5 && lines[1].chances[Seat::First] < 0.5, "{lines:?}");
}

#[test]
fn a_game_of_every_kind_is_reviewed_and_stored() {
    for variant in Variant::all() {
        let mut session = Session::dealt(variant, 2);
        while let Some(mv) = choose(&session, level(1), 0).filter(|_| session.plies().len() < 12) {
            session.play(mv).unwrap();
        }
        let review = reviewed(&session, 200);
        assert_eq!(review.moves.iter().map(|judgement| judgement.played.clone()).collect::<Vec<_>>(), session.record());
        assert_whole(&review.start, variant);
        for (index, judgement) in review.moves.iter().enumerate() {
            assert_whole(&judgement.chances, variant);
            session.rewound(index).replaying(judgement.best_line.iter().map(String::as_str)).unwrap();
            session.rewound(index + 1).replaying(judgement.refutation.iter().map(String::as_str)).unwrap();
            assert!(judgement.verdict.is_none() || judgement.best != judgement.played);
        }
        let stored: Review = serde_json::from_str(&serde_json::to_string(&review).unwrap()).unwrap();
        assert_eq!((&stored.start, stored.turning_points()), (&review.start, review.turning_points()));
    }
}

#[test]
fn the_fools_mate_turns_on_the_move_that_allows_it() {
    let session = Session::dealt(game("chess"), 0).replaying(["f2-f3", "e7-e5", "g2-g4", "d8-h4"]).unwrap();
    let review = reviewed(&session, 2_000);
    let [.., blunder, mate] = &review.moves[..] else { panic!() };
    assert_eq!((blunder.verdict, blunder.chances.shares()), (Some(Verdict::Blunder), &[0.0, 1.0][..]));
    assert_eq!((&blunder.refutation[..], &mate.best, mate.verdict), (&[mate.played.clone()][..], &mate.played, None));
    assert!(review.turning_points().contains(&2));
    assert!(review.accuracy(Seat::First).unwrap() < review.accuracy(Seat::Second).unwrap());
}

#[test]
fn a_missed_or_allowed_mate_is_a_blunder_unless_the_game_was_decided() {
    let after = |fen, mv| verdicts(&chess(fen).replaying([mv]).unwrap())[0];
    assert_eq!(after("6k1/5ppp/8/8/8/8/PPP2PPP/3R2K1 w - - 0 1", "h2-h3"), None);
    assert_eq!(after("6k1/1r3ppp/8/8/8/8/PP3PPP/3R2K1 w - - 0 1", "h2-h3"), Some(Verdict::Blunder));
    assert_eq!(after("3r2k1/5ppp/8/8/8/8/1R3PPP/6K1 w - - 0 1", "b2-a2"), Some(Verdict::Blunder));
    assert_eq!(after("3r2k1/2rq1ppp/8/8/8/8/P4PPP/6K1 w - - 0 1", "a2-a3"), None);
}

#[test]
fn among_three_a_queen_that_is_left_to_either_rival_is_flagged_and_costs_a_quarter_of_an_even_share() {
    let armies =
        ["Ki1 Qh5 Pg2 Ph2 Pi2 Pk2 Re1 Rn1", "Kc7 Qd7 Pd6 Pe6 Pe7 Pf7 Re9 Ra5", "Kp7 Qp6 Po6 Pn6 Pn7 Po7 Rr5 Rn9"];
    let start = arranged("jester", &armies);
    let position = start.position().with_kings().unwrap();
    for rival in [Seat::Second, Seat::Third] {
        let is_gift = |mv: &&Move| {
            position.kind(mv.from) == Some(Kind::Q)
                && position.victim(**mv).is_none()
                && position.is_attacked(mv.to, position.owned(rival) & position.pawns())
        };
        let mut session = start.clone();
        session.play(*start.legal().iter().find(is_gift).unwrap()).unwrap();
        let judgement = reviewed(&session, 8_000).moves.remove(0);
        assert!(judgement.verdict.is_some() && judgement.lost >= 0.25 / 3.0, "{rival:?} {judgement:?}");
    }
}

#[test]
fn among_three_a_piece_that_is_left_to_take_is_flagged_although_the_search_would_spare_it() {
    for (fen, mv) in [
        // Its taker prefers to guard against both rivals.
        ("kr1m11*N3*R*K/2n1b5*P3*R1*M2/12*N2*B*C/3r1p3*P1*P3/8P4/c10/3N5/3B1R1/R1C2/1MB/K 2 - - 15 1", "f16-g37"),
        // The seat between them keeps its taker busy.
        ("km13*N*M1*R*R*K/1ncbb14/11P*C*N*B2/2r2p1p7/8P4/3P7/3NB4/6N/2M1R/1R1/K 3 - - 4 1", "i79-h59"),
    ] {
        let start = Session::new(game("triangle-3"), game("triangle-3").read_fen(fen).unwrap()).unwrap();
        let judgement = reviewed(&start.replaying([mv]).unwrap(), 90_000).moves.remove(0);
        assert!(judgement.verdict.is_some(), "{judgement:?}");
    }
}

#[test]
fn knights_alone_win_nothing_on_any_board_and_among_three_one_piece_wins_little() {
    let lead = |session: Session| reviewed(&session, 2_000).start[Seat::First] - 1.0 / session.seats_in_play() as f64;
    let dead = [
        chess("8/8/8/4k3/8/8/8/NN2K3 w - - 0 1"),
        arranged("triangular", &["Ka37 Na26", "Ke55"]),
        arranged("tri-chess", &["Ka37 Na26 Na14", "Ke55"]),
        arranged("jester", &["Ki1 Nh5 Ne1", "Kc7", "Kp7"]),
    ];
    for ending in dead {
        let (id, lead) = (ending.variant().id().to_owned(), lead(ending));
        assert!(lead.abs() < 0.01, "{id}: {lead}");
    }
    assert!(lead(arranged("triangular", &["Ka37 Qa26", "Ke55"])) > 0.4);
    let [one, two] = ["Ki1 Qh5", "Ki1 Qh5 Re1"].map(|army| lead(arranged("jester", &[army, "Kc7", "Kp7"])));
    assert!(one < 0.15 && two > 2.0 * one, "{one} {two}");
}

#[test]
fn among_three_a_forced_win_stays_won_on_the_rivals_turns() {
    let mut puzzles = (0..).map_while(|number| puzzle::get(game("jester"), number));
    let start = puzzles.find(|puzzle| puzzle.moves == 2).unwrap().session;
    let mut session = Session::from_position(start.variant(), Setup::Array, start.position().clone());
    session.play(puzzle::solve(&start, 2).unwrap()).unwrap();
    let end = play_out(session, [4; 3], 0);
    let chances = reviewed(&end, 40_000).moves.into_iter().map(|it| it.chances[start.position().turn()]);
    assert_eq!(chances.collect::<Vec<_>>(), [1.0; 4]);
}

#[test]
fn moves_in_a_decided_game_do_not_flatter_an_accuracy() {
    let session = chess("3qk3/8/8/8/8/8/8/3QK3 w - - 0 1");
    let mut review = reviewed(&session.replaying(["e1-f1", "d8-d1", "f1-f2"]).unwrap(), 500);
    let idle = review.moves[2].clone();
    review.moves.extend(std::iter::repeat_n(idle, 10));
    assert!(review.accuracy(Seat::First).unwrap() < 0.5, "{review:?}");
}

#[test]
fn a_resignation_changes_no_chances_and_no_moves_make_an_empty_review() {
    let mut session = Session::dealt(game("chess"), 0);
    assert_eq!((reviewed(&session, 100).moves.len(), reviewed(&session, 100).accuracy(Seat::First)), (0, None));
    session = session.replaying(["e2-e4"]).unwrap();
    let live = reviewed(&session, 500);
    session.conclude(session.awarded(Seat::Second, Reason::Resignation));
    assert_eq!(reviewed(&session, 500), live);
}

#[test]
fn it_tells_its_progress_and_stops_when_told() {
    let session = Session::dealt(game("chess"), 0).replaying(["e2-e4", "e7-e5", "g1-f3"]).unwrap();
    let mut told = Vec::new();
    let progress = |done, all| {
        told.push((done, all));
        if done < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    assert_eq!(review(&session, Effort::Nodes(100), progress), None);
    assert_eq!(told, [(0, 3), (1, 3), (2, 3)]);
}
