//! Showing people what is stored about them, and forgetting them.

use std::time::Duration;

use super::Host;
use super::caller::Caller;
use super::refusal::{Error, Refusal, Result};
use super::transaction::{Query, Transaction};
use crate::game::{Command, GameId, Player, PlayerId};
use crate::store::LogEntry;

/// Everything that is stored about someone.
#[derive(Debug)]
pub struct PersonalData {
    pub player: PlayerId,
    /// A JSON object.
    pub stored: serde_json::Value,
    pub moderation: Vec<LogEntry>,
}

impl Host {
    /// Forgets the caller on every server. When this returns, no copy of their id or names is left in the files.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        self.write_for(caller, |tx, caller| tx.forget(caller)).await?;
        // A reader such as a backup keeps the log from being emptied, but not for long.
        for _ in 0..120 {
            if let Ok(true) = self.store.empty_log::<Error>().await {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
        Err(Refusal::ErasureUnfinished.into())
    }
}

impl Query<'_> {
    pub fn personal_data(&self, caller: &Caller) -> Result<Option<PersonalData>> {
        let Some(Player { id: player, .. }) = self.known(caller)? else { return Ok(None) };
        Ok(Some(PersonalData {
            player,
            stored: self.db.personal_data(player)?,
            moderation: self.db.log_entries_about(player)?,
        }))
    }
}

impl Transaction<'_> {
    fn forget(&mut self, caller: &Caller) -> Result<()> {
        let Some(player) = self.known(caller)? else { return Ok(()) };
        for tournament in self.db.tournaments_of(player.id)? {
            self.withdraw_entrant(tournament, player.id)?;
        }
        for id in self.db.open_games_of(player.id)? {
            self.withdraw_from_game(id, player.id)?;
        }
        Ok(self.db.forget(player.id)?)
    }

    /// Takes a player out of a game, if they are in it. A damaged one ends with no result.
    pub(super) fn withdraw_from_game(&mut self, id: GameId, player: PlayerId) -> Result<()> {
        let Some(outline) = self.db.outline(id)?.filter(|game| !game.has_ended && game.players.contains(&player))
        else {
            return Ok(());
        };
        match self.sound_game(id)?.and_then(|game| Some((game.seat_of_player(player)?, game))) {
            Some((seat, game)) => self.apply(game, Command::Withdraw { seat }).map(drop),
            None => self.discard(&outline),
        }
    }
}
