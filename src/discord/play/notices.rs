//! Offers, reminders and questions.

use crate::discord::ButtonId;
use crate::discord::common::parts::{action_button, confirm, heading, move_button};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::Seat;
use crate::game::{Action, Consequence, Event, HostedGame, OfferKind, State, UserId};
use crate::language::Language;
use crate::text::{list, say};

fn users(game: &HostedGame, is_meant: impl Fn(Seat) -> bool) -> Vec<UserId> {
    game.people_in_play()
        .into_iter()
        .filter(|&seat| is_meant(seat))
        .filter_map(|seat| game.occupant(seat).user())
        .collect()
}

fn mentions(language: Language, users: &[UserId]) -> String {
    list(language, users.iter().copied().map(markdown::mention))
}

/// What has become of the earlier offers of this kind, and then the one that stands, if any.
pub fn offer(language: Language, game: &HostedGame, kind: OfferKind, events: &[Event]) -> Message {
    let who = |seat| markdown::occupant(language, game.occupant(seat));
    let is_draw = kind == OfferKind::Draw;
    let turned_down = events.iter().filter_map(|event| match *event {
        Event::Declined { seat, .. } if is_draw => Some(say!(language, "draw-declined", player = who(seat))),
        Event::Declined { seat, .. } => Some(say!(language, "takeback-declined", player = who(seat))),
        Event::Retracted { seat, .. } if is_draw => Some(say!(language, "draw-withdrawn", player = who(seat))),
        Event::Retracted { seat, .. } => Some(say!(language, "takeback-withdrawn", player = who(seat))),
        _ => None,
    });
    let Some(offer) = game.offer(kind) else { return Message::lines(turned_down) };
    let awaited = users(game, |seat| !offer.is_agreed_by(seat));
    let buttons = [
        Button::new(say!(language, "button-accept"), ButtonId::Agree(offer.id)).agreeing(),
        Button::new(say!(language, "button-decline"), ButtonId::Refuse(offer.id)),
    ];
    let (rivals, player) = (mentions(language, &awaited), who(offer.seat));
    let standing = match kind {
        OfferKind::Draw => say!(language, "draw-offered", rivals, player),
        OfferKind::Takeback => say!(language, "takeback-asked", rivals, player),
    };
    Message::lines(turned_down.chain([standing])).pinging(awaited).with_buttons(buttons)
}

/// What takes the place of an offer.
pub fn accepted(language: Language, kind: OfferKind) -> Message {
    Message::new(match kind {
        OfferKind::Draw => say!(language, "draw-accepted"),
        OfferKind::Takeback => say!(language, "takeback-accepted"),
    })
}

pub fn reminder(language: Language, game: &HostedGame) -> Message {
    let mover = users(game, |seat| Some(seat) == game.to_move());
    if let Some(deadline) = game.deadline() {
        let words = say!(language, "reminder", mover = mentions(language, &mover), when = markdown::relative(deadline));
        return Message::new(words).pinging(mover).with_buttons([move_button(language, game)]);
    }
    let rivals = users(game, |seat| Some(seat) != game.to_move());
    let claim = (!rivals.is_empty()).then(|| action_button(language, game, Action::Claim));
    let advice = if rivals.is_empty() {
        say!(language, "idle-will-keep")
    } else {
        say!(language, "idle-may-claim", rivals = mentions(language, &rivals))
    };
    Message::new(say!(language, "idle", mover = mentions(language, &mover), advice))
        .pinging([mover, rivals].concat())
        .with_buttons(claim)
}

pub fn direct_reminder(language: Language, game: &HostedGame) -> Message {
    let time = game.deadline().map(markdown::relative).unwrap_or_default();
    let place = markdown::link(language, game.place(), None);
    let reminder = say!(language, "reminder-direct", game = heading(language, game), time, place);
    Message::lines([reminder, say!(language, "reminder-how-to-stop")]).written_in(language)
}

pub fn confirm_resigning(language: Language, game: &HostedGame, seat: Seat) -> Message {
    if game.state() == State::Lobby {
        return confirm(language, say!(language, "confirm-leaving-lobby"), ButtonId::Decline(game.id()));
    }
    let consequence = game.consequence_of_leaving(seat);
    let question = match consequence {
        Consequence::CallOff => say!(language, "confirm-calling-off"),
        Consequence::StandIn => say!(language, "confirm-stand-in"),
        Consequence::Loss => say!(language, "confirm-resigning"),
    };
    confirm(language, question, ButtonId::GiveUp(game.id(), consequence))
}
