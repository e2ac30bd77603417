//! Rematches, and the score of a series.

use super::refusal::require;
use super::{Caller, Desk, Post, Refusal, Result};
use crate::rules::Seat;
use crate::session::Session;
use crate::store::{Chair, Game, GameId, State, Terms};

/// The points that win a match of Cornered.
const MATCH_POINTS: u32 = 15;

/// The score of the games that have followed one another, up to and including one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// By that game's seats.
    pub half_points: Vec<u32>,
    /// The points that end it, in Cornered.
    pub goal: Option<u32>,
}

impl Series {
    pub fn after(game: &Game) -> Self {
        let is_match = game.variant().is_played_as_match();
        let earned = |seat: Seat| match game.session.outcome().filter(|outcome| outcome.place(seat) == 1) {
            None => 0,
            // A resignation scores the pawns on the board, as the last placement would have.
            Some(outcome) if is_match => 2 * game.session.plies().len() as u32 * u32::from(outcome.winner().is_some()),
            Some(outcome) => 1 + u32::from(outcome.winner().is_some()),
        };
        let half_points = game.variant().seats().map(|seat| game.chair(seat).carried + earned(seat)).collect();
        Self { half_points, goal: is_match.then_some(MATCH_POINTS) }
    }

    /// Who has won the match.
    pub fn winner(&self) -> Option<Seat> {
        Seat::all(self.half_points.len())
            .find(|seat| self.goal.is_some_and(|goal| self.half_points[seat.index()] >= 2 * goal))
    }
}

impl Desk<'_> {
    /// Challenges the same players again, each one seat further on. If a rival has asked already, it accepts.
    pub fn rematch(&mut self, caller: &Caller, id: GameId) -> Result<Post> {
        let last = self.game_at_hand(caller, id)?;
        require(last.seat_of(caller.user).is_some(), Refusal::NotPlaying)?;
        require(last.state == State::Over, Refusal::Unrecognised)?;
        if let Some(next) = self.db.rematch_of(id)? {
            require(self.game_in_server(caller, next)?.state == State::Lobby, Refusal::RematchBegun)?;
            return self.accept(caller, next);
        }
        require(last.chairs.iter().all(|chair| chair.player.is_none() || chair.user().is_some()), Refusal::RivalGone)?;

        let series = Series::after(&last);
        let reseat = |(chair, &half_points): (&Chair, &u32)| Chair {
            player: chair.player.clone(),
            level: chair.level.filter(|_| chair.player.is_none()),
            accepted: chair.user().is_none_or(|user| user == caller.user),
            carried: if series.winner().is_some() { 0 } else { half_points },
            ..Chair::default()
        };
        let mut chairs: Vec<Chair> = last.chairs.iter().zip(&series.half_points).map(reseat).collect();
        chairs.rotate_left(1);
        let session = if last.terms.layout_chosen {
            last.session.rewound(0)
        } else {
            Session::dealt(last.variant(), self.rng.u64(..))
        };
        let terms = Terms { seats_shown: true, ..last.terms };
        let game = Game::new(session, self.venue(caller, false)?, terms, chairs, self.now);
        self.open_lobby(caller, Game { follows: Some(id), ..game })
    }
}
