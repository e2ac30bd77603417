//! Games by direct message, as each player reads of them. Rivals see each other's name and rating, and nothing else.

use super::parts::heading;
use super::{board, lobby, notices, rankings};
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{Event, HostedGame, Moment, Occupant, State, UserId, variant_key};
use crate::host::{Announcement, DirectMessage, Topic};
use crate::notation::Case;
use crate::text::{self, english};

/// Games that one question offers.
const MOST_CHOICES: usize = 20;

pub fn message(direct: &DirectMessage, now: Moment) -> Message {
    let (Announcement { game, topic, events, ratings, .. }, user) = (&direct.announcement, direct.user);
    let message = match (*topic, game.state()) {
        (Topic::Alert, _) => alert(direct),
        (Topic::Offer(kind), _) => notices::offer(game, kind, events).preceded_by(&heading(game)),
        (Topic::Reminder, _) => notices::reminder(game).preceded_by(&heading(game)),
        (_, State::Lobby) if game.waits_for(user) => lobby::invitation(game, None, &[]),
        (_, State::Lobby) => waiting(direct),
        (_, State::Aborted) => lobby::called_off(game, events),
        _ if game.waits_for(user) => board::board(&direct.announcement, now, false),
        _ => board::for_reader(game, events, ratings, user, direct.settings, now),
    };
    let message = if events.contains(&Event::Started) {
        message.preceded_by(&format!("You are playing {}.", rivals(direct)))
    } else {
        message
    };
    // A mention would lead to the rival's profile.
    let others = game.occupants().filter_map(Occupant::player).filter(|player| player.user != Some(user));
    others.fold(message, Message::naming)
}

/// `**Alice** (1598?)`, in the order of the alphabet, which gives away nothing about the seats.
fn rivals(DirectMessage { announcement, user, ratings, .. }: &DirectMessage) -> String {
    let others =
        announcement.game.occupants().zip(ratings).filter(|(it, _)| it.is_seated() && it.user() != Some(*user));
    let mut names: Vec<String> = others
        .filter_map(|(occupant, &rating)| {
            Some(format!("{} ({})", markdown::occupant(occupant), rankings::rating(rating?)))
        })
        .collect();
    names.sort();
    english::list(names)
}

fn terms(direct: &DirectMessage) -> String {
    let game = &direct.announcement.game;
    let seats = if game.terms().seats_shown { format!(" · {}", lobby::seats(game)) } else { String::new() };
    let expiry = game.deadline().map(|at| format!(" · expires {}", markdown::relative(at))).unwrap_or_default();
    format!("-# Game {} · {}{seats}{expiry}", game.id(), lobby::terms(game))
}

fn waiting(direct: &DirectMessage) -> Message {
    let (game, rivals) = (&direct.announcement.game, rivals(direct));
    let title = markdown::title(game.variant());
    let with = if rivals.is_empty() { String::new() } else { format!(" So far you have {rivals}.") };
    let news = match &direct.code {
        _ if game.origin().follows.is_some() => format!("Your rematch of **{title}** is waiting for an answer."),
        Some(code) => format!(
            "Your game of **{title}** has a seat free.{with} Give a friend this command, which works wherever I am:\n\
             `/play game:{} code:{code}`",
            game.variant().id()
        ),
        None => format!("You are looking for a game of **{title}**, anywhere. Its boards will come here.{with}"),
    };
    Message::lines([news, terms(direct)]).with_buttons([
        Button::new("Cancel", ButtonId::Cancel(game.id())),
        Button::new("Rules", ButtonId::Rules(variant_key(game.variant()), 0)),
    ])
}

fn alert(direct: &DirectMessage) -> Message {
    let game = &direct.announcement.game;
    let news = format!("🔔 A game of **{}** is open, with {}.", markdown::title(game.variant()), rivals(direct));
    Message::lines([news, terms(direct)]).with_buttons([
        Button::new("Join", ButtonId::Join(game.id())).agreeing(),
        Button::new("Stop these alerts", ButtonId::Alert(variant_key(game.variant()), false)),
    ])
}

/// It shows that direct messages arrive, before a game depends on them.
pub fn greeting() -> Message {
    Message::new("Your games by direct message will arrive here. Rivals see only your name and your rating.")
}

/// Asks which of several games a command is for. A move that was typed can be played in any that it fits.
pub fn which_game(question: String, games: &[HostedGame], typed: Option<&str>) -> Message {
    let choice = |game: &HostedGame| {
        let (session, name) = (game.session(), format!("{} {}", game.variant().title(), game.id()));
        match typed.and_then(|typed| text::read_move(session, typed, Case::Unreliable).ok()) {
            Some(mv) => {
                let play = ButtonId::Play(Turn::Game(game.id(), game.serial()), mv.canonical(session.board()));
                Button::new(format!("Play it in {name}"), play).agreeing()
            }
            None => Button::new(format!("Open {name}"), ButtonId::Watch(game.id())),
        }
    };
    let games = &games[..games.len().min(MOST_CHOICES)];
    let line = |game: &HostedGame| format!("- {} · {}", heading(game), lobby::seats(game));
    Message::lines([question].into_iter().chain(games.iter().map(line))).with_buttons(games.iter().map(choice))
}

/// A button for each rival whom the reader of a game's menu could block.
pub fn block_buttons(game: &HostedGame, user: UserId) -> impl Iterator<Item = Button> {
    game.seats().filter_map(move |seat| {
        let is_rival = game.place().is_anywhere() && game.occupant(seat).user().is_some_and(|other| other != user);
        let name = markdown::plain(&text::occupant_name(game.occupant(seat)));
        is_rival.then(|| Button::new(format!("Block {name}"), ButtonId::Block(game.id(), seat)))
    })
}

pub fn blocked() -> Message {
    Message::new(
        "Blocked. You won't meet them again by direct message, and they are not told. \
         A game that has begun goes on, unless you resign it. `/settings` lifts your blocks.",
    )
}
