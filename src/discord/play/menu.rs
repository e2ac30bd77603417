//! The private menu behind a board, and the board in words.

use crate::discord::ButtonId;
use crate::discord::common::parts::{action_button, heading, page_number, paging, rules_button};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::Seat;
use crate::game::{Action, HostedGame};
use crate::host::GameView;
use crate::language::Language;
use crate::text::{self, say};

/// Lines of a board in words. The longest fit this many to a message.
const PAGE_LINES: usize = 36;

pub fn menu(language: Language, GameView { game, seat, actions, .. }: &GameView) -> Message {
    let (id, button) = (game.id(), |&action| action_button(language, game, action));
    let (plans, acts): (Vec<Action>, Vec<Action>) = actions.iter().partition(|&&action| action == Action::Plan);
    let pages = [
        rules_button(language, game.variant()),
        Button::new(say!(language, "button-history"), ButtonId::History(id, 0)),
        Button::new(say!(language, "button-words"), ButtonId::Words(id, 0)),
        Button::new(say!(language, "button-settings"), ButtonId::Settings),
    ];
    Message::new(heading(language, game))
        .with_buttons(acts.iter().map(button))
        .with_buttons(pages.into_iter().chain(plans.iter().map(button)))
        .with_buttons(block_buttons(language, game, *seat))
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

/// A button for each rival whom the reader of a game's menu could block.
fn block_buttons(language: Language, game: &HostedGame, own: Option<Seat>) -> impl Iterator<Item = Button> {
    game.seats().filter_map(move |seat| {
        let is_rival = game.place().is_anywhere() && Some(seat) != own && game.occupant(seat).user().is_some();
        let name = markdown::plain(&text::occupant_name(language, game.occupant(seat)));
        is_rival.then(|| Button::new(say!(language, "button-block", name), ButtonId::Block(game.id(), seat)))
    })
}
