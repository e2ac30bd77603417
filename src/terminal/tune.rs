//! `oddboard tune`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::journal::Journal;
use super::{files, position, report};
use crate::engine::computer::Computer;
use crate::engine::computer::tune::Tuning;
use crate::pool::{self, Priority};
use crate::text::english::list;

/// How the weights of every release begin.
const HEADING: &str = "# oddboard tune ";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game's id, or the path of a game file
    game: String,
    /// How many games the computer plays
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=2_000_000))]
    games: u32,
    /// The same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Go on learning from these weights
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Write the weights to a file. A run that is stopped then resumes when it is started again
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(Args { game, games, seed, weights, output }: Args, out: &mut impl Write) -> Result<()> {
    let variant = position::game(&game)?;
    let output = output.or_else(|| io::stdout().is_terminal().then(|| format!("{}.weights", variant.id()).into()));
    if let Some(path) = &output {
        ensure!(may_replace(path), "{} holds no weights, and would be lost; choose another name", path.display());
    }
    let origin =
        weights.map_or_else(|| Ok(Computer::untuned(&variant)), |path| files::read_weights(&variant, &path))?;
    let mut tuning = Tuning::new(&variant, origin, seed)
        .with_context(|| format!("{} is searched to its end, so it has no weights to tune", variant.title()))?;
    let resumable = output.as_ref().filter(|path| path.metadata().ok().is_none_or(|found| found.is_file()));
    let mut journal = resumable.map(|path| Journal::open(path, &mut tuning)).transpose()?;
    if tuning.games() > 0 {
        report::say(format_args!("Resuming after game {}.", tuning.games()));
    }
    let threads = rayon::ThreadPoolBuilder::new().stack_size(pool::STACK_BYTES);
    let threads = threads.start_handler(|_| pool::set_priority(Priority::Lowest)).build()?;
    let computer = threads.install(|| learn(&mut tuning, games as usize, journal.as_mut()))?;

    let worth = |(kind, worth)| format!("{} {worth:.1}", variant.piece_name(kind));
    if let worths @ [_, ..] = &tuning.worths(&computer)[..] {
        report::say(format_args!("The pieces are worth: {}.", list(worths.iter().copied().map(worth))));
    }
    let heading = format!("{HEADING}{}\n", tuning.arguments());
    let bytes = [heading.into_bytes(), computer.write()].concat();
    let Some(path) = output else { return Ok(out.write_all(&bytes)?) };
    files::replace(&path, &bytes)?;
    report::say(format_args!("Wrote {}.", path.display()));
    journal.map_or(Ok(()), Journal::remove)
}

fn learn(tuning: &mut Tuning, games: usize, mut journal: Option<&mut Journal>) -> Result<Computer> {
    let progress = report::progress("Playing", games);
    while let Some(step) = tuning.next_step(games) {
        journal.iter_mut().try_for_each(|journal| journal.note(&step))?;
        tuning.take(step)?;
        progress.set_position(tuning.games() as u64);
    }
    drop(progress);
    let _spinner = report::spinner("Learning from all the games");
    Ok(tuning.finish())
}

fn may_replace(path: &Path) -> bool {
    let mut start = [0; HEADING.len()];
    !path.metadata().is_ok_and(|found| found.is_file() && found.len() > 0)
        || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok_and(|()| start == HEADING.as_bytes())
}
