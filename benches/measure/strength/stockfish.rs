//! Debian's Stockfish as an opponent, held to a rating.

use std::time::Duration;

use anyhow::{Context, Result};
use oddboard::harness::computer::Effort;
use oddboard::harness::rules::{Move, Variant};
use oddboard::harness::session::Session;

use super::Games;
use super::arena::{self, Ending, Player};
use crate::engine::Engine;

const ELO: u32 = 2000;
const MOVE_TIME: Duration = Duration::from_millis(100);

pub fn contest(chess: &'static Variant, games: Games) -> Result<String> {
    let mut rival = Player::Stockfish(Stockfish::start()?);
    arena::contest(chess, &mut Player::Computer(Effort::Time(MOVE_TIME)), &mut rival, games, Ending::Played)
}

pub struct Stockfish(Engine);

impl Stockfish {
    fn start() -> Result<Self> {
        let mut engine = Engine::start("stockfish")?;
        let limit = format!("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {ELO}");
        engine.ask(&format!("uci\n{limit}\nisready"), "readyok")?;
        Ok(Self(engine))
    }

    pub fn choose(&mut self, session: &Session) -> Result<Move> {
        let uci = |mv: Move| {
            let promotion: String = mv.promotion.iter().map(|kind| kind.letter().to_ascii_lowercase()).collect();
            [session.board().name(mv.from), session.board().name(mv.to), &promotion].concat()
        };
        let moves: Vec<String> = session.plies().iter().map(|ply| uci(ply.mv)).collect();
        let commands = format!("position startpos moves {}\ngo movetime {}", moves.join(" "), MOVE_TIME.as_millis());
        let answer = self.0.ask(&commands, "bestmove ")?;
        let named = session.legal().iter().copied().find(|&mv| answer.split(' ').next() == Some(&uci(mv)));
        named.with_context(|| format!("Stockfish's move {answer:?} is not legal"))
    }
}
