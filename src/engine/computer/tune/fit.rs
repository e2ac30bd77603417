//! Fits weights by temporal differences: a position's chances should foretell those that follow it, and the result.
//!
//! The chances are the softmax of the seats' standings. The loss is their cross-entropy, with a normal prior on how far
//! each trend has moved from the untuned weights, and Adam descends it.

use fastrand::Rng;

use super::self_play::SelfPlayGame;
use crate::engine::computer::evaluator::accumulator::Sample;
use crate::engine::computer::evaluator::phased::Phased;
use crate::engine::computer::evaluator::weights::{Trend, Weights};

/// How much of a position's target comes from beyond the next position.
const LAMBDA: f32 = 0.87;
/// What one position counts for against the prior. Those of one game are much alike.
const EVIDENCE: f32 = 0.8;
/// How much further a weight is expected to move in both phases together than in one against the other.
const TILT: f32 = 0.7;
const EPOCHS: usize = 10;
const BATCHES: usize = 24;
/// In spreads, at the start of a fit. It falls to nothing by the end.
const STEP: f32 = 0.12;

/// For a full board, and for a bare one.
type Pair = [f32; 2];
/// By seat.
type Shares = [f32; 3];

pub struct Model<'a> {
    prior: &'a Weights,
    trends: Vec<Trend>,
    /// By trend, in spreads: how far it has moved in both phases together, and in one against the other.
    shifts: Vec<Pair>,
    values: Vec<Pair>,
    /// The scale that suits the untuned weights. Fitting by it keeps the weights in their units.
    scale: f32,
}

impl<'a> Model<'a> {
    /// Each weight is also a trend of its own.
    pub fn new(prior: &'a Weights, mut trends: Vec<Trend>) -> Self {
        for term in prior.terms {
            let places = (0..term.rows).flat_map(|row| (0..term.columns).map(move |column| term.at(row, column)));
            trends.extend(places.map(|place| Trend { parts: vec![(place, term.spread)] }));
        }
        let shifts = vec![[0.0; 2]; trends.len()];
        let mut model = Self { prior, trends, shifts, values: Vec::new(), scale: prior.scale.into() };
        model.refresh();
        model
    }

    pub fn fit(&mut self, played: &[SelfPlayGame], rng: &mut Rng) -> Weights {
        self.scale = Self::new(self.prior, Vec::new()).calibrated(played);
        let mut adam = vec![[Adam::default(); 2]; self.trends.len()];
        for epoch in 0..EPOCHS {
            let mut examples: Vec<_> = played.iter().flat_map(|game| self.examples(game)).collect();
            rng.shuffle(&mut examples);
            for (batch, number) in examples.chunks(examples.len().div_ceil(BATCHES).max(1)).zip(epoch * BATCHES..) {
                let slopes = self.slopes(batch);
                let evidence = EVIDENCE * examples.len() as f32 / batch.len() as f32;
                let step = STEP * (1.0 - number as f32 / (EPOCHS * BATCHES) as f32);
                for ((trend, shift), adam) in self.trends.iter().zip(&mut self.shifts).zip(&mut adam) {
                    let along = |phase: usize| trend.parts.iter().map(|&(at, by)| by * slopes[at][phase]).sum::<f32>();
                    let (full, bare) = (evidence * along(0), evidence * along(1));
                    shift[0] -= step * adam[0].direction(full + bare + shift[0]);
                    shift[1] -= step * adam[1].direction(TILT * (full - bare) + shift[1]);
                }
                self.refresh();
            }
        }
        let values = self.values.iter().map(|&[full, bare]| Phased(full.round() as i32, bare.round() as i32));
        Weights { values: values.collect(), scale: self.calibrated(played).round() as u16, ..*self.prior }
    }

    fn refresh(&mut self) {
        self.values = self.prior.values.iter().map(|&Phased(full, bare)| [full as f32, bare as f32]).collect();
        for (trend, &[both, tilt]) in self.trends.iter().zip(&self.shifts) {
            for &(place, by) in &trend.parts {
                self.values[place][0] += by * (both + TILT * tilt);
                self.values[place][1] += by * (both - TILT * tilt);
            }
        }
    }

    /// A game's positions, each with the chances that it should have foretold.
    fn examples<'l>(&self, game: &'l SelfPlayGame) -> Vec<(&'l Sample, Shares)> {
        let mut target = game.result;
        let example = |sample| {
            let chances = softmax(self.standings(sample), self.scale);
            let own = target.unwrap_or(chances);
            target = Some(std::array::from_fn(|seat| LAMBDA * own[seat] + (1.0 - LAMBDA) * chances[seat]));
            (sample, own)
        };
        game.samples.iter().rev().map(example).collect()
    }

    /// By weight, the slope of the loss of some examples.
    fn slopes(&self, examples: &[(&Sample, Shares)]) -> Vec<Pair> {
        let mut slopes = vec![[0.0; 2]; self.values.len()];
        for &(sample, target) in examples {
            let (chances, [full, bare]) = (softmax(self.standings(sample), self.scale), mixture(sample));
            let errors: Shares = std::array::from_fn(|seat| (chances[seat] - target[seat]) / self.scale);
            for feature in &sample.features {
                let error = errors[feature.seat.index()] * f32::from(feature.times);
                let slope = &mut slopes[usize::from(feature.weight)];
                *slope = [slope[0] + error * full, slope[1] + error * bare];
            }
        }
        slopes
    }

    /// A seat that is out has the lowest there is.
    fn standings(&self, sample: &Sample) -> Shares {
        let (mut standings, [full, bare]) = ([0.0; 3], mixture(sample));
        for feature in &sample.features {
            let value = self.values[usize::from(feature.weight)];
            standings[feature.seat.index()] += (value[0] * full + value[1] * bare) * f32::from(feature.times);
        }
        std::array::from_fn(|seat| if sample.blend.in_play[seat] { standings[seat] } else { f32::NEG_INFINITY })
    }

    /// The scale at which the chances best foretell the results themselves.
    fn calibrated(&self, played: &[SelfPlayGame]) -> f32 {
        let finished = played.iter().filter_map(|game| Some((&game.samples, game.result?)));
        let known = finished.flat_map(|(samples, result)| samples.iter().step_by(4).map(move |it| (it, result)));
        let known: Vec<_> = known.map(|(sample, result)| (self.standings(sample), result)).collect();
        // The loss is convex in the scale's inverse, so the sign of its slope tells on which side the best scale lies.
        let is_too_sure = |scale| {
            let slope = |&(standings, result): &(Shares, Shares)| {
                let (chances, in_play) = (softmax(standings, scale), (0..3).filter(|&it| standings[it].is_finite()));
                in_play.map(|seat| f64::from((chances[seat] - result[seat]) * standings[seat])).sum::<f64>()
            };
            known.iter().map(slope).sum::<f64>() > 0.0
        };
        // A few games say little, so they move it only so far.
        let reach = 1.0 + (played.len() as f32 / 50.0).min(3.0);
        let (mut low, mut high) = (self.scale / reach, self.scale * reach);
        for _ in 0..10 {
            let middle = (low * high).sqrt();
            *if is_too_sure(middle) { &mut low } else { &mut high } = middle;
        }
        (low * high).sqrt()
    }
}

/// What a weight for a full board counts for in a position, and one for a bare board.
fn mixture(sample: &Sample) -> Pair {
    let [phase, force] = [sample.blend.phase, sample.blend.force].map(|part| part as f32 / Phased::FULL as f32);
    [phase * force, (1.0 - phase) * force]
}

fn softmax(standings: Shares, scale: f32) -> Shares {
    let best = standings.into_iter().fold(f32::MIN, f32::max);
    let odds = standings.map(|standing| ((standing - best) / scale).exp());
    odds.map(|own| own / odds.iter().sum::<f32>())
}

/// The running means of one slope, and of its square.
#[derive(Clone, Copy, Default)]
struct Adam {
    mean: f32,
    square: f32,
    steps: f32,
}

impl Adam {
    fn direction(&mut self, slope: f32) -> f32 {
        self.steps += 1.0;
        self.mean += (slope - self.mean) / self.steps.min(5.0);
        self.square += (slope * slope - self.square) / self.steps.min(100.0);
        // The prior alone gives a slope of 1 at one spread, so a much smaller one is no reason for a whole step.
        self.mean / (self.square.sqrt() + 1.0)
    }
}
