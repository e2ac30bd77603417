//! What a game file costs: to read, to compile on first use, and for the computer to study.

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use oddboard::harness::computer::{self, Effort, Level};
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;

/// As many as a thousand servers might store.
const STORED: usize = 1_000;

pub fn run() -> Result<()> {
    let (hosted, millis) = timed(Variant::all);
    println!(
        "The catalogue is read in {millis:.1} ms.\n\n| Game | Read, ms | Compile | First move at level 1 |\n|---|--:|--:|--:|"
    );
    // A comment makes each a game of its own, and not the hosted one.
    let files = || hosted.iter().filter_map(Variant::source);
    let copy = |source: &str, number| Variant::reopen(&format!("{source}# {number}")).ok().context("a sound file");
    for source in files() {
        let (game, read) = timed(|| copy(source, 0));
        let game = game?;
        let (session, compile) = timed(|| Session::dealt(&game, 0));
        let (_, study) = timed(|| computer::choose(&session, Effort::Level(Level::GENTLEST), 0));
        println!("| `{}` | {read:.2} | {compile:.1} | {study:.1} |", game.id());
    }
    let (games, millis) = timed(|| {
        files().cycle().zip(0..STORED).map(|(source, number)| copy(source, number)).collect::<Result<Vec<_>>>()
    });
    println!("\n{} stored games are read in {millis:.0} ms.", games?.len());
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = ThreadTime::now();
    (work(), began.elapsed().as_secs_f64() * 1e3)
}
