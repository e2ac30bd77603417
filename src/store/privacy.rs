//! Handing over and erasing what is stored about a person or a server.

use rusqlite::params;

use super::{Db, PlayerId, Result, ServerId};
use crate::session::clock::Seconds;

/// Everything about player `?1`, as JSON. Discord's ids are text, since many readers round large numbers.
const DOSSIER: &str = "SELECT json_pretty(json_object(
    'discord_id', (SELECT CAST(user_id AS TEXT) FROM people WHERE player_id = ?1),
    'names', json((SELECT json_group_array(json_object('server', CAST(nullif(server_id, 0) AS TEXT), 'name', name))
        FROM names WHERE player_id = ?1)),
    'settings', json((SELECT json_object('theme', theme, 'faces_own_side', faces_own_side,
            'confirms_moves', confirms_moves, 'reminders', reminders, 'vacation_since', vacation_since,
            'vacation_until', vacation_until, 'vacation_year', vacation_year, 'vacation_seconds_used', vacation_used)
        FROM players WHERE id = ?1)),
    'puzzle', json((SELECT json_object('game', variant, 'number', number, 'moves', moves, 'streak', streak,
            'best_streak', best_streak)
        FROM puzzles WHERE player_id = ?1)),
    'games', json((SELECT json_group_array(json_object('id', id, 'game', variant, 'server', CAST(server_id AS TEXT),
            'channel', CAST(channel_id AS TEXT), 'state', state, 'rated', rated, 'place', place, 'points', points,
            'reason', reason, 'created_at', created_at, 'ended_at', ended_at, 'moves', moves,
            'seat', iif(state = 'lobby', NULL, seat), 'layout', iif(state = 'lobby', NULL, layout)))
        FROM seats JOIN games ON id = game_id WHERE player_id = ?1)),
    'ratings', json((SELECT json_group_array(json_object('server', CAST(server_id AS TEXT), 'game', variant,
            'at', ended_at, 'rating', rating, 'uncertainty', uncertainty))
        FROM rating_history WHERE player_id = ?1 AND server_id IN (SELECT server_id FROM names WHERE player_id = ?1))),
    'tournaments', json((SELECT json_group_array(json_object('id', tournament_id, 'withdrawn', withdrawn))
        FROM entrants WHERE player_id = ?1)),
    'moderation', json((SELECT json_group_array(json_object('server', CAST(server_id AS TEXT), 'at', at,
            'action', action, 'by_you', actor_id = ?1))
        FROM admin_log WHERE ?1 IN (actor_id, target_id)))))";

impl Db<'_> {
    pub fn dossier(self, player: PlayerId) -> Result<String> {
        self.one(DOSSIER, [player])
    }

    /// Cuts every tie between a player and a person. Their games stay, against "a former player".
    pub fn forget(self, player: PlayerId) -> Result<()> {
        for sql in [
            // Games in direct messages are theirs alone, and the channel's id would name them.
            "DELETE FROM games WHERE server_id IS NULL AND id IN (SELECT game_id FROM seats WHERE player_id = ?1)",
            "DELETE FROM standings WHERE player_id = ?1 AND server_id IN (SELECT server_id FROM names WHERE player_id = ?1)",
            "DELETE FROM puzzles WHERE player_id = ?1",
            "DELETE FROM names WHERE player_id = ?1",
            "DELETE FROM people WHERE player_id = ?1",
        ] {
            self.run(sql, [player])?;
        }
        self.wipe_identities()
    }

    /// SQLite overwrites a deleted row, but not the copies that it left behind while balancing pages. Emptying a
    /// table wipes all its pages, and these two are small enough to write anew.
    fn wipe_identities(self) -> Result<()> {
        for table in ["people", "names"] {
            self.0.execute_batch(&format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM {table};
                 DELETE FROM {table};
                 INSERT INTO {table} SELECT * FROM kept;
                 DROP TABLE kept"
            ))?;
        }
        Ok(())
    }

    pub fn server_removed_before(self, moment: Seconds) -> Result<Option<ServerId>> {
        self.first("SELECT id FROM servers WHERE removed_at <= ? LIMIT 1", [moment])
    }

    /// Deletes up to `most` rows of a server's data, and at last the server, so that play goes on in between.
    pub fn purge_some(self, server: ServerId, most: usize) -> Result<()> {
        for sql in [
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ?1 LIMIT ?2)",
            "DELETE FROM standings WHERE server_id = ?1 AND (ranking, player_id) IN (
                 SELECT ranking, player_id FROM standings WHERE server_id = ?1 LIMIT ?2)",
            "DELETE FROM rating_history WHERE server_id = ?1 AND (player_id, variant, rated_id) IN (
                 SELECT player_id, variant, rated_id FROM rating_history WHERE server_id = ?1 LIMIT ?2)",
        ] {
            if self.run(sql, params![server, most])? > 0 {
                return Ok(());
            }
        }
        // Someone who was known in this server alone is forgotten with it.
        let known_here_alone = "DELETE FROM people WHERE player_id IN (
             SELECT player_id FROM names GROUP BY player_id HAVING min(server_id) = ?1 AND max(server_id) = ?1)";
        for sql in [known_here_alone, "DELETE FROM names WHERE server_id = ?1", "DELETE FROM servers WHERE id = ?1"] {
            self.run(sql, [server])?;
        }
        self.wipe_identities()
    }
}
