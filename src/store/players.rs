//! Players, who they are on Discord, and what they have chosen.

use rusqlite::params;

use super::db::stored_as_words;
use super::{Db, Error, PlayerId, Result, ServerId, UserId};
use crate::session::clock::Seconds;
use crate::theme::Theme;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    /// `None` once they are forgotten.
    pub user: Option<UserId>,
    /// As they were last seen in the server at hand. It is their text: escape it.
    pub name: String,
    pub settings: Settings,
    pub vacation: Vacation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminders {
    Channel,
    Direct,
    Off,
}

stored_as_words!(Reminders { Channel = "channel", Direct = "direct", Off = "off" });

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub theme: Theme,
    /// Otherwise the first seat is always at the bottom.
    pub faces_own_side: bool,
    pub confirms_moves: bool,
    pub reminders: Reminders,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::default(), faces_own_side: true, confirms_moves: true, reminders: Reminders::Channel }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Vacation {
    /// When the present one began, and when it must end.
    pub away: Option<(Seconds, Seconds)>,
    /// The calendar year that `used` counts.
    pub year: i16,
    pub used: Seconds,
}

/// What stands in `names` for direct messages.
const NO_SERVER: ServerId = ServerId(0);

impl Db<'_> {
    pub fn player(self, id: PlayerId, server: Option<ServerId>) -> Result<Player> {
        let sql = "SELECT players.*, user_id, name FROM players
                   LEFT JOIN people ON people.player_id = id
                   LEFT JOIN names ON names.player_id = id AND server_id = ?2
                   WHERE id = ?1";
        let player = self.row(sql, params![id, server.unwrap_or(NO_SERVER)], |row| {
            let user: Option<UserId> = row.get("user_id")?;
            let nameless = if user.is_some() { "a player" } else { "a former player" };
            Ok(Player {
                id,
                user,
                name: row.get::<_, Option<String>>("name")?.unwrap_or_else(|| nameless.to_owned()),
                settings: Settings {
                    theme: row.get::<_, Option<Theme>>("theme")?.unwrap_or_default(),
                    faces_own_side: row.get("faces_own_side")?,
                    confirms_moves: row.get("confirms_moves")?,
                    reminders: row.get("reminders")?,
                },
                vacation: Vacation {
                    away: Option::zip(row.get("vacation_since")?, row.get("vacation_until")?),
                    year: row.get("vacation_year")?,
                    used: row.get("vacation_used")?,
                },
            })
        })?;
        player.ok_or_else(|| Error::Damaged(format!("player {id} is missing")))
    }

    /// The player behind a Discord user, if they have ever played or chosen anything.
    pub fn find_player(self, user: UserId, server: Option<ServerId>) -> Result<Option<Player>> {
        self.player_id(user)?.map(|id| self.player(id, server)).transpose()
    }

    fn player_id(self, user: UserId) -> Result<Option<PlayerId>> {
        self.first("SELECT player_id FROM people WHERE user_id = ?", [user])
    }

    /// Finds or makes the player behind a Discord user, and notes the name that they go by in this server.
    pub fn enrol(self, user: UserId, name: &str, server: Option<ServerId>) -> Result<Player> {
        let id = match self.player_id(user)? {
            Some(id) => id,
            None => {
                let id = self.one("INSERT INTO players DEFAULT VALUES RETURNING id", [])?;
                self.run("INSERT INTO people VALUES (?, ?)", params![id, user])?;
                id
            }
        };
        let sql = "INSERT INTO names VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3";
        self.run(sql, params![id, server.unwrap_or(NO_SERVER), name])?;
        if let Some(server) = server {
            self.note_present(server)?;
        }
        self.player(id, server)
    }

    pub fn save_player(self, Player { id, settings, vacation, .. }: &Player) -> Result<()> {
        self.run(
            "UPDATE players SET theme = ?, faces_own_side = ?, confirms_moves = ?, reminders = ?,
                 vacation_since = ?, vacation_until = ?, vacation_year = ?, vacation_used = ?
             WHERE id = ?",
            params![
                settings.theme,
                settings.faces_own_side,
                settings.confirms_moves,
                settings.reminders,
                vacation.away.map(|away| away.0),
                vacation.away.map(|away| away.1),
                vacation.year,
                vacation.used,
                id,
            ],
        )
        .map(drop)
    }
}
