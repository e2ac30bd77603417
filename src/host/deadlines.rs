//! What happens because time passes. Deadlines are rows, found by an index.

use super::{Desk, Error, Host, Result};
use crate::pool::PoolError;
use crate::rules::Reason;
use crate::session::clock::{DAY, HOUR, MINUTE, Seconds};
use crate::store::{self, ChannelId, Closing, Duty, Game, GameId, Reminders, State};

/// How often the bot notes that it is at work. A gap of twice this is downtime.
const HEARTBEAT: Seconds = 10;
/// How long a server's data is kept after the bot is removed from it.
const RETENTION: Seconds = 30 * DAY;
/// Rows for one transaction of background work, so that a move never waits long behind it.
const BATCH: usize = 50;

/// Whether a game's channel is still there for its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Open,
    Gone,
    Unknown,
}

impl Host {
    /// Does some of what has come due. Returns whether there may be more.
    ///
    /// A deletion while the bot was down goes unreported, so `probe` is asked before anyone loses on time.
    pub async fn tick<F: Future<Output = Reach>>(&self, probe: impl Fn(ChannelId) -> F) -> Result<bool> {
        let (games, has_chores) =
            self.read(|desk| Ok((desk.db.games_to_wake(desk.now, BATCH)?, desk.has_chores()?))).await?;
        for &(id, overdue_in) in &games {
            let reach = match overdue_in {
                Some(channel) => probe(channel).await,
                None => Reach::Open,
            };
            let attend = move |desk: &mut Desk<'_>| match reach {
                Reach::Open => desk.attend(id),
                Reach::Gone => desk.put_aside(id),
                Reach::Unknown => Ok(desk.db.snooze(id, desk.now + MINUTE)?),
            };
            match self.write(attend).await {
                Ok(()) => {}
                Err(
                    error @ (Error::Pool(PoolError::Busy) | Error::Store(store::Error::Locked | store::Error::Disk(_))),
                ) => return Err(error),
                // The fault is this game's own, and must not hold up the others.
                Err(error) => {
                    tracing::error!(%error, game = %id, "a game cannot be attended to");
                    self.jot(move |desk| Ok(desk.db.snooze(id, desk.now + HOUR)?)).await?;
                }
            }
        }
        if has_chores {
            self.jot(|desk| desk.do_chores()).await?;
        }
        Ok(has_chores || games.len() == BATCH)
    }
}

impl Desk<'_> {
    /// Gives every clock back the time since the bot was last at work, and retries whatever is owed.
    pub fn resume_after_downtime(&self) -> Result<()> {
        if let Some(downtime) = self.db.alive_at()?.map(|then| self.now - then).filter(|&gap| gap > 2 * HEARTBEAT) {
            tracing::info!(seconds = downtime, "giving the downtime back to every clock");
            self.db.give_back(downtime)?;
        }
        self.db.hasten_duties(self.now)?;
        Ok(self.db.note_alive(self.now)?)
    }

    /// How many shards have logged in during the last day.
    pub fn recent_logins(&self) -> Result<u32> {
        Ok(self.db.recent_logins(self.now)?)
    }

    pub fn note_login(&self, shards: u32) -> Result<()> {
        Ok(self.db.note_login(self.now, shards)?)
    }

    fn has_chores(&self) -> Result<bool> {
        Ok(self.db.alive_at()?.is_none_or(|then| (self.now - then).abs() >= HEARTBEAT)
            || self.db.tournament_to_start(self.now)?.is_some()
            || self.db.is_rerating()?
            || self.db.server_removed_before(self.now - RETENTION)?.is_some())
    }

    fn do_chores(&mut self) -> Result<()> {
        self.db.note_alive(self.now)?;
        if let Some(id) = self.db.tournament_to_start(self.now)? {
            self.close_entries(id)?;
        }
        if let Some(server) = self.db.server_removed_before(self.now - RETENTION)? {
            self.db.purge_some(server, BATCH)?;
        }
        self.rerate_some(BATCH)
    }

    /// Reminds, expires or decides a game whose time has come.
    fn attend(&mut self, id: GameId) -> Result<()> {
        self.db.note_alive(self.now)?;
        let Some(game) = self.db.game(id)? else { return Ok(()) };
        if let Some(mut mover) =
            game.mover().filter(|_| game.paused_until().is_some_and(|end| end <= self.now)).cloned()
        {
            return self.end_vacation(&mut mover);
        }
        match (game.state, game.deadline) {
            _ if game.wake_at().is_none_or(|at| at > self.now) => Ok(self.db.save_game(&game)?),
            (State::Lobby, _) => self.close(game, Closing::Expired).map(drop),
            (_, Some(deadline)) if deadline <= self.now => self.time_out(game),
            _ => self.remind(game),
        }
    }

    fn remind(&mut self, mut game: Game) -> Result<()> {
        game.reminded = true;
        self.db.save_game(&game)?;
        // With no clock, the notice is for the rivals.
        if game.deadline.is_none() || game.mover().is_some_and(|mover| mover.settings.reminders != Reminders::Off) {
            let serial = game.serial;
            self.post(game, Duty::Reminder { serial })?;
        }
        Ok(())
    }

    fn time_out(&mut self, mut game: Game) -> Result<()> {
        // Nobody loses on time for a notice that could not be posted.
        let (Some(seat), false) = (game.to_move(), self.is_untold(&game)?) else {
            self.restart_clock(&mut game);
            game.reminded = true;
            return Ok(self.db.save_game(&game)?);
        };
        self.leave(game, seat, Reason::Timeout).map(drop)
    }
}
