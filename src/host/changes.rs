//! Applying a command to a game, and storing the game with all that follows from its events.

use std::time::Duration;

use super::job::Change;
use super::leases::Lease;
use super::loading::search_needed;
use super::refusal::Result;
use super::transaction::{Transaction, Update};
use crate::game::{Command, DAY, Event, HOUR, HostedGame, OfferKind, Reminders, RoleId, State};
use crate::store::{JobKey, JobKind, Outline, Subject};

/// The least time between two pings of a server's lobby role.
const ROLE_PING_INTERVAL: Duration = Duration::from_mins(30);

impl Transaction<'_> {
    /// Stores a new game, and opens it.
    pub(super) fn create(&mut self, game: HostedGame) -> Result<Change> {
        self.db.add_game(&game)?;
        self.apply(game, Command::Open)
    }

    pub(super) fn apply(&mut self, mut game: HostedGame, command: Command) -> Result<Change> {
        let events = game.apply(command, self.now)?;
        self.save(game, events)
    }

    /// A game's ratings, its tournament's next round and its jobs share its transaction.
    pub(super) fn save(&mut self, game: HostedGame, events: Vec<Event>) -> Result<Change> {
        self.db.save_game(&game)?;
        let mut lease = None;
        for &event in &events {
            if let Some(kind) = job_for(event, &game) {
                let role = if event == Event::LobbyOpened { self.role_to_ping(&game)? } else { None };
                lease = lease.or(self.queue_message(&game, kind, Some(event), role)?);
            }
            self.follow_up(event, &game)?;
        }
        if events.iter().any(|event| matches!(event, Event::Ended | Event::CalledOff(_))) {
            self.queue_archiving(&game)?;
        }
        let search = self.update_jobs(&game)?;
        if !events.is_empty() {
            self.updates.push(Update { game: game.id(), variant: game.variant().clone(), events });
        }
        let job = lease.map_or(Ok(None), |lease| self.new_job(&game, lease))?;
        Ok(Change { game, job, search })
    }

    /// Calls for a game's lobby or board to be shown, though nothing has happened.
    pub(super) fn show(&mut self, game: HostedGame) -> Result<Change> {
        let lease = self.queue_message(&game, JobKind::News, None, None)?;
        self.update_jobs(&game)?;
        Ok(Change { job: lease.map_or(Ok(None), |lease| self.new_job(&game, lease))?, game, search: None })
    }

    /// For the game's channel or, in a game by direct message, for each of its players.
    pub(super) fn queue_message(
        &mut self,
        game: &HostedGame,
        kind: JobKind,
        event: Option<Event>,
        role: Option<RoleId>,
    ) -> Result<Option<Lease>> {
        if game.place().is_anywhere() {
            self.queue_for_each(game, kind, event)
        } else {
            self.queue(game, kind, event, role).map(Some)
        }
    }

    pub(super) fn queue(
        &mut self,
        game: &HostedGame,
        kind: JobKind,
        event: Option<Event>,
        role: Option<RoleId>,
    ) -> Result<Lease> {
        self.queue_for(Subject::Game(game.id()), kind, event, role)
    }

    pub(super) fn queue_for(
        &mut self,
        subject: Subject,
        kind: JobKind,
        event: Option<Event>,
        role: Option<RoleId>,
    ) -> Result<Lease> {
        let key = JobKey { subject, kind };
        self.db.add_job(key, event, role, self.now)?;
        Ok(self.lease(key))
    }

    /// A server can have only so many active threads. Buttons stop working in one that is archived, so it waits until
    /// the players have had time for a review or a rematch.
    fn queue_archiving(&self, game: &HostedGame) -> Result<()> {
        if game.place().parent().is_none() || game.place().channel().is_none() {
            return Ok(());
        }
        let key = JobKey { subject: Subject::Game(game.id()), kind: JobKind::Archive };
        self.db.add_job(key, None, None, self.now)?;
        Ok(self.db.postpone_job(key, self.now + if game.terms().time_control.is_fast() { HOUR } else { DAY })?)
    }

    fn follow_up(&mut self, event: Event, game: &HostedGame) -> Result<()> {
        match event {
            Event::LobbyOpened => self.send_alerts(game),
            Event::Ended => {
                self.rate(game)?;
                let results = self.db.server(game.place().community())?.results_channel;
                let is_news = !game.session().plies().is_empty() || game.origin().tournament.is_some();
                if results.is_some() && results != game.place().channel() && is_news {
                    self.queue(game, JobKind::Result, None, None)?;
                }
                self.advance_tournament(game.origin().tournament)
            }
            Event::CalledOff(_) => self.advance_tournament(game.origin().tournament),
            Event::Voided => {
                self.unrate(game)?;
                self.award_titles(game.origin().tournament)?;
                self.rescore_series(game)
            }
            _ => Ok(()),
        }
    }

    /// Drops the jobs that a game no longer needs, holds its news while it has no channel, and queues the computer's move.
    fn update_jobs(&mut self, game: &HostedGame) -> Result<Option<Lease>> {
        let is_reachable = game.place().exists() && game.state() != State::Aside;
        let mut search = search_needed(game);
        for row in self.db.jobs_of(Subject::Game(game.id()))? {
            if !self.is_needed(row.kind, game) {
                self.db.delete_job(row.id)?;
            } else if row.kind == JobKind::News && !is_reachable {
                self.db.reschedule_job(row.id, None, 0)?;
            }
            search.take_if(|kind| *kind == row.kind);
        }
        let lease = search.map(|kind| self.queue(game, kind, None, None)).transpose()?;
        Ok(lease.filter(|lease| lease.key().kind == JobKind::QuickSearch))
    }

    /// The server's lobby role, if this lobby is to ping it.
    fn role_to_ping(&self, game: &HostedGame) -> Result<Option<RoleId>> {
        let mut server = self.db.server(game.place().community())?;
        let is_time = server.called_at.is_none_or(|at| self.now.since(at) >= ROLE_PING_INTERVAL);
        let role = server.lobby_role.filter(|_| game.may_be_advertised() && is_time);
        if let (Some(_), Some(id)) = (role, game.place().server()) {
            server.called_at = Some(self.now);
            self.db.save_server(id, &server)?;
        }
        Ok(role)
    }

    /// Corrects what the later games of a series carry from this one.
    fn rescore_series(&mut self, game: &HostedGame) -> Result<()> {
        let mut last = game.clone();
        while let Some(next) = self.db.rematch_of(last.id())?.map_or(Ok(None), |id| self.sound_game(id))? {
            last = self.apply(next, Command::Carry(last.series().carried_on()))?.game;
        }
        Ok(())
    }

    /// Ends a game that cannot be loaded, with no result.
    pub(super) fn discard(&mut self, game: &Outline) -> Result<()> {
        self.db.abort_damaged(game.id, self.now)?;
        self.advance_tournament(game.tournament)
    }
}

/// The job that tells of an event, or does what it asks for.
fn job_for(event: Event, game: &HostedGame) -> Option<JobKind> {
    match event {
        _ if game.place().is_screen() => None,
        Event::ThreadNeeded => Some(JobKind::Thread),
        Event::Offered { kind, .. }
        | Event::Accepted { kind, .. }
        | Event::Declined { kind, .. }
        | Event::Retracted { kind, .. } => {
            Some(if kind == OfferKind::Draw { JobKind::DrawOffer } else { JobKind::TakebackOffer })
        }
        // Without a deadline the reminder is for the rivals, so the mover cannot turn it off.
        Event::ReminderDue => {
            let is_wanted = game.mover().is_some_and(|mover| mover.settings.reminders != Reminders::Off);
            (is_wanted || game.deadline().is_none()).then_some(JobKind::Reminder)
        }
        Event::PutAside | Event::Voided => None,
        _ => Some(JobKind::News),
    }
}
