//! Finding games, by their indexes.

use rusqlite::{Params, Row, params};

use crate::game::{ChannelId, Community, GameId, LivePosition, Moment, PlayerId, ServerId, State, TournamentId};
use crate::store::{Reader, Result, Stage};

/// A game that has begun and not ended.
pub struct LiveGame {
    pub id: GameId,
    /// It is rated, or of a tournament.
    pub is_guarded: bool,
    pub position: LivePosition,
}

impl Reader<'_> {
    /// The lobby or live game of a channel.
    pub fn game_in(self, channel: ChannelId) -> Result<Option<GameId>> {
        self.first(
            "SELECT id FROM games WHERE channel_id = ? AND state IN ('lobby', 'live') AND channel_id != 0",
            [channel],
        )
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

    /// Those in this state that are in a player's direct messages, and that they have not left. The oldest first.
    pub fn direct_games_of(self, player: PlayerId, state: State) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM seats CROSS JOIN games ON id = game_id
                   WHERE player_id = ? AND is_open = 1 AND departure IS NULL AND server_id IS NULL AND state = ?
                   ORDER BY id";
        self.column(sql, params![player, state])
    }

    /// The latest game that got under way in a player's direct messages.
    pub fn latest_direct_game_of(self, player: PlayerId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM seats CROSS JOIN games ON id = game_id
                   WHERE player_id = ? AND server_id IS NULL AND (state IN ('live', 'aside', 'over') OR moves != '')
                   ORDER BY state = 'live' DESC, id DESC LIMIT 1";
        self.first(sql, [player])
    }

    /// A player's latest games in a server that got under way, those that go on first.
    pub fn recent_games_of(self, player: PlayerId, community: Community, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM seats CROSS JOIN games ON id = game_id
                   WHERE player_id = ? AND server_id IS ? AND state IN ('live', 'aside', 'over')
                   ORDER BY is_open DESC, game_id DESC LIMIT ?";
        self.column(sql, params![player, community, most])
    }

    /// A player's, on every server.
    pub fn live_games_of(self, player: PlayerId) -> Result<Vec<LiveGame>> {
        let sql = "SELECT id, rated OR tournament_id NOTNULL, occupancy FROM seats CROSS JOIN games ON id = game_id
            WHERE player_id = ? AND is_open = 1 AND state != 'lobby'";
        self.live_positions(sql, [player])
    }

    /// The rated and tournament games of every server.
    pub fn guarded_games(self) -> Result<Vec<LiveGame>> {
        let sql = "SELECT id, TRUE, occupancy FROM games INDEXED BY games_unfinished
            WHERE state IN ('live', 'aside') AND (rated OR tournament_id NOTNULL)";
        self.live_positions(sql, [])
    }

    pub fn is_guarded(self, id: GameId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games WHERE id = ? AND ended_at IS NULL AND (rated OR tournament_id NOTNULL))";
        self.one(sql, [id])
    }

    fn live_positions(self, sql: &str, params: impl Params) -> Result<Vec<LiveGame>> {
        let read = |row: &Row<'_>| {
            let (id, is_guarded) = (row.get(0)?, row.get(1)?);
            let position = row.get_ref(2)?.as_blob().ok().and_then(LivePosition::from_bytes);
            Ok(position.map(|position| LiveGame { id, is_guarded, position }))
        };
        Ok(self.rows(sql, params, read)?.into_iter().flatten().collect())
    }

    /// Of the hosted games, the one of which a player last began a game.
    pub fn latest_hosted_variant_of(self, player: PlayerId) -> Result<Option<String>> {
        let sql = "SELECT variant FROM games WHERE variant NOT LIKE '+%' AND id IN (
                       SELECT max(game_id) FROM seats WHERE player_id = ?1 AND is_open = 0
                       UNION SELECT game_id FROM seats WHERE player_id = ?1 AND is_open = 1)
                   ORDER BY id DESC LIMIT 1";
        self.first(sql, [player])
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

    /// The games of `oddboard web`: those in play first, and then the latest.
    pub fn screen_games(self, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ? AND (state != 'aborted' OR moves != '')
                   ORDER BY state = 'live' DESC, coalesce(ended_at * 1000, timer_since_ms) DESC, id DESC LIMIT ?";
        self.column(sql, params![Community::Screen, most])
    }

    /// The game that a player now has to play in a tournament.
    pub fn game_in_tournament(self, player: PlayerId, tournament: TournamentId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM seats CROSS JOIN games ON id = game_id
            WHERE player_id = ? AND is_open = 1 AND tournament_id = ? AND channel_id NOTNULL ORDER BY id";
        self.first(sql, params![player, tournament])
    }

    pub fn is_tournament_running(self, id: TournamentId) -> Result<bool> {
        self.one("SELECT EXISTS (SELECT 1 FROM tournaments WHERE id = ? AND stage = ?)", params![id, Stage::Running])
    }

    /// The games that have a reminder or a deadline due, the longest due first.
    pub fn games_to_wake(self, now: Moment, most: usize) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at LIMIT ?", params![now, most])
    }
}
