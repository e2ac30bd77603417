//! Scores as people can read them: each seat's expected share of the point.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::network::Logits;
use crate::engine::rules::{Outcome, Seat};

/// Shares are kept in these parts, so that they print short and read back unchanged.
const PARTS: f64 = 10_000.0;

/// Each seat's expected share of the point, in seat order. A draw shares the point, so they sum to 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chances(Vec<f64>);

impl Chances {
    /// Those in first place share the point.
    pub fn of_outcome(outcome: &Outcome) -> Self {
        Self::in_proportion(outcome.places.iter().map(|&place| f64::from(place == 1)).collect())
    }

    /// In a game of three.
    pub(super) fn of_standings(standings: Logits) -> Self {
        Self::in_proportion(standings.shares().map(f64::from).into())
    }

    /// Some part of the way to others.
    pub(super) fn towards(&self, others: &Self, part: f64) -> Self {
        Self::in_proportion(self.0.iter().zip(&others.0).map(|(from, to)| from + part * (to - from)).collect())
    }

    /// What a seat lacks of a share comes from the others, in proportion.
    pub(super) fn at_least(&self, seat: Seat, share: f64) -> Self {
        let whole = Self((0..self.0.len()).map(|other| f64::from(other == seat.index())).collect());
        self.towards(&whole, ((share - self[seat]) / (1.0 - self[seat])).max(0.0))
    }

    pub(super) fn in_proportion(odds: Vec<f64>) -> Self {
        let total: f64 = odds.iter().sum();
        // Rounding the running sum leaves nothing over.
        let (mut sum, mut given) = (0.0, 0.0);
        let share = |odds: f64| {
            sum += odds;
            let parts = (sum / total * PARTS).round() - given;
            given += parts;
            parts / PARTS
        };
        Self(odds.into_iter().map(share).collect())
    }

    /// In seat order.
    pub fn shares(&self) -> &[f64] {
        &self.0
    }
}

/// A difference of shares, without the error that subtracting them left.
pub(super) fn rounded(share: f64) -> f64 {
    (share * PARTS).round() / PARTS
}

impl Index<Seat> for Chances {
    type Output = f64;

    fn index(&self, seat: Seat) -> &f64 {
        &self.0[seat.index()]
    }
}
