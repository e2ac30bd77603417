//! Finds new puzzles in games that the computer plays against itself.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::proof::Prover;
use super::puzzle::{self, Puzzle, PuzzleLine};
use super::{Effort, Level, choose};
use crate::engine::rules::{Game, Variant};
use crate::engine::session::Session;

/// The most moves that are made at random to begin with, so that even a small game keeps yielding new positions.
const RANDOM_PLIES: usize = 8;
/// Longer games make long records, and mostly end in the chase of a bare king.
const MOST_ROUNDS: u32 = 90;
/// With fewer legal moves than this, a guess would do.
const LEAST_CHOICE: usize = 3;
/// How many of the winner's last turns are looked at.
const LAST_TURNS: usize = 5;
/// Games in a row without a find, after which a second solution is allowed, and after which the search ends.
const PATIENCE: usize = 12;
const EXHAUSTION: usize = 2_000;
/// Every layout has a number below this.
const DEALS: u64 = 98_304;

/// Yields puzzles that are neither shipped nor yielded before: wins in one, two and three, or with drops or three
/// seats in one and two. Each is of the length that there are fewest of.
pub struct Miner<'a> {
    variant: &'a Variant,
    rng: Rng,
    known: HashSet<(String, u64)>,
    /// In how many moves each of those is won.
    lengths: Vec<u8>,
    /// No move is made and no proof goes on after this.
    deadline: Option<Instant>,
}

impl<'a> Miner<'a> {
    pub fn new(variant: &'a Variant, seed: u64) -> Self {
        let shipped = (0..puzzle::count(variant)).filter_map(|number| puzzle::get(variant, number));
        let known = shipped.map(|puzzle| identity(&puzzle.session)).collect();
        Self { variant, rng: Rng::with_seed(seed), known, lengths: puzzle::lengths(variant).collect(), deadline: None }
    }

    fn has_time(&self) -> bool {
        self.deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    /// A game between unequal levels, which tends to end while the board is still full.
    fn play(&mut self, deal: u64) -> Session {
        let mut session = Session::dealt(self.variant, deal);
        let favourite = self.rng.choice(self.variant.seats());
        let outsider = Level::new(self.rng.u8(1..=2)).unwrap_or(Level::GENTLEST);
        for _ in 0..self.rng.usize(..=RANDOM_PLIES) {
            if let Some(&mv) = self.rng.choice(session.legal()) {
                _ = session.play(mv);
            }
        }
        while session.round() <= MOST_ROUNDS && self.has_time() {
            let level = if session.to_move() == favourite { Level::MODEST } else { outsider };
            if choose(&session, Effort::Level(level), self.rng.u64(..)).is_none_or(|mv| session.play(mv).is_err()) {
                break;
            }
        }
        session
    }

    /// A late position of a game in which the winner had a win in exactly `moves`, by at most `solutions` first moves.
    fn sift(&self, game: &Session, moves: u8, solutions: usize) -> Option<Session> {
        let winner = game.outcome()?.winner()?;
        let turns = game.plies().iter().enumerate().rev().filter(|&(played, ply)| played > 0 && ply.seat == winner);
        let positions = turns.take(LAST_TURNS).skip(usize::from(moves) - 1).map(|(played, _)| game.rewound(played));
        positions.filter(|session| !self.known.contains(&identity(session))).find(|session| {
            let prover = Prover::new(session);
            let mut prover = if self.deadline.is_some() { prover.limited(self.deadline) } else { prover };
            if session.legal().len() < LEAST_CHOICE * solutions || prover.quickest_win(moves - 1).is_some() {
                return false;
            }
            let wins = session.legal().iter().filter(|&&mv| prover.wins_after(mv, moves));
            (1..=solutions).contains(&wins.take(solutions + 1).count()) && !prover.is_spent()
        })
    }
}

impl Iterator for Miner<'_> {
    type Item = PuzzleLine;

    fn next(&mut self) -> Option<PuzzleLine> {
        let count = |moves: &u8| self.lengths.iter().filter(|&length| length == moves).count();
        self.search((1..=self.longest_win()).min_by_key(count)?, 0..EXHAUSTION)
    }
}

impl Miner<'_> {
    /// A win in `moves` or, after half the time, in one.
    pub fn within(&mut self, time: Duration, moves: u8) -> Option<PuzzleLine> {
        let began = Instant::now();
        [(moves, time / 2), (1, time)].into_iter().find_map(|(moves, time)| {
            self.deadline = Some(began + time);
            self.search(moves, (PATIENCE..EXHAUSTION).take_while(|_| began.elapsed() < time))
        })
    }

    /// With drops or three seats, to prove a win in three takes longer than anyone would wait for an answer.
    fn longest_win(&self) -> u8 {
        3 - u8::from(self.variant.has_drops() || self.variant.seats().len() > 2)
    }

    fn search(&mut self, moves: u8, mut attempts: impl Iterator<Item = usize>) -> Option<PuzzleLine> {
        let moves = moves.min(self.longest_win());
        attempts.find_map(|attempt| {
            let deal = if self.variant.is_dealt() { self.rng.u64(..DEALS) } else { 0 };
            let game = self.play(deal);
            let session = self.sift(&game, moves, if attempt < PATIENCE { 1 } else { 2 })?;
            self.known.insert(identity(&session));
            self.lengths.push(moves);
            Some(PuzzleLine { deal, puzzle: Puzzle { session, moves } })
        })
    }
}

/// A position's key leaves out its layout.
fn identity(session: &Session) -> (String, u64) {
    (session.setup().layout().map(ToString::to_string).unwrap_or_default(), session.position().key())
}
