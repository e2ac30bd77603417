//! A game as one person has it. A front end only lays it out.

use crate::engine::Seat;
use crate::game::{Action, HostedGame, Moment, Settings};
use crate::host::{Caller, Query, Result};
use crate::store::RatingChange;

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
    /// Of a game that the caller may see.
    pub fn view(&self, caller: &Caller, game: HostedGame) -> Result<GameView> {
        let (ratings, seat) = (self.rating_changes(&game)?, game.seat_of(caller.user));
        Ok(GameView::new(game, ratings, seat, self.settings(caller)?, self.now))
    }
}
