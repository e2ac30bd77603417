//! The names that a piece goes by.

use crate::rules::{Kind, Variant};

/// A kind's letter, its name, and any short or second name.
pub fn names(variant: &Variant, kind: Kind) -> impl Iterator<Item = String> {
    let others = [variant.piece_abbreviation(kind), variant.piece(kind).and_then(|piece| piece.also_called.as_deref())];
    let words = [variant.piece_name(kind)].into_iter().chain(others.into_iter().flatten());
    std::iter::once(kind.letter().to_string()).chain(words.map(str::to_owned))
}
