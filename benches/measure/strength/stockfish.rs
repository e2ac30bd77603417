//! Debian's Stockfish as an opponent at chess, and Fairy-Stockfish at crazyhouse, each held to a rating.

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

pub fn contest(program: &'static str, game: &'static Variant, games: Games) -> Result<String> {
    let mut rival = Player::Stockfish(Stockfish::start(program, game)?);
    arena::contest(game, &mut Player::Computer(Effort::Time(MOVE_TIME)), &mut rival, games, Ending::Played)
}

pub struct Stockfish(Engine);

impl Stockfish {
    fn start(program: &'static str, game: &Variant) -> Result<Self> {
        let mut engine = Engine::start(program)?;
        let limit = format!("setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value {ELO}");
        let variant = format!("setoption name UCI_Variant value {}", game.id());
        engine.ask(&format!("uci\n{variant}\n{limit}\nisready"), "readyok")?;
        Ok(Self(engine))
    }

    pub fn choose(&mut self, session: &Session) -> Result<Move> {
        let uci = |mv: Move| {
            if mv.dropped().is_some() {
                return mv.canonical(session.board());
            }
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
