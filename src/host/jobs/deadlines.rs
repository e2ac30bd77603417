//! The one task that lets time pass. Each game stores when it next needs looking at, under an index.

use std::time::Duration;

use tracing::Instrument;

use super::chores::Chores;
use crate::game::{Command, GameId, HOUR, State};
use crate::host::play::call_those_who_left;
use crate::host::{Host, Query, Result, Transaction};
use crate::store::{JobKey, JobKind, Subject};

/// Games that are woken in one round.
const BATCH: usize = 50;
/// Lets moves get their turn at the database.
const BETWEEN_BATCHES: Duration = Duration::from_millis(2);

impl Host {
    /// Says which shards are connected. The clocks of the others' games stand still.
    pub fn report_shards(&self, connected: &[bool]) {
        self.shared.uptime.set_connected(connected, self.time().now());
    }

    /// Says that this is `oddboard web`. Otherwise the clocks of local games stand still.
    pub fn report_screen(&self) {
        self.shared.uptime.serve_screen(self.time().now());
    }

    pub(in crate::host) async fn run_deadlines(&self) {
        let mut chores = Chores::default();
        loop {
            let has_more = self.tick(&mut chores).await.unwrap_or_else(|error| {
                tracing::error!(%error, "deadlines cannot be attended to");
                false
            });
            tokio::time::sleep(if has_more { BETWEEN_BATCHES } else { self.time().tick() }).await;
        }
    }

    /// Does some of what has come due. Returns whether there may be more.
    pub(super) async fn tick(&self, chores: &mut Chores) -> Result<bool> {
        self.save_uptime().await?;
        let games = self.read(|query| Ok(query.db.games_to_wake(query.now, BATCH)?)).await?;
        for &id in &games {
            self.wake(id).instrument(tracing::info_span!("deadline", game = %id)).await?;
        }
        call_those_who_left(self).await?;
        Ok(self.do_chores(chores).await? || games.len() == BATCH)
    }

    async fn save_uptime(&self) -> Result<()> {
        let uptime = &self.shared.uptime;
        if !uptime.needs_saving(self.time().now()) {
            return Ok(());
        }
        // A pause that nobody has noticed yet must be stored with the sign of life that follows it.
        let now = uptime.beat(self.time());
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
            Err(error) if !error.is_passing() => {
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
}

impl Transaction<'_> {
    pub fn note_login(&self, shards: u32) -> Result<()> {
        Ok(self.db.note_login(self.now, shards)?)
    }

    fn wake(&mut self, id: GameId) -> Result<()> {
        let Some(game) = self.game(id)? else { return Ok(()) };
        let is_lost_on_time = game.state() == State::Live && game.is_time_up(self.now);
        if !is_lost_on_time || game.place().server().is_none() {
            return self.apply(game, Command::Tick).map(drop);
        }
        // A channel that was deleted while the bot was down goes unreported, and nobody loses on time in one.
        if self.rows_of(JobKey { subject: Subject::Game(id), kind: JobKind::ChannelCheck })?.is_empty() {
            self.queue(&game, JobKind::ChannelCheck, None, None)?;
        }
        Ok(self.db.snooze(id, self.now + HOUR)?)
    }
}
