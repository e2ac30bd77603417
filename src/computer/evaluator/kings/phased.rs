//! Scores that change as the pieces come off.

use std::ops::{Add, AddAssign, Mul};

use crate::computer::score::Score;

/// A score with all the pieces on the board, and one with none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Phased(pub Score, pub Score);

impl Phased {
    /// The score when `force` is left of the `full` force that the game began with.
    pub fn blend(self, force: Score, full: Score) -> Score {
        let (force, full) = (i64::from(force.min(full)), i64::from(full.max(1)));
        ((i64::from(self.0) * force + i64::from(self.1) * (full - force)) / full) as Score
    }

    pub fn percent(self, share: Self) -> Self {
        Self(self.0 * share.0 / 100, self.1 * share.1 / 100)
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self((f64::from(self.0) * factor) as Score, (f64::from(self.1) * factor) as Score)
    }
}

impl Add for Phased {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Phased {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<Score> for Phased {
    type Output = Self;
    fn mul(self, times: Score) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}
