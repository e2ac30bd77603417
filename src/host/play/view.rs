//! A game as one person has it. A front end only lays it out.

use std::time::Duration;

use crate::engine::Seat;
use crate::game::{Action, GameId, HostedGame, Moment, Occupant, Period, Settings};
use crate::host::{Caller, Query, Result};
use crate::store::{RatingChange, Subject};

#[derive(Debug)]
pub struct GameView {
    pub game: HostedGame,
    pub now: Moment,
    /// By seat, once a rated game is over.
    pub ratings: Vec<Option<RatingChange>>,
    /// The viewer's, unless they only watch. At one screen it is the seat for which the screen acts now.
    pub seat: Option<Seat>,
    pub settings: Settings,
    /// What the viewer can do now, besides moving.
    pub actions: Vec<Action>,
}

/// Why the mover's clock is not running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standstill {
    /// Nobody can move in Discord, or the database is failing.
    Outage,
    /// The message that tells the mover of their turn is late.
    Untold,
    Vacation,
    FirstMove,
}

/// What comes after a game that has ended.
#[derive(Clone, Debug)]
pub enum Sequel {
    /// It may still be a lobby.
    Rematch(Box<HostedGame>),
    /// Its tournament goes on. By seat: the game that each now has to play.
    NextRound(Vec<Option<GameId>>),
}

impl GameView {
    pub fn new(
        game: HostedGame,
        ratings: Vec<Option<RatingChange>>,
        seat: Option<Seat>,
        settings: Settings,
        now: Moment,
    ) -> Self {
        let seat = if game.place().is_screen() { game.seat_at_screen() } else { seat };
        let actions = seat.map(|seat| game.actions(seat, now)).unwrap_or_default();
        Self { game, now, ratings, seat, settings, actions }
    }

    pub fn is_own_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.game.check_turn(seat, self.now).is_ok())
    }
}

impl Query<'_> {
    pub fn standstill(&self, game: &HostedGame) -> Result<Option<Standstill>> {
        /// A message that takes less is on its way.
        const LATE: Duration = Duration::from_secs(2);
        let Some(mover) = game.mover().filter(|_| game.terms().time_control.base().is_some()) else { return Ok(None) };
        let subject =
            if game.place().is_anywhere() { Subject::Recipient(game.id(), mover.id) } else { Subject::Game(game.id()) };
        let is_late = |delay: Period| delay.until >= self.now && delay.length() > LATE;
        let is_untold =
            self.db.jobs_of(subject)?.iter().filter_map(|row| self.delay_to_mover(subject, row)).any(is_late);
        let reasons = [
            (
                self.shared.uptime.shards_down().iter().any(|shard| shard.holds(game.place().community())),
                Standstill::Outage,
            ),
            (is_untold || !game.place().exists(), Standstill::Untold),
            (game.is_on_vacation(self.now), Standstill::Vacation),
            (game.is_on_free_move(), Standstill::FirstMove),
        ];
        Ok(reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason)))
    }

    pub fn sequel(&self, game: &HostedGame) -> Result<Option<Sequel>> {
        match game.origin().tournament {
            _ if !game.has_ended() => Ok(None),
            Some(tournament) if self.db.is_tournament_running(tournament)? => {
                let next =
                    |it: &Occupant| it.player().map_or(Ok(None), |it| self.db.game_in_tournament(it.id, tournament));
                Ok(Some(Sequel::NextRound(game.occupants().map(next).collect::<Result<_, _>>()?)))
            }
            _ => {
                let rematch = self.db.rematch_of(game.id())?.map_or(Ok(None), |id| self.sound_game(id))?;
                Ok(rematch.map(|game| Sequel::Rematch(Box::new(game))))
            }
        }
    }

    /// Of a game that the caller may see.
    pub fn view(&self, caller: &Caller, game: HostedGame) -> Result<GameView> {
        let (ratings, seat) = (self.rating_changes(&game)?, game.seat_of(caller.user));
        Ok(GameView::new(game, ratings, seat, self.settings(caller)?, self.now))
    }
}
