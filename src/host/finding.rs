//! Finding the game that a command or a button means, within the caller's own server.

use super::refusal::require;
use super::{Caller, Desk, Refusal, Result};
use crate::rules::Seat;
use crate::store::{Game, GameId, State};

const LOBBIES_LISTED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The game of the caller's channel.
    Here,
    Game(GameId),
    /// A game, but only while this board of it is the current one.
    Board(GameId, u32),
}

impl Desk<'_> {
    /// A game of the caller's server, or one of their own in direct messages. The front door checks that they
    /// can see its channel before it shows any of it.
    pub fn game_in_server(&self, caller: &Caller, id: GameId) -> Result<Game> {
        let is_ours = |game: &Game| {
            game.place.server == caller.place.server
                && (game.place.server.is_some() || game.seat_of(caller.user).is_some())
        };
        Ok(self.db.game(id)?.filter(is_ours).ok_or(Refusal::NoSuchGame)?)
    }

    /// A game that the caller plays in, or whose channel they are in.
    pub(super) fn game_at_hand(&self, caller: &Caller, id: GameId) -> Result<Game> {
        let game = self.game_in_server(caller, id)?;
        require(
            game.place.channel == caller.place.channel || game.seat_of(caller.user).is_some(),
            Refusal::NoSuchGame,
        )?;
        Ok(game)
    }

    /// The lobby or live game of the caller's channel, or else its latest game.
    pub fn game_here(&self, caller: &Caller) -> Result<Game> {
        let channel = caller.channel()?;
        let id = self.db.game_in(channel)?.map_or_else(|| self.db.latest_game_in(channel), |id| Ok(Some(id)))?;
        self.game_in_server(caller, id.ok_or(Refusal::NoGameHere)?)
    }

    /// A game whose moves can be looked at: the one with this id, or this channel's live or latest one.
    pub fn recorded_game(&self, caller: &Caller, id: Option<GameId>) -> Result<Game> {
        let id = id.map_or_else(
            || Ok(self.db.latest_game_in(caller.channel()?)?.ok_or(Refusal::NoGameHere)?),
            Result::<_>::Ok,
        )?;
        let game = self.game_in_server(caller, id)?;
        // A lobby's layout and seats are not known until it starts.
        require(game.state != State::Lobby, Refusal::NoSuchGame)?;
        Ok(game)
    }

    pub fn live_game(&self, caller: &Caller, target: Target) -> Result<Game> {
        let game = match target {
            Target::Here => self.game_here(caller)?,
            Target::Game(id) | Target::Board(id, _) => self.game_at_hand(caller, id)?,
        };
        let current = game.message.filter(|message| message.1 == game.serial).map(|message| message.0);
        let refusal = match (game.state, target) {
            (State::Live, Target::Board(_, serial)) if serial != game.serial => Refusal::Stale(game.place, current),
            (State::Live, _) => return Ok(game),
            (State::Lobby, _) => Refusal::NotStarted,
            (State::Aside, _) => Refusal::PutAside,
            (State::Over | State::Aborted, _) => Refusal::Finished(game.place, current),
        };
        Err(refusal.into())
    }

    /// A live game in which the caller is still in play, with their seat.
    pub fn own_game(&self, caller: &Caller, target: Target) -> Result<(Game, Seat)> {
        let game = self.live_game(caller, target)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotPlaying)?;
        require(game.people_in_play().contains(&seat), Refusal::OutOfGame)?;
        Ok((game, seat))
    }

    /// This channel's lobby or live game, with the seat that the caller could give up.
    pub fn seated_here(&self, caller: &Caller) -> Result<(Game, Seat)> {
        let game = self.game_here(caller)?;
        match game.seat_of(caller.user) {
            Some(seat) if game.state == State::Lobby => Ok((game, seat)),
            _ => self.own_game(caller, Target::Here),
        }
    }

    /// A live game in which it is the caller's move.
    pub fn own_turn(&self, caller: &Caller, target: Target) -> Result<Game> {
        let (game, seat) = self.own_game(caller, target)?;
        match game.to_move().filter(|&mover| mover != seat) {
            Some(mover) => Err(Refusal::NotYourTurn(game.variant().seat_title(mover)).into()),
            None => Ok(game),
        }
    }

    /// The caller's unfinished games in this server: those that wait for them first, by deadline.
    pub fn own_games(&self, caller: &Caller) -> Result<Vec<Game>> {
        let Some(player) = self.known(caller)? else { return Ok(Vec::new()) };
        let mut games = self.db.games(self.db.open_games_of(player.id)?)?;
        games.retain(|game| {
            let is_in = game.seat_of(caller.user).is_some_and(|seat| game.chair(seat).departure.is_none());
            game.place.server == caller.place.server && is_in
        });
        games.sort_by_key(|game| {
            (!game.waits_for(caller.user), game.state != State::Live, game.deadline.unwrap_or(i64::MAX))
        });
        Ok(games)
    }

    /// The newest lobbies of this server that the caller could join.
    pub fn open_lobbies(&self, caller: &Caller) -> Result<Vec<Game>> {
        let Some(server) = caller.place.server else { return Ok(Vec::new()) };
        let mut lobbies = self.db.games(self.db.open_lobbies(server, LOBBIES_LISTED)?)?;
        lobbies.retain(|lobby| lobby.seat_of(caller.user).is_none());
        Ok(lobbies)
    }
}
