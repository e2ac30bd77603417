//! Weng-Lin ratings on a scale near 1500, for two seats and three. Pure.

#[cfg(test)]
mod tests;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::engine::{Outcome, Reason};

const START: f64 = 1500.0;
const START_UNCERTAINTY: f64 = 300.0;
/// Keeps the rating of someone who has played for years able to move.
const LEAST_UNCERTAINTY: f64 = 60.0;
const PROVISIONAL_ABOVE: f64 = 220.0;
/// Makes 400 points worth odds of about ten to one, as in chess.
const BETA: f64 = 120.0;
/// The rating of a win in one, and what each further move adds.
const EASIEST_PUZZLE: f64 = 1200.0;
const PUZZLE_STEP: f64 = 400.0;
/// A game that is given up before this round is an instant win.
const INSTANT_ROUNDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub uncertainty: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { value: START, uncertainty: START_UNCERTAINTY }
    }
}

impl Rating {
    /// Where a puzzle starts whose win takes so many moves, and where someone starts who is guessed to be its match.
    pub fn of_puzzle(moves: u8) -> Self {
        Self { value: EASIEST_PUZZLE + PUZZLE_STEP * f64::from(moves.saturating_sub(1)), ..Self::default() }
    }

    /// The length of the win that suits a solver with this rating.
    pub fn puzzle_length(self) -> u8 {
        1 + ((self.value - EASIEST_PUZZLE) / PUZZLE_STEP).round().clamp(0.0, 2.0) as u8
    }

    pub fn is_provisional(self) -> bool {
        self.uncertainty > PROVISIONAL_ABOVE
    }

    /// What one game's leaderboard ranks by, in thousandths: a strength that the player very likely has.
    pub fn cautious(self) -> i64 {
        thousandths(self.value - 2.0 * self.uncertainty)
    }
}

/// What a rating adds to the overall ranking, in thousandths. It is never negative, so a new game costs no place.
pub fn gain(rating: f64) -> i64 {
    thousandths((rating - START).max(0.0))
}

/// Whole numbers add up to the same sum in any order.
fn thousandths(points: f64) -> i64 {
    (points * 1000.0).round() as i64
}

/// How much a game counts: half as much for each one that the same people finished in the day before, and a
/// quarter if it was resigned or agreed drawn at once.
pub fn weight(games_in_last_day: u32, outcome: &Outcome, round: u32) -> f64 {
    let is_instant = matches!(outcome.reason, Reason::Resignation | Reason::Agreement) && round < INSTANT_ROUNDS;
    0.5_f64.powf(games_in_last_day.into()) * if is_instant { 0.25 } else { 1.0 }
}

/// The ratings after a game, given each player's rating and place.
pub fn rate(players: &[(Rating, u8)], weight: f64) -> Vec<Rating> {
    let alone = |rating: Rating| [WengLinRating { rating: rating.value, uncertainty: rating.uncertainty }];
    let teams: Vec<_> =
        players.iter().map(|&(rating, place)| (alone(rating), MultiTeamOutcome::new(place.into()))).collect();
    let teams: Vec<_> = teams.iter().map(|(team, place)| (&team[..], *place)).collect();
    let rated = weng_lin_multi_team(&teams, &WengLinConfig { beta: BETA, ..WengLinConfig::new() });
    // The method adds a step for each rival. Their mean is steadier, and makes a win of three worth a win of two.
    let rivals = (players.len() - 1) as f64;
    let part_way = |from: f64, to: f64, share: f64| from + share * (to - from);
    let weighted = |(&(before, _), after): (&(Rating, u8), Vec<WengLinRating>)| Rating {
        value: part_way(before.value, after[0].rating, weight / rivals),
        uncertainty: part_way(before.uncertainty, after[0].uncertainty, weight).max(LEAST_UNCERTAINTY),
    };
    players.iter().zip(rated).map(weighted).collect()
}

/// One line of a chart: a game's title, and the rating after each game, by Unix time.
#[derive(Clone, Debug)]
pub struct Curve {
    pub title: String,
    pub ratings: Vec<(i64, f64)>,
}
