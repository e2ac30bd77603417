//! Why a request was not done: a status, and a sentence that the page shows as it is.

use std::sync::Arc;

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::engine::SetupError;
use crate::engine::session::BadRecord;
use crate::game;
use crate::host::{self, Refusal};
use crate::language::Language;
use crate::pool::PoolError;
use crate::text::{self, say};

pub const MAX_BODY_BYTES: usize = host::MAX_UPLOAD_BYTES;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Host(host::Error),
    WrongHost,
    WrongOrigin,
    NoSuchPage,
    TooManyRequests,
    TooSlow,
    TooManyBoards(usize),
    TooManyMoves(usize),
    NoSuchLevel,
    NoSuchPremove,
    BadSetup(SetupError),
    BadRecord(BadRecord),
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
        // axum's own refusals are in English, and for programmers.
        None if response.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            (response.status(), say!(language, "page-too-large", kibibytes = MAX_BODY_BYTES >> 10)).into_response()
        }
        None if [400, 405, 415, 422].contains(&response.status().as_u16()) => {
            (response.status(), refused(language, &Refusal::Unrecognised)).into_response()
        }
        None => response,
    }
}

impl Error {
    fn status(&self) -> StatusCode {
        match self {
            Self::WrongHost => StatusCode::MISDIRECTED_REQUEST,
            Self::WrongOrigin | Self::Host(host::Error::Refused(Refusal::NotPlaying)) => StatusCode::FORBIDDEN,
            Self::NoSuchPage
            | Self::Host(host::Error::Refused(Refusal::NoSuchGame | Refusal::NoSuchVariant | Refusal::StudyGone)) => {
                StatusCode::NOT_FOUND
            }
            Self::TooManyRequests
            | Self::TooManyBoards(_)
            | Self::Host(host::Error::Refused(Refusal::TooFast { .. } | Refusal::TooManyAtOnce)) => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::Host(host::Error::Pool(_) | host::Error::Store(_)) => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    pub fn words(&self, language: Language) -> String {
        match self {
            Self::Host(host::Error::Refused(refusal)) => refused(language, refusal),
            Self::Host(host::Error::Pool(PoolError::Busy)) => say!(language, "web-busy"),
            Self::Host(error) => {
                tracing::error!(%error, "a request to the web board failed");
                say!(language, "web-failed")
            }
            Self::WrongHost => say!(language, "web-wrong-host"),
            Self::WrongOrigin => say!(language, "web-wrong-origin"),
            Self::NoSuchPage => say!(language, "web-no-such-page"),
            Self::TooManyRequests => say!(language, "web-too-many-requests"),
            Self::TooSlow => say!(language, "web-too-slow"),
            Self::TooManyBoards(most) => say!(language, "web-too-many-boards", most),
            Self::TooManyMoves(most) => say!(language, "web-too-many-moves", most),
            Self::NoSuchLevel => say!(language, "web-no-such-level"),
            Self::NoSuchPremove => say!(language, "web-no-such-premove"),
            Self::BadSetup(error) => text::capitalised(&text::setup_error(language, error)) + ".",
            Self::BadRecord(BadRecord { number, text }) => say!(language, "web-bad-record", number, written = text),
        }
    }
}

struct PlainText;

impl text::Markup for PlainText {}

/// The usual words, unless they would name one of Discord's commands, and so the board has its own.
fn refused(language: Language, refusal: &Refusal) -> String {
    let name = if let Refusal::GoneBack(..) = refusal { "MovedOn" } else { refusal.into() };
    match refusal {
        Refusal::Game(game::Refusal::NotYourTurn(side)) => say!(language, "web-not-your-turn", side = side.as_str()),
        Refusal::BadPgn(error) => {
            say!(language, "web-bad-pgn", why = text::without_markdown(&text::pgn_error(language, error)))
        }
        Refusal::TooManyStudies { most, mebibytes, .. } => say!(language, "web-too-many-studies", most, mebibytes),
        Refusal::TooManyGames(most) => say!(language, "web-too-many-games", most),
        Refusal::RoleNeeded(_) | Refusal::WrongChannel(_) => say!(language, "web-not-here"),
        Refusal::BadGameFile(error) => text::file_error(language, &say!(language, "fault-file-name"), error),
        _ => text::look_up(language, &text::id_of("web-refusal", name), None)
            .unwrap_or_else(|| text::without_markdown(&text::refusal(language, refusal, &PlainText))),
    }
}
