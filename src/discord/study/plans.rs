//! A player's conditional moves. Only they ever see this.

use sha2::{Digest, Sha256};

use crate::discord::ButtonId;
use crate::discord::common::parts::{heading, page_number, paging};
use crate::discord::transport::message::{Button, Message};
use crate::engine::Seat;
use crate::game::HostedGame;
use crate::language::Language;
use crate::text::{continuation, say};

/// So many lines of the longest moves fit in a message.
const PAGE_LINES: usize = 3;

/// `back` leads to the study from which the list was reached.
pub fn list(language: Language, game: &HostedGame, seat: Seat, page: usize, back: ButtonId) -> Message {
    let plan = game.plan(seat).lines();
    let pages = plan.len().div_ceil(PAGE_LINES).max(1);
    let page = page.min(pages - 1);
    let shown = || plan.iter().zip(1..).skip(page * PAGE_LINES).take(PAGE_LINES);
    let words = match plan {
        [] => say!(language, "plans-none"),
        _ if game.to_move() == Some(seat) => say!(language, "plans-after-own-move"),
        _ => say!(language, "plans-if-followed"),
    };
    let top = [
        format!("{} · {}{}", heading(language, game), say!(language, "plans"), page_number(language, page, pages)),
        words,
    ];
    let lines =
        shown().map(|(line, number)| format!("**{number}** · {}", continuation(language, game.session(), line)));
    let delete = |(line, number): (&Vec<String>, usize)| {
        Button::new(say!(language, "button-delete-plan", number), ButtonId::DropPlan(game.id(), digest(line))).grave()
    };
    let turn_to = |page| ButtonId::Plans(game.id(), page);
    Message::lines(top.into_iter().chain(lines)).with_buttons(shown().map(delete)).with_buttons(
        paging(language, page, pages, turn_to).chain([Button::new(say!(language, "button-study"), back).main()]),
    )
}

/// What a button knows a line by. A line's place in the list may have changed by the time it is pressed.
pub fn digest(line: &[String]) -> u32 {
    Sha256::digest(line.join(" ")).iter().take(4).fold(0, |sum, &byte| sum << 8 | u32::from(byte))
}
