//! The words, pictures and buttons of every message. Pure: nothing here sends anything.

pub mod admin;
pub mod advice;
mod board;
pub mod games;
pub mod learn;
mod lobby;
pub mod notices;
pub mod personal;
pub mod picker;
pub mod puzzle;
pub mod rankings;
pub mod records;
pub mod tournament;

pub use notices::direct_reminder;

use super::button::Turn;
use super::letter::{Button, Letter};
use super::wire::WireError;
use super::{ButtonId, text};
use crate::host::{Error, Post, Refusal};
use crate::picture::View;
use crate::pool::PoolError;
use crate::rules::Seat;
use crate::session::clock::Seconds;
use crate::store::{Duty, Game, Settings};
use crate::text::{describe, misread};

/// Discord's limit.
const MAX_THREAD_NAME: usize = 100;

/// The message that a game owes.
pub fn post(post: &Post, now: Seconds) -> Letter {
    let game = &post.game;
    match (post.duty, &post.offer) {
        (Duty::Lobby { call }, _) => lobby::invitation(game, call),
        (Duty::Board { since, news }, _) => board::board(game, since, news, now),
        (Duty::Offer(_), Some(offer)) => notices::offer(game, offer),
        (Duty::Reminder { .. }, _) => notices::reminder(game),
        (Duty::Closed(why), _) => lobby::closed(game, why),
        (Duty::Result, _) => board::result(game),
        _ => elsewhere(game),
    }
}

pub fn refusal(error: &Error) -> Letter {
    match error {
        Error::Refused(Refusal::Misread { session, why, game, serial, choices }) => {
            let choice = |&mv| {
                Button::new(
                    describe(session, mv),
                    ButtonId::Play(Turn::Game(*game, *serial), mv.canonical(session.board())),
                )
            };
            let picker = Button::new("Pick a move", ButtonId::Pick(Turn::Game(*game, *serial))).main();
            Letter::new(misread(session, why))
                .with_choices("Which move?", choices.iter().map(choice).collect())
                .with_buttons(choices.is_empty().then_some(picker))
        }
        Error::Refused(Refusal::PuzzleMisread(session, why)) => Letter::new(misread(session, why)),
        Error::Refused(refusal @ (Refusal::Stale(place, message) | Refusal::Finished(place, message))) => {
            Letter::new(format!("{refusal} The latest board: {}", text::link(*place, *message)))
        }
        Error::Refused(refusal) => Letter::new(refusal.to_string()),
        Error::Pool(PoolError::Busy) => {
            Letter::new("I'm very busy just now, and nothing was changed. Please try again in a moment.")
        }
        Error::Pool(PoolError::Panicked) => {
            Letter::new("Something went wrong on my side. `/board` shows how the game stands.")
        }
        Error::Store(error) => Letter::new(format!(
            "I couldn't do that, and nothing was changed: {}. Please try again later, or tell whoever runs this bot.",
            error.in_short()
        )),
    }
}

/// For someone whose game's news goes to another channel.
pub fn elsewhere(game: &Game) -> Letter {
    Letter::new(match game.place.channel {
        Some(_) => format!("Done. {} is in {}", heading(game), text::link(game.place, None)),
        None => "Done.".to_owned(),
    })
}

pub fn no_thread(error: &WireError) -> Letter {
    Letter::new(match error {
        WireError::Unsure(_) => {
            "Discord is slow to make the thread. I'll keep trying, and `/games` will have the link.".to_owned()
        }
        WireError::Refused { message, .. } => {
            format!(
                "Discord wouldn't make a thread for the game ({message}). Try a channel or a forum post that has no game."
            )
        }
    })
}

pub fn thread_name(game: &Game) -> String {
    // In the order of the alphabet, which gives away nothing about the seats.
    let mut names: Vec<String> =
        game.chairs.iter().filter_map(|chair| Some(text::plain(&chair.player.as_ref()?.name))).collect();
    names.sort();
    text::clip(&format!("{} {}: {}", game.variant().title, game.id, names.join(", ")), MAX_THREAD_NAME)
}

/// `**Chess** · game 12`.
fn heading(game: &Game) -> String {
    format!("**{}** · game {}", game.variant().title, game.id)
}

/// A game as the person in `seat` has chosen to see it.
fn view(game: &Game, seat: Option<Seat>, settings: Settings) -> View {
    let facing = if settings.faces_own_side { seat } else { Some(Seat::First) };
    View { facing, theme: settings.theme, names: game.chairs.iter().map(text::raw_name).collect(), ..View::default() }
}

/// The way to the pages before and after this one, where there are any.
fn paging(page: usize, pages: usize, id: impl Fn(usize) -> ButtonId) -> impl Iterator<Item = Button> {
    let back = page.checked_sub(1).map(|page| Button::new("Previous", id(page)));
    back.into_iter().chain((page + 1 < pages).then(|| Button::new("Next", id(page + 1)).main()))
}

/// Nothing, if there is only one page.
fn page_number(page: usize, pages: usize) -> String {
    if pages > 1 { format!(" · page {} of {pages}", page + 1) } else { String::new() }
}
