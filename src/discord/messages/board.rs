//! The message after every move: what happened, the board, and whose turn it is.

use super::parts::{heading, view};
use super::{lobby, news, rankings};
use crate::discord::button::Turn;
use crate::discord::client::{Posted, Retired};
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::variant_key;
use crate::game::{Event, HostedGame, Moment, Occupant, Settings, UserId};
use crate::host::Announcement;
use crate::picture::{self, Picture, View};
use crate::rules::{Game as _, Move, Outcome, Seat};
use crate::store::RatingChange;
use crate::text::{self, english};

/// Placements or choices that get a button each on the board's own message.
const MAX_DIRECT_MOVES: usize = 20;
const BANKS_MARK: char = '⏱';

pub fn board(Announcement { game, events, ratings, .. }: &Announcement, now: Moment, is_answer: bool) -> Message {
    // Someone who plays the computer alone is looking at the answer already.
    let is_alone = game.occupants().filter_map(Occupant::player).count() == 1;
    let pings = if is_answer && is_alone { Vec::new() } else { concerned(game, events) };
    let mut lines = vec![heading(game)];
    if events.contains(&Event::Started) && !game.has_ended() {
        lines[0] += &format!(" · {}", lobby::terms(game));
        lines.push(lobby::seats(game));
    }
    lines.extend(news::lines(game, events));
    let buttons = match game.session().outcome() {
        Some(outcome) => {
            lines.extend(verdict(game, outcome, ratings));
            let mentions: Vec<String> = pings.iter().map(|&user| markdown::mention(user)).collect();
            lines.extend((!mentions.is_empty()).then(|| mentions.join(" ")));
            Vec::from_iter(rematch(game))
        }
        None => {
            lines.extend(banks(game, now));
            lines.push(turn(game, now));
            buttons(game, now)
        }
    };
    Message::lines(lines).pinging(pings).with_picture("board", draw(game, now)).with_buttons(buttons)
}

/// For someone who is not on move, as they have chosen to see it.
pub fn private(
    game: &HostedGame,
    ratings: &[Option<RatingChange>],
    user: UserId,
    settings: Settings,
    now: Moment,
) -> Message {
    let (seat, mut lines) = (game.seat_of(user), vec![heading(game)]);
    lines.extend(news::lines(game, &[]));
    match game.session().outcome() {
        Some(outcome) => lines.extend(verdict(game, outcome, ratings)),
        None => {
            lines.extend(banks(game, now));
            let due = game.deadline().map(|deadline| format!(" Their time runs out {}.", markdown::relative(deadline)));
            let mover = markdown::seated(game, game.session().position().turn());
            lines.push(format!("{mover} is to move.{}", due.unwrap_or_default()));
        }
    }
    let buttons = [seat.and(rematch(game)), claim(game, now), Some(Button::new("Menu", ButtonId::Menu(game.id())))];
    let picture = draw_for(game, seat.or(Some(Seat::First)), settings, now);
    Message::lines(lines).with_picture("board", picture).with_buttons(buttons.into_iter().flatten())
}

/// A board that a newer one has followed no longer calls for a move. Where people share the channel, it shrinks to a line.
pub fn superseded(posted: &Posted, is_shared: bool) -> Retired {
    if !posted.button_ids().any(|id| matches!(id.parse(), Ok(ButtonId::Pick(_)))) {
        return Retired::default();
    }
    let mut lines: Vec<&str> = posted.content.lines().filter(|line| !line.starts_with(BANKS_MARK)).collect();
    // The call for a move is always the last line, and the heading the first.
    lines.pop();
    let text = match &lines[..] {
        _ if !is_shared => lines.join("\n"),
        [_, news @ ..] if !news.is_empty() => format!("-# {}", news.join(" · ")),
        heading => format!("-# {}", heading.concat()),
    };
    Retired { text: Some(text), loses_picture: is_shared }
}

fn rematch(game: &HostedGame) -> Option<Button> {
    (game.has_ended() && game.origin().tournament.is_none())
        .then(|| Button::new("Rematch", ButtonId::Rematch(game.id())).main())
}

fn claim(game: &HostedGame, now: Moment) -> Option<Button> {
    let is_due = game.claimable_at().is_some_and(|at| at <= now);
    is_due.then(|| Button::new("Claim the game", ButtonId::Claim(game.id(), game.serial())).grave())
}

/// A finished game, for the results channel.
pub fn result(Announcement { game, ratings, .. }: &Announcement, now: Moment) -> Message {
    let lines = [format!("{} · {}", heading(game), markdown::link(game.place(), None))];
    let verdict = game.session().outcome().map(|outcome| verdict(game, outcome, ratings)).unwrap_or_default();
    Message::lines(lines.into_iter().chain(verdict)).with_picture("board", draw(game, now))
}

/// For whoever moves next or has won, or failing that for a person who is waiting.
fn draw(game: &HostedGame, now: Moment) -> Picture {
    let favoured = game.to_move().or(game.session().outcome().and_then(Outcome::winner)).into_iter();
    let seat = favoured.chain(game.seats()).find(|&seat| game.occupant(seat).level().is_none());
    let settings = seat.and_then(|seat| game.occupant(seat).player()).map(|player| player.settings);
    draw_for(game, seat, settings.unwrap_or_default(), now)
}

fn draw_for(game: &HostedGame, seat: Option<Seat>, settings: Settings, now: Moment) -> Picture {
    let clocks = game.seats().map(|seat| game.bank(seat, now).map(text::clock_face).unwrap_or_default()).collect();
    picture::board(game.session(), &View { clocks, ..view(game, seat, settings) })
}

/// `⏱ White **4:57** · Black **5:00**`.
fn banks(game: &HostedGame, now: Moment) -> Option<String> {
    let bank =
        |seat| Some(format!("{} **{}**", game.variant().seat_title(seat), text::clock_face(game.bank(seat, now)?)));
    let banks: Vec<String> = game.people_in_play().into_iter().filter_map(bank).collect();
    (!banks.is_empty()).then(|| format!("{BANKS_MARK} {}", banks.join(" · ")))
}

/// Who is pinged: the person on move or, at the end, those who did not end it themselves.
fn concerned(game: &HostedGame, events: &[Event]) -> Vec<UserId> {
    if events.iter().all(|event| matches!(event, Event::TimeGiven { .. })) {
        return Vec::new();
    }
    if !game.has_ended() {
        return game.mover().and_then(|mover| mover.user).into_iter().collect();
    }
    let actor = match events.iter().rfind(|event| !matches!(event, Event::Ended | Event::ComputerMoved { .. })) {
        Some(&Event::Resigned { seat }) => Some(seat),
        Some(&Event::Moved { ply }) => game.session().plies().get(ply).map(|ply| ply.seat),
        _ => None,
    };
    game.seats().filter(|&seat| Some(seat) != actor).filter_map(|seat| game.occupant(seat).user()).collect()
}

fn turn(game: &HostedGame, now: Moment) -> String {
    let position = game.session().position();
    let side = game.variant().seat_title(position.turn());
    let Some(user) = game.mover().and_then(|mover| mover.user) else {
        return format!("The computer is thinking for {side}…");
    };
    let task = match position.checked_king(position.turn()) {
        _ if position.is_choosing_side() => format!("as {side} you choose a side: keep the board, or turn it round"),
        Some(_) => format!("your move as {side}, and you are in **check**"),
        None => format!("your move as {side}"),
    };
    let time = match game.deadline() {
        _ if game.is_on_vacation(now) => " Your clock is paused for your vacation.".to_owned(),
        Some(deadline) => format!(" Time runs out {}.", markdown::relative(deadline)),
        None => String::new(),
    };
    format!("{}, {task}.{time}", markdown::mention(user))
}

fn buttons(game: &HostedGame, now: Moment) -> Vec<Button> {
    let (session, turn) = (game.session(), Turn::Game(game.id(), game.serial()));
    let mut buttons = Vec::new();
    let is_simple = session.legal().len() <= MAX_DIRECT_MOVES
        && session.legal().iter().all(|mv| mv.origin().is_none() && mv.dropped().is_none());
    if game.mover().is_some() && is_simple {
        let direct = |mv: &Move| {
            let canonical = mv.canonical(session.board());
            let label = if mv.destination().is_some() { canonical.clone() } else { english::capitalised(&canonical) };
            Button::new(label, ButtonId::Play(turn.clone(), canonical)).agreeing()
        };
        buttons.extend(session.legal().iter().map(direct));
    }
    buttons.push(Button::new("Move", ButtonId::Pick(turn)).main());
    // Until everyone has moved, someone may be meeting the game for the first time.
    if game.people_in_play().into_iter().any(|seat| !session.has_moved(seat)) {
        buttons.push(Button::new("Rules", ButtonId::Rules(variant_key(game.variant()), 0)));
    }
    buttons.push(Button::new("Menu", ButtonId::Menu(game.id())));
    buttons.extend(claim(game, now));
    buttons
}

/// Who won and how, and then each seat's place, points and rating.
fn verdict(game: &HostedGame, outcome: &Outcome, ratings: &[Option<RatingChange>]) -> Vec<String> {
    let mut lines = vec![match outcome.winner() {
        Some(winner) => format!("🏆 {} wins {}.", markdown::seated(game, winner), text::outcome_phrase(outcome)),
        None => format!("🤝 {}.", text::verdict(game.variant(), outcome)),
    }];
    let is_rated = ratings.iter().any(Option::is_some);
    if is_rated || outcome.places.len() > 2 || outcome.points.is_some() {
        let mut seats: Vec<_> = game.seats().zip(ratings).collect();
        seats.sort_by_key(|&(seat, _)| outcome.place(seat));
        lines.extend(seats.into_iter().map(|(seat, &rating)| placing(game, outcome, seat, rating)));
    }
    lines.extend(
        ratings.iter().flatten().any(|change| change.after.is_provisional()).then(|| rankings::PROVISIONAL.to_owned()),
    );
    if game.progress().voided {
        lines.push("-# A moderator voided this game.".to_owned());
    } else if game.terms().rated && !is_rated {
        lines.push("-# Not rated, since it ended before everyone had moved.".to_owned());
    }
    lines.extend(series(game));
    lines
}

fn placing(game: &HostedGame, outcome: &Outcome, seat: Seat, rating: Option<RatingChange>) -> String {
    let place = ["1st", "2nd", "3rd"].get(usize::from(outcome.place(seat)).wrapping_sub(1)).unwrap_or(&"");
    let points = outcome.points.as_ref().map(|points| english::count(points[seat.index()].into(), "point"));
    let rating = rating.map(|RatingChange { before, after }| {
        format!("rating {} ({:+})", rankings::rating(after), after.value.round() as i64 - before.round() as i64)
    });
    let parts = [Some(format!("{place}: {}", markdown::seated(game, seat))), points, rating];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn series(game: &HostedGame) -> Option<String> {
    let series = game.series();
    let score = lobby::score(game, &series.half_points);
    match (series.winner(), series.goal) {
        _ if game.origin().tournament.is_some() => None,
        (Some(winner), _) => Some(format!("{} wins the match: {score}", markdown::occupant(game.occupant(winner)))),
        (None, Some(goal)) => Some(format!("Match to {goal}: {score}")),
        (None, None) => game.origin().follows.map(|_| format!("Series: {score}")),
    }
}
