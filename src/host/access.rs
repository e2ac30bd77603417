//! Who may see a game from outside its channel: its players, and whoever can see that channel.

use std::collections::HashMap;

use super::Host;
use super::caller::Caller;
use super::refusal::{Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::game::{ChannelId, GameId, HostedGame, Place, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Seen,
    Hidden,
    /// The channel no longer exists, or is hidden from the bot so that nobody can tell who sees it.
    Lost,
}

/// A caller, with what their front end knows of the places that they can see.
pub trait Viewpoint: Sync {
    fn caller(&self) -> &Caller;

    /// Whether they are acting in this very place, and so plainly see it.
    fn is_in(&self, place: Place) -> bool {
        place.channel() == self.caller().place.channel()
    }

    /// For a channel or thread of the caller's server, other than the one that they are in.
    fn sight_of(&self, place: Place) -> impl Future<Output = Sight> + Send;
}

pub(super) async fn sight(viewpoint: &impl Viewpoint, place: Place) -> Sight {
    if viewpoint.is_in(place) { Sight::Seen } else { viewpoint.sight_of(place).await }
}

/// For a long list of places. It asks about each channel once.
pub(super) struct Sights<'a, V>(&'a V, HashMap<(Option<ChannelId>, bool), bool>);

impl<'a, V: Viewpoint> Sights<'a, V> {
    pub fn new(viewpoint: &'a V) -> Self {
        Self(viewpoint, HashMap::new())
    }

    pub async fn sees(&mut self, place: Place) -> bool {
        let key = (place.root(), place.is_private());
        // Being in one private thread shows no other.
        if place.is_private() && self.0.is_in(place) {
            return true;
        }
        if !self.1.contains_key(&key) {
            let sight = if place.is_private() { self.0.sight_of(place).await } else { sight(self.0, place).await };
            self.1.insert(key, sight == Sight::Seen);
        }
        self.1[&key]
    }
}

/// A game by direct message has no channel to see, and is found only by those whom it is for.
pub(super) async fn may_see(viewpoint: &impl Viewpoint, game: &HostedGame) -> bool {
    game.place().is_anywhere()
        || game.seat_of(viewpoint.caller().user).is_some()
        || sight(viewpoint, game.place()).await == Sight::Seen
}

impl Host {
    pub async fn read_for<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Query<'_>, &Caller) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        self.read(move |query| work(query, &caller)).await
    }

    pub async fn write_for<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&mut Transaction<'_>, &Caller) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        let work = move |tx: &mut Transaction<'_>| {
            tx.actor = Some(caller.user);
            work(tx, &caller)
        };
        self.write(work).await
    }

    /// A game whose moves can be looked at: the one with this id, or this channel's live or latest one.
    pub async fn recorded_game(&self, viewpoint: &impl Viewpoint, id: Option<GameId>) -> Result<HostedGame> {
        let find = move |query: &Query<'_>, caller: &Caller| {
            let id = if id.is_some() { id } else { query.latest_id_here(caller)? };
            query.game_in_server(caller, id.ok_or(Refusal::NoGameHere)?)
        };
        let game = self.read_for(viewpoint.caller(), find).await?;
        // A lobby's layout and seats are not known until it starts.
        require(game.state() != State::Lobby && may_see(viewpoint, &game).await, Refusal::NoSuchGame)?;
        Ok(game)
    }
}
