//! The little grammar that sentences need: lists, plurals, articles and capitals.

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    joined(items, "and")
}

/// `a, b or c`.
pub fn either(options: impl IntoIterator<Item = String>) -> String {
    joined(options, "or")
}

fn joined(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// `1 move`, `2 moves`.
pub fn count(number: i64, noun: &str) -> String {
    match noun.strip_suffix("cy") {
        _ if number.abs() == 1 => format!("{number} {noun}"),
        Some(stem) => format!("{number} {stem}cies"),
        None => format!("{number} {noun}s"),
    }
}

/// `62%`, of a share from 0 to 1.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share.clamp(0.0, 1.0))
}

/// `a rook`, `an Arch Magos`. It goes by the first letter, and a U is taken to sound as in `unicorn`.
pub fn with_article(name: &str) -> String {
    format!("{} {name}", if name.starts_with(|first| "AEIOaeio".contains(first)) { "an" } else { "a" })
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_any_length_read_well() {
        let items = |count| ["a", "b", "c"].into_iter().take(count).map(String::from);
        assert_eq!([0, 1, 2, 3].map(|count| list(items(count))), ["", "a", "a and b", "a, b and c"]);
        assert_eq!(either(items(3)), "a, b or c");
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([-1, 0, 1, 2].map(|number| count(number, "point")), ["-1 point", "0 points", "1 point", "2 points"]);
    }
}
