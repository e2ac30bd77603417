//! Refusals and errors as messages, with the buttons that lead on from them.

use std::time::Duration;

use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{self, ChannelId, Moment, RoleId};
use crate::host::{Error, Refusal};
use crate::language::Language;
use crate::pool::PoolError;
use crate::store;
use crate::text::{self, say};

const REPORT_LENGTH: usize = 1700;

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
            super::direct::which_game(language, refusal_words(language, error), games, typed.as_deref())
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
