//! The network in real numbers, with the slope of its loss: the cross-entropy of its chances against their targets.

use multiversion::multiversion;

use super::examples::TrainingPosition;
use crate::engine::computer::network::{
    GREATEST_OUTPUT, Inputs, Lanes, Logits, NARROW, Network, OUTPUTS, PLAIN, SATURATION, SCALE_AMONG_THREE, WIDE,
};
use crate::engine::rules::Seat;

/// What 1 is among the network's integers.
const UNIT: f32 = SATURATION as f32;
/// Keeps the sum of a seat's rows within its integers.
const GREATEST_WEIGHT: f32 = 8.0;
/// The scales at which scores neither drown in the search's margins nor run into those of forced ends.
const SCALES: [f32; 2] = [40.0, 2_000.0];

/// A network's weights, or a slope or a running mean for each.
#[derive(Clone)]
pub struct Model {
    pub inputs: Vec<[f32; WIDE]>,
    pub features: Vec<[f32; NARROW]>,
    /// Two for each row: for a full board, and for a bare one.
    pub outputs: Vec<[f32; WIDE]>,
    /// Its logarithm.
    pub scale: f32,
}

impl Model {
    pub fn of(network: &Network) -> Self {
        fn real<const N: usize>(rows: &[Lanes<N>]) -> Vec<[f32; N]> {
            rows.iter().map(|row| row.0.map(|weight| f32::from(weight) / UNIT)).collect()
        }
        Self {
            inputs: real(&network.inputs),
            features: real(&network.features),
            outputs: real(network.outputs.as_flattened()),
            scale: f32::from(network.duel_scale).ln(),
        }
    }

    pub fn zero_like(&self) -> Self {
        Self {
            inputs: vec![[0.0; WIDE]; self.inputs.len()],
            features: vec![[0.0; NARROW]; self.features.len()],
            outputs: vec![[0.0; WIDE]; 2 * OUTPUTS],
            scale: 0.0,
        }
    }

    pub fn rounded(&self, games: u32) -> Network {
        fn whole<const N: usize>(row: &[f32; N], greatest: f32) -> Lanes<N> {
            Lanes(row.map(|weight| (weight.clamp(-greatest, greatest) * UNIT).round() as i16))
        }
        let output = |row: usize| whole(&self.outputs[row], f32::from(GREATEST_OUTPUT) / UNIT);
        Network {
            inputs: self.inputs.iter().map(|row| whole(row, GREATEST_WEIGHT)).collect(),
            features: self.features.iter().map(|row| whole(row, GREATEST_WEIGHT)).collect(),
            outputs: std::array::from_fn(|row| [output(2 * row), output(2 * row + 1)]),
            duel_scale: self.scale.exp().round() as u16,
            games,
        }
    }

    pub fn bound_scale(&mut self) {
        self.scale = self.scale.clamp(SCALES[0].ln(), SCALES[1].ln());
    }
}

/// Adds the slope of some examples' loss to `slopes`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub fn add_slopes(model: &Model, inputs: &Inputs, examples: &[TrainingPosition], slopes: &mut Model) {
    let duel_scale = model.scale.exp();
    for example @ TrainingPosition { blend, .. } in examples {
        let phases = [blend.phase, 1.0 - blend.phase];
        let factor = UNIT * blend.force / if blend.is_duel() { duel_scale } else { SCALE_AMONG_THREE };
        let (mut sums, mut standings) = ([[0.0; WIDE]; 3], [f32::NEG_INFINITY; 3]);
        for seat in Seat::ALL {
            let Some(row) = blend.output(seat) else { continue };
            let sum = accumulate(model, inputs, example, seat);
            let [full, bare] = [&model.outputs[2 * row], &model.outputs[2 * row + 1]];
            // Eight running sums can be one vector, where a single one would have to be added in order.
            let mut hidden = [0.0; 8];
            for lane in 0..WIDE {
                hidden[lane % 8] +=
                    sum[lane].clamp(0.0, 1.0).powi(2) * (phases[0] * full[lane] + phases[1] * bare[lane]);
            }
            let plain = blend.base[seat.index()] as f32 / UNIT + phases[0] * sum[0] + phases[1] * sum[1];
            (sums[seat.index()], standings[seat.index()]) = (sum, (plain + hidden.iter().sum::<f32>()) * factor);
        }
        let chances = Logits(standings).shares();
        for seat in Seat::ALL {
            let Some(row) = blend.output(seat) else { continue };
            let (error, sum) = (chances[seat.index()] - example.target[seat.index()], &sums[seat.index()]);
            if blend.is_duel() {
                slopes.scale -= error * standings[seat.index()];
            }
            let mut by_lane = [0.0; WIDE];
            for (phase, share) in phases.into_iter().enumerate() {
                let (weights, by_weight) = (&model.outputs[2 * row + phase], &mut slopes.outputs[2 * row + phase]);
                let slope = error * factor * share;
                for lane in 0..WIDE {
                    let held = sum[lane].clamp(0.0, 1.0);
                    by_weight[lane] += slope * held * held;
                    by_lane[lane] += if held < 1.0 { slope * 2.0 * held * weights[lane] } else { 0.0 };
                }
                by_weight[..PLAIN].fill(0.0);
                by_lane[phase] += slope;
            }
            for &input in &example.inputs {
                add(&mut slopes.inputs[inputs.seen_by(seat, input)], &by_lane);
            }
            for &feature in &example.features[seat.index()] {
                add(&mut slopes.features[usize::from(feature)], &by_lane);
            }
        }
    }
}

#[inline(always)]
fn accumulate(model: &Model, inputs: &Inputs, example: &TrainingPosition, seat: Seat) -> [f32; WIDE] {
    let (mut sum, mut surveyed) = ([0.0; WIDE], [0.0; NARROW]);
    for &input in &example.inputs {
        add(&mut sum, &model.inputs[inputs.seen_by(seat, input)]);
    }
    for &feature in &example.features[seat.index()] {
        add(&mut surveyed, &model.features[usize::from(feature)]);
    }
    add(&mut sum, &surveyed);
    sum
}

/// As far as the shorter goes.
#[inline(always)]
pub fn add<const N: usize, const M: usize>(sum: &mut [f32; N], row: &[f32; M]) {
    for lane in 0..N.min(M) {
        sum[lane] += row[lane];
    }
}
