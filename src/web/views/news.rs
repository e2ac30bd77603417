//! What a board says of things that it does not show.

use crate::engine::Seat;
use crate::game::{CallOff, Event, HostedGame, OfferKind, State};
use crate::host::Standstill;
use crate::language::Language;
use crate::text::{self, say};

/// At one screen people go by their sides.
pub fn name(language: Language, game: &HostedGame, seat: Seat) -> String {
    match game.occupant(seat) {
        it if game.place().is_screen() && it.player().is_some() => text::side(language, game.variant(), seat),
        it => text::occupant_name(language, it),
    }
}

/// What someone else has just done, unless the board shows it.
pub fn news(language: Language, game: &HostedGame, viewer: Option<Seat>, event: Event) -> Option<String> {
    let other = |seat| (viewer != Some(seat)).then(|| name(language, game, seat));
    let words = match event {
        Event::Declined { seat, kind: OfferKind::Draw } => say!(language, "draw-declined", player = other(seat)?),
        Event::Declined { seat, .. } => say!(language, "takeback-declined", player = other(seat)?),
        Event::Retracted { seat, kind: OfferKind::Draw } => say!(language, "draw-withdrawn", player = other(seat)?),
        Event::Retracted { seat, .. } => say!(language, "takeback-withdrawn", player = other(seat)?),
        Event::TakenBack { seat } if !game.place().is_screen() => {
            say!(language, "web-taken-back", player = name(language, game, seat))
        }
        Event::TimeGiven { seat } => {
            say!(
                language,
                "web-time-given",
                player = other(seat)?,
                time = text::span(language, game.terms().time_control.gift()?)
            )
        }
        Event::VacationBegun { seat } => say!(language, "web-vacation-begun", player = other(seat)?),
        Event::ComputerWaits => say!(language, "web-computer-waits"),
        Event::CalledOff(CallOff::Declined { .. }) if game.state() == State::Over => {
            say!(language, "web-rematch-declined")
        }
        Event::CalledOff(_) if game.state() == State::Over => say!(language, "web-rematch-called-off"),
        _ => return None,
    };
    Some(text::capitalised(&words))
}

/// Why the game has stopped without a result, or why its clock has.
pub fn notice(language: Language, game: &HostedGame, standstill: Option<Standstill>) -> Option<String> {
    Some(match game.state() {
        State::Aborted => say!(language, "web-notice-called-off"),
        State::Aside => say!(language, "web-notice-aside"),
        _ if game.progress().voided => say!(language, "web-notice-voided"),
        _ => match standstill? {
            Standstill::Outage => say!(language, "web-notice-outage"),
            Standstill::Untold => say!(language, "web-notice-untold"),
            Standstill::Vacation => say!(language, "web-notice-vacation"),
            Standstill::FirstMove => say!(language, "web-notice-first-move"),
        },
    })
}
