//! Upkeep that no one game calls for. Each chore is a transaction of its own, so one that fails holds up no other.

use std::collections::HashMap;
use std::time::Duration;

use crate::game::{Community, DailyId, HOUR, Moment, ServerId, TournamentId};
use crate::host::puzzles::{expired_daily_puzzles, set_daily_puzzle};
use crate::host::ratings::rerate_some;
use crate::host::servers::call_for_digest;
use crate::host::study::update_library;
use crate::host::tournaments::{remind_entrants, start_when_due};
use crate::host::{Host, Query, Result, Transaction};

/// How long a server's data is kept after the bot is removed from it.
const RETENTION: Duration = Duration::from_hours(30 * 24);
/// How long the copy that an upgrade or a restore leaves beside the database is kept, unless someone is forgotten first.
const COPIES_KEPT: Duration = Duration::from_hours(7 * 24);
/// Rows for one transaction, and chores for one round, so that a move or a deadline never waits long.
const BATCH: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Chore {
    StartTournament(TournamentId),
    RemindEntrants(TournamentId),
    CallForDigest(ServerId),
    CloseDailyPuzzle(DailyId),
    SetDailyPuzzle(ServerId),
    PurgeServer(ServerId),
    /// Of the game with this key.
    Rerate(Community, String),
    UpdateLibrary,
}

/// What the task that does the chores remembers between two rounds.
#[derive(Default)]
pub struct Chores {
    /// Those that have failed, with when to try them again.
    put_aside: HashMap<Chore, Moment>,
    look_for_copies_at: Moment,
}

impl Host {
    /// Does some of what is due. Returns whether there may be more.
    pub(in crate::host) async fn do_chores(&self, chores: &mut Chores) -> Result<bool> {
        let now = self.time().now();
        if chores.look_for_copies_at <= now {
            chores.look_for_copies_at = now + HOUR;
            if let Err(error) = self.store.remove_copies(Some(now - COPIES_KEPT)) {
                tracing::error!(%error, "an old copy of the database cannot be removed");
            }
        }
        chores.put_aside.retain(|_, until| *until > now);
        let mut due = self.read(|query| query.chores_due()).await?;
        due.retain(|chore| !chores.put_aside.contains_key(chore));
        for chore in due.iter().take(BATCH) {
            let own = chore.clone();
            match self.write_lazily(move |tx| tx.do_chore(own)).await {
                Err(error) if !error.is_passing() => {
                    tracing::error!(%error, ?chore, "a chore failed, and is put aside for an hour");
                    chores.put_aside.insert(chore.clone(), now + HOUR);
                }
                done => done?,
            }
        }
        Ok(!due.is_empty())
    }
}

impl Query<'_> {
    fn chores_due(&self) -> Result<Vec<Chore>> {
        let mut due = Vec::from_iter(self.db.tournaments_to_start(self.now)?.into_iter().map(Chore::StartTournament));
        due.extend(self.db.tournaments_to_remind(self.now)?.into_iter().map(Chore::RemindEntrants));
        due.extend(self.db.servers_owed_a_digest(self.now)?.into_iter().map(Chore::CallForDigest));
        due.extend(self.db.servers_owed_a_puzzle(self.now)?.into_iter().map(Chore::SetDailyPuzzle));
        due.extend(expired_daily_puzzles(self)?.into_iter().map(Chore::CloseDailyPuzzle));
        due.extend(self.db.reratings()?.into_iter().map(|(server, key)| Chore::Rerate(server, key)));
        due.extend(self.db.servers_removed_before(self.now - RETENTION)?.into_iter().map(Chore::PurgeServer));
        due.extend(self.db.games_to_index(1)?.first().map(|_| Chore::UpdateLibrary));
        Ok(due)
    }
}

impl Transaction<'_> {
    /// Things may have changed since it was found due, so each looks again.
    fn do_chore(&mut self, chore: Chore) -> Result<()> {
        match chore {
            Chore::StartTournament(id) => start_when_due(self, id),
            Chore::RemindEntrants(id) => remind_entrants(self, id),
            Chore::CallForDigest(server) => call_for_digest(self, server),
            Chore::CloseDailyPuzzle(id) => Ok(self.db.delete_daily_puzzle(id)?),
            Chore::SetDailyPuzzle(server) => set_daily_puzzle(self, server),
            Chore::PurgeServer(server) if self.db.was_removed(server)? => Ok(self.db.purge_some(server, BATCH)?),
            Chore::PurgeServer(_) => Ok(()),
            Chore::UpdateLibrary => update_library(self),
            Chore::Rerate(server, key) => rerate_some(self, server, &key, BATCH),
        }
    }
}
