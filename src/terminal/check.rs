//! `oddboard check`.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::position::{self, level};
use super::report;
use crate::engine::computer::playtest::Playtest;
use crate::engine::{Level, Variant};
use crate::language::Language;
use crate::rulebook::report::{balance, findings};

/// Unless a number is asked for, this many games are played, but none is begun after this long, and the last is
/// given up after twice as long.
const GAMES: u64 = 30;
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game file, or the id of a hosted game or an example
    file: PathBuf,
    /// How many games the computer plays [default: 30, or as many as ten seconds allow]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// The computer's strength, from 1 to 8
    #[arg(long, default_value = "3", value_parser = level)]
    level: Level,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let hosted = args.file.to_str().and_then(Variant::shipped_by_id).filter(|_| !args.file.is_file());
    let variant = hosted.cloned().map_or_else(|| position::read_game(&args.file), Ok)?;
    let findings = findings(Language::English, &variant);
    writeln!(out, "{}", findings.facts.join("\n"))?;
    findings.warnings.iter().try_for_each(|warning| writeln!(out, "warning: {warning}"))?;
    let (games, began, mut playtest) = (args.games.unwrap_or(GAMES), Instant::now(), Playtest::default());
    let progress = report::progress("Playing", games as usize);
    for game in (0..games).take_while(|_| args.games.is_some() || began.elapsed() < PATIENCE) {
        let may_go_on = || args.games.is_some() || began.elapsed() < 2 * PATIENCE;
        playtest.play(&variant, args.level, args.seed.wrapping_mul(1 << 32).wrapping_add(game), may_go_on);
        progress.inc(1);
    }
    drop(progress);
    let lines = balance(Language::English, &variant, args.level, &playtest);
    if !lines.is_empty() {
        writeln!(out, "\n{}", lines.join("\n"))?;
    }
    Ok(())
}
