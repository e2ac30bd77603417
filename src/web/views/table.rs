//! A hosted game as one viewer has it, but for its position: who plays, the clocks, and what the viewer can do.

use std::time::Duration;

use serde::Serialize;

use crate::engine::Seat;
use crate::game::{Action, Consequence, HostedGame, Moment, Offer, OfferId, OfferKind, State, TimeControl};
use crate::host::GameView;
use crate::language::Language;
use crate::store::RatingChange;
use crate::text::{self, say};

#[derive(Serialize)]
pub struct TableView {
    serial: u32,
    is_live: bool,
    is_local: bool,
    terms: String,
    /// Why it has stopped without a result, or why its clock has.
    notice: Option<String>,
    players: Vec<PlayerView>,
    /// The seat for which the viewer can act.
    seat: Option<Seat>,
    offers: Vec<OfferView>,
    can: Option<Powers>,
}

#[derive(Serialize)]
struct PlayerView {
    /// Their own text.
    name: Option<String>,
    level: Option<u8>,
    millis_left: Option<u128>,
    is_running: bool,
    rating: Option<String>,
}

#[derive(Serialize)]
struct OfferView {
    id: OfferId,
    words: String,
    /// Whether the viewer has agreed to it.
    is_agreed: bool,
}

#[derive(Serialize)]
struct Powers {
    /// The buttons of these three keep their places while they cannot be used. A rated game has none for a hint.
    undo: bool,
    draw: bool,
    hint: Option<bool>,
    claim: bool,
    premove: bool,
    /// The label of the gift of time.
    gift: Option<String>,
    resign: Resigning,
    /// A move is shown before it is sent.
    confirms: bool,
    /// Picking a piece up binds the player to it.
    touch: bool,
}

#[derive(Serialize)]
struct Resigning {
    told: Consequence,
    question: String,
}

impl TableView {
    pub fn of(language: Language, view: &GameView) -> Self {
        let &GameView { ref game, ref ratings, now, .. } = view;
        let (terms, can) = (game.terms(), powers(language, view));
        let seat = view.seat.filter(|_| can.is_some());
        let notice = match game.state() {
            State::Aborted => Some(say!(language, "web-notice-called-off")),
            State::Aside => Some(say!(language, "web-notice-aside")),
            _ if game.progress().voided => Some(say!(language, "web-notice-voided")),
            _ => game.is_on_vacation(now).then(|| say!(language, "web-notice-vacation")),
        };
        let kind = if terms.rated { say!(language, "web-rated") } else { say!(language, "web-casual") };
        Self {
            serial: game.serial(),
            is_live: game.state() == State::Live,
            is_local: game.place().is_screen(),
            terms: format!("{kind} · {}", briefly(language, terms.time_control)),
            notice,
            players: game
                .seats()
                .zip(ratings)
                .map(|(seat, &rating)| player(language, game, seat, now, rating))
                .collect(),
            seat,
            offers: game.progress().offers.iter().map(|it| offer(language, game, it, seat)).collect(),
            can,
        }
    }
}

/// `5+3`, where players would say it so.
fn briefly(language: Language, control: TimeControl) -> String {
    match control {
        TimeControl::Bank { initial, increment } if control.is_fast() && initial.as_secs().is_multiple_of(60) => {
            format!("{}+{}", initial.as_secs() / 60, increment.as_secs())
        }
        _ => text::time_control(language, control),
    }
}

fn player(language: Language, game: &HostedGame, seat: Seat, now: Moment, rating: Option<RatingChange>) -> PlayerView {
    let occupant = game.occupant(seat);
    let is_timed = game.terms().time_control.base().is_some() && occupant.level().is_none();
    let is_running = is_timed && game.to_move() == Some(seat) && !game.is_on_vacation(now);
    let for_this_move = || -> Option<Duration> {
        let allowance = game.progress().clock.allowances[seat.index()];
        (is_timed && !game.has_ended())
            .then(|| game.deadline().filter(|_| is_running).map_or(allowance, |at| at.since(now)))
    };
    let is_named = !game.place().is_screen() || occupant.player().is_none();
    PlayerView {
        name: is_named.then(|| text::occupant_name(language, occupant)),
        level: occupant.level().filter(|_| occupant.player().is_none()).map(|level| level.get()),
        millis_left: game.bank(seat, now).or_else(for_this_move).map(|left| left.as_millis()),
        is_running,
        rating: rating.map(|RatingChange { before, after }| {
            format!("{:.0} ({:+})", after.value, after.value.round() as i64 - before.round() as i64)
        }),
    }
}

fn offer(language: Language, game: &HostedGame, offer: &Offer, viewer: Option<Seat>) -> OfferView {
    let player = text::occupant_name(language, game.occupant(offer.seat));
    let words = match (offer.kind, viewer == Some(offer.seat)) {
        (OfferKind::Draw, true) => say!(language, "web-own-draw-offer"),
        (OfferKind::Draw, false) => say!(language, "web-draw-offer", player),
        (OfferKind::Takeback, true) => say!(language, "web-own-takeback"),
        (OfferKind::Takeback, false) => say!(language, "web-takeback", player),
    };
    OfferView { id: offer.id, words, is_agreed: viewer.is_some_and(|seat| offer.is_agreed_by(seat)) }
}

/// Nothing, unless the viewer is in play.
fn powers(language: Language, GameView { game, seat, settings, actions, .. }: &GameView) -> Option<Powers> {
    let told = actions.iter().find_map(|&action| if let Action::Resign(told) = action { Some(told) } else { None })?;
    let (terms, is_local, side) = (game.terms(), game.place().is_screen(), game.variant().seat_name((*seat)?));
    let question = match told {
        Consequence::CallOff => say!(language, "web-ask-call-off", side),
        Consequence::StandIn => say!(language, "web-ask-stand-in", side),
        Consequence::Loss => say!(language, "web-ask-loss", side),
    };
    let gift = actions.iter().find_map(|&action| if let Action::GiveTime(gift) = action { Some(gift) } else { None });
    let has_own_screen = !is_local || game.people_in_play().len() == 1;
    Some(Powers {
        undo: actions.contains(&Action::Offer(OfferKind::Takeback)),
        draw: actions.contains(&Action::Offer(OfferKind::Draw)),
        hint: game.allows_hints().then(|| actions.contains(&Action::Hint)),
        claim: actions.contains(&Action::Claim),
        premove: has_own_screen && !terms.touch && (is_local || terms.time_control.is_fast()),
        gift: gift.map(|gift| say!(language, "button-give-time", time = text::span(language, gift))),
        resign: Resigning { told, question },
        confirms: settings.confirmation.applies_to(terms.rated, terms.time_control),
        touch: terms.touch,
    })
}
