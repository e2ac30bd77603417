//! Tournaments and their entrants.

use rusqlite::{Row, named_params, params};

use crate::engine::Variant;
use crate::game::{ChannelId, Community, Moment, Place, Player, PlayerId, ServerId, TimeControl, TournamentId};
use crate::league::{Entry, Format};
use crate::store::db::{read_time_control, stored_as_words, time_control_columns};
use crate::store::{Error, Reader, Result, Writer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// People may still join.
    Open,
    Running,
    Over,
    Cancelled,
}

stored_as_words!(Stage { Open = "open", Running = "running", Over = "over", Cancelled = "cancelled" });
stored_as_words!(Format { RoundRobin = "round robin", AllAtOnce = "all at once", Swiss = "swiss" });

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub entry: Entry,
    pub has_title: bool,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub organiser: Player,
    /// The organiser's text: escape it.
    pub name: Option<String>,
    /// As it was when the tournament opened.
    pub variant: Variant,
    pub time_control: TimeControl,
    pub format: Format,
    /// How many rounds a Swiss has, if its organiser said.
    pub rounds: Option<usize>,
    /// By its game's own points, and otherwise by places.
    pub is_scored_by_points: bool,
    pub capacity: usize,
    pub stage: Stage,
    /// How many rounds have begun.
    pub round: usize,
    /// Which page of this round's announcement is the next to be posted, from 0.
    pub page: usize,
    /// When it starts with those who have joined.
    pub starts_at: Moment,
    /// Its organiser chose `starts_at`, so neither a full list nor an outage moves it.
    pub is_scheduled: bool,
    /// Outages before this have been added to `starts_at`.
    pub counted_to: Moment,
    /// By their numbers in the pairings.
    pub entrants: Vec<Entrant>,
}

impl Entrant {
    pub fn has_withdrawn(&self) -> bool {
        self.entry.left_in.is_some()
    }
}

impl Tournament {
    /// Where it is announced. Its games are played in threads there.
    pub fn place(&self) -> Place {
        Place::Channel { server: self.server, channel: self.channel }
    }
}

impl Reader<'_> {
    pub fn tournament(self, id: TournamentId) -> Result<Option<Tournament>> {
        self.read_tournament(id).map_err(|error| error.within(|cause| Error::DamagedTournament(id, cause)))
    }

    fn read_tournament(self, id: TournamentId) -> Result<Option<Tournament>> {
        let mut statement = self.connection.prepare_cached("SELECT * FROM tournaments WHERE id = ?")?;
        let mut rows = statement.query([id])?;
        let Some(row) = rows.next()? else { return Ok(None) };
        let (server, key) = (row.get("server_id")?, row.get::<_, String>("variant")?);
        Ok(Some(Tournament {
            id,
            server,
            channel: row.get("channel_id")?,
            organiser: self.player(row.get("organiser_id")?, Community::Server(server))?,
            name: row.get("name")?,
            variant: self.stored_variant(Community::Server(server), &key, Some(row.get("revision")?))?,
            time_control: read_time_control(row)?.unwrap_or_default(),
            format: row.get("format")?,
            rounds: row.get("rounds")?,
            is_scored_by_points: row.get("is_scored_by_points")?,
            capacity: row.get("capacity")?,
            stage: row.get("stage")?,
            round: row.get("round")?,
            page: row.get("page")?,
            starts_at: row.get("starts_at")?,
            is_scheduled: row.get("is_scheduled")?,
            counted_to: row.get("counted_to")?,
            entrants: self.entrants(id, server)?,
        }))
    }

    fn entrants(self, id: TournamentId, server: ServerId) -> Result<Vec<Entrant>> {
        let read = |row: &Row<'_>| {
            Ok(Entrant {
                player: self.player(row.get("player_id")?, Community::Server(server))?,
                entry: Entry { left_in: row.get("left_in")?, is_annulled: row.get("is_annulled")? },
                has_title: row.get("has_title")?,
            })
        };
        let sql = "SELECT * FROM entrants WHERE tournament_id = ? ORDER BY number";
        self.connection.prepare_cached(sql)?.query_and_then([id], read)?.collect()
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
                   WHERE player_id = ? AND left_in IS NULL AND stage IN ('open', 'running')";
        self.column(sql, [player])
    }

    /// The tournaments of a server that a player has won or shared, the newest first. Damaged ones are left out.
    pub fn titles(self, player: PlayerId, community: Community) -> Result<Vec<Tournament>> {
        let sql = "SELECT id FROM entrants CROSS JOIN tournaments ON id = tournament_id
                   WHERE player_id = ? AND server_id = ? AND stage = 'over' AND has_title ORDER BY id DESC";
        let loaded =
            self.column(sql, params![player, community])?.into_iter().map(|id| self.tournament(id).transpose());
        loaded.flatten().filter(|loaded| !loaded.as_ref().is_err_and(Error::is_damage)).collect()
    }

    pub fn tournaments_to_start(self, now: Moment) -> Result<Vec<TournamentId>> {
        self.column("SELECT id FROM tournaments WHERE stage = 'open' AND starts_at <= ?", [now])
    }
}

impl Writer<'_> {
    /// Stores a new tournament, and gives it its id.
    pub fn add_tournament(self, new: &mut Tournament) -> Result<()> {
        let (clock, increment) = time_control_columns(new.time_control);
        new.id = self.one(
            "INSERT INTO tournaments (server_id, channel_id, organiser_id, name, variant, revision, clock, increment,
                 format, rounds, capacity, is_scheduled, is_scored_by_points, stage, round, starts_at)
             VALUES (:server, :channel, :organiser, :name, :variant, :revision, :clock, :increment,
                 :format, :rounds, :capacity, :is_scheduled, :is_scored_by_points, 'open', 0, 0) RETURNING id",
            named_params! {
                ":server": new.server,
                ":channel": new.channel,
                ":organiser": new.organiser.id,
                ":name": new.name,
                ":variant": new.variant,
                ":revision": self.revision_of(new.server.into(), &new.variant)?,
                ":clock": clock,
                ":increment": increment,
                ":format": new.format,
                ":rounds": new.rounds,
                ":capacity": new.capacity,
                ":is_scheduled": new.is_scheduled,
                ":is_scored_by_points": new.is_scored_by_points,
            },
        )?;
        self.save_tournament(new)
    }

    pub fn save_tournament(self, tournament: &Tournament) -> Result<()> {
        let Tournament { id, stage, round, page, starts_at, counted_to, entrants, .. } = tournament;
        let sql = "UPDATE tournaments SET stage = ?, round = ?, page = ?, starts_at = ?, counted_to = ? WHERE id = ?";
        self.run(sql, params![stage, round, page, starts_at, counted_to, id])?;
        self.run("DELETE FROM entrants WHERE tournament_id = ?", [id])?;
        for (number, Entrant { player, entry, has_title }) in entrants.iter().enumerate() {
            self.run(
                "INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?)",
                params![id, number, player.id, entry.left_in, entry.is_annulled, has_title],
            )?;
        }
        Ok(())
    }

    /// Calls off a tournament that cannot be loaded.
    pub fn cancel_damaged_tournament(self, id: TournamentId) -> Result<()> {
        self.run("UPDATE tournaments SET stage = 'cancelled' WHERE id = ?", [id])?;
        self.run("DELETE FROM jobs WHERE tournament_id = ?", [id]).map(drop)
    }

    /// Notes that an entrant has left a tournament that cannot be loaded.
    pub fn leave_damaged_tournament(self, id: TournamentId, player: PlayerId) -> Result<()> {
        self.run("UPDATE entrants SET left_in = 0 WHERE tournament_id = ? AND player_id = ?", params![id, player])
            .map(drop)
    }
}
