//! `oddboard check`.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::position::{self, level};
use super::report;
use crate::engine::computer::playtest::Playtest;
use crate::engine::{Level, Session, Variant};
use crate::text::english::{count, list};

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
    let hosted = args.file.to_str().and_then(position::shipped).filter(|_| !args.file.is_file());
    let variant = hosted.cloned().map_or_else(|| position::read_game(&args.file), Ok)?;
    let start = Session::dealt(&variant, 0);
    writeln!(
        out,
        "{} is sound: {} seats, {} {}, {}, and {} to begin with.",
        variant.title(),
        variant.seats().len(),
        start.board().size(),
        if start.board().is_triangular() { "triangles" } else { "squares" },
        count(variant.kinds().count() as i64, "kind") + " of piece",
        count(start.legal().len() as i64, "move"),
    )?;
    let (games, began, mut playtest) = (args.games.unwrap_or(GAMES), Instant::now(), Playtest::default());
    let progress = report::progress("Playing", games as usize);
    for game in (0..games).take_while(|_| args.games.is_some() || began.elapsed() < PATIENCE) {
        let may_go_on = || args.games.is_some() || began.elapsed() < 2 * PATIENCE;
        playtest.play(&variant, args.level, args.seed.wrapping_mul(1 << 32).wrapping_add(game), may_go_on);
        progress.inc(1);
    }
    drop(progress);
    print(&variant, args.level, &playtest, out)
}

fn print(variant: &Variant, level: Level, playtest: &Playtest, out: &mut impl Write) -> Result<()> {
    let games = playtest.lengths.len();
    if let (Some(shortest), Some(longest)) = (playtest.lengths.first(), playtest.lengths.last()) {
        writeln!(
            out,
            "\nThe computer played {} against itself, at level {}.",
            count(games as i64, "game"),
            level.get()
        )?;
        for seat in variant.seats() {
            let (score, wins) = (100.0 * playtest.scores[seat.index()] / games as f64, playtest.wins[seat.index()]);
            writeln!(
                out,
                "  {:<12} scored {score:>3.0}%, with {}",
                variant.seat_title(seat),
                count(wins as i64, "win")
            )?;
        }
        let median = playtest.lengths[games / 2];
        writeln!(out, "Length: from {shortest} to {longest} moves each, and typically {median}.")?;
        let endings = playtest.endings.iter().map(|(reason, games)| format!("{games} by {}", reason.id()));
        writeln!(out, "Endings: {}.", list(endings))?;
    }
    if playtest.unfinished > 0 {
        let games = count(playtest.unfinished as i64, "game");
        writeln!(out, "It gave up {games} as too long. A lower `move-limit` under [end] would make the game shorter.")?;
    }
    Ok(())
}
