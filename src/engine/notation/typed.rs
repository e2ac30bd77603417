//! Typed text, reduced to the letters and digits that matter.

use unicode_normalization::UnicodeNormalization;

/// Cyrillic, Greek and Turkish letters, above the Latin ones that they look like.
const LOOK_ALIKES: (&str, &str) =
    ("асекморхіјԁһвнАВСЕКМОРХІНЈαοικνρχΑΒΕΗΙΚΜΝΟΡΧıİ", "acekmopxijdhBHABCEKMOPXIHJaoikvpxABEHIKMNOPXiI");

/// The most characters that are read as one move.
pub const MAX_LENGTH: usize = 200;

/// Stands for a letter that no move holds.
const FOREIGN: char = '?';

#[derive(Debug, Default)]
pub struct Typed {
    /// ASCII throughout, so any index is a boundary.
    letters: String,
    lowered: String,
    /// The indices before which something was dropped.
    gaps: Vec<usize>,
    /// It has the `@` or `*` of a drop, or begins with that word.
    pub is_drop: bool,
    /// It begins with the `+` of a promoted piece.
    pub is_promoted: bool,
    /// It ends by asking for promotion, with `+` or a word, or by declining it, with `=` or a word.
    pub promotes: Option<bool>,
}

impl Typed {
    pub fn new(text: &str) -> Self {
        let text: String = text.nfkc().collect();
        let (rest, promotes) = without_wish(without_move_number(without_verb(&text)));
        let is_drop = rest.contains('@')
            || without_marks(rest).trim_end_matches(|it: char| !it.is_alphanumeric()).contains('*')
            || first_word(&text).is_some_and(|(word, _)| word.eq_ignore_ascii_case("drop"));
        let is_promoted = rest[..rest.len() - without_marks(rest).len()].ends_with('+');
        let mut typed = Self { is_drop, is_promoted, promotes, ..Self::default() };
        for letter in rest.chars() {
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

    /// The first letter, in the case in which it was typed.
    pub fn first_letter(&self) -> Option<char> {
        self.letters.chars().find(char::is_ascii_alphabetic)
    }

    /// Whether a space, a hyphen or the like stood before this index.
    pub fn has_gap_at(&self, index: usize) -> bool {
        self.gaps.contains(&index)
    }
}

fn without_marks(text: &str) -> &str {
    text.trim_start_matches(|letter: char| !letter.is_alphanumeric() && symbol_name(letter).is_none())
}

/// Drops a first word such as `play`, or a `/move` that was typed twice.
fn without_verb(text: &str) -> &str {
    let is_verb = |word: &str| ["move", "play", "place", "drop"].iter().any(|verb| verb.eq_ignore_ascii_case(word));
    first_word(text).filter(|(word, _)| is_verb(word)).map_or(text, |(_, rest)| rest)
}

fn first_word(text: &str) -> Option<(&str, &str)> {
    without_marks(text).split_once([' ', ':'])
}

/// Drops a last word about promotion, and says whether the move asks for one or declines it.
fn without_wish(text: &str) -> (&str, Option<bool>) {
    const WORDS: [(&str, bool); 6] = [
        ("no promotion", false),
        ("not promoting", false),
        ("unpromoted", false),
        ("promote", true),
        ("promotes", true),
        ("promoting", true),
    ];
    let text = text.trim_end_matches([' ', '`', '*', '!', '?', '.']);
    let in_words = WORDS.iter().find_map(|&(words, promotes)| {
        let (rest, last) = text.split_at_checked(text.len().checked_sub(words.len())?)?;
        last.eq_ignore_ascii_case(words).then_some((rest, Some(promotes)))
    });
    in_words.unwrap_or((text, text.ends_with(['+', '=']).then(|| text.ends_with('+'))))
}

/// Drops `12.`, `12...`, `12)` or `12 `, and what stands before it.
fn without_move_number(text: &str) -> &str {
    let from_digits = without_marks(text);
    let rest = from_digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // `4 B` is a square in Khatt, and `0 0` is castling.
    let word: Vec<char> = rest.trim_start().chars().take_while(|letter| letter.is_alphabetic()).map(latin).collect();
    let is_spaced = rest.starts_with(' ') && !matches!(word[..], ['a'..='j' | 'A'..='J']);
    let is_number = rest.len() < from_digits.len() && (is_spaced || rest.trim_start().starts_with(['.', ')']));
    if is_number && !from_digits.starts_with('0') { rest } else { text }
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
