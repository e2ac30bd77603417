//! What a front end is handed to do.

use std::time::Duration;

use super::leases::Lease;
use crate::engine::computer::puzzle::Puzzle;
use crate::game::{ChannelId, Event, HostedGame, MessageId, Moment, OfferKind, RoleId, Settings, UserId};
use crate::host::servers::Digest;
use crate::host::tournaments::{Season, Standings};
use crate::language::Language;
use crate::league::rating::Rating;
use crate::store::{DailyRow, JobId, JobKind, JobRow, RatingChange, Solver, Tournament};

/// A game as a command has left it. Whatever its holder does not take up is left to the queues.
#[derive(Debug)]
pub struct Change {
    pub game: HostedGame,
    /// The message or the thread that the command calls for.
    pub(in crate::host) job: Option<Job>,
    /// The computer's reply, if it will be quick.
    pub(in crate::host) search: Option<Lease>,
}

#[derive(Debug)]
pub struct Job {
    pub task: Task,
    pub receipt: Receipt,
}

#[derive(Debug)]
pub enum Task {
    Announce(Announcement),
    Tell(DirectMessage),
    OpenThread(HostedGame),
    /// If the bot made it.
    ArchiveThread(ChannelId),
    /// Each message of an offer that no longer stands, with what to say if it was accepted.
    RemoveButtons(Recipient, Vec<(MessageId, Option<OfferKind>)>, Language),
    /// Finding that the channel is there is all that there is to do.
    CheckChannel(ChannelId),
    /// With its season, once it is over.
    ShowStandings(Standings, Option<Box<Season>>, Language),
    /// Post it or, if it has a message, bring that up to date.
    ShowSignUp(Standings, Language),
    RemindEntrants(Tournament, Language),
    PostDigest(Digest),
    /// Post it or, if it has a message, bring that up to date.
    ShowPuzzle(DailyPuzzle),
}

/// Where a message is.
#[derive(Clone, Copy, Debug)]
pub enum Recipient {
    Channel(ChannelId),
    Person(UserId),
}

#[derive(Debug)]
pub struct DailyPuzzle {
    pub row: DailyRow,
    pub puzzle: Puzzle,
    /// The first few.
    pub solvers: Vec<Solver>,
    pub language: Language,
}

/// One message about a game.
#[derive(Clone, Debug)]
pub struct Announcement {
    pub game: HostedGame,
    pub topic: Topic,
    /// All that its readers have yet to hear on this topic, in order. There is none if they only asked to see the game.
    pub events: Vec<Event>,
    /// The role that wants to hear of new lobbies.
    pub role: Option<RoleId>,
    /// The people who want to hear of this one.
    pub alerted: Vec<UserId>,
    /// By seat, once a rated game is over.
    pub ratings: Vec<Option<RatingChange>>,
    /// Its readers'.
    pub language: Language,
}

/// One person's copy of a message about a game by direct message.
#[derive(Debug)]
pub struct DirectMessage {
    pub announcement: Announcement,
    pub user: UserId,
    pub settings: Settings,
    /// By seat, as they now stand.
    pub ratings: Vec<Option<Rating>>,
    /// What lets a friend into its lobby.
    pub code: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The lobby, the board, or that the game was called off.
    News,
    Offer(OfferKind),
    Reminder,
    /// A lobby, for someone who has asked to hear of such.
    Alert,
    /// For this results channel, but only if everyone who can see it can see the game's.
    Result(ChannelId),
}

/// Hands a job back as done or failed. If it is dropped instead, the job's queue tries again.
#[derive(Debug)]
pub struct Receipt {
    pub(in crate::host) lease: Lease,
    pub(in crate::host) rows: Rows,
    /// Where its game was.
    pub(in crate::host) channel: Option<ChannelId>,
}

/// The rows that make up a job.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    /// Any later ones are left for the next job.
    pub last: JobId,
    /// The one that its message is known by.
    nonce: (JobId, Moment),
}

impl Rows {
    pub fn between(first: &JobRow, last: &JobRow) -> Self {
        // A later row calls for a new message, unless the one message is kept up to date.
        let known_by = if matches!(first.kind, JobKind::SignUp | JobKind::DailyPuzzle) { first } else { last };
        Self { last: last.id, nonce: (known_by.id, known_by.created_at) }
    }
}

impl Receipt {
    /// Without it, an earlier attempt is under way, and the job must be left to the outbox after that.
    pub fn has_turn(&self) -> bool {
        self.lease.has_turn()
    }
    /// The same for every attempt at one job, and different for any other, even in a restored database.
    pub fn nonce(&self) -> String {
        let (row, created_at) = self.rows.nonce;
        format!("{:x}.{:x}", created_at.millis(), row.0)
    }
    /// Whether its nonce may bring back an earlier attempt's post, which lacks what has happened since.
    pub fn has_older_nonce(&self) -> bool {
        self.rows.nonce.0 != self.rows.last
    }
}

/// Why a job could not be done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It may work later.
    Passing,
    /// It was not tried, and must not be for this long.
    Wait(Duration),
    /// Its channel is gone or locked, or cannot have a thread.
    Final,
}
