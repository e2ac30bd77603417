//! The leaderboards, kept up to date so that showing one reads an index and a page of rows.

use std::fmt;

use rusqlite::{Row, params};

use crate::engine::Variant;
use crate::game::{Community, Moment, Player, PlayerId, variant_key};
use crate::league::rating::Rating;
use crate::store::db::in_key;
use crate::store::{Reader, Result, Writer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// By the cautious estimate of a rating.
    Game(Variant),
    /// By Jester's points.
    Points(Variant),
    /// By what was gained across the games.
    Overall,
    /// The same within one year and month, in UTC.
    Month(i16, i8),
    /// By the highest cautious estimate of a puzzle rating that a solution has brought, so that no try costs a place.
    Puzzles,
}

impl Ranking {
    pub fn month_of(moment: Moment) -> Self {
        let date = moment.date();
        Self::Month(date.year(), date.month())
    }
}

/// The name that is stored.
impl fmt::Display for Ranking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(variant) => f.write_str(&variant_key(variant)),
            Self::Points(variant) => write!(f, "{} points", variant_key(variant)),
            // The space keeps it apart from any game's id.
            Self::Puzzles => f.write_str("all puzzles"),
            Self::Overall => f.write_str("overall"),
            Self::Month(year, month) => write!(f, "{year}-{month:02}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Tally {
    /// One game, for someone with this place among these. Sharing first place is a draw.
    pub fn of(place: u8, places: impl Iterator<Item = u8>) -> Self {
        let is_shared = places.filter(|&other| other == 1).count() > 1;
        let (first, alone) = (i64::from(place == 1), i64::from(!is_shared));
        Self { wins: first * alone, draws: first * (1 - alone), losses: 1 - first }
    }

    pub fn times(self, times: i64) -> Self {
        Self { wins: self.wins * times, draws: self.draws * times, losses: self.losses * times }
    }

    pub fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }
}

impl std::ops::Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { wins: self.wins + other.wins, draws: self.draws + other.draws, losses: self.losses + other.losses }
    }
}

/// One row of a leaderboard.
#[derive(Clone, Debug)]
pub struct LeaderboardRow {
    /// From 1. Equal scores share it.
    pub rank: usize,
    pub player: Player,
    pub score: i64,
    pub tally: Tally,
    /// In the ranking of one game, or of puzzles.
    pub rating: Option<Rating>,
}

fn read(row: &Row<'_>) -> rusqlite::Result<(PlayerId, i64, Tally)> {
    let (player, score, wins, draws, losses) = row.try_into()?;
    Ok((player, score, Tally { wins, draws, losses }))
}

impl Reader<'_> {
    pub fn leaderboard_length(self, community: Community, ranking: &Ranking) -> Result<usize> {
        self.one(
            "SELECT count(*) FROM leaderboards WHERE server_id = ? AND ranking = ?",
            params![in_key(community), ranking.to_string()],
        )
    }

    pub fn leaderboard_rows(
        self,
        community: Community,
        ranking: &Ranking,
        skip: usize,
        most: usize,
    ) -> Result<Vec<LeaderboardRow>> {
        // The inner query skips along the index alone.
        let sql = "SELECT player_id, score, wins, draws, losses FROM leaderboards
                   WHERE server_id = ?1 AND ranking = ?2 AND player_id IN (
                       SELECT player_id FROM leaderboards WHERE server_id = ?1 AND ranking = ?2
                       ORDER BY score DESC, player_id LIMIT ?3 OFFSET ?4)
                   ORDER BY +score DESC, player_id";
        let mut page: Vec<LeaderboardRow> = Vec::new();
        for row in self.rows(sql, params![in_key(community), ranking.to_string(), most, skip], read)? {
            let rank = match page.last() {
                None => skip + 1 - self.ties_before(community, ranking, row.0, row.1)?,
                Some(above) if above.score == row.1 => above.rank,
                Some(_) => skip + page.len() + 1,
            };
            page.push(self.complete(community, ranking, rank, row)?);
        }
        Ok(page)
    }

    pub fn leaderboard_row(
        self,
        community: Community,
        ranking: &Ranking,
        player: PlayerId,
    ) -> Result<Option<LeaderboardRow>> {
        let row = self.own_row(community, ranking, player)?;
        row.map(|row| self.complete(community, ranking, self.rank(community, ranking, row.1)?, row)).transpose()
    }

    /// A player's tally alone, which spares counting those above them.
    pub fn tally(self, community: Community, ranking: &Ranking, player: PlayerId) -> Result<Option<Tally>> {
        Ok(self.own_row(community, ranking, player)?.map(|row| row.2))
    }

    fn own_row(
        self,
        community: Community,
        ranking: &Ranking,
        player: PlayerId,
    ) -> Result<Option<(PlayerId, i64, Tally)>> {
        let sql = "SELECT player_id, score, wins, draws, losses FROM leaderboards
                   WHERE server_id = ? AND ranking = ? AND player_id = ?";
        self.row(sql, params![in_key(community), ranking.to_string(), player], read)
    }

    fn rank(self, community: Community, ranking: &Ranking, score: i64) -> Result<usize> {
        let sql = "SELECT 1 + count(*) FROM leaderboards WHERE server_id = ? AND ranking = ? AND score > ?";
        self.one(sql, params![in_key(community), ranking.to_string(), score])
    }

    /// How many with the same score are listed above a player.
    fn ties_before(self, community: Community, ranking: &Ranking, player: PlayerId, score: i64) -> Result<usize> {
        let sql = "SELECT count(*) FROM leaderboards INDEXED BY leaderboards_in_order
                   WHERE server_id = ? AND ranking = ? AND score = ? AND player_id < ?";
        self.one(sql, params![in_key(community), ranking.to_string(), score, player])
    }

    fn complete(
        self,
        community: Community,
        ranking: &Ranking,
        rank: usize,
        row: (PlayerId, i64, Tally),
    ) -> Result<LeaderboardRow> {
        let (player, score, tally) = row;
        let rating = match ranking {
            Ranking::Game(variant) => self.rating((community, variant), player, None)?,
            Ranking::Puzzles => self.puzzle(player)?.and_then(|row| row.rating),
            _ => None,
        };
        Ok(LeaderboardRow { rank, player: self.player(player, community)?, score, tally, rating })
    }
}

impl Writer<'_> {
    /// Adds to a player's row, which lasts while it holds a game. Someone forgotten has none.
    pub fn add_to_leaderboard(
        self,
        community: Community,
        ranking: &Ranking,
        player: PlayerId,
        score: i64,
        tally: Tally,
    ) -> Result<()> {
        let ranking = ranking.to_string();
        self.run(
            "INSERT INTO leaderboards SELECT ?1, ?2, player_id, ?4, ?5, ?6, ?7 FROM people WHERE player_id = ?3 AND user_id != ''
             ON CONFLICT DO UPDATE SET score = score + ?4, wins = wins + ?5, draws = draws + ?6, losses = losses + ?7",
            params![in_key(community), ranking, player, score, tally.wins, tally.draws, tally.losses],
        )?;
        let sql = "DELETE FROM leaderboards WHERE server_id = ? AND ranking = ? AND player_id = ? AND wins + draws + losses = 0";
        self.run(sql, params![in_key(community), ranking, player]).map(drop)
    }

    /// In every server where the player has a win.
    pub fn raise_score_everywhere(self, ranking: &Ranking, player: PlayerId, score: i64) -> Result<()> {
        let sql = "UPDATE leaderboards SET score = max(score, ?1, 1) WHERE ranking = ?2 AND player_id = ?3 AND wins > 0 AND server_id IN (SELECT server_id FROM names WHERE player_id = ?3)";
        self.run(sql, params![score, ranking.to_string(), player]).map(drop)
    }

    pub fn set_score(self, community: Community, ranking: &Ranking, player: PlayerId, score: i64) -> Result<()> {
        let sql = "UPDATE leaderboards SET score = ? WHERE server_id = ? AND ranking = ? AND player_id = ?";
        self.run(sql, params![score, in_key(community), ranking.to_string(), player]).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::UserId;
    use crate::store::db::opening;

    #[test]
    fn equal_scores_share_a_rank_wherever_a_page_begins() {
        let connection = opening::open_for_writing(":memory:".as_ref()).unwrap();
        let db =
            Writer(Reader { connection: &connection, users: &Default::default(), game_files: &Default::default() });
        let (community, win) = (Community::Direct, Tally { wins: 1, ..Tally::default() });
        for (user, score) in (1..).zip([5, 9, 5, 0, 5, 7]) {
            let player = db.enrol(UserId(user), &Default::default(), community).unwrap();
            db.add_to_leaderboard(community, &Ranking::Overall, player.id, score, win).unwrap();
        }
        let ranks = [1, 2, 3, 3, 3, 6];
        for skip in 0..ranks.len() {
            let page = db.leaderboard_rows(community, &Ranking::Overall, skip, 10).unwrap();
            assert_eq!(page.iter().map(|row| row.rank).collect::<Vec<_>>(), ranks[skip..]);
            assert_eq!(
                db.leaderboard_row(community, &Ranking::Overall, page[0].player.id).unwrap().unwrap().rank,
                ranks[skip]
            );
        }
    }
}
