//! The private menu behind a board, and the board in words.

use super::parts::{heading, page_number, paging};
use crate::discord::ButtonId;
use crate::discord::message::{Button, Message};
use crate::game::{HostedGame, OfferKind, State, UserId, variant_key};
use crate::text;

/// Lines of a board in words. The longest fit this many to a message.
const PAGE_LINES: usize = 36;

/// It offers only what its reader can do now.
pub fn menu(game: &HostedGame, user: UserId) -> Message {
    let id = game.id();
    let seat = game.seat_of(user).filter(|seat| game.state() == State::Live && game.people_in_play().contains(seat));
    let mut acts = Vec::new();
    if let Some(seat) = seat {
        let gift = game.terms().time_control.gift().filter(|_| game.allows_gifts());
        acts = vec![
            (game.allows_hints() && game.to_move() == Some(seat)).then(|| Button::new("Hint", ButtonId::Hint(id))),
            (game.people_in_play().len() > 1)
                .then(|| Button::new("Offer a draw", ButtonId::Offer(id, OfferKind::Draw))),
            game.session().has_moved(seat).then(|| Button::new("Undo", ButtonId::Offer(id, OfferKind::Takeback))),
            gift.map(|gift| Button::new(format!("Give {}", text::span(gift)), ButtonId::GiveTime(id))),
            Some(Button::new("Resign", ButtonId::AskResign(id)).grave()),
        ];
    }
    Message::new(heading(game)).with_buttons(acts.into_iter().flatten()).with_buttons([
        Button::new("Rules", ButtonId::Rules(variant_key(game.variant()), 0)),
        Button::new("Moves so far", ButtonId::History(id, 0)),
        Button::new("Board in words", ButtonId::Words(id, 0)),
        Button::new("Settings", ButtonId::Settings),
    ])
}

/// For a screen reader.
pub fn words(game: &HostedGame, page: usize) -> Message {
    let all = text::board_in_words(game.session());
    let pages = all.len().div_ceil(PAGE_LINES);
    let page = page.min(pages - 1);
    let shown = all.into_iter().skip(page * PAGE_LINES).take(PAGE_LINES);
    let footer = format!("To ask what stands on one cell, give `/board` a `cell`.{}", page_number(page, pages));
    Message::lines(shown.chain([footer])).with_buttons(paging(page, pages, |page| ButtonId::Words(game.id(), page)))
}

pub fn cell(game: &HostedGame, name: &str) -> Message {
    Message::lines(text::cell_in_words(game.session(), name))
}
