//! Why a request was not done: a status, and a sentence that the page shows as it is.

use std::sync::Arc;

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::game;
use crate::host::{self, Refusal};
use crate::language::Language;
use crate::notation::pgn::PgnError;
use crate::pool::PoolError;
use crate::rules::SetupError;
use crate::session::BadRecord;
use crate::text::{self, say};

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

/// It has no words yet. The guard knows the language, and adds them with [`worded`].
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        Extension(Arc::new(self)).into_response()
    }
}

pub fn worded(language: Language, response: Response) -> Response {
    match response.extensions().get::<Arc<Error>>() {
        Some(error) => (error.status(), error.words(language)).into_response(),
        None => response,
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

    pub fn words(&self, language: Language) -> String {
        match self {
            Self::Host(host::Error::Refused(refusal)) => from_host(language, refusal),
            Self::Host(host::Error::Pool(PoolError::Busy)) => say!(language, "web-busy"),
            Self::Host(error) => {
                tracing::error!(%error, "a request to the web board failed");
                say!(language, "web-failed")
            }
            Self::WrongHost => say!(language, "web-wrong-host"),
            Self::WrongOrigin => say!(language, "web-wrong-origin"),
            Self::NoSuchPage => say!(language, "web-no-such-page"),
            Self::TooFast => say!(language, "web-too-fast"),
            Self::TooSlow => say!(language, "web-too-slow"),
            Self::TooManyBoards(most) => say!(language, "web-too-many-boards", most),
            Self::TooManyMoves(most) => say!(language, "web-too-many-moves", most),
            Self::NoSuchLevel => say!(language, "web-no-such-level"),
            Self::BadSetup(error) => text::capitalised(&text::setup_error(language, error)) + ".",
            Self::BadRecord(BadRecord { number, text }) => say!(language, "web-bad-record", number, written = text),
            Self::BadPgn(error) => say!(language, "web-bad-pgn", why = text::pgn_error(language, error)),
        }
    }
}

/// Discord's words serve where they name none of its commands.
fn from_host(language: Language, refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        Game(refusal) => from_game(language, refusal),
        Finished(..) => from_game(language, &game::Refusal::Finished),
        Misread { session, why, .. } | PracticeMisread(session, why) => {
            text::without_markdown(&text::misread(language, session, why))
        }
        BadGameFile(error) => text::file_error(language, &say!(language, "fault-file-name"), error),
        NoSuchGame => say!(language, "web-no-such-game"),
        NoSuchVariant => say!(language, "web-no-such-variant"),
        IdOfHostedGame => say!(language, "web-id-of-hosted-game"),
        NotPlaying => say!(language, "web-not-playing"),
        MovedOn(..) | GoneBack(..) => say!(language, "web-moved-on"),
        BadTimeControl => say!(language, "web-bad-clock"),
        FairPlay => say!(language, "refusal-fair-play"),
        TooManyLegalMoves(most) => say!(language, "refusal-too-many-legal-moves", most),
        NothingToReview => say!(language, "refusal-nothing-to-review"),
        PuzzleClosed => say!(language, "web-puzzle-closed"),
        NoPuzzleFound => say!(language, "web-no-puzzle-found"),
        _ => say!(language, "web-not-possible"),
    }
}

fn from_game(language: Language, refusal: &game::Refusal) -> String {
    use game::Refusal::*;
    match refusal {
        NotYourTurn(side) => say!(language, "web-not-your-turn", side = side.as_str()),
        Touched(cell) => say!(language, "refusal-touched", cell),
        TooManyOffers(most) => say!(language, "refusal-too-many-offers", most),
        TimeIsUp => say!(language, "refusal-time-is-up"),
        Finished => say!(language, "web-finished"),
        PutAside => say!(language, "web-put-aside"),
        OutOfGame => say!(language, "refusal-out-of-game"),
        ConsequenceChanged => say!(language, "web-consequence-changed"),
        NoHints => say!(language, "web-no-hints"),
        ComputerPlaysOn => say!(language, "web-computer-plays-on"),
        NothingToTakeBack => say!(language, "refusal-nothing-to-take-back"),
        AlreadyAgreed => say!(language, "refusal-already-agreed"),
        OtherTakeback => say!(language, "refusal-other-takeback"),
        OfferLapsed => say!(language, "refusal-offer-lapsed"),
        _ => say!(language, "web-not-as-it-stands"),
    }
}
