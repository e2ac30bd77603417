//! What each server's moderators have chosen.

use rusqlite::params;

use crate::engine::Variant;
use crate::game::{ChannelId, Community, GameId, Moment, Recurrence, RoleId, ServerId, TimeControl, UserId};
use crate::language::Language;
use crate::store::db::{read_time_control, time_control_columns};
use crate::store::{Reader, Result, Writer};

#[derive(Clone, Debug, Default)]
pub struct Server {
    /// Where games may start. Empty is anywhere.
    pub game_channels: Vec<ChannelId>,
    pub player_role: Option<RoleId>,
    pub time_control: Option<TimeControl>,
    pub always_threads: bool,
    pub game_cap: Option<u32>,
    pub lobby_role: Option<RoleId>,
    /// When the lobby role was last pinged.
    pub called_at: Option<Moment>,
    pub results_channel: Option<ChannelId>,
    pub language: Option<Language>,
    pub daily_puzzle: Option<DailyPlan>,
    pub digest: Option<DigestPlan>,
}

/// Where and when a server's next weekly digest is posted.
#[derive(Clone, Copy, Debug)]
pub struct DigestPlan {
    pub channel: ChannelId,
    pub due_at: Moment,
}

/// Where and when a server's next daily puzzle is posted.
#[derive(Clone, Debug)]
pub struct DailyPlan {
    pub channel: ChannelId,
    /// Without one, the games that the server plays take turns.
    pub variant: Option<Variant>,
    pub recurrence: Recurrence,
    pub due_at: Moment,
}

impl Reader<'_> {
    /// Direct messages, and a server that has chosen nothing, get the defaults.
    pub fn server(self, id: impl Into<Community>) -> Result<Server> {
        let id: Community = id.into();
        let game_channels = self.column("SELECT channel_id FROM game_channels WHERE server_id = ?", [id])?;
        let server = self.row("SELECT * FROM servers WHERE id = ?", [id], |row| {
            let variant = row.get::<_, Option<String>>("puzzle_variant")?.and_then(|key| Variant::by_id(&key).cloned());
            let daily = Option::zip(row.get("puzzle_channel_id")?, row.get("puzzle_due_at")?)
                .zip(row.get("puzzle_recurrence")?);
            let digest = Option::zip(row.get("digest_channel_id")?, row.get("digest_due_at")?);
            Ok(Server {
                game_channels,
                player_role: row.get("player_role_id")?,
                time_control: read_time_control(row)?,
                always_threads: row.get("always_threads")?,
                game_cap: row.get("game_cap")?,
                lobby_role: row.get("lobby_role_id")?,
                called_at: row.get("called_at")?,
                results_channel: row.get("results_channel_id")?,
                language: row.get("language")?,
                daily_puzzle: daily.map(|((channel, due_at), recurrence)| DailyPlan {
                    channel,
                    variant,
                    recurrence,
                    due_at,
                }),
                digest: digest.map(|(channel, due_at)| DigestPlan { channel, due_at }),
            })
        })?;
        Ok(server.unwrap_or_default())
    }

    pub fn language_of(self, id: ServerId) -> Result<Option<Language>> {
        Ok(self.first("SELECT language FROM servers WHERE id = ?", [id])?.flatten())
    }

    pub fn knows_server(self, id: ServerId) -> Result<bool> {
        self.one("SELECT EXISTS (SELECT 1 FROM servers WHERE id = ?)", [id])
    }

    pub fn servers_owed_a_digest(self, now: Moment) -> Result<Vec<ServerId>> {
        self.column("SELECT id FROM servers WHERE digest_due_at <= ? AND removed_at IS NULL", [now])
    }

    /// The latest rated games that stand. Each comes with its length in moves, and whether it ended on time.
    pub fn rated_since(self, server: ServerId, since: Moment, most: usize) -> Result<Vec<(GameId, usize, bool)>> {
        let sql =
            "SELECT game_id, length(moves) - length(replace(moves, ' ', '')) + 1, reason IN ('timeout', 'abandonment')
                   FROM rated_games CROSS JOIN games ON games.id = game_id
                   WHERE rated_games.server_id = ? AND rated_games.ended_at >= ? AND NOT voided
                   ORDER BY rated_games.ended_at DESC LIMIT ?";
        self.rows(sql, params![server, since, most], |row| row.try_into())
    }

    pub fn was_removed(self, id: ServerId) -> Result<bool> {
        self.one("SELECT EXISTS (SELECT 1 FROM servers WHERE id = ? AND removed_at NOTNULL)", [id])
    }

    /// Every server with data here, and whether the bot was removed from it.
    pub fn servers(self) -> Result<Vec<(ServerId, bool)>> {
        self.rows("SELECT id, removed_at IS NOT NULL FROM servers WHERE id != ?", [Community::Screen], |row| {
            row.try_into()
        })
    }

    pub fn is_barred(self, server: ServerId, user: UserId) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE server_id = ? AND user_hash = ?)";
        self.one(sql, params![server, self.user_hash(server.0, user)?])
    }
}

impl Writer<'_> {
    pub fn save_server(self, id: ServerId, server: &Server) -> Result<()> {
        let (clock, increment) = server.time_control.map(time_control_columns).unzip();
        let daily = server.daily_puzzle.as_ref();
        self.run(
            "UPDATE servers SET player_role_id = ?, clock = ?, increment = ?, always_threads = ?, game_cap = ?, lobby_role_id = ?,
                 called_at = ?, results_channel_id = ?, language = ?, puzzle_channel_id = ?, puzzle_variant = ?,
                 puzzle_due_at = ?, puzzle_recurrence = ?, digest_channel_id = ?, digest_due_at = ?
             WHERE id = ?",
            params![
                server.player_role,
                clock,
                increment.flatten(),
                server.always_threads,
                server.game_cap,
                server.lobby_role,
                server.called_at,
                server.results_channel,
                server.language,
                daily.map(|plan| plan.channel),
                daily.and_then(|plan| plan.variant.as_ref()),
                daily.map(|plan| plan.due_at),
                daily.map(|plan| plan.recurrence),
                server.digest.map(|plan| plan.channel),
                server.digest.map(|plan| plan.due_at),
                id,
            ],
        )?;
        self.run("DELETE FROM game_channels WHERE server_id = ?", [id])?;
        for channel in &server.game_channels {
            self.run("INSERT OR IGNORE INTO game_channels VALUES (?, ?)", params![id, channel])?;
        }
        Ok(())
    }

    /// Notes that the bot is in a server, which calls off the deletion of its data.
    pub fn note_present(self, id: ServerId) -> Result<()> {
        let sql =
            "INSERT INTO servers (id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL WHERE removed_at NOTNULL";
        self.run(sql, [id]).map(drop)
    }

    pub fn note_removed(self, id: ServerId, now: Moment) -> Result<()> {
        self.run("UPDATE servers SET removed_at = ? WHERE id = ? AND removed_at IS NULL", params![now, id]).map(drop)
    }

    pub fn set_barred(self, server: ServerId, user: UserId, barred: bool) -> Result<()> {
        let sql = if barred {
            "INSERT OR IGNORE INTO bars VALUES (?, ?)"
        } else {
            "DELETE FROM bars WHERE server_id = ? AND user_hash = ?"
        };
        self.run(sql, params![server, self.user_hash(server.0, user)?]).map(drop)
    }
}
