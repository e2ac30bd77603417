//! Finding tournaments.

use rusqlite::params;

use super::events::Tournament;
use crate::game::{ChannelId, Community, Moment, PlayerId, ServerId, TournamentId};
use crate::store::{Error, Reader, Result};

impl Reader<'_> {
    /// Damaged ones are left out.
    pub fn sound_tournaments(self, ids: impl IntoIterator<Item = TournamentId>) -> Result<Vec<Tournament>> {
        let loaded = ids.into_iter().filter_map(|id| self.tournament(id).transpose());
        loaded.filter(|loaded| !loaded.as_ref().is_err_and(Error::is_damage)).collect()
    }

    pub fn latest_tournament_in(self, server: ServerId, channel: ChannelId) -> Result<Option<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE server_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1";
        self.first(sql, params![server, channel])
    }

    /// A server's tournaments that are open or running, with their channels.
    pub fn unfinished_tournaments(self, server: ServerId) -> Result<Vec<(TournamentId, ChannelId)>> {
        let sql = "SELECT id, channel_id FROM tournaments WHERE server_id = ? AND stage IN ('open', 'running')";
        self.rows(sql, [server], |row| row.try_into())
    }

    /// The same for those that were played to their end since a moment, the latest first.
    pub fn finished_tournaments(self, server: ServerId, since: Moment) -> Result<Vec<(TournamentId, ChannelId)>> {
        let sql = "SELECT id, channel_id FROM tournaments WHERE server_id = ? AND stage = 'over' AND ended_at >= ?
                   ORDER BY ended_at DESC, id DESC";
        self.rows(sql, params![server, since], |row| row.try_into())
    }

    /// The open or running tournaments that a player is in, on every server.
    pub fn tournaments_of(self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM entrants JOIN tournaments ON id = tournament_id
                   WHERE player_id = ? AND left_in IS NULL AND stage IN ('open', 'running')";
        self.column(sql, [player])
    }

    /// The tournaments of a server that a player has won or shared, the newest first.
    pub fn titles(self, player: PlayerId, community: Community) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament_id
                   WHERE player_id = ? AND server_id = ? AND stage = 'over' AND has_title ORDER BY id DESC";
        self.sound_tournaments(self.column(sql, params![player, community])?)
    }

    /// What each entrant scored in each finished event of a season, and whether they won it.
    pub fn season_results(self, season: TournamentId) -> Result<Vec<(PlayerId, i32, bool)>> {
        let sql = "SELECT player_id, half_points, has_title FROM tournaments JOIN entrants ON tournament_id = id
                   WHERE (id = ?1 OR season_id = ?1) AND half_points NOTNULL";
        self.rows(sql, [season], |row| row.try_into())
    }

    pub fn tournaments_to_start(self, now: Moment) -> Result<Vec<TournamentId>> {
        self.column("SELECT id FROM tournaments WHERE stage = 'open' AND starts_at <= ?", [now])
    }

    pub fn tournaments_to_remind(self, now: Moment) -> Result<Vec<TournamentId>> {
        self.column("SELECT id FROM tournaments WHERE remind_at <= ?", [now])
    }

    /// Whether the end of an earlier tournament in its channel is about to be announced.
    pub fn is_announcing_before(self, new: &Tournament) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM jobs JOIN tournaments ON tournaments.id = tournament_id
                   WHERE tournaments.server_id = ? AND channel_id = ? AND tournament_id < ? AND attempts = 0
                       AND not_before IS NULL)";
        self.one(sql, params![new.server, new.channel, new.id])
    }
}
