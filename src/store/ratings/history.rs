//! The games that count, and each player's rating after each of them.

use rusqlite::{Params, Row, params};

use crate::engine::Variant;
use crate::game::{Community, GameId, Moment, PlayerId};
use crate::league::rating::Rating;
use crate::store::db::in_key;
use crate::store::{Reader, Result, Writer};

#[derive(Clone, Debug)]
pub struct RatedGame {
    /// Rises in the order in which games end.
    pub order: i64,
    pub game: GameId,
    pub community: Community,
    pub variant: Variant,
    pub ended_at: Moment,
    pub weight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: Rating,
}

pub fn read_rating(row: &Row<'_>) -> rusqlite::Result<Rating> {
    Ok(Rating { value: row.get("rating")?, uncertainty: row.get("uncertainty")? })
}

fn party(players: &[PlayerId]) -> String {
    let mut players = players.to_vec();
    players.sort();
    players.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

impl Reader<'_> {
    pub fn rated(self, game: GameId) -> Result<Option<RatedGame>> {
        Ok(self.rated_games("SELECT * FROM rated_games WHERE game_id = ?", [game])?.pop())
    }

    fn rated_games(self, sql: &str, params: impl Params) -> Result<Vec<RatedGame>> {
        let read = |row: &Row<'_>| {
            let community = row.get("server_id")?;
            Ok(RatedGame {
                order: row.get("id")?,
                game: row.get("game_id")?,
                community,
                variant: self.stored_variant(community, &row.get::<_, String>("variant")?, None)?,
                ended_at: row.get("ended_at")?,
                weight: row.get("weight")?,
            })
        };
        self.connection.prepare_cached(sql)?.query_and_then(params, read)?.collect()
    }

    /// How many rated games, of any kind, just these people have finished since a moment.
    pub fn games_among(self, community: Community, players: &[PlayerId], since: Moment) -> Result<u32> {
        let sql = "SELECT count(*) FROM rated_games WHERE server_id = ? AND party = ? AND ended_at > ?";
        self.one(sql, params![in_key(community), party(players), since])
    }

    /// Each player of a finished game with their place and points, in seat order.
    pub fn placings(self, game: GameId) -> Result<Vec<(PlayerId, u8, Option<i8>)>> {
        let sql = "SELECT player_id, place, points FROM seats WHERE game_id = ? AND player_id NOTNULL ORDER BY seat";
        self.rows(sql, [game], |row| row.try_into())
    }

    /// A player's rating before the game with this order, or now.
    pub fn rating(
        self,
        (community, variant): (Community, &Variant),
        player: PlayerId,
        before: Option<i64>,
    ) -> Result<Option<Rating>> {
        let sql = "SELECT rating, uncertainty FROM rating_history
                   WHERE server_id = ? AND player_id = ? AND variant = ? AND rated_id < ? ORDER BY rated_id DESC LIMIT 1";
        self.row(sql, params![in_key(community), player, variant, before.unwrap_or(i64::MAX)], read_rating)
    }

    pub fn rating_change(self, game: GameId, player: PlayerId) -> Result<Option<RatingChange>> {
        let sql =
            "SELECT rating_before, rating, uncertainty FROM rated_games JOIN rating_history USING (server_id, variant)
                   WHERE game_id = ? AND player_id = ? AND rated_id = id";
        self.row(sql, params![game, player], |row| Ok(RatingChange { before: row.get(0)?, after: read_rating(row)? }))
    }

    /// A player's latest ratings with their times in Unix seconds, the oldest first.
    pub fn rating_curve(
        self,
        (community, variant): (Community, &Variant),
        player: PlayerId,
        most: usize,
    ) -> Result<Vec<(i64, f64)>> {
        let sql = "SELECT ended_at, rating FROM rating_history WHERE server_id = ? AND player_id = ? AND variant = ?
                   ORDER BY rated_id DESC LIMIT ?";
        let newest_first = self.rows(sql, params![in_key(community), player, variant, most], |row| row.try_into())?;
        Ok(newest_first.into_iter().rev().collect())
    }

    /// Each server and game's key whose ratings are being worked out again.
    pub fn reratings(self) -> Result<Vec<(Community, String)>> {
        self.rows("SELECT server_id, variant FROM reratings", [], |row| row.try_into())
    }
}

impl Writer<'_> {
    /// Counts a game, and gives it its order. A game can be counted only once.
    pub fn add_rated(self, rated: &mut RatedGame, players: &[PlayerId]) -> Result<()> {
        let sql = "INSERT INTO rated_games (game_id, server_id, variant, party, ended_at, weight)
                   VALUES (?, ?, ?, ?, ?, ?) RETURNING id";
        let row =
            params![rated.game, in_key(rated.community), rated.variant, party(players), rated.ended_at, rated.weight];
        rated.order = self.one(sql, row)?;
        Ok(())
    }

    pub fn set_rating_change(self, rated: &RatedGame, player: PlayerId, change: Option<RatingChange>) -> Result<()> {
        let RatedGame { community, variant, order, ended_at, .. } = rated;
        match change {
            Some(RatingChange { before, after }) => self.run(
                "INSERT OR REPLACE INTO rating_history VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![in_key(*community), player, variant, order, ended_at, before, after.value, after.uncertainty],
            ),
            None => self.run(
                "DELETE FROM rating_history WHERE server_id = ? AND player_id = ? AND variant = ? AND rated_id = ?",
                params![in_key(*community), player, variant, order],
            ),
        }
        .map(drop)
    }

    /// Asks for every game after this one to be rated again.
    pub fn rerate_after(self, rated: &RatedGame) -> Result<()> {
        let sql = "INSERT INTO reratings VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET done_id = min(done_id, ?3)";
        self.run(sql, params![in_key(rated.community), rated.variant, rated.order]).map(drop)
    }

    /// Takes the next few games that are to be rated again, in order.
    pub fn take_to_rerate(self, community: Community, variant: &str, most: usize) -> Result<Vec<RatedGame>> {
        let sql = "SELECT done_id FROM reratings WHERE server_id = ? AND variant = ?";
        let Some(done) = self.first::<i64>(sql, params![in_key(community), variant])? else { return Ok(Vec::new()) };
        let sql = "SELECT rated_games.* FROM rated_games CROSS JOIN games ON games.id = game_id
                   WHERE rated_games.server_id = ? AND rated_games.variant = ? AND rated_games.id > ? AND NOT voided
                   ORDER BY rated_games.id LIMIT ?";
        let games = self.rated_games(sql, params![in_key(community), variant, done, most])?;
        self.run("DELETE FROM reratings WHERE server_id = ? AND variant = ?", params![in_key(community), variant])?;
        if let Some(last) = games.last().filter(|_| games.len() == most) {
            self.rerate_after(last)?;
        }
        Ok(games)
    }
}
