//! The finished games, as the moves that were played in each position and as lists.

use rusqlite::params;

use crate::engine::Seat;
use crate::game::{ChannelId, Community, GameId, Place, PlayerId, TournamentId};
use crate::store::db::read_place;
use crate::store::{Reader, Result, Writer};

/// One move of one position, in the games of one channel and its public threads.
#[derive(Clone, Debug)]
pub struct LibraryRow {
    /// Nothing at the screen.
    pub channel: Option<ChannelId>,
    pub mv: String,
    pub games: u32,
    /// By seat.
    pub wins: [u32; 3],
    pub latest: Option<GameId>,
}

/// Some of a community's finished games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Player(PlayerId),
    Tournament(TournamentId),
    All,
}

impl Reader<'_> {
    pub fn library(self, community: Community, position: i64) -> Result<Vec<LibraryRow>> {
        let sql = "SELECT nullif(channel_id, 0), move, games, first, second, third, game_id FROM library
            WHERE server_id = ? AND position = ? AND games > 0";
        self.rows(sql, params![community, position], |row| {
            let (channel, mv, games, first, second, third, latest) = row.try_into()?;
            Ok(LibraryRow { channel, mv, games, wins: [first, second, third], latest })
        })
    }

    /// The games that have ended or been voided since the library was last brought up to date.
    pub fn games_to_index(self, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games INDEXED BY games_to_index
            WHERE in_library != (state = 'over' AND NOT voided) LIMIT ?";
        self.column(sql, [most])
    }

    pub fn is_in_library(self, id: GameId) -> Result<bool> {
        Ok(self.first("SELECT in_library FROM games WHERE id = ?", [id])?.unwrap_or(false))
    }

    /// The latest first. Each comes with its place, and with whether `viewer` played in it.
    pub fn shelf(
        self,
        community: Community,
        shelf: Shelf,
        viewer: Option<PlayerId>,
        most: usize,
    ) -> Result<Vec<(GameId, Place, bool)>> {
        macro_rules! finished {
            ($from:literal) => {
                concat!(
                    "SELECT id, server_id, channel_id, parent_id, is_private,
                        EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id = ?3) FROM ",
                    $from,
                    " AND state = 'over' AND NOT voided ORDER BY id DESC LIMIT ?4"
                )
            };
        }
        let (sql, of) = match shelf {
            Shelf::Player(id) => {
                (finished!("seats CROSS JOIN games ON id = game_id WHERE player_id = ?2 AND +server_id IS ?1"), id.0)
            }
            Shelf::Tournament(id) => (finished!("games WHERE tournament_id = ?2 AND +server_id IS ?1"), id.0),
            Shelf::All => (finished!("games WHERE server_id IS ?1"), 0),
        };
        self.rows(sql, params![community, of.cast_signed(), viewer, most], |row| {
            Ok((row.get(0)?, read_place(row)?, row.get(5)?))
        })
    }
}

impl Writer<'_> {
    /// Counts one move of a game, or takes it out again.
    pub fn count_move(
        self,
        (game, place): (GameId, Place),
        (position, mv): (i64, &str),
        winner: Option<Seat>,
        is_added: bool,
    ) -> Result<()> {
        let sql = "INSERT INTO library VALUES (?1, ?2, coalesce(?3, 0), ?4, ?5, ?5 * (?6 IS 0), ?5 * (?6 IS 1), ?5 * (?6 IS 2), ?7)
            ON CONFLICT DO UPDATE SET games = games + ?5,
                first = first + excluded.first, second = second + excluded.second, third = third + excluded.third,
                game_id = iif(?5 > 0, ?7, nullif(game_id, ?7))";
        let change = if is_added { 1 } else { -1 };
        self.run(sql, params![place.community(), position, place.root(), mv, change, winner, game]).map(drop)
    }

    pub fn note_indexed(self, id: GameId) -> Result<()> {
        self.run("UPDATE games SET in_library = (state = 'over' AND NOT voided) WHERE id = ?", [id]).map(drop)
    }
}
