//! Plays a game over, and says of each quiet position what the network should have foretold.

use fastrand::Rng;

use super::self_play::{SelfPlayGame, SelfPlayTurn, Shares};
use crate::engine::computer::evaluator::Evaluator;
use crate::engine::computer::family::Features;
use crate::engine::computer::network::{Blend, Input, Logits, SCALE_AMONG_THREE, Survey};
use crate::engine::computer::player::{Computer, WithEvaluator};
use crate::engine::rules::{Game, MoveList, Seat, Variant};

/// How much of a position's target comes from the next one's, and the rest from its own estimate: if that is a
/// search's, and if it is the network's own.
const LAMBDAS: [f32; 2] = [0.8, 0.88];
/// With no search to go by, so much of the estimate is by material alone. Among three the results say so
/// little of a pawn that a network which heeded only them would give pawns away for what it mistook for a pattern.
const ANCHOR: f32 = 0.1;

pub struct TrainingPosition {
    pub inputs: Vec<Input>,
    /// By seat.
    pub features: [Box<[u16]>; 3],
    pub blend: Blend,
    pub target: Shares,
}

/// Half of them are reflected, if the game has a `mirror` for each input.
pub fn examples(
    variant: &Variant,
    computer: &Computer,
    game: &SelfPlayGame,
    mirror: Option<&[Input]>,
    seed: u64,
) -> Vec<TrainingPosition> {
    // The first move may turn the board, which the evaluator must know.
    let (session, mut rng) = (game.after(variant, 1), Rng::with_seed(seed));
    let mut examples = computer.perform(&session, game).unwrap_or_default();
    for example in examples.iter_mut().filter(|_| rng.bool()) {
        example.inputs.iter_mut().for_each(|input| *input = mirror.map_or(*input, |it| it[usize::from(*input)]));
    }
    examples
}

impl WithEvaluator for &SelfPlayGame {
    type Output = Vec<TrainingPosition>;

    fn run<F: Features>(self, evaluator: &Evaluator<F>, position: &F::Game) -> Vec<TrainingPosition> {
        let (mut at, mut next) = (evaluator.accumulated(position), evaluator.accumulated(position));
        let (mut survey, mut legal, mut seen) = (Survey::default(), MoveList::new(), Vec::new());
        for &SelfPlayTurn { place, is_example, share } in self.turns.iter().skip(1) {
            let (mover, family) = (at.position.turn(), evaluator.family);
            let searched = share.map(|share| {
                let is_rival =
                    |seat: Seat| seat.index() < evaluator.inputs.seats() && !family.is_out(&at.position, seat);
                Seat::ALL.map(|seat| if seat == mover { share } else { (1.0 - share) * f32::from(is_rival(seat)) })
            });
            if is_example {
                let shares = evaluator.standings(&at, &mut survey).shares();
                let material = Logits(survey.blend.base.map(|base| base as f32 / SCALE_AMONG_THREE)).shares();
                let target = mixed(material, shares, ANCHOR);
                let mut inputs = family.inputs(&at.position);
                inputs.push(evaluator.inputs.bias());
                let features = survey.features.each_ref().map(|features| features.as_slice().into());
                seen.push((searched, Some(TrainingPosition { inputs, features, blend: survey.blend, target })));
            } else if searched.is_some() {
                seen.push((searched, None));
            }
            legal.clear();
            at.position.moves(&mut legal);
            let Some(&mv) = legal.get(usize::from(place)) else { break };
            evaluator.play(&at, mv, &mut next);
            std::mem::swap(&mut at, &mut next);
        }
        let mut later = self.result;
        let with_target = |(searched, example): (Option<Shares>, Option<TrainingPosition>)| {
            let own = searched.or(example.as_ref().map(|example| example.target))?;
            let target = later.map_or(own, |later| mixed(later, own, LAMBDAS[usize::from(searched.is_none())]));
            later = Some(target);
            Some(TrainingPosition { target, ..example? })
        };
        seen.into_iter().rev().filter_map(with_target).collect()
    }
}

fn mixed(one: Shares, other: Shares, share_of_one: f32) -> Shares {
    std::array::from_fn(|seat| share_of_one * one[seat] + (1.0 - share_of_one) * other[seat])
}
