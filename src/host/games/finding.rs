//! Finding the game that a command or a button means, within the caller's own server.

use crate::engine::Seat;
use crate::game::{GameId, HostedGame, State};
use crate::host::{Caller, Query, Refusal, Result, require};
use crate::store::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The game of the caller's channel.
    Here,
    Game(GameId),
    /// A game, but only while this board of it is the current one.
    Board(GameId, u32),
}

impl Query<'_> {
    /// A game of the caller's server, or one of their own in direct messages. They may not be able to see it.
    pub(in crate::host) fn game_in_server(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let is_ours = |game: &HostedGame| match game.place() {
            place if !place.is_direct() => caller.place.community() == place.community(),
            // Someone whose direct messages are closed can still play such a game, from a server.
            place => (place.is_anywhere() || caller.place.is_direct()) && game.seat_of(caller.user).is_some(),
        };
        Ok(self.game(id)?.filter(is_ours).ok_or(Refusal::NoSuchGame)?)
    }

    pub(in crate::host) fn outline_in_server(&self, caller: &Caller, id: GameId) -> Result<Outline> {
        Ok(self
            .db
            .outline(id)?
            .filter(|game| game.place.community() == caller.place.community())
            .ok_or(Refusal::NoSuchGame)?)
    }

    /// A game that the caller plays in, or whose channel they are in.
    pub(in crate::host) fn game_at_hand(&self, caller: &Caller, id: GameId) -> Result<HostedGame> {
        let game = self.game_in_server(caller, id)?;
        require(
            game.place().channel() == caller.place.channel() || game.seat_of(caller.user).is_some(),
            Refusal::NoSuchGame,
        )?;
        Ok(game)
    }

    /// The lobby or live game of the caller's channel, or else its latest game.
    pub(in crate::host) fn id_here(&self, caller: &Caller) -> Result<GameId> {
        let unfinished = self.only_direct_game(caller)?.or(self.db.game_in(caller.channel()?)?);
        Ok(unfinished.map_or_else(|| self.latest_id_here(caller), |id| Ok(Some(id)))?.ok_or(Refusal::NoGameHere)?)
    }

    /// The latest game that got under way in the caller's channel.
    pub(in crate::host) fn latest_id_here(&self, caller: &Caller) -> Result<Option<GameId>> {
        Ok(match caller.place.server() {
            Some(_) => self.db.latest_game_in(caller.channel()?)?,
            None => self.known(caller)?.map_or(Ok(None), |player| self.db.latest_direct_game_of(player.id))?,
        })
    }

    pub(in crate::host) fn game_here(&self, caller: &Caller) -> Result<HostedGame> {
        self.game_in_server(caller, self.id_here(caller)?)
    }

    fn target(&self, caller: &Caller, target: Target) -> Result<HostedGame> {
        match target {
            Target::Here => self.game_here(caller),
            Target::Game(id) | Target::Board(id, _) => self.game_at_hand(caller, id),
        }
    }

    pub fn live_game(&self, caller: &Caller, target: Target) -> Result<HostedGame> {
        let game = self.target(caller, target)?;
        let refusal = match target {
            Target::Board(_, serial) if serial > game.serial() => Refusal::GoneBack,
            _ if game.has_ended() => Refusal::Finished,
            Target::Board(_, serial) if serial < game.serial() && game.state() == State::Live => Refusal::MovedOn,
            _ => return Ok(game.check_live().map(|()| game)?),
        };
        let current = self.db.latest_message(game.id())?.filter(|message| message.1 == game.serial());
        Err(refusal(game.place(), current.map(|message| message.0)).into())
    }

    /// A live game in which the caller is still in play, with their seat.
    pub(in crate::host) fn own_game(&self, caller: &Caller, target: Target) -> Result<(HostedGame, Seat)> {
        let game = self.live_game(caller, target)?;
        let seat = game.seat_of(caller.user).ok_or(Refusal::NotPlaying)?;
        game.check_in_play(seat, self.now)?;
        Ok((game, seat))
    }

    /// A lobby or a live game, with the seat that the caller could give up.
    pub fn seated(&self, caller: &Caller, target: Target) -> Result<(HostedGame, Seat)> {
        let game = self.target(caller, target)?;
        match game.seat_of(caller.user) {
            Some(seat) if game.state() == State::Lobby => Ok((game, seat)),
            _ => self.own_game(caller, target),
        }
    }

    /// A live game in which it is the caller's move, with their seat.
    pub fn own_turn(&self, caller: &Caller, target: Target) -> Result<(HostedGame, Seat)> {
        let (game, seat) = self.own_game(caller, self.game_to_move_in(caller, target, None)?)?;
        game.check_turn(seat, self.now)?;
        Ok((game, seat))
    }

    /// The unfinished games in the caller's direct messages: the live ones or, if there are none, the newest lobby.
    fn direct_games(&self, caller: &Caller) -> Result<Vec<GameId>> {
        let Some(player) = self.known(caller)?.filter(|_| caller.place.is_direct()) else { return Ok(Vec::new()) };
        let live = self.db.direct_games_of(player.id, State::Live)?;
        Ok(if live.is_empty() { Vec::from_iter(self.db.direct_games_of(player.id, State::Lobby)?.pop()) } else { live })
    }

    /// The one unfinished game in the caller's direct messages, if that is where they are. It never guesses.
    fn only_direct_game(&self, caller: &Caller) -> Result<Option<GameId>> {
        match &self.direct_games(caller)?[..] {
            several @ [_, _, ..] => Err(Refusal::WhichGame(self.sound_games(several.to_vec())?, None).into()),
            one => Ok(one.first().copied()),
        }
    }

    /// Where several games share a direct message, a move is for the one in which it is the caller's turn.
    pub(in crate::host) fn game_to_move_in(
        &self,
        caller: &Caller,
        target: Target,
        typed: Option<&str>,
    ) -> Result<Target> {
        let ids = if target == Target::Here { self.direct_games(caller)? } else { Vec::new() };
        if ids.len() < 2 {
            return Ok(target);
        }
        let waiting: Vec<HostedGame> =
            self.sound_games(ids)?.into_iter().filter(|it| it.waits_for(caller.user)).collect();
        match &waiting[..] {
            [] => Err(Refusal::NoTurnInAnyGame.into()),
            [game] => Ok(Target::Game(game.id())),
            _ => Err(Refusal::WhichGame(waiting, typed.map(str::to_owned)).into()),
        }
    }
}
