//! Leaderboards and profiles.

use super::parts::{page_number, paging};
use crate::discord::button::Listing;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::UserId;
use crate::game::variant_key;
use crate::host::{Leaderboard, Profile};
use crate::league::rating::Rating;
use crate::picture::{self, Theme};
use crate::store::{LeaderboardRow, PastGame, Ranking, Tally};
use crate::text::english;

pub const PROVISIONAL: &str = "-# A rating with a ? is provisional: it rests on few games so far.";

/// `1598?`: the mark says that it is provisional.
pub fn rating(rating: Rating) -> String {
    format!("{:.0}{}", rating.value, if rating.is_provisional() { "?" } else { "" })
}

fn tally(Tally { wins, draws, losses }: Tally) -> String {
    format!("{wins} W {draws} D {losses} L")
}

/// A rating below the start adds nothing, so those who have only such ratings cannot be told apart by gain.
fn is_unplaced(ranking: &Ranking, row: &LeaderboardRow) -> bool {
    matches!(ranking, Ranking::Overall | Ranking::Month(..)) && row.score == 0
}

fn score(ranking: &Ranking, row: &LeaderboardRow) -> String {
    match (ranking, row.rating) {
        (_, Some(known)) => rating(known),
        (Ranking::Points(_), _) => english::count(row.score, "point"),
        _ if is_unplaced(ranking, row) => "no gain yet".to_owned(),
        _ => format!("{:+}", (row.score as f64 / 1000.0).round() as i64),
    }
}

pub fn leaderboard(board: &Leaderboard, caller: UserId) -> Message {
    let (game, listing, title, method) = match &board.ranking {
        Ranking::Game(game) => (
            Some(game),
            Listing::Rating,
            markdown::title(game),
            "Ranked by a cautious estimate, so steady play beats one lucky win. A ? marks a rating that rests on few games.",
        ),
        Ranking::Points(game) => (
            Some(game),
            Listing::Points,
            format!("{} points", markdown::title(game)),
            "2, 3 or 10 for a win, 1 for a draw, −1 for a loss.",
        ),
        Ranking::Overall => (
            None,
            Listing::Rating,
            "All games".to_owned(),
            "Rating gained above 1500, over all games. Trying a new one never costs a place.",
        ),
        Ranking::Month(..) => (
            None,
            Listing::Month,
            "This month".to_owned(),
            "Rating gained over all games since the month began, in UTC.",
        ),
    };
    let row = |row: &LeaderboardRow| {
        let medal = ["🥇", "🥈", "🥉"].get(row.rank - 1).map_or(format!("`{:>2}`", row.rank), ToString::to_string);
        let medal = if is_unplaced(&board.ranking, row) { "` ·`".to_owned() } else { medal };
        let you = if row.player.user == Some(caller) { " ◀" } else { "" };
        format!(
            "{medal} {} · **{}** · {}{you}",
            markdown::name(&row.player),
            score(&board.ranking, row),
            tally(row.tally)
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
    let id = |listing, page| ButtonId::Leaderboard(game.map(variant_key), listing, page);
    let other = match (listing, game) {
        (Listing::Rating, None) => Some(("This month", Listing::Month)),
        (Listing::Rating, Some(game)) => game.has_jester_points().then_some(("Points", Listing::Points)),
        (Listing::Month, _) => Some(("All time", Listing::Rating)),
        (Listing::Points, _) => Some(("Ratings", Listing::Rating)),
    };
    let switch = other.map(|(label, listing)| Button::new(label, id(listing, 0)));
    Message::lines(lines).with_buttons(paging(board.page, board.pages, |page| id(listing, page)).chain(switch))
}

pub fn no_profile(is_own: bool) -> Message {
    Message::new(format!(
        "{} finished a game here yet. `/play` starts one.",
        if is_own { "You haven't" } else { "They haven't" }
    ))
}

pub fn profile(profile: &Profile, theme: Theme) -> Message {
    let mut lines = vec![format!("### {}", markdown::name(&profile.player))];
    let overall = |row: &LeaderboardRow| {
        let rank = if is_unplaced(&Ranking::Overall, row) { String::new() } else { format!(" · rank {}", row.rank) };
        format!("Overall: **{}**{rank} · {}", score(&Ranking::Overall, row), tally(row.tally))
    };
    lines.extend(profile.overall.as_ref().map(overall));
    lines.extend(
        profile
            .ratings
            .iter()
            .map(|(game, own, games)| format!("- {}: **{}** · {}", markdown::title(game), rating(*own), tally(*games))),
    );
    lines.extend(profile.ratings.iter().any(|(_, rating, _)| rating.is_provisional()).then(|| PROVISIONAL.to_owned()));
    lines.extend(result_word(profile.streak).map(|word| format!("Streak: {} {word} in a row", profile.streak.games())));
    lines.extend(
        profile.against_caller.filter(|score| score.games() > 0).map(|score| format!("Against you: {}", tally(score))),
    );
    lines.extend(profile.best_level.map(|level| format!("Best computer level beaten: {}", level.get())));
    if !profile.recent.is_empty() {
        lines.push("**Recent games**".to_owned());
        lines.extend(profile.recent.iter().map(|game| recent(profile, game)));
        lines.push("-# `/history`, `/replay` and `/export` take a game's number as `id`.".to_owned());
    }
    let message = Message::lines(lines);
    if profile.curves.is_empty() {
        message
    } else {
        message.with_picture("ratings", picture::rating_chart(&profile.curves, theme))
    }
}

fn result_word(record: Tally) -> Option<&'static str> {
    [(record.wins, "won"), (record.draws, "drawn"), (record.losses, "lost")]
        .into_iter()
        .find(|column| column.0 > 0)
        .map(|column| column.1)
}

fn recent(profile: &Profile, game: &PastGame) -> String {
    let result = result_word(game.tally_of(profile.player.id)).unwrap_or_default();
    format!("- Game {} · {} · {result} {}", game.id, markdown::title(&game.variant), markdown::relative(game.ended_at))
}
