//! Learns a game's network from the computer's own play: it plays some games, fits the network to how they went, and
//! plays the next with the better network.

mod adam;
mod examples;
mod fit;
mod mirror;
mod model;
mod self_play;
mod worth;

use fastrand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::network::BadWeights;
use super::player::Computer;
use crate::engine::rules::{Kind, Variant};
use fit::Fit;
use self_play::SelfPlayGame;

/// So many games are played in one step, on all processors.
const LOT: usize = 64;
/// The first fit comes after so many games, and each later one when the games have grown by half.
const FIRST_FIT: usize = 256;
/// How often a fit goes through its games: on the way, and at the end.
const EPOCHS: [usize; 2] = [2, 6];
/// How far a weight moves in one step, when a fit begins.
const RATE: f32 = 0.003;

/// A run whose steps can be kept, so that it resumes where it stopped. The same game, start and seed give the same
/// steps, on any number of threads.
pub struct Tuning<'a> {
    variant: &'a Variant,
    origin: Computer,
    seed: u64,
    computer: Computer,
    played: Vec<SelfPlayGame>,
    /// How many had been played at the last fit.
    fitted: usize,
}

#[derive(Serialize, Deserialize)]
pub enum TuningStep {
    Played(Vec<SelfPlayGame>),
    Fitted(Vec<u8>),
}

impl<'a> Tuning<'a> {
    /// Troika and Cornered have nothing to learn.
    pub fn new(variant: &'a Variant, origin: Computer, seed: u64) -> Option<Self> {
        let computer = origin.clone();
        (!variant.places_pawns()).then_some(Self { variant, origin, seed, computer, played: Vec::new(), fitted: 0 })
    }

    pub fn games(&self) -> usize {
        self.played.len()
    }

    /// What was asked of `oddboard tune`.
    pub fn arguments(&self) -> String {
        let earlier = self.origin.network().games;
        let start = if earlier > 0 { format!(" --weights (from {earlier} games)") } else { String::new() };
        format!("{} --games {} --seed {}{start}", self.variant.id(), self.games(), self.seed)
    }

    /// The same for the tunings that take the same steps.
    pub fn fingerprint(&self) -> String {
        let hash = Sha256::new()
            .chain_update(env!("CARGO_PKG_VERSION"))
            .chain_update(self.variant.source().unwrap_or(self.variant.id()))
            .chain_update(self.origin.write())
            .chain_update(self.seed.to_be_bytes());
        hash.finalize().iter().take(8).map(|byte| format!("{byte:02x}")).collect()
    }

    /// What a computer takes each kind of piece to be worth in these games, in about pawns.
    pub fn worths(&self, computer: &Computer) -> Vec<(Kind, f32)> {
        worth::worths(self.variant, computer, &self.played)
    }

    /// Works out the next step towards so many games, unless they have been played.
    pub fn next_step(&self, games: usize) -> Option<TuningStep> {
        let (played, earlier) = (self.games(), self.origin.network().games as usize);
        if played >= games {
            None
        } else if played >= FIRST_FIT && 2 * (earlier + played) >= 3 * (earlier + self.fitted) {
            Some(TuningStep::Fitted(self.fit(played / 3, EPOCHS[0]).write()))
        } else {
            let play = |number| SelfPlayGame::play(self.variant, &self.computer, self.rng(number).u64(..));
            Some(TuningStep::Played((played..games.min(played + LOT)).into_par_iter().map(play).collect()))
        }
    }

    pub fn take(&mut self, step: TuningStep) -> Result<(), BadWeights> {
        match step {
            TuningStep::Played(games) => self.played.extend(games),
            TuningStep::Fitted(weights) => (self.computer, self.fitted) = (self.origin.read(&weights)?, self.games()),
        }
        Ok(())
    }

    /// The computer that has learnt from all the games.
    pub fn finish(&self) -> Computer {
        self.fit(if self.origin.network().games > 0 { 0 } else { self.games() / 8 }, EPOCHS[1])
    }

    /// The first games were played with the least knowledge, so some are `left_out`.
    fn fit(&self, left_out: usize, epochs: usize) -> Computer {
        let experience = self.origin.network().games.saturating_add(self.games() as u32);
        // A few new games must not undo what many have taught.
        let rate = RATE * (self.games() as f32 / experience.max(1) as f32).sqrt();
        let fit = Fit { variant: self.variant, origin: &self.origin, games: &self.played[left_out..], epochs, rate };
        fit.run(&self.computer, experience, &mut self.rng(!self.games()))
    }

    fn rng(&self, number: usize) -> Rng {
        Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(number as u64).u64(..).rotate_left(32))
    }
}
