//! What a job's rows amount to, as things now stand.

use super::leases::Lease;
use super::task::{Announcement, Job, Receipt, Recipient, Rows, Task, Topic};
use crate::game::{ChannelId, Community, Event, HostedGame, OfferKind, State};
use crate::host::lobby::alerted_to;
use crate::host::puzzles::load_daily_puzzle;
use crate::host::servers::load_digest;
use crate::host::tournaments::{Standings, load_season, load_standings};
use crate::host::{Query, Result};
use crate::store::{JobKey, JobKind, JobRow, Stage, Subject, Tournament};

/// These take about half a minute.
const THREAD_ATTEMPTS_AWAITED: u32 = 5;

/// What a job that is due amounts to.
pub struct Due {
    /// There is none if events have overtaken it.
    task: Option<Task>,
    rows: Rows,
    channel: Option<ChannelId>,
}

impl Due {
    pub fn under(self, lease: Lease) -> (Option<Task>, Receipt) {
        (self.task, Receipt { lease, rows: self.rows, channel: self.channel })
    }
}

impl Query<'_> {
    pub(in crate::host) fn rows_of(&self, key: JobKey) -> Result<Vec<JobRow>> {
        Ok(self.db.jobs_of(key.subject)?.into_iter().filter(|row| row.kind == key.kind).collect())
    }

    /// Nothing, if it is not due.
    pub(in crate::host) fn load_job(&self, key: JobKey) -> Result<Option<Due>> {
        let rows = self.rows_of(key)?;
        let is_due = rows.iter().any(|row| row.due_at.is_some_and(|at| at <= self.now));
        let Some(last) = rows.last().filter(|_| is_due) else { return Ok(None) };
        let mut channel = None;
        let task = match key.subject {
            Subject::Tournament(id) => {
                let standings = load_standings(self, id)?;
                if self.must_wait(&standings.tournament, key.kind)? {
                    return Ok(None);
                }
                self.tournament_task(standings, key.kind)?
            }
            Subject::Server(id) => load_digest(self, id)?.map(Task::PostDigest),
            Subject::Daily(id) => load_daily_puzzle(self, id)?.map(Task::ShowPuzzle),
            Subject::Game(id) | Subject::Recipient(id, _) => {
                let Some(game) = self.game(id)? else { return Ok(None) };
                channel = game.place().channel();
                self.task(game, key, &rows)?
            }
        };
        Ok(Some(Due { task, rows: Rows::between(&rows[0], last), channel }))
    }

    /// The job of a lease that has just been taken. It may not have its turn yet.
    pub(in crate::host) fn take_job(&self, lease: Lease) -> Result<Option<Job>> {
        let due = self.load_job(lease.key())?;
        Ok(due.map(|due| due.under(lease)).and_then(|(task, receipt)| Some(Job { task: task?, receipt })))
    }

    /// A round is announced with the links to its games, and a recurring event after the end of the last.
    fn must_wait(&self, tournament: &Tournament, kind: JobKind) -> Result<bool> {
        let is_next_event = tournament.message.is_none() && tournament.recurring.is_some_and(|it| it.season.is_some());
        Ok(match kind {
            JobKind::Standings => self.db.is_making_threads(tournament.id, THREAD_ATTEMPTS_AWAITED)?,
            _ => is_next_event && tournament.entrants.is_empty() && self.db.is_announcing_before(tournament)?,
        })
    }

    fn tournament_task(&self, standings: Standings, kind: JobKind) -> Result<Option<Task>> {
        let tournament = &standings.tournament;
        let (language, is_open) = (self.language_of_server(tournament.server)?, tournament.stage == Stage::Open);
        Ok(match kind {
            JobKind::Reminder => is_open.then_some(Task::RemindEntrants(standings.tournament, language)),
            JobKind::Standings if !is_open => {
                let season = if tournament.stage == Stage::Over { load_season(self, tournament)? } else { None };
                Some(Task::ShowStandings(standings, season.map(Box::new), language))
            }
            _ => (is_open || tournament.message.is_some()).then_some(Task::ShowSignUp(standings, language)),
        })
    }

    /// The same for a game that is at hand, and a job that has just been added to.
    pub(in crate::host) fn new_job(&self, game: &HostedGame, lease: Lease) -> Result<Option<Job>> {
        let (key, rows) = (lease.key(), self.rows_of(lease.key())?);
        // A wait for messages does not hold for an interaction's answer, but one for threads holds for all.
        let is_ready =
            |row: &&JobRow| row.due_at.is_some() && (key.kind != JobKind::Thread || row.not_before.is_none());
        let Some(last) = rows.last().filter(is_ready) else { return Ok(None) };
        let receipt = Receipt { lease, rows: Rows::between(&rows[0], last), channel: game.place().channel() };
        Ok(self.task(game.clone(), key, &rows)?.map(|task| Job { task, receipt }))
    }

    fn task(&self, game: HostedGame, JobKey { subject, kind }: JobKey, rows: &[JobRow]) -> Result<Option<Task>> {
        let events: Vec<Event> = rows.iter().filter_map(|row| row.event).collect();
        let was_turned_down = matches!(events.last(), Some(Event::Declined { .. } | Event::Retracted { .. }));
        let offer = |kind| (game.offer(kind).is_some() || was_turned_down).then_some(Topic::Offer(kind));
        let topic = match kind {
            _ if !self.is_needed(kind, &game) => None,
            JobKind::Thread => return Ok(Some(Task::OpenThread(game))),
            JobKind::Archive => {
                // A rematch may have taken the thread over.
                let Some(thread) = game.place().channel() else { return Ok(None) };
                let is_last = self.db.game_in(thread)?.is_none()
                    && self.db.latest_game_in(thread)?.is_none_or(|id| id <= game.id());
                return Ok(is_last.then_some(Task::ArchiveThread(thread)));
            }
            JobKind::ChannelCheck => return Ok(game.place().channel().map(Task::CheckChannel)),
            JobKind::RemoveButtons => {
                let recipient = match subject {
                    Subject::Recipient(_, reader) => {
                        self.db.player(reader, Community::Direct)?.user.map(Recipient::Person)
                    }
                    _ => game.place().channel().map(Recipient::Channel),
                };
                let language = match subject {
                    Subject::Recipient(_, reader) => self.db.player(reader, Community::Direct)?.settings.spoken(),
                    _ => self.language_of_game(&game)?,
                };
                let accepted =
                    |row: &JobRow| if let Some(Event::Accepted { kind, .. }) = row.event { Some(kind) } else { None };
                let messages = rows.iter().filter_map(|row| Some((row.message?, accepted(row)))).collect();
                return Ok(recipient.map(|recipient| Task::RemoveButtons(recipient, messages, language)));
            }
            JobKind::News => Some(Topic::News),
            JobKind::DrawOffer => offer(OfferKind::Draw),
            JobKind::TakebackOffer => offer(OfferKind::Takeback),
            JobKind::Reminder => Some(Topic::Reminder),
            JobKind::Alert => Some(Topic::Alert),
            JobKind::Result => self.db.server(game.place().community())?.results_channel.map(Topic::Result),
            JobKind::Call
            | JobKind::OfferMessage
            | JobKind::Standings
            | JobKind::SignUp
            | JobKind::Digest
            | JobKind::DailyPuzzle
            | JobKind::QuickSearch
            | JobKind::DeepSearch => None,
        };
        let (role, ratings) = (rows.iter().find_map(|row| row.role), self.rating_changes(&game)?);
        let alerted = if events.contains(&Event::LobbyOpened) { alerted_to(self, &game)? } else { Vec::new() };
        let Some(topic) = topic else { return Ok(None) };
        let language = self.language_of_game(&game)?;
        let announcement = Announcement { game, topic, events, role, alerted, ratings, language };
        match subject {
            Subject::Recipient(_, reader) => Ok(self.direct_message(announcement, reader)?.map(Task::Tell)),
            _ => Ok(Some(Task::Announce(announcement))),
        }
    }

    /// Whether a job of this kind still has a point, as the game stands.
    pub(in crate::host) fn is_needed(&self, kind: JobKind, game: &HostedGame) -> bool {
        let has_channel = game.place().exists();
        let is_live = game.state() == State::Live && has_channel;
        match kind {
            JobKind::Thread => !has_channel && !game.has_ended(),
            JobKind::News => has_channel || !game.has_ended(),
            JobKind::Archive => game.has_ended(),
            JobKind::OfferMessage | JobKind::RemoveButtons => true,
            JobKind::Call | JobKind::DrawOffer | JobKind::TakebackOffer => is_live,
            JobKind::Reminder => is_live && game.progress().reminded,
            JobKind::Alert => game.state() == State::Lobby,
            JobKind::Result => !game.progress().voided,
            JobKind::ChannelCheck => game.is_time_up(self.now),
            JobKind::QuickSearch | JobKind::DeepSearch => search_needed(game) == Some(kind),
            JobKind::Standings | JobKind::SignUp | JobKind::Digest | JobKind::DailyPuzzle => false,
        }
    }
}

/// The search that a game waits for.
pub fn search_needed(game: &HostedGame) -> Option<JobKind> {
    /// The strongest level that answers at once.
    const QUICK_LEVELS: u8 = 6;
    let level = game.computer_to_move()?;
    Some(if level.get() <= QUICK_LEVELS { JobKind::QuickSearch } else { JobKind::DeepSearch })
}
