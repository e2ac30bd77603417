//! Adds up the features of a position. For tuning, the same code also lists them.

use super::phased::Phased;
use super::weights::Weights;
use crate::engine::computer::score::{self, Score};
use crate::engine::rules::Seat;

/// That a seat has a feature, so many times.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub seat: Seat,
    /// The place of its weight.
    pub weight: u16,
    pub times: i16,
}

/// How the sums of a position become each seat's standing.
#[derive(Clone, Copy, Debug)]
pub struct Blend {
    /// From 0 on a bare board to [`Phased::FULL`].
    pub phase: Score,
    /// How much of a lead will tell, of [`Phased::FULL`].
    pub force: Score,
    /// By seat.
    pub in_play: [bool; 3],
}

/// A position as tuning sees it.
#[derive(Clone, Debug)]
pub struct Sample {
    pub features: Box<[Feature]>,
    pub blend: Blend,
}

pub struct Accumulator<'a, const LISTS: bool> {
    weights: &'a [Phased],
    stronger: Score,
    /// By seat.
    pub sums: [Phased; 3],
    features: Vec<Feature>,
}

impl<'a, const LISTS: bool> Accumulator<'a, LISTS> {
    #[inline(always)]
    pub fn new(weights: &'a Weights) -> Self {
        Self { weights: &weights.values, stronger: weights.stronger, sums: Default::default(), features: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, seat: Seat, weight: usize) {
        self.add_times(seat, weight, 1);
    }

    #[inline(always)]
    pub fn add_times(&mut self, seat: Seat, weight: usize, times: Score) {
        self.sums[seat.index()] += self.weights[weight] * times;
        if LISTS && times != 0 {
            self.features.push(Feature { seat, weight: weight as u16, times: times as i16 });
        }
    }

    /// How far a seat is ahead of its rivals.
    #[inline(always)]
    pub fn lead(&self, seat: Seat, Blend { phase, force, in_play }: Blend) -> Score {
        let [own, left, right] = [seat, seat.next(3), seat.next(3).next(3)].map(Seat::index);
        let standing = |seat: usize| self.sums[seat].blend(phase);
        let rivals = match (in_play[left], in_play[right]) {
            (true, true) => score::of_rivals(standing(left), standing(right), self.stronger),
            (true, false) => standing(left),
            (false, _) => standing(right),
        };
        (i64::from(standing(own) - rivals) * i64::from(force) / i64::from(Phased::FULL)) as Score
    }

    pub fn into_sample(self, blend: Blend) -> Sample {
        Sample { features: self.features.into(), blend }
    }
}
