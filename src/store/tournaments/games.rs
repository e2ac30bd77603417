//! A tournament's games, without their moves.

use rusqlite::params;

use super::events::Tournament;
use crate::game::{GameId, Place, PlayerId, TournamentId};
use crate::league::{Finish, Pairing};
use crate::store::{Error, Reader, Result, Writer};

#[derive(Clone, Debug)]
pub struct TournamentGame {
    pub place: Place,
    pub has_ended: bool,
    /// It has at least a move for each seat, and so is no forfeit.
    pub was_played: bool,
    pub pairing: Pairing,
}

impl Reader<'_> {
    /// Whether one of a tournament's threads is yet to be made, and has failed fewer times than this.
    pub fn is_making_threads(self, id: TournamentId, attempts: u32) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM games JOIN jobs ON game_id = games.id
                       WHERE games.tournament_id = ? AND kind = 'thread' AND attempts < ?)";
        self.one(sql, params![id, attempts])
    }

    /// The earliest first.
    pub fn tournament_games(self, tournament: &Tournament) -> Result<Vec<TournamentGame>> {
        let damaged = |cause| Error::DamagedTournament(tournament.id, cause);
        self.read_tournament_games(tournament).map_err(|error| error.within(damaged))
    }

    fn read_tournament_games(self, tournament: &Tournament) -> Result<Vec<TournamentGame>> {
        let sql = "SELECT id, round, channel_id, ended_at NOTNULL AS has_ended, player_id, points,
                       reason IN ('timeout', 'resignation') IS TRUE AS was_given_up,
                       iif(state = 'over' AND NOT voided, place, NULL) AS place,
                       length(moves) - length(replace(moves, ' ', '')) + (moves != '') AS plies
                   FROM games JOIN seats ON game_id = id WHERE tournament_id = ? ORDER BY id, seat";
        let mut statement = self.connection.prepare_cached(sql)?;
        let (mut rows, mut games) = (statement.query([tournament.id])?, Vec::<(GameId, TournamentGame)>::new());
        while let Some(row) = rows.next()? {
            let (id, player) = (row.get("id")?, row.get::<_, Option<PlayerId>>("player_id")?);
            let was_played = row.get::<_, usize>("plies")? >= tournament.variant.seats().len();
            let is_forfeit = !was_played && row.get("was_given_up")?;
            let mut game = match games.pop_if(|last| last.0 == id) {
                Some((_, game)) => game,
                None => TournamentGame {
                    place: tournament.place().with_thread(row.get("channel_id")?),
                    has_ended: row.get("has_ended")?,
                    was_played,
                    pairing: Pairing {
                        round: row.get("round")?,
                        table: Vec::new(),
                        result: Some(Vec::new()),
                        is_forfeit,
                    },
                },
            };
            let Pairing { table, result, .. } = &mut game.pairing;
            table.extend(tournament.entrants.iter().position(|entrant| Some(entrant.player.id) == player));
            let points = if tournament.is_scored_by_points { row.get("points")? } else { None };
            match (result.as_mut(), row.get("place")?) {
                (Some(finishes), Some(place)) => finishes.push(Finish { place, points }),
                _ => *result = None,
            }
            games.push((id, game));
        }
        // A damaged game may lack a seat.
        let is_whole = |game: &TournamentGame| game.pairing.table.len() == tournament.variant.seats().len();
        Ok(games.into_iter().map(|game| game.1).filter(is_whole).collect())
    }

    pub fn unfinished_games_of(self, tournament: TournamentId) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE tournament_id = ? AND ended_at IS NULL", [tournament])
    }
}

impl Writer<'_> {
    pub fn set_round(self, game: GameId, round: usize) -> Result<()> {
        self.run("UPDATE games SET round = ? WHERE id = ?", params![round, game]).map(drop)
    }
}
