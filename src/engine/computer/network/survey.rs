//! What the network is told of a position besides its inputs.

use crate::engine::computer::score::Score;
use crate::engine::rules::Seat;

/// One seat's features. Any after the 255th are left out.
pub struct FeatureList {
    numbers: [u16; 256],
    count: u8,
}

impl FeatureList {
    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.numbers[..self.count.into()]
    }
}

impl Default for FeatureList {
    fn default() -> Self {
        Self { numbers: [0; 256], count: 0 }
    }
}

/// The features that one move can change all over the board, such as who attacks what.
#[derive(Default)]
pub struct Survey {
    /// By seat.
    pub features: [FeatureList; 3],
    pub blend: Blend,
}

impl Survey {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.features.iter_mut().for_each(|features| features.count = 0);
    }

    #[inline(always)]
    pub fn add(&mut self, seat: Seat, feature: u16) {
        self.add_if(true, seat, feature);
    }

    /// Takes no branch, which the processor would often guess wrong.
    #[inline(always)]
    pub fn add_if(&mut self, holds: bool, seat: Seat, feature: u16) {
        let features = &mut self.features[seat.index()];
        features.numbers[usize::from(features.count)] = feature;
        features.count = features.count.saturating_add(holds.into());
    }
}

/// How the network's sums become each seat's standing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Blend {
    /// By seat: what the network corrects, which is mostly its material.
    pub base: [Score; 3],
    /// From 0 on a bare board to 1 on a full one.
    pub phase: f32,
    /// How much of a lead will tell, from 0 to 1.
    pub force: f32,
    /// By seat: the moves before its turn, unless it is out.
    pub waits: [Option<u8>; 3],
}

impl Blend {
    #[inline(always)]
    pub fn is_duel(&self) -> bool {
        self.waits.contains(&None)
    }

    /// Everyone's material, while three are in play.
    #[inline(always)]
    pub fn material_of_three(&self) -> Option<Score> {
        (!self.is_duel()).then(|| self.base.iter().sum())
    }

    /// The row of the network's outputs that judges a seat.
    #[inline(always)]
    pub fn output(&self, seat: Seat) -> Option<usize> {
        self.waits[seat.index()].map(|wait| usize::from(wait) + if self.is_duel() { 0 } else { 2 })
    }
}
