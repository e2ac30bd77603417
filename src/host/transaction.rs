//! What every use case has at hand.

use std::ops::Deref;
use std::sync::Arc;

use super::caller::Caller;
use super::jobs::{Lease, Leases, Reservation};
use super::refusal::Result;
use super::time::Time;
use super::uptime::Uptime;
use crate::engine::Variant;
use crate::game::{Event, GameId, HostedGame, Moment, Origin, Player, Settings, UserId};
use crate::store::{JobKey, LogEntry, ModeratorAction, Reader, Writer};

/// What outlasts a transaction, besides the database.
pub(super) struct Shared {
    pub time: Time,
    pub uptime: Uptime,
    pub leases: Arc<Leases>,
}

/// What one command did to a game.
#[derive(Clone, Debug)]
pub struct Update {
    pub game: GameId,
    pub origin: Origin,
    pub variant: Variant,
    pub events: Vec<Event>,
}

impl Update {
    pub(super) fn of(game: &HostedGame, events: Vec<Event>) -> Self {
        Self { game: game.id(), origin: game.origin(), variant: game.variant().clone(), events }
    }
}

/// A transaction that can only read, at one moment.
pub struct Query<'a> {
    pub(super) db: Reader<'a>,
    pub(super) now: Moment,
    pub(super) shared: &'a Shared,
}

/// A transaction that can write as well.
pub struct Transaction<'a> {
    query: Query<'a>,
    pub(super) db: Writer<'a>,
    /// Whose command or button it runs for.
    pub(super) actor: Option<UserId>,
    pub(super) rng: fastrand::Rng,
    pub(super) updates: Vec<Update>,
    reservations: Vec<Arc<Reservation>>,
}

impl<'a> Query<'a> {
    pub(super) fn new(db: Reader<'a>, shared: &'a Shared) -> Self {
        // After a pause of the process, a move may get here before anything else has noticed it.
        Self { db, now: shared.uptime.beat(&shared.time), shared }
    }

    /// The caller's player, if they have one. Looking leaves no trace.
    pub(super) fn known(&self, caller: &Caller) -> Result<Option<Player>> {
        Ok(self.db.find_player(caller.user, caller.place.community())?)
    }

    pub fn settings(&self, caller: &Caller) -> Result<Settings> {
        Ok(self.known(caller)?.map(|player| player.settings).unwrap_or_default())
    }
}

impl<'a> Transaction<'a> {
    pub(super) fn new(db: Writer<'a>, shared: &'a Shared) -> Self {
        let query = Query::new(*db, shared);
        Self { query, db, actor: None, rng: fastrand::Rng::new(), updates: Vec::new(), reservations: Vec::new() }
    }

    /// What must wait for the commit.
    pub(super) fn finish(self) -> (Vec<Update>, Vec<Arc<Reservation>>) {
        (self.updates, self.reservations)
    }

    /// Leases a job that has just been stored. If the lease is dropped, the job's queue does it.
    pub(super) fn lease(&mut self, key: JobKey) -> Lease {
        let lease = self.shared.leases.reserve(key, self.now);
        self.reservations.push(lease.reservation());
        lease
    }

    pub(super) fn enrol(&self, caller: &Caller) -> Result<Player> {
        let mut player = self.db.enrol(caller.user, &caller.names, caller.place.community())?;
        if caller.client_language.is_some() && player.settings.client_language != caller.client_language {
            player.settings.client_language = caller.client_language;
            self.db.save_player(&player)?;
        }
        Ok(player)
    }

    pub(super) fn log(&self, caller: &Caller, action: ModeratorAction, target: Option<Player>) -> Result<LogEntry> {
        let entry = LogEntry { server: caller.server()?, at: self.now, actor: self.enrol(caller)?, action, target };
        tracing::info!(server = %entry.server, by = %caller.user, action = ?entry.action, "a moderator acted");
        self.db.log(&entry)?;
        Ok(entry)
    }
}

impl<'a> Deref for Transaction<'a> {
    type Target = Query<'a>;

    fn deref(&self) -> &Query<'a> {
        &self.query
    }
}
