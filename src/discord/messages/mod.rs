//! The words, pictures and buttons of every message. Pure: nothing here sends anything.

pub mod admin;
pub mod advice;
pub mod board;
pub mod exercise;
pub mod games;
pub mod learn;
mod lobby;
pub mod menu;
mod news;
pub mod notices;
mod parts;
pub mod personal;
pub mod picker;
pub mod puzzle;
pub mod rankings;
pub mod records;
mod refusals;
pub mod server_games;
pub mod tournament;

pub use board::superseded;
pub use notices::direct_reminder;
pub use refusals::{refusal, refusal_words};

use super::client::{ClientError, code};
use super::markdown;
use super::message::Message;
use crate::game::{HostedGame, Moment, State};
use crate::host::{Announcement, Topic};
use crate::text::player_name;

/// Discord's limit.
const MAX_THREAD_NAME: usize = 100;

/// `is_answer`: it answers whoever has just acted.
pub fn announcement(announcement: &Announcement, now: Moment, is_answer: bool) -> Message {
    let Announcement { game, events, role, .. } = announcement;
    match (announcement.topic, game.state()) {
        (Topic::News, State::Lobby) => lobby::invitation(game, *role),
        (Topic::News, State::Aborted) => lobby::called_off(game, events),
        (Topic::News, _) => board::board(announcement, now, is_answer),
        (Topic::Offer(kind), _) => notices::offer(game, kind, events),
        (Topic::Reminder, _) => notices::reminder(game),
        (Topic::Result(_), _) => board::result(announcement, now),
    }
}

pub fn will_follow() -> Message {
    Message::new("That is saved, and I'll post it in a moment.")
}

/// For someone whose game's news goes to another channel.
pub fn elsewhere(game: &HostedGame) -> Message {
    match game.place().channel {
        Some(_) => Message::new(format!("{} is in {}", parts::heading(game), markdown::link(game.place(), None))),
        None if game.has_ended() => Message::new(format!("{} has ended.", parts::heading(game))),
        None => will_follow(),
    }
}

pub fn no_thread(error: &ClientError) -> Message {
    Message::new(match error {
        ClientError::Unsure(_) => {
            "Discord is slow to make the thread. I'll keep trying, and `/games` will have the link.".to_owned()
        }
        ClientError::Refused { code: code::MISSING_PERMISSION, .. } => {
            "I may not make a thread for the game here. In a forum I need the **Create Posts** permission, \
             which a moderator can grant."
                .to_owned()
        }
        ClientError::Refused { code: code::TAG_REQUIRED, .. } => {
            "This forum needs a tag on every post, and has none that I may use. A moderator can add one for everyone."
                .to_owned()
        }
        ClientError::Refused { message, .. } => {
            format!("Discord wouldn't make a thread for the game ({message}). Try a channel that has no game.")
        }
    })
}

/// The second is for when AutoMod objects to someone's name.
pub fn thread_names(game: &HostedGame) -> [String; 2] {
    // In the order of the alphabet, which gives away nothing about the seats.
    let mut names: Vec<String> =
        game.occupants().filter_map(|it| Some(markdown::plain(player_name(it.player()?)))).collect();
    names.sort();
    let named =
        markdown::clip(&format!("{} {}: {}", game.variant().title(), game.id(), names.join(", ")), MAX_THREAD_NAME);
    [named, format!("Game {}", game.id())]
}

/// What a forum shows of a game's post in its list.
pub fn post_opening(game: &HostedGame) -> Message {
    Message::new(format!("{} · {}", parts::heading(game), lobby::terms(game)))
}
