//! Another build's computer, as an opponent for the benchmark, which does not compile this file itself. It is copied
//! to `examples/` in a checkout of the other commit: see `docs/performance.md`.
//!
//! It reads lines of `GAME DEAL EFFORT SEED MOVE...`, and answers each with `move MOVE SCORE`. An effort is a level,
//! or a time such as `10ms`.

use std::io::stdin;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use oddboard::harness::computer::{Effort, Level, trial};
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;

fn main() -> Result<()> {
    for line in stdin().lines() {
        let line = line?;
        let words: Vec<&str> = line.split_whitespace().collect();
        let [game, deal, effort, seed, ref moves @ ..] = words[..] else { bail!("too few words in {line:?}") };
        let variant = Variant::by_id(game).context("no such game")?;
        let session = Session::dealt(variant, deal.parse()?).replaying(moves.iter().copied())?;
        let effort = match effort.strip_suffix("ms") {
            Some(millis) => Effort::Time(Duration::from_millis(millis.parse()?)),
            None => Effort::Level(Level::new(effort.parse()?).context("no such level")?),
        };
        let (mv, score) = trial::opinion(&session, effort, seed.parse()?).context("the game is over")?;
        println!("move {} {score}", mv.canonical(session.board()));
    }
    Ok(())
}
