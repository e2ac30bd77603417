//! Matches: seats rotate, and each opening is played once from every seat.

use anyhow::{Context, Result};
use fastrand::Rng;
use oddboard::harness::computer::Effort;
use oddboard::harness::computer::trial::{self, Dissenter, Values};
use oddboard::harness::rules::kings::Tables;
use oddboard::harness::rules::{Game, Move, Outcome, Reason, Seat, Variant};
use oddboard::harness::session::Session;
use oddboard::harness::text;

use super::stockfish::Stockfish;
use super::{Games, level};

/// Random quiet moves for each seat before the players take over.
const OPENING_ROUNDS: usize = 2;
/// For how many plies both players must agree that one is hopelessly behind, or that a long game is level.
const AGREED_PLIES: usize = 6;
const HOPELESS: i32 = 300;
const LEVEL: i32 = 30;
const LONG_GAME: u32 = 70;

pub enum Player {
    Computer(Effort),
    Dissenter(Box<Dissenter>, Effort),
    /// Captures when it can, and otherwise moves at random.
    Greedy,
    Stockfish(Stockfish),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Only the rules end a game.
    Played,
    /// Slow players of a game for two may also resign, or agree to a draw.
    Conceded,
}

impl Player {
    pub fn level(number: u8) -> Self {
        Self::Computer(level(number))
    }

    pub fn valuing(tables: &'static Tables, values: Values, number: u8) -> Self {
        Self::Dissenter(Box::new(Dissenter::new(tables, values)), level(number))
    }

    /// A move, and its score if the player keeps one.
    fn choose(&mut self, session: &Session, rng: &mut Rng) -> Result<(Move, i32)> {
        match self {
            Self::Computer(effort) => trial::opinion(session, *effort, rng.u64(..)),
            Self::Dissenter(dissenter, effort) => dissenter.opinion(session, *effort, rng.u64(..)),
            Self::Greedy => random_move(session, rng, true).map(|mv| (mv, 0)),
            Self::Stockfish(engine) => Some((engine.choose(session)?, 0)),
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

fn opening(variant: &'static Variant, number: u64) -> Result<Session> {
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
        session.play(Player::level(2).choose(&session, &mut rng)?.0)?;
    }
    Ok(session.rewound(session.plies().len() / 4))
}

fn play(variant: &'static Variant, players: [&mut Player; 2], number: u64, ending: Ending) -> Result<(Session, Seat)> {
    let seats = variant.seats().len() as u64;
    let hero = Seat::ALL[(number % seats) as usize];
    let (mut session, mut rng) = (opening(variant, number / seats)?, Rng::with_seed(!number));
    let mut leads = Vec::new();
    while let Some(seat) = session.to_move() {
        let (mv, score) = players[usize::from(seat != hero)].choose(&session, &mut rng)?;
        session.play(mv)?;
        leads.push(if seat == hero { score } else { -score });
        if ending == Ending::Conceded
            && let Some(outcome) = concession(&session, hero, &leads)
        {
            session.conclude(outcome);
        }
    }
    Ok((session, hero))
}

/// The end on which both players agree, if any. `leads` holds each mover's opinion of the hero's position.
fn concession(session: &Session, hero: Seat, leads: &[i32]) -> Option<Outcome> {
    let recent = leads.last_chunk::<AGREED_PLIES>().filter(|_| session.outcome().is_none())?;
    if recent.iter().all(|&lead| lead >= HOPELESS) {
        Some(session.awarded(hero, Reason::Resignation))
    } else if recent.iter().all(|&lead| lead <= -HOPELESS) {
        Some(session.awarded(hero.next(2), Reason::Resignation))
    } else {
        let is_dead = session.round() > LONG_GAME && recent.iter().all(|lead| lead.abs() <= LEVEL);
        is_dead.then(|| session.drawn(Reason::Agreement))
    }
}

/// Plays `hero` in one seat against `rival` in the others. Each game's end goes to standard error.
pub fn contest(
    variant: &'static Variant,
    hero: &mut Player,
    rival: &mut Player,
    games: Games,
    ending: Ending,
) -> Result<String> {
    let (mut won, mut drawn, mut lost) = (0.0, 0.0, 0.0);
    for number in games {
        let (session, seat) = play(variant, [hero, rival], number, ending)?;
        let outcome = session.outcome().context("the game is over")?;
        *match outcome.place(seat) {
            1 if outcome.winner().is_some() => &mut won,
            1 => &mut drawn,
            _ => &mut lost,
        } += 1.0;
        let (name, verdict) = (variant.seat_name(seat), text::verdict(variant, outcome));
        eprintln!("game {number} as {name}: {verdict}, in {} rounds", session.round());
    }
    let (games, draw) = (won + drawn + lost, 1.0 / variant.seats().len() as f64);
    let score = (won + draw * drawn) / games;
    let (low, high) = wilson(score, games);
    let [score, low, high] = [score, low, high].map(|share| 100.0 * share);
    Ok(format!("{games} games: +{won} ={drawn} -{lost}, score {score:.1}% ({low:.0} to {high:.0})"))
}

/// Wilson's 95% interval, which stays honest near 100%. Draws only make the true one narrower.
fn wilson(share: f64, games: f64) -> (f64, f64) {
    let k = 1.96_f64.powi(2) / games;
    let (centre, spread) = (share + k / 2.0, (k * share * (1.0 - share) + k * k / 4.0).sqrt());
    ((centre - spread) / (1.0 + k), (centre + spread) / (1.0 + k))
}
