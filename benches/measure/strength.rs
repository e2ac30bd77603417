//! How well the computer plays: `cargo bench -- strength [PREFIX [FROM..TO]]`.
//!
//! A prefix picks trials by name, or one by its whole name, and a range picks their games by number. Each game has its
//! own seed, so a long trial can be run in parts.

mod arena;
mod chances;
mod games;
mod judgement;
mod perfect;
mod record;
mod stockfish;

use std::env;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use oddboard::harness::computer::{self, Computer, Effort, Level, puzzle};
use oddboard::harness::rules::Variant;

use crate::engine::Engine;
use arena::{Ending, Match, Player};
use games::Games;
use stockfish::Stockfish;

/// Names the program that `rival.rs` makes of another commit.
const RIVAL: &str = "ODDBOARD_RIVAL";
/// Sets the time for a move against it, and against Fairy-Stockfish.
const MILLIS: &str = "ODDBOARD_MILLIS";
const USUAL_MILLIS: u64 = 100;

struct Trial {
    name: String,
    games: u64,
    run: Box<dyn Fn(Games) -> Result<String>>,
}

pub fn run(args: &[String]) -> Result<()> {
    let prefix = args.first().map_or("", String::as_str);
    let range = args.get(1).map(|text| read_range(text).context("give the games as FROM..TO")).transpose()?;
    let mut trials: Vec<Trial> = trials()?.into_iter().filter(|trial| trial.name.starts_with(prefix)).collect();
    let is_exact = trials.iter().any(|trial| trial.name == prefix);
    trials.retain(|trial| !is_exact || trial.name == prefix);
    ensure!(!trials.is_empty(), "no trial begins with {prefix:?}: see docs/performance.md");
    for trial in trials {
        let started = Instant::now();
        let verdict = (trial.run)(range.clone().unwrap_or(0..trial.games))?;
        println!("{:<26} {verdict} [{:.0} s]", trial.name, started.elapsed().as_secs_f64());
    }
    Ok(())
}

fn read_range(text: &str) -> Option<Games> {
    let (from, to) = text.split_once("..")?;
    Some(from.parse().ok()?..to.parse().ok()?).filter(|games| !games.is_empty())
}

fn trials() -> Result<Vec<Trial>> {
    let millis = env::var(MILLIS).map_or(Ok(USUAL_MILLIS), |text| text.parse());
    let time = Duration::from_millis(millis.with_context(|| format!("{MILLIS} is not a number"))?);
    let mut trials = Vec::new();
    for variant in Variant::all() {
        trials.extend(exercises(variant));
        if !variant.places_pawns() {
            trials.extend(own_matches(variant));
            trials.extend(env::var(RIVAL).into_iter().flat_map(|program| rival_matches(variant, program, time)));
        }
    }
    for variant in Variant::shipped() {
        trials.extend(engine_match(variant, time));
    }
    trials.sort_by_key(|trial| trial.name.split('/').next().map(str::to_owned));
    Ok(trials)
}

impl Trial {
    fn new(name: String, games: u64, run: impl Fn(Games) -> Result<String> + 'static) -> Self {
        Self { name, games, run: Box::new(run) }
    }

    /// A match, whose hero and rival are made when it is run.
    fn contest(
        name: String,
        games: u64,
        (variant, ending): (&'static Variant, Ending),
        players: impl Fn() -> Result<[Player; 2]> + Sync + 'static,
    ) -> Self {
        let contest = Match { variant, players, ending };
        Self::new(name, games, move |games| contest.contest(games))
    }
}

fn exercises(variant: &'static Variant) -> Vec<Trial> {
    let id = variant.id();
    let mut trials = vec![
        Trial::new(format!("pace/{id}"), 3, move |games| pace(variant, games)),
        Trial::new(format!("tactics/{id}"), puzzle::count(variant) as u64, move |games| tactics(variant, games)),
        if variant.places_pawns() {
            Trial::new(format!("perfect/{id}"), perfect::deals(variant), move |deals| perfect::play(variant, deals))
        } else {
            Trial::new(format!("calibration/{id}"), 300, move |games| chances::calibration(variant, games))
        },
    ];
    if variant.seats().len() == 3 {
        trials.push(Trial::new(format!("giveaway/{id}"), 100, move |games| chances::giveaways(variant, games)));
    }
    if variant.has_standard_notation() {
        trials.push(Trial::new("review".into(), 12, move |games| judgement::against_stockfish(variant, games)));
    }
    trials
}

fn own_matches(variant: &'static Variant) -> Vec<Trial> {
    let (id, played, conceded) = (variant.id(), (variant, Ending::Played), (variant, Ending::Conceded));
    let untuned = || Ok([Player::level(3), Player::Afresh(Some(Computer::untuned(variant)), level(3))]);
    let mut trials = vec![
        Trial::contest(format!("greedy/{id}"), 100, played, || Ok([Player::level(4), Player::Greedy])),
        Trial::contest(format!("tuning/{id}"), 120, conceded, untuned),
    ];
    if matches!(id, "katarenga" | "triangular" | "trishogi") || variant.seats().len() == 3 {
        trials.extend((2..=8).map(|level| {
            let (games, terms) = if level <= 5 { (120, played) } else { (12, conceded) };
            let players = move || Ok([level, level - 1].map(Player::level));
            Trial::contest(format!("ladder/{id}/{level}"), games, terms, players)
        }));
    }
    trials
}

fn rival_matches(variant: &'static Variant, program: String, time: Duration) -> [Trial; 3] {
    let against = |own: fn(Effort) -> Player, effort, written: String| {
        let program = program.clone();
        move || Ok([own(effort), Player::Rival(Engine::start(&program)?, written.clone())])
    };
    let timed = |own| against(own, Effort::Time(time), format!("{}ms", time.as_millis()));
    let (id, terms) = (variant.id(), (variant, Ending::Conceded));
    // The rival keeps no table from move to move. If the hero did, it would beat its own build.
    let tested = Match { variant, players: timed(|effort| Player::Afresh(None, effort)), ending: Ending::Conceded };
    let gentlest = against(Player::Computer, level(1), "1".into());
    [
        Trial::contest(format!("rival/{id}"), 204, terms, timed(Player::Computer)),
        Trial::new(format!("sequential/{id}"), 3_000, move |games| tested.test(games)),
        Trial::contest(format!("gentle/{id}"), 204, (variant, Ending::Played), gentlest),
    ]
}

fn engine_match(variant: &'static Variant, time: Duration) -> Option<Trial> {
    let players = move || {
        let engine = Stockfish::start("fairy-stockfish", variant)?;
        Ok([Player::Computer(Effort::Time(time)), Player::Stockfish(engine, time)])
    };
    matches!(variant.id(), "chess" | "crazyhouse" | "capablanca" | "minishogi")
        .then(|| Trial::contest(format!("fairy-stockfish/{}", variant.id()), 200, (variant, Ending::Conceded), players))
}

fn level(number: u8) -> Effort {
    Effort::Level(Level::new(number).expect("levels run from 1 to 8"))
}

/// Each level's mean time for a move, in the middle of some games.
fn pace(variant: &'static Variant, games: Games) -> Result<String> {
    let sessions: Vec<_> = games.map(|number| arena::middlegame(variant, number)).collect::<Result<_>>()?;
    let time = |number| {
        let started = ThreadTime::now();
        sessions.iter().for_each(|session| _ = computer::choose(session, level(number), 0));
        format!("{:.1}", started.elapsed().as_secs_f64() * 1000.0 / sessions.len() as f64)
    };
    Ok(format!("ms a move at levels 1 to 8: {}", (1..=8).map(time).collect::<Vec<_>>().join(", ")))
}

/// Sets the puzzles to the lowest levels that must not miss them, and proves each again, with no shorter win.
fn tactics(variant: &'static Variant, numbers: Games) -> Result<String> {
    let (mut set, mut found, mut slowest) = ([0; 3], [0; 3], Duration::ZERO);
    for number in numbers {
        let puzzle = puzzle::get(variant, number as usize).context("no such puzzle")?;
        let (session, moves, length) = (&puzzle.session, puzzle.moves, usize::from(puzzle.moves) - 1);
        let mv = computer::choose(session, level(if moves == 1 { 4 } else { 6 }), number).context("no move")?;
        set[length] += 1;
        found[length] += u32::from(puzzle::wins(session, mv, moves));
        let started = Instant::now();
        ensure!(puzzle::solve(session, moves).is_some(), "puzzle {number} has no solution");
        slowest = slowest.max(started.elapsed());
        ensure!(puzzle::solve(session, moves - 1).is_none(), "puzzle {number} has a shorter solution");
    }
    let [one, two, three] = [0, 1, 2].map(|length| format!("{}/{}", found[length], set[length]));
    Ok(format!("level 4 wins in one {one}; level 6 in two {two}, in three {three}; slowest proof {slowest:.0?}"))
}
