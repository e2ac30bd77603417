//! A game file's own words. Only what is shipped is markdown: anyone else's prose stays text.

use crate::rules::Variant;
use crate::rules::file::About;
use crate::text::as_markdown;

/// Every text that a file gives for its pages.
pub fn all(about: &About) -> impl Iterator<Item = &String> {
    let sections = [&about.introduction, &about.promotion, &about.castling, &about.drops, &about.end];
    let optional = sections.into_iter().chain(about.pieces.iter().map(|piece| &piece.text)).flatten();
    optional.chain(about.pages.iter().map(|page| &page.text)).chain(&about.rulings)
}

/// It goes by the text and not by the game, so that what a file inherits keeps its emphasis.
pub fn markdown(text: &str) -> String {
    let mut shipped = Variant::all().iter().chain(Variant::examples()).flat_map(|game| all(game.about()));
    if shipped.any(|known| known == text) { text.to_owned() } else { as_markdown(text) }
}
