//! Debian's Stockfish and Fairy-Stockfish, as opponents and as judges.

use std::time::Duration;

use anyhow::{Context, Result};
use oddboard::harness::rules::{Move, Variant};
use oddboard::harness::session::Session;

use crate::engine::Engine;

/// What stands for a forced mate, in hundredths of a pawn.
const MATE: i32 = 30_000;
/// The lead that multiplies the odds by *e* in a game between people, so that a pawn gives 59%.
const PEOPLES_SCALE: f64 = 272.0;

pub struct Stockfish(Engine);

/// The end of one search.
struct Answer {
    mv: Move,
    /// The last report on its best line.
    info: String,
}

impl Stockfish {
    /// At full strength.
    pub fn start(program: &str, game: &Variant) -> Result<Self> {
        let mut engine = Engine::start(program)?;
        let options = format!("setoption name UCI_Variant value {}\nsetoption name UCI_ShowWDL value true", game.id());
        engine.ask(&format!("uci\n{options}\nisready"), "readyok")?;
        Ok(Self(engine))
    }

    /// Its move, and its score.
    pub fn choose(&mut self, session: &Session, time: Duration) -> Result<(Move, i32)> {
        let answer = self.search(session, &format!("movetime {}", time.as_millis()))?;
        Ok((answer.mv, answer.score()))
    }

    /// Its move, and two readings of its score as the mover's share of the point: its own chances of a win and a draw,
    /// which are those of a game between engines, and the gentler curve that suits games between people.
    pub fn judge(&mut self, session: &Session, nodes: u64) -> Result<(Move, [f64; 2])> {
        let answer = self.search(session, &format!("nodes {nodes}"))?;
        let (wins, draws) = answer.number("wdl", 0).zip(answer.number("wdl", 1)).context("no chances were told")?;
        let among_people = 1.0 / (1.0 + (-f64::from(answer.score()) / PEOPLES_SCALE).exp());
        Ok((answer.mv, [f64::from(2 * wins + draws) / 2_000.0, among_people]))
    }

    fn search(&mut self, session: &Session, limit: &str) -> Result<Answer> {
        // Whatever a game calls its squares, UCI letters the files from the left.
        let square = |cell| {
            let y = session.board().site(cell).y;
            let file = session.board().row(y).take_while(|&other| other != cell).count();
            format!("{}{y}", char::from(b'a' + file as u8))
        };
        // Promotion is to a letter in chess, and a plus in shogi.
        let uci = |mv: Move| {
            if let Some(kind) = mv.dropped() {
                return format!("{}@{}", kind.letter(), square(mv.to));
            }
            let promotion = match mv.promotion {
                Some(_) if session.variant().rules().is_some_and(|rules| rules.promotion.is_optional) => "+".into(),
                kind => kind.map(|kind| kind.as_str().to_ascii_lowercase()).unwrap_or_default(),
            };
            [square(mv.from), square(mv.to), promotion].concat()
        };
        let moves: Vec<String> = session.plies().iter().map(|ply| uci(ply.mv)).collect();
        let mut info = String::new();
        let commands = format!("position startpos moves {}\ngo {limit}", moves.join(" "));
        let answer = self.0.listen(&commands, "bestmove ", |line| {
            if line.contains(" multipv 1 ") && !line.contains("bound") {
                info = line;
            }
        })?;
        let named = session.legal().iter().copied().find(|&mv| answer.split(' ').next() == Some(&uci(mv)));
        Ok(Answer { mv: named.with_context(|| format!("Stockfish's move {answer:?} is not legal"))?, info })
    }
}

impl Answer {
    fn score(&self) -> i32 {
        self.number("cp", 0).or(self.number("mate", 0).map(|moves| MATE * moves.signum())).unwrap_or(0)
    }

    /// The `nth` number after a word of the report.
    fn number(&self, word: &str, nth: usize) -> Option<i32> {
        self.info.split(' ').skip_while(|&it| it != word).nth(1 + nth)?.parse().ok()
    }
}
