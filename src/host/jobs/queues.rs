//! Handing jobs out, and noting how they went.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};
use tracing::Instrument;

use super::leases::Lease;
use super::task::{Change, Failure, Job, Receipt};
use crate::game::{ChannelId, Command, HOUR};
use crate::host::play::make_computer_moves;
use crate::host::servers::{give_up, lose_channel};
use crate::host::tournaments::announce_next_page;
use crate::host::{Host, Query, Result, Transaction};
use crate::store::{JobId, JobKey, JobKind, JobRow, Queue, Subject};

/// With the delay doubling up to six hours, this is about a week.
const MAX_ATTEMPTS: u32 = 40;
/// How long the computer may take and still share the message of the move that it answers.
const REPLY_WITHIN: Duration = Duration::from_millis(1200);
/// A message that is no later than this is on time.
const GRACE: Duration = Duration::from_secs(1);
/// How long someone who has changed a game waits for its earlier message to be on its way.
const TURN_WAIT: Duration = Duration::from_millis(500);
/// Under load, one look at a queue serves many jobs.
const BETWEEN_LOOKS: Duration = Duration::from_millis(5);

/// Enough to use the whole rate limit when Discord takes over a second to answer.
const MESSAGES_AT_ONCE: usize = 64;
/// A thread takes several requests, and few at once leave room between them for every other server's messages.
const THREADS_AT_ONCE: usize = 4;

impl Host {
    /// Hands `work` the jobs that only a front end can do, and that nobody took up at once. It never returns.
    pub async fn run_outbox<F: Future<Output = Result<()>> + Send + 'static>(
        self: &Arc<Self>,
        work: impl Fn(Job) -> F + Clone + Send + Sync + 'static,
    ) {
        let load_and_work = move |host: Arc<Self>, lease| {
            let work = work.clone();
            async move {
                match host.load_job(lease).await? {
                    Some(job) => work(job).await,
                    None => Ok(()),
                }
            }
        };
        tokio::join!(
            self.run_queue(Queue::Outbox, MESSAGES_AT_ONCE, load_and_work.clone()),
            self.run_queue(Queue::Threads, THREADS_AT_ONCE, load_and_work),
        );
    }

    pub(in crate::host) async fn run_queue<F: Future<Output = Result<()>> + Send + 'static>(
        self: &Arc<Self>,
        queue: Queue,
        at_once: usize,
        work: impl Fn(Arc<Self>, Lease) -> F,
    ) {
        let mut running = JoinSet::new();
        loop {
            while running.try_join_next().is_some() {}
            let room = at_once - running.len();
            let due = self.lease_due(queue, room).await.unwrap_or_else(|error| {
                tracing::warn!(%error, ?queue, "a queue cannot be read");
                Vec::new()
            });
            let may_have_more = due.len() == room;
            for lease in due {
                let (host, key, reservation) = (Arc::clone(self), lease.key(), lease.reservation());
                let job = work(Arc::clone(self), lease);
                let guarded = async move {
                    if let Err(error) = job.await {
                        tracing::warn!(%error, "a job failed, and will be tried again");
                        let _ =
                            host.write_lazily(move |tx| tx.fail(key, JobId(u64::MAX), None, Failure::Passing)).await;
                    }
                    drop(reservation);
                };
                running.spawn(guarded.instrument(tracing::info_span!("job", subject = ?key.subject, kind = ?key.kind)));
            }
            tokio::select! {
                () = self.shared.leases.released(queue) => {}
                () = sleep(self.time().tick()) => {}
                Some(_) = running.join_next(), if may_have_more => {}
            }
            sleep(BETWEEN_LOOKS).await;
        }
    }

    /// For tests: does all that is due, with `deliver` as the front end, and returns when no job is.
    #[cfg(feature = "harness")]
    pub async fn catch_up(&self, mut deliver: impl AsyncFnMut(Job) -> Result<()>) -> Result<()> {
        let (mut chores, mut has_worked) = (super::chores::Chores::default(), true);
        while has_worked {
            has_worked = self.tick(&mut chores).await?;
            for queue in [Queue::Threads, Queue::QuickSearch, Queue::DeepSearch, Queue::Outbox] {
                for lease in self.lease_due(queue, MESSAGES_AT_ONCE).await? {
                    has_worked = true;
                    if matches!(queue, Queue::QuickSearch | Queue::DeepSearch) {
                        make_computer_moves(self, lease).await?;
                    } else if let Some(job) = self.load_job(lease).await? {
                        deliver(job).await?;
                    }
                }
            }
        }
        Ok(())
    }

    async fn lease_due(&self, queue: Queue, most: usize) -> Result<Vec<Lease>> {
        // Some of the rows may be leased already, and several may be one job's.
        let (leases, rows) = (&self.shared.leases, 4 * (most + self.shared.leases.count()));
        let due = self.read(move |query| Ok(query.db.jobs_due(queue, query.now, rows)?)).await?;
        let now = self.time().now();
        Ok(due.into_iter().filter_map(|key| leases.take(key, now)).take(most).collect())
    }

    /// A job that events have overtaken is done already.
    async fn load_job(&self, lease: Lease) -> Result<Option<Job>> {
        let key = lease.key();
        match self.read(move |query| query.load_job(key)).await?.map(|due| due.under(lease)) {
            Some((Some(task), receipt)) => Ok(Some(Job { task, receipt })),
            Some((None, receipt)) => self.complete(&receipt).await.map(|()| None),
            None => Ok(None),
        }
    }

    /// Takes up the job that a change calls for, unless it must be left to the outbox. If the computer replies
    /// soon after the change was `asked_at`, the one message tells of that too.
    pub async fn take_up(self: &Arc<Self>, change: Change, asked_at: Instant) -> Option<Job> {
        let reply_by = asked_at + REPLY_WITHIN;
        let mut job = change.job?;
        let mut is_outdated = !job.receipt.lease.has_turn();
        if let Some(search) = change.search {
            let host = Arc::clone(self);
            let reply = tokio::spawn(async move { make_computer_moves(&host, search).await }.in_current_span());
            is_outdated |= timeout_at(reply_by, reply).await.is_ok();
        }
        timeout_at(reply_by.max(Instant::now() + TURN_WAIT), job.receipt.lease.wait_for_turn()).await.ok()?;
        if is_outdated { self.load_job(job.receipt.lease).await.ok()? } else { Some(job) }
    }

    pub async fn complete(&self, receipt: &Receipt) -> Result<()> {
        let (key, last) = (receipt.lease.key(), receipt.rows.last);
        let complete = move |tx: &mut Transaction<'_>| tx.complete(key, last);
        // A loss on time is announced next, and must be on disk first. A message may as well be sent twice.
        if key.kind == JobKind::ChannelCheck {
            self.write(complete).await?
        } else {
            self.write_lazily(complete).await?
        }
        receipt.lease.settle();
        Ok(())
    }

    pub async fn fail(&self, receipt: Receipt, failure: Failure) -> Result<()> {
        let (key, last, channel) = (receipt.lease.key(), receipt.rows.last, receipt.channel);
        receipt.lease.settle();
        self.write_lazily(move |tx| tx.fail(key, last, channel, failure)).await
    }
}

impl Query<'_> {
    pub fn count_jobs(&self) -> Result<u32> {
        Ok(self.db.count_jobs()?)
    }

    fn rows_up_to(&self, key: JobKey, last: JobId) -> Result<Vec<JobRow>> {
        Ok(self.rows_of(key)?.into_iter().filter(|row| row.id <= last).collect())
    }
}

impl Transaction<'_> {
    pub(in crate::host) fn complete(&mut self, key: JobKey, last: JobId) -> Result<()> {
        let rows = self.rows_up_to(key, last)?;
        // While its rows last, loading a game gives its mover back the delay. Saving it makes that last.
        let was_late =
            rows.iter().filter_map(|row| self.delay_to_mover(key.subject, row)).any(|delay| delay.length() > GRACE);
        let game = match key.subject.game() {
            Some(id) if was_late || key.kind == JobKind::ChannelCheck => self.sound_game(id)?,
            _ => None,
        };
        rows.iter().try_for_each(|row| self.db.delete_job(row.id))?;
        if let (Subject::Tournament(id), JobKind::Standings) = (key.subject, key.kind) {
            return announce_next_page(self, id);
        }
        match game {
            Some(game) if key.kind == JobKind::ChannelCheck => self.apply(game, Command::Tick).map(drop),
            Some(game) => Ok(self.db.save_game(&game)?),
            None => Ok(()),
        }
    }

    /// Sets a job's next attempt, or gives it up, and with it the `channel` in which it could not be done.
    fn fail(&mut self, key: JobKey, last: JobId, channel: Option<ChannelId>, failure: Failure) -> Result<()> {
        let rows = self.rows_up_to(key, last)?;
        let Some(attempts) = rows.iter().map(|row| row.attempts).max() else { return Ok(()) };
        if let Failure::Wait(wait) = failure {
            return Ok(self.db.postpone_job(key, self.now + wait)?);
        }
        let outline = match key.subject {
            Subject::Game(id) => self.db.outline(id)?,
            _ => None,
        };
        let has_moved_since = outline.as_ref().is_some_and(|game| game.place.channel() != channel);
        if (failure == Failure::Passing || has_moved_since) && attempts < MAX_ATTEMPTS {
            let due_at = self.now + Duration::from_secs(1 << attempts.min(20)).min(6 * HOUR);
            return Ok(rows.iter().try_for_each(|row| self.db.reschedule_job(row.id, Some(due_at), attempts + 1))?);
        }
        // It is loaded while its rows last, which gives its mover back the delay so far.
        if let Subject::Recipient(id, reader) = key.subject
            && let Some(game) = self.sound_game(id)?
        {
            rows.iter().try_for_each(|row| self.db.delete_job(row.id))?;
            return self.lose_reader(game, reader);
        }
        let unfinished = outline.filter(|game| !game.has_ended);
        for row in &rows {
            // News keeps until its game has a channel again.
            if key.kind == JobKind::News && unfinished.is_some() {
                self.db.reschedule_job(row.id, None, 0)?;
            } else {
                self.db.delete_job(row.id)?;
            }
        }
        match (unfinished, key.kind, failure) {
            (None, ..) | (_, JobKind::DrawOffer | JobKind::TakebackOffer, _) => Ok(()),
            (Some(game), JobKind::News | JobKind::Reminder | JobKind::ChannelCheck, Failure::Final) => {
                lose_channel(self, game.id)
            }
            (Some(game), ..) => give_up(self, &game),
        }
    }
}
