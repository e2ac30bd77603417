//! One player's finished games in one server.

use rusqlite::params;

use super::leaderboards::Tally;
use crate::engine::{Level, Variant};
use crate::game::{Community, GameId, Moment, Place, PlayerId};
use crate::store::db::read_place;
use crate::store::{Reader, Result};

/// A finished game as one player saw it, without its moves.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub id: GameId,
    pub variant: Variant,
    pub place: Place,
    pub ended_at: Moment,
    pub placings: Vec<(Option<PlayerId>, u8)>,
}

impl PastGame {
    pub fn tally_of(&self, player: PlayerId) -> Tally {
        let own = self.placings.iter().find(|placing| placing.0 == Some(player));
        own.map_or_else(Tally::default, |own| Tally::of(own.1, self.placings.iter().map(|placing| placing.1)))
    }
}

/// Player `?1`'s seats, as `own`, in the games of server `?2` that ended with a result that stands. `$sieve` narrows
/// their ids down by indexes alone, so that a long career is not read whole.
macro_rules! finished {
    ($select:literal, $sieve:literal, $rest:literal) => {
        concat!(
            $select,
            " FROM (SELECT game_id AS sifted FROM seats WHERE player_id = ?1 AND is_open = 0 ",
            $sieve,
            ") CROSS JOIN games ON id = sifted CROSS JOIN seats own ON own.game_id = id AND +own.player_id = ?1",
            " WHERE server_id IS ?2 AND state = 'over' AND NOT voided ",
            $rest
        )
    };
}

impl Reader<'_> {
    /// Of the games that began last, those that ended last first.
    pub fn past_games(self, player: PlayerId, community: Community, most: usize) -> Result<Vec<PastGame>> {
        let sql = finished!(
            "SELECT id, variant, server_id, channel_id, parent_id, is_private, ended_at",
            "ORDER BY game_id DESC",
            "ORDER BY sifted DESC LIMIT ?3"
        );
        let found = self.rows(sql, params![player, community, most], |row| {
            let (id, place, ended_at) = (row.get("id")?, read_place(row)?, row.get("ended_at")?);
            let variant = self.stored_variant(community, &row.get::<_, String>("variant")?, None);
            // One damaged game must not hide the others.
            Ok(variant.ok().map(|variant| PastGame { id, variant, place, ended_at, placings: Vec::new() }))
        })?;
        let mut games: Vec<PastGame> = found.into_iter().flatten().collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.ended_at));
        for game in &mut games {
            let sql = "SELECT player_id, place FROM seats WHERE game_id = ? ORDER BY seat";
            game.placings = self.rows(sql, [game.id], |row| row.try_into())?;
        }
        Ok(games)
    }

    /// How often a player was placed ahead of a rival, level, and behind.
    pub fn head_to_head(self, player: PlayerId, rival: PlayerId, community: Community) -> Result<Tally> {
        let sql = finished!(
            "SELECT sign(own.place - (SELECT place FROM seats WHERE game_id = id AND player_id = ?3))",
            "INTERSECT SELECT game_id FROM seats WHERE player_id = ?3 AND is_open = 0",
            ""
        );
        let signs: Vec<i8> = self.column(sql, params![player, community, rival])?;
        let count = |sign| signs.iter().filter(|&&found| found == sign).count() as i64;
        Ok(Tally { wins: count(-1), draws: count(0), losses: count(1) })
    }

    /// The strongest computer that a player has beaten alone and unaided.
    pub fn best_level_beaten(self, player: PlayerId, community: Community) -> Result<Option<Level>> {
        let sql = finished!(
            "SELECT max((SELECT min(level) FROM seats WHERE game_id = id))",
            // SQLite would make EXISTS a join, and try it only after reading each game.
            "AND (SELECT count(*) FROM seats rival INDEXED BY seats_of_the_computer
                 WHERE rival.game_id = seats.game_id AND rival.level IS NOT NULL) > 0",
            "AND own.place = 1 AND NOT assisted AND fen IS NULL AND NOT EXISTS (
                 SELECT 1 FROM seats WHERE game_id = id AND seat != own.seat AND (player_id NOTNULL OR place = 1))"
        );
        self.one(sql, params![player, community])
    }
}
