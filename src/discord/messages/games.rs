//! Someone's games, and the lobbies that they could join.

use super::lobby;
use super::parts::{page_number, paging};
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{HostedGame, State, UserId};
use crate::host::GameList;
use crate::text::english;

/// Each line has a long link and up to two names.
const PAGE_LINES: usize = 7;
const DAMAGED_LISTED: usize = 3;

pub fn list(
    user: UserId,
    GameList { own, damaged, lobbies }: &GameList,
    page: usize,
    may_be_archived: impl Fn(&HostedGame) -> bool,
) -> Message {
    if own.is_empty() && damaged.is_empty() && lobbies.is_empty() {
        return Message::new(
            "You have no games here, and nobody is waiting for one. Start one with `/play`, or let `/help` show you round.",
        );
    }
    let entries: Vec<(&HostedGame, bool)> =
        own.iter().map(|game| (game, true)).chain(lobbies.iter().map(|game| (game, false))).collect();
    let pages = entries.len().div_ceil(PAGE_LINES).max(1);
    let page = page.min(pages - 1);
    let shown = &entries[page * PAGE_LINES..entries.len().min((page + 1) * PAGE_LINES)];

    let mut lines = Vec::new();
    for section in shown.chunk_by(|a, b| a.1 == b.1) {
        let title = if section[0].1 { "**Your games**" } else { "**Open lobbies**" };
        lines.push(format!("{title}{}", if lines.is_empty() { page_number(page, pages) } else { String::new() }));
        lines.extend(section.iter().map(|&(game, _)| line(game, user)));
    }
    let damaged = &damaged[..if page == 0 { damaged.len().min(DAMAGED_LISTED) } else { 0 }];
    lines.extend(
        damaged.iter().map(|id| format!("- Game {id} is damaged. Please tell whoever runs this bot, or call it off.")),
    );
    let call_off = |&id| Button::new(format!("Call off game {id}"), ButtonId::Discard(id)).grave();
    let join = |&(game, is_own): &(&HostedGame, bool)| {
        let label = if lobbies.len() == 1 {
            "Join".to_owned()
        } else {
            format!("Join {} {}", game.variant().title(), game.id())
        };
        (!is_own).then(|| Button::new(label, ButtonId::Join(game.id())).agreeing())
    };
    // A new message is what reopens an archived thread.
    let reopen = |&(game, _): &(&HostedGame, bool)| {
        (game.state() == State::Live && may_be_archived(game)).then(|| {
            Button::new(format!("Reopen {} {}", game.variant().title(), game.id()), ButtonId::Reopen(game.id()))
        })
    };
    Message::lines(lines)
        .with_buttons(
            shown.iter().filter_map(join).chain(shown.iter().filter_map(reopen)).chain(damaged.iter().map(call_off)),
        )
        .with_buttons(paging(page, pages, ButtonId::Games))
}

fn line(game: &HostedGame, user: UserId) -> String {
    let others = game.occupants().filter(|occupant| !occupant.is_nobody() && occupant.user() != Some(user));
    let mut names: Vec<String> = others.map(markdown::occupant).collect();
    names.sort();
    let with = if names.is_empty() { String::new() } else { format!(" with {}", english::list(names)) };
    let due = game.deadline().map(|at| format!(", due {}", markdown::relative(at))).unwrap_or_default();
    let state = match (game.state(), game.waits_for(user)) {
        (State::Live, true) => format!("**your move**{due}"),
        (State::Live, false) => format!("their move{due}"),
        (State::Lobby, true) => format!("**answer the challenge**{due}"),
        (State::Lobby, false) if game.seat_of(user).is_some() => "waiting for players".to_owned(),
        (State::Lobby, false) => markdown::clip(&lobby::terms(game), 50),
        _ => "put aside: a moderator can move it".to_owned(),
    };
    format!(
        "- {} {}{with} · {state} · {}",
        markdown::title(game.variant()),
        game.id(),
        markdown::link(game.place(), None)
    )
}
