//! Why a request was not done: a status, and a sentence that the page shows as it is.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::game;
use crate::host::{self, Refusal};
use crate::language::Language;
use crate::notation::pgn::PgnError;
use crate::pool::PoolError;
use crate::rules::SetupError;
use crate::session::BadRecord;
use crate::text::{self, english};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Host(host::Error),
    WrongHost,
    WrongOrigin,
    NoSuchPage,
    TooFast,
    TooSlow,
    TooManyBoards(usize),
    TooManyMoves(usize),
    NoSuchLevel,
    BadSetup(SetupError),
    BadRecord(BadRecord),
    BadPgn(PgnError),
}

impl<E: Into<host::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self::Host(error.into())
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), self.words()).into_response()
    }
}

impl Error {
    fn status(&self) -> StatusCode {
        match self {
            Self::WrongHost => StatusCode::MISDIRECTED_REQUEST,
            Self::WrongOrigin | Self::Host(host::Error::Refused(Refusal::NotPlaying)) => StatusCode::FORBIDDEN,
            Self::NoSuchPage | Self::Host(host::Error::Refused(Refusal::NoSuchGame | Refusal::NoSuchVariant)) => {
                StatusCode::NOT_FOUND
            }
            Self::TooFast | Self::TooManyBoards(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::Host(host::Error::Pool(_) | host::Error::Store(_)) => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    pub fn words(&self) -> String {
        let words = match self {
            Self::Host(host::Error::Refused(refusal)) => &from_host(refusal),
            Self::Host(host::Error::Pool(PoolError::Busy)) => "The server is very busy. Try again in a moment.",
            Self::Host(error) => {
                tracing::error!(%error, "a request to the web board failed");
                "The server could not do that, and nothing was changed. Its log has the cause."
            }
            Self::WrongHost => "The board is not served under this name. Whoever runs it can check ODDBOARD_WEB_URL.",
            Self::WrongOrigin => "The board takes requests only from its own pages.",
            Self::NoSuchPage => "There is no such page.",
            Self::TooFast => "Slow down a little, and try again in a moment.",
            Self::TooSlow => "The request took too long. Try again.",
            Self::TooManyBoards(most) => &format!("This link is open in {most} places already. Close one of them."),
            Self::TooManyMoves(most) => &format!("The board follows a game for at most {most} moves."),
            Self::NoSuchLevel => "The computer's level is a number from 1 to 8.",
            Self::BadSetup(error) => &sentence(&text::setup_error(Language::English, error)),
            Self::BadRecord(error) => &sentence(&error.to_string()),
            Self::BadPgn(error) => {
                &format!("That file cannot be opened: {}", text::pgn_error(Language::English, error))
            }
        };
        words.to_owned()
    }
}

fn sentence(clause: &str) -> String {
    english::capitalised(clause) + "."
}

fn from_host(refusal: &Refusal) -> String {
    use Refusal::*;
    let words = match refusal {
        Game(refusal) => &from_game(refusal),
        Finished(..) => &from_game(&game::Refusal::Finished),
        Misread { session, why, .. } | PracticeMisread(session, why) => {
            &text::without_markdown(&text::misread(Language::English, session, why))
        }
        BadGameFile(error) => &text::file_error(Language::English, "the file", error),
        NoSuchGame => {
            "This game cannot be found, or its link has expired or been replaced. \
             For a game in Discord, press Open board there for a new link."
        }
        NoSuchVariant => "There is no game of that name.",
        IdOfHostedGame => "A game with that id is built in. Give the file a title and an id of its own.",
        NotPlaying => "You are watching this game, so you cannot act in it.",
        MovedOn(..) | GoneBack(..) => "The game has moved on since that position.",
        BadTimeControl => "A clock is the time for each move, like 5m, or a bank and an increment, like 5+3.",
        FairPlay => "That is from a rated game that is still going on, so the computer says nothing until it ends.",
        NothingToReview => "A review is of a game that has ended, and has at least one move.",
        PuzzleClosed => "That puzzle is done, or has moved on.",
        NoPuzzleFound => "The computer found no forced win in its last few games of that. Try again.",
        _ => "That is not possible here.",
    };
    words.to_owned()
}

fn from_game(refusal: &game::Refusal) -> String {
    use game::Refusal::*;
    let words = match refusal {
        NotYourTurn(side) => &format!("It isn't your turn: {} is to move.", english::capitalised(side)),
        Touched(cell) => &format!("Touch-move is on, and you picked the pawn on {cell}. You must move that one."),
        TooManyOffers(most) => &format!("The limit is {most} offers, takebacks or gifts between two of your moves."),
        TimeIsUp => "Time has run out. The result will follow.",
        Finished => "The game is over.",
        PutAside => "The game was put aside when its channel was lost. Take it up again with /board in Discord.",
        OutOfGame => "You are out of this game, so the others finish it without you.",
        ConsequenceChanged => "The game has changed since you were asked, so nothing was done.",
        NoHints => "Hints are for unrated games.",
        ComputerPlaysOn => "The computer plays on: it takes a draw only when it is worse, or the game is dead.",
        NothingToTakeBack => "There is no move of yours to take back yet.",
        AlreadyAgreed => "You have already agreed. It now waits for the others.",
        OtherTakeback => "Someone else has asked for a takeback. Answer that first.",
        OfferLapsed => "That offer is no longer open.",
        _ => "That isn't possible as the game stands.",
    };
    words.to_owned()
}
