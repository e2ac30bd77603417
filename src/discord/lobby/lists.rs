//! Someone's games, the lobbies and tournaments that they could join, and the live games that they could watch.

use std::mem::discriminant;

use crate::discord::common::parts::{self, label, page_number, paging};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::discord::transport::seek_terms::SeekTerms;
use crate::discord::{ButtonId, tournaments};
use crate::game::{GameId, HostedGame, State, UserId};
use crate::host::{Challenge, GameList};
use crate::language::Language;
use crate::store::Tournament;
use crate::text::{self, say};

/// Each line has a long link and up to three names.
const PAGE_LINES: usize = 7;
const DAMAGED_LISTED: usize = 3;

#[derive(Clone, Copy)]
enum Listed<'a> {
    Own(&'a HostedGame),
    Lobby(&'a HostedGame),
    Event(&'a Tournament),
    Live(&'a HostedGame),
}

/// The page that is nearest to the one asked for, and how many there are.
fn pages(GameList { own, lobbies, live, .. }: &GameList, events: usize, page: usize) -> (usize, usize) {
    let pages = (own.len() + lobbies.len() + events + live.len()).div_ceil(PAGE_LINES).max(1);
    (page.min(pages - 1), pages)
}

/// The games of others that a page shows. There may be hundreds, so only these are loaded.
pub fn live_on(list: &GameList, events: usize, page: usize) -> Vec<GameId> {
    let above = std::iter::repeat_n(None, list.own.len() + list.lobbies.len() + events);
    let lines = above.chain(list.live.iter().copied().map(Some));
    lines.skip(pages(list, events, page).0 * PAGE_LINES).take(PAGE_LINES).flatten().collect()
}

/// `live` are the games that [`live_on`] names.
pub fn list(
    language: Language,
    user: UserId,
    list: &GameList,
    (live, events): (&[HostedGame], &[Tournament]),
    page: usize,
    may_be_archived: impl Fn(&HostedGame) -> bool,
) -> Message {
    let (GameList { own, damaged, lobbies, .. }, (page, pages)) = (list, pages(list, events.len(), page));
    let above =
        own.iter().map(Listed::Own).chain(lobbies.iter().map(Listed::Lobby)).chain(events.iter().map(Listed::Event));
    let shown: Vec<_> = above.skip(page * PAGE_LINES).take(PAGE_LINES).chain(live.iter().map(Listed::Live)).collect();
    if shown.is_empty() && damaged.is_empty() {
        return Message::new(say!(language, "list-empty"));
    }

    let mut lines = Vec::new();
    for section in shown.chunk_by(|a, b| discriminant(a) == discriminant(b)) {
        let title = match section[0] {
            Listed::Own(_) => say!(language, "list-own"),
            Listed::Lobby(_) => say!(language, "list-lobbies"),
            Listed::Event(_) => say!(language, "list-events"),
            Listed::Live(_) => say!(language, "list-live"),
        };
        let number = if lines.is_empty() { page_number(language, page, pages) } else { String::new() };
        lines.push(format!("**{title}**{number}"));
        lines.extend(section.iter().map(|&listed| match listed {
            Listed::Own(game) | Listed::Lobby(game) | Listed::Live(game) => line(language, game, user),
            Listed::Event(event) => tournaments::line(language, event),
        }));
    }
    let damaged = &damaged[..if page == 0 { damaged.len().min(DAMAGED_LISTED) } else { 0 }];
    lines.extend(damaged.iter().map(|id| format!("- {}", say!(language, "list-damaged", id = id.0))));
    let call_off =
        |&id: &GameId| Button::new(say!(language, "button-call-off-game", id = id.0), ButtonId::Discard(id)).grave();
    let button = |&listed: &Listed<'_>| {
        let game = |game| label(language, game);
        Some(match listed {
            Listed::Lobby(it) => join(language, it, lobbies.len()),
            Listed::Event(it) => tournaments::standings_button(language, it),
            Listed::Live(it) => {
                Button::new(say!(language, "button-watch-game", game = game(it)), ButtonId::Watch(it.id()))
            }
            Listed::Own(it) if it.state() != State::Live => return None,
            Listed::Own(it) if it.place().is_anywhere() => {
                Button::new(say!(language, "button-open-game", game = game(it)), ButtonId::Watch(it.id()))
            }
            // A new message is what reopens an archived thread.
            Listed::Own(it) if may_be_archived(it) => {
                Button::new(say!(language, "button-reopen-game", game = game(it)), ButtonId::Reopen(it.id()))
            }
            Listed::Own(_) => return None,
        })
    };
    Message::lines(lines)
        .with_buttons(shown.iter().filter_map(button).chain(damaged.iter().map(call_off)))
        .with_buttons(paging(language, page, pages, ButtonId::Games))
}

/// For someone who seeks a game that others are seeking on other terms.
pub fn others_seeking(language: Language, user: UserId, seek: &Challenge, lobbies: &[HostedGame]) -> Message {
    let lobbies = &lobbies[..lobbies.len().min(PAGE_LINES)];
    let news = say!(language, "list-others-seeking", title = markdown::title(language, &seek.variant));
    let own = Button::new(say!(language, "button-own-lobby"), ButtonId::Seeking(SeekTerms::of(seek)));
    Message::lines([news].into_iter().chain(lobbies.iter().map(|lobby| line(language, lobby, user))))
        .with_buttons(lobbies.iter().map(|lobby| join(language, lobby, lobbies.len())).chain([own]))
}

fn join(language: Language, lobby: &HostedGame, of: usize) -> Button {
    let game = label(language, lobby);
    let words = if of == 1 { say!(language, "button-join") } else { say!(language, "button-join-game", game) };
    Button::new(words, ButtonId::Join(lobby.id())).agreeing()
}

fn line(language: Language, game: &HostedGame, user: UserId) -> String {
    let others = game.occupants().filter(|occupant| !occupant.is_nobody() && occupant.user() != Some(user));
    let mut names: Vec<String> = others.map(|it| markdown::occupant(language, it)).collect();
    names.sort();
    let mut title = format!("{} {}", markdown::title(language, game.variant()), game.id());
    if !names.is_empty() {
        title = say!(language, "list-game-with", game = title, names = text::list(language, names));
    }
    let place = if game.place().is_anywhere() && game.seat_of(user).is_none() {
        say!(language, "list-by-direct-message")
    } else {
        markdown::link(language, game.place(), None)
    };
    format!("- {title} · {} · {place}", state(language, game, user))
}

fn state(language: Language, game: &HostedGame, user: UserId) -> String {
    let due = |state: String| match game.deadline() {
        Some(at) => say!(language, "list-due", state, when = markdown::relative(at)),
        None => state,
    };
    match (game.state(), game.waits_for(user)) {
        (State::Live, _) if game.seat_of(user).is_none() => {
            say!(language, "list-moves", count = game.session().plies().len())
        }
        (State::Live, true) => due(say!(language, "list-your-move")),
        (State::Live, false) => due(say!(language, "list-their-move")),
        (State::Lobby, true) => due(say!(language, "list-answer")),
        (State::Lobby, false) if game.seat_of(user).is_some() => say!(language, "list-waiting"),
        (State::Lobby, false) => markdown::clip(&parts::terms(language, game), 80) + &free_seats(language, game),
        _ => say!(language, "list-aside"),
    }
}

/// Nothing, if the seats are to be drawn.
fn free_seats(language: Language, lobby: &HostedGame) -> String {
    let free = lobby.seats().filter(|&seat| lobby.occupant(seat).is_nobody());
    let sides = text::either(language, free.map(|seat| text::side(language, lobby.variant(), seat)));
    if lobby.terms().seats_shown { format!(" · {}", say!(language, "list-free-sides", sides)) } else { String::new() }
}
