//! Loading a game, with its clock made fair.

use crate::game::{Command, Event, GameId, HostedGame, Period, State};
use crate::host::{Query, Result, unless_damaged};
use crate::store::{JobKey, JobKind, JobRow, RatingChange, Subject};

impl Query<'_> {
    /// A game, with the time given back in which nobody could move or its mover had yet to be told.
    pub fn game(&self, id: GameId) -> Result<Option<HostedGame>> {
        let Some(mut game) = self.db.game(id)? else { return Ok(None) };
        if matches!(game.state(), State::Lobby | State::Live) {
            let since = game.progress().clock.timer.since;
            let mut pauses = self.shared.uptime.downtime(game.place().community(), since, self.now);
            let reader = game.mover().filter(|_| game.place().is_anywhere());
            let subject = reader.map_or(Subject::Game(id), |mover| Subject::Recipient(id, mover.id));
            pauses.extend(self.db.jobs_of(subject)?.iter().filter_map(|row| self.delay_to_mover(subject, row)));
            pauses.sort();
            for pause in pauses {
                game.apply(Command::Pause(pause), self.now)?;
            }
        }
        Ok(Some(game))
    }

    /// For work on many games, in which a damaged one must be the only one to suffer.
    pub(in crate::host) fn sound_game(&self, id: GameId) -> Result<Option<HostedGame>> {
        Ok(unless_damaged(self.game(id))?.flatten())
    }

    pub(in crate::host) fn sound_games(&self, ids: Vec<GameId>) -> Result<Vec<HostedGame>> {
        ids.into_iter().filter_map(|id| self.sound_game(id).transpose()).collect()
    }

    /// How long a job has kept the mover from hearing of their turn, or of its end.
    pub(in crate::host) fn delay_to_mover(&self, subject: Subject, row: &JobRow) -> Option<Period> {
        let tells_mover = row.kind == JobKind::Reminder || row.event.is_some_and(Event::starts_turn);
        let sent_at = || self.shared.leases.just_begun(JobKey { subject, kind: row.kind });
        tells_mover.then(|| Period { from: row.created_at, until: sent_at().unwrap_or(self.now) })
    }

    /// By seat.
    pub fn rating_changes(&self, game: &HostedGame) -> Result<Vec<Option<RatingChange>>> {
        let players = game.occupants().map(|occupant| occupant.player().filter(|_| game.state() == State::Over));
        players
            .map(|player| player.map_or(Ok(None), |player| Ok(self.db.rating_change(game.id(), player.id)?)))
            .collect()
    }
}
