//! Tournaments and their entrants.

use rusqlite::params;

use super::columns::{read_time_control, stored_as_words, time_control_columns};
use super::error::Result;
use super::transaction::{Reader, Writer};
use crate::game::{ChannelId, Moment, Place, Player, PlayerId, ServerId, TimeControl, TournamentId};
use crate::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// People may still join.
    Open,
    Running,
    Over,
    Cancelled,
}

stored_as_words!(Stage { Open = "open", Running = "running", Over = "over", Cancelled = "cancelled" });

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub withdrawn: bool,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub organiser: PlayerId,
    /// As it was when the tournament opened.
    pub variant: Variant,
    pub time_control: TimeControl,
    /// It starts when this many have joined.
    pub capacity: usize,
    pub stage: Stage,
    /// How many rounds have begun.
    pub round: usize,
    /// When it starts with those who have joined.
    pub starts_at: Moment,
    /// Outages before this have been added to `starts_at`.
    pub counted_to: Moment,
    /// By their numbers in the schedule.
    pub entrants: Vec<Entrant>,
}

impl Tournament {
    /// The place of a game whose thread is yet to be made.
    pub fn new_thread(&self) -> Place {
        Place { server: Some(self.server), parent: Some(self.channel), ..Place::default() }
    }
}

impl Reader<'_> {
    pub fn tournament(self, id: TournamentId) -> Result<Option<Tournament>> {
        let mut statement = self.connection.prepare_cached("SELECT * FROM tournaments WHERE id = ?")?;
        let mut rows = statement.query([id])?;
        let Some(row) = rows.next()? else { return Ok(None) };
        let server = row.get("server_id")?;
        let mut tournament = Tournament {
            id,
            server,
            channel: row.get("channel_id")?,
            organiser: row.get("organiser_id")?,
            variant: self.stored_variant(
                Some(server),
                &row.get::<_, String>("variant")?,
                Some(row.get("revision")?),
            )?,
            time_control: read_time_control(row)?.unwrap_or_default(),
            capacity: row.get("capacity")?,
            stage: row.get("stage")?,
            round: row.get("round")?,
            starts_at: row.get("starts_at")?,
            counted_to: row.get("counted_to")?,
            entrants: Vec::new(),
        };
        let sql = "SELECT player_id, withdrawn FROM entrants WHERE tournament_id = ? ORDER BY number";
        for (player, withdrawn) in self.rows(sql, [id], |row| row.try_into())? {
            tournament.entrants.push(Entrant { player: self.player(player, Some(tournament.server))?, withdrawn });
        }
        Ok(Some(tournament))
    }

    pub fn latest_tournament_in(self, server: ServerId, channel: ChannelId) -> Result<Option<TournamentId>> {
        let sql = "SELECT id FROM tournaments WHERE server_id = ? AND channel_id = ? ORDER BY id DESC LIMIT 1";
        self.first(sql, params![server, channel])
    }

    /// A server's tournaments that are open or running, with their channels.
    pub fn unfinished_tournaments(self, server: ServerId) -> Result<Vec<(TournamentId, ChannelId)>> {
        let sql = "SELECT id, channel_id FROM tournaments WHERE server_id = ? AND stage IN ('open', 'running')";
        self.rows(sql, [server], |row| row.try_into())
    }

    /// The open or running tournaments that a player is in, on every server.
    pub fn tournaments_of(self, player: PlayerId) -> Result<Vec<TournamentId>> {
        let sql = "SELECT id FROM entrants JOIN tournaments ON id = tournament_id
                   WHERE player_id = ? AND NOT withdrawn AND stage IN ('open', 'running')";
        self.column(sql, [player])
    }

    pub fn tournament_to_start(self, now: Moment) -> Result<Option<TournamentId>> {
        self.first("SELECT id FROM tournaments WHERE stage = 'open' AND starts_at <= ? LIMIT 1", [now])
    }

    /// Each finished game's entrants, by number, with their places.
    pub fn tournament_results(self, id: TournamentId) -> Result<Vec<Vec<(usize, u8)>>> {
        let sql = "SELECT game_id, number, place FROM games JOIN seats ON game_id = id JOIN entrants USING (tournament_id, player_id)
                   WHERE tournament_id = ? AND state = 'over' AND NOT voided ORDER BY game_id";
        let seats: Vec<(i64, usize, u8)> = self.rows(sql, [id], |row| row.try_into())?;
        Ok(seats.chunk_by(|a, b| a.0 == b.0).map(|game| game.iter().map(|seat| (seat.1, seat.2)).collect()).collect())
    }
}

impl Writer<'_> {
    /// Stores a new tournament, and gives it its id.
    pub fn add_tournament(self, new: &mut Tournament) -> Result<()> {
        let sql = "INSERT INTO tournaments (server_id, channel_id, organiser_id, variant, revision, clock, increment, capacity,
                       stage, round, starts_at)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'open', 0, 0) RETURNING id";
        let (clock, increment) = time_control_columns(new.time_control);
        let revision = self.revision_of(Some(new.server), &new.variant)?;
        let row =
            params![new.server, new.channel, new.organiser, new.variant, revision, clock, increment, new.capacity];
        new.id = self.one(sql, row)?;
        self.save_tournament(new)
    }

    pub fn save_tournament(self, tournament: &Tournament) -> Result<()> {
        let Tournament { id, stage, round, starts_at, counted_to, entrants, .. } = tournament;
        let sql = "UPDATE tournaments SET stage = ?, round = ?, starts_at = ?, counted_to = ? WHERE id = ?";
        self.run(sql, params![stage, round, starts_at, counted_to, id])?;
        self.run("DELETE FROM entrants WHERE tournament_id = ?", [id])?;
        for (number, entrant) in entrants.iter().enumerate() {
            self.run(
                "INSERT INTO entrants VALUES (?, ?, ?, ?)",
                params![id, number, entrant.player.id, entrant.withdrawn],
            )?;
        }
        Ok(())
    }
}
