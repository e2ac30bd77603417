//! Leaderboards and profiles.

use super::{page_number, paging};
use crate::discord::button::Listing;
use crate::discord::letter::{Button, Letter};
use crate::discord::{ButtonId, text};
use crate::host::{Leaderboard, Profile};
use crate::picture::{self, Theme};
use crate::rating::Rating;
use crate::store::{PastGame, Ranking, Record, Standing, UserId};
use crate::text::english;

/// `1598?`: the mark says that it is provisional.
pub fn rating(rating: Rating) -> String {
    format!("{:.0}{}", rating.value, if rating.is_provisional() { "?" } else { "" })
}

fn record(Record { wins, draws, losses }: Record) -> String {
    format!("{wins} W {draws} D {losses} L")
}

fn score(ranking: Ranking, standing: &Standing) -> String {
    match (ranking, standing.rating) {
        (_, Some(known)) => rating(known),
        (Ranking::Points(_), _) => english::count(standing.score, "point"),
        _ => format!("{:+}", (standing.score as f64 / 1000.0).round() as i64),
    }
}

pub fn leaderboard(board: &Leaderboard, caller: UserId) -> Letter {
    let (game, listing, title, method) = match board.ranking {
        Ranking::Game(game) => (
            Some(game),
            Listing::Rating,
            game.title.to_owned(),
            "Ranked by a cautious estimate, so steady play beats one lucky win. ? is provisional.",
        ),
        Ranking::Points(game) => (
            Some(game),
            Listing::Points,
            format!("{} points", game.title),
            "2, 3 or 10 for a win, 1 for a draw, −1 for a loss.",
        ),
        Ranking::Overall => (
            None,
            Listing::Rating,
            "All games".to_owned(),
            "Rating gained over all games. Trying a new one never costs a place.",
        ),
        Ranking::Month(..) => (
            None,
            Listing::Month,
            "This month".to_owned(),
            "Rating gained over all games since the month began, in UTC.",
        ),
    };
    let row = |standing: &Standing| {
        let medal =
            ["🥇", "🥈", "🥉"].get(standing.rank - 1).map_or(format!("`{:>2}`", standing.rank), ToString::to_string);
        let you = if standing.player.user == Some(caller) { " ◀" } else { "" };
        format!(
            "{medal} {} · **{}** · {}{you}",
            text::name(&standing.player),
            score(board.ranking, standing),
            record(standing.record)
        )
    };
    let mut lines = vec![format!("### Leaderboard: {title}{}", page_number(board.page, board.pages))];
    if board.rows.is_empty() {
        lines.push(
            "Nobody is here yet. Finish a rated game with someone, and the top place is yours: `/play` starts one."
                .to_owned(),
        );
    } else {
        lines.extend(board.rows.iter().map(row));
        lines.extend(board.own.iter().flat_map(|own| ["…".to_owned(), row(own)]));
        lines.push(format!("-# {method}"));
    }
    let id = |listing, page| ButtonId::Leaderboard(game.map(|game| game.id.to_owned()), listing, page);
    let other = match (listing, game) {
        (Listing::Rating, None) => Some(("This month", Listing::Month)),
        (Listing::Rating, Some(game)) => game.has_jester_points().then_some(("Points", Listing::Points)),
        (Listing::Month, _) => Some(("All time", Listing::Rating)),
        (Listing::Points, _) => Some(("Ratings", Listing::Rating)),
    };
    let switch = other.map(|(label, listing)| Button::new(label, id(listing, 0)));
    Letter::lines(lines).with_buttons(paging(board.page, board.pages, |page| id(listing, page)).chain(switch))
}

pub fn no_profile(is_own: bool) -> Letter {
    Letter::new(format!(
        "{} finished a game here yet. `/play` starts one.",
        if is_own { "You haven't" } else { "They haven't" }
    ))
}

pub fn profile(profile: &Profile, theme: Theme) -> Letter {
    let mut lines = vec![format!("### {}", text::name(&profile.player))];
    let overall = |row: &Standing| {
        format!("Overall: **{}** · rank {} · {}", score(Ranking::Overall, row), row.rank, record(row.record))
    };
    lines.extend(profile.overall.as_ref().map(overall));
    lines.extend(
        profile
            .ratings
            .iter()
            .map(|&(game, own, games)| format!("- {}: **{}** · {}", game.title, rating(own), record(games))),
    );
    lines.extend(result_word(profile.streak).map(|word| format!("Streak: {} {word} in a row", profile.streak.games())));
    lines.extend(
        profile.against_caller.filter(|score| score.games() > 0).map(|score| format!("Against you: {}", record(score))),
    );
    lines.extend(profile.best_level.map(|level| format!("Best computer level beaten: {}", level.get())));
    if !profile.recent.is_empty() {
        lines.push("**Recent games**".to_owned());
        lines.extend(profile.recent.iter().map(|game| recent(profile, game)));
        lines.push("-# `/history`, `/replay` and `/export` take a game's number as `id`.".to_owned());
    }
    let letter = Letter::lines(lines);
    if profile.curves.is_empty() {
        letter
    } else {
        letter.with_picture("ratings", picture::rating_chart(&profile.curves, theme))
    }
}

fn result_word(record: Record) -> Option<&'static str> {
    [(record.wins, "won"), (record.draws, "drawn"), (record.losses, "lost")]
        .into_iter()
        .find(|column| column.0 > 0)
        .map(|column| column.1)
}

fn recent(profile: &Profile, game: &PastGame) -> String {
    let result = result_word(game.record_of(profile.player.id)).unwrap_or_default();
    format!("- Game {} · {} · {result} {}", game.id, game.variant.title, text::relative(game.ended_at))
}
