//! `oddboard uci`: the computer as an engine for other programs. `docs/computer.md` lists what it understands.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use parking_lot::Mutex;

use super::position;
use crate::engine::computer::Memory;
use crate::engine::computer::deliberation::{Bounds, Pass, Prospect, TimeLeft, deliberate};
use crate::engine::notation::uci;
use crate::engine::{Game, Session, Setup, Variant};
use crate::language::Language;
use crate::pool::STACK_BYTES;
use crate::text;

const MOST_LINES: usize = 256;
/// The megabytes to which the table may grow: by default, and at most.
const HASH: [usize; 2] = [64, 4096];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The game to begin with: an id, or the path of a game file
    #[arg(default_value = "chess")]
    game: String,
}

struct Engine {
    /// What `UCI_Variant` can name. The first is its default.
    games: Vec<Variant>,
    chosen: Variant,
    is_chess960: bool,
    lines: usize,
    megabytes: usize,
    /// Of the game that is being played.
    memory: Arc<Mutex<Memory>>,
    /// Nothing after a position that was refused, so that no move is given for another.
    session: Option<Session>,
    thinking: Option<Thinking>,
}

struct Thinking {
    thread: JoinHandle<()>,
    stop: Arc<AtomicBool>,
    /// Lets the move of an endless search be given.
    release: Option<crossbeam_channel::Sender<()>>,
}

pub fn run(args: &Args) -> Result<()> {
    let chosen = position::game(&args.game)?;
    ensure!(chosen.seats().len() == 2, "UCI is for games of two, and {} has three seats", chosen.title());
    let others = Variant::shipped().filter(|it| it.seats().len() == 2 && it.id() != chosen.id());
    let games = [chosen.clone()].into_iter().chain(others.cloned()).collect();
    let (session, megabytes, memory) = (Some(start(&chosen)), HASH[0], Arc::new(Memory::new(HASH[0]).into()));
    let mut engine = Engine { games, session, chosen, is_chess960: false, lines: 1, megabytes, memory, thinking: None };
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit", ..] => {
                engine.stop();
                break;
            }
            ref words => engine.obey(words).unwrap_or_else(|error| tell(&format!("info string error: {error:#}"))),
        }
    }
    engine.finish();
    Ok(())
}

/// If the other program has gone, the input ends too.
fn tell(line: &str) {
    _ = writeln!(io::stdout(), "{line}");
}

/// The array as it is written, or the first deal of a layout.
fn start(variant: &Variant) -> Session {
    Session::new(variant, Setup::Array).unwrap_or_else(|_| Session::dealt(variant, 0))
}

impl Engine {
    fn obey(&mut self, words: &[&str]) -> Result<()> {
        match words {
            ["uci"] => self.introduce(),
            ["isready"] => tell("readyok"),
            ["setoption", "name", name, "value", value] => self.set(name, value)?,
            ["position", rest @ ..] => {
                self.session = None;
                self.session = Some(self.set_up(rest)?);
            }
            ["go", rest @ ..] => self.go(rest)?,
            ["stop"] => self.stop(),
            ["ucinewgame"] => self.forget(),
            [] | ["debug" | "register", ..] => {}
            [command, ..] => bail!("this use of {command:?} is not understood"),
        }
        Ok(())
    }

    fn introduce(&self) {
        let games: String = self.games.iter().map(|game| format!(" var {}", game.id())).collect();
        tell(concat!("id name Oddboard ", env!("CARGO_PKG_VERSION"), "\nid author the Oddboard project"));
        tell(&format!("option name UCI_Variant type combo default {}{games}", self.games[0].id()));
        tell("option name UCI_Chess960 type check default false");
        tell(&format!("option name Hash type spin default {} min 1 max {}", HASH[0], HASH[1]));
        tell(&format!("option name MultiPV type spin default 1 min 1 max {MOST_LINES}\nuciok"));
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name.to_ascii_lowercase().as_str() {
            "multipv" => {
                let lines = value.parse().ok().filter(|lines| (1..=MOST_LINES).contains(lines));
                self.lines = lines.with_context(|| format!("MultiPV is from 1 to {MOST_LINES}"))?;
                return Ok(());
            }
            "hash" => {
                let megabytes = value.parse().ok().filter(|megabytes| (1..=HASH[1]).contains(megabytes));
                self.megabytes = megabytes.with_context(|| format!("Hash is from 1 to {}", HASH[1]))?;
                self.forget();
                return Ok(());
            }
            "uci_variant" => {
                let named = self.games.iter().find(|game| game.id().eq_ignore_ascii_case(value));
                self.chosen = named.with_context(|| format!("{value:?} is no game for two here"))?.clone();
            }
            "uci_chess960" => self.is_chess960 = value.eq_ignore_ascii_case("true"),
            _ => bail!("there is no option {name:?}"),
        }
        self.session = Some(start(self.variant()));
        self.forget();
        Ok(())
    }

    fn forget(&mut self) {
        self.memory = Arc::new(Memory::new(self.megabytes).into());
    }

    fn variant(&self) -> &Variant {
        let shuffled =
            Variant::shipped_by_id("chess960").filter(|_| self.is_chess960 && self.chosen.has_standard_notation());
        shuffled.unwrap_or(&self.chosen)
    }

    fn set_up(&self, words: &[&str]) -> Result<Session> {
        let (from, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let variant = self.variant();
        let mut session = match from {
            ["startpos"] => start(variant),
            ["fen", fen @ ..] => (variant.read_fen(&fen.join(" ")).and_then(|setup| Session::new(variant, setup)))
                .map_err(|error| anyhow!(text::setup_error(Language::English, &error)))?,
            _ => bail!("a position begins with startpos or fen"),
        };
        // Whether a draw is claimed is for the other program to say.
        session.play_on();
        for text in moves.iter().skip(1) {
            session.play(uci::read(&session, text).with_context(|| format!("{text:?} is not a legal move"))?)?;
            session.play_on();
        }
        Ok(session)
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        self.finish();
        let Some(session) = self.session.clone() else {
            tell("bestmove (none)");
            bail!("there is no position, since the last was refused");
        };
        let (bounds, lines, stop) = (bounds(words, &session), self.lines, Arc::new(AtomicBool::new(false)));
        let is_bounded =
            bounds.depth.is_some() || bounds.nodes.is_some() || bounds.time.is_some() || bounds.clock.is_some();
        let (release, released) = crossbeam_channel::bounded::<()>(0);
        let (stopped, memory) = (Arc::clone(&stop), Arc::clone(&self.memory));
        let think = move || {
            let best =
                deliberate(&session, &mut memory.lock(), bounds, lines, &stopped, &|pass| report(&session, &pass));
            _ = released.recv();
            tell(&format!("bestmove {}", best.map_or("(none)".to_owned(), |mv| uci::spelt(&session, mv))));
        };
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn(think)?;
        self.thinking = Some(Thinking { thread, stop, release: (!is_bounded).then_some(release) });
        Ok(())
    }

    fn stop(&mut self) {
        self.thinking.iter().for_each(|thinking| thinking.stop.store(true, Relaxed));
        self.finish();
    }

    /// Waits for the move of a search. One that has no bound is stopped.
    fn finish(&mut self) {
        if let Some(Thinking { thread, stop, release }) = self.thinking.take() {
            stop.fetch_or(release.is_some(), Relaxed);
            drop(release);
            _ = thread.join();
        }
    }
}

fn bounds(words: &[&str], session: &Session) -> Bounds {
    // A clock that has run out may be given as less than nothing.
    let number =
        |name: &str| words.windows(2).find(|pair| pair[0] == name)?[1].parse::<i64>().ok().map(|it| it.max(0) as u64);
    let small = |name| number(name).map(|it| it.min(1000) as u16);
    let time = |name| number(name).map(|millis| Duration::from_millis(millis.min(u32::MAX.into())));
    let [bank, increment] = [["wtime", "winc"], ["btime", "binc"]][session.position().turn().index()].map(time);
    let clock =
        |bank| TimeLeft { bank, increment: increment.unwrap_or_default(), moves: small("movestogo").map(u32::from) };
    let depth = small("depth").or(small("mate").map(|moves| 2 * moves + 2)).map(i32::from);
    let mate = small("mate").map(|moves| u8::try_from(moves).unwrap_or(u8::MAX));
    Bounds { depth, nodes: number("nodes"), time: time("movetime"), clock: bank.map(clock), mate }
}

fn report(session: &Session, &Pass { depth, nodes, time, ref lines }: &Pass) {
    let (millis, rate) = (time.as_millis(), (nodes as f64 / time.as_secs_f64().max(1e-3)) as u64);
    for ((prospect, moves), rank) in lines.iter().zip(1..) {
        let score = match prospect {
            Prospect::Lead(hundredths) => format!("cp {hundredths}"),
            Prospect::End(moves) => format!("mate {moves}"),
        };
        let mut game = session.clone();
        let spell = |&mv| {
            let text = format!(" {}", uci::spelt(&game, mv));
            game.play(mv).ok().map(|()| text)
        };
        let line: String = moves.iter().map_while(spell).collect();
        tell(&format!(
            "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {rate} time {millis} pv{line}"
        ));
    }
}
