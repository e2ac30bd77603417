//! The message after every move: what happened, the board, and whose turn it is.

use super::news;
use crate::discord::ButtonId;
use crate::discord::common::parts::{self, action_button, heading, move_button, rules_button, view};
use crate::discord::transport::button::Turn;
use crate::discord::transport::cleanup::BANKS_MARK;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::rules::Game as _;
use crate::engine::{Act, Move, Outcome, Seat};
use crate::game::{Action, Event, HostedGame, Moment, Occupant, Settings, UserId, variant_key};
use crate::host::{Announcement, GameView};
use crate::language::Language;
use crate::league::rating::Rating;
use crate::picture::{self, Picture, View};
use crate::store::RatingChange;
use crate::text::{self, say};

/// Placements or choices that get a button each on the board's own message.
const MAX_DIRECT_MOVES: usize = 20;

pub fn board(
    &Announcement { ref game, ref events, ref ratings, language, .. }: &Announcement,
    now: Moment,
    is_answer: bool,
) -> Message {
    // Someone who plays the computer alone is looking at the answer already.
    let is_alone = game.occupants().filter_map(Occupant::player).count() == 1;
    let pings = if is_answer && is_alone { Vec::new() } else { concerned(game, events) };
    let mut lines = opening(language, game, events);
    let buttons = match game.session().outcome() {
        Some(outcome) => {
            lines.extend(verdict(language, game, outcome, ratings));
            let mentions: Vec<String> = pings.iter().map(|&user| markdown::mention(user)).collect();
            lines.extend((!mentions.is_empty()).then(|| mentions.join(" ")));
            let rematch = game.allows_rematch().then(|| action_button(language, game, Action::Rematch));
            onward(language, game).chain(rematch).chain(study(language, game)).collect()
        }
        None => {
            lines.extend(banks(language, game, now));
            lines.push(turn(language, game, now));
            buttons(language, game, now)
        }
    };
    Message::lines(lines).pinging(pings).with_picture("board", draw(language, game, now)).with_buttons(buttons)
}

/// The heading, and what has happened.
fn opening(language: Language, game: &HostedGame, events: &[Event]) -> Vec<String> {
    let mut lines = vec![heading(language, game)];
    if events.contains(&Event::Started) && !game.has_ended() {
        lines[0] += &format!(" · {}", parts::terms(language, game));
        lines.push(parts::seats(language, game));
    }
    lines.extend(news::lines(language, game, events));
    lines
}

/// For one person, as they have chosen to see it, with the events that they have yet to hear.
pub fn private(language: Language, view: &GameView, events: &[Event]) -> Message {
    let &GameView { ref game, ref ratings, seat, settings, now, .. } = view;
    let mut lines = opening(language, game, events);
    match game.session().outcome() {
        Some(outcome) => lines.extend(verdict(language, game, outcome, ratings)),
        None => {
            lines.extend(banks(language, game, now));
            let due =
                game.deadline().map(|deadline| say!(language, "board-their-time", when = markdown::relative(deadline)));
            let mover = markdown::seated(language, game, game.session().position().turn());
            lines.push(
                [Some(say!(language, "board-their-move", mover)), due]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>()
                    .join(" "),
            );
        }
    }
    let offered = |action| view.actions.contains(&action).then(|| action_button(language, game, action));
    let buttons = [
        view.is_own_turn().then(|| move_button(language, game)),
        offered(Action::Rematch),
        offered(Action::Claim),
        Some(Button::new(say!(language, "button-menu"), ButtonId::Menu(game.id()))),
    ];
    let buttons = buttons.into_iter().flatten().chain(study(language, game));
    let picture = draw_for(language, game, seat.or(Some(Seat::First)), settings, now);
    Message::lines(lines).with_picture("board", picture).with_buttons(buttons)
}

/// After a win against the computer: its next level, and a person to play.
fn onward(language: Language, game: &HostedGame) -> impl Iterator<Item = Button> + use<> {
    let (key, level) = (variant_key(game.variant()), game.next_level());
    let next = level.map(|level| {
        Button::new(
            say!(language, "button-next-level", level = level.get()),
            ButtonId::PlayLevel(key.clone(), level.get()),
        )
        .agreeing()
    });
    let winner = game.session().outcome().and_then(Outcome::winner).and_then(|seat| game.occupant(seat).player());
    let has_won_alone = winner.is_some() && game.occupants().filter_map(Occupant::player).count() == 1;
    let rival = Button::new(say!(language, "button-about-seek"), ButtonId::Seek(key));
    next.into_iter().chain(has_won_alone.then_some(rival))
}

fn study(language: Language, game: &HostedGame) -> impl Iterator<Item = Button> + use<> {
    let has_review = game.has_ended() && !game.session().plies().is_empty();
    let review = has_review.then(|| Button::new(say!(language, "button-review"), ButtonId::ReviewGame(game.id())));
    review.into_iter().chain([Button::new(say!(language, "button-study"), ButtonId::StudyGame(game.id()))])
}

/// A finished game, for the results channel.
pub fn result(&Announcement { ref game, ref ratings, language, .. }: &Announcement, now: Moment) -> Message {
    let lines = [
        format!("{} · {}", heading(language, game), markdown::link(language, game.place(), None)),
        parts::seats(language, game),
    ];
    let verdict = game.session().outcome().map(|outcome| verdict(language, game, outcome, ratings)).unwrap_or_default();
    Message::lines(lines.into_iter().chain(verdict))
        .with_picture("board", draw(language, game, now))
        .with_buttons(study(language, game))
}

/// For whoever moves next or has won, or failing that for a person who is waiting.
fn draw(language: Language, game: &HostedGame, now: Moment) -> Picture {
    let favoured = game.to_move().or(game.session().outcome().and_then(Outcome::winner)).into_iter();
    let seat = favoured.chain(game.seats()).find(|&seat| game.occupant(seat).level().is_none());
    let settings = seat.and_then(|seat| game.occupant(seat).player()).map(|player| player.settings);
    draw_for(language, game, seat, settings.unwrap_or_default(), now)
}

fn draw_for(language: Language, game: &HostedGame, seat: Option<Seat>, settings: Settings, now: Moment) -> Picture {
    let clocks = game
        .seats()
        .map(|seat| game.bank(seat, now).map(|left| text::clock_face(language, left)).unwrap_or_default())
        .collect();
    picture::board(game.session(), &View { clocks, ..view(language, game, seat, settings) })
}

/// `⏱ White **4:57** · Black **5:00**`.
fn banks(language: Language, game: &HostedGame, now: Moment) -> Option<String> {
    let bank = |seat| {
        Some(format!(
            "{} **{}**",
            text::side(language, game.variant(), seat),
            text::clock_face(language, game.bank(seat, now)?)
        ))
    };
    let banks: Vec<String> = game.people_in_play().into_iter().filter_map(bank).collect();
    (!banks.is_empty()).then(|| format!("{BANKS_MARK} {}", banks.join(" · ")))
}

/// Who is pinged: the person on move or, at the end, those who did not end it themselves.
fn concerned(game: &HostedGame, events: &[Event]) -> Vec<UserId> {
    if events.iter().all(|event| matches!(event, Event::TimeGiven { .. } | Event::VacationBegun { .. })) {
        return Vec::new();
    }
    if !game.has_ended() {
        return game.mover().and_then(|mover| mover.user).into_iter().collect();
    }
    let actor = match events.iter().rfind(|event| !matches!(event, Event::Ended | Event::ComputerMoved { .. })) {
        _ if events.iter().any(|event| matches!(event, Event::PlanFollowed { .. })) => None,
        Some(&Event::Resigned { seat }) => Some(seat),
        Some(&Event::Moved { ply }) => game.session().plies().get(ply).map(|ply| ply.seat),
        _ => None,
    };
    game.seats().filter(|&seat| Some(seat) != actor).filter_map(|seat| game.occupant(seat).user()).collect()
}

fn turn(language: Language, game: &HostedGame, now: Moment) -> String {
    let position = game.session().position();
    let side = game.variant().seat_name(position.turn());
    let Some(mover) = game.mover().and_then(|mover| mover.user).map(markdown::mention) else {
        return say!(language, "board-computer-thinking", side);
    };
    let task = match position.checked_king(position.turn()) {
        _ if position.is_choosing_side() => say!(language, "board-choose-side", mover, side),
        Some(_) => say!(language, "board-your-move-in-check", mover, side),
        None => say!(language, "board-your-move", mover, side),
    };
    match game.deadline() {
        _ if game.is_on_vacation(now) => task + " " + &say!(language, "board-on-vacation"),
        Some(deadline) => task + " " + &say!(language, "board-your-time", when = markdown::relative(deadline)),
        None => task,
    }
}

fn buttons(language: Language, game: &HostedGame, now: Moment) -> Vec<Button> {
    let (session, turn) = (game.session(), Turn::Game(game.id(), game.serial()));
    let mut buttons = Vec::new();
    let is_simple = session.legal().len() <= MAX_DIRECT_MOVES
        && session.legal().iter().all(|mv| mv.origin().is_none() && mv.dropped().is_none());
    if game.mover().is_some() && is_simple {
        let direct = |mv: &Move| {
            let canonical = mv.canonical(session.board());
            let label = match mv.act {
                Act::Keep => say!(language, "button-keep"),
                Act::Turn => say!(language, "button-turn"),
                _ => canonical.clone(),
            };
            Button::new(label, ButtonId::Play(turn.clone(), canonical)).agreeing()
        };
        buttons.extend(session.legal().iter().map(direct));
    }
    buttons.push(move_button(language, game));
    // Until everyone has moved, someone may be meeting the game for the first time.
    if game.people_in_play().into_iter().any(|seat| !session.has_moved(seat)) {
        buttons.push(rules_button(language, game.variant()));
    }
    buttons.extend(study(language, game));
    buttons.push(Button::new(say!(language, "button-menu"), ButtonId::Menu(game.id())));
    buttons.extend(game.is_claimable(now).then(|| action_button(language, game, Action::Claim)));
    buttons
}

/// Who won and how, and then each seat's place, points and rating.
fn verdict(language: Language, game: &HostedGame, outcome: &Outcome, ratings: &[Option<RatingChange>]) -> Vec<String> {
    let mut lines = vec![match outcome.winner() {
        Some(winner) => {
            say!(
                language,
                "result-winner",
                player = markdown::seated(language, game, winner),
                how = text::outcome_phrase(language, outcome)
            )
        }
        None => format!("🤝 {}.", text::verdict(language, game.variant(), outcome)),
    }];
    let is_rated = ratings.iter().any(Option::is_some);
    if is_rated || outcome.places.len() > 2 || outcome.points.is_some() {
        let mut seats: Vec<_> = game.seats().zip(ratings).collect();
        seats.sort_by_key(|&(seat, _)| outcome.place(seat));
        lines.extend(seats.into_iter().map(|(seat, &rating)| placing(language, game, outcome, seat, rating)));
    }
    // It is explained once, after someone's first game.
    lines.extend(
        ratings
            .iter()
            .flatten()
            .any(|change| change.before == Rating::default().value)
            .then(|| say!(language, "rating-is-provisional")),
    );
    if game.progress().voided {
        lines.push(say!(language, "result-voided"));
    } else if game.terms().rated && !is_rated {
        lines.push(say!(language, "result-not-rated"));
    }
    lines.extend(series(language, game));
    lines
}

fn placing(
    language: Language,
    game: &HostedGame,
    outcome: &Outcome,
    seat: Seat,
    rating: Option<RatingChange>,
) -> String {
    let points = outcome.points.as_ref().map(|points| say!(language, "result-points", count = points[seat.index()]));
    let rating = rating.map(|RatingChange { before, after }| {
        let change = format!("{:+}", after.value.round() as i64 - before.round() as i64);
        say!(language, "result-rating", rating = parts::rating(after), change)
    });
    let (place, player) = (outcome.place(seat), markdown::seated(language, game, seat));
    let is_all_level = outcome.places.iter().all(|&other| other == place);
    let parts =
        [Some(if is_all_level { player } else { say!(language, "result-place", place, player) }), points, rating];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn series(language: Language, game: &HostedGame) -> Option<String> {
    let series = game.series();
    let score = parts::score(language, game, &series.half_points);
    match (series.winner(), series.goal) {
        _ if game.origin().tournament.is_some() => None,
        (Some(winner), _) => {
            Some(say!(language, "series-won", player = markdown::occupant(language, game.occupant(winner)), score))
        }
        (None, Some(goal)) => Some(say!(language, "series-match", goal, score)),
        (None, None) => game.origin().follows.map(|_| say!(language, "series-score", score)),
    }
}
