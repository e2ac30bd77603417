//! Every way of saying no, as data. A refusal changes nothing.

use std::time::Duration;

use strum::{IntoStaticStr, VariantNames};

use super::caller::{Caller, Obstacle};
use super::quota::Limit;
use crate::engine::notation::Misread;
use crate::engine::notation::pgn::PgnError;
use crate::engine::rules::file::FileError;
use crate::engine::{Move, Session, SetupError, Variant};
use crate::game::{self, ChannelId, GameId, HostedGame, MessageId, Moment, Place, RoleId, ServerId};
use crate::pool::PoolError;
use crate::store;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// In a position that someone brings. Chess has at most 218, and shogi 593.
pub(super) const MAX_LEGAL_MOVES: usize = 1_000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error(transparent)]
    Pool(#[from] PoolError),
    #[error(transparent)]
    Store(#[from] store::Error),
}

#[derive(Debug, IntoStaticStr, VariantNames)]
pub enum Refusal {
    #[strum(transparent)]
    Game(game::Refusal),

    // Finding a game.
    NoGameHere,
    NoSuchGame,
    /// A button of an earlier board. These three say where the latest one is.
    MovedOn(Place, Option<MessageId>),
    /// A button of a board that is later than the game, as after a restore from a backup.
    GoneBack(Place, Option<MessageId>),
    Finished(Place, Option<MessageId>),
    NotPlaying,
    NotYourDamagedGame,
    ServersOnly,

    // Starting one.
    ChallengedSelf,
    ChallengedBot,
    ChallengedTwice,
    TooManyInvited(Variant),
    NoSeatForComputer,
    ComputerOnly,
    NoSuchSide(Variant),
    NoTouch,
    CannotBeRated(Unrated),
    BadLayout(SetupError),
    BadFen(SetupError),
    FenAndLayout,
    PositionOver,
    TooManyLegalMoves(usize),
    BadTimeControl,
    CannotHost(Obstacle),
    BusyWithoutThread(Obstacle),
    OpenLobbyInPrivate,
    WrongChannel(Vec<ChannelId>),
    RoleNeeded(RoleId),
    Barred,
    InvitedCannotPlay,
    TooManyLobbies(u32),
    TooManyGames(u32),
    NotInvited,
    RematchBegun,
    RivalGone,
    /// Someone on the web board can no longer see the channel in which their new game would be.
    ChannelOutOfSight,

    // Games by direct message.
    SeatsNotOpen,
    StaysOnServer,
    DirectMessagesClosed,
    NoSuchCode,
    /// A command could be for any of these. It may have come with a move.
    WhichGame(Vec<HostedGame>, Option<String>),
    NoTurnInAnyGame,

    // Reading a move.
    Misread {
        session: Box<Session>,
        why: Misread,
        game: GameId,
        serial: u32,
        choices: Vec<Move>,
    },
    /// In a puzzle or a study.
    PracticeMisread(Box<Session>, Misread),

    // Study.
    NoStudy,
    TwoThingsToStudy,
    FenOfSeveralGames(Vec<Variant>),
    StudyGone,
    StudyFull(usize),
    /// It is one of the game's own, or there is none.
    MoveStays,
    NothingToUndo,
    TooManyNotes,
    /// The caller has `most` studies, or `mebibytes` of them. The `oldest` so many were last used up to `last_used`.
    TooManyStudies {
        most: usize,
        mebibytes: usize,
        oldest: usize,
        last_used: i64,
    },
    BadPgn(Box<PgnError>),
    /// The computer was asked about a rated or tournament game that goes on.
    FairPlay,
    NothingToReview,

    // Tournaments.
    NoTournament,
    TournamentHere,
    TournamentInThread,
    TournamentNeedsClock,
    EntriesClosed,
    TournamentBegun,
    NotEntered,
    NoSuchEntrant,
    HasLeft,
    WasRemoved,
    AlreadyPaired,
    NoRoundLeft,
    EveryNeedsStart,
    NotOrganiser,
    TooFewEntrants(usize),
    TooManyEntrants(usize),
    TournamentFull,
    NotAllAtOnce,
    RoundsOfSwissOnly,
    BadStart,

    // A server's own games.
    NoSuchVariant,
    Retired,
    BadGameFile(Box<FileError>),
    IdOfHostedGame,
    DraftGone,
    TooManyServerGames(usize),
    TooManyGameFiles(u32),
    NoPuzzleFound,

    // The rest.
    NoVacationLeft,
    NoSuchRanking,
    NotModerator,
    PuzzleClosed,
    NoCollection,
    DailyNeedsChannel,
    DailyClosed,
    DailyDone,
    BadQuietHours,
    BadTimeOfDay,
    NoGameNamed,
    ChannelNotSeen,
    ErasureUnfinished,
    TooFast {
        limit: Limit,
        wait: Duration,
        again_at: Moment,
    },
    TooManyAtOnce,
    UnknownButton,
    Unrecognised,
}

/// What keeps a game from being rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum Unrated {
    Computer,
    ChosenLayout,
    ChosenPosition,
    /// In a game that the first seat can win by force.
    ChosenSide,
}

impl Error {
    /// Whether it is the machine's, and says nothing about what was being worked on.
    pub(super) fn is_passing(&self) -> bool {
        matches!(self, Self::Pool(PoolError::Busy) | Self::Store(store::Error::Locked | store::Error::Disk(_)))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<game::Refusal> for Error {
    fn from(refusal: game::Refusal) -> Self {
        Self::Refused(Refusal::Game(refusal))
    }
}

impl From<PgnError> for Error {
    fn from(error: PgnError) -> Self {
        match error {
            PgnError::TooManyMoves(most) => Refusal::StudyFull(most),
            PgnError::TooManyLegalMoves(most) => Refusal::TooManyLegalMoves(most),
            other => Refusal::BadPgn(Box::new(other)),
        }
        .into()
    }
}

/// Refuses unless a condition holds.
pub(super) fn require(condition: bool, refusal: impl Into<Error>) -> Result<()> {
    if condition { Ok(()) } else { Err(refusal.into()) }
}

/// Refuses a position that would be too much work for the host.
pub(super) fn require_within_limit(session: &Session) -> Result<()> {
    require(session.legal().len() <= MAX_LEGAL_MOVES, Refusal::TooManyLegalMoves(MAX_LEGAL_MOVES))
}

/// For work on many things, in which a damaged one must be the only one to suffer.
pub(super) fn unless_damaged<T>(loaded: Result<T>) -> Result<Option<T>> {
    match loaded {
        Err(Error::Store(error)) if error.is_damage() => {
            tracing::error!(%error, "something damaged is passed over");
            Ok(None)
        }
        loaded => loaded.map(Some),
    }
}

impl Caller {
    /// Refuses if the bot cannot post a game in this very channel.
    pub(super) fn check_can_host(&self) -> Result<()> {
        self.no_game_here.clone().map_or(Ok(()), |why| Err(Refusal::CannotHost(why).into()))
    }

    pub(super) fn server(&self) -> Result<ServerId> {
        Ok(self.place.server().ok_or(Refusal::ServersOnly)?)
    }

    pub(super) fn channel(&self) -> Result<ChannelId> {
        Ok(self.place.channel().ok_or(Refusal::NoGameHere)?)
    }

    /// The server that they may manage.
    pub fn moderated_server(&self) -> Result<ServerId> {
        let server = self.server()?;
        require(self.is_moderator, Refusal::NotModerator)?;
        Ok(server)
    }
}
