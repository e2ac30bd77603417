//! The names that a piece goes by.

use super::dialect::Dialect;
use crate::engine::rules::{Kind, Variant};

/// A kind's letters, its names, and any short or second name. An English letter that means another piece is left out.
pub fn names(dialect: &Dialect, variant: &Variant, kind: Kind) -> Vec<String> {
    let others = [variant.piece_abbreviation(kind), variant.piece(kind).and_then(|piece| piece.also_called.as_deref())];
    let words = [variant.piece_name(kind)].into_iter().chain(others.into_iter().flatten());
    let own_words = dialect.names.iter().filter(move |own| own.0 == kind).map(|own| own.1.as_str());
    let is_english_too = dialect.letter(kind) != kind.letter() && !dialect.has_taken_letter_of(kind);
    let letters = [dialect.letter(kind)].into_iter().chain(is_english_too.then_some(kind.letter()));
    letters.map(String::from).chain(words.chain(own_words).map(str::to_owned)).collect()
}
