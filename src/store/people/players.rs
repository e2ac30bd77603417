//! Players, who they are on Discord, and what they have chosen.
//!
//! Ids and names are padded to one size and only ever overwritten where they lie, so that SQLite never moves them
//! and leaves a copy behind. A blank one is erased.

use std::time::Duration;

use rusqlite::params;

use crate::game::{Community, Names, Period, Player, PlayerId, ServerId, Settings, UserId, Vacation};
use crate::store::db::{in_key, row_id};
use crate::store::{Error, Reader, Result, Writer};

const ID_BYTES: usize = 20;
/// Room for Discord's 32 characters.
const NAME_BYTES: usize = 128;
const USERNAME_BYTES: usize = 32;

fn padded(text: &str, bytes: usize) -> String {
    let text = &text[..text.floor_char_boundary(bytes)];
    text.to_owned() + &" ".repeat(bytes - text.len())
}

impl Reader<'_> {
    pub fn player(self, id: PlayerId, community: Community) -> Result<Player> {
        let sql = "SELECT players.*, CAST(nullif(user_id, '') AS INTEGER) AS user, nullif(rtrim(name), '') AS name,
                       nullif(rtrim(username), '') AS username FROM players
                   LEFT JOIN people ON people.player_id = id
                   LEFT JOIN names ON names.player_id = id AND server_id = ?2
                   WHERE id = ?1";
        let player = self.row(sql, params![id, in_key(community)], |row| {
            let away = Option::zip(row.get("vacation_since")?, row.get("vacation_until")?);
            Ok(Player {
                id,
                user: row.get::<_, Option<u64>>("user")?.map(UserId),
                name: row.get("name")?,
                username: row.get("username")?,
                settings: Settings {
                    theme: row.get::<_, Option<_>>("theme")?.unwrap_or_default(),
                    faces_own_side: row.get("faces_own_side")?,
                    confirmation: row.get("confirms_moves")?,
                    reminders: row.get("reminders")?,
                    language: row.get("language")?,
                    client_language: row.get("client_language")?,
                    quiet_hours: row.get("quiet_hours")?,
                },
                vacation: Vacation {
                    away: away.map(|(from, until)| Period { from, until }),
                    year: row.get("vacation_year")?,
                    used: Duration::from_secs(row.get("vacation_used")?),
                },
            })
        })?;
        player.ok_or_else(|| Error::Damaged(format!("player {id} is missing")))
    }

    /// The player behind a Discord user, if they have ever played or chosen anything.
    pub fn find_player(self, user: UserId, community: Community) -> Result<Option<Player>> {
        self.player_id(user)?.map(|id| self.player(id, community)).transpose()
    }

    fn player_id(self, user: UserId) -> Result<Option<PlayerId>> {
        let id = self.users.read().get(&user).copied();
        self.first("SELECT player_id FROM people WHERE player_id = ? AND user_id = ?", params![id, user.to_string()])
    }
}

impl Writer<'_> {
    /// Finds or makes the player behind a Discord user, and notes the name that they go by in this server.
    pub fn enrol(self, user: UserId, names: &Names, community: Community) -> Result<Player> {
        let id = match self.player_id(user)? {
            Some(id) => id,
            None => {
                let id = self.one("INSERT INTO players DEFAULT VALUES RETURNING id", [])?;
                self.run("INSERT INTO people VALUES (?, ?)", params![id, padded(&user.to_string(), ID_BYTES)])?;
                self.users.write().insert(user, id);
                id
            }
        };
        let sql = "INSERT INTO names VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET name = ?3, username = ?4 WHERE name != ?3 OR username != ?4";
        let (name, username) = (padded(&names.display, NAME_BYTES), padded(&names.username, USERNAME_BYTES));
        self.run(sql, params![id, in_key(community), name, username])?;
        if let Some(server) = row_id(community) {
            self.note_present(server)?;
        }
        self.player(id, community)
    }

    pub fn save_player(self, Player { id, settings, vacation, .. }: &Player) -> Result<()> {
        self.run(
            "UPDATE players SET theme = ?, faces_own_side = ?, confirms_moves = ?, reminders = ?, language = ?,
                 client_language = ?, quiet_hours = ?,
                 vacation_since = ?, vacation_until = ?, vacation_year = ?, vacation_used = ?
             WHERE id = ?",
            params![
                settings.theme,
                settings.faces_own_side,
                settings.confirmation,
                settings.reminders,
                settings.language,
                settings.client_language,
                settings.quiet_hours,
                vacation.away.map(|away| away.from),
                vacation.away.map(|away| away.until),
                vacation.year,
                vacation.used.as_secs(),
                id,
            ],
        )
        .map(drop)
    }

    /// Blanks a player's name in one server or, with none given, in all. Their id goes with the last of their names,
    /// and it returns whether that has happened.
    pub(super) fn erase_identity(self, player: PlayerId, server: Option<ServerId>) -> Result<bool> {
        let sql =
            "UPDATE names SET name = ?3, username = ?4 WHERE player_id = ?1 AND server_id = coalesce(?2, server_id)";
        self.run(sql, params![player, server, padded("", NAME_BYTES), padded("", USERNAME_BYTES)])?;
        let sql = "UPDATE people SET user_id = ?2
                   WHERE player_id = ?1 AND NOT EXISTS (SELECT 1 FROM names WHERE player_id = ?1 AND name != '')";
        Ok(self.run(sql, params![player, padded("", ID_BYTES)])? > 0)
    }
}
