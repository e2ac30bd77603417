//! Showing people what is stored about them, and forgetting them.

use std::time::Duration;

use super::{Caller, Desk, Error, Host, Refusal, Result};
use crate::rules::Reason;
use crate::store::{Closing, Player, Settings, State, Vacation};

impl Host {
    /// Forgets the caller on every server. When this returns, no copy of their id or names is left in the files.
    pub async fn forget(&self, caller: Caller) -> Result<()> {
        self.write(move |desk| desk.forget(&caller)).await?;
        // A reader such as a backup keeps the log from being emptied, but not for long.
        for _ in 0..60 {
            if let Ok(true) = self.store.empty_log::<Error>().await {
                return Ok(());
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        Err(Refusal::ErasureUnfinished.into())
    }
}

impl Desk<'_> {
    /// Everything that is stored about the caller, as JSON.
    pub fn dossier(&self, caller: &Caller) -> Result<Option<String>> {
        Ok(self.known(caller)?.map(|player| self.db.dossier(player.id)).transpose()?)
    }

    fn forget(&mut self, caller: &Caller) -> Result<()> {
        let Some(player) = self.known(caller)? else { return Ok(()) };
        for tournament in self.db.tournaments_of(player.id)? {
            self.withdraw_player(tournament, player.id)?;
        }
        for id in self.db.open_games_of(player.id)? {
            let Some(game) = self.db.game(id)? else { continue };
            let seat = game.seat_of(caller.user).filter(|seat| game.people_in_play().contains(seat));
            match (game.state, seat) {
                (State::Live, Some(seat)) => drop(self.leave(game, seat, Reason::Resignation)?),
                (State::Lobby | State::Aside, Some(_)) => drop(self.close(game, Closing::Cancelled)?),
                _ => {}
            }
        }
        self.db.save_player(&Player {
            settings: Settings::default(),
            vacation: Vacation::default(),
            ..player.clone()
        })?;
        Ok(self.db.forget(player.id)?)
    }
}
