//! Leaderboards.

use crate::discord::ButtonId;
use crate::discord::common::parts::{page_number, paging, rating, reach, tally};
use crate::discord::transport::button::Listing;
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::game::{UserId, variant_key};
use crate::host::Leaderboard;
use crate::language::Language;
use crate::store::{LeaderboardRow, Ranking};
use crate::text::say;

/// Those who have gained nothing, or have solved nothing, cannot be told apart.
pub(super) fn is_unplaced(ranking: &Ranking, row: &LeaderboardRow) -> bool {
    matches!(ranking, Ranking::Overall | Ranking::Month(..) | Ranking::Puzzles) && row.score == 0
}

/// The number by which it is sorted.
pub(super) fn score(language: Language, ranking: &Ranking, row: &LeaderboardRow) -> String {
    let points = (row.score as f64 / 1000.0).round() as i64;
    match ranking {
        Ranking::Points(_) => say!(language, "result-points", count = row.score),
        Ranking::Overall | Ranking::Month(..) if points != 0 => format!("{points:+}"),
        _ => points.to_string(),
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
    let record = match row.rating {
        Some(known) => format!("{} · {record}", say!(language, "puzzle-rating", rating = rating(known))),
        None => record,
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
    let champions = ButtonId::Leaderboard(None, Listing::Champions, 0);
    let champions = is_in_server.then(|| Button::new(say!(language, "champions"), champions));
    let switch = other.map(|(label, listing)| Button::new(label, id(listing, 0)));
    Message::lines(lines).with_buttons(
        paging(language, board.page, board.pages, |page| id(listing, page)).chain(switch).chain(champions),
    )
}
