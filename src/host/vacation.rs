//! Vacation: 30 days a year, for clocks of a day or more, until one's next move.

use super::refusal::require;
use super::{Caller, Desk, Refusal, Result};
use crate::session::clock::{DAY, HOUR, Seconds};
use crate::store::{Player, Vacation, date_of};

/// For each calendar year in UTC. A vacation counts in the year in which it begins.
const ALLOWANCE: Seconds = 30 * DAY;

/// What is left of this year's allowance, to the nearest day.
pub fn days_left(vacation: Vacation, now: Seconds) -> Seconds {
    (time_left(vacation, now) + DAY / 2) / DAY
}

fn time_left(vacation: Vacation, now: Seconds) -> Seconds {
    ALLOWANCE - if vacation.year == date_of(now).year() { vacation.used } else { 0 }
}

impl Desk<'_> {
    /// Ends the caller's vacation if they are on one and name no length. Otherwise starts one, of `days` or
    /// of all that is left.
    pub fn toggle_vacation(&self, caller: &Caller, days: Option<u8>) -> Result<Vacation> {
        let mut player = self.enrol(caller)?;
        let was_away = player.vacation.away.is_some_and(|(_, until)| until > self.now);
        self.end_vacation(&mut player)?;
        if days == Some(0) || (was_away && days.is_none()) {
            return Ok(player.vacation);
        }
        let left = time_left(player.vacation, self.now);
        require(left >= HOUR, Refusal::NoVacationLeft)?;
        let length = days.map_or(left, |days| left.min(Seconds::from(days) * DAY));
        player.vacation = Vacation {
            away: Some((self.now, self.now + length)),
            year: date_of(self.now).year(),
            used: ALLOWANCE - left,
        };
        self.db.save_player(&player)?;
        Ok(player.vacation)
    }

    /// Ends a player's vacation, if any, and moves their deadlines by the time that it stopped each clock.
    pub(super) fn end_vacation(&self, player: &mut Player) -> Result<()> {
        let Some((since, until)) = player.vacation.away.take() else { return Ok(()) };
        let end = until.min(self.now);
        player.vacation.used += end - since;
        self.db.save_player(player)?;
        for mut game in self.db.games(self.db.open_games_of(player.id)?)? {
            if game.mover().is_some_and(|mover| mover.id == player.id) && game.terms.clock.pauses_for_vacation() {
                let paused = (end - since.max(game.turn_at)).max(0);
                game.deadline = game.deadline.map(|deadline| deadline + paused);
                self.db.save_game(&game)?;
            }
        }
        Ok(())
    }
}
