//! Offers, reminders and questions.

use super::heading;
use crate::discord::button::Turn;
use crate::discord::letter::{Button, Letter};
use crate::discord::{ButtonId, text};
use crate::rules::Seat;
use crate::store::{Game, Offer, OfferKind, State, UserId};
use crate::text::english;

fn users(game: &Game, is_meant: impl Fn(Seat) -> bool) -> Vec<UserId> {
    game.people_in_play()
        .into_iter()
        .filter(|&seat| is_meant(seat))
        .filter_map(|seat| game.chair(seat).user())
        .collect()
}

fn mentions(users: &[UserId]) -> String {
    english::list(users.iter().copied().map(text::mention))
}

pub fn offer(game: &Game, offer: &Offer) -> Letter {
    let awaited = users(game, |seat| !offer.is_agreed_by(seat));
    let wish = match offer.kind {
        OfferKind::Draw => "offers a draw. It stands until someone who hasn't accepted it moves.",
        OfferKind::Undo => {
            "asks to take back their last move, and any played since. The request lapses with the next move."
        }
    };
    let buttons = [
        Button::new("Accept", ButtonId::Agree(offer.id)).agreeing(),
        Button::new("Decline", ButtonId::Refuse(offer.id)),
    ];
    Letter::new(format!("{}, {} {wish}", mentions(&awaited), text::sitter(game.chair(offer.seat))))
        .pinging(awaited)
        .with_buttons(buttons)
}

pub fn declined(game: &Game, offer: &Offer, seat: Seat) -> Letter {
    let verb = if seat == offer.seat { "withdrew" } else { "declined" };
    let what = if offer.kind == OfferKind::Draw { "draw" } else { "takeback" };
    Letter::new(format!("{} {verb} the {what}. The game goes on.", text::sitter(game.chair(seat))))
}

pub fn reminder(game: &Game) -> Letter {
    let mover = users(game, |seat| Some(seat) == game.to_move());
    if let Some(deadline) = game.deadline {
        let words = format!(
            "⏰ {}, a reminder: it's your move, and time runs out {}.",
            mentions(&mover),
            text::relative(deadline)
        );
        return Letter::new(words).pinging(mover).with_buttons([Button::new(
            "Move",
            ButtonId::Pick(Turn::Game(game.id, game.serial)),
        )
        .main()]);
    }
    let rivals = users(game, |seat| Some(seat) != game.to_move());
    let claim =
        (!rivals.is_empty()).then(|| Button::new("Claim the game", ButtonId::Claim(game.id, game.serial)).grave());
    let advice = if rivals.is_empty() {
        "It will keep.".to_owned()
    } else {
        format!("{} may claim it, or keep waiting.", mentions(&rivals))
    };
    Letter::new(format!("This game has waited 30 days for {}. {advice}", mentions(&mover)))
        .pinging([mover, rivals].concat())
        .with_buttons(claim)
}

pub fn direct_reminder(game: &Game) -> Letter {
    let time = game.deadline.map(text::relative).unwrap_or_default();
    let place = text::link(game.place, None);
    Letter::new(format!(
        "⏰ A reminder: it's your move in {}, and time runs out {time}. {place}\n-# `/settings` turns these off.",
        heading(game)
    ))
}

pub fn confirm_resigning(game: &Game, seat: Seat) -> Letter {
    let (question, id) = match game.people_in_play().len() {
        _ if game.state == State::Lobby => ("This game hasn't started. Step out of it?", ButtonId::Decline(game.id)),
        _ if !game.session.has_moved(seat) && game.tournament.is_none() => {
            ("Call this game off? You haven't moved yet, so nobody loses.", ButtonId::Resign(game.id))
        }
        3 => (
            "Resign? You'll be placed last, and the computer will play your seat so that the others can finish.",
            ButtonId::Resign(game.id),
        ),
        _ => ("Resign this game? It counts as a loss.", ButtonId::Resign(game.id)),
    };
    confirm(question, id)
}

pub fn confirm(question: &str, id: ButtonId) -> Letter {
    Letter::new(question).with_buttons([Button::new("Confirm", id).grave(), Button::new("Cancel", ButtonId::Dismiss)])
}
