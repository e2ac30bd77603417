//! Showing people what is stored about them, and forgetting them.

use std::time::Duration;

use serde_json::{Map, Value};

use crate::game::{Player, PlayerId};
use crate::host::tournaments::withdraw_entrant;
use crate::host::{Caller, Error, Host, Limit, Query, Refusal, Result, Transaction};
use crate::store::{self, LogEntry};

/// Everything that is stored about someone.
#[derive(Debug)]
pub struct PersonalData {
    pub player: PlayerId,
    pub stored: Map<String, Value>,
    pub moderation: Vec<LogEntry>,
}

impl Host {
    /// Forgets the caller on every server. When this returns, no copy of their id or names is left in the files.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        self.charge(caller, Limit::Privacy)?;
        self.write_for(caller, |tx, caller| tx.known(caller)?.map_or(Ok(()), |player| tx.forget(player.id))).await?;
        self.store.remove_copies(None).map_err(|error| {
            tracing::error!(%error, "an old copy of the database cannot be removed");
            Refusal::ErasureUnfinished
        })?;
        // A reader such as a backup keeps the log from being emptied, but not for long.
        for _ in 0..120 {
            if let Ok(true) = self.store.empty_log::<Error>().await {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        Err(Refusal::ErasureUnfinished.into())
    }

    /// Takes people out of the games and tournaments that a restore has brought back, since they have been forgotten.
    pub async fn forget_again(&self, players: Vec<PlayerId>) -> Result<()> {
        self.write(move |tx| players.into_iter().try_for_each(|player| tx.forget(player))).await
    }

    pub async fn personal_data(&self, caller: &Caller) -> Result<Option<PersonalData>> {
        self.charge(caller, Limit::Privacy)?;
        let read = |query: &Query<'_>, caller: &Caller| {
            let Some(Player { id, .. }) = query.known(caller)? else { return Ok(None) };
            Ok(Some((id, query.db.personal_data(id)?, query.db.log_entries_about(id)?)))
        };
        let Some((player, (most, leaderboards), moderation)) = self.read_for(caller, read).await? else {
            return Ok(None);
        };
        let parse = move || {
            let mut stored: Map<String, Value> = serde_json::from_str(&most)?;
            stored.insert("leaderboards".to_owned(), serde_json::from_str(&leaderboards)?);
            serde_json::Result::Ok(stored)
        };
        let stored =
            self.work(caller.owner(), parse).await?.map_err(|error| store::Error::Damaged(error.to_string()))?;
        Ok(Some(PersonalData { player, stored, moderation }))
    }
}

impl Transaction<'_> {
    fn forget(&mut self, player: PlayerId) -> Result<()> {
        for tournament in self.db.tournaments_of(player)? {
            withdraw_entrant(self, tournament, player)?;
        }
        for id in self.db.open_games_of(player)? {
            self.withdraw_from_game(id, player)?;
        }
        Ok(self.db.forget(player)?)
    }
}
