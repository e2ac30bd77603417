//! Moves in the reader's own letters.

use super::fluent::{look_up, noun_id, say};
use super::names::piece;
use crate::engine::board::Naming;
use crate::engine::notation::{self, Dialect, Typed};
use crate::engine::{Kind, Move, Session, Variant};
use crate::language::Language;

/// A game keeps its own letters if two of its pieces would share one. So does shogi, whose players use those everywhere.
pub fn dialect(language: Language, variant: &Variant) -> Dialect {
    if language == Language::English {
        return Dialect::default();
    }
    let letter = |kind| {
        let own = look_up(language, &noun_id("piece", variant.piece_name(kind)), Some("letter"))?;
        Some((kind, own.chars().next()?))
    };
    let mut dialect = Dialect {
        letters: variant.kinds().filter_map(letter).collect(),
        names: variant.kinds().map(|kind| (kind, piece(language, variant, kind))).collect(),
        links: synonyms(&say!(language, "typed-links")).collect(),
    };
    let is_shared =
        |kind: Kind| variant.kinds().any(|other| other != kind && dialect.letter(other) == dialect.letter(kind));
    if variant.kinds().any(is_shared) || variant.rules().is_some_and(|rules| rules.board.naming() == Naming::Shogi) {
        dialect.letters.clear();
    }
    dialect
}

/// Each of some words that are joined by commas, as [`Typed`] would give it.
pub(super) fn synonyms(words: &str) -> impl Iterator<Item = String> {
    words.split(',').map(|word| Typed::new(word).text().to_owned())
}

/// A legal move in its game's style: `Nf3`, `Sf3` or `Cf3`.
pub fn styled(language: Language, session: &Session, mv: Move) -> String {
    notation::styled_in(&dialect(language, session.variant()), session, mv)
}

/// Every move that was played, in the same way.
pub fn history(language: Language, session: &Session) -> Vec<String> {
    notation::history_in(&dialect(language, session.variant()), session)
}
