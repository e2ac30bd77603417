//! Profiles: a card, and in words what is only for the reader.

use super::messages::{is_unplaced, score};
use crate::discord::common::parts::{name_to_draw, rating, tally};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::discord::{ButtonId, tournaments};
use crate::engine::Variant;
use crate::game::{Occupant, UserId};
use crate::host::Profile;
use crate::language::Language;
use crate::picture::{self, Card, CardRow, Picture, Theme};
use crate::store::{PastGame, Ranking, Tally, Tournament};
use crate::text::{self, say};

const TITLES_NAMED: usize = 3;

pub fn no_profile(language: Language, is_own: bool) -> Message {
    Message::new(if is_own { say!(language, "profile-none-own") } else { say!(language, "profile-none") })
}

pub fn profile(language: Language, profile: &Profile, theme: Theme) -> Message {
    let mut lines = vec![format!("### {}", markdown::name(language, &profile.player))];
    if !profile.titles.is_empty() {
        let titles = text::list(language, titles(language, profile, tournaments::title));
        lines.push(say!(language, "profile-titles", titles));
    }
    lines.extend(overall(language, profile));
    for &(ref game, own, games) in &profile.ratings {
        lines.push(format!("- {}: **{}** · {}", markdown::title(language, game), rating(own), tally(language, games)));
    }
    let is_provisional = profile.ratings.iter().any(|(_, rating, _)| rating.is_provisional());
    lines.extend(is_provisional.then(|| say!(language, "rating-is-provisional")));
    let (count, against) = (profile.streak.games(), profile.against_caller.filter(|score| score.games() > 0));
    lines.extend((count > 1).then(|| say!(language, "profile-streak", count, result = result(profile.streak))));
    lines.extend(against.map(|score| say!(language, "profile-against-you", tally = tally(language, score))));
    lines.extend(best_level(language, profile));
    if !profile.recent.is_empty() {
        lines.push(format!("**{}**", say!(language, "profile-recent")));
        lines.extend(profile.recent.iter().map(|game| recent(language, profile, game)));
    }
    let games = Button::new(say!(language, "button-all-games"), ButtonId::Shelf(profile.player.id, 0));
    let share =
        profile.player.user.map(|user| Button::new(say!(language, "button-share"), ButtonId::ShareProfile(user)));
    Message::lines(lines)
        .with_picture("profile", card(language, profile, theme))
        .with_buttons((!profile.recent.is_empty()).then_some(games).into_iter().chain(share))
}

pub fn shared(language: Language, profile: &Profile, sharer: UserId) -> Message {
    let by = say!(language, "shared-by", name = markdown::mention(sharer));
    Message::lines([by, format!("### {}", markdown::name(language, &profile.player))])
        .with_picture("profile", card(language, profile, Theme::default()))
        .written_in(language)
}

fn card(language: Language, profile: &Profile, theme: Theme) -> Picture {
    let row = |((game, own, games), &rank): (&(Variant, _, _), &usize)| CardRow {
        game: text::title(language, game),
        record: format!("{} · {}", text::capitalised(&say!(language, "profile-rank", rank)), tally(language, *games)),
        rating: rating(*own),
    };
    let played = profile.ratings.iter().map(|it| &it.0).chain(profile.recent.iter().map(|game| &game.variant)).next();
    let card = Card {
        name: name_to_draw(language, &Occupant::Person(profile.player.clone())),
        record: text::without_markdown(
            &overall(language, profile).or(best_level(language, profile)).unwrap_or_default(),
        ),
        titles: titles(language, profile, tournaments::plain_title).collect(),
        rows: profile.ratings.iter().zip(&profile.ranks).map(row).collect(),
        curves: profile.curves.clone(),
        favourite: played.unwrap_or(&Variant::all()[0]).clone(),
    };
    picture::profile_card(language, &card, theme)
}

/// Each with the size of its field.
fn titles(
    language: Language,
    profile: &Profile,
    name: fn(Language, &Tournament) -> String,
) -> impl Iterator<Item = String> {
    let named = move |won| say!(language, "profile-title", title = name(language, won), field = won.field());
    let count = profile.titles.len().saturating_sub(TITLES_NAMED);
    let more = (count > 0).then(|| say!(language, "profile-more-titles", count));
    profile.titles.iter().take(TITLES_NAMED).map(named).chain(more)
}

fn overall(language: Language, profile: &Profile) -> Option<String> {
    let row = profile.overall.as_ref()?;
    let record = tally(language, row.tally);
    if is_unplaced(&Ranking::Overall, row) {
        return Some(record);
    }
    let gain = say!(language, "profile-overall", score = score(language, &Ranking::Overall, row));
    Some(format!("{gain} · {} · {record}", say!(language, "profile-rank", rank = row.rank)))
}

fn best_level(language: Language, profile: &Profile) -> Option<String> {
    profile.best_level.map(|level| say!(language, "profile-best-level", level = level.get()))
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
