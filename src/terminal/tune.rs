//! `oddboard tune`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::{files, position, report};
use crate::engine::Kind;
use crate::engine::computer::tune;
use crate::text::english::list;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game's id, or the path of a game file
    game: String,
    /// How many games the computer plays
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write the weights to a file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(Args { game, games, seed, output }: Args, out: &mut impl Write) -> Result<()> {
    let variant = position::game(&game)?;
    if let Some(path) = output.as_ref().filter(|path| path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)) {
        let name = path.display();
        ensure!(
            files::read_weights(&variant, path).is_ok(),
            "{name} holds no weights, and would be lost; choose another name"
        );
    }
    let progress = report::progress("Playing", games as usize);
    let computer = tune::tune(&variant, games as usize, seed, || progress.inc(1))
        .with_context(|| format!("{} is searched to its end, so it has no weights to tune", variant.title()))?;
    drop(progress);
    let price = |kind| Some(format!("{} {:.1}", variant.piece_name(kind), f64::from(computer.price(kind)?) / 100.0));
    let prices: Vec<String> = variant.kinds().filter(|&kind| kind != Kind::KING).filter_map(price).collect();
    if !prices.is_empty() {
        report::say(format_args!("The pieces are worth: {}.", list(prices)));
    }
    let text = format!("# oddboard tune {} --games {games} --seed {seed}\n{}", variant.id(), computer.write());
    match output {
        Some(path) => files::replace(&path, text.as_bytes()),
        None => Ok(out.write_all(text.as_bytes())?),
    }
}
