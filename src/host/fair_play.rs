//! The computer gives no advice in a rated or tournament game that goes on, however its position is reached. Every
//! search of a position that someone can choose needs a [`Cleared`], which only [`Host::clear`] makes.

use super::Host;
use super::refusal::{Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::engine::Session;
use crate::engine::session::Occupancy;
use crate::game::{Command, Community, GameId, HostedGame, Occupant, UserId};
use crate::pool::{FairTurn, Owner};

/// What the computer is asked.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub line: Session,
    pub purpose: Purpose,
    /// Who will see the answer.
    pub askers: Vec<UserId>,
    /// The hosted game that the line is, or was taken from.
    pub source: Option<GameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Its own move in the source, or its answer to the offer of a draw there.
    Play,
    /// To begin a game against it from the line's last position.
    Start,
    /// Its view of the line's last position.
    Advice,
    /// Its view of every position of the source, which is over.
    GameReview,
    /// The same for any other line.
    LineReview,
}

/// A line that the computer may think about.
pub(super) struct Cleared(Session);

impl Question {
    /// For the computer's own part in a game.
    pub fn to_play(game: &HostedGame) -> Self {
        let askers = game.occupants().filter_map(Occupant::user).collect();
        Self { line: game.session().clone(), purpose: Purpose::Play, askers, source: Some(game.id()) }
    }

    pub fn owner(&self) -> Owner {
        self.askers.first().map_or(Owner::Game(self.source.unwrap_or(GameId(0))), |&user| Owner::User(user))
    }
}

impl Cleared {
    pub async fn think<T: Send + 'static>(
        self,
        turn: FairTurn<'_>,
        search: impl FnOnce(Session) -> T + Send + 'static,
    ) -> Result<T> {
        Ok(turn.run(move || search(self.0)).await?)
    }
}

impl Host {
    /// Refuses unless the answer would be fair. Advice about an asker's own unrated game counts as a hint in it.
    pub(super) async fn clear(&self, question: Question) -> Result<Cleared> {
        let (owner, Question { line, purpose, askers, source }) = (question.owner(), question);
        let (positions, line) = match purpose {
            Purpose::GameReview | Purpose::LineReview => {
                self.work(owner, move || (line.occupancies().collect(), line)).await?
            }
            _ => (vec![line.occupancy()], line),
        };
        let hinted = self.read(move |query| query.check_fair_play(purpose, &askers, source, &positions)).await?;
        if !hinted.is_empty() {
            self.write(move |tx| hinted.into_iter().try_for_each(|id| tx.count_hint(id))).await?;
        }
        Ok(Cleared(line))
    }

    /// Runs a short search in its asker's turn, if that is fair.
    pub(super) async fn consult<T: Send + 'static>(
        &self,
        question: Question,
        search: impl FnOnce(Session) -> T + Send + 'static,
    ) -> Result<T> {
        let owner = question.owner();
        self.clear(question).await?.think(self.quick_pool.turn(owner).await?, search).await
    }
}

impl Query<'_> {
    /// `positions` are those to be searched, in order. Returns the games in which the answer is a hint.
    pub(super) fn check_fair_play(
        &self,
        purpose: Purpose,
        askers: &[UserId],
        source: Option<GameId>,
        positions: &[Occupancy],
    ) -> Result<Vec<GameId>> {
        let Some(last) = positions.last() else { return Ok(Vec::new()) };
        if let Some(id) = source.filter(|_| purpose != Purpose::Play) {
            require(!self.db.is_guarded(id)?, Refusal::FairPlay)?;
        }
        let mut hinted = Vec::new();
        for &user in askers {
            let Some(player) = self.db.find_player(user, Community::Direct)? else { continue };
            for game in self.db.live_games_of(player.id)? {
                let (is_source, is_near) = (Some(game.id) == source, |it| game.position.is_near_for_player(it));
                match purpose {
                    // The computer stands in for someone who has left a rated game.
                    Purpose::Play if is_source => {}
                    _ if game.is_guarded => require(!positions.iter().any(is_near), Refusal::FairPlay)?,
                    Purpose::Advice | Purpose::LineReview => {
                        hinted.extend((is_source || is_near(last)).then_some(game.id))
                    }
                    _ => {}
                }
            }
        }
        // Other people's games never hold up a game that is played here, or its review.
        if !matches!(purpose, Purpose::Play | Purpose::GameReview) {
            let guarded = self.db.guarded_games()?;
            require(!guarded.iter().any(|game| game.position.is_near_for_others(last)), Refusal::FairPlay)?;
        }
        Ok(hinted)
    }
}

impl Transaction<'_> {
    fn count_hint(&mut self, id: GameId) -> Result<()> {
        self.sound_game(id)?.map_or(Ok(()), |game| self.apply(game, Command::Consult).map(drop))
    }
}
