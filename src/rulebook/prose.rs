//! A game file's own words, and the lists that the pages make.

use crate::language::Language;
use crate::text::{as_markdown, say, shipped_prose};

/// Only what is shipped is markdown, and translated. Anyone else's prose stays text.
pub fn markdown(language: Language, text: &str) -> String {
    shipped_prose(language, text).unwrap_or_else(|| as_markdown(text))
}

/// Each on a new line, as an item of a list.
pub fn bullets(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("\n- {item}")).collect()
}

/// A list whose items end one sentence between them.
pub fn clauses(language: Language, mut items: Vec<String>) -> String {
    let last = items.pop().map(|last| last + ".");
    bullets(items.into_iter().map(|point| say!(language, "rules-point", point)).chain(last))
}
