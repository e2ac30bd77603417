//! A hosted game as one viewer has it, but for its position: who plays, the clocks, and what the viewer can do.

use std::time::Duration;

use serde::Serialize;

use super::news::{news, notice};
use super::sequel::SequelView;
use crate::engine::{Reason, Seat};
use crate::game::{Action, Consequence, HostedGame, Moment, Occupant, Offer, OfferId, OfferKind, State, TimeControl};
use crate::host::GameView;
use crate::language::Language;
use crate::store::RatingChange;
use crate::text::{self, say};
use crate::web::rooms::Snapshot;

#[derive(Serialize)]
pub struct TableView {
    serial: u32,
    is_live: bool,
    is_local: bool,
    is_fast: bool,
    is_watching: bool,
    /// The viewer's link opens their other games too.
    leads_on: bool,
    can_review: bool,
    terms: String,
    notice: Option<String>,
    news: Vec<String>,
    players: Vec<PlayerView>,
    /// The seat for which the viewer can act.
    seat: Option<Seat>,
    offers: Vec<OfferView>,
    can: Option<Powers>,
    sequel: SequelView,
}

#[derive(Serialize)]
struct PlayerView {
    /// Their own text.
    name: Option<String>,
    level: Option<u8>,
    millis_left: Option<u128>,
    is_running: bool,
    rating: Option<String>,
    /// Why its person has left, and who plays it now.
    departure: Option<String>,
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
    /// The gift of time: its seconds, and its label.
    gift: Option<(u64, String)>,
    /// At one screen, one for each person.
    resign: Vec<Resigning>,
    /// The viewer's conditional moves, in a game that has them.
    plans: Option<Vec<PlanView>>,
    /// A move is shown before it is sent.
    confirms: bool,
    /// Picking a piece up binds the player to it.
    touch: bool,
}

#[derive(Serialize)]
struct Resigning {
    seat: Seat,
    told: Consequence,
    question: String,
}

#[derive(Serialize)]
struct PlanView {
    line: Vec<String>,
    text: String,
}

impl TableView {
    pub fn of(language: Language, view: &GameView, snapshot: &Snapshot, leads_on: bool) -> Self {
        let &GameView { ref game, ref ratings, now, .. } = view;
        let (terms, can) = (game.terms(), powers(language, view));
        let seat = view.seat.filter(|_| can.is_some());
        let runs = snapshot.standstill.is_none();
        let kind = if terms.rated { say!(language, "web-rated") } else { say!(language, "web-casual") };
        Self {
            serial: game.serial(),
            is_live: game.state() == State::Live,
            is_local: game.place().is_screen(),
            is_fast: terms.time_control.is_fast(),
            is_watching: view.seat.is_none() && !game.place().is_screen(),
            leads_on,
            can_review: game.has_ended() && !game.session().plies().is_empty(),
            terms: format!("{kind} · {}", briefly(language, terms.time_control)),
            notice: notice(language, game, snapshot.standstill),
            news: snapshot.events.iter().filter_map(|&event| news(language, game, view.seat, event)).collect(),
            sequel: SequelView::of(language, view, snapshot.sequel.as_ref(), leads_on),
            players: game
                .seats()
                .zip(ratings)
                .map(|(seat, &rating)| player(language, game, seat, now, runs, rating))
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

fn player(
    language: Language,
    game: &HostedGame,
    seat: Seat,
    now: Moment,
    runs: bool,
    rating: Option<RatingChange>,
) -> PlayerView {
    let occupant = game.occupant(seat);
    let is_timed = game.terms().time_control.base().is_some() && occupant.level().is_none();
    let is_on_move = game.to_move() == Some(seat);
    let allowance = game.progress().clock.allowances[seat.index()];
    let left = match game.bank(seat, now) {
        Some(_) if is_on_move && game.is_on_free_move() => Some(allowance),
        Some(bank) => Some(bank),
        None if !is_timed || game.has_ended() => None,
        None => Some(allowance.saturating_sub(if is_on_move { game.time_used(now) } else { Duration::ZERO })),
    };
    let is_named = !game.place().is_screen() || occupant.player().is_none();
    PlayerView {
        name: is_named.then(|| text::occupant_name(language, occupant)),
        level: occupant.level().map(|level| level.get()),
        millis_left: left.map(|left| left.as_millis()),
        is_running: is_timed && is_on_move && runs,
        departure: departure(language, game, occupant),
        rating: rating.map(|RatingChange { before, after }| {
            format!("{:.0} ({:+})", after.value, after.value.round() as i64 - before.round() as i64)
        }),
    }
}

fn departure(language: Language, game: &HostedGame, occupant: &Occupant) -> Option<String> {
    let Occupant::Departed { stand_in, reason, .. } = *occupant else { return None };
    let why = match reason {
        Some(Reason::Resignation) => say!(language, "web-resigned"),
        Some(_) => say!(language, "web-timed-out"),
        None => say!(language, "web-left"),
    };
    Some(if stand_in.is_some() && !game.has_ended() { say!(language, "web-stand-in", why) } else { why })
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
    let seat = seat.filter(|_| actions.iter().any(|action| matches!(action, Action::Resign(_))))?;
    let (terms, session) = (game.terms(), game.session());
    let resigning = |seat| {
        let (told, side) = (game.consequence_of_leaving(seat), game.variant().seat_name(seat));
        let question = match told {
            Consequence::CallOff => say!(language, "web-ask-call-off", side),
            Consequence::StandIn => say!(language, "web-ask-stand-in", side),
            Consequence::Loss => say!(language, "web-ask-loss", side),
        };
        Resigning { seat, told, question }
    };
    let plan = |line: &Vec<String>| PlanView {
        line: line.clone(),
        text: text::without_markdown(&text::continuation(language, session, line)),
    };
    let gift = actions.iter().find_map(|&action| if let Action::GiveTime(gift) = action { Some(gift) } else { None });
    Some(Powers {
        undo: actions.contains(&Action::Offer(OfferKind::Takeback)),
        draw: actions.contains(&Action::Offer(OfferKind::Draw)),
        hint: game.allows_hints().then(|| actions.contains(&Action::Hint)),
        claim: actions.contains(&Action::Claim),
        premove: game.allows_premoves(),
        gift: gift.map(|gift| (gift.as_secs(), say!(language, "button-give-time", time = text::span(language, gift)))),
        resign: if game.place().is_screen() { game.people_in_play() } else { vec![seat] }
            .into_iter()
            .map(resigning)
            .collect(),
        plans: actions.contains(&Action::Plan).then(|| game.plan(seat).lines().iter().map(plan).collect()),
        confirms: settings.confirmation.applies_to(terms.rated, terms.time_control),
        touch: terms.touch,
    })
}
