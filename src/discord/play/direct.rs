//! Games by direct message, as each player reads of them. Rivals see each other's name and rating, and nothing else.

use super::{board, news, notices};
use crate::discord::ButtonId;
use crate::discord::common::parts::{self, heading, rules_button};
use crate::discord::lobby::invitation;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::{Event, HostedGame, Moment, Occupant, State, variant_key};
use crate::host::{Announcement, DirectMessage, GameView, Topic};
use crate::language::Language;
use crate::text::{self, say};

pub fn direct_message(direct: &DirectMessage, now: Moment) -> Message {
    let Announcement { ref game, topic, ref events, ref ratings, language, .. } = direct.announcement;
    let user = direct.user;
    let mut message = match (topic, game.state()) {
        (Topic::Alert, _) => alert(language, direct),
        (Topic::Offer(kind), _) => notices::offer(language, game, kind, events).preceded_by(&heading(language, game)),
        (Topic::Reminder, _) => notices::reminder(language, game).preceded_by(&heading(language, game)),
        (_, State::Lobby) if game.waits_for(user) => invitation(language, game, None, &[]),
        (_, State::Lobby) => waiting(language, direct),
        (_, State::Aborted) => news::called_off(language, game, events),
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
        .filter_map(|(it, &rating)| Some(format!("{} ({})", markdown::occupant(language, it), parts::rating(rating?))))
        .collect();
    names.sort();
    text::list(language, names)
}

fn terms(language: Language, game: &HostedGame) -> String {
    let mut parts = vec![say!(language, "numbered-game", id = game.id().0), parts::terms(language, game)];
    parts.extend(game.terms().seats_shown.then(|| parts::seats(language, game)));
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
    let command = |code| format!("{}\n`/play code:{code}`", say!(language, "direct-give-code"));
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
