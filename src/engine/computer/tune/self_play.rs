//! One of the computer's games against itself, kept as what can be learnt from it.

use fastrand::Rng;

use crate::engine::computer::chances::Chances;
use crate::engine::computer::evaluator::accumulator::Sample;
use crate::engine::computer::level::{Budget, SearchLimits};
use crate::engine::computer::player::Computer;
use crate::engine::computer::search::SearchRequest;
use crate::engine::rules::{Act, Game, Reason, Variant};
use crate::engine::session::Session;

/// Many quick games teach more than a few deep ones.
const LIMITS: SearchLimits = SearchLimits { budget: Budget::Nodes(600), oversight: 0, noise: 6, proof_depth: 0 };
/// An opening lasts up to so many rounds, and fewer with few pieces. One move in `RANDOM_ODDS` of it is made at random, and the first of each
/// seat always, so that the games differ and some are played with uneven material.
const OPENING_ROUNDS: usize = 12;
const RANDOM_ODDS: u8 = 5;
/// A game is broken off after so many rounds, or when one seat has led by so many scales for two rounds.
const MOST_ROUNDS: usize = 140;
const HOPELESS: f64 = 5.0;

pub struct SelfPlayGame {
    /// The quiet positions after the opening, in order.
    pub samples: Vec<Sample>,
    /// Each seat's share of the point, unless the game was broken off undecided.
    pub result: Option<[f32; 3]>,
}

impl SelfPlayGame {
    pub fn play(variant: &Variant, computer: &Computer, rng: &mut Rng) -> Self {
        let (mut session, seats) = (Session::dealt(variant, rng.u64(..)), variant.seats().len());
        let rounds = (session.position().occupied().len() / 4).clamp(2, OPENING_ROUNDS);
        let (opening, mut samples) = (seats * rng.usize(2..=rounds), Vec::new());
        let (hopeless, mut leads) = ((HOPELESS * computer.scale()) as i32, [0; 3]);
        while let Some(seat) = session.to_move().filter(|_| session.plies().len() < seats * MOST_ROUNDS) {
            let played = session.plies().len();
            let mv = if played < seats || (played < opening && rng.u8(..RANDOM_ODDS) == 0) {
                rng.choice(session.legal()).copied()
            } else {
                let Some(choice) = computer.think(&session, SearchRequest::new(seat, LIMITS, rng.u64(..))).pop() else {
                    break;
                };
                leads[seat.index()] = if choice.score > hopeless { leads[seat.index()] + 1 } else { 0 };
                let (mv, position) = (choice.mv, session.position());
                let is_quiet = position.victim(mv).is_none() && mv.promotion.is_none() && mv.act != Act::Camp;
                if played >= opening && is_quiet && position.checked_king(seat).is_none() {
                    samples.extend(computer.sample(&session));
                }
                Some(mv)
            };
            if leads[seat.index()] > 2 {
                session.conclude(session.awarded(seat, Reason::Adjudication));
            } else if mv.is_none_or(|mv| session.play(mv).is_err()) {
                break;
            }
        }
        let shares = |chances: Chances| std::array::from_fn(|seat| *chances.shares().get(seat).unwrap_or(&0.0) as f32);
        Self { samples, result: session.outcome().map(Chances::of_outcome).map(shares) }
    }
}
