//! The computer's moves and hints, worked out off the async threads and outside any transaction.

use super::{Claim, Desk, Host, Post, Refusal, Result};
use crate::computer::{self, Effort, Level};
use crate::rules::Move;
use crate::session::Session;
use crate::store::{Game, GameId, News, State};

/// The strongest level that answers at once.
const QUICKEST_LEVELS: u8 = 6;

/// Whether the computer's reply is worth holding a message for.
pub fn answers_at_once(game: &Game) -> bool {
    game.chairs.iter().filter_map(|chair| chair.level).all(|level| level.get() <= QUICKEST_LEVELS)
}

impl Host {
    /// Makes the moves that the computer owes. Returns nothing if the game changed meanwhile.
    pub async fn think(&self, mut game: Game, claim: Claim) -> Result<Option<Post>> {
        let (id, serial) = (game.id, game.serial);
        let minds = if answers_at_once(&game) { &self.quick_minds } else { &self.deep_minds };
        let think = move |(): &mut ()| {
            let mut moves = Vec::new();
            while let Some(level) = game.computer_to_move().filter(|_| !game.people_in_play().is_empty()) {
                let chosen = computer::choose(&game.session, Effort::Level(level), fastrand::u64(..));
                let Some(mv) = chosen.filter(|&mv| game.session.play(mv).is_ok()) else { break };
                moves.push(mv);
            }
            moves
        };
        let moves = minds.run(think).await?;
        self.write(move |desk| desk.computer_played(id, serial, &moves, claim)).await
    }

    pub async fn advise(&self, session: Session) -> Result<Move> {
        let advise = move |(): &mut ()| computer::choose(&session, Effort::Level(Level::ADVISER), fastrand::u64(..));
        Ok(self.quick_minds.run(advise).await?.ok_or(Refusal::NoGameHere)?)
    }
}

impl Desk<'_> {
    fn computer_played(&mut self, id: GameId, serial: u32, moves: &[Move], claim: Claim) -> Result<Option<Post>> {
        self.discharge(&[claim])?;
        let unchanged = |game: &Game| game.serial == serial && game.state == State::Live;
        let Some(mut game) = self.db.game(id)?.filter(unchanged) else { return Ok(None) };
        let since = game.session.plies().len();
        for &mv in moves {
            self.make_move(&mut game, mv)?;
        }
        self.next_turn(game, since, News::Moved).map(Some)
    }
}
