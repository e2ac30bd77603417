//! The computer's own games of a game, to see whether it is fair and how long it lasts.

use std::collections::BTreeMap;

use super::{Effort, Level, choose};
use crate::engine::rules::{Reason, Variant};
use crate::engine::session::Session;

/// Moves that are made at random to begin with, for each seat, so that no two games are alike.
const RANDOM_ROUNDS: usize = 1;
/// A game is given up after this many moves, or when its positions have offered this many in all.
const MOST_PLIES: usize = 3_000;
const MOST_CHOICES: usize = 300_000;

/// How some games went.
#[derive(Debug, Default)]
pub struct Playtest {
    /// By seat: a point for a win, and a share of one for a draw.
    pub scores: [f64; 3],
    /// By seat.
    pub wins: [usize; 3],
    /// Of each finished game, in rounds, sorted.
    pub lengths: Vec<u32>,
    /// How many games ended for each reason.
    pub endings: BTreeMap<Reason, usize>,
    pub unfinished: usize,
}

impl Playtest {
    /// Plays one more game, for as long as `may_go_on` says. The same seed gives the same one.
    pub fn play(&mut self, variant: &Variant, level: Level, seed: u64, may_go_on: impl Fn() -> bool) {
        let session = self_play(variant, level, seed, may_go_on);
        let Some(outcome) = session.outcome() else { return self.unfinished += 1 };
        let firsts = || variant.seats().filter(|&seat| outcome.place(seat) == 1);
        firsts().for_each(|seat| self.scores[seat.index()] += 1.0 / firsts().count() as f64);
        outcome.winner().into_iter().for_each(|seat| self.wins[seat.index()] += 1);
        *self.endings.entry(outcome.reason).or_default() += 1;
        self.lengths.push(session.plies().last().map_or(0, |ply| ply.round));
        self.lengths.sort_unstable();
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
