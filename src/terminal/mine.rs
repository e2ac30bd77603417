//! `oddboard mine`.

use std::io::Write;

use anyhow::{Context, Result};

use super::report;
use crate::engine::computer::mine::Miner;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game's id, or the path of a game file
    game: String,
    /// How many puzzles to find
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,
    /// The same seed finds the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    let variant = super::position::game(&args.game)?;
    let mut miner = Miner::new(&variant, args.seed);
    let progress = report::progress("Mining", args.count);
    for found in 0..args.count {
        let line = miner.next().with_context(|| format!("new puzzles ran out after {found}: try another --seed"))?;
        progress.suspend(|| writeln!(out, "{line}").and_then(|()| out.flush()))?;
        progress.inc(1);
    }
    Ok(())
}
