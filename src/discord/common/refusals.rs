//! Refusals and errors as messages, with the buttons that lead on from them.

use std::time::Duration;

use super::parts::{heading, label, seats};
use crate::discord::ButtonId;
use crate::discord::transport::button::Turn;
use crate::discord::transport::client::UploadError;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::notation::Case;
use crate::game::{self, ChannelId, HostedGame, Moment, RoleId};
use crate::host::{Error, Refusal};
use crate::language::Language;
use crate::pool::PoolError;
use crate::store;
use crate::text::{self, say};

const REPORT_LENGTH: usize = 1700;
/// Games that one question offers.
const MOST_CHOICES: usize = 20;

pub fn refusal(language: Language, error: &Error) -> Message {
    let message = Message::new(refusal_words(language, error));
    match error {
        Error::Refused(Refusal::Misread { session, game, serial, choices, .. }) => {
            let turn = Turn::Game(*game, *serial);
            let choice = |&mv| {
                Button::new(
                    text::describe(language, session, mv),
                    ButtonId::Play(turn.clone(), mv.canonical(session.board())),
                )
            };
            let picker = choices
                .is_empty()
                .then(|| Button::new(say!(language, "button-pick-a-move"), ButtonId::Pick(turn.clone())).main());
            message
                .with_choices(&say!(language, "menu-which-move"), choices.iter().map(choice).collect())
                .with_buttons(picker)
        }
        Error::Refused(
            Refusal::MovedOn(place, latest) | Refusal::GoneBack(place, latest) | Refusal::Finished(place, latest),
        ) => Message::new(
            refusal_words(language, error)
                + " "
                + &say!(language, "refusal-latest-board", link = markdown::link(language, *place, *latest)),
        ),
        &Error::Refused(Refusal::TooManyStudies { oldest, last_used, .. }) => message.with_buttons([
            Button::new(say!(language, "button-download-data"), ButtonId::Download),
            Button::new(say!(language, "button-delete-oldest", count = oldest), ButtonId::DeleteStudies(last_used))
                .grave(),
        ]),
        Error::Refused(Refusal::WhichGame(games, typed)) => {
            which_game(language, refusal_words(language, error), games, typed.as_deref())
        }
        _ => message,
    }
}

pub fn refusal_words(language: Language, error: &Error) -> String {
    let cause = match error {
        Error::Refused(refusal) => return text::refusal(language, refusal, &Mentions),
        Error::Pool(PoolError::Busy) => return say!(language, "refusal-busy"),
        Error::Pool(PoolError::Panicked) => return say!(language, "refusal-failed"),
        Error::Store(store::Error::DamagedGame(game::GameId(id), _)) => {
            return say!(language, "refusal-damaged-game", id);
        }
        Error::Store(store::Error::DamagedTournament(..)) => return say!(language, "refusal-damaged-tournament"),
        Error::Store(store::Error::DamagedGameFile(..)) => return say!(language, "refusal-damaged-game-file"),
        Error::Store(store::Error::Locked) => say!(language, "refusal-database-locked"),
        Error::Store(store::Error::Disk(_)) => say!(language, "refusal-database-disk"),
        Error::Store(store::Error::Damaged(_)) => say!(language, "refusal-database-damaged"),
        Error::Store(store::Error::Other(_) | store::Error::NotCompiled) => say!(language, "refusal-database-failed"),
    };
    say!(language, "refusal-database", cause)
}

struct Mentions;

impl text::Markup for Mentions {
    fn channel(&self, id: ChannelId) -> String {
        format!("<#{id}>")
    }

    fn role(&self, id: RoleId) -> String {
        format!("<@&{id}>")
    }

    fn soon(&self, _: Language, moment: Moment, _: Duration) -> String {
        markdown::relative(moment)
    }

    fn report(&self, lines: &str) -> String {
        markdown::code_block(&markdown::clip(lines, REPORT_LENGTH))
    }
}

/// `too_large` states the limit for this kind of file.
pub fn bad_upload(language: Language, error: UploadError, too_large: String) -> Message {
    Message::new(match error {
        UploadError::TooLarge => too_large,
        UploadError::ForeignHost => say!(language, "upload-foreign-host"),
        UploadError::Unreachable => say!(language, "upload-unreachable"),
    })
}

/// Asks which of several games a command is for. A move that was typed can be played in any that it fits.
fn which_game(language: Language, question: String, games: &[HostedGame], typed: Option<&str>) -> Message {
    let choice = |game: &HostedGame| {
        let (session, name) = (game.session(), label(language, game));
        match typed.and_then(|typed| text::read_move(language, session, typed, Case::Unreliable).ok()) {
            Some(mv) => {
                let play = ButtonId::Play(Turn::Game(game.id(), game.serial()), mv.canonical(session.board()));
                Button::new(say!(language, "button-play-in", game = name), play).agreeing()
            }
            None => Button::new(say!(language, "button-open-game", game = name), ButtonId::Watch(game.id())),
        }
    };
    let games = &games[..games.len().min(MOST_CHOICES)];
    let line = |game: &HostedGame| format!("- {} · {}", heading(language, game), seats(language, game));
    Message::lines([question].into_iter().chain(games.iter().map(line))).with_buttons(games.iter().map(choice))
}
