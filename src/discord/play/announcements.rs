//! Which message tells of what, and where a game is for someone who is elsewhere.

use super::{board, news, notices};
use crate::discord::common::parts::{self, will_follow};
use crate::discord::lobby::invitation;
use crate::discord::transport::client::{ClientError, code};
use crate::discord::transport::markdown;
use crate::discord::transport::message::Message;
use crate::game::{HostedGame, Moment, State};
use crate::host::{Announcement, GameView, Topic};
use crate::language::Language;
use crate::text::{player_name, say, title};

/// Discord's limit.
const MAX_THREAD_NAME: usize = 100;

/// `is_answer`: it answers whoever has just acted.
pub fn announcement(announcement: &Announcement, now: Moment, is_answer: bool) -> Message {
    let &Announcement { ref game, ref events, role, ref alerted, language, .. } = announcement;
    let message = match (announcement.topic, game.state()) {
        (Topic::News, State::Lobby) | (Topic::Alert, _) => invitation(language, game, role, alerted),
        (Topic::News, State::Aborted) => news::called_off(language, game, events),
        (Topic::News, _) => board::board(announcement, now, is_answer),
        (Topic::Offer(kind), _) => notices::offer(language, game, kind, events),
        (Topic::Reminder, _) => notices::reminder(language, game),
        (Topic::Result(_), _) => board::result(announcement, now),
    };
    message.written_in(language)
}

/// For someone whose game's news goes to another channel.
pub fn elsewhere(language: Language, game: &HostedGame) -> Message {
    match game.place().exists() {
        true => Message::new(say!(
            language,
            "elsewhere",
            game = parts::heading(language, game),
            link = markdown::link(language, game.place(), None)
        )),
        false if game.has_ended() => {
            Message::new(say!(language, "elsewhere-ended", game = parts::heading(language, game)))
        }
        false => will_follow(language),
    }
}

/// A game for one person, who may be far from its channel.
pub fn from_afar(language: Language, view: &GameView) -> Message {
    let game = &view.game;
    match game.state() {
        State::Lobby if view.seat.is_none() => {
            Message::new(say!(language, "elsewhere-left", game = parts::heading(language, game)))
        }
        State::Lobby | State::Aside => elsewhere(language, game),
        State::Aborted => Message::new(say!(language, "elsewhere-called-off", game = parts::heading(language, game))),
        State::Live | State::Over => board::private(language, view, &[]).preceded_by(&say!(
            language,
            "elsewhere-in",
            link = markdown::link(language, game.place(), None)
        )),
    }
}

pub fn no_thread(language: Language, error: &ClientError) -> Message {
    Message::new(match error {
        ClientError::Refused { code: code::MISSING_PERMISSION, .. } => say!(language, "thread-not-allowed"),
        ClientError::Refused { code: code::TAG_REQUIRED, .. } => say!(language, "thread-needs-tag"),
        ClientError::Refused { message, .. } => say!(language, "thread-refused", message),
        _ => say!(language, "thread-slow"),
    })
}

/// The second is for when AutoMod objects to someone's name.
pub fn thread_names(language: Language, game: &HostedGame) -> [String; 2] {
    // In the order of the alphabet, which gives away nothing about the seats.
    let mut names: Vec<String> =
        game.occupants().filter_map(|it| Some(markdown::plain(&player_name(language, it.player()?)))).collect();
    names.sort();
    let named = markdown::clip(
        &format!("{} {}: {}", title(language, game.variant()), game.id(), names.join(", ")),
        MAX_THREAD_NAME,
    );
    [named, say!(language, "numbered-game", id = game.id().0)]
}

/// What a forum shows of a game's post in its list.
pub fn post_opening(language: Language, game: &HostedGame) -> Message {
    Message::new(format!("{} · {}", parts::heading(language, game), parts::terms(language, game)))
}
