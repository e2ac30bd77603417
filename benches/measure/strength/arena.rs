//! Matches: seats rotate, and each opening is played once from every seat.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use oddboard::harness::computer::{Chances, Computer, Effort, Memory, trial};
use oddboard::harness::rules::{Game, Move, Outcome, Reason, Seat, Variant};
use oddboard::harness::session::Session;

use super::games::{Games, play_all, play_until};
use super::level;
use super::record::Record;
use super::stockfish::Stockfish;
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
    /// The computer, perhaps with other weights, which even on a clock remembers nothing from move to move.
    Afresh(Option<Computer>, Effort),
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
    fn choose(&mut self, session: &Session, deal: u64, memory: &mut Memory, rng: &mut Rng) -> Result<(Move, i32)> {
        let seed = rng.u64(..);
        match self {
            // On a clock it remembers its earlier moves' searches, as under `oddboard uci`. A level does not.
            Self::Computer(effort @ Effort::Time(_)) => trial::opinion_of(None, memory, session, *effort, seed),
            Self::Computer(effort) => trial::opinion(session, *effort, seed),
            Self::Afresh(computer, effort) => {
                trial::opinion_of(computer.as_ref(), &mut Memory::default(), session, *effort, seed)
            }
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
        session.play(trial::opinion(&session, level(2), rng.u64(..)).context("no move")?.0)?;
    }
    Ok(session.rewound(session.plies().len() / 4))
}

/// One player, the hero, in one seat, against a rival in the rest.
pub struct Match<P> {
    pub variant: &'static Variant,
    /// Makes the hero and the rival.
    pub players: P,
    pub ending: Ending,
}

impl<P: Fn() -> Result<[Player; 2]> + Sync> Match<P> {
    pub fn contest(&self, games: Games) -> Result<String> {
        let shares = play_all(games, &self.players, |players, number| self.play(players, number))?;
        Ok(Record { shares: &shares }.to_string())
    }

    /// Plays until it is clear whether the hero is the better, or the games run out.
    pub fn test(&self, games: Games) -> Result<String> {
        let is_better = |shares: &[f64]| Record { shares }.is_better(1.0 / self.variant.seats().len() as f64);
        let judge = |shares: &[f64]| is_better(shares).map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()));
        let shares = play_until(games, &self.players, |players, number| self.play(players, number), judge)?;
        let verdict =
            is_better(&shares).map_or("undecided", |is_better| if is_better { "better" } else { "no better" });
        Ok(format!("{verdict}, after {}", Record { shares: &shares }))
    }

    /// The hero's share of the point. The game's end goes to standard error.
    fn play(&self, players: &mut [Player; 2], number: u64) -> Result<f64> {
        let seats = self.variant.seats().len() as u64;
        let (hero, deal) = (Seat::ALL[(number % seats) as usize], number / seats);
        let (mut session, mut rng) = (opening(self.variant, deal)?, Rng::with_seed(!number));
        let (mut scores, mut memories) = (Vec::new(), <[Memory; 3]>::default());
        while let Some(seat) = session.to_move() {
            let (player, memory) = (&mut players[usize::from(seat != hero)], &mut memories[seat.index()]);
            let (mv, score) = player.choose(&session, deal, memory, &mut rng)?;
            if self.ending == Ending::Conceded && session.seats_in_play() == 2 {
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
