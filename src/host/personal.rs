//! One's own settings and vacation.

use super::caller::Caller;
use super::refusal::{Refusal, Result};
use super::transaction::{Query, Transaction};
use crate::game::{Command, DAY, Player, Settings, Vacation};

impl Query<'_> {
    pub fn settings(&self, caller: &Caller) -> Result<Settings> {
        Ok(self.known(caller)?.map(|player| player.settings).unwrap_or_default())
    }
}

impl Transaction<'_> {
    pub fn change_settings(&self, caller: &Caller, change: impl FnOnce(Settings) -> Settings) -> Result<Settings> {
        let mut player = self.enrol(caller)?;
        player.settings = change(player.settings);
        self.db.save_player(&player)?;
        Ok(player.settings)
    }

    /// Ends the caller's vacation if they are on one and name no length. Otherwise starts one, of `days` or
    /// of all that is left.
    pub fn toggle_vacation(&mut self, caller: &Caller, days: Option<u8>) -> Result<Vacation> {
        let player = self.enrol(caller)?;
        let is_returning = days == Some(0) || (player.vacation.is_on(self.now) && days.is_none());
        let mut player = self.end_vacation(player)?;
        if !is_returning {
            let length = days.map(|days| u32::from(days) * DAY);
            player.vacation = player.vacation.begun(length, self.now).ok_or(Refusal::NoVacationLeft)?;
            self.db.save_player(&player)?;
        }
        Ok(player.vacation)
    }

    /// Ends a player's vacation, if any. The clocks that it stopped keep the time that it saved.
    pub(super) fn end_vacation(&mut self, mut player: Player) -> Result<Player> {
        if player.vacation.away.is_none() {
            return Ok(player);
        }
        for game in self.sound_games(self.db.open_games_of(player.id)?)? {
            if let Some(seat) = game.seat_of_player(player.id).filter(|&seat| game.to_move() == Some(seat)) {
                self.apply(game, Command::EndVacation { seat })?;
            }
        }
        player.vacation = player.vacation.ended(self.now);
        self.db.save_player(&player)?;
        Ok(player)
    }
}
