//! Debian's Stockfish and Fairy-Stockfish, as opponents and as judges.

use std::time::Duration;

use anyhow::{Context, Result};
use oddboard::harness::rules::{Move, Variant};
use oddboard::harness::session::Session;

use crate::engine::Engine;

/// What stands for a forced mate, in hundredths of a pawn.
const MATE: i32 = 30_000;

pub struct Stockfish(Engine);

/// The end of one search.
struct Answer {
    mv: Move,
    /// The last report on its best line.
    info: String,
}

impl Stockfish {
    /// At full strength, unless it is held to a rating.
    pub fn start(program: &str, game: &Variant, elo: Option<u32>) -> Result<Self> {
        let mut engine = Engine::start(program)?;
        let mut options = vec![("UCI_Variant", game.id().to_owned()), ("UCI_ShowWDL", "true".to_owned())];
        options.extend(
            elo.into_iter().flat_map(|elo| [("UCI_LimitStrength", "true".into()), ("UCI_Elo", elo.to_string())]),
        );
        let set: Vec<_> = options.iter().map(|(name, value)| format!("setoption name {name} value {value}")).collect();
        engine.ask(&format!("uci\n{}\nisready", set.join("\n")), "readyok")?;
        Ok(Self(engine))
    }

    /// Its move, and its score.
    pub fn choose(&mut self, session: &Session, time: Duration) -> Result<(Move, i32)> {
        let answer = self.search(session, &format!("movetime {}", time.as_millis()))?;
        let mate = answer.number("mate", 0).map(|moves| MATE * moves.signum());
        Ok((answer.mv, answer.number("cp", 0).or(mate).unwrap_or(0)))
    }

    /// Its move, and the share of the point that it expects for the side on move.
    pub fn judge(&mut self, session: &Session, nodes: u64) -> Result<(Move, f64)> {
        let answer = self.search(session, &format!("nodes {nodes}"))?;
        let (wins, draws) = answer.number("wdl", 0).zip(answer.number("wdl", 1)).context("no chances were told")?;
        Ok((answer.mv, f64::from(2 * wins + draws) / 2_000.0))
    }

    fn search(&mut self, session: &Session, limit: &str) -> Result<Answer> {
        // Promotion is to a letter in chess, and a plus in shogi.
        let uci = |mv: Move| {
            let promotion = match mv.promotion {
                _ if mv.dropped().is_some() => return mv.canonical(session.board()),
                Some(_) if session.variant().rules().is_some_and(|rules| rules.promotion.is_optional) => "+".into(),
                kind => kind.map(|kind| kind.as_str().to_ascii_lowercase()).unwrap_or_default(),
            };
            [session.board().name(mv.from), session.board().name(mv.to), &promotion].concat()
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
    /// The `nth` number after a word of the report.
    fn number(&self, word: &str, nth: usize) -> Option<i32> {
        self.info.split(' ').skip_while(|&it| it != word).nth(1 + nth)?.parse().ok()
    }
}
