//! The command line.

mod check;
mod draw;
mod export;
mod files;
mod journal;
mod mine;
mod play;
mod position;
mod report;
mod review;
mod save;
mod show;
mod text_board;
mod tune;
mod uci;
mod usage;
mod web;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use indicatif::ProgressIterator;

use crate::engine::computer::Effort;
use crate::engine::{Game, Level, Move, Position, Variant, computer};
use crate::language::Language;
use crate::{service, text};
use position::{PositionArgs, level};
use usage::Usage;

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
    /// Check the token, the settings, the database and the servers, and change nothing
    Doctor,
    /// Play in the terminal, with no token
    Play(play::Args),
    /// Play in a browser, with no token
    Web(web::Args),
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
        /// First print the count below each move
        #[arg(long)]
        divide: bool,
    },
    /// Write the PNG that the bot would post
    Render(draw::RenderArgs),
    /// Write a game as an animated GIF
    Replay(draw::Args),
    /// Print a game as PGN
    Export {
        #[command(flatten)]
        position: PositionArgs,
        /// Keep a file's comments, glyphs and side lines
        #[arg(long)]
        full: bool,
    },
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
    /// Judge every move of a game
    Review(review::Args),
    /// Check a game file, and see how the computer's own games of it go
    Check(check::Args),
    /// Learn the computer's weights for a game from its own play
    Tune(tune::Args),
    /// Find puzzles in the computer's own games, and prove them
    Mine(mine::Args),
    /// Be an engine for match runners and chess programs, by the UCI protocol
    Uci(uci::Args),
    /// Copy the database safely while the bot runs
    Backup {
        /// The copy to make; it must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place, while the bot is stopped
    Restore {
        /// The backup, which stays as it is
        file: PathBuf,
    },
    /// Ask the running bot whether it is healthy, and fail if it is not
    Health,
}

pub fn run() -> ExitCode {
    let Err(error) = execute(Cli::parse().command.unwrap_or(Command::Run)) else { return ExitCode::SUCCESS };
    // A reader such as `head` may leave when it has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    report::say(format_args!("error: {error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn execute(command: Command) -> Result<()> {
    let out = &mut io::stdout();
    match command {
        Command::Run => service::run(),
        Command::Doctor => service::doctor(out),
        Command::Backup { file } => service::backup(&file, copying()),
        Command::Restore { file } => service::restore(&file, copying(), out),
        Command::Health => service::check_health(out),
        Command::Play(args) => play::run(args, out),
        Command::Web(args) => web::run(&args, out),
        Command::Games => games(out),
        Command::Show(args) => show::run(args, out),
        Command::Perft { position, depth, divide } => perft(position.open()?.session.position(), depth, divide, out),
        Command::Render(args) => draw::render(args),
        Command::Replay(args) => draw::replay(args),
        Command::Export { position, full } => export::export(position.open()?, full, out),
        Command::Best { position, level, millis, seed } => {
            let effort =
                millis.map_or(Effort::Level(level), |millis| Effort::Time(Duration::from_millis(millis.into())));
            best(position, effort, seed, out)
        }
        Command::Review(args) => review::run(args, out),
        Command::Check(args) => check::run(args, out),
        Command::Tune(args) => tune::run(args, out),
        Command::Mine(args) => mine::run(args, out),
        Command::Uci(args) => uci::run(&args),
    }
}

fn copying() -> impl Fn(u64, u64) {
    let bar = report::progress("Copying", 0);
    move |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    }
}

fn games(out: &mut impl Write) -> Result<()> {
    for game in Variant::all() {
        writeln!(out, "{:<17} {:<20} {} players  {}", game.id(), game.title(), game.seats().len(), game.summary())?;
    }
    Ok(())
}

/// Counts below each first move in turn, so that there is progress to show.
fn perft(position: &Position, depth: u32, divide: bool, out: &mut impl Write) -> Result<()> {
    let Some(rest) = depth.checked_sub(1) else { return Ok(writeln!(out, "{}", position.perft(depth))?) };
    let moves = position.legal_moves();
    let below = |&mv: &Move| {
        let mut next = position.clone();
        next.play_unchecked(mv);
        (mv.canonical(position.board()), next.perft(rest))
    };
    let counts: BTreeMap<String, u64> =
        moves.iter().progress_with(report::progress("Counting", moves.len())).map(below).collect();
    for (mv, count) in counts.iter().filter(|_| divide) {
        writeln!(out, "{mv}: {count}")?;
    }
    Ok(writeln!(out, "{}", counts.values().sum::<u64>())?)
}

fn best(position: PositionArgs, effort: Effort, seed: Option<u64>, out: &mut impl Write) -> Result<()> {
    let session = position.open()?.session;
    let thinking = report::spinner("Thinking");
    let mv = computer::choose(&session, effort, seed.unwrap_or_else(|| fastrand::u64(..)));
    drop(thinking);
    let mv = mv.context("the game is over, so there is no move")?;
    Ok(writeln!(out, "{}\n{}", text::describe(Language::English, &session, mv), mv.canonical(session.board()))?)
}
