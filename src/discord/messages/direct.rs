//! Games by direct message, as each player reads of them. Rivals see each other's name and rating, and nothing else.

use super::parts::{heading, rules_button};
use super::{board, games, lobby, notices, rankings};
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::engine::notation::Case;
use crate::engine::rules::Seat;
use crate::game::{Event, HostedGame, Moment, Occupant, State, variant_key};
use crate::host::{Announcement, DirectMessage, GameView, Topic};
use crate::language::Language;
use crate::text::{self, say};

/// Games that one question offers.
const MOST_CHOICES: usize = 20;

pub fn message(direct: &DirectMessage, now: Moment) -> Message {
    let Announcement { ref game, topic, ref events, ref ratings, language, .. } = direct.announcement;
    let user = direct.user;
    let mut message = match (topic, game.state()) {
        (Topic::Alert, _) => alert(language, direct),
        (Topic::Offer(kind), _) => notices::offer(language, game, kind, events).preceded_by(&heading(language, game)),
        (Topic::Reminder, _) => notices::reminder(language, game).preceded_by(&heading(language, game)),
        (_, State::Lobby) if game.waits_for(user) => lobby::invitation(language, game, None, &[]),
        (_, State::Lobby) => waiting(language, direct),
        (_, State::Aborted) => lobby::called_off(language, game, events),
        _ if game.waits_for(user) => board::board(&direct.announcement, now, false),
        _ => {
            let view = GameView::new(game.clone(), ratings.clone(), game.seat_of(user), direct.settings, now);
            board::private(language, &view, events)
        }
    };
    if events.contains(&Event::Started) {
        message = message.preceded_by(&say!(language, "direct-started", rivals = rivals(language, direct)));
    }
    // A mention would lead to the rival's profile.
    let others = game.occupants().filter_map(Occupant::player).filter(|player| player.user != Some(user));
    others.fold(message.written_in(language), Message::naming)
}

/// `**Alice** (1598?)`, in the order of the alphabet, which gives away nothing about the seats.
fn rivals(language: Language, DirectMessage { announcement, user, ratings, .. }: &DirectMessage) -> String {
    let others =
        announcement.game.occupants().zip(ratings).filter(|(it, _)| it.is_seated() && it.user() != Some(*user));
    let mut names: Vec<String> = others
        .filter_map(|(it, &rating)| {
            Some(format!("{} ({})", markdown::occupant(language, it), rankings::rating(rating?)))
        })
        .collect();
    names.sort();
    text::list(language, names)
}

fn terms(language: Language, game: &HostedGame) -> String {
    let mut parts = vec![say!(language, "numbered-game", id = game.id().0), lobby::terms(language, game)];
    parts.extend(game.terms().seats_shown.then(|| lobby::seats(language, game)));
    parts.extend(game.deadline().map(|at| say!(language, "direct-expires", when = markdown::relative(at))));
    format!("-# {}", parts.join(" · "))
}

fn waiting(language: Language, direct: &DirectMessage) -> Message {
    let (game, rivals) = (&direct.announcement.game, rivals(language, direct));
    let title = markdown::title(language, game.variant());
    let mut news = vec![match direct.code {
        _ if game.origin().follows.is_some() => say!(language, "direct-rematch-waits", title),
        Some(_) => say!(language, "direct-seat-free", title),
        None => say!(language, "direct-seeking", title),
    }];
    news.extend((!rivals.is_empty()).then(|| say!(language, "direct-so-far", rivals)));
    let command =
        |code| format!("{}\n`/play game:{} code:{code}`", say!(language, "direct-give-code"), game.variant().id());
    news.extend(direct.code.as_ref().map(command));
    Message::lines([news.join(" "), terms(language, game)]).with_buttons([
        Button::new(say!(language, "button-cancel"), ButtonId::Cancel(game.id())),
        rules_button(language, game.variant()),
    ])
}

fn alert(language: Language, direct: &DirectMessage) -> Message {
    let (game, rivals) = (&direct.announcement.game, rivals(language, direct));
    let news = say!(language, "direct-alert", title = markdown::title(language, game.variant()), rivals);
    Message::lines([news, terms(language, game)]).with_buttons([
        Button::new(say!(language, "button-join"), ButtonId::Join(game.id())).agreeing(),
        Button::new(say!(language, "button-stop-alerts"), ButtonId::Alert(variant_key(game.variant()), false)),
    ])
}

/// It shows that direct messages arrive, before a game depends on them.
pub fn greeting(language: Language) -> Message {
    Message::new(say!(language, "direct-greeting"))
}

/// Asks which of several games a command is for. A move that was typed can be played in any that it fits.
pub fn which_game(language: Language, question: String, games: &[HostedGame], typed: Option<&str>) -> Message {
    let choice = |game: &HostedGame| {
        let (session, name) = (game.session(), games::label(language, game));
        match typed.and_then(|typed| text::read_move(language, session, typed, Case::Unreliable).ok()) {
            Some(mv) => {
                let play = ButtonId::Play(Turn::Game(game.id(), game.serial()), mv.canonical(session.board()));
                Button::new(say!(language, "button-play-in", game = name), play).agreeing()
            }
            None => Button::new(say!(language, "button-open-game", game = name), ButtonId::Watch(game.id())),
        }
    };
    let games = &games[..games.len().min(MOST_CHOICES)];
    let line = |game: &HostedGame| format!("- {} · {}", heading(language, game), lobby::seats(language, game));
    Message::lines([question].into_iter().chain(games.iter().map(line))).with_buttons(games.iter().map(choice))
}

/// A button for each rival whom the reader of a game's menu could block.
pub fn block_buttons(language: Language, game: &HostedGame, own: Option<Seat>) -> impl Iterator<Item = Button> {
    game.seats().filter_map(move |seat| {
        let is_rival = game.place().is_anywhere() && Some(seat) != own && game.occupant(seat).user().is_some();
        let name = markdown::plain(&text::occupant_name(language, game.occupant(seat)));
        is_rival.then(|| Button::new(say!(language, "button-block", name), ButtonId::Block(game.id(), seat)))
    })
}

pub fn blocked(language: Language) -> Message {
    Message::new(say!(language, "direct-blocked"))
}
