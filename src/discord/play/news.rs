//! A game's events in words, each in its place.

use crate::discord::common::parts::heading;
use crate::discord::transport::markdown;
use crate::discord::transport::message::Message;
use crate::game::{CallOff, Event, HostedGame, Occupant, State};
use crate::language::Language;
use crate::text::{glossed_moves, list, say, span};

/// More are told at once only after an outage. Those before them are listed without words.
const MAX_MOVES_SHOWN: usize = 6;
const MAX_MOVES_LISTED: usize = 30;

pub fn lines(language: Language, game: &HostedGame, events: &[Event]) -> Vec<String> {
    let (session, events) = (game.session(), worth_telling(game, events));
    let played = session.plies().len();
    let since = events.iter().find_map(|event| event.ply()).unwrap_or(played);
    let first_shown = since.max(played.saturating_sub(MAX_MOVES_SHOWN));
    let first_listed = since.max(first_shown.saturating_sub(MAX_MOVES_LISTED));
    let moves = glossed_moves(language, session, first_listed);

    let listed = moves[..first_shown - first_listed].iter().map(|(styled, _)| format!(" `{styled}`"));
    let omitted = if since < first_listed { " …" } else { "" };
    let mut lines = Vec::from_iter(
        (since < first_shown).then(|| say!(language, "news-earlier") + omitted + &listed.collect::<String>()),
    );
    let mut is_planned = false;
    for event in events {
        let was_planned = std::mem::replace(&mut is_planned, matches!(event, Event::PlanFollowed { .. }));
        let Some(ply) = event.ply() else {
            lines.extend(sentence(language, game, event));
            continue;
        };
        if ply >= first_shown {
            let (seat, (styled, words)) = (session.plies()[ply].seat, &moves[ply - first_listed]);
            let stood_in =
                matches!((event, game.occupant(seat)), (Event::ComputerMoved { .. }, Occupant::Departed { .. }));
            let player = markdown::seated(language, game, seat);
            lines.push(match (stood_in, was_planned) {
                (true, _) => say!(language, "news-played-by-computer", player, styled, words),
                (_, true) => say!(language, "news-played-as-planned", player, styled, words),
                _ => say!(language, "news-played", player, styled, words),
            });
        }
        if ply + 1 == played {
            lines.extend(newly_out(language, game, since));
        }
    }
    lines
}

/// Leaves out the moves that were taken back again. A board that is only shown anew gets its last move.
fn worth_telling(game: &HostedGame, events: &[Event]) -> Vec<Event> {
    let played = game.session().plies().len();
    let mut next = played;
    let stands = |event: &Event| event.ply().is_none_or(|ply| (ply < next).then(|| next = ply).is_some());
    let mut told: Vec<Event> = events.iter().rev().copied().filter(stands).collect();
    if next == played && (events.is_empty() || events.contains(&Event::Resumed)) {
        told.extend(played.checked_sub(1).map(|ply| Event::Moved { ply }));
    }
    told.reverse();
    told
}

/// That one of three has been put out since an earlier move.
fn newly_out(language: Language, game: &HostedGame, since: usize) -> Option<String> {
    let session = game.session();
    let fallen = session.position().fallen().filter(|_| session.rewound(since).position().fallen().is_none())?;
    let heir = session.position().pieces().find(|(_, piece)| piece.army == fallen).map(|(_, piece)| piece.owner);
    let player = markdown::seated(language, game, fallen);
    Some(match heir.map(|heir| markdown::seated(language, game, heir)) {
        Some(heir) => say!(language, "news-out-with-heir", player, heir),
        None => say!(language, "news-out", player),
    })
}

/// Nothing for an event that the rest of the message shows.
fn sentence(language: Language, game: &HostedGame, event: Event) -> Option<String> {
    let who = |seat| markdown::occupant(language, game.occupant(seat));
    let stand_in = |seat| {
        let plays_on = game.state() == State::Live && game.occupant(seat).level().is_some();
        if plays_on { format!(" {}", say!(language, "news-stand-in")) } else { String::new() }
    };
    Some(match event {
        Event::Resigned { seat } => say!(language, "news-resigned", player = who(seat)) + &stand_in(seat),
        Event::TimedOut { seat } => say!(language, "news-timed-out", player = who(seat)) + &stand_in(seat),
        Event::TakenBack { seat } => say!(language, "news-taken-back", player = who(seat)),
        Event::TimeGiven { seat } => {
            let rivals = game.seats().filter(|&other| other != seat && game.occupant(other).level().is_none());
            say!(
                language,
                "news-time-given",
                player = who(seat),
                rivals = list(language, rivals.map(who)),
                time = span(language, game.terms().time_control.gift()?)
            )
        }
        Event::VacationBegun { seat } => {
            let until = markdown::relative(game.occupant(seat).player()?.vacation.away?.until);
            say!(language, "news-vacation", player = who(seat), until)
        }
        Event::ComputerWaits if game.computer_to_move().is_some() => say!(language, "news-computer-waits"),
        Event::Resumed => say!(language, "news-resumed"),
        Event::CalledOff(why) => {
            let reason = match why {
                CallOff::Declined { seat } => say!(language, "called-off-declined", player = who(seat)),
                CallOff::Cancelled => say!(language, "called-off-cancelled"),
                CallOff::Expired => say!(language, "called-off-expired"),
                CallOff::Unbegun { seat } => say!(language, "called-off-unbegun", player = who(seat)),
                CallOff::Moderated => say!(language, "called-off-moderated"),
            };
            say!(language, "called-off", reason)
        }
        _ => return None,
    })
}

pub fn called_off(language: Language, game: &HostedGame, events: &[Event]) -> Message {
    Message::lines([heading(language, game)].into_iter().chain(lines(language, game, events)))
}
