//! How the evaluation has erred in positions of like structure, as deeper searches showed.

use super::history::{HISTORY_LIMIT, Scores};
use crate::engine::computer::score::Score;

/// Corrections are kept in these parts of a score.
const PARTS: i32 = 128;

/// Where a position's corrections are kept.
#[derive(Clone, Copy, Default)]
pub struct CorrectionSlots([usize; 3]);

impl CorrectionSlots {
    /// `viewpoint` tells whose scores they are.
    #[inline(always)]
    pub fn new(structures: [u64; 3], viewpoint: usize) -> Self {
        Self(std::array::from_fn(|nth| (structures[nth] >> 48) as usize + 3 * viewpoint + nth))
    }
}

#[derive(Default)]
pub struct Corrections(Scores<15>);

impl Corrections {
    #[inline(always)]
    pub fn of(&self, slots: CorrectionSlots) -> Score {
        slots.0.into_iter().map(|slot| self.0.get(slot)).sum::<i32>() / PARTS
    }

    pub fn learn(&mut self, slots: CorrectionSlots, error: Score, depth: i32) {
        let bonus = (error * depth).clamp(-HISTORY_LIMIT / 4, HISTORY_LIMIT / 4);
        slots.0.into_iter().for_each(|slot| self.0.reward(slot, bonus));
    }
}
