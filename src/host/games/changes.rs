//! Applying a command to a game, and storing the game with all that follows from its events.

use std::time::Duration;

use crate::engine::Reason;
use crate::game::{
    Command, DAY, Event, GameId, HOUR, HostedGame, OfferKind, Origin, PlayerId, Reminders, RoleId, State,
};
use crate::host::jobs::{Lease, search_needed};
use crate::host::lobby::send_alerts;
use crate::host::ratings::{rate_game, unrate_game};
use crate::host::tournaments::{advance_tournament, award_titles, note_no_show};
use crate::host::{Change, Query, Result, Transaction, Update};
use crate::store::{JobId, JobKey, JobKind, Outline, Subject};

/// The least time between two pings of a server's lobby role.
const ROLE_PING_INTERVAL: Duration = Duration::from_mins(30);

impl Transaction<'_> {
    /// Stores a new game, and opens it.
    pub(in crate::host) fn create(&mut self, game: HostedGame) -> Result<Change> {
        self.db.add_game(&game)?;
        self.apply(game, Command::Open)
    }

    pub(in crate::host) fn apply(&mut self, mut game: HostedGame, command: Command) -> Result<Change> {
        let events = game.apply(command, self.now)?;
        self.save(game, events)
    }

    /// A game's ratings, its tournament's next round and its jobs share its transaction.
    pub(in crate::host) fn save(&mut self, game: HostedGame, events: Vec<Event>) -> Result<Change> {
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
            self.updates.push(Update::of(&game, events));
        }
        let job = lease.map_or(Ok(None), |lease| self.new_job(&game, lease))?;
        Ok(Change { game, job, search })
    }

    /// Calls for a game's lobby or board to be shown, though nothing has happened.
    pub(in crate::host) fn show(&mut self, game: HostedGame) -> Result<Change> {
        let lease = self.queue_message(&game, JobKind::News, None, None)?;
        self.update_jobs(&game)?;
        Ok(Change { job: lease.map_or(Ok(None), |lease| self.new_job(&game, lease))?, game, search: None })
    }

    /// For the game's channel or, in a game by direct message, for each of its players.
    pub(in crate::host) fn queue_message(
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

    pub(in crate::host) fn queue(
        &mut self,
        game: &HostedGame,
        kind: JobKind,
        event: Option<Event>,
        role: Option<RoleId>,
    ) -> Result<Lease> {
        self.queue_for(Subject::Game(game.id()), kind, event, role)
    }

    pub(in crate::host) fn queue_for(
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
            Event::LobbyOpened => send_alerts(self, game),
            Event::TimedOut { seat } => note_no_show(self, game, seat),
            Event::TakenBack { .. } => self.note_accepted(game, OfferKind::Takeback),
            Event::Ended => {
                rate_game(self, game)?;
                if game.session().outcome().is_some_and(|outcome| outcome.reason == Reason::Agreement) {
                    self.note_accepted(game, OfferKind::Draw)?;
                }
                let results = self.db.server(game.place().community())?.results_channel;
                let is_news = game.counts() || game.origin().tournament.is_some();
                if results.is_some() && results != game.place().channel() && is_news {
                    self.queue(game, JobKind::Result, None, None)?;
                }
                advance_tournament(self, game.origin().tournament)
            }
            Event::CalledOff(_) => advance_tournament(self, game.origin().tournament),
            Event::Voided => {
                unrate_game(self, game)?;
                award_titles(self, game.origin().tournament)?;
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
            } else if let (JobKind::OfferMessage, Some(Event::Offered { kind, .. })) = (row.kind, row.event)
                && game.offer(kind).is_none()
            {
                self.remove_buttons(row.id, None)?;
            }
            search.take_if(|kind| *kind == row.kind);
        }
        let lease = search.map(|kind| self.queue(game, kind, None, None)).transpose()?;
        Ok(lease.filter(|lease| lease.key().kind == JobKind::QuickSearch))
    }

    /// Has the messages of an offer say that it was accepted.
    fn note_accepted(&mut self, game: &HostedGame, agreed: OfferKind) -> Result<()> {
        for row in self.db.jobs_of(Subject::Game(game.id()))? {
            if let (JobKind::OfferMessage, Some(Event::Offered { seat, kind })) = (row.kind, row.event)
                && kind == agreed
            {
                self.remove_buttons(row.id, Some(Event::Accepted { seat, kind }))?;
            }
        }
        Ok(())
    }

    pub(in crate::host) fn remove_buttons(&mut self, offer_message: JobId, accepted: Option<Event>) -> Result<()> {
        // Letting go of the lease wakes the outbox.
        drop(self.db.outdate_offer_message(offer_message, accepted, self.now)?.map(|key| self.lease(key)));
        Ok(())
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
    pub(in crate::host) fn discard(&mut self, game: &Outline) -> Result<()> {
        self.db.abort_damaged(game.id, self.now)?;
        advance_tournament(self, game.tournament)
    }

    /// Takes a player out of a game, if they are in it. A damaged one ends with no result.
    pub(in crate::host) fn withdraw_from_game(&mut self, id: GameId, player: PlayerId) -> Result<()> {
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

impl Query<'_> {
    /// The origin of a game that is about to be stored.
    pub(in crate::host) fn next_origin(&self) -> Result<Origin> {
        Ok(Origin { id: self.db.next_game_id()?, created_at: self.now, creator: None, follows: None, tournament: None })
    }
}
