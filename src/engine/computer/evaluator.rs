//! A network at work on the positions of one game. What is done for every node is compiled twice, and the processor
//! runs the version that it has the vector instructions for. Both give the same numbers.

use multiversion::multiversion;

use super::family::Features;
use super::network::{Accumulators, Inputs, Lanes, Logits, Network, Survey};
use crate::engine::rules::{Game, Move, Seat};

pub struct Evaluator<'a, F> {
    pub family: &'a F,
    pub network: &'a Network,
    pub inputs: &'a Inputs,
}

/// A position, with the sums of its inputs.
#[derive(Clone)]
pub struct Accumulated<G> {
    pub position: G,
    pub sums: Accumulators,
}

impl<F: Features> Evaluator<'_, F> {
    pub fn accumulated(&self, position: &F::Game) -> Accumulated<F::Game> {
        Accumulated { position: position.clone(), sums: self.sums(position) }
    }

    /// Makes `after` the position that a move leads to.
    #[inline(always)]
    pub fn play(&self, before: &Accumulated<F::Game>, mv: Move, after: &mut Accumulated<F::Game>) {
        play(self, before, mv, after);
    }

    /// `survey` is room to work in.
    #[inline(always)]
    pub fn standings(&self, node: &Accumulated<F::Game>, survey: &mut Survey) -> Logits {
        standings(self, node, survey)
    }

    fn sums(&self, position: &F::Game) -> Accumulators {
        let mut inputs = self.family.inputs(position);
        inputs.push(self.inputs.bias());
        let sum = |seat| self.network.updated(Lanes::ZERO, |input| self.inputs.seen_by(seat, input), &[], &inputs);
        Seat::ALL.map(|seat| if seat.index() < self.inputs.seats() { sum(seat) } else { Lanes::ZERO })
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn play<F: Features>(
    evaluator: &Evaluator<F>,
    before: &Accumulated<F::Game>,
    mv: Move,
    after: &mut Accumulated<F::Game>,
) {
    after.position.clone_from(&before.position);
    after.position.play_unchecked(mv);
    if !F::IS_HEURISTIC {
        return;
    }
    let Some(changes) = evaluator.family.changes(&before.position, mv, &after.position) else {
        return after.sums = evaluator.sums(&after.position);
    };
    for seat in Seat::all(evaluator.inputs.seats()) {
        let seen = |input| evaluator.inputs.seen_by(seat, input);
        after.sums[seat.index()] =
            evaluator.network.updated(before.sums[seat.index()], seen, &changes.gone, &changes.come);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn standings<F: Features>(evaluator: &Evaluator<F>, node: &Accumulated<F::Game>, survey: &mut Survey) -> Logits {
    if !F::IS_HEURISTIC {
        return Logits([0.0, 0.0, f32::NEG_INFINITY]);
    }
    survey.clear();
    evaluator.family.survey(&node.position, survey);
    evaluator.network.standings(&node.sums, survey)
}
