//! The command line.

mod draw;
mod mine;
mod play;
mod position;
mod show;
mod text_board;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::computer::{self, Effort, Level};
use crate::notation::pgn;
use crate::rules::Variant;
use crate::{service, text};
use position::PositionArgs;

/// A Discord bot that hosts board games which have no home online.
#[derive(Debug, Parser)]
#[command(name = "oddboard", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Run the bot (the default)
    Run,
    /// Play in the terminal, with no token
    Play(play::Args),
    /// List the games
    Games,
    /// Print a position
    Show(show::Args),
    /// Count the move sequences of a given length
    Perft {
        #[command(flatten)]
        position: PositionArgs,
        /// The length of the sequences
        #[arg(long, value_parser = clap::value_parser!(u32).range(0..=20))]
        depth: u32,
    },
    /// Write the PNG that the bot would post
    Render(draw::RenderArgs),
    /// Write a game as an animated GIF
    Replay(draw::Args),
    /// Print a game as PGN
    Export(PositionArgs),
    /// Print the computer's move
    Best {
        #[command(flatten)]
        position: PositionArgs,
        /// The computer's strength, from 1 to 8
        #[arg(long, default_value = "8", value_parser = level)]
        level: Level,
        /// Think for this many milliseconds instead
        #[arg(long, conflicts_with = "level")]
        millis: Option<u32>,
        /// The same seed and level give the same move
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Find puzzles in the computer's own games, and prove them
    Mine(mine::Args),
    /// Copy the database safely while the bot runs
    Backup {
        /// The copy to make; it must not exist yet
        file: PathBuf,
    },
}

/// A command line that cannot be right, whatever the position.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

pub fn run() -> ExitCode {
    let Err(error) = execute(Cli::parse().command.unwrap_or(Command::Run)) else { return ExitCode::SUCCESS };
    // A reader such as `head` may leave when it has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn execute(command: Command) -> Result<()> {
    let out = &mut io::stdout();
    match command {
        Command::Run => service::run(),
        Command::Backup { file } => service::backup(&file),
        Command::Play(args) => play::run(args, out),
        Command::Games => games(out),
        Command::Show(args) => show::run(args, out),
        Command::Perft { position, depth } => Ok(writeln!(out, "{}", position.open()?.0.position().perft(depth))?),
        Command::Render(args) => draw::render(args),
        Command::Replay(args) => draw::replay(args),
        Command::Export(position) => {
            let (session, heading) = position.open()?;
            Ok(write!(out, "{}", pgn::write(&session, &heading))?)
        }
        Command::Best { position, level, millis, seed } => {
            let effort =
                millis.map_or(Effort::Level(level), |millis| Effort::Time(Duration::from_millis(millis.into())));
            best(position, effort, seed, out)
        }
        Command::Mine(args) => mine::run(args, out),
    }
}

fn games(out: &mut impl Write) -> Result<()> {
    for game in Variant::all() {
        writeln!(out, "{:<17} {:<20} {} players  {}", game.id, game.title, game.seats().len(), game.summary)?;
    }
    Ok(())
}

fn best(position: PositionArgs, effort: Effort, seed: Option<u64>, out: &mut impl Write) -> Result<()> {
    let (session, _) = position.open()?;
    let mv = computer::choose(&session, effort, seed.unwrap_or_else(|| fastrand::u64(..)));
    let mv = mv.context("the game is over, so there is no move")?;
    Ok(writeln!(out, "{}\n{}", text::describe(&session, mv), mv.canonical(session.board()))?)
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 8")
}
