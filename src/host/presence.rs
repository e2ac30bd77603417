//! Which players have their game open on the web board.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::game::{GameId, HostedGame};
use crate::rules::Seat;

/// How many boards each seat has open.
#[derive(Clone, Default)]
pub struct Presence(Arc<Mutex<HashMap<(GameId, Seat), usize>>>);

/// One open board, until it is dropped.
pub struct Present(Presence, (GameId, Seat));

impl Presence {
    pub fn enter(&self, game: GameId, seat: Seat) -> Present {
        *self.0.lock().entry((game, seat)).or_default() += 1;
        Present(self.clone(), (game, seat))
    }

    /// Whether people are still in play, and each has the board open.
    pub fn has_everyone(&self, game: &HostedGame) -> bool {
        let (people, open) = (game.people_in_play(), self.0.lock());
        !people.is_empty() && people.into_iter().all(|seat| open.contains_key(&(game.id(), seat)))
    }
}

impl Drop for Present {
    fn drop(&mut self) {
        let Self(Presence(open), seat) = self;
        let mut open = open.lock();
        if let Some(boards @ 2..) = open.remove(seat) {
            open.insert(*seat, boards - 1);
        }
    }
}
