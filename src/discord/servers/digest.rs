//! The weekly digest.

use std::cmp::Reverse;

use crate::discord::common::parts;
use crate::discord::tournaments;
use crate::discord::transport::markdown;
use crate::discord::transport::message::Message;
use crate::host::Digest;
use crate::store::Stage;
use crate::text::{self, say};

/// In each of its lists.
const LISTED: usize = 3;

/// Nothing, if there is nothing to tell.
pub fn digest(week @ &Digest { language, ref games, ref events, .. }: &Digest) -> Option<Message> {
    if games.is_empty() && events.is_empty() {
        return None;
    }
    let mut played: Vec<String> = games.iter().map(|game| markdown::title(language, &game.variant)).collect();
    played.sort();
    let mut played: Vec<&[String]> = played.chunk_by(PartialEq::eq).collect();
    played.sort_by_key(|same| Reverse(same.len()));
    let most = text::list(language, played.iter().take(LISTED).map(|same| format!("{} ({})", same[0], same.len())));
    let mut lines = vec![
        format!("### {}", say!(language, "digest-heading")),
        say!(language, "digest-games", count = games.len(), most),
    ];
    let mut section = |title: String, entries: Vec<String>| {
        lines.extend((!entries.is_empty()).then(|| format!("**{title}**")));
        lines.extend(entries.into_iter().take(LISTED));
    };

    let (won, coming): (Vec<_>, Vec<_>) = events.iter().partition(|event| event.stage == Stage::Over);
    section(say!(language, "champions"), won.iter().map(|event| tournaments::champion_line(language, event)).collect());
    let mut careers = week.careers();
    careers.sort_by_key(|(_, tally, _)| (Reverse(2 * tally.wins + tally.draws), tally.games()));
    let scores = careers.iter().filter(|(_, tally, _)| tally.wins + tally.draws > 0).map(|&(player, tally, _)| {
        format!("- {} · {}", markdown::name(language, player), parts::tally(language, tally))
    });
    section(say!(language, "digest-scores"), scores.collect());
    careers.sort_by(|a, b| b.2.total_cmp(&a.2));
    let climbs = careers.iter().filter(|career| career.2 >= 1.0);
    let climbs = climbs.map(|(player, _, gain)| format!("- {} · {gain:+.0}", markdown::name(language, player)));
    section(say!(language, "digest-climbs"), climbs.collect());
    section(say!(language, "digest-coming"), coming.iter().map(|event| tournaments::line(language, event)).collect());
    Some(Message::lines(lines).written_in(language))
}
