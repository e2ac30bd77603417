//! Channels, threads and servers that come and go.

use super::{Claim, Desk, Host, Post, Result};
use crate::store::{ChannelId, Closing, Duty, Game, GameId, News, Place, ServerId, State};

/// Games for one transaction, when a whole server's are put aside.
const BATCH: usize = 50;

impl Host {
    /// Calls off the deletion of a server's data when the bot is back in it.
    pub async fn welcome(&self, server: ServerId) -> Result<()> {
        // Every server is reported at every login, so look before writing.
        if self.read(move |desk| Ok(desk.db.was_removed(server)?)).await? {
            self.write(move |desk| Ok(desk.db.note_present(server)?)).await?;
        }
        Ok(())
    }

    /// Puts aside the games of a channel that is gone and of its threads or, with no channel, of the whole server.
    pub async fn lose(&self, server: ServerId, channel: Option<ChannelId>) -> Result<()> {
        while self.write(move |desk| desk.lose_some(server, channel)).await? {}
        Ok(())
    }
}

impl Desk<'_> {
    /// Returns whether there may be more.
    fn lose_some(&mut self, server: ServerId, channel: Option<ChannelId>) -> Result<bool> {
        match channel {
            None => self.db.note_removed(server, self.now)?,
            Some(channel) => self.unlist_channel(server, channel)?,
        }
        for (id, home) in self.db.unfinished_tournaments(server)? {
            if channel.is_none_or(|channel| channel == home) {
                self.call_off(id)?;
            }
        }
        let games = self.db.games_under(server, channel, BATCH)?;
        games.iter().try_for_each(|&id| self.put_aside(id))?;
        Ok(games.len() == BATCH)
    }

    /// A deleted channel must not stay the only one in which games may start.
    fn unlist_channel(&self, id: ServerId, channel: ChannelId) -> Result<()> {
        let mut server = self.db.server(Some(id))?;
        let listed = server.game_channels.len();
        server.game_channels.retain(|&other| other != channel);
        if server.results_channel.take_if(|results| *results == channel).is_some()
            || server.game_channels.len() < listed
        {
            self.db.save_server(id, &server)?;
        }
        Ok(())
    }

    /// Stops a game whose channel cannot be reached. A tournament's game gets a new thread instead.
    pub(super) fn put_aside(&mut self, id: GameId) -> Result<()> {
        let Some(mut game) = self.db.game(id)?.filter(|game| !game.has_ended()) else { return Ok(()) };
        if let Some(tournament) = game.tournament {
            if game.place.channel.is_some() {
                game.place = self.tournament(tournament)?.new_thread();
                self.db.save_game(&game)?;
                self.post(game, Duty::Thread)?;
            }
        } else if game.state == State::Lobby {
            game.place = game.place.new_thread();
            self.close(game, Closing::Expired)?;
        } else {
            game.state = State::Aside;
            self.db.save_game(&game)?;
        }
        Ok(())
    }

    /// Takes a game up again in a place, with a fresh clock.
    pub(super) fn resume(&mut self, mut game: Game, place: Place) -> Result<Post> {
        let since = game.session.plies().len().saturating_sub(1);
        (game.state, game.place) = (State::Live, place);
        self.restart_clock(&mut game);
        self.proceed(game, since, News::Resumed)
    }

    /// Gives a game the thread that it was owed. Returns nothing if it has ended meanwhile.
    pub fn house(&mut self, id: GameId, thread: ChannelId, claims: &[Claim]) -> Result<Option<Post>> {
        self.discharge(claims)?;
        let is_waiting = |game: &Game| !game.has_ended() && game.place.channel.is_none();
        let Some(mut game) = self.db.game(id)?.filter(is_waiting) else { return Ok(None) };
        game.place.channel = Some(thread);
        let place = game.place;
        Ok(Some(match game.state {
            State::Lobby => self.convene(game)?,
            _ if game.session.plies().is_empty() => self.next_turn(game, 0, News::Started)?,
            _ => self.resume(game, place)?,
        }))
    }

    /// Stops a game for which nothing more can be done. Its tournament cannot go on without it.
    pub(super) fn give_up(&mut self, id: GameId) -> Result<()> {
        match self.db.game(id)?.filter(|game| !game.has_ended()).and_then(|game| game.tournament) {
            Some(tournament) => self.call_off(tournament),
            None => self.put_aside(id),
        }
    }

    /// Notes which of a shard's servers the bot is in, since a removal while it was down goes unreported.
    pub fn take_roll(&self, is_on_shard: impl Fn(ServerId) -> bool, present: &[ServerId]) -> Result<()> {
        for (server, was_removed) in self.db.servers()?.into_iter().filter(|known| is_on_shard(known.0)) {
            match (present.contains(&server), was_removed) {
                (true, true) => self.db.note_present(server)?,
                (false, false) => self.db.note_removed(server, self.now)?,
                _ => {}
            }
        }
        Ok(())
    }
}
