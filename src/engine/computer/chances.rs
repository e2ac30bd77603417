//! Scores as people can read them: each seat's expected share of the point.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::score::{self, Score};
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

    /// From each seat's own score, or `None` for a seat that is out. A lead of `scale` multiplies the odds by *e*.
    pub(super) fn of_scores(scores: &[Option<Score>], scale: f64) -> Self {
        // How far away a forced end is makes no difference to it.
        let level = |score: Score| if score::is_decisive(score) { score.signum() * score::DECISIVE } else { score };
        let mut ranked: Vec<Score> = scores.iter().flatten().map(|&score| level(score)).collect();
        ranked.sort_unstable();
        // A score is a lead, so a gap between two standings shows in both seats' scores: once in the one's own, and in
        // the other's for as much as the one counts there.
        let stronger = f64::from(score::STRONGER) / 10.0;
        let standing = |score: Score| match ranked[..] {
            [_, middle, _] if score > middle => f64::from(score - middle) / (1.0 + stronger),
            [_, middle, _] => f64::from(score - middle) / (2.0 - stronger),
            _ => f64::from(score) / 2.0,
        };
        let best = ranked.last().map_or(0.0, |&score| standing(score));
        let odds = |score| ((standing(level(score)) - best) / scale).exp();
        Self::in_proportion(scores.iter().map(|score| score.map_or(0.0, odds)).collect())
    }

    fn in_proportion(odds: Vec<f64>) -> Self {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_leads_give_back_the_softmax_of_the_standings() {
        let (standings, scale) = ([100, 700, -300], 400.0);
        let lead = |seat: usize| {
            standings[seat] - score::of_rivals(standings[(seat + 1) % 3], standings[(seat + 2) % 3], score::STRONGER)
        };
        let expected = Chances::in_proportion(standings.map(|standing| (f64::from(standing) / scale).exp()).into());
        assert_eq!(Chances::of_scores(&[0, 1, 2].map(|seat| Some(lead(seat))), scale), expected);
    }
}
