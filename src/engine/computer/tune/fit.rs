//! Fits a network to some games.

use fastrand::Rng;
use rayon::prelude::*;

use super::adam::Adam;
use super::examples::{self, TrainingPosition};
use super::mirror;
use super::model::{Model, add_slopes};
use super::self_play::SelfPlayGame;
use crate::engine::computer::network::{Inputs, PLAIN, WIDE};
use crate::engine::computer::player::Computer;
use crate::engine::rules::{Seat, Variant};

/// So many games are played over at once, and their positions shuffled.
const SHUFFLED_GAMES: usize = 1024;
const BATCH: usize = 2048;

pub struct Fit<'a> {
    pub variant: &'a Variant,
    /// Where the tuning started. The weights decay towards its.
    pub origin: &'a Computer,
    pub games: &'a [SelfPlayGame],
    pub epochs: usize,
    /// How far a weight moves in one step at first. It falls to nothing by the end.
    pub rate: f32,
}

impl Fit<'_> {
    /// The result is said to have learnt from `experience` games.
    pub fn run(&self, computer: &Computer, experience: u32, rng: &mut Rng) -> Computer {
        let (inputs, mirror) = (computer.inputs(), mirror::reflections(self.variant, computer.inputs()));
        let (mut model, mut adam) =
            (Model::of(computer.network()), Adam::new(Model::of(self.origin.network()), inputs));
        wake_idle_units(&mut model, inputs, rng);
        let mut slopes = model.zero_like();
        let (mut order, mut left): (Vec<_>, _) = (self.games.iter().collect(), self.epochs * self.games.len());
        for _ in 0..self.epochs {
            rng.shuffle(&mut order);
            for games in order.chunks(SHUFFLED_GAMES) {
                let (latest, seed) = (computer.with(model.rounded(0)), rng.u64(..));
                let replay = |game: &&SelfPlayGame| {
                    examples::examples(self.variant, &latest, game, mirror.as_deref(), seed ^ game.deal)
                };
                let mut examples: Vec<TrainingPosition> = games.par_iter().flat_map_iter(replay).collect();
                rng.shuffle(&mut examples);
                for (batch, done) in examples.chunks(BATCH).zip((0..).step_by(BATCH)) {
                    let games_left = left as f32 - (games.len() * done) as f32 / examples.len() as f32;
                    add_slopes(&model, inputs, batch, &mut slopes);
                    let rate = self.rate * games_left / (self.epochs * self.games.len()) as f32;
                    adam.step(&mut model, inputs, &mut slopes, rate);
                }
                left -= games.len();
            }
        }
        computer.with(model.rounded(experience))
    }
}

/// A hidden unit that counts for nothing has no slope, so it is given small weights at random.
fn wake_idle_units(model: &mut Model, inputs: &Inputs, rng: &mut Rng) {
    let mut within = |most: f32| most * (2.0 * rng.f32() - 1.0);
    for lane in PLAIN..WIDE {
        if model.outputs.iter().all(|row| row[lane] == 0.0) {
            let output = within(0.4);
            model.outputs.iter_mut().for_each(|row| row[lane] = output);
            model.inputs.iter_mut().for_each(|row| row[lane] = within(0.02));
            for seat in Seat::all(inputs.seats()) {
                model.inputs[inputs.seen_by(seat, inputs.bias())][lane] = 0.3;
            }
        }
    }
}
