//! Keeping people's text out of the markdown around it.

use crate::engine::Variant;

/// Markdown that shows just this text: no emphasis, heading, link, emoji or mention.
pub fn as_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for (at, letter) in text.char_indices() {
        let rest_of_word = || text[at..].split(char::is_whitespace).next().unwrap_or_default();
        match letter {
            // Discord makes a link of `discord.gg/name`, though it has no scheme.
            '.' if rest_of_word().contains('/') => escaped.push_str(".\u{200B}"),
            '@' => escaped.push_str("@\u{200B}"),
            _ if "\\*_~`|[]()<>#:".contains(letter) => escaped.extend(['\\', letter]),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// Words about a game that may hold its title or its summary, which for a server's own are someone's text.
pub fn about(game: &Variant, words: &str) -> String {
    if game.is_hosted() { words.to_owned() } else { as_markdown(words) }
}

/// The text that our own markdown shows, for where there is no emphasis.
pub fn without_markdown(markdown: &str) -> String {
    let (mut text, mut letters) = (String::new(), markdown.chars().filter(|&letter| letter != '\u{200B}'));
    while let Some(letter) = letters.next() {
        match letter {
            '\\' => text.extend(letters.next()),
            '*' | '`' => {}
            _ => text.push(letter),
        }
    }
    text
}
