//! Handing over and erasing what is stored about a person or a server.

use rusqlite::params;

use crate::game::{Community, Moment, Player, PlayerId, ServerId};
use crate::store::{Reader, Result, Writer};

/// Does something to player `?1`'s rows of the leaderboards. It steps from one of a server's leaderboards to the next
/// by the primary key, and so reads none of them whole.
macro_rules! on_leaderboards {
    ($action:literal) => {
        concat!(
            "WITH RECURSIVE board (server, name) AS (
                 SELECT server_id, '' FROM names WHERE player_id = ?1
                 UNION ALL
                 SELECT server, (SELECT min(ranking) FROM leaderboards WHERE server_id = server AND ranking > name)
                 FROM board WHERE name NOTNULL) ",
            $action,
            " FROM leaderboards WHERE (server_id, ranking, player_id) IN (SELECT server, name, ?1 FROM board)"
        )
    };
}

/// Player `?1` as JSON, but for the leaderboards and the moderators' log. Discord's ids are text, since many readers
/// round large numbers.
const PERSONAL_DATA: &str = "SELECT json_object(
    'discord_id', (SELECT rtrim(user_id) FROM people WHERE player_id = ?1),
    'names', json((SELECT json_group_array(json_object('server', CAST(nullif(server_id, 0) AS TEXT), 'name', rtrim(name),
            'username', rtrim(username)))
        FROM names WHERE player_id = ?1 AND name != '')),
    'settings', json((SELECT json_object('theme', theme, 'faces_own_side', faces_own_side,
            'confirms_moves', confirms_moves, 'reminders', reminders, 'language', language,
            'client_language', client_language, 'quiet_hours', quiet_hours, 'vacation_since', vacation_since,
            'vacation_until', vacation_until, 'vacation_year', vacation_year, 'vacation_seconds_used', vacation_used)
        FROM players WHERE id = ?1)),
    'puzzle', json((SELECT json_object('game', variant, 'number', number, 'moves', moves, 'streak', streak,
            'best_streak', best_streak, 'rating', rating, 'uncertainty', uncertainty)
        FROM puzzles WHERE player_id = ?1)),
    'daily_puzzles', json((SELECT json_group_array(json_object('server', CAST(server_id AS TEXT), 'at', set_at,
            'outcome', outcome, 'streak', streak))
        FROM daily_tries JOIN daily_puzzles ON id = daily_id WHERE player_id = ?1)),
    'games', json((SELECT json_group_array(json_object('id', id, 'game', variant, 'server', CAST(server_id AS TEXT),
            'channel', CAST(nullif(channel_id, 0) AS TEXT), 'state', state, 'rated', rated, 'place', place, 'points', points,
            'reason', reason, 'created_at', created_at, 'ended_at', ended_at, 'moves', moves, 'times', times,
            'plan', iif(json_valid(plan), json(plan), plan), 'fen', fen, 'seat', iif(state = 'lobby', NULL, seat), 'layout', iif(state = 'lobby', NULL, layout)))
        FROM seats JOIN games ON id = game_id WHERE player_id = ?1)),
    'web_links', json((SELECT json_group_array(json_object('game', game_id, 'expires_at', expires_at))
        FROM links WHERE player_id = ?1)),
    'studies', json((SELECT json_group_array(json_object('kind', kind, 'server', CAST(server_id AS TEXT),
            'channel', CAST(channel_id AS TEXT), 'game', game_id, 'pgn', pgn,
            'lines', iif(json_valid(tree), json(tree), tree), 'notes', iif(json_valid(notebook), json(notebook), notebook),
        'link_expires_at', (SELECT expires_at FROM study_links WHERE study_links.study_id = id)))
        FROM studies LEFT JOIN study_texts ON study_id = id WHERE player_id = ?1)),
    'ratings', json((SELECT json_group_array(json_object('server', CAST(nullif(server_id, 0) AS TEXT), 'game', variant,
            'at', ended_at, 'rating', rating, 'uncertainty', uncertainty))
        FROM rating_history WHERE player_id = ?1 AND server_id IN (SELECT server_id FROM names WHERE player_id = ?1))),
    'alerts', json((SELECT json_group_array(json_object('server', CAST(server_id AS TEXT), 'game', variant,
            'last_at', nullif(told_at, 0)))
        FROM alerts WHERE player_id = ?1)),
    'people_blocked', (SELECT count(*) FROM blocks WHERE player_id = ?1),
    'tournaments', json((SELECT json_group_array(json_object('id', tournament_id, 'withdrawn', left_in NOTNULL,
            'won', has_title,
        'rounds_missed_as_bits', missed, 'no_show', is_no_show, 'half_points', half_points))
        FROM entrants WHERE player_id = ?1)),
    'tournaments_removed_from', json((SELECT json_group_array(tournament_id) FROM removals WHERE player_id = ?1)),
'tournaments_opened', json((SELECT json_group_array(json_object('id', id, 'server', CAST(server_id AS TEXT),
            'channel', CAST(channel_id AS TEXT), 'game', variant, 'name', name))
        FROM tournaments WHERE organiser_id = ?1)))";

const LEADERBOARD_DATA: &str = on_leaderboards!(
    "SELECT json_group_array(json_object('server', CAST(nullif(server_id, 0) AS TEXT), 'ranking', ranking,
         'score', score, 'wins', wins, 'draws', draws, 'losses', losses))"
);

const LEAVE_LEADERBOARDS: &str = on_leaderboards!("DELETE");

impl Reader<'_> {
    /// A JSON object and an array, as text, since it may be too large to parse in a transaction.
    pub fn personal_data(self, player: PlayerId) -> Result<(String, String)> {
        Ok((self.one(PERSONAL_DATA, [player])?, self.one(LEADERBOARD_DATA, [player])?))
    }

    pub fn servers_removed_before(self, moment: Moment) -> Result<Vec<ServerId>> {
        self.column("SELECT id FROM servers WHERE removed_at <= ?", [moment])
    }
}

impl Writer<'_> {
    /// Cuts every tie between a player and a person. Their games stay, without a name.
    pub fn forget(self, player: PlayerId) -> Result<()> {
        for sql in [
            // Games against the computer in direct messages are theirs alone, and the channel's id would name them.
            "DELETE FROM games WHERE +server_id IS NULL AND +channel_id IS NOT 0
                 AND id IN (SELECT game_id FROM seats WHERE player_id = ?1)",
            "DELETE FROM studies WHERE player_id = ?1",
            LEAVE_LEADERBOARDS,
            "DELETE FROM removals WHERE player_id = ?1",
            "DELETE FROM alerts WHERE player_id = ?1",
            "DELETE FROM blocks WHERE player_id = ?1",
            "DELETE FROM links WHERE player_id = ?1",
            "DELETE FROM daily_tries WHERE player_id = ?1",
            "DELETE FROM puzzles WHERE player_id = ?1",
        ] {
            self.run(sql, [player])?;
        }
        let (settings, vacation) = Default::default();
        self.save_player(&Player { settings, vacation, ..self.player(player, Community::Direct)? })?;
        self.erase_identity(player, None).map(drop)
    }

    /// Deletes up to `most` rows of a server's data, and at last the server, so that play goes on in between.
    pub fn purge_some(self, server: ServerId, most: usize) -> Result<()> {
        for sql in [
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE server_id = ?1 LIMIT ?2)",
            "DELETE FROM studies WHERE id IN (SELECT id FROM studies WHERE server_id = ?1 LIMIT ?2)",
            "DELETE FROM library WHERE server_id = ?1 AND position IN (
                 SELECT position FROM library WHERE server_id = ?1 LIMIT 20 * ?2)",
            "DELETE FROM leaderboards WHERE server_id = ?1 AND (ranking, player_id) IN (
                 SELECT ranking, player_id FROM leaderboards WHERE server_id = ?1 LIMIT ?2)",
            "DELETE FROM rating_history WHERE server_id = ?1 AND (player_id, variant, rated_id) IN (
                 SELECT player_id, variant, rated_id FROM rating_history WHERE server_id = ?1 LIMIT ?2)",
        ] {
            if self.run(sql, params![server, most])? > 0 {
                return Ok(());
            }
        }
        let sql = "SELECT player_id FROM names WHERE server_id = ? AND name != '' LIMIT ?";
        let named: Vec<PlayerId> = self.column(sql, params![server, most])?;
        for &player in &named {
            if self.erase_identity(player, Some(server))? {
                self.forget(player)?;
            }
        }
        if named.is_empty() {
            self.run("DELETE FROM servers WHERE id = ?", [server])?;
        }
        Ok(())
    }
}
