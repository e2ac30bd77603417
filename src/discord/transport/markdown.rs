//! Discord's markdown, and keeping people's text out of it.

use crate::engine::{Seat, Variant};
use crate::game::{HostedGame, MessageId, Moment, Occupant, Place, Player, UserId};
use crate::language::Language;
use crate::text::{self, about, as_markdown, player_name, say};

/// Discord's own limit on a name.
const NAME_LENGTH: usize = 32;

/// Someone's text without what could break a line, hide itself or turn the text round it.
pub fn plain(text: &str) -> String {
    plain_up_to(text, NAME_LENGTH)
}

fn plain_up_to(text: &str, length: usize) -> String {
    let is_hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|&letter| !is_hidden(letter)).take(length).collect::<String>().trim().to_owned()
}

/// Someone's text as markdown that shows just that text: no emphasis, link, emoji or mention.
pub fn escape(text: &str) -> String {
    escape_line(&plain(text))
}

/// The same for a text that may be longer than a name.
pub fn escape_line(text: &str) -> String {
    let escaped = as_markdown(&plain_up_to(text, usize::MAX));
    // Isolated, a right-to-left name cannot reorder the numbers beside it.
    let runs_leftwards = |letter| matches!(letter, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}' | '\u{10800}'..='\u{10FFF}');
    if escaped.contains(runs_leftwards) { format!("\u{2068}{escaped}\u{2069}") } else { escaped }
}

pub fn title(language: Language, game: &Variant) -> String {
    about(game, &text::title(language, game))
}

pub fn name(language: Language, player: &Player) -> String {
    let name = escape(&player_name(language, player));
    format!("**{}**", if name.is_empty() { say!(language, "unnamed-player") } else { name })
}

pub fn occupant(language: Language, occupant: &Occupant) -> String {
    match (occupant.player(), occupant.level()) {
        (Some(player), _) => name(language, player),
        (None, Some(level)) => say!(language, "computer-with-level", level = level.get()),
        (None, None) => say!(language, "open-seat"),
    }
}

/// `**Alice** (White)`.
pub fn seated(language: Language, game: &HostedGame, seat: Seat) -> String {
    let who = game.occupant(seat).player().map_or_else(|| say!(language, "computer"), |player| name(language, player));
    format!("{who} ({})", text::side(language, game.variant(), seat))
}

/// Fixed-width lines that nothing in them can end early, or turn into an invitation.
pub fn code_block(text: &str) -> String {
    format!("```\n{}\n```", text.replace('`', "'").replace('/', "/\u{200B}"))
}

/// Pings only if the message allows it.
pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// "in 3 days", in the reader's own language.
pub fn relative(moment: Moment) -> String {
    format!("<t:{}:R>", moment.seconds())
}

pub fn link(language: Language, place: Place, message: Option<MessageId>) -> String {
    if place.is_anywhere() {
        return say!(language, "your-direct-messages");
    }
    let Some(channel) = place.root().map(|root| place.channel().unwrap_or(root)) else { return String::new() };
    let server = place.server().map_or("@me".to_owned(), |server| server.to_string());
    format!("https://discord.com/channels/{server}/{channel}{}", message.map(|id| format!("/{id}")).unwrap_or_default())
}

/// At most `limit` characters as Discord counts them, in UTF-16.
pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut room = limit - 1;
    let fits = |letter: &char| room.checked_sub(letter.len_utf16()).map(|left| room = left).is_some();
    text.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text() {
        assert_eq!(escape("@everyone"), "@\u{200B}everyone");
        assert_eq!(escape("discord.gg/abc"), "discord.\u{200B}gg/abc");
        assert_eq!(escape("Dr. A.B."), "Dr. A.B.");
        assert_eq!(escape("**x**"), r"\*\*x\*\*");
        assert_eq!(escape("[a](https://b)"), r"\[a\]\(https\://b\)");
        assert_eq!(escape("a\n# b\u{202E}c"), r"a\# bc");
        assert_eq!(escape("שלום"), "\u{2068}שלום\u{2069}");
    }

    #[test]
    fn clipping_counts_as_discord_does() {
        assert_eq!(clip("abc", 3), "abc");
        assert_eq!(clip("a🦄🦄", 4), "a🦄…");
        assert_eq!(clip("🦄🦄🦄", 4), "🦄…");
    }
}
