//! What a file says besides its moves.

use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// By seat. Missing ones are unknown.
    pub names: Vec<String>,
    /// Tags that are not worked out from the game, such as `Event` and `Date`.
    pub tags: Vec<(String, String)>,
    /// By ply: the time that its player had left after it. It may be shorter than the game.
    pub clocks: Vec<Option<Duration>>,
}

/// The tags that are always written from the game, besides the seats' names.
pub const DERIVED_TAGS: [&str; 11] = [
    "Variant",
    "Rules",
    "GameFile",
    "GameFileFormat",
    "Layout",
    "SetUp",
    "FEN",
    "Result",
    "Reason",
    "Places",
    "Points",
];

/// A letter as a tag may hold it: no control character, and no change of writing direction.
/// Reading and writing share it, so that a tag means the same after it is saved.
pub fn plain(letter: char) -> Option<char> {
    match letter {
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        _ if letter.is_control() => Some(' '),
        _ => Some(letter),
    }
}

/// A game's comments, variations and glyphs as they were written, by the number of moves before them.
pub type Notes = BTreeMap<usize, Vec<String>>;

/// The marks for which `$1` to `$6` stand.
pub const JUDGEMENTS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// The mark, such as `!?`, that some notes give their move.
pub fn judgement(notes: &[String]) -> Option<&'static str> {
    let mark = |note: &String| JUDGEMENTS.get(note.strip_prefix('$')?.parse::<usize>().ok()?.checked_sub(1)?);
    notes.iter().find_map(mark).copied()
}

/// The words of the comments among some notes, on one line and without commands such as `[%clk 0:05:00]`.
pub fn comment(notes: &[String]) -> String {
    let comments = notes.iter().flat_map(|note| note.split('{').skip(1)).filter_map(|rest| rest.split('}').next());
    let without_commands = |comment: &'_ str| {
        let mut parts = comment.split("[%");
        let first = parts.next().unwrap_or_default();
        parts.filter_map(|part| part.split_once(']')).fold(first.to_owned(), |words, (_, rest)| words + rest)
    };
    let words: String =
        comments.map(without_commands).collect::<Vec<_>>().join(" ").chars().filter_map(plain).collect();
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
