//! The shipped game files' own words in other languages. English is in the files themselves.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::fluent::look_up;
use crate::engine::Variant;
use crate::language::Language;

/// The id in `games.ftl` of each text. A text that several games share is named after the first of them.
pub(super) static IDS: LazyLock<HashMap<&'static str, String>> = LazyLock::new(|| {
    let games = Variant::shipped();
    let all = games.flat_map(|game| texts(game).map(|(part, text)| (text, format!("game-{}-{part}", game.id()))));
    all.collect::<Vec<_>>().into_iter().rev().collect()
});

/// All of a game file's words, each with the name of its part.
pub fn texts(game: &Variant) -> impl Iterator<Item = (String, &str)> {
    let about = game.about();
    let sections = [
        ("title", Some(&about.title)),
        ("summary", Some(&about.summary)),
        ("about", about.introduction.as_ref()),
        ("promotion", about.promotion.as_ref()),
        ("castling", about.castling.as_ref()),
        ("drops", about.drops.as_ref()),
        ("end", about.end.as_ref()),
    ];
    let sections = sections.into_iter().map(|(part, text)| (part.to_owned(), text));
    let pieces = about.pieces.iter().map(|piece| (format!("piece-{}", piece.kind.letter()), piece.text.as_ref()));
    let pages = about.pages.iter().zip(1..).flat_map(|(page, number)| {
        [(format!("page-{number}-title"), Some(&page.title)), (format!("page-{number}"), Some(&page.text))]
    });
    let rulings = about.rulings.iter().zip(1..).map(|(text, number)| (format!("ruling-{number}"), Some(text)));
    sections.chain(pieces).chain(pages).chain(rulings).filter_map(|(part, text)| Some((part, text?.as_str())))
}

/// A text of a game file, if it is one that is shipped. That is markdown, whereas anyone else's is plain text.
/// It goes by the text and not by the game, so that what a file inherits is translated too.
pub fn shipped_prose(language: Language, text: &str) -> Option<String> {
    Some(look_up(language, IDS.get(text)?, None).unwrap_or_else(|| text.to_owned()))
}

/// A title or a summary, translated if it is shipped. Otherwise it is someone's text: escape it.
pub fn translated(language: Language, text: &str) -> String {
    // English needs no search, which would read every shipped file.
    let shipped = (language != Language::English).then(|| shipped_prose(language, text)).flatten();
    shipped.unwrap_or_else(|| text.to_owned())
}

pub fn title(language: Language, game: &Variant) -> String {
    translated(language, game.title())
}

/// The English title of the shipped game that has this title in some language.
pub fn english_title(typed: &str) -> Option<&'static str> {
    let typed = typed.trim().to_lowercase();
    let is_called = |game: &&Variant| Language::ALL.into_iter().any(|it| title(it, game).to_lowercase() == typed);
    Variant::shipped().find(is_called).map(Variant::title)
}
