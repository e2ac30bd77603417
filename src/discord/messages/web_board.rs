//! The way to the web board.

use super::parts::heading;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{HostedGame, UserId};
use crate::host::Link;

pub fn button(game: &HostedGame) -> Button {
    Button::new("Open board", ButtonId::OpenBoard(game.id()))
}

/// The secret follows a `#`, so a browser sends it in no address. The angle brackets keep Discord from fetching the page.
pub fn link(url: &str, Link { secret, game, expires_at }: &Link, user: UserId) -> Message {
    let seat = game.seat_of(user).filter(|_| !game.has_ended());
    let (purpose, power) = match seat {
        Some(seat) => (format!("play as {}", game.variant().seat_title(seat)), "move for you"),
        None => ("watch".to_owned(), "see this game"),
    };
    Message::lines([
        heading(game),
        format!("**[Open the board to {purpose}](<{url}/game/{}#{secret}>)**", game.id()),
        format!(
            "-# Keep it to yourself: whoever has it can {power}. It expires {}. \
             Pressing **Open board** again gives you a new link, and ends this one.",
            markdown::relative(*expires_at)
        ),
    ])
}
