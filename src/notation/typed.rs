//! Typed text, reduced to the letters and digits that matter.

use unicode_normalization::UnicodeNormalization;

/// Cyrillic, Greek and Turkish letters, above the Latin ones that they look like.
const LOOK_ALIKES: (&str, &str) =
    ("асекморхіјԁһвнАВСЕКМОРХІНЈαοικνρχΑΒΕΗΙΚΜΝΟΡΧıİ", "acekmopxijdhBHABCEKMOPXIHJaoikvpxABEHIKMNOPXiI");

/// Stands for a letter that no move holds.
const FOREIGN: char = '?';

#[derive(Debug, Default)]
pub struct Typed {
    /// ASCII throughout, so any index is a boundary.
    letters: String,
    lowered: String,
    /// The indices before which something was dropped.
    gaps: Vec<usize>,
}

impl Typed {
    pub fn new(text: &str) -> Self {
        let text: String = text.nfkc().collect();
        let mut typed = Self::default();
        for letter in without_move_number(&text).chars() {
            match symbol_name(letter) {
                Some(name) => typed.letters.push_str(name),
                None if letter.is_alphanumeric() => typed.letters.push(latin(letter)),
                None => typed.gaps.push(typed.letters.len()),
            }
        }
        typed.lowered = typed.letters.to_ascii_lowercase();
        typed
    }

    /// The letters and digits, in lower case.
    pub fn text(&self) -> &str {
        &self.lowered
    }

    pub fn starts_with_capital(&self) -> bool {
        self.letters.starts_with(|letter: char| letter.is_ascii_uppercase())
    }

    /// Whether a space, a hyphen or the like stood before this index.
    pub fn has_gap_at(&self, index: usize) -> bool {
        self.gaps.contains(&index)
    }
}

/// Drops `12.`, `12...` or `12)`, and what stands before it.
fn without_move_number(text: &str) -> &str {
    let from_digits =
        text.trim_start_matches(|letter: char| !letter.is_alphanumeric() && symbol_name(letter).is_none());
    let after_digits = from_digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_number = after_digits.len() < from_digits.len() && after_digits.trim_start().starts_with(['.', ')']);
    // `0.0` is castling.
    if is_number && !from_digits.starts_with("0.0") { after_digits } else { text }
}

fn latin(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    LOOK_ALIKES.0.chars().zip(LOOK_ALIKES.1.chars()).find(|pair| pair.0 == letter).map_or(FOREIGN, |pair| pair.1)
}

fn symbol_name(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '♔' | '♚' => "king",
        '♕' | '♛' => "queen",
        '♖' | '♜' => "rook",
        '♗' | '♝' => "bishop",
        '♘' | '♞' => "knight",
        '♙' | '♟' => "pawn",
        '\u{1FA4F}' | '\u{1FA52}' => "chancellor",
        '\u{1FA50}' | '\u{1FA53}' => "cardinal",
        '🦄' => "unicorn",
        '🃏' => "jester",
        _ => return None,
    })
}
