//! The message after every move: what happened, the board, and whose turn it is.

use super::{heading, lobby, view};
use crate::discord::button::Turn;
use crate::discord::letter::{Button, Letter};
use crate::discord::{ButtonId, text};
use crate::host::Series;
use crate::picture::{self, Picture};
use crate::rules::{Game as _, Outcome, Seat};
use crate::session::clock::Seconds;
use crate::store::{Game, News, RatingChange, UserId};
use crate::text::english;
use crate::text::{last_moves, outcome_phrase};

/// More are owed only after an outage. Those before them are listed without words.
const MAX_MOVES_SHOWN: usize = 6;
const MAX_MOVES_LISTED: usize = 30;
/// Placements or choices that get a button each on the board's own message.
const MAX_DIRECT_MOVES: usize = 20;

pub fn board(game: &Game, since: usize, news: News, now: Seconds) -> Letter {
    let is_first =
        since == 0 && !matches!(news, News::Unchanged | News::TakenBack { .. }) && game.session.outcome().is_none();
    let mut lines = vec![heading(game)];
    if is_first && (news == News::Started || game.mover().is_some_and(|_| !has_anyone_moved(game))) {
        lines[0] += &format!(" · {}", lobby::terms(game));
        lines.push(lobby::seats(game));
    }
    lines.extend(moves(game, since, news));
    lines.extend(headline(game, news));
    let pings = if news == News::Unchanged { Vec::new() } else { concerned(game, since, news) };
    let buttons = match game.session.outcome() {
        Some(outcome) => {
            lines.extend(verdict(game, outcome));
            lines.extend(
                (!pings.is_empty())
                    .then(|| pings.iter().map(|&user| text::mention(user)).collect::<Vec<_>>().join(" ")),
            );
            game.tournament
                .is_none()
                .then(|| Button::new("Rematch", ButtonId::Rematch(game.id)).main())
                .into_iter()
                .collect()
        }
        None => {
            lines.push(turn(game, now));
            buttons(game, now)
        }
    };
    Letter::lines(lines).pinging(pings).with_picture("board", draw(game)).with_buttons(buttons)
}

/// A finished game, for the results channel.
pub fn result(game: &Game) -> Letter {
    let lines = [format!("{} · {}", heading(game), text::link(game.place, None))];
    let verdict = game.session.outcome().map(|outcome| verdict(game, outcome)).unwrap_or_default();
    Letter::lines(lines.into_iter().chain(verdict)).with_picture("board", draw(game))
}

fn has_anyone_moved(game: &Game) -> bool {
    game.people_in_play().into_iter().any(|seat| game.session.has_moved(seat))
}

/// For whoever moves next or has won, or failing that for a person who is waiting.
fn draw(game: &Game) -> Picture {
    let favoured = game.to_move().or(game.session.outcome().and_then(Outcome::winner)).into_iter();
    let seat = favoured.chain(game.variant().seats()).find(|&seat| game.chair(seat).level.is_none());
    let settings = seat.and_then(|seat| game.chair(seat).player.as_ref()).map(|player| player.settings);
    picture::board(&game.session, &view(game, seat, settings.unwrap_or_default()))
}

fn moves(game: &Game, since: usize, news: News) -> Vec<String> {
    let (session, played) = (&game.session, game.session.plies().len());
    let first = since.min(played).max(played.saturating_sub(MAX_MOVES_SHOWN));
    let line = |(ply, (styled, words)): (&crate::session::Ply, (String, String))| {
        // A board that is shown again may end with a move that the person made before leaving.
        let (chair, is_new) = (game.chair(ply.seat), !matches!(news, News::Unchanged | News::Resumed));
        let stand_in =
            if is_new && chair.departure.is_some() && chair.level.is_some() { ", by the computer," } else { "" };
        format!("{}{stand_in} played `{styled}` · {words}", text::seated(game, ply.seat))
    };
    let earlier = since.max(first.saturating_sub(MAX_MOVES_LISTED)).min(first);
    let mut shown = last_moves(session, earlier);
    let listed: Vec<String> = shown.drain(..first - earlier).map(|(styled, _)| format!("`{styled}`")).collect();
    let mut lines: Vec<String> =
        (!listed.is_empty()).then(|| format!("Earlier: {}", listed.join(" "))).into_iter().collect();
    lines.extend(session.plies()[first..].iter().zip(shown).map(line));
    if let Some(fallen) = session.position().fallen().filter(|_| session.rewound(since).position().fallen().is_none()) {
        let heir = session.position().pieces().find(|(_, piece)| piece.army == fallen).map(|(_, piece)| piece.owner);
        let army =
            heir.map(|heir| format!(", and {} takes over the army", text::seated(game, heir))).unwrap_or_default();
        lines.push(format!("{} has no move and is out{army}.", text::seated(game, fallen)));
    }
    lines
}

fn headline(game: &Game, news: News) -> Option<String> {
    let stand_in = if game.session.outcome().is_none() { " The computer plays that seat from here." } else { "" };
    match news {
        News::Resigned { seat } => Some(format!("{} resigned.{stand_in}", text::sitter_at(game, seat))),
        News::TimedOut { seat } => Some(format!("{} ran out of time.{stand_in}", text::sitter_at(game, seat))),
        News::TakenBack { seat } => {
            Some(format!("The game is back at the last turn of {}.", text::sitter_at(game, seat)))
        }
        News::Resumed => Some("The game goes on here, with a fresh clock.".to_owned()),
        News::Started | News::Moved | News::Settled | News::Unchanged => None,
    }
}

/// Who is pinged: the person on move or, at the end, those who did not end it themselves.
fn concerned(game: &Game, since: usize, news: News) -> Vec<UserId> {
    if game.session.outcome().is_none() {
        return game.mover().and_then(|mover| mover.user).into_iter().collect();
    }
    let actor = match news {
        News::Resigned { seat } => Some(seat),
        News::Moved => game.session.plies().get(since).map(|ply| ply.seat.index()),
        _ => None,
    };
    game.chairs
        .iter()
        .enumerate()
        .filter(|&(seat, _)| Some(seat) != actor)
        .filter_map(|(_, chair)| chair.user())
        .collect()
}

fn turn(game: &Game, now: Seconds) -> String {
    let seat = game.session.position().turn();
    let side = game.variant().seat_title(seat);
    let Some(user) = game.mover().and_then(|mover| mover.user) else {
        return format!("The computer is thinking for {side}…");
    };
    let task = match game.session.position().checked_king(seat) {
        _ if game.session.position().is_choosing_side() => {
            format!("as {side} you choose a side: keep the board, or turn it round")
        }
        Some(_) => format!("your move as {side}, and you are in **check**"),
        None => format!("your move as {side}"),
    };
    let time = match (game.paused_until().filter(|&end| end > now), game.deadline) {
        (Some(_), _) => " Your clock is paused for your vacation.".to_owned(),
        (None, Some(deadline)) => format!(" Time runs out {}.", text::relative(deadline)),
        (None, None) => String::new(),
    };
    format!("{}, {task}.{time}", text::mention(user))
}

fn buttons(game: &Game, now: Seconds) -> Vec<Button> {
    let (session, turn) = (&game.session, Turn::Game(game.id, game.serial));
    let mut buttons = Vec::new();
    if game.mover().is_some()
        && session.legal().len() <= MAX_DIRECT_MOVES
        && session.legal().iter().all(|mv| mv.origin().is_none())
    {
        let label = |mv: crate::rules::Move, canonical: &str| match mv.destination() {
            Some(_) => canonical.to_owned(),
            None => english::capitalised(canonical),
        };
        let direct = session.legal().iter().map(|&mv| (mv, mv.canonical(session.board())));
        buttons.extend(
            direct
                .map(|(mv, canonical)| Button::new(label(mv, &canonical), ButtonId::Play(turn, canonical)).agreeing()),
        );
    }
    buttons.push(Button::new("Move", ButtonId::Pick(turn)).main());
    // Until everyone has moved, someone may be meeting the game for the first time.
    if game.people_in_play().into_iter().any(|seat| !session.has_moved(seat)) {
        buttons.push(Button::new("Rules", ButtonId::Rules(game.variant().id.to_owned(), 0)));
    }
    if game.claimable_at().is_some_and(|at| at <= now) {
        buttons.push(Button::new("Claim the game", ButtonId::Claim(game.id, game.serial)).grave());
    }
    buttons
}

/// Who won and how, and then each seat's place, points and rating.
pub fn verdict(game: &Game, outcome: &Outcome) -> Vec<String> {
    let variant = game.variant();
    let mut lines = vec![match outcome.winner() {
        Some(winner) => format!("🏆 {} wins {}.", text::seated(game, winner), outcome_phrase(outcome)),
        None => format!("🤝 {}.", crate::text::verdict(variant, outcome)),
    }];
    let is_rated = game.chairs.iter().any(|chair| chair.rating_change.is_some());
    if is_rated || outcome.places.len() > 2 || outcome.points.is_some() {
        let mut seats: Vec<Seat> = variant.seats().collect();
        seats.sort_by_key(|&seat| outcome.place(seat));
        lines.extend(seats.into_iter().map(|seat| placing(game, outcome, seat)));
    }
    if game.voided {
        lines.push("-# A moderator voided this game.".to_owned());
    } else if game.terms.rated && !is_rated {
        lines.push("-# Not rated, since it ended before everyone had moved.".to_owned());
    }
    lines.extend(series(game));
    lines
}

fn placing(game: &Game, outcome: &Outcome, seat: Seat) -> String {
    let place = ["1st", "2nd", "3rd"].get(usize::from(outcome.place(seat)).wrapping_sub(1)).unwrap_or(&"");
    let points = outcome.points.as_ref().map(|points| english::count(points[seat.index()].into(), "point"));
    let rating = game.chair(seat).rating_change.map(|RatingChange { before, after }| {
        format!("rating {} ({:+})", super::rankings::rating(after), after.value.round() as i64 - before.round() as i64)
    });
    [format!("{place}: {}", text::seated(game, seat))]
        .into_iter()
        .chain(points)
        .chain(rating)
        .collect::<Vec<_>>()
        .join(" · ")
}

fn series(game: &Game) -> Option<String> {
    let series = Series::after(game);
    let score = lobby::score(game, &series.half_points);
    match (series.winner(), series.goal) {
        _ if game.tournament.is_some() => None,
        (Some(winner), _) => Some(format!("{} wins the match: {score}", text::sitter(game.chair(winner)))),
        (None, Some(goal)) => Some(format!("Match to {goal}: {score}")),
        (None, None) => game.follows.map(|_| format!("Series: {score}")),
    }
}
