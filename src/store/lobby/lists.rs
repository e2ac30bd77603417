//! The lobbies and games that someone could join or watch.

use rusqlite::params;

use crate::engine::Variant;
use crate::game::{Community, GameId, Place, PlayerId, ServerId};
use crate::store::db::read_place;
use crate::store::{Reader, Result};

macro_rules! open_lobbies {
    ($rest:literal) => {
        concat!(
            "SELECT id FROM games WHERE server_id IS ? AND state = 'lobby' AND channel_id IS NOT NULL
                 AND EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id IS NULL AND level IS NULL)
                 AND id NOT IN (SELECT game_id FROM invitations) ",
            $rest
        )
    };
}

impl Reader<'_> {
    /// How many lobbies a player has opened in a server, and how many games they have agreed to there.
    pub fn commitments(self, player: PlayerId, community: Community) -> Result<(u32, u32)> {
        let sql = "SELECT count(*) FILTER (WHERE state = 'lobby' AND creator_id = ?1), count(*)
                   FROM seats CROSS JOIN games ON id = game_id
                   WHERE player_id = ?1 AND is_open = 1 AND accepted AND departure IS NULL AND server_id IS ?2
                       AND state != 'aside'";
        Ok(self.row(sql, params![player, community], |row| row.try_into())?.unwrap_or_default())
    }

    /// The newest lobbies that have a seat for anyone: a server's or, with none, those of games by direct message.
    pub fn open_lobbies(self, community: Community, most: usize) -> Result<Vec<GameId>> {
        self.column(open_lobbies!("ORDER BY id DESC LIMIT ?"), params![community, most])
    }

    /// The oldest such lobbies of one game.
    pub fn lobbies_seeking(self, community: Community, variant: &Variant, most: usize) -> Result<Vec<GameId>> {
        self.column(open_lobbies!("AND variant = ? ORDER BY id LIMIT ?"), params![community, variant, most])
    }

    /// A server's live games in which a player has no seat, with their places. The latest move's first.
    pub fn live_games(self, server: ServerId, but: Option<PlayerId>, most: usize) -> Result<Vec<(GameId, Place)>> {
        let sql = "SELECT id, server_id, channel_id, parent_id, is_private FROM games
                   WHERE server_id = ? AND state = 'live' AND channel_id IS NOT NULL
                       AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = ?)
                   ORDER BY timer_since_ms DESC LIMIT ?";
        self.rows(sql, params![server, but, most], |row| Ok((row.get("id")?, read_place(row)?)))
    }

    /// The rematch of a game, unless it fell through.
    pub fn rematch_of(self, id: GameId) -> Result<Option<GameId>> {
        self.first("SELECT id FROM games WHERE follows_id = ? AND state != 'aborted'", [id])
    }
}
