//! What the games of a match add up to.

use std::fmt;

/// The sequential test asks whether a change gains this share of a point in a game, about 35 Elo, or nothing. It errs
/// either way one time in twenty.
const GAIN: f64 = 0.05;
const ERROR: f64 = 0.05;
/// Fewer games tell too little of their own variance.
const LEAST_GAMES: f64 = 30.0;

/// One player's results.
pub struct Record<'a> {
    /// Its share of the point in each game.
    pub shares: &'a [f64],
}

impl Record<'_> {
    /// By Wald's sequential probability ratio test: whether it does better than the `even` share, once that is clear.
    pub fn is_better(&self, even: f64) -> Option<bool> {
        let (games, mean) = (self.shares.len() as f64, self.mean());
        let variance = self.shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / games;
        let ratio = games * GAIN * (mean - even - GAIN / 2.0) / variance.max(0.01);
        (games >= LEAST_GAMES && ratio.abs() >= ((1.0 - ERROR) / ERROR).ln()).then_some(ratio > 0.0)
    }

    fn mean(&self) -> f64 {
        self.shares.iter().sum::<f64>() / self.shares.len() as f64
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (games, count) = (self.shares.len(), |share| self.shares.iter().filter(|&&it| it == share).count());
        let (won, lost) = (count(1.0), count(0.0));
        write!(f, "{games} games: +{won} ={} -{lost}, score {}", games - won - lost, share(self.mean(), games))
    }
}

/// A share of so many, with Wilson's 95% interval, which stays honest near 100%. Draws only make the true one narrower.
pub fn share(share: f64, of: usize) -> String {
    let k = 1.96_f64.powi(2) / of as f64;
    let (centre, spread) = (share + k / 2.0, (k * share * (1.0 - share) + k * k / 4.0).sqrt());
    let [low, high] = [centre - spread, centre + spread].map(|end| 100.0 * end / (1.0 + k));
    format!("{:.1}% ({low:.0} to {high:.0})", 100.0 * share)
}
