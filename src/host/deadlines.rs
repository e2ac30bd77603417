//! The one task that lets time pass. Each game stores when it next needs looking at, under an index.

use std::time::Duration;

use tracing::Instrument;

use super::Host;
use super::refusal::{Error, Result};
use super::transaction::{Query, Transaction};
use crate::game::{Command, GameId, HOUR, State};
use crate::pool::PoolError;
use crate::store::{self, JobKey, JobKind, Subject};

/// How long a server's data is kept after the bot is removed from it.
const RETENTION: Duration = Duration::from_hours(30 * 24);
/// Rows for one transaction of background work, so that a move never waits long behind it.
const BATCH: usize = 50;
/// Lets moves get their turn at the database.
const BETWEEN_BATCHES: Duration = Duration::from_millis(2);

impl Host {
    /// Says which shards are connected. The clocks of the others' games stand still.
    pub fn report_shards(&self, connected: &[bool]) {
        self.shared.uptime.set_connected(connected, self.time().now());
    }

    pub(super) async fn run_deadlines(&self) {
        loop {
            let has_more = self.tick().await.unwrap_or_else(|error| {
                tracing::error!(%error, "deadlines cannot be attended to");
                false
            });
            tokio::time::sleep(if has_more { BETWEEN_BATCHES } else { self.time().tick() }).await;
        }
    }

    /// Does some of what has come due. Returns whether there may be more.
    async fn tick(&self) -> Result<bool> {
        self.save_uptime().await?;
        let due = |query: &Query<'_>| Ok((query.db.games_to_wake(query.now, BATCH)?, query.needs_upkeep()?));
        let (games, needs_upkeep) = self.read(due).await?;
        for &id in &games {
            self.wake(id).instrument(tracing::info_span!("deadline", game = %id)).await?;
        }
        if needs_upkeep {
            self.write_lazily(|tx| tx.do_upkeep()).await?;
        }
        Ok(needs_upkeep || games.len() == BATCH)
    }

    async fn save_uptime(&self) -> Result<()> {
        let (uptime, now) = (&self.shared.uptime, self.time().now());
        if !uptime.needs_saving(now) {
            return Ok(());
        }
        // A pause that nobody has noticed yet must be stored with the sign of life that follows it.
        uptime.beat(now);
        let outages = uptime.unsaved(now);
        let save = move |tx: &mut Transaction<'_>| {
            tx.db.note_alive(now)?;
            if let Some(outages) = &outages {
                tx.db.save_outages(outages)?;
                // Whatever made a job fail may have passed with the outage.
                tx.db.hasten_jobs(now)?;
            }
            Ok(outages)
        };
        uptime.note_saved(self.write_lazily(save).await?, now);
        uptime.set_database_failing(false, self.time().now());
        Ok(())
    }

    async fn wake(&self, id: GameId) -> Result<()> {
        match self.write(move |tx| tx.wake(id)).await {
            Err(error)
                if !matches!(
                    error,
                    Error::Pool(PoolError::Busy) | Error::Store(store::Error::Locked | store::Error::Disk(_))
                ) =>
            {
                // The fault is this game's own, and must not hold up the others.
                tracing::error!(%error, "a game cannot be attended to");
                self.write_lazily(move |tx| Ok(tx.db.snooze(id, tx.now + HOUR)?)).await
            }
            other => other,
        }
    }
}

impl Query<'_> {
    /// How many shards have logged in during the last day.
    pub fn recent_logins(&self) -> Result<u32> {
        Ok(self.db.recent_logins(self.now)?)
    }

    fn needs_upkeep(&self) -> Result<bool> {
        Ok(self.db.tournament_to_start(self.now)?.is_some()
            || self.db.server_owed_a_puzzle(self.now)?.is_some()
            || self.expired_daily_puzzle()?.is_some()
            || self.db.is_rerating()?
            || self.db.server_removed_before(self.now - RETENTION)?.is_some())
    }
}

impl Transaction<'_> {
    pub fn note_login(&self, shards: u32) -> Result<()> {
        Ok(self.db.note_login(self.now, shards)?)
    }

    fn do_upkeep(&mut self) -> Result<()> {
        if let Some(id) = self.db.tournament_to_start(self.now)? {
            self.start_when_due(id)?;
        }
        if let Some(id) = self.expired_daily_puzzle()? {
            self.db.delete_daily_puzzle(id)?;
        }
        if let Some(server) = self.db.server_owed_a_puzzle(self.now)? {
            self.set_daily_puzzle(server)?;
        }
        if let Some(server) = self.db.server_removed_before(self.now - RETENTION)? {
            self.db.purge_some(server, BATCH)?;
        }
        self.rerate_some(BATCH)
    }

    fn wake(&mut self, id: GameId) -> Result<()> {
        let Some(game) = self.game(id)? else { return Ok(()) };
        let is_lost_on_time = game.state() == State::Live && game.is_time_up(self.now);
        if !is_lost_on_time || game.place().server.is_none() || game.place().is_local() {
            return self.apply(game, Command::Tick).map(drop);
        }
        // A channel that was deleted while the bot was down goes unreported, and nobody loses on time in one.
        if self.rows_of(JobKey { subject: Subject::Game(id), kind: JobKind::ChannelCheck })?.is_empty() {
            self.queue(&game, JobKind::ChannelCheck, None, None)?;
        }
        Ok(self.db.snooze(id, self.now + HOUR)?)
    }
}
