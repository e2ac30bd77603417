//! Someone's games, the lobbies that they could join, and the live games that they could watch.

use super::lobby;
use super::parts::{page_number, paging};
use crate::discord::message::{Button, Message};
use crate::discord::seek_terms::SeekTerms;
use crate::discord::{ButtonId, markdown};
use crate::game::{GameId, HostedGame, State, UserId};
use crate::host::{Challenge, GameList};
use crate::text::english;

/// Each line has a long link and up to three names.
const PAGE_LINES: usize = 7;
const DAMAGED_LISTED: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Own,
    Lobbies,
    Live,
}

/// The page that is nearest to the one asked for, and how many there are.
fn pages(GameList { own, lobbies, live, .. }: &GameList, page: usize) -> (usize, usize) {
    let pages = (own.len() + lobbies.len() + live.len()).div_ceil(PAGE_LINES).max(1);
    (page.min(pages - 1), pages)
}

/// The games of others that a page shows. There may be hundreds, so only these are loaded.
pub fn live_on(list: &GameList, page: usize) -> Vec<GameId> {
    let above = std::iter::repeat_n(None, list.own.len() + list.lobbies.len());
    let lines = above.chain(list.live.iter().copied().map(Some));
    lines.skip(pages(list, page).0 * PAGE_LINES).take(PAGE_LINES).flatten().collect()
}

/// `live` are the games that [`live_on`] names.
pub fn list(
    user: UserId,
    list: &GameList,
    live: &[HostedGame],
    page: usize,
    may_be_archived: impl Fn(&HostedGame) -> bool,
) -> Message {
    let (GameList { own, damaged, lobbies, .. }, (page, pages)) = (list, pages(list, page));
    let entries =
        own.iter().map(|game| (game, Section::Own)).chain(lobbies.iter().map(|game| (game, Section::Lobbies)));
    let shown: Vec<(&HostedGame, Section)> =
        entries.skip(page * PAGE_LINES).take(PAGE_LINES).chain(live.iter().map(|game| (game, Section::Live))).collect();
    if shown.is_empty() && damaged.is_empty() {
        return Message::new(
            "You have no games here, and nobody is waiting for one. Start one with `/play`, or let `/help` show you round.",
        );
    }

    let mut lines = Vec::new();
    for section in shown.chunk_by(|a, b| a.1 == b.1) {
        let title = match section[0].1 {
            Section::Own => "**Your games**",
            Section::Lobbies => "**Open lobbies**",
            Section::Live => "**Live games**",
        };
        lines.push(format!("{title}{}", if lines.is_empty() { page_number(page, pages) } else { String::new() }));
        lines.extend(section.iter().map(|&(game, _)| line(game, user)));
    }
    let damaged = &damaged[..if page == 0 { damaged.len().min(DAMAGED_LISTED) } else { 0 }];
    lines.extend(
        damaged.iter().map(|id| format!("- Game {id} is damaged. Please tell whoever runs this bot, or call it off.")),
    );
    let call_off = |&id| Button::new(format!("Call off game {id}"), ButtonId::Discard(id)).grave();
    let button = |&(game, section): &(&HostedGame, Section)| match (section, game.state()) {
        (Section::Lobbies, _) => Some(join(game, lobbies.len())),
        (Section::Live, _) => Some(labelled("Watch", game, ButtonId::Watch(game.id()))),
        (_, State::Live) if game.place().is_anywhere() => Some(labelled("Open", game, ButtonId::Watch(game.id()))),
        // A new message is what reopens an archived thread.
        (_, State::Live) if may_be_archived(game) => Some(labelled("Reopen", game, ButtonId::Reopen(game.id()))),
        _ => None,
    };
    Message::lines(lines)
        .with_buttons(shown.iter().filter_map(button).chain(damaged.iter().map(call_off)))
        .with_buttons(paging(page, pages, ButtonId::Games))
}

/// For someone who seeks a game that others are seeking on other terms.
pub fn others_seeking(user: UserId, seek: &Challenge, lobbies: &[HostedGame]) -> Message {
    let lobbies = &lobbies[..lobbies.len().min(PAGE_LINES)];
    let news = format!(
        "Someone is already looking for a game of **{}**, on other terms than yours. Join them, or open a lobby of your own.",
        markdown::title(&seek.variant)
    );
    let own = Button::new("Open my own", ButtonId::Seeking(SeekTerms::of(seek)));
    Message::lines([news].into_iter().chain(lobbies.iter().map(|lobby| line(lobby, user))))
        .with_buttons(lobbies.iter().map(|lobby| join(lobby, lobbies.len())).chain([own]))
}

fn labelled(verb: &str, game: &HostedGame, id: ButtonId) -> Button {
    Button::new(format!("{verb} {} {}", game.variant().title(), game.id()), id)
}

fn join(lobby: &HostedGame, of: usize) -> Button {
    let id = ButtonId::Join(lobby.id());
    if of == 1 { Button::new("Join", id) } else { labelled("Join", lobby, id) }.agreeing()
}

fn line(game: &HostedGame, user: UserId) -> String {
    let others = game.occupants().filter(|occupant| !occupant.is_nobody() && occupant.user() != Some(user));
    let mut names: Vec<String> = others.map(markdown::occupant).collect();
    names.sort();
    let with = if names.is_empty() { String::new() } else { format!(" with {}", english::list(names)) };
    let due = game.deadline().map(|at| format!(", due {}", markdown::relative(at))).unwrap_or_default();
    let state = match (game.state(), game.waits_for(user)) {
        (State::Live, _) if game.seat_of(user).is_none() => english::count(game.session().plies().len() as i64, "move"),
        (State::Live, true) => format!("**your move**{due}"),
        (State::Live, false) => format!("their move{due}"),
        (State::Lobby, true) => format!("**answer the challenge**{due}"),
        (State::Lobby, false) if game.seat_of(user).is_some() => "waiting for players".to_owned(),
        (State::Lobby, false) => markdown::clip(&lobby::terms(game), 60) + &free_seats(game),
        _ => "put aside: a moderator can move it".to_owned(),
    };
    let is_listed_only = game.place().is_anywhere() && game.seat_of(user).is_none();
    let place = if is_listed_only { "by direct message".to_owned() } else { markdown::link(game.place(), None) };
    format!("- {} {}{with} · {state} · {place}", markdown::title(game.variant()), game.id())
}

/// Nothing, if the seats are to be drawn.
fn free_seats(lobby: &HostedGame) -> String {
    let free =
        lobby.seats().filter(|&seat| lobby.occupant(seat).is_nobody()).map(|seat| lobby.variant().seat_title(seat));
    if lobby.terms().seats_shown { format!(" · as {}", english::either(free)) } else { String::new() }
}
