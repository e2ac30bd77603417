//! Scores that change as the pieces come off.

use std::ops::{Add, AddAssign, Mul};

use crate::engine::computer::score::Score;

/// A score with all the pieces on the board, and one with none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phased(pub Score, pub Score);

impl Phased {
    /// The phase of a game that has all its pieces.
    pub const FULL: Score = 256;

    pub const fn even(score: Score) -> Self {
        Self(score, score)
    }

    #[inline(always)]
    pub fn blend(self, phase: Score) -> Score {
        ((i64::from(self.0 - self.1) * i64::from(phase)) / i64::from(Self::FULL)) as Score + self.1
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
