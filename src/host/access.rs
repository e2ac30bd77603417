//! Who may see a game from outside its channel: its players, and whoever can see that channel.

use std::collections::hash_map::{Entry, HashMap};

use super::Host;
use super::caller::Caller;
use super::job::Change;
use super::rankings::Profile;
use super::refusal::{Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::game::{GameId, HostedGame, Moment, Place, State, UserId};
use crate::store::Server;

const LOBBIES_LISTED: usize = 20;
/// Those with the latest moves, before the hidden ones are taken out.
const LIVE_LISTED: usize = 1000;
const STRANDED_LISTED: usize = 10;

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

    /// For a channel or thread of the caller's server, other than the one that they are in.
    fn sight_of(&self, place: Place) -> impl Future<Output = Sight> + Send;
}

#[derive(Debug, Default)]
pub struct GameList {
    /// The caller's unfinished games in this server and by direct message or, from a direct message, on every server.
    /// Those that wait for them come first, by deadline.
    pub own: Vec<HostedGame>,
    /// Those of them that cannot be loaded.
    pub damaged: Vec<GameId>,
    /// The newest that the caller could join.
    pub lobbies: Vec<HostedGame>,
    /// The server's other games that the caller can see.
    pub live: Vec<GameId>,
}

async fn sight(viewpoint: &impl Viewpoint, place: Place) -> Sight {
    if place.channel() == viewpoint.caller().place.channel() { Sight::Seen } else { viewpoint.sight_of(place).await }
}

/// A game by direct message has no channel to see, and is found only by those whom it is for.
pub(super) async fn may_see(viewpoint: &impl Viewpoint, game: &HostedGame) -> bool {
    game.place().is_anywhere()
        || game.seat_of(viewpoint.caller().user).is_some()
        || sight(viewpoint, game.place()).await == Sight::Seen
}

/// A moderator also reaches the games whose channel is lost.
async fn may_moderate(viewpoint: &impl Viewpoint, place: Place) -> bool {
    sight(viewpoint, place).await != Sight::Hidden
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

    pub async fn game_list(&self, viewpoint: &impl Viewpoint) -> Result<GameList> {
        let read = |query: &Query<'_>, caller: &Caller| Ok((query.game_list(caller)?, query.others_games(caller)?));
        let (mut list, live) = self.read_for(viewpoint.caller(), read).await?;
        // Threads are seen as their channel is, so each channel is asked about once.
        let mut sights = HashMap::new();
        for (id, place) in live {
            let is_here = place.channel() == viewpoint.caller().place.channel();
            if let Entry::Vacant(unknown) = sights.entry((place.root(), place.is_private())) {
                unknown.insert(viewpoint.sight_of(place).await);
            }
            list.live.extend((is_here || sights[&(place.root(), place.is_private())] == Sight::Seen).then_some(id));
        }
        for lobby in std::mem::take(&mut list.lobbies) {
            list.lobbies.extend(may_see(viewpoint, &lobby).await.then_some(lobby));
        }
        Ok(list)
    }

    /// Some of the live games of a list that the caller has just been given.
    pub async fn listed_games(&self, ids: Vec<GameId>) -> Result<Vec<HostedGame>> {
        self.read(move |query| query.sound_games(ids)).await
    }

    /// A lobby can be joined from a list, and so from outside its channel.
    pub async fn join(&self, viewpoint: &impl Viewpoint, id: GameId) -> Result<Change> {
        let lobby = self.read_for(viewpoint.caller(), move |query, caller| query.game_to_join(caller, id)).await?;
        require(may_see(viewpoint, &lobby).await, Refusal::NoSuchGame)?;
        self.write_for(viewpoint.caller(), move |tx, caller| tx.join(caller, id)).await
    }

    /// Someone's career in the caller's server, if they have played at all.
    pub async fn profile(&self, viewpoint: &impl Viewpoint, user: UserId) -> Result<Option<Profile>> {
        let found = self.read_for(viewpoint.caller(), move |query, caller| query.profile(caller, user)).await?;
        let Some(mut profile) = found else { return Ok(None) };
        for game in std::mem::take(&mut profile.recent) {
            let is_visible = user == viewpoint.caller().user || sight(viewpoint, game.place).await == Sight::Seen;
            profile.recent.extend(is_visible.then_some(game));
        }
        for title in std::mem::take(&mut profile.titles) {
            let is_visible = user == viewpoint.caller().user || sight(viewpoint, title.place()).await == Sight::Seen;
            profile.titles.extend(is_visible.then_some(title));
        }
        Ok(Some(profile))
    }

    /// For a moderator: the server's settings, and its games that were put aside or cannot be posted.
    pub async fn overview(&self, viewpoint: &impl Viewpoint) -> Result<(Server, Vec<HostedGame>)> {
        let id = viewpoint.caller().moderated_server()?;
        let read = move |query: &Query<'_>| {
            Ok((query.db.server(id)?, query.sound_games(query.db.stranded_games(id, STRANDED_LISTED)?)?))
        };
        let ((server, aside), mut visible) = (self.read(read).await?, Vec::new());
        for game in aside {
            visible.extend(may_moderate(viewpoint, game.place()).await.then_some(game));
        }
        Ok((server, visible))
    }

    /// Runs a moderator's use case on the game with this id, or this channel's.
    pub(super) async fn moderate<T: Send + 'static>(
        &self,
        viewpoint: &impl Viewpoint,
        id: Option<GameId>,
        work: impl FnOnce(&mut Transaction<'_>, &Caller, GameId) -> Result<T> + Clone + Send + 'static,
    ) -> Result<T> {
        viewpoint.caller().moderated_server()?;
        let find = move |query: &Query<'_>, caller: &Caller| {
            query.outline_in_server(caller, id.map_or_else(|| query.id_here(caller), Ok)?)
        };
        let game = self.read_for(viewpoint.caller(), find).await?;
        require(may_moderate(viewpoint, game.place).await, Refusal::NoSuchGame)?;
        self.write_for(viewpoint.caller(), move |tx, caller| work(tx, caller, game.id)).await
    }
}

impl Query<'_> {
    /// The caller's own latest games here, those that go on first.
    pub fn recent_games(&self, caller: &Caller, most: usize) -> Result<Vec<HostedGame>> {
        let Some(player) = self.known(caller)? else { return Ok(Vec::new()) };
        self.sound_games(self.db.recent_games_of(player.id, caller.place.community(), most)?)
    }

    fn game_list(&self, caller: &Caller) -> Result<GameList> {
        let (mut list, user) = (GameList::default(), caller.user);
        for id in self.open_games(caller)? {
            let Some(place) = self.db.outline(id)?.map(|game| game.place) else { continue };
            let is_here = place.community() == caller.place.community();
            if is_here || place.is_anywhere() || caller.place.is_direct() {
                match self.sound_game(id)? {
                    Some(game) => list.own.push(game),
                    None => list.damaged.extend(is_here.then_some(id)),
                }
            }
        }
        list.own.retain(|game| game.seat_of(user).is_some_and(|seat| game.occupant(seat).departure().is_none()));
        let never = Moment::from_millis(i64::MAX);
        list.own
            .sort_by_key(|game| (!game.waits_for(user), game.state() != State::Live, game.deadline().unwrap_or(never)));
        list.lobbies = self.open_to(caller, self.db.open_lobbies(caller.place.community(), LOBBIES_LISTED)?)?;
        Ok(list)
    }

    fn others_games(&self, caller: &Caller) -> Result<Vec<(GameId, Place)>> {
        let Some(server) = caller.place.server() else { return Ok(Vec::new()) };
        Ok(self.db.live_games(server, self.known(caller)?.map(|player| player.id), LIVE_LISTED)?)
    }
}
