//! Offers, reminders and questions.

use super::parts::heading;
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::{Consequence, Event, HostedGame, OfferKind, State, UserId};
use crate::rules::Seat;
use crate::text::english;

fn users(game: &HostedGame, is_meant: impl Fn(Seat) -> bool) -> Vec<UserId> {
    game.people_in_play()
        .into_iter()
        .filter(|&seat| is_meant(seat))
        .filter_map(|seat| game.occupant(seat).user())
        .collect()
}

fn mentions(users: &[UserId]) -> String {
    english::list(users.iter().copied().map(markdown::mention))
}

/// What has become of the earlier offers of this kind, and then the one that stands, if any.
pub fn offer(game: &HostedGame, kind: OfferKind, events: &[Event]) -> Message {
    let who = |seat| markdown::occupant(game.occupant(seat));
    let (what, wish) = match kind {
        OfferKind::Draw => ("draw", "offers a draw. It stands until someone who hasn't accepted it moves."),
        OfferKind::Takeback => (
            "takeback",
            "asks to take back their last move, and any played since. The request lapses with the next move.",
        ),
    };
    let turned_down = events.iter().filter_map(|event| match *event {
        Event::Declined { seat, .. } => Some(format!("{} declined the {what}. The game goes on.", who(seat))),
        Event::Retracted { seat, .. } => Some(format!("{} withdrew the {what}. The game goes on.", who(seat))),
        _ => None,
    });
    let Some(offer) = game.offer(kind) else { return Message::lines(turned_down) };
    let awaited = users(game, |seat| !offer.is_agreed_by(seat));
    let buttons = [
        Button::new("Accept", ButtonId::Agree(offer.id)).agreeing(),
        Button::new("Decline", ButtonId::Refuse(offer.id)),
    ];
    let standing = format!("{}, {} {wish}", mentions(&awaited), who(offer.seat));
    Message::lines(turned_down.chain([standing])).pinging(awaited).with_buttons(buttons)
}

pub fn reminder(game: &HostedGame) -> Message {
    let mover = users(game, |seat| Some(seat) == game.to_move());
    if let Some(deadline) = game.deadline() {
        let words = format!(
            "⏰ {}, a reminder: it's your move, and time runs out {}.",
            mentions(&mover),
            markdown::relative(deadline)
        );
        return Message::new(words).pinging(mover).with_buttons([Button::new(
            "Move",
            ButtonId::Pick(Turn::Game(game.id(), game.serial())),
        )
        .main()]);
    }
    let rivals = users(game, |seat| Some(seat) != game.to_move());
    let claim =
        (!rivals.is_empty()).then(|| Button::new("Claim the game", ButtonId::Claim(game.id(), game.serial())).grave());
    let advice = if rivals.is_empty() {
        "It will keep.".to_owned()
    } else {
        format!("{} may claim it, or keep waiting.", mentions(&rivals))
    };
    Message::new(format!("This game has waited 30 days for {}. {advice}", mentions(&mover)))
        .pinging([mover, rivals].concat())
        .with_buttons(claim)
}

pub fn direct_reminder(game: &HostedGame) -> Message {
    let time = game.deadline().map(markdown::relative).unwrap_or_default();
    let place = markdown::link(game.place(), None);
    Message::new(format!(
        "⏰ A reminder: it's your move in {}, and time runs out {time}. {place}\n-# `/settings` turns these off.",
        heading(game)
    ))
}

pub fn confirm_resigning(game: &HostedGame, seat: Seat) -> Message {
    if game.state() == State::Lobby {
        return confirm("This game hasn't started. Step out of it?", ButtonId::Decline(game.id()));
    }
    let consequence = game.consequence_of_leaving(seat);
    let question = match consequence {
        Consequence::CallOff => "Call this game off? You haven't moved yet, so nobody loses.",
        Consequence::StandIn => {
            "Resign? You'll be placed last, and the computer will play your seat so that the others can finish."
        }
        Consequence::Loss => "Resign this game? It counts as a loss.",
    };
    confirm(question, ButtonId::GiveUp(game.id(), consequence))
}

pub fn confirm(question: &str, id: ButtonId) -> Message {
    Message::new(question).with_buttons([Button::new("Confirm", id).grave(), Button::new("Cancel", ButtonId::Dismiss)])
}
