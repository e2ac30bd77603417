//! The computer's own games of a game, to see whether it is fair and how long it lasts.

use std::collections::{BTreeMap, BTreeSet};

use super::{Chances, Effort, Level, choose};
use crate::engine::rules::{Kind, Reason, Seat, Variant};
use crate::engine::session::Session;

/// Moves that are made at random to begin with, for each seat, so that no two games are alike.
const RANDOM_ROUNDS: usize = 1;
/// A game is given up after this many moves, or when its positions have offered this many in all.
const MOST_PLIES: usize = 3_000;
const MOST_CHOICES: usize = 300_000;
/// From fewer games than this, no score is given.
pub const FEWEST_GAMES: usize = 10;
/// Seats are called even once no lead of this size can hide in the margin.
const SLIGHT: f64 = 0.1;

/// How some games went.
#[derive(Clone, Debug, Default)]
pub struct Playtest {
    /// Of each finished game.
    results: Vec<Chances>,
    /// By seat.
    pub wins: [usize; 3],
    /// Of each finished game, in rounds, sorted.
    pub lengths: Vec<u32>,
    /// How many games ended for each reason.
    pub endings: BTreeMap<Reason, usize>,
    /// The kinds that were moved or dropped.
    pub used: BTreeSet<Kind>,
    pub unfinished: usize,
}

/// A seat's mean share of the point. Nineteen times in twenty, its true share lies within the margin of that.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub score: f64,
    pub margin: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Balance {
    TooFewGames,
    Favours(Seat),
    /// Among three, one may be behind without either rival being clearly ahead.
    Handicaps(Seat),
    /// No lead shows, but a large one could still hide.
    Unsettled,
    Even,
}

impl Playtest {
    /// Plays one more game, for as long as `may_go_on` says. The same seed gives the same one.
    pub fn play(&mut self, variant: &Variant, level: Level, seed: u64, may_go_on: impl Fn() -> bool) {
        let session = self_play(variant, level, seed, may_go_on);
        self.used.extend(session.plies().iter().filter_map(|ply| ply.mv.dropped().or(Some(ply.piece?.kind))));
        let Some(outcome) = session.outcome() else { return self.unfinished += 1 };
        self.results.push(Chances::of_outcome(outcome));
        outcome.winner().into_iter().for_each(|seat| self.wins[seat.index()] += 1);
        *self.endings.entry(outcome.reason).or_default() += 1;
        self.lengths.push(session.plies().last().map_or(0, |ply| ply.round));
        self.lengths.sort_unstable();
    }

    /// Those that were finished.
    pub fn games(&self) -> usize {
        self.results.len()
    }

    pub fn estimate(&self, seat: Seat) -> Option<Estimate> {
        let (games, shares) = (self.games() as f64, || self.results.iter().map(|result| result[seat]));
        let score = shares().sum::<f64>() / games;
        // Two wins and two losses are added, as Agresti and Coull do, so that a run of one result still has a margin.
        let squares: f64 = shares().chain([0.0, 0.0, 1.0, 1.0]).map(|share| (share - score).powi(2)).sum();
        (self.games() >= FEWEST_GAMES).then(|| Estimate { score, margin: 1.96 * squares.sqrt() / (games + 4.0) })
    }

    pub fn balance(&self, variant: &Variant) -> Balance {
        let fair = 1.0 / variant.seats().len() as f64;
        let find =
            |is_it: &dyn Fn(Estimate) -> bool| variant.seats().find(|&seat| self.estimate(seat).is_some_and(is_it));
        if self.games() < FEWEST_GAMES {
            Balance::TooFewGames
        } else if let Some(seat) = find(&|it| it.score - it.margin > fair) {
            Balance::Favours(seat)
        } else if let Some(seat) = find(&|it| it.score + it.margin < fair) {
            Balance::Handicaps(seat)
        } else if find(&|it| (it.score - fair).abs() + it.margin > SLIGHT).is_some() {
            Balance::Unsettled
        } else {
            Balance::Even
        }
    }
}

fn self_play(variant: &Variant, level: Level, seed: u64, may_go_on: impl Fn() -> bool) -> Session {
    let (mut session, mut rng) = (Session::dealt(variant, seed), fastrand::Rng::with_seed(seed));
    let mut choices = 0;
    while session.plies().len() < MOST_PLIES && choices < MOST_CHOICES && may_go_on() {
        choices += session.legal().len();
        let mv = if session.plies().len() < RANDOM_ROUNDS * variant.seats().len() {
            rng.choice(session.legal()).copied()
        } else {
            choose(&session, Effort::Level(level), rng.u64(..))
        };
        if mv.is_none_or(|mv| session.play(mv).is_err()) {
            break;
        }
    }
    session
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Outcome;

    fn balance(wins: usize, losses: usize) -> Balance {
        let won_by = |seat, games| vec![Chances::of_outcome(&Outcome::win(seat, 2, Reason::Checkmate)); games];
        let results = [won_by(Seat::First, wins), won_by(Seat::Second, losses)].concat();
        Playtest { results, ..Playtest::default() }.balance(Variant::by_id("chess").unwrap())
    }

    #[test]
    fn a_verdict_is_no_surer_than_its_games() {
        assert_eq!(balance(3, 0), Balance::TooFewGames);
        assert_eq!(balance(19, 11), Balance::Unsettled);
        assert_eq!(balance(4, 26), Balance::Favours(Seat::Second));
        assert_eq!(balance(190, 110), Balance::Favours(Seat::First));
        assert_eq!(balance(155, 145), Balance::Even);
    }
}
