//! Descends the slopes by Adam's method, while every weight decays towards where it started.

use std::{array, slice};

use multiversion::multiversion;

use super::model::{Model, add};
use crate::engine::computer::network::{Inputs, WIDE};

/// As a share of the rate.
const DECAY: f32 = 0.1;
/// A slope much smaller than this, such as a rare input's, is no reason for a whole step.
const DOUBT: f32 = 0.1;
/// About how many steps each running mean remembers.
const MEMORIES: [f32; 2] = [10.0, 500.0];

pub struct Adam {
    start: Model,
    /// The running means of each slope, and of its square.
    means: [Model; 2],
    /// The same for each plane of inputs, which also moves as one, so that what is learnt of a cell tells of the others.
    plane_means: Vec<[[f32; WIDE]; 2]>,
    steps: f32,
}

/// What is the same for all the weights of a table in one step.
#[derive(Clone, Copy)]
struct Descent {
    rate: f32,
    decay: f32,
    /// What the latest slope counts for in each running mean.
    recency: [f32; 2],
}

impl Adam {
    pub fn new(start: Model, inputs: &Inputs) -> Self {
        let plane_means = inputs.planes().map(|_| [[0.0; WIDE]; 2]).collect();
        Self { means: [start.zero_like(), start.zero_like()], start, plane_means, steps: 0.0 }
    }

    /// Leaves the slopes zero.
    pub fn step(&mut self, model: &mut Model, inputs: &Inputs, slopes: &mut Model, rate: f32) {
        self.steps += 1.0;
        let recency = MEMORIES.map(|steps| 1.0 / self.steps.min(steps));
        let paced = |pace: f32| Descent { rate: pace * rate, decay: DECAY * rate, recency };
        for (plane, [mean, square]) in inputs.planes().zip(&mut self.plane_means) {
            let (mut slope, mut change) = ([[0.0; WIDE]], [[0.0; WIDE]]);
            slopes.inputs[plane.clone()].iter().for_each(|row| add(&mut slope[0], row));
            descend(&mut change, &[[0.0; WIDE]], &mut slope, [mean, square].map(slice::from_mut), paced(0.5));
            model.inputs[plane].iter_mut().for_each(|row| add(row, &change[0]));
        }
        let (start, [mean, square]) = (&self.start, &mut self.means);
        // Among three the targets are noisier, and single cells are the first to learn noise.
        let cells = paced(if inputs.seats() == 3 { 0.2 } else { 1.0 });
        descend(&mut model.inputs, &start.inputs, &mut slopes.inputs, [&mut mean.inputs, &mut square.inputs], cells);
        let means = [&mut mean.features[..], &mut square.features];
        descend(&mut model.features, &start.features, &mut slopes.features, means, paced(1.0));
        let means = [&mut mean.outputs[..], &mut square.outputs];
        descend(&mut model.outputs, &start.outputs, &mut slopes.outputs, means, paced(3.0));
        let [scale, slope, mean, square] = [&mut model.scale, &mut slopes.scale, &mut mean.scale, &mut square.scale]
            .map(|number| slice::from_mut(array::from_mut(number)));
        descend(scale, &[[start.scale]], slope, [mean, square], Descent { decay: 0.0, ..paced(2.0) });
        model.bound_scale();
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn descend<const N: usize>(
    weights: &mut [[f32; N]],
    start: &[[f32; N]],
    slopes: &mut [[f32; N]],
    means: [&mut [[f32; N]]; 2],
    Descent { rate, decay, recency }: Descent,
) {
    let [means, squares] = means;
    for ((((weights, start), slopes), means), squares) in
        weights.iter_mut().zip(start).zip(slopes).zip(means).zip(squares)
    {
        for lane in 0..N {
            let slope = std::mem::take(&mut slopes[lane]);
            // The tiny constant keeps a mean from fading into the numbers that processors are slow with.
            means[lane] += (slope + 1e-15 - means[lane]) * recency[0];
            squares[lane] += (slope * slope + 1e-15 - squares[lane]) * recency[1];
            let step = rate * means[lane] / (squares[lane].sqrt() + DOUBT);
            weights[lane] -= step + decay * (weights[lane] - start[lane]);
        }
    }
}
