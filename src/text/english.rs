//! Lists and plurals for the terminal, which speaks only English.

use crate::language::Language;

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    super::phrases::list(Language::English, items)
}

/// `1 move`, `2 moves`.
pub fn count(number: i64, noun: &str) -> String {
    match noun.strip_suffix("cy") {
        _ if number.abs() == 1 => format!("{number} {noun}"),
        Some(stem) => format!("{number} {stem}cies"),
        None => format!("{number} {noun}s"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_is_singular() {
        assert_eq!([-1, 0, 1, 2].map(|number| count(number, "point")), ["-1 point", "0 points", "1 point", "2 points"]);
    }
}
