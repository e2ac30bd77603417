//! Weights: their files, and learning them.

use super::*;
use crate::engine::computer::Computer;
use crate::engine::computer::evaluator::Evaluator;
use crate::engine::computer::evaluator::phased::Phased;
use crate::engine::computer::player::{SHIPPED, WithEvaluator};
use crate::engine::computer::tune::tune;
use crate::engine::rules::tests::{every_game, variant};

#[test]
fn every_game_with_something_to_learn_has_weights_that_read_back_as_they_are() {
    for variant in Variant::all().iter().filter(|variant| !variant.places_pawns()) {
        let (_, file) = SHIPPED.iter().find(|file| file.0 == variant.id()).unwrap();
        let (command, weights) = file.split_once('\n').unwrap();
        assert!(command.starts_with(&format!("# oddboard tune {} --games ", variant.id())), "{command}");
        assert_eq!(Computer::of(variant).write(), weights, "{}", variant.id());
    }
}

#[test]
fn a_bad_file_is_refused_with_its_fault() {
    let fault = |text| Computer::untuned(game("chess")).read(text).unwrap_err().to_string();
    assert!(fault("scale = 0\n[weights]").contains("nonzero"));
    assert!(fault("scale = 9\n[weights]\nrunners-0 = [[1,1]]").contains("runners-0"));
    assert!(fault("scale = 9\n[weights]\nexposed = [[1,1], [2,2]]").contains("exposed"));
}

struct Evaluating;

impl WithEvaluator for Evaluating {
    type Output = i32;

    fn run<E: Evaluator>(self, evaluator: &E, position: &E::Game) -> i32 {
        // The second time, the pawns come from the cache.
        let [first, second] = [(); 2].map(|()| evaluator.evaluate(position, Seat::First).0);
        assert_eq!(first, second);
        first
    }
}

#[test]
fn the_features_that_tuning_sees_add_up_to_the_evaluation() {
    for variant in every_game().filter(|variant| variant.seats().len() == 2 && !variant.places_pawns()) {
        let (computer, mut session) = (Computer::of(variant), Session::dealt(variant, 0));
        while let Some(mv) = choose(&session, level(1), 0).filter(|_| session.plies().len() < 30) {
            session.play(mv).unwrap();
            let Some(sample) = computer.sample(&session) else { continue };
            let mut sums = [Phased::default(); 2];
            for feature in &sample.features {
                sums[feature.seat.index()] +=
                    computer.weights().values[usize::from(feature.weight)] * feature.times.into();
            }
            let [first, second] = sums.map(|sum| sum.blend(sample.blend.phase));
            let lead = (first - second) * sample.blend.force / Phased::FULL;
            assert_eq!(computer.perform(&session, Evaluating), Some(lead), "{}", variant.id());
        }
    }
}

#[test]
fn a_seed_repeats_a_tuning_which_changes_the_weights() {
    let (gardner, mut games) = (variant("gardner"), 0);
    let tuned = tune(gardner, 2, 7, || games += 1).unwrap().write();
    assert_eq!((games, &tuned), (2, &tune(gardner, 2, 7, || ()).unwrap().write()));
    assert_ne!(tuned, Computer::untuned(gardner).write());
    assert!(tune(game("troika"), 2, 0, || ()).is_none());
}
