//! What several of a tournament's messages have in common.

use crate::discord::ButtonId;
use crate::discord::common::parts::others;
use crate::discord::transport::markdown;
use crate::discord::transport::message::Button;
use crate::game::Player;
use crate::language::Language;
use crate::league::Format;
use crate::store::{Cancellation, Stage, Tournament};
use crate::text::{self, say};

/// People whom one sentence names.
pub const MOST_NAMED: usize = 16;

/// Its name, or else its game's.
pub fn title(language: Language, tournament: &Tournament) -> String {
    let name = tournament.name.as_deref().map(markdown::escape_line).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| say!(language, "tournament-title", game = markdown::title(language, &tournament.variant)))
}

/// The same for where there is no markdown.
pub fn plain_title(language: Language, tournament: &Tournament) -> String {
    let name = tournament.name.as_deref().map(markdown::plain).filter(|name| !name.trim().is_empty());
    name.unwrap_or_else(|| say!(language, "tournament-title", game = text::title(language, &tournament.variant)))
}

pub fn heading(language: Language, tournament: &Tournament) -> String {
    let format = match (tournament.format, tournament.rounds) {
        (Format::RoundRobin, _) => say!(language, "tournament-round-robin"),
        (Format::AllAtOnce, _) => say!(language, "tournament-all-at-once"),
        (Format::Swiss, None) => say!(language, "tournament-swiss"),
        (Format::Swiss, Some(rounds)) => say!(language, "tournament-swiss-of", rounds),
    };
    let clock = text::time_control(language, tournament.time_control);
    let terms = [
        tournament.name.as_ref().map(|_| markdown::title(language, &tournament.variant)),
        Some(say!(language, "tournament-terms", format, clock)),
        tournament.allows_takebacks.then(|| say!(language, "tournament-takebacks")),
    ];
    format!("### {}\n-# {}", title(language, tournament), terms.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

/// One that is open or running, for a list.
pub fn line(language: Language, tournament: &Tournament) -> String {
    let state = match tournament.stage {
        Stage::Open => {
            say!(
                language,
                "tournament-line-open",
                count = tournament.entrants.len(),
                when = markdown::relative(tournament.starts_at)
            )
        }
        _ => say!(language, "tournament-line-running", round = tournament.round),
    };
    let place =
        markdown::link(language, tournament.place(), tournament.message.filter(|_| tournament.stage == Stage::Open));
    format!("- {} · {state} · {place}", title(language, tournament))
}

pub fn standings_button(language: Language, tournament: &Tournament) -> Button {
    Button::new(plain_title(language, tournament), ButtonId::Standings(tournament.id, None))
}

pub fn some_of(language: Language, mut names: impl Iterator<Item = String>) -> String {
    let (named, count): (Vec<String>, _) = (names.by_ref().take(MOST_NAMED).collect(), names.count());
    text::list(language, named.into_iter().chain(others(language, count)))
}

pub fn mention(language: Language, player: &Player) -> String {
    player.user.map_or_else(|| markdown::name(language, player), markdown::mention)
}

/// That it was called off, and why.
pub fn called_off(language: Language, tournament: &Tournament) -> String {
    let (why, least) = (tournament.why_cancelled, tournament.variant.seats().len());
    let parts = [
        Some(say!(language, "tournament-called-off", why = why.map_or("unknown", <&str>::from), least)),
        (tournament.round > 0).then(|| say!(language, "tournament-games-stand")),
        (tournament.recurring.is_some() && !tournament.is_followed()).then(|| match why {
            Some(Cancellation::TooFew) => say!(language, "tournament-lapsed"),
            _ => say!(language, "tournament-no-more"),
        }),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
