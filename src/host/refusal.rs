//! Every way of saying no. A refusal changes nothing, and says why and what to do instead.

use crate::notation::Misread;
use crate::pool::PoolError;
use crate::rules::{Move, SetupError};
use crate::session::Session;
use crate::session::clock::{BadClock, Seconds};
use crate::store::{self, ChannelId, GameId, MessageId, Place, RoleId};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Pool(#[from] PoolError),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// Nobody's own text is ever quoted in one, so the words are safe to send as they are.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    // Finding a game.
    #[error("There is no game in this channel. Start one with `/play`, or find yours with `/games`.")]
    NoGameHere,
    #[error("I can't find that game among those that you can see here. `/games` and `/profile` show ids.")]
    NoSuchGame,
    #[error("This game hasn't started: it is still waiting for players. `/board` shows the invitation.")]
    NotStarted,
    #[error(
        "This game was put aside when I lost its channel. `/board` there takes it up again, or a moderator can move it."
    )]
    PutAside,
    #[error("That board is out of date: the game has moved on.")]
    Stale(Place, Option<MessageId>),
    #[error("That game is over. Start another with `/play`.")]
    Finished(Place, Option<MessageId>),
    #[error("That works only in a server.")]
    ServersOnly,

    // Starting one.
    #[error("You can't challenge yourself. Name someone else, or give `computer` a level.")]
    ChallengedSelf,
    #[error("Other bots don't play. To play me, give `computer` a level.")]
    ChallengedBot,
    #[error("You named the same person twice. Each seat needs a player of its own.")]
    ChallengedTwice,
    #[error("{0} is for two players, so it has room for one opponent only.")]
    TooManyGuests(&'static str),
    #[error("Every seat is taken by the people you named, so none is left for the computer.")]
    NoSeatForComputer,
    #[error("In a direct message you can only play the computer. Challenge people in a server.")]
    ComputerOnly,
    #[error("The sides in this game are {0}. Choose one of them, or leave `side` out.")]
    NoSuchSide(String),
    #[error("`touch` is an option of Katarenga only.")]
    NoTouch,
    #[error("A game can't be rated {0}. Leave out one or the other.")]
    CannotBeRated(&'static str),
    #[error("That layout won't do: {0}.")]
    BadLayout(#[from] SetupError),
    #[error(transparent)]
    BadClock(#[from] BadClock),
    #[error("{0}")]
    CannotHost(String),
    #[error("This channel already has a game, and I can't open a thread for another. {0}")]
    BusyWithoutThread(String),
    #[error("On this server, games start in {}.", channel_list(.0))]
    WrongChannel(Vec<ChannelId>),
    #[error("Playing on this server takes the <@&{0}> role. Ask a moderator for it.")]
    RoleNeeded(RoleId),
    #[error("The moderators have barred you from playing on this server.")]
    Barred,
    #[error("Someone you named can't play on this server. Choose someone else, or leave the seat open.")]
    GuestCannotPlay,
    #[error("You have {0} invitations open, which is the limit. Cancel one, or wait for an answer.")]
    TooManyLobbies(u32),
    #[error("You are at this server's limit of {0} games at once. Finish one first: `/games` lists them.")]
    TooManyGames(u32),
    #[error("That invitation is closed: the game has started, or was called off. `/play` opens a new one.")]
    LobbyClosed,
    #[error("This challenge is for someone else. Start your own with `/play`.")]
    NotInvited,
    #[error("You are already in. It starts when the others have joined.")]
    AlreadySeated,
    #[error("The last open seat has just been taken. Start your own game with `/play`.")]
    LobbyFull,
    #[error("The rematch is already under way. `/games` has the link.")]
    RematchBegun,
    #[error("A rematch needs the same players, and one of them is no longer here. `/play` starts a new game.")]
    RivalGone,

    // Playing it.
    #[error("You are not playing in this game. Start your own with `/play`.")]
    NotPlaying,
    #[error("You are out of this game, so the others finish it without you.")]
    OutOfGame,
    #[error("It isn't your turn: {0} is to move. I'll ping you when it is.")]
    NotYourTurn(String),
    #[error("That move could not be read.")]
    Misread { session: Box<Session>, why: Misread, game: GameId, serial: u32, choices: Vec<Move> },
    #[error("Touch-move is on, and you picked the pawn on {0}. You must move that one.")]
    Touched(String),
    #[error("Hints are for unrated games. Practise with `/play` and `computer`, or with `/puzzle`.")]
    NoHints,
    #[error("The computer plays on. You can `/resign`, or `/undo` a move.")]
    ComputerPlaysOn,
    #[error("You have no move to take back yet.")]
    NothingToUndo,
    #[error("You have already agreed. It now waits for the others.")]
    AlreadyAgreed,
    #[error("Someone else has asked for a takeback. Answer that first.")]
    OtherUndo,
    #[error("That offer is no longer open. It was answered, or a move has been played since.")]
    OfferLapsed,
    #[error("You have made {0} offers since your last move, which is the limit.")]
    TooManyOffers(u8),
    #[error("A game with no clock can be claimed by the mover's rivals, after 30 days without a move.")]
    CannotClaim,

    // The rest.
    #[error("You have used all 30 days of vacation for this year.")]
    NoVacationLeft,
    #[error(
        "Points are kept in Jester's Game and Noris Chess, and the month ranks all games together. Change `game` or `view`."
    )]
    NoSuchRanking,
    #[error("That is for people who may manage this server.")]
    NotModerator,
    #[error("That game has already ended. `/admin void` takes it out of the ratings.")]
    AlreadyEnded,
    #[error("Only a finished game can be voided, and only once. `/admin end` stops a live one.")]
    CannotVoid,
    #[error("Only a live game, or one put aside, can be moved, and only to a channel with no game.")]
    CannotMove,
    #[error("That puzzle is done, or has moved on. `/puzzle` shows your present one.")]
    PuzzleClosed,
    #[error("That move could not be read.")]
    PuzzleMisread(Box<Session>, Misread),
    #[error("There is no tournament in this channel. Open one with `/tournament open`.")]
    NoTournament,
    #[error("This channel already has a tournament. `/tournament standings` shows it.")]
    TournamentHere,
    #[error("A tournament makes threads of its own, so open it in an ordinary text channel.")]
    TournamentInThread,
    #[error("A tournament needs a clock, so that one absent player can't hold up the rest.")]
    TournamentNeedsClock,
    #[error("This tournament takes no more entrants: it has started, or was called off.")]
    EntriesClosed,
    #[error("The tournament has started. `/tournament withdraw` leaves it, and forfeits your games.")]
    TournamentBegun,
    #[error("You are not in this tournament.")]
    NotEntered,
    #[error("That is for whoever opened the tournament, or a moderator.")]
    NotOrganiser,
    #[error("This tournament needs at least {0} entrants.")]
    TooFewEntrants(usize),
    #[error("You are forgotten, but I couldn't yet wipe my database's log. Press **Confirm** again in a few minutes.")]
    ErasureUnfinished,
    #[error("Slow down a little: the limit is {limit}. Try again <t:{again}:R>.")]
    TooFast { limit: &'static str, again: Seconds },
    #[error("I'm still working on your last few requests. Try again in a moment.")]
    TooManyAtOnce,
    #[error("I don't recognise that. Try the command again, or see `/help`.")]
    Unrecognised,
}

fn channel_list(channels: &[ChannelId]) -> String {
    channels.iter().take(20).map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}

/// Refuses unless a condition holds.
pub(super) fn require(condition: bool, refusal: Refusal) -> Result<()> {
    if condition { Ok(()) } else { Err(refusal.into()) }
}
