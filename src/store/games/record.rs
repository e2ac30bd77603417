//! Loading and saving one game. Its moves are stored and its position is not, so the two cannot disagree.

use std::time::Duration;

use rusqlite::{Row, named_params, params};

use crate::engine::{Outcome, Reason, Session, Setup, Variant};
use crate::game::{
    Clock, GameId, HostedGame, LivePosition, MessageId, Moment, MoveTime, Occupant, Origin, Place, Player, PlayerId,
    Progress, SeatState, State, Terms, Timer, TournamentId,
};
use crate::store::db::{Millis, channel_column, read_place, read_time_control, time_control_columns};
use crate::store::{Error, Reader, Result, Writer};

/// As much of a game as can be read even when it is damaged.
#[derive(Clone, Debug)]
pub struct Outline {
    pub id: GameId,
    pub place: Place,
    pub players: Vec<PlayerId>,
    pub tournament: Option<TournamentId>,
    pub has_ended: bool,
}

struct SeatRow {
    state: SeatState,
    allowance: Option<Duration>,
    /// These two once the game is over.
    place: Option<u8>,
    points: Option<i8>,
}

impl Reader<'_> {
    pub fn game(self, id: GameId) -> Result<Option<HostedGame>> {
        let mut statement = self.connection.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let mut rows = statement.query([id])?;
        rows.next()?
            .map(|row| self.read_game(id, row))
            .transpose()
            .map_err(|error| error.within(|cause| Error::DamagedGame(id, cause)))
    }

    fn read_game(self, id: GameId, row: &Row<'_>) -> Result<HostedGame> {
        let (place, key) = (read_place(row)?, row.get::<_, String>("variant")?);
        let mut session = replay(&self.stored_variant(place.community(), &key, Some(row.get("revision")?))?, row)?;
        let seats = self.seat_rows(id, place)?;
        if seats.len() != session.variant().seats().len() {
            return Err(damaged("it lacks a seat"));
        }
        if let Some(reason) = row.get::<_, Option<Reason>>("reason")? {
            let places = seats.iter().map(|seat| seat.place.unwrap_or(1)).collect();
            session.conclude(Outcome { reason, places, points: seats.iter().map(|seat| seat.points).collect() });
        }
        let origin = Origin {
            id,
            created_at: row.get("created_at")?,
            creator: row.get("creator_id")?,
            follows: row.get("follows_id")?,
            tournament: row.get("tournament_id")?,
        };
        let terms = Terms {
            time_control: read_time_control(row)?.unwrap_or_default(),
            rated: row.get("rated")?,
            touch: row.get("touch")?,
            no_takebacks: row.get("no_takebacks")?,
            seats_shown: row.get("seats_shown")?,
            layout_chosen: row.get("layout_chosen")?,
        };
        let (Millis(used), Millis(since)) = (row.get("timer_used_ms")?, row.get("timer_since_ms")?);
        let clock = Clock {
            allowances: seats
                .iter()
                .map(|seat| seat.allowance.or(terms.time_control.base()).unwrap_or_default())
                .collect(),
            timer: Timer { used, since },
            times: read_times(&row.get::<_, String>("times")?).ok_or_else(|| damaged("its times are unreadable"))?,
        };
        let progress = Progress {
            state: row.get("state")?,
            serial: row.get("serial")?,
            place,
            terms,
            seats: seats.into_iter().map(|seat| seat.state).collect(),
            clock,
            reminded: row.get("reminded")?,
            offers: self.offers(id)?,
            touched: row.get::<_, Option<String>>("touched")?.and_then(|name| session.board().named(&name)),
            assisted: row.get("assisted")?,
            ended_at: row.get("ended_at")?,
            voided: row.get("voided")?,
        };
        HostedGame::restore(origin, session, progress).ok_or_else(|| damaged("its parts do not fit together"))
    }

    fn seat_rows(self, id: GameId, place: Place) -> Result<Vec<SeatRow>> {
        let mut statement = self.connection.prepare_cached("SELECT * FROM seats WHERE game_id = ? ORDER BY seat")?;
        let read = |row: &Row<'_>| {
            let player = row
                .get::<_, Option<PlayerId>>("player_id")?
                .map(|id| self.player(id, place.community()))
                .transpose()?;
            // A stranger could find them by their username.
            let player = player.map(|it| Player { username: it.username.filter(|_| !place.is_anywhere()), ..it });
            let occupant = match (player, row.get("level")?, row.get("departure")?) {
                (None, None, _) => Occupant::Nobody,
                (None, Some(level), _) => Occupant::Computer(level),
                (Some(player), stand_in, Some(order)) => {
                    Occupant::Departed { player, order, stand_in, reason: row.get("departure_reason")? }
                }
                (Some(player), ..) if row.get("accepted")? => Occupant::Person(player),
                (Some(player), ..) => Occupant::Invited(player),
            };
            Ok(SeatRow {
                state: SeatState {
                    occupant,
                    offers: row.get("offers")?,
                    carried: row.get("carried")?,
                    plan: row.get("plan")?,
                },
                allowance: row.get::<_, Option<Millis<Duration>>>("allowance_ms")?.map(|allowance| allowance.0),
                place: row.get("place")?,
                points: row.get("points")?,
            })
        };
        statement.query_and_then([id], read)?.collect()
    }

    pub fn outline(self, id: GameId) -> Result<Option<Outline>> {
        let players = self.column("SELECT player_id FROM seats WHERE game_id = ? AND player_id NOTNULL", [id])?;
        self.row("SELECT *, state IN ('over', 'aborted') AS has_ended FROM games WHERE id = ?", [id], |row| {
            let (tournament, has_ended) = (row.get("tournament_id")?, row.get("has_ended")?);
            Ok(Outline { id, place: read_place(row)?, players, tournament, has_ended })
        })
    }

    pub fn next_game_id(self) -> Result<GameId> {
        self.next_id("games")
    }

    /// A game's latest known message, and the serial that it shows.
    pub fn latest_message(self, id: GameId) -> Result<Option<(MessageId, u32)>> {
        let sql = "SELECT message_id, message_serial FROM games WHERE id = ? AND message_id IS NOT NULL";
        self.row(sql, [id], |row| row.try_into())
    }
}

impl Writer<'_> {
    /// Stores what never changes about a new game. [`Self::save_game`] stores the rest.
    pub fn add_game(self, game: &HostedGame) -> Result<()> {
        let (origin, terms) = (game.origin(), game.terms());
        let (clock, increment) = time_control_columns(terms.time_control);
        self.run(
            "INSERT INTO games (id, variant, revision, layout, fen, state, serial, server_id, is_private, creator_id, clock,
                 increment, rated, touch, seats_shown, layout_chosen, follows_id, tournament_id, assisted, created_at,
                 timer_since_ms, reminded, voided, moves, no_takebacks)
             VALUES (:id, :variant, :revision, :layout, :fen, 'lobby', 0, :server, 0, :creator, :clock,
                 :increment, 0, :touch, :seats_shown, :layout_chosen, :follows, :tournament, 0, :created_at, 0, 0, 0, '',
                 :no_takebacks)",
            named_params! {
                ":id": origin.id,
                ":variant": game.variant(),
                ":revision": self.revision_of(game.place().community(), game.variant())?,
                ":layout": game.session().setup().layout().map(ToString::to_string),
                ":fen": game.session().setup().fen().map(ToString::to_string),
                ":server": game.place().community(),
                ":creator": origin.creator,
                ":clock": clock,
                ":increment": increment,
                ":touch": terms.touch,
                ":no_takebacks": terms.no_takebacks,
                ":seats_shown": terms.seats_shown,
                ":layout_chosen": terms.layout_chosen,
                ":follows": origin.follows,
                ":tournament": origin.tournament,
                ":created_at": origin.created_at,
            },
        )
        .map(drop)
    }

    pub fn save_game(self, game: &HostedGame) -> Result<()> {
        let (id, session, progress) = (game.id(), game.session(), game.progress());
        let outcome = session.outcome().filter(|_| progress.state == State::Over);
        self.run(
            "UPDATE games SET serial = :serial, rated = :rated, assisted = :assisted, touched = :touched,
                 timer_since_ms = :since, timer_used_ms = :used, reminded = :reminded, wake_at = :wake_at,
                 ended_at = :ended_at, reason = :reason, voided = :voided, moves = :moves, times = :times,
                 occupancy = :occupancy
             WHERE id = :id",
            named_params! {
                ":id": id,
                ":serial": progress.serial,
                ":rated": progress.terms.rated,
                ":assisted": progress.assisted,
                ":touched": progress.touched.map(|cell| session.board().name(cell)),
                ":since": Millis(progress.clock.timer.since),
                ":used": Millis(progress.clock.timer.used),
                ":reminded": progress.reminded,
                // Rounded up, so that a game is not woken before its time.
                ":wake_at": game.wake_at().map(|at| at + Duration::from_millis(999)),
                ":ended_at": progress.ended_at,
                ":reason": outcome.map(|outcome| outcome.reason),
                ":voided": progress.voided,
                ":moves": session.record().join(" "),
                ":occupancy": (!game.has_ended()).then(|| LivePosition::of(session).to_bytes()),
                ":times": write_times(&progress.clock.times),
            },
        )?;
        // The rest seldom changes, and leaving it alone spares its indexes.
        let place = progress.place;
        self.run(
            "UPDATE games SET (state, channel_id, parent_id, is_private) = (?2, ?3, ?4, ?5)
             WHERE id = ?1 AND (state, channel_id, parent_id, is_private) IS NOT (?2, ?3, ?4, ?5)",
            params![id, progress.state, channel_column(place), place.parent(), place.is_private()],
        )?;
        for ((seat, state), &allowance) in game.seats().zip(&progress.seats).zip(&progress.clock.allowances) {
            self.run(
                "INSERT INTO seats VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
                 ON CONFLICT DO UPDATE
                 SET (player_id, level, accepted, departure, offers, carried, is_open, place, points, allowance_ms, plan,
                    departure_reason) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
                 WHERE (player_id, level, accepted, departure, offers, carried, is_open, allowance_ms, plan)
                     IS NOT (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?12, ?13)",
                params![
                    id,
                    seat,
                    state.occupant.player().map(|player| player.id),
                    state.occupant.level(),
                    state.occupant.is_seated(),
                    state.occupant.departure(),
                    state.offers,
                    state.carried,
                    !game.has_ended(),
                    outcome.map(|outcome| outcome.place(seat)),
                    outcome.and_then(|outcome| Some(outcome.points.as_ref()?[seat.index()])),
                    Millis(allowance),
                    state.plan,
if let Occupant::Departed { reason, .. } = state.occupant { reason } else { None },
],
            )?;
        }
        self.save_offers(id, &progress.offers)
    }

    /// Ends a game that cannot be loaded, with no result. Its record stays as it is.
    pub fn abort_damaged(self, id: GameId, now: Moment) -> Result<()> {
        self.run("UPDATE games SET state = 'aborted', ended_at = ?, wake_at = NULL WHERE id = ?", params![now, id])?;
        self.run("UPDATE seats SET is_open = 0, plan = '[]' WHERE game_id = ?", [id])?;
        self.run("DELETE FROM jobs WHERE game_id = ?", [id])?;
        self.save_offers(id, &[])
    }

    /// With all that refers to it.
    pub fn delete_game(self, id: GameId) -> Result<()> {
        self.run("DELETE FROM games WHERE id = ?", [id]).map(drop)
    }

    pub fn set_latest_message(self, id: GameId, message: MessageId, serial: u32) -> Result<()> {
        self.run("UPDATE games SET message_id = ?, message_serial = ? WHERE id = ?", params![message, serial, id])
            .map(drop)
    }

    /// Keeps a game that cannot be attended to now from standing before all the others.
    pub fn snooze(self, id: GameId, until: Moment) -> Result<()> {
        self.run("UPDATE games SET wake_at = ? WHERE id = ? AND wake_at IS NOT NULL", params![until, id]).map(drop)
    }
}

fn damaged(cause: impl ToString) -> Error {
    Error::Damaged(cause.to_string())
}

fn replay(variant: &Variant, row: &Row<'_>) -> Result<Session> {
    let moves: String = row.get("moves")?;
    let setup = match (row.get::<_, Option<String>>("fen")?, row.get::<_, Option<String>>("layout")?) {
        (Some(fen), _) => variant.read_fen(&fen),
        (None, Some(layout)) => variant.read_layout(&layout),
        (None, None) => Ok(Setup::Array),
    };
    let session =
        setup.and_then(|setup| Session::new(variant, setup)).map_err(|error| damaged(format!("{error:?}")))?;
    session.replaying(moves.split_whitespace()).map_err(damaged)
}

fn read_times(text: &str) -> Option<Vec<MoveTime>> {
    let span = |millis: &str| millis.parse().ok().map(Duration::from_millis);
    let read = |word: &str| {
        word.split_once('/').and_then(|(spent, left)| Some(MoveTime { spent: span(spent)?, left: span(left)? }))
    };
    text.split_ascii_whitespace().map(read).collect()
}

fn write_times(times: &[MoveTime]) -> String {
    let words = times.iter().map(|time| format!("{}/{}", time.spent.as_millis(), time.left.as_millis()));
    words.collect::<Vec<_>>().join(" ")
}
