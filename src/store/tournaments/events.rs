//! Tournaments and their entrants.

use rusqlite::{Row, named_params, params};
use strum::IntoStaticStr;

use crate::engine::Variant;
use crate::game::{
    ChannelId, Community, MessageId, Moment, Place, Player, PlayerId, Recurrence, ServerId, TimeControl, TournamentId,
    UserId,
};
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

/// Why a tournament was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cancellation {
    TooFew,
    ByOrganiser,
    ByModerator,
    /// Its channel is gone, or its games can get no threads.
    NoPlace,
}

stored_as_words!(Cancellation { TooFew = "too few", ByOrganiser = "organiser", ByModerator = "moderator", NoPlace = "no place" });
stored_as_words!(Stage { Open = "open", Running = "running", Over = "over", Cancelled = "cancelled" });
stored_as_words!(Format { RoundRobin = "round robin", AllAtOnce = "all at once", Swiss = "swiss" });

#[derive(Clone, Debug)]
pub struct Entrant {
    pub player: Player,
    pub entry: Entry,
    /// What it adds to the season, once the tournament is over.
    pub half_points: Option<i32>,
}

/// How a tournament belongs to one that recurs.
#[derive(Clone, Copy, Debug)]
pub struct Recurring {
    pub recurrence: Recurrence,
    /// The first event of its season, unless that is itself.
    pub season: Option<TournamentId>,
    /// How many events just before it had too few entrants.
    pub lapses: u32,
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
    /// How many it had by its size before the first late entry, which changes that no more.
    pub fixed_rounds: Option<usize>,
    /// By its game's own points, and otherwise by places.
    pub is_scored_by_points: bool,
    pub capacity: usize,
    pub allows_takebacks: bool,
    pub recurring: Option<Recurring>,
    /// Its sign-up, once that is posted.
    pub message: Option<MessageId>,
    pub stage: Stage,
    /// It is not known of those that earlier releases called off.
    pub why_cancelled: Option<Cancellation>,
    /// When its last game ended.
    pub ended_at: Option<Moment>,
    /// When its entrants are to be told that it starts soon.
    pub remind_at: Option<Moment>,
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
    pub fn season(&self) -> Option<TournamentId> {
        Some(self.recurring?.season.unwrap_or(self.id))
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Over | Stage::Cancelled)
    }

    /// An entrant's number.
    pub fn number_of(&self, user: UserId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.player.user == Some(user))
    }

    pub fn champions(&self) -> impl Iterator<Item = &Player> {
        self.entrants.iter().filter(|entrant| entrant.entry.has_title).map(|entrant| &entrant.player)
    }

    /// How many took part, without those whose games left the standings.
    pub fn field(&self) -> usize {
        self.entrants.iter().filter(|entrant| !entrant.entry.is_annulled).count()
    }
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
        let (season, lapses) = (row.get("season_id")?, row.get("lapses")?);
        Ok(Some(Tournament {
            id,
            allows_takebacks: row.get("allows_takebacks")?,
            recurring: row.get::<_, Option<_>>("recurrence")?.map(|recurrence| Recurring {
                recurrence,
                season,
                lapses,
            }),
            message: row.get("message_id")?,
            why_cancelled: row.get("why_cancelled")?,
            ended_at: row.get("ended_at")?,
            remind_at: row.get("remind_at")?,
            server,
            channel: row.get("channel_id")?,
            organiser: self.player(row.get("organiser_id")?, Community::Server(server))?,
            name: row.get("name")?,
            variant: self.stored_variant(Community::Server(server), &key, Some(row.get("revision")?))?,
            time_control: read_time_control(row)?.unwrap_or_default(),
            format: row.get("format")?,
            rounds: row.get("rounds")?,
            fixed_rounds: row.get("fixed_rounds")?,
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
                entry: Entry {
                    left_in: row.get("left_in")?,
                    is_annulled: row.get("is_annulled")?,
                    missed: row.get("missed")?,
                    is_no_show: row.get("is_no_show")?,
                    has_title: row.get("has_title")?,
                },
                half_points: row.get("half_points")?,
            })
        };
        let sql = "SELECT * FROM entrants WHERE tournament_id = ? ORDER BY number";
        self.connection.prepare_cached(sql)?.query_and_then([id], read)?.collect()
    }

    pub fn was_removed_from(self, id: TournamentId, player: PlayerId) -> Result<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM removals WHERE player_id = ? AND tournament_id = ?)",
            params![player, id],
        )
    }
}

impl Writer<'_> {
    /// Stores a new tournament, and gives it its id.
    pub fn add_tournament(self, new: &mut Tournament) -> Result<()> {
        let (clock, increment) = time_control_columns(new.time_control);
        new.id = self.one(
            "INSERT INTO tournaments (server_id, channel_id, organiser_id, name, variant, revision, clock, increment,
                 format, rounds, capacity, is_scheduled, is_scored_by_points, allows_takebacks, recurrence, season_id, lapses,
                 stage, round, starts_at)
             VALUES (:server, :channel, :organiser, :name, :variant, :revision, :clock, :increment,
                 :format, :rounds, :capacity, :is_scheduled, :is_scored_by_points, :allows_takebacks, :recurrence, :season, :lapses,
                 'open', 0, 0) RETURNING id",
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
                ":allows_takebacks": new.allows_takebacks,
                ":recurrence": new.recurring.map(|recurring| recurring.recurrence),
                ":season": new.recurring.and_then(|recurring| recurring.season),
                ":lapses": new.recurring.map_or(0, |recurring| recurring.lapses),
                ":is_scheduled": new.is_scheduled,
                ":is_scored_by_points": new.is_scored_by_points,
            },
        )?;
        self.save_tournament(new)
    }

    pub fn save_tournament(self, tournament: &Tournament) -> Result<()> {
        let Tournament { id, stage, round, fixed_rounds, page, starts_at, counted_to, remind_at, ended_at, .. } =
            tournament;
        self.run(
            "UPDATE tournaments SET stage = ?, round = ?, fixed_rounds = ?, page = ?, starts_at = ?, counted_to = ?,
                 remind_at = ?, ended_at = ?, why_cancelled = ?
             WHERE id = ?",
            params![
                stage,
                round,
                fixed_rounds,
                page,
                starts_at,
                counted_to,
                remind_at,
                ended_at,
                tournament.why_cancelled,
                id
            ],
        )?;
        self.run("DELETE FROM entrants WHERE tournament_id = ?", [id])?;
        for (number, Entrant { player, entry, half_points }) in tournament.entrants.iter().enumerate() {
            let Entry { left_in, is_annulled, has_title, missed, is_no_show } = entry;
            self.run(
                "INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![id, number, player.id, left_in, is_annulled, has_title, missed, is_no_show, half_points],
            )?;
        }
        Ok(())
    }

    pub fn set_sign_up(self, id: TournamentId, message: MessageId) -> Result<()> {
        self.run("UPDATE tournaments SET message_id = ? WHERE id = ?", params![message, id]).map(drop)
    }

    pub fn note_no_show(self, id: TournamentId, player: PlayerId) -> Result<()> {
        let sql = "UPDATE entrants SET is_no_show = 1 WHERE tournament_id = ? AND player_id = ?";
        self.run(sql, params![id, player]).map(drop)
    }

    pub fn note_removal(self, id: TournamentId, player: PlayerId) -> Result<()> {
        self.run("INSERT OR IGNORE INTO removals VALUES (?, ?)", params![id, player]).map(drop)
    }

    /// Calls off a tournament that cannot be loaded.
    pub fn cancel_damaged_tournament(self, id: TournamentId) -> Result<()> {
        self.run("UPDATE tournaments SET stage = 'cancelled', remind_at = NULL WHERE id = ?", [id])?;
        self.run("DELETE FROM jobs WHERE tournament_id = ?", [id]).map(drop)
    }

    /// Notes that an entrant has left a tournament that cannot be loaded.
    pub fn leave_damaged_tournament(self, id: TournamentId, player: PlayerId) -> Result<()> {
        self.run("UPDATE entrants SET left_in = 0 WHERE tournament_id = ? AND player_id = ?", params![id, player])
            .map(drop)
    }
}
