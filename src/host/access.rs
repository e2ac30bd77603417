//! Who may see a game from outside its channel: its players, and whoever can see that channel.

use super::Host;
use super::caller::Caller;
use super::job::Change;
use super::rankings::Profile;
use super::refusal::{Refusal, Result, require};
use super::transaction::{Query, Transaction};
use crate::game::{GameId, HostedGame, Moment, Place, State, UserId};
use crate::store::Server;

const LOBBIES_LISTED: usize = 20;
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
    /// The caller's unfinished games in this server: those that wait for them first, by deadline.
    pub own: Vec<HostedGame>,
    /// Those of them that cannot be loaded.
    pub damaged: Vec<GameId>,
    /// The newest that the caller could join.
    pub lobbies: Vec<HostedGame>,
}

async fn sight(viewpoint: &impl Viewpoint, place: Place) -> Sight {
    if place.channel == viewpoint.caller().place.channel { Sight::Seen } else { viewpoint.sight_of(place).await }
}

async fn may_see(viewpoint: &impl Viewpoint, game: &HostedGame) -> bool {
    game.seat_of(viewpoint.caller().user).is_some() || sight(viewpoint, game.place()).await == Sight::Seen
}

/// A moderator also reaches the games whose channel is lost.
async fn may_moderate(viewpoint: &impl Viewpoint, place: Place) -> bool {
    sight(viewpoint, place).await != Sight::Hidden
}

impl Host {
    pub async fn read_for<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Query<'_>, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        self.read(move |query| work(query, &caller)).await
    }

    pub async fn write_for<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&mut Transaction<'_>, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        self.write(move |tx| work(tx, &caller)).await
    }

    /// A game whose moves can be looked at: the one with this id, or this channel's live or latest one.
    pub async fn recorded_game(&self, viewpoint: &impl Viewpoint, id: Option<GameId>) -> Result<HostedGame> {
        let find = move |query: &Query<'_>, caller: &Caller| {
            let id = if id.is_some() { id } else { query.db.latest_game_in(caller.channel()?)? };
            query.game_in_server(caller, id.ok_or(Refusal::NoGameHere)?)
        };
        let game = self.read_for(viewpoint.caller(), find).await?;
        // A lobby's layout and seats are not known until it starts.
        require(game.state() != State::Lobby && may_see(viewpoint, &game).await, Refusal::NoSuchGame)?;
        Ok(game)
    }

    pub async fn game_list(&self, viewpoint: &impl Viewpoint) -> Result<GameList> {
        let mut list = self.read_for(viewpoint.caller(), |query, caller| query.game_list(caller)).await?;
        for lobby in std::mem::take(&mut list.lobbies) {
            list.lobbies.extend(may_see(viewpoint, &lobby).await.then_some(lobby));
        }
        Ok(list)
    }

    /// A lobby can be joined from a list, and so from outside its channel.
    pub async fn join(&self, viewpoint: &impl Viewpoint, id: GameId) -> Result<Change> {
        let lobby = self.read_for(viewpoint.caller(), move |query, caller| query.game_in_server(caller, id)).await?;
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
        Ok(Some(profile))
    }

    /// For a moderator: the server's settings, and its games that were put aside or cannot be posted.
    pub async fn overview(&self, viewpoint: &impl Viewpoint) -> Result<(Server, Vec<HostedGame>)> {
        let id = viewpoint.caller().moderated_server()?;
        let read = move |query: &Query<'_>| {
            Ok((query.db.server(Some(id))?, query.sound_games(query.db.stranded_games(id, STRANDED_LISTED)?)?))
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
        work: impl FnOnce(&mut Transaction<'_>, &Caller, GameId) -> Result<T> + Send + 'static,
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
    fn game_list(&self, caller: &Caller) -> Result<GameList> {
        let (mut list, user) = (GameList::default(), caller.user);
        let ids = self.known(caller)?.map_or(Ok(Vec::new()), |player| self.db.open_games_of(player.id))?;
        for id in ids.into_iter().filter(|&id| self.outline_in_server(caller, id).is_ok()) {
            match self.sound_game(id)? {
                Some(game) => list.own.push(game),
                None => list.damaged.push(id),
            }
        }
        list.own.retain(|game| game.seat_of(user).is_some_and(|seat| game.occupant(seat).departure().is_none()));
        let never = Moment::from_millis(i64::MAX);
        list.own
            .sort_by_key(|game| (!game.waits_for(user), game.state() != State::Live, game.deadline().unwrap_or(never)));
        if let Some(server) = caller.place.server {
            list.lobbies = self.sound_games(self.db.open_lobbies(server, LOBBIES_LISTED)?)?;
            list.lobbies.retain(|lobby| lobby.seat_of(user).is_none());
        }
        Ok(list)
    }
}
