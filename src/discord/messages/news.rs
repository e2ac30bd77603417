//! A game's events in words, each in its place.

use crate::discord::markdown;
use crate::game::{CallOff, Event, HostedGame, Occupant, State};
use crate::text::{english, last_moves, span};

/// More are told at once only after an outage. Those before them are listed without words.
const MAX_MOVES_SHOWN: usize = 6;
const MAX_MOVES_LISTED: usize = 30;

pub fn lines(game: &HostedGame, events: &[Event]) -> Vec<String> {
    let (session, events) = (game.session(), worth_telling(game, events));
    let played = session.plies().len();
    let since = events.iter().find_map(|event| event.ply()).unwrap_or(played);
    let first_shown = since.max(played.saturating_sub(MAX_MOVES_SHOWN));
    let first_listed = since.max(first_shown.saturating_sub(MAX_MOVES_LISTED));
    let moves = last_moves(session, first_listed);

    let listed = moves[..first_shown - first_listed].iter().map(|(styled, _)| format!(" `{styled}`"));
    let omitted = if since < first_listed { " …" } else { "" };
    let mut lines =
        Vec::from_iter((since < first_shown).then(|| format!("Earlier:{omitted}{}", listed.collect::<String>())));
    for event in events {
        let Some(ply) = event.ply() else {
            lines.extend(sentence(game, event));
            continue;
        };
        if ply >= first_shown {
            let (seat, (styled, words)) = (session.plies()[ply].seat, &moves[ply - first_listed]);
            let stood_in =
                matches!((event, game.occupant(seat)), (Event::ComputerMoved { .. }, Occupant::Departed { .. }));
            let by = if stood_in { ", by the computer," } else { "" };
            lines.push(format!("{}{by} played `{styled}` · {words}", markdown::seated(game, seat)));
        }
        if ply + 1 == played {
            lines.extend(newly_out(game, since));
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
fn newly_out(game: &HostedGame, since: usize) -> Option<String> {
    let session = game.session();
    let fallen = session.position().fallen().filter(|_| session.rewound(since).position().fallen().is_none())?;
    let heir = session.position().pieces().find(|(_, piece)| piece.army == fallen).map(|(_, piece)| piece.owner);
    let army = heir.map(|heir| format!(", and {} takes over the army", markdown::seated(game, heir)));
    Some(format!("{} has no move and is out{}.", markdown::seated(game, fallen), army.unwrap_or_default()))
}

/// Nothing for an event that the rest of the message shows.
fn sentence(game: &HostedGame, event: Event) -> Option<String> {
    let who = |seat| markdown::occupant(game.occupant(seat));
    let stand_in = |seat| {
        let plays_on = game.state() == State::Live && game.occupant(seat).level().is_some();
        if plays_on { " The computer plays that seat from here." } else { "" }
    };
    Some(match event {
        Event::Resigned { seat } => format!("{} resigned.{}", who(seat), stand_in(seat)),
        Event::TimedOut { seat } => format!("{} ran out of time.{}", who(seat), stand_in(seat)),
        Event::TakenBack { seat } => format!("The game is back at the last turn of {}.", who(seat)),
        Event::TimeGiven { seat } => {
            let rivals = game.seats().filter(|&other| other != seat && game.occupant(other).level().is_none());
            format!(
                "{} gave {} {} more.",
                who(seat),
                english::list(rivals.map(who)),
                span(game.terms().time_control.gift()?)
            )
        }
        Event::Resumed => "The game goes on here, and this turn's time starts again.".to_owned(),
        Event::CalledOff(why) => {
            let reason = match why {
                CallOff::Declined { seat } => format!("{} declined the challenge", who(seat)),
                CallOff::Cancelled => "The game was called off".to_owned(),
                CallOff::Expired => "The invitation expired".to_owned(),
                CallOff::Unbegun { seat } => format!("The game was called off before {} had moved", who(seat)),
                CallOff::Moderated => "A moderator ended the game".to_owned(),
            };
            format!("{reason}. Nothing is rated, and `/play` starts another.")
        }
        _ => return None,
    })
}
