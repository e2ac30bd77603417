//! Matches: seats rotate, and each opening is played once from every seat.

use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use oddboard::harness::computer::{Chances, Computer, Effort, trial};
use oddboard::harness::rules::{Game, Move, Outcome, Reason, Seat, Variant};
use oddboard::harness::session::Session;

use super::record::Record;
use super::stockfish::Stockfish;
use super::{Games, level};
use crate::engine::Engine;

/// Random quiet moves for each seat before the players take over.
const OPENING_ROUNDS: usize = 2;
/// For how many plies both players must agree that one is hopelessly behind, or that a long game is level.
const AGREED_PLIES: usize = 6;
const HOPELESS: i32 = 600;
const LEVEL: i32 = 30;
const LONG_GAME: u32 = 70;

pub enum Player {
    Computer(Effort),
    /// The computer with other weights.
    Tuned(Box<Computer>, Effort),

    /// Another build of the computer: see `rival.rs`, which also says how its effort is written.
    Rival(Engine, String),
    /// Captures when it can, and otherwise moves at random.
    Greedy,
    Stockfish(Stockfish, Duration),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Only the rules end a game.
    Played,
    /// The last two in play may also resign, or agree to a draw.
    Conceded,
}

impl Player {
    pub fn level(number: u8) -> Self {
        Self::Computer(level(number))
    }

    /// A move in a game that began with this `deal`, and its score if the player keeps one.
    fn choose(&mut self, session: &Session, deal: u64, rng: &mut Rng) -> Result<(Move, i32)> {
        let seed = rng.u64(..);
        match self {
            Self::Computer(effort) => trial::opinion(session, *effort, seed),
            Self::Tuned(computer, effort) => trial::opinion_of(computer, session, *effort, seed),

            Self::Rival(engine, effort) => {
                let (game, moves) = (session.variant().id(), session.record().join(" "));
                let answer = engine.ask(&format!("{game} {deal} {effort} {seed} {moves}"), "move ")?;
                answer.split_once(' ').and_then(|(mv, score)| session.legal_move(mv).zip(score.parse().ok()))
            }
            Self::Greedy => random_move(session, rng, true).map(|mv| (mv, 0)),
            Self::Stockfish(engine, time) => Some(engine.choose(session, *time)?),
        }
        .context("a player found no move")
    }
}

/// Any capture, or any quiet move, as asked; failing that, any move.
fn random_move(session: &Session, rng: &mut Rng, capture: bool) -> Option<Move> {
    let mut legal = session.legal().to_vec();
    legal.sort_by_cached_key(|mv| mv.canonical(session.board()));
    rng.shuffle(&mut legal);
    legal.iter().find(|&&mv| session.position().victim(mv).is_some() == capture).or(legal.first()).copied()
}

pub fn opening(variant: &'static Variant, number: u64) -> Result<Session> {
    let (mut session, mut rng) = (Session::dealt(variant, number), Rng::with_seed(number));
    for _ in 0..OPENING_ROUNDS * variant.seats().len() {
        if let Some(mv) = random_move(&session, &mut rng, false) {
            session.play(mv)?;
        }
    }
    Ok(session)
}

/// The position a quarter of the way through a game between gentle players, and at most 20 rounds in.
pub fn middlegame(variant: &'static Variant, number: u64) -> Result<Session> {
    let (mut session, mut rng) = (opening(variant, number)?, Rng::with_seed(number));
    while session.to_move().is_some() && session.round() <= 80 {
        session.play(Player::level(2).choose(&session, number, &mut rng)?.0)?;
    }
    Ok(session.rewound(session.plies().len() / 4))
}

/// One player in one seat, against another in the rest.
pub struct Match {
    pub variant: &'static Variant,
    pub hero: Player,
    pub rival: Player,
    pub ending: Ending,
}

impl Match {
    pub fn contest(mut self, games: Games) -> Result<String> {
        Ok(Record { shares: games.map(|number| self.play(number)).collect::<Result<_>>()? }.to_string())
    }

    /// Plays until it is clear whether the hero is the better, or the games run out.
    pub fn test(mut self, games: Games) -> Result<String> {
        let (mut record, seats) = (Record::default(), self.variant.seats().len());
        for number in games {
            record.shares.push(self.play(number)?);
            if let Some(is_better) = record.is_better(1.0 / seats as f64).filter(|_| record.shares.len() % seats == 0) {
                return Ok(format!("{}, after {record}", if is_better { "better" } else { "no better" }));
            }
        }
        Ok(format!("undecided, after {record}"))
    }

    /// The hero's share of the point. The game's end goes to standard error.
    fn play(&mut self, number: u64) -> Result<f64> {
        let seats = self.variant.seats().len() as u64;
        let (hero, deal) = (Seat::ALL[(number % seats) as usize], number / seats);
        let (mut session, mut rng) = (opening(self.variant, deal)?, Rng::with_seed(!number));
        let mut scores = Vec::new();
        while let Some(seat) = session.to_move() {
            let player = if seat == hero { &mut self.hero } else { &mut self.rival };
            let (mv, score) = player.choose(&session, deal, &mut rng)?;
            if self.ending == Ending::Conceded && (seats == 2 || session.position().fallen().is_some()) {
                scores.push((seat, score));
            }
            session.play(mv)?;
            if let Some(outcome) = concession(&session, &scores) {
                session.conclude(outcome);
            }
        }
        let outcome = session.outcome().context("the game is over")?;
        let (name, share) = (self.variant.seat_name(hero), Chances::of_outcome(outcome)[hero]);
        eprintln!("game {number} as {name}: {share:.2}, by {}, in {} rounds", outcome.reason.id(), session.round());
        Ok(share)
    }
}

/// The end on which both players agree, if any. `scores` holds each mover's opinion of its own position.
fn concession(session: &Session, scores: &[(Seat, i32)]) -> Option<Outcome> {
    let recent = scores.last_chunk::<AGREED_PLIES>().filter(|_| session.outcome().is_none())?;
    let wins = |winner| recent.iter().all(|&(seat, score)| if seat == winner { score } else { -score } >= HOPELESS);
    let is_dead = session.round() > LONG_GAME && recent.iter().all(|(_, score)| score.abs() <= LEVEL);
    let winner = recent.iter().map(|&(seat, _)| seat).find(|&seat| wins(seat));
    let resignation = winner.map(|seat| session.awarded(seat, Reason::Resignation));
    resignation.or_else(|| is_dead.then(|| session.drawn(Reason::Agreement)))
}
