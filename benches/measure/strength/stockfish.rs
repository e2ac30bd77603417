//! Debian's Stockfish as an opponent, held to a rating.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use oddboard::computer::Effort;
use oddboard::rules::{Move, Variant};
use oddboard::session::Session;

use super::Games;
use super::arena::{self, Ending, Player};

const PROGRAM: &str = "/usr/games/stockfish";
const ELO: u32 = 2000;
const MOVE_TIME: Duration = Duration::from_millis(100);

pub fn contest(chess: &'static Variant, games: Games) -> Result<String> {
    let mut rival = Player::Stockfish(Stockfish::start()?);
    arena::contest(chess, &mut Player::Computer(Effort::Time(MOVE_TIME)), &mut rival, games, Ending::Played)
}

pub struct Stockfish {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Stockfish {
    fn start() -> Result<Self> {
        let spawned = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot run {PROGRAM}: install Debian's stockfish"))?;
        let input = child.stdin.take().context("no pipe to Stockfish")?;
        let output = BufReader::new(child.stdout.take().context("no pipe from Stockfish")?).lines();
        let mut engine = Self { child, input, output };
        let limit = format!("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {ELO}");
        engine.ask(&format!("uci\n{limit}\nisready"), "readyok")?;
        Ok(engine)
    }

    /// Sends commands, and returns the rest of the first line that begins with `answer`.
    fn ask(&mut self, commands: &str, answer: &str) -> Result<String> {
        writeln!(self.input, "{commands}")?;
        for line in &mut self.output {
            if let Some(rest) = line?.strip_prefix(answer) {
                return Ok(rest.to_owned());
            }
        }
        bail!("Stockfish stopped before it said {answer:?}")
    }

    pub fn choose(&mut self, session: &Session) -> Result<Move> {
        let uci = |mv: Move| {
            let promotion: String = mv.promotion.iter().map(|kind| kind.letter().to_ascii_lowercase()).collect();
            [session.board().name(mv.from), session.board().name(mv.to), &promotion].concat()
        };
        let moves: Vec<String> = session.plies().iter().map(|ply| uci(ply.mv)).collect();
        let commands = format!("position startpos moves {}\ngo movetime {}", moves.join(" "), MOVE_TIME.as_millis());
        let answer = self.ask(&commands, "bestmove ")?;
        let named = session.legal().iter().copied().find(|&mv| answer.split(' ').next() == Some(&uci(mv)));
        named.with_context(|| format!("Stockfish's move {answer:?} is not legal"))
    }
}

impl Drop for Stockfish {
    fn drop(&mut self) {
        // It may have stopped already, and then there is nothing to do.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
