//! The small parts of which sentences are made: lists and shares.

use super::fluent::say;
use crate::language::Language;

/// `a, b and c`.
pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    joined(items, |first, last| say!(language, "list-and", first, last))
}

/// `a, b or c`.
pub fn either(language: Language, options: impl IntoIterator<Item = String>) -> String {
    joined(options, |first, last| say!(language, "list-or", first, last))
}

fn joined(items: impl IntoIterator<Item = String>, join: impl FnOnce(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { join(items.join(", "), last) }
}

/// `62%`, of a share from 0 to 1.
pub fn percent(language: Language, share: f64) -> String {
    say!(language, "percent", number = (100.0 * share.clamp(0.0, 1.0)).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_any_length_read_well() {
        let items = |count| ["a", "b", "c"].into_iter().take(count).map(String::from);
        let lists = [0, 1, 2, 3].map(|count| list(Language::English, items(count)));
        assert_eq!(lists, ["", "a", "a and b", "a, b and c"]);
        assert_eq!(either(Language::German, items(3)), "a, b oder c");
    }
}
