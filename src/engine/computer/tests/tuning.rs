//! The network: its sums, its files, and learning it.

use super::*;
use crate::engine::computer::Computer;
use crate::engine::computer::evaluator::Evaluator;
use crate::engine::computer::family::Features;
use crate::engine::computer::network::BadWeights;
use crate::engine::computer::player::{SHIPPED, WithEvaluator};
use crate::engine::computer::tune::{Tuning, TuningStep};
use crate::engine::rules::tests::{every_game, variant};
use crate::engine::rules::{Game, MoveList};

#[test]
fn the_shipped_weights_read_back_as_they_are_within_three_megabytes() {
    for (id, file) in SHIPPED {
        assert!(file.starts_with(format!("# oddboard tune {id} --games ").as_bytes()), "{id}");
        assert!(file.ends_with(&Computer::of(variant(id)).write()), "{id}");
    }
    assert!(SHIPPED.iter().map(|file| file.1.len()).sum::<usize>() < 3_000_000);
}

#[test]
fn a_file_with_a_shipped_games_id_and_other_rules_plays_untuned() {
    let source = variant("crazyhouse").source().unwrap();
    let [same, other] = [source, &source.replace("Crazyhouse", "Madhouse")].map(|it| Variant::read(it).unwrap());
    assert_eq!(other.id(), same.id());
    assert_eq!(Computer::of(&same).network(), Computer::of(variant("crazyhouse")).network());
    assert_eq!(Computer::of(&other).network(), Computer::untuned(&other).network());
}

#[test]
fn a_bad_file_is_refused_with_its_fault() {
    let fault = |bytes: &[u8]| Computer::untuned(game("chess")).read(bytes).err();
    let whole = Computer::of(game("chess")).write();
    assert_eq!(fault(b"# oddboard tune chess --games 9 --seed 0\nscale = 9\n[weights]"), Some(BadWeights::Unknown));
    assert_eq!(fault(&whole[..whole.len() - 1]), Some(BadWeights::Damaged));
    assert_eq!(fault(&Computer::of(game("khatt-48")).write()), Some(BadWeights::OtherGame));
}

#[test]
fn a_file_with_any_bytes_changed_is_refused_or_plays() {
    let (mut rng, session) = (fastrand::Rng::with_seed(1), Session::dealt(game("khatt-48"), 0));
    let computer = Computer::of(session.variant());
    for _ in 0..40 {
        let mut bytes = computer.write();
        for _ in 0..rng.usize(1..200) {
            let place = rng.usize(..bytes.len());
            bytes[place] = if bytes[place] >= 128 { rng.u8(128..) } else { rng.u8(..128) };
        }
        if let Ok(odd) = computer.read(&bytes) {
            let request = crate::engine::computer::search::SearchRequest::new(level(2).limits(), 0);
            assert_eq!(odd.think(&session, &mut Default::default(), request).len(), 1);
        }
    }
}

/// Plays at random, captures first, and counts the moves.
struct Updating(u64);

impl WithEvaluator for Updating {
    type Output = usize;

    fn run<F: Features>(self, evaluator: &Evaluator<F>, position: &F::Game) -> usize {
        let (mut at, mut rng) = (evaluator.accumulated(position), fastrand::Rng::with_seed(self.0));
        let step = |_: &usize| {
            let (mut legal, before) = (MoveList::new(), at.clone());
            before.position.moves(&mut legal);
            rng.shuffle(&mut legal);
            let is_rare = |mv: &&crate::engine::Move| mv.act != crate::engine::Act::Go || mv.promotion.is_some();
            let Some(&mv) = legal.iter().find(is_rare).filter(|_| rng.bool()).or(legal.first()) else { return false };
            evaluator.play(&before, mv, &mut at);
            assert_eq!(at.sums, evaluator.accumulated(&at.position).sums, "{mv:?}");
            true
        };
        (0..500).take_while(step).count()
    }
}

#[test]
fn sums_that_each_move_updates_are_those_of_the_position() {
    for variant in every_game().filter(|variant| !variant.places_pawns()) {
        let (untuned, mut rng) = (Computer::untuned(variant), fastrand::Rng::with_seed(0));
        let mut network = untuned.network().clone();
        network.inputs.iter_mut().for_each(|row| row.0[5] = rng.i16(..));
        for seed in 0..3 {
            let mut session = Session::dealt(variant, seed);
            session.play(session.legal()[0]).unwrap();
            assert!(untuned.with(network.clone()).perform(&session, Updating(seed)) > Some(0), "{}", variant.id());
        }
    }
}

/// Returns the steps, each as it is kept, and the weights.
fn tuned(threads: usize, kept: &[Vec<u8>]) -> (Vec<Vec<u8>>, Vec<u8>) {
    let gardner = variant("gardner");
    let (mut tuning, mut steps) = (Tuning::new(gardner, Computer::untuned(gardner), 7).unwrap(), kept.to_vec());
    kept.iter().for_each(|step| tuning.take(postcard::from_bytes::<TuningStep>(step).unwrap()).unwrap());
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
        while let Some(step) = tuning.next_step(70) {
            steps.push(postcard::to_allocvec(&step).unwrap());
            tuning.take(step).unwrap();
        }
        (steps, tuning.finish().write())
    })
}

#[test]
fn a_seed_repeats_a_tuning_on_any_number_of_threads_and_after_a_stop() {
    let (steps, weights) = tuned(1, &[]);
    assert!(tuned(3, &steps[..1]) == (steps, weights.clone()));
    assert!(weights != Computer::untuned(variant("gardner")).write());
    assert!(Tuning::new(game("troika"), Computer::untuned(game("troika")), 0).is_none());
}
