//! What brings rivals together or keeps them apart: alerts, invitation codes and blocks.

use rusqlite::params;

use crate::engine::Variant;
use crate::game::{Community, GameId, Moment, PlayerId, UserId};
use crate::store::{Reader, Result, Writer};

impl Reader<'_> {
    /// The keys of the games whose seeks a player wants to hear of: in a server or, with none, anywhere.
    pub fn alerts_of(self, player: PlayerId, community: Community) -> Result<Vec<String>> {
        let sql = "SELECT variant FROM alerts WHERE player_id = ? AND server_id IS ? ORDER BY variant";
        self.column(sql, params![player, community])
    }

    /// Those who want to hear of a game's seeks and have had no alert `since`, the longest without one first.
    pub fn awaiting_alerts(
        self,
        community: Community,
        variant: &Variant,
        since: Moment,
        most: usize,
    ) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM alerts own WHERE server_id IS ? AND variant = ?
                       AND NOT EXISTS (SELECT 1 FROM alerts WHERE player_id = own.player_id AND told_at > ?)
                   ORDER BY told_at LIMIT ?";
        self.column(sql, params![community, variant, since, most])
    }

    /// Those whose latest alert is of this lobby.
    pub fn alerted_to(self, community: Community, variant: &Variant, lobby: GameId) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM alerts WHERE server_id IS ? AND variant = ? AND lobby_id = ?";
        self.column(sql, params![community, variant, lobby])
    }

    pub fn invitation_code(self, game: GameId) -> Result<Option<String>> {
        self.first("SELECT code FROM invitations WHERE game_id = ?", [game])
    }

    pub fn game_with_code(self, code: &str) -> Result<Option<GameId>> {
        self.first("SELECT game_id FROM invitations WHERE code = ?", [code])
    }

    pub fn has_blocked(self, player: PlayerId, user: UserId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM blocks WHERE player_id = ? AND user_hash = ?)";
        self.one(sql, params![player, self.user_hash(player.0, user)?])
    }

    pub fn count_blocks(self, player: PlayerId) -> Result<u32> {
        self.one("SELECT count(*) FROM blocks WHERE player_id = ?", [player])
    }
}

impl Writer<'_> {
    pub fn set_alert(self, player: PlayerId, community: Community, variant: &Variant, is_on: bool) -> Result<()> {
        let sql = if is_on {
            "INSERT OR IGNORE INTO alerts (player_id, server_id, variant) VALUES (?, ?, ?)"
        } else {
            "DELETE FROM alerts WHERE player_id = ? AND server_id IS ? AND variant = ?"
        };
        self.run(sql, params![player, community, variant]).map(drop)
    }

    pub fn note_alerted(
        self,
        player: PlayerId,
        (community, variant): (Community, &Variant),
        lobby: GameId,
        now: Moment,
    ) -> Result<()> {
        let sql = "UPDATE alerts SET told_at = ?, lobby_id = ? WHERE player_id = ? AND server_id IS ? AND variant = ?";
        self.run(sql, params![now, lobby, player, community, variant]).map(drop)
    }

    /// The game may be added later in the same transaction.
    pub fn add_invitation(self, game: GameId, code: &str) -> Result<()> {
        self.run("INSERT INTO invitations VALUES (?, ?)", params![game, code]).map(drop)
    }

    pub fn block(self, player: PlayerId, user: UserId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO blocks VALUES (?, ?)", params![player, self.user_hash(player.0, user)?])
            .map(drop)
    }

    pub fn lift_blocks(self, player: PlayerId) -> Result<()> {
        self.run("DELETE FROM blocks WHERE player_id = ?", [player]).map(drop)
    }
}
