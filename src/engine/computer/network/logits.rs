//! How the seats stand with each other.

use std::f32::consts::LN_2;

use crate::engine::rules::Seat;

/// The seats' standings. Each is the logarithm of its odds, but for a constant. A seat that is out has minus infinity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Logits(pub [f32; 3]);

impl Logits {
    /// Each seat's expected share of the point.
    #[inline(always)]
    pub fn shares(self) -> [f32; 3] {
        let best = self.0.into_iter().fold(f32::MIN, f32::max);
        let odds = self.0.map(|standing| (standing - best).exp());
        odds.map(|own| own / odds.iter().sum::<f32>())
    }

    /// The logarithm of a seat's odds against its rivals together.
    #[inline(always)]
    pub fn log_odds(self, seat: Seat) -> f32 {
        let [own, left, right] = [seat, seat.next(3), seat.next(3).next(3)].map(|seat| self.0[seat.index()]);
        // The cube is near enough to ln(1 + exp(-gap)), and is exact on every machine.
        let nearness = (1.0 - (left - right).abs() / 4.2).max(0.0);
        own - left.max(right) - LN_2 * nearness * nearness * nearness
    }
}

#[test]
fn the_log_odds_are_those_of_the_shares() {
    for standings in [[0.0; 3], [0.3, -1.0, 0.5], [2.0, -3.0, 0.0], [1.0, 0.2, f32::NEG_INFINITY]].map(Logits) {
        let share = 1.0 / (1.0 + (-standings.log_odds(Seat::First)).exp());
        assert!((share - standings.shares()[0]).abs() < 0.01, "{standings:?}");
    }
}
