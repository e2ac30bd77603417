//! Lists and plurals for the terminal, which speaks only English.

/// `a, b and c`.
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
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
    fn lists_of_any_length_read_well() {
        let items = |count| ["a", "b", "c"].into_iter().take(count).map(String::from);
        assert_eq!([0, 1, 2, 3].map(|count| list(items(count))), ["", "a", "a and b", "a, b and c"]);
    }

    #[test]
    fn only_one_is_singular() {
        assert_eq!([-1, 0, 1, 2].map(|number| count(number, "point")), ["-1 point", "0 points", "1 point", "2 points"]);
    }
}
