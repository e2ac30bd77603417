//! How well the computer plays: `cargo bench -- strength [PREFIX [FROM..TO]]`.
//!
//! A prefix picks trials by name, and a range picks their games by number. Each game has its own seed, so a long
//! trial can be run in parts.

mod arena;
mod perfect;
mod stockfish;

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use oddboard::harness::computer::trial::Values;
use oddboard::harness::computer::{self, Effort, Level, puzzle};
use oddboard::harness::rules::{Kind, Variant};

use arena::{Ending, Player, contest};

type Games = Range<u64>;

struct Trial {
    name: String,
    games: u64,
    run: Box<dyn Fn(Games) -> Result<String>>,
}

pub fn run(args: &[String]) -> Result<()> {
    let prefix = args.first().map_or("", String::as_str);
    let range = args.get(1).map(|text| read_range(text).context("give the games as FROM..TO")).transpose()?;
    let trials: Vec<Trial> = trials().into_iter().filter(|trial| trial.name.starts_with(prefix)).collect();
    ensure!(!trials.is_empty(), "no trial begins with {prefix:?}: see docs/performance.md");
    for trial in trials {
        let started = ThreadTime::now();
        let verdict = (trial.run)(range.clone().unwrap_or(0..trial.games))?;
        println!("{:<26} {verdict} [{:.0} s]", trial.name, started.elapsed().as_secs_f64());
    }
    Ok(())
}

fn read_range(text: &str) -> Option<Games> {
    let (from, to) = text.split_once("..")?;
    Some(from.parse().ok()?..to.parse().ok()?).filter(|games| !games.is_empty())
}

fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    let mut add = |name: String, games, run| trials.push(Trial { name, games, run });
    for variant in Variant::all() {
        let id = variant.id();
        add(format!("pace/{id}"), 3, Box::new(|games| pace(variant, games)));
        add(format!("tactics/{id}"), puzzle::count(variant) as u64, Box::new(|games| tactics(variant, games)));
        if variant.places_pawns() {
            add(format!("perfect/{id}"), perfect::deals(variant), Box::new(|deals| perfect::play(variant, deals)));
        } else {
            let run = |games| contest(variant, &mut Player::level(4), &mut Player::Greedy, games, Ending::Played);
            add(format!("greedy/{id}"), 100, Box::new(run));
        }
        let top = match id {
            "katarenga" | "trishogi" => 5,
            "triangular" => 8,
            _ => 0,
        };
        for level in 2..=top {
            let (games, ending) = if level <= 5 { (200, Ending::Played) } else { (20, Ending::Conceded) };
            let run =
                move |games| contest(variant, &mut Player::level(level), &mut Player::level(level - 1), games, ending);
            add(format!("ladder/{id}/{level}"), games, Box::new(run));
        }
        if matches!(id, "triangular" | "tri-chess" | "tri-chess-3" | "jester") {
            add(
                format!("values/{id}"),
                if variant.seats().len() == 2 { 200 } else { 90 },
                Box::new(|games| values(variant, games)),
            );
        }
        if variant.has_standard_notation() {
            add("stockfish".into(), 40, Box::new(|games| stockfish::contest("stockfish", variant, games)));
        }
    }
    for variant in Variant::examples().iter().filter(|variant| variant.id() == "crazyhouse") {
        add("fairy-stockfish".into(), 20, Box::new(|games| stockfish::contest("fairy-stockfish", variant, games)));
    }
    trials.sort_by_key(|trial| trial.name.split('/').next().map(str::to_owned));
    trials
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

/// The derived values against two other ideas: that all pieces are alike, and that chess's values carry over.
fn values(variant: &'static Variant, games: Games) -> Result<String> {
    let tables = variant.tables().context("a game with a king")?;
    let derived = Values::derive(&tables.rules);
    let pieces = || variant.kinds().filter(|kind| !matches!(*kind, Kind::KING | Kind::PAWN));
    let mean = pieces().map(|kind| derived.of(kind)).sum::<i32>() / pieces().count() as i32;
    let (mut alike, mut orthodox) = (derived, derived);
    for kind in pieces() {
        alike.0[kind.index()] = mean;
        orthodox.0[kind.index()] = match kind {
            Kind::Q | Kind::M | Kind::C => 900,
            Kind::R => 500,
            _ => 300,
        };
    }
    let mut report: Vec<_> = pieces().map(|kind| format!("{} {}", kind.letter(), derived.of(kind))).collect();
    for (name, other) in [("alike", alike), ("chess's", orthodox)] {
        let [mut hero, mut rival] = [derived, other].map(|values| Player::valuing(tables, values, 3));
        report.push(format!(
            "\n  against {name}: {}",
            contest(variant, &mut hero, &mut rival, games.clone(), Ending::Played)?
        ));
    }
    Ok(report.join(" "))
}
