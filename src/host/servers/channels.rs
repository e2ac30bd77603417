//! Channels, threads and servers that come and go.

use std::time::Duration;

use crate::game::{ChannelId, Command, GameId, MessageId, Moment, ServerId};
use crate::host::tournaments::{call_off_tournament, load_tournament};
use crate::host::{Change, Host, Query, Receipt, Result, Transaction, unless_damaged};
use crate::store::{Cancellation, Error, Outline, Shard};

/// Games for one transaction, when a whole server's are put aside.
const BATCH: usize = 50;
/// The bot may have been offline when it was invited.
const GREETED_WITHIN: Duration = Duration::from_hours(7 * 24);

impl Host {
    /// Calls off the deletion of a server's data when the bot is back in it. Returns whether the server is new, and
    /// is to be greeted, which it says only once.
    pub async fn note_present(&self, server: ServerId, joined_at: Moment) -> Result<bool> {
        let is_recent = self.time().now().since(joined_at) < GREETED_WITHIN;
        let is_new = move |query: &Query<'_>| Ok::<_, Error>(is_recent && !query.db.knows_server(server)?);
        // Every server is reported at every login, so look before writing.
        if !self.read(move |query| Ok(is_new(query)? || query.db.was_removed(server)?)).await? {
            return Ok(false);
        }
        self.write(move |tx| Ok((is_new(tx)?, tx.db.note_present(server)?).0)).await
    }

    /// Puts aside the games of a channel that is gone and of its threads or, with no channel, of the whole server.
    pub async fn note_gone(&self, server: ServerId, channel: Option<ChannelId>) -> Result<()> {
        let games = self.write(move |tx| tx.note_gone(server, channel)).await?;
        for batch in games.chunks(BATCH).map(<[GameId]>::to_vec) {
            self.write(move |tx| batch.into_iter().try_for_each(|id| lose_channel(tx, id))).await?;
        }
        Ok(())
    }

    /// Gives a game the thread that has been made for it. Returns nothing if it has ended meanwhile.
    pub async fn thread_opened(&self, receipt: Receipt, id: GameId, thread: ChannelId) -> Result<Option<Change>> {
        let move_in = move |tx: &mut Transaction<'_>| {
            let Some(game) = tx.game(id)?.filter(|game| !game.has_ended() && !game.place().exists()) else {
                return Ok(None);
            };
            let place = game.place().with_thread(Some(thread));
            tx.apply(game, Command::MoveTo(place)).map(Some)
        };
        self.write(move_in).await.inspect(|_| receipt.lease.settle())
    }
}

impl Transaction<'_> {
    /// Returns the games that were there.
    fn note_gone(&mut self, server: ServerId, channel: Option<ChannelId>) -> Result<Vec<GameId>> {
        match channel {
            None => self.db.note_removed(server, self.now)?,
            Some(channel) => self.unlist_channel(server, channel)?,
        }
        for (id, home) in self.db.unfinished_tournaments(server)? {
            if channel.is_none_or(|channel| channel == home) {
                call_off_tournament(self, id, Cancellation::NoPlace)?;
            }
        }
        Ok(self.db.games_under(server, channel)?)
    }

    /// A deleted channel must not stay the only one in which games may start.
    fn unlist_channel(&self, id: ServerId, channel: ChannelId) -> Result<()> {
        let mut server = self.db.server(id)?;
        let listed = server.game_channels.len();
        server.game_channels.retain(|&other| other != channel);
        let had_results = server.results_channel.take_if(|results| *results == channel).is_some();
        let had_puzzles = server.daily_puzzle.take_if(|plan| plan.channel == channel).is_some();
        let had_digest = server.digest.take_if(|plan| plan.channel == channel).is_some();
        if had_results || had_puzzles || had_digest || server.game_channels.len() < listed {
            self.db.save_server(id, &server)?;
        }
        Ok(())
    }

    /// Notes which of a shard's servers the bot is in, since a removal while it was down goes unreported.
    pub fn note_servers(&self, shard: Shard, present: &[ServerId]) -> Result<()> {
        for (server, was_removed) in self.db.servers()?.into_iter().filter(|known| shard.holds(known.0.into())) {
            match (present.contains(&server), was_removed) {
                (true, true) => self.db.note_present(server)?,
                (false, false) => self.db.note_removed(server, self.now)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Notes a game's newest message, and returns the one that is now superseded, which may be the one given.
    pub fn note_message(&self, id: GameId, message: MessageId, serial: u32) -> Result<Option<MessageId>> {
        let known = self.db.latest_message(id)?;
        if known.is_some_and(|known| known.1 > serial) {
            return Ok(Some(message));
        }
        self.db.set_latest_message(id, message, serial)?;
        Ok(known.map(|known| known.0).filter(|&known| known != message))
    }
}

/// Stops a game whose channel cannot be reached. A tournament's game gets a new thread instead.
pub fn lose_channel(tx: &mut Transaction<'_>, id: GameId) -> Result<()> {
    let Some(game) = tx.sound_game(id)? else { return Ok(()) };
    let tournament = game.origin().tournament.map_or(Ok(None), |id| unless_damaged(load_tournament(tx, id)))?;
    tx.apply(game, Command::LoseChannel { new_thread: tournament.map(|it| it.place().new_thread()) }).map(drop)
}

/// Stops a game for which nothing more can be done. Its tournament cannot go on without it.
pub fn give_up(tx: &mut Transaction<'_>, game: &Outline) -> Result<()> {
    match game.tournament {
        Some(tournament) => call_off_tournament(tx, tournament, Cancellation::NoPlace),
        None => lose_channel(tx, game.id),
    }
}
