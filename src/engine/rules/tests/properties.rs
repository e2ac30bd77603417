//! What holds in every game, checked on seeded random ones.

use fastrand::Rng;

use super::{arranged, every_game, legal, play_randomly, spelt};
use crate::engine::board::Cell;
use crate::engine::rules::{Act, Game, Move, Reason, Seat, Setup, Variant};
use crate::engine::session::Session;

fn random_games(variant: &'static Variant, mut visit: impl FnMut(&Session)) -> impl Iterator<Item = Session> {
    (0..4).map(move |seed| play_randomly(Session::dealt(variant, seed), &mut Rng::with_seed(seed), 20_000, &mut visit))
}

#[test]
fn a_live_game_has_distinct_moves_and_every_game_ends() {
    for variant in every_game() {
        let check = |session: &Session| {
            assert_eq!(session.legal().is_empty(), session.outcome().is_some(), "{:?}", session.record());
            assert!(legal(session).windows(2).all(|pair| pair[0] != pair[1]), "{:?}", session.record());
        };
        for game in random_games(variant, check) {
            let outcome = game.outcome().unwrap();
            assert_eq!(outcome.places.len(), variant.seats().len());
            assert_eq!(outcome.points.is_some(), variant.has_jester_points() || variant.id() == "cornered");
        }
    }
}

#[test]
fn the_sharp_moves_are_legal_and_hold_every_capture_and_promotion() {
    for variant in every_game() {
        let check = |session: &Session| {
            let (position, mut sharp) = (session.position(), Vec::new());
            if position.is_choosing_side() || session.outcome().is_some() {
                return;
            }
            position.sharp_moves(&mut sharp);
            assert!(sharp.iter().all(|mv| session.legal().contains(mv)), "{:?}", session.record());
            let is_sharp =
                |mv: &&Move| position.victim(**mv).is_some() || mv.promotion.is_some() || mv.act == Act::Camp;
            assert!(session.legal().iter().filter(is_sharp).all(|mv| sharp.contains(mv)), "{:?}", session.record());
        };
        assert_eq!(random_games(variant, check).take(2).count(), 2);
    }
}

#[test]
fn a_replayed_record_gives_the_same_game() {
    for variant in every_game() {
        for game in random_games(variant, |_| {}) {
            for plies in [game.plies().len() / 2, game.plies().len()] {
                let (record, expected) = (game.record(), game.rewound(plies));
                let start = Session::new(variant, game.setup().clone()).unwrap();
                let replayed = start.replaying(record[..plies].iter().map(String::as_str)).unwrap();
                assert_eq!(replayed.keys(), &game.keys()[..=plies]);
                assert!(replayed.position().pieces().eq(expected.position().pieces()));
                assert_eq!((replayed.legal(), replayed.outcome()), (expected.legal(), expected.outcome()));
            }
            assert_eq!(game.rewound(usize::MAX).outcome(), game.outcome());
        }
    }
}

/// Plays one game twice, the second time with each seat's part taken by the next.
#[test]
fn the_seats_are_symmetric() {
    let is_unequal = |variant: &Variant| variant.source().is_some_and(|source| source.contains("[armies."));
    for variant in every_game().filter(|variant| !variant.places_pawns() && !is_unequal(variant)) {
        for seed in 0..4 {
            let dealt = Session::dealt(variant, seed);
            let board = dealt.board();
            // Katarenga's seats face each other across a half turn, not a mirror.
            let turned =
                dealt.setup().layout().map(|layout| Session::new(variant, Setup::Layout(layout.turned())).unwrap());
            let image = |cell: Cell| match variant.rules() {
                None => Cell::new(board.size() - 1 - cell.index()),
                Some(rules) => rules.places.image(Seat::Second, cell),
            };
            let mirror = |mv: Move| Move { from: image(mv.from), to: image(mv.to), ..mv };
            let men: Vec<_> = dealt.position().pieces().map(|(cell, piece)| (cell, piece.kind, piece.army)).collect();
            let mut twin = arranged(turned.as_ref().unwrap_or(&dealt), &men, Seat::Second);
            let game =
                play_randomly(arranged(&dealt, &men, Seat::First), &mut Rng::with_seed(seed), 20_000, |session| {
                    if let Some(ply) = session.plies().last() {
                        twin.play_on();
                        twin.play(mirror(ply.mv)).unwrap();
                    }
                    assert_eq!(
                        spelt(&twin, twin.position().legal_moves()),
                        spelt(session, session.position().legal_moves().into_iter().map(mirror)),
                        "{}",
                        variant.id()
                    );
                });
            // The twin begins late in its first round, and so comes to a limit sooner.
            if twin.outcome().is_some_and(|outcome| outcome.reason == Reason::MoveLimit) {
                continue;
            }
            let mut outcome = game.outcome().unwrap().clone();
            outcome.places.rotate_right(1);
            outcome.points.iter_mut().for_each(|points| points.rotate_right(1));
            assert_eq!(twin.outcome(), Some(&outcome), "{}", variant.id());
        }
    }
}

#[test]
fn every_reason_reads_back_from_its_id() {
    for reason in [Reason::Checkmate, Reason::LoneKing, Reason::Cornered, Reason::Resignation, Reason::Recorded] {
        assert_eq!(reason.id().parse(), Ok(reason));
    }
}
