//! The link to the web board.

use crate::discord::ButtonId;
use crate::discord::common::parts::heading;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::{HostedGame, UserId};
use crate::host::Link;
use crate::language::Language;
use crate::text::say;

pub fn button(language: Language, game: &HostedGame) -> Button {
    Button::new(say!(language, "button-open-board"), ButtonId::OpenBoard(game.id()))
}

/// The secret follows a `#`, so a browser sends it in no address. The angle brackets keep Discord from fetching the page.
pub fn link(
    language: Language,
    url: &str,
    Link { secret, game, expires_at, language: chosen }: &Link,
    user: UserId,
) -> Message {
    let seat = game.seat_of(user).filter(|_| !game.has_ended());
    let when = markdown::relative(*expires_at);
    let (purpose, warning) = match seat.map(|seat| game.variant().seat_name(seat)) {
        Some(side) => (say!(language, "link-to-play", side), say!(language, "link-can-move", when)),
        None => (say!(language, "link-to-watch"), say!(language, "link-can-see", when)),
    };
    let query = chosen.map(|chosen| format!("?language={}", chosen.code())).unwrap_or_default();
    Message::lines([
        heading(language, game),
        format!("**[{purpose}](<{url}/game/{}{query}#{secret}>)**", game.id()),
        format!("-# {warning} {}", say!(language, "link-renewal")),
    ])
}
