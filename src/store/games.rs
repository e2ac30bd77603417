//! Storing and finding games. The record is the truth: every position is replayed from it.

use rusqlite::{Row, named_params, params};

use super::{
    Chair, ChannelId, Db, Error, Game, GameId, MessageId, Place, PlayerId, Result, ServerId, State, Terms, TournamentId,
};
use crate::rules::{Outcome, Reason, Setup, Variant};
use crate::session::Session;
use crate::session::clock::Seconds;

/// A seat's place and points, once the game is over.
type Placing = (Option<u8>, Option<i8>);

impl Db<'_> {
    pub fn game(self, id: GameId) -> Result<Option<Game>> {
        let mut statement = self.0.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let mut rows = statement.query([id])?;
        rows.next()?.map(|row| self.read_game(row)).transpose()
    }

    /// The games among these ids that still exist.
    pub fn games(self, ids: Vec<GameId>) -> Result<Vec<Game>> {
        ids.into_iter().filter_map(|id| self.game(id).transpose()).collect()
    }

    fn read_game(self, row: &Row<'_>) -> Result<Game> {
        let id = row.get("id")?;
        let mut session = replay(row)?.map_err(|fault| Error::Damaged(format!("game {id}: {fault}")))?;
        let place = read_place(row)?;
        let (mut chairs, placings): (Vec<Chair>, Vec<Placing>) = self.chairs(id, place.server)?.into_iter().unzip();
        if chairs.len() != session.variant().seats().len() {
            return Err(Error::Damaged(format!("game {id} lacks a seat")));
        }
        if let Some(reason) = row.get::<_, Option<Reason>>("reason")? {
            let places = placings.iter().map(|placing| placing.0.unwrap_or(1)).collect();
            session.conclude(Outcome { reason, places, points: placings.iter().map(|placing| placing.1).collect() });
            for chair in &mut chairs {
                chair.rating_change =
                    chair.player.as_ref().map_or(Ok(None), |player| self.rating_change(id, player.id))?;
            }
        }
        Ok(Game {
            id,
            state: row.get("state")?,
            serial: row.get("serial")?,
            place,
            terms: Terms {
                clock: row.get("clock")?,
                rated: row.get("rated")?,
                touch: row.get("touch")?,
                seats_shown: row.get("seats_shown")?,
                layout_chosen: row.get("layout_chosen")?,
            },
            chairs,
            host: row.get("host_id")?,
            follows: row.get("follows_id")?,
            tournament: row.get("tournament_id")?,
            assisted: row.get("assisted")?,
            touched: row.get::<_, Option<String>>("touched")?.and_then(|name| session.board().named(&name)),
            created_at: row.get("created_at")?,
            turn_at: row.get("turn_at")?,
            deadline: row.get("deadline")?,
            reminded: row.get("reminded")?,
            ended_at: row.get("ended_at")?,
            voided: row.get("voided")?,
            message: Option::zip(row.get("message_id")?, row.get("message_serial")?),
            session,
        })
    }

    fn chairs(self, id: GameId, server: Option<ServerId>) -> Result<Vec<(Chair, Placing)>> {
        let seats = self.rows("SELECT * FROM seats WHERE game_id = ? ORDER BY seat", [id], |row| {
            let chair = Chair {
                level: row.get("level")?,
                accepted: row.get("accepted")?,
                departure: row.get("departure")?,
                offers: row.get("offers")?,
                carried: row.get("carried")?,
                ..Chair::default()
            };
            Ok((row.get::<_, Option<PlayerId>>("player_id")?, chair, (row.get("place")?, row.get("points")?)))
        })?;
        let seated = |(player, chair, placing): (Option<PlayerId>, Chair, Placing)| {
            Ok((Chair { player: player.map(|id| self.player(id, server)).transpose()?, ..chair }, placing))
        };
        seats.into_iter().map(seated).collect()
    }

    /// Stores a new game, and gives it its id.
    pub fn add_game(self, game: &mut Game) -> Result<()> {
        game.id = self.one(
            "INSERT INTO games (variant, revision, layout, state, serial, server_id, is_private, host_id, clock, rated,
                 touch, seats_shown, layout_chosen, follows_id, tournament_id, assisted, created_at, turn_at, reminded,
                 voided, moves)
             VALUES (:variant, :revision, :layout, 'lobby', 0, :server, 0, :host, :clock, 0,
                 :touch, :seats_shown, :layout_chosen, :follows, :tournament, 0, :now, :now, 0, 0, '')
             RETURNING id",
            named_params! {
                ":variant": game.variant(),
                ":revision": game.variant().revision,
                ":layout": game.session.setup().layout().map(ToString::to_string),
                ":server": game.place.server,
                ":host": game.host,
                ":clock": game.terms.clock,
                ":touch": game.terms.touch,
                ":seats_shown": game.terms.seats_shown,
                ":layout_chosen": game.terms.layout_chosen,
                ":follows": game.follows,
                ":tournament": game.tournament,
                ":now": game.created_at,
            },
        )?;
        self.save_game(game)
    }

    /// Stores everything about a game that can change, but for its latest message.
    pub fn save_game(self, game: &Game) -> Result<()> {
        let outcome = game.session.outcome().filter(|_| game.state == State::Over);
        self.run(
            "UPDATE games SET serial = :serial, rated = :rated, assisted = :assisted, touched = :touched, turn_at = :turn_at,
                 deadline = :deadline, reminded = :reminded, wake_at = :wake_at, ended_at = :ended_at, reason = :reason,
                 voided = :voided, moves = :moves
             WHERE id = :id",
            named_params! {
                ":id": game.id,
                ":serial": game.serial,
                ":rated": game.terms.rated,
                ":assisted": game.assisted,
                ":touched": game.touched.map(|cell| game.session.board().name(cell)),
                ":turn_at": game.turn_at,
                ":deadline": game.deadline,
                ":reminded": game.reminded,
                ":wake_at": game.wake_at(),
                ":ended_at": game.ended_at,
                ":reason": outcome.map(|outcome| outcome.reason),
                ":voided": game.voided,
                ":moves": game.session.record().join(" "),
            },
        )?;
        // The rest seldom changes, and leaving it alone spares its indexes.
        self.run(
            "UPDATE games SET (state, channel_id, parent_id, is_private) = (?2, ?3, ?4, ?5)
             WHERE id = ?1 AND (state, channel_id, parent_id, is_private) IS NOT (?2, ?3, ?4, ?5)",
            params![game.id, game.state, game.place.channel, game.place.parent, game.place.is_private],
        )?;
        for (seat, chair) in game.variant().seats().zip(&game.chairs) {
            self.run(
                "INSERT INTO seats VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT DO UPDATE
                 SET (player_id, level, accepted, departure, offers, is_open, place, points) = (?3, ?4, ?5, ?6, ?7, ?9, ?10, ?11)
                 WHERE (player_id, level, accepted, departure, offers, is_open) IS NOT (?3, ?4, ?5, ?6, ?7, ?9)",
                params![
                    game.id,
                    seat,
                    chair.player.as_ref().map(|player| player.id),
                    chair.level,
                    chair.accepted,
                    chair.departure,
                    chair.offers,
                    chair.carried,
                    !game.has_ended(),
                    outcome.map(|outcome| outcome.place(seat)),
                    outcome.and_then(|outcome| Some(outcome.points.as_ref()?[seat.index()])),
                ],
            )?;
        }
        Ok(())
    }

    /// Notes a game's newest message, and returns the one that is now superseded, which may be the one given.
    pub fn note_message(self, id: GameId, message: MessageId, serial: u32) -> Result<Option<MessageId>> {
        let sql = "SELECT message_id, message_serial FROM games WHERE id = ? AND message_id IS NOT NULL";
        let known: Option<(MessageId, u32)> = self.row(sql, [id], |row| row.try_into())?;
        if known.is_some_and(|known| known.1 > serial) {
            return Ok(Some(message));
        }
        self.run("UPDATE games SET message_id = ?, message_serial = ? WHERE id = ?", params![message, serial, id])?;
        Ok(known.map(|known| known.0).filter(|&known| known != message))
    }

    /// The lobby or live game of a channel.
    pub fn game_in(self, channel: ChannelId) -> Result<Option<GameId>> {
        self.first("SELECT id FROM games WHERE channel_id = ? AND state IN ('lobby', 'live')", [channel])
    }

    /// A channel's latest game that got under way.
    pub fn latest_game_in(self, channel: ChannelId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE channel_id = ? AND (state IN ('live', 'aside', 'over') OR moves != '')
                   ORDER BY state = 'live' DESC, id DESC LIMIT 1";
        self.first(sql, [channel])
    }

    /// A player's games that have not ended, on every server.
    pub fn open_games_of(self, player: PlayerId) -> Result<Vec<GameId>> {
        self.column("SELECT game_id FROM seats WHERE player_id = ? AND is_open = 1", [player])
    }

    /// How many lobbies a player has opened in a server, and how many games they have agreed to there.
    pub fn commitments(self, player: PlayerId, server: Option<ServerId>) -> Result<(u32, u32)> {
        let sql = "SELECT count(*) FILTER (WHERE state = 'lobby' AND host_id = ?1), count(*)
                   FROM seats CROSS JOIN games ON id = game_id
                   WHERE player_id = ?1 AND is_open = 1 AND accepted AND departure IS NULL AND server_id IS ?2
                       AND state != 'aside'";
        Ok(self.row(sql, params![player, server], |row| row.try_into())?.unwrap_or_default())
    }

    /// The newest lobbies of a server that have a seat for anyone.
    pub fn open_lobbies(self, server: ServerId, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ? AND state = 'lobby' AND channel_id IS NOT NULL
                       AND EXISTS (SELECT 1 FROM seats WHERE game_id = id AND player_id IS NULL AND level IS NULL)
                   ORDER BY id DESC LIMIT ?";
        self.column(sql, params![server, most])
    }

    /// Some of the lobbies and live games of a server, or of one of its channels and that channel's threads.
    pub fn games_under(self, server: ServerId, channel: Option<ChannelId>, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ?1 AND state IN ('lobby', 'live')
                       AND (?2 IS NULL OR ?2 IN (channel_id, parent_id)) LIMIT ?3";
        self.column(sql, params![server, channel, most])
    }

    pub fn games_aside(self, server: ServerId, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE server_id = ? AND state = 'aside' ORDER BY id DESC LIMIT ?";
        self.column(sql, params![server, most])
    }

    /// The rematch of a game, unless it fell through.
    pub fn rematch_of(self, id: GameId) -> Result<Option<GameId>> {
        self.first("SELECT id FROM games WHERE follows_id = ? AND state != 'aborted'", [id])
    }

    pub fn unfinished_games_of(self, tournament: TournamentId) -> Result<Vec<GameId>> {
        self.column("SELECT id FROM games WHERE tournament_id = ? AND ended_at IS NULL", [tournament])
    }

    /// The games that are due, each with its channel if it is in a server and its mover is out of time.
    pub fn games_to_wake(self, now: Seconds, most: usize) -> Result<Vec<(GameId, Option<ChannelId>)>> {
        let sql = "SELECT id, iif(state = 'live' AND deadline <= ?1 AND server_id NOTNULL, channel_id, NULL) FROM games
                   WHERE wake_at <= ?1 ORDER BY wake_at LIMIT ?2";
        self.rows(sql, params![now, most], |row| row.try_into())
    }

    /// Keeps a game that cannot be attended to now from standing before all the others.
    pub fn snooze(self, id: GameId, until: Seconds) -> Result<()> {
        self.run("UPDATE games SET wake_at = ? WHERE id = ? AND wake_at IS NOT NULL", params![until, id]).map(drop)
    }
}

pub(super) fn read_place(row: &Row<'_>) -> rusqlite::Result<Place> {
    Ok(Place {
        server: row.get("server_id")?,
        channel: row.get("channel_id")?,
        parent: row.get("parent_id")?,
        is_private: row.get("is_private")?,
    })
}

/// The session that a row records, or what is wrong with the record.
fn replay(row: &Row<'_>) -> Result<Result<Session, Box<dyn std::error::Error>>> {
    let (variant, revision): (&'static Variant, u32) = (row.get("variant")?, row.get("revision")?);
    let (layout, moves): (Option<String>, String) = (row.get("layout")?, row.get("moves")?);
    let replay = || {
        if revision != variant.revision {
            return Err(format!("revision {revision} of its rules is unknown").into());
        }
        let setup = layout.map_or(Ok(Setup::Array), |layout| variant.read_layout(&layout))?;
        Ok(Session::new(variant, setup)?.replaying(moves.split_whitespace())?)
    };
    Ok(replay())
}
