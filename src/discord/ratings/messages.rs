//! Leaderboards and profiles, as messages.

use crate::discord::common::parts::{page_number, paging, rating, reach};
use crate::discord::transport::button::Listing;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::discord::{ButtonId, tournaments};
use crate::game::{UserId, variant_key};
use crate::host::{Leaderboard, Profile};
use crate::language::Language;
use crate::picture::{self, Theme};
use crate::store::{LeaderboardRow, PastGame, Ranking, Tally};
use crate::text::{self, say};

const TITLES_NAMED: usize = 3;

fn tally(language: Language, Tally { wins, draws, losses }: Tally) -> String {
    say!(language, "ranking-tally", wins, draws, losses)
}

/// A rating below the start adds nothing, so those who have only such ratings cannot be told apart by gain.
fn is_unplaced(ranking: &Ranking, row: &LeaderboardRow) -> bool {
    matches!(ranking, Ranking::Overall | Ranking::Month(..)) && row.score == 0
}

fn score(language: Language, ranking: &Ranking, row: &LeaderboardRow) -> String {
    match (ranking, row.rating) {
        (_, Some(known)) => rating(known),
        (Ranking::Points(_), _) => say!(language, "result-points", count = row.score),
        _ if is_unplaced(ranking, row) => say!(language, "ranking-no-gain"),
        _ => format!("{:+}", (row.score as f64 / 1000.0).round() as i64),
    }
}

/// What a ranking is called, and what it ranks by.
fn described(language: Language, ranking: &Ranking) -> (String, String) {
    match ranking {
        Ranking::Game(game) => (markdown::title(language, game), say!(language, "ranking-by-rating")),
        Ranking::Points(game) => (
            say!(language, "ranking-of-points", game = markdown::title(language, game)),
            say!(language, "ranking-by-points"),
        ),
        Ranking::Puzzles => (say!(language, "ranking-of-puzzles"), say!(language, "ranking-by-puzzles")),
        Ranking::Overall => (say!(language, "ranking-of-all"), say!(language, "ranking-by-gain")),
        Ranking::Month(..) => (say!(language, "ranking-of-month"), say!(language, "ranking-by-month")),
    }
}

fn row(language: Language, ranking: &Ranking, row: &LeaderboardRow, caller: UserId) -> String {
    let medal = ["🥇", "🥈", "🥉"].get(row.rank - 1).map_or(format!("`{:>2}`", row.rank), ToString::to_string);
    let medal = if is_unplaced(ranking, row) { "` ·`".to_owned() } else { medal };
    let record = match ranking {
        Ranking::Puzzles => say!(language, "ranking-first-tries", solved = row.tally.wins, tried = row.tally.games()),
        _ => tally(language, row.tally),
    };
    let you = if row.player.user == Some(caller) { " ◀" } else { "" };
    format!("{medal} {} · **{}** · {record}{you}", markdown::name(language, &row.player), score(language, ranking, row))
}

pub fn leaderboard(language: Language, board: &Leaderboard, caller: UserId, is_in_server: bool) -> Message {
    let (title, method) = described(language, &board.ranking);
    let heading = say!(language, "ranking-heading", title, reach = reach(is_in_server));
    let mut lines = vec![format!("### {heading}{}", page_number(language, board.page, board.pages))];
    match board.ranking {
        Ranking::Puzzles if board.rows.is_empty() => lines.push(say!(language, "ranking-no-solvers")),
        _ if board.rows.is_empty() => lines.push(say!(language, "ranking-empty")),
        _ => {
            let row = |it| row(language, &board.ranking, it, caller);
            lines.extend(board.rows.iter().map(row));
            lines.extend(board.own.iter().flat_map(|own| ["…".to_owned(), row(own)]));
            lines.push(format!("-# {method}"));
        }
    }
    let ratings = || Some((say!(language, "button-ranking-ratings"), Listing::Rating));
    let (game, listing, other) = match &board.ranking {
        Ranking::Game(game) => {
            let points = game.has_jester_points().then(|| (say!(language, "button-ranking-points"), Listing::Points));
            (Some(game), Listing::Rating, points)
        }
        Ranking::Points(game) => (Some(game), Listing::Points, ratings()),
        Ranking::Puzzles => (None, Listing::Puzzles, ratings()),
        Ranking::Overall => (None, Listing::Rating, Some((say!(language, "ranking-of-month"), Listing::Month))),
        Ranking::Month(..) => {
            (None, Listing::Month, Some((say!(language, "button-ranking-all-time"), Listing::Rating)))
        }
    };
    let id = |listing, page| ButtonId::Leaderboard(game.map(variant_key), listing, page);
    let switch = other.map(|(label, listing)| Button::new(label, id(listing, 0)));
    Message::lines(lines)
        .with_buttons(paging(language, board.page, board.pages, |page| id(listing, page)).chain(switch))
}

pub fn no_profile(language: Language, is_own: bool) -> Message {
    Message::new(if is_own { say!(language, "profile-none-own") } else { say!(language, "profile-none") })
}

pub fn profile(language: Language, profile: &Profile, theme: Theme) -> Message {
    let mut lines = vec![format!("### {}", markdown::name(language, &profile.player))];
    if !profile.titles.is_empty() {
        let named = profile.titles.iter().take(TITLES_NAMED).map(|won| tournaments::title(language, won));
        let count = profile.titles.len().saturating_sub(TITLES_NAMED);
        let more = (count > 0).then(|| say!(language, "profile-more-titles", count));
        lines.push(say!(language, "profile-titles", titles = text::list(language, named.chain(more))));
    }
    if let Some(row) = &profile.overall {
        let mut parts = vec![say!(language, "profile-overall", score = score(language, &Ranking::Overall, row))];
        parts.extend((!is_unplaced(&Ranking::Overall, row)).then(|| say!(language, "profile-rank", rank = row.rank)));
        lines.push(format!("{} · {}", parts.join(" · "), tally(language, row.tally)));
    }
    for &(ref game, own, games) in &profile.ratings {
        lines.push(format!("- {}: **{}** · {}", markdown::title(language, game), rating(own), tally(language, games)));
    }
    let is_provisional = profile.ratings.iter().any(|(_, rating, _)| rating.is_provisional());
    lines.extend(is_provisional.then(|| say!(language, "rating-is-provisional")));
    let (count, against) = (profile.streak.games(), profile.against_caller.filter(|score| score.games() > 0));
    lines.extend((count > 0).then(|| say!(language, "profile-streak", count, result = result(profile.streak))));
    lines.extend(against.map(|score| say!(language, "profile-against-you", tally = tally(language, score))));
    lines.extend(profile.best_level.map(|level| say!(language, "profile-best-level", level = level.get())));
    if !profile.recent.is_empty() {
        lines.push(format!("**{}**", say!(language, "profile-recent")));
        lines.extend(profile.recent.iter().map(|game| recent(language, profile, game)));
        lines.push(format!("-# {}", say!(language, "profile-footer")));
    }
    let games = Button::new(say!(language, "button-all-games"), ButtonId::Shelf(profile.player.id, 0));
    let message = Message::lines(lines).with_buttons((!profile.recent.is_empty()).then_some(games));
    if profile.curves.is_empty() {
        message
    } else {
        message.with_picture("ratings", picture::rating_chart(language, &profile.curves, theme))
    }
}

/// What a message's `$result` chooses by, for games that all ended alike.
fn result(games: Tally) -> &'static str {
    match games {
        Tally { wins: 1.., .. } => "won",
        Tally { draws: 1.., .. } => "drawn",
        _ => "lost",
    }
}

fn recent(language: Language, profile: &Profile, game: &PastGame) -> String {
    let (title, when) = (markdown::title(language, &game.variant), markdown::relative(game.ended_at));
    let result = result(game.tally_of(profile.player.id));
    format!("- {}", say!(language, "profile-game", id = game.id.0, title, result, when))
}
