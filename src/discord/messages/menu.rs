//! The private menu behind a board, and the board in words.

use super::direct::block_buttons;
use super::parts::{heading, page_number, paging, rules_button};
use crate::discord::ButtonId;
use crate::discord::message::{Button, Message};
use crate::game::{HostedGame, OfferKind, State, UserId};
use crate::language::Language;
use crate::text::{self, say};

/// Lines of a board in words. The longest fit this many to a message.
const PAGE_LINES: usize = 36;

/// It offers only what its reader can do now.
pub fn menu(language: Language, game: &HostedGame, user: UserId) -> Message {
    let id = game.id();
    let seat = game.seat_of(user).filter(|seat| game.state() == State::Live && game.people_in_play().contains(seat));
    let mut acts = Vec::new();
    if let Some(seat) = seat {
        let gift = game.terms().time_control.gift().filter(|_| game.allows_gifts());
        acts = vec![
            (game.allows_hints() && game.to_move() == Some(seat))
                .then(|| Button::new(say!(language, "button-hint"), ButtonId::Hint(id))),
            Some(Button::new(say!(language, "button-offer-draw"), ButtonId::Offer(id, OfferKind::Draw))),
            game.session()
                .has_moved(seat)
                .then(|| Button::new(say!(language, "button-undo"), ButtonId::Offer(id, OfferKind::Takeback))),
            gift.map(|gift| {
                Button::new(
                    say!(language, "button-give-time", time = text::span(language, gift)),
                    ButtonId::GiveTime(id),
                )
            }),
            Some(Button::new(say!(language, "button-resign"), ButtonId::AskResign(id)).grave()),
        ];
    }
    Message::new(heading(language, game))
        .with_buttons(acts.into_iter().flatten())
        .with_buttons(
            [
                rules_button(language, game.variant()),
                Button::new(say!(language, "button-history"), ButtonId::History(id, 0)),
                Button::new(say!(language, "button-words"), ButtonId::Words(id, 0)),
                Button::new(say!(language, "button-settings"), ButtonId::Settings),
            ]
            .into_iter()
            .chain(
                seat.filter(|_| game.allows_plans())
                    .map(|_| Button::new(say!(language, "button-plans"), ButtonId::Plans(id, 0))),
            ),
        )
        .with_buttons(block_buttons(language, game, user))
}

/// For a screen reader.
pub fn words(language: Language, game: &HostedGame, page: usize) -> Message {
    let all = text::board_in_words(language, game.session());
    let pages = all.len().div_ceil(PAGE_LINES);
    let page = page.min(pages - 1);
    let shown = all.into_iter().skip(page * PAGE_LINES).take(PAGE_LINES);
    let footer = say!(language, "words-how-to-ask") + &page_number(language, page, pages);
    Message::lines(shown.chain([footer]))
        .with_buttons(paging(language, page, pages, |page| ButtonId::Words(game.id(), page)))
}

pub fn cell(language: Language, game: &HostedGame, name: &str) -> Message {
    Message::lines(text::cell_in_words(language, game.session(), name))
}
