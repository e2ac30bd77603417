//! Someone's games, the lobbies that they could join, and the games that they could watch.

use crate::game::{GameId, HostedGame, Moment, Place, Player, State, UserId};
use crate::host::access::Sights;
use crate::host::{Caller, Host, Query, Result, Viewpoint, may_see};

const LOBBIES_LISTED: usize = 20;
/// Those with the latest moves, before the hidden ones are taken out.
const LIVE_LISTED: usize = 1000;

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

impl Host {
    pub async fn game_list(&self, viewpoint: &impl Viewpoint) -> Result<GameList> {
        let read = |query: &Query<'_>, caller: &Caller| Ok((query.game_list(caller)?, query.others_games(caller)?));
        let (mut list, live) = self.read_for(viewpoint.caller(), read).await?;
        let mut sights = Sights::new(viewpoint);
        for (id, place) in live {
            list.live.extend(sights.sees(place).await.then_some(id));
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
}

impl Query<'_> {
    /// The caller's own latest games here, those that go on first.
    pub fn recent_games(&self, caller: &Caller, most: usize) -> Result<Vec<HostedGame>> {
        let Some(player) = self.known(caller)? else { return Ok(Vec::new()) };
        self.sound_games(self.db.recent_games_of(player.id, caller.place.community(), most)?)
    }

    /// The games that someone is playing, on every server. Those that wait for them come first, by deadline.
    pub fn games_in_play(&self, player: &Player) -> Result<Vec<HostedGame>> {
        let Some(user) = player.user else { return Ok(Vec::new()) };
        let mut games = self.sound_games(self.db.open_games_of(player.id)?)?;
        games.retain(|game| game.state() == State::Live);
        sort_by_urgency(&mut games, user);
        Ok(games)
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
        sort_by_urgency(&mut list.own, user);
        list.lobbies = self.open_to(caller, self.db.open_lobbies(caller.place.community(), LOBBIES_LISTED)?)?;
        Ok(list)
    }

    fn others_games(&self, caller: &Caller) -> Result<Vec<(GameId, Place)>> {
        let Some(server) = caller.place.server() else { return Ok(Vec::new()) };
        Ok(self.db.live_games(server, self.known(caller)?.map(|player| player.id), LIVE_LISTED)?)
    }

    /// The caller's games that have not ended, on every server.
    fn open_games(&self, caller: &Caller) -> Result<Vec<GameId>> {
        Ok(self.known(caller)?.map_or(Ok(Vec::new()), |player| self.db.open_games_of(player.id))?)
    }
}

/// It also takes out the games that they have left.
fn sort_by_urgency(games: &mut Vec<HostedGame>, user: UserId) {
    games.retain(|game| game.seat_of(user).is_some_and(|seat| game.occupant(seat).departure().is_none()));
    let never = Moment::from_millis(i64::MAX);
    games.sort_by_key(|game| (!game.waits_for(user), game.state() != State::Live, game.deadline().unwrap_or(never)));
}
