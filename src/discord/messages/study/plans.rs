//! A player's conditional moves. Only they ever see this.

use sha2::{Digest, Sha256};

use super::parts::continuation;
use crate::discord::ButtonId;
use crate::discord::message::{Button, Message};
use crate::discord::messages::parts::{heading, page_number, paging};
use crate::game::HostedGame;
use crate::rules::Seat;

/// So many lines of the longest moves fit in a message.
const PAGE_LINES: usize = 5;

/// `back` leads to the study from which the list was reached.
pub fn list(game: &HostedGame, seat: Seat, page: usize, back: ButtonId) -> Message {
    let plan = game.plan(seat).lines();
    let pages = plan.len().div_ceil(PAGE_LINES).max(1);
    let page = page.min(pages - 1);
    let shown = || plan.iter().zip(1..).skip(page * PAGE_LINES).take(PAGE_LINES);
    let words = match plan {
        [] => "You have none. In **Study**, try a move of your rival's and your answer, and press **Keep as plan**.",
        _ if game.to_move() == Some(seat) => "Make your next move yourself. After it, I'll answer for you like this:",
        _ => "If your rival follows one of these lines, I'll answer for you at once:",
    };
    let top = [format!("{} · your secret plans{}", heading(game), page_number(page, pages)), words.to_owned()];
    let lines = shown().map(|(line, number)| format!("**{number}** · {}", continuation(game.session(), line)));
    let delete = |(line, number): (&Vec<String>, usize)| {
        Button::new(format!("Delete {number}"), ButtonId::DropPlan(game.id(), digest(line))).grave()
    };
    let turn_to = |page| ButtonId::Plans(game.id(), page);
    Message::lines(top.into_iter().chain(lines))
        .with_buttons(shown().map(delete))
        .with_buttons(paging(page, pages, turn_to).chain([Button::new("Study", back).main()]))
}

/// What a button knows a line by. A line's place in the list may have changed by the time it is pressed.
pub fn digest(line: &[String]) -> u32 {
    Sha256::digest(line.join(" ")).iter().take(4).fold(0, |sum, &byte| sum << 8 | u32::from(byte))
}
