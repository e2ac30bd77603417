//! `oddboard mine`.

use std::io::Write;

use anyhow::Result;

use crate::rules::Variant;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game's id
    #[arg(value_parser = super::position::game)]
    game: &'static Variant,
}

pub fn run(args: Args, out: &mut impl Write) -> Result<()> {
    Ok(writeln!(out, "{}", args.game.id)?)
}
