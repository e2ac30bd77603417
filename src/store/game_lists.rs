//! Finding games, by their indexes.

use rusqlite::params;

use super::error::Result;
use super::transaction::Reader;
use crate::game::{ChannelId, GameId, Moment, PlayerId, ServerId, TournamentId};

impl Reader<'_> {
    /// The lobby or live game of a channel.
    pub fn game_in(self, channel: ChannelId) -> Result<Option<GameId>> {
        self.first("SELECT id FROM games WHERE channel_id = ? AND state IN ('lobby', 'live')", [channel])
    }

    /// A channel's latest game that got under way.
    pub fn latest_game_in(self, channel: ChannelId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE channel_id = ? AND (state IN ('live', 'aside', 'over') OR moves != '')
                   ORDER BY state = 'live' DESC, id DESC LIMIT 1";
        self.first(sql, [channel])
    }

    /// A player's games that have not ended, on every server.
    pub fn open_games_of(self, player: PlayerId) -> Result<Vec<GameId>> {
        self.column("SELECT game_id FROM seats WHERE player_id = ? AND is_open = 1", [player])
    }

    /// Of the hosted games, the one of which a player last began a game.
    pub fn latest_hosted_variant_of(self, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT variant FROM games WHERE variant NOT LIKE '+%' AND id IN (
                       SELECT max(game_id) FROM seats WHERE player_id = ?1 AND is_open = 0
                       UNION SELECT game_id FROM seats WHERE player_id = ?1 AND is_open = 1)
                   ORDER BY id DESC LIMIT 1";
        self.first(sql, [player])
    }

    /// How many lobbies a player has opened in a server, and how many games they have agreed to there.
    pub fn commitments(self, player: PlayerId, server: Option<ServerId>) -> Result<(u32, u32)> {
        let sql = "SELECT count(*) FILTER (WHERE state = 'lobby' AND creator_id = ?1), count(*)
                   FROM seats CROSS JOIN games ON id = game_id
                   WHERE player_id = ?1 AND is_open = 1 AND accepted AND departure IS NULL AND server_id IS ?2
                       AND state != 'aside'";
        Ok(self.row(sql, params![player, server], |row| row.try_into())?.unwrap_or_default())
    }

    /// The newest lobbies of a server that have a seat for anyone.
    pub fn open_lobbies(self, server: ServerId, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ? AND state = 'lobby' AND channel_id IS NOT NULL
                       AND EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id IS NULL AND level IS NULL)
                   ORDER BY id DESC LIMIT ?";
        self.column(sql, params![server, most])
    }

    /// The lobbies and live games of a server, or of one of its channels and that channel's threads.
    pub fn games_under(self, server: ServerId, channel: Option<ChannelId>) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ?1 AND state IN ('lobby', 'live')
                       AND (?2 IS NULL OR ?2 IN (channel_id, parent_id))";
        self.column(sql, params![server, channel])
    }

    /// A server's games that were put aside, or in whose channel a message has failed.
    pub fn stranded_games(self, server: ServerId, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ? AND state IN ('aside', 'live')
                       AND (state = 'aside' OR EXISTS (SELECT 1 FROM jobs WHERE game_id = games.id AND attempts > 0))
                   ORDER BY id DESC LIMIT ?";
        self.column(sql, params![server, most])
    }

    /// The rematch of a game, unless it fell through.
    pub fn rematch_of(self, id: GameId) -> Result<Option<GameId>> {
        self.first("SELECT id FROM games WHERE follows_id = ? AND state != 'aborted'", [id])
    }

    pub fn unfinished_games_of(self, tournament: TournamentId) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE tournament_id = ? AND ended_at IS NULL", [tournament])
    }

    /// The games that have a reminder or a deadline due, the longest due first.
    pub fn games_to_wake(self, now: Moment, most: usize) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", params![now, most])
    }
}
