//! How the speakers of one language write a game's moves.

use crate::engine::rules::Kind;

/// What differs from English. The default is English itself, as saved games have it.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    /// No two pieces of the game may end up with the same one.
    pub letters: Vec<(Kind, char)>,
    pub names: Vec<(Kind, String)>,
    /// Words such as `to` and `takes`, which stand before a destination.
    pub links: Vec<String>,
}

impl Dialect {
    pub fn letter(&self, kind: Kind) -> char {
        self.letters.iter().find(|own| own.0 == kind).map_or(kind.letter(), |own| own.1)
    }

    /// Whether a piece's English letter means another piece here.
    pub(super) fn has_taken_letter_of(&self, kind: Kind) -> bool {
        self.letters.iter().any(|own| own.0 != kind && own.1 == kind.letter())
    }
}
