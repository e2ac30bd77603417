//! One's own settings and vacation.

use crate::engine::Variant;
use crate::game::{Command, DAY, Player, Settings, Vacation};
use crate::host::lobby::alerts_of;
use crate::host::{Caller, Query, Refusal, Result, Transaction};
use crate::language::Language;

/// All that someone has chosen.
#[derive(Debug)]
pub struct Preferences {
    pub settings: Settings,
    /// The games of which they get alerts: in their server or, from a direct message, anywhere.
    pub alerts: Vec<Variant>,
    /// How many people they have blocked.
    pub blocks: u32,
    /// In which they are to be answered, now that they have chosen.
    pub language: Language,
}

impl Query<'_> {
    pub fn preferences(&self, caller: &Caller) -> Result<Preferences> {
        let blocks = self.known(caller)?.map_or(Ok(0), |player| self.db.count_blocks(player.id))?;
        let language = self.languages(caller)?.private;
        Ok(Preferences { settings: self.settings(caller)?, alerts: alerts_of(self, caller)?, blocks, language })
    }
}

impl Transaction<'_> {
    pub fn change_settings(&self, caller: &Caller, change: impl FnOnce(Settings) -> Settings) -> Result<Preferences> {
        let mut player = self.enrol(caller)?;
        let before = player.settings;
        player.settings = change(before);
        self.db.save_player(&player)?;
        if player.settings.quiet_hours != before.quiet_hours {
            // Each game has stored when its reminder is due.
            self.sound_games(self.db.open_games_of(player.id)?)?.iter().try_for_each(|game| self.db.save_game(game))?;
        }
        self.preferences(caller)
    }

    /// Ends the caller's vacation if they are on one and name no length. Otherwise starts one, of `days` or
    /// of all that is left.
    pub fn toggle_vacation(&mut self, caller: &Caller, days: Option<u8>) -> Result<Vacation> {
        let player = self.enrol(caller)?;
        let is_returning = days == Some(0) || (player.vacation.is_on(self.now) && days.is_none());
        let mut player = end_vacation(self, player)?;
        if !is_returning {
            let length = days.map(|days| u32::from(days) * DAY);
            player.vacation = player.vacation.begun(length, self.now).ok_or(Refusal::NoVacationLeft)?;
            self.db.save_player(&player)?;
            for game in self.sound_games(self.db.open_games_of(player.id)?)? {
                if let Some(seat) = game.seat_of_player(player.id) {
                    self.apply(game, Command::AnnounceVacation { seat })?;
                }
            }
        }
        Ok(player.vacation)
    }
}

/// Ends a player's vacation, if any. The clocks that it stopped keep the time that it saved.
pub fn end_vacation(tx: &mut Transaction<'_>, mut player: Player) -> Result<Player> {
    if player.vacation.away.is_none() {
        return Ok(player);
    }
    for game in tx.sound_games(tx.db.open_games_of(player.id)?)? {
        if let Some(seat) = game.seat_of_player(player.id).filter(|&seat| game.to_move() == Some(seat)) {
            tx.apply(game, Command::EndVacation { seat })?;
        }
    }
    player.vacation = player.vacation.ended(tx.now);
    tx.db.save_player(&player)?;
    Ok(player)
}
