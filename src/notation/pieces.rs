//! The names that a piece goes by.

use crate::rules::{Kind, Variant};

/// A kind's letter, its name in chess and in this game, and any short or second name.
pub fn names(variant: &Variant, kind: Kind) -> impl Iterator<Item = String> {
    let other = variant.piece_abbreviation(kind).or((kind == Kind::Chancellor).then_some("marshal"));
    let words = [kind.name(), variant.piece_name(kind)].into_iter().chain(other);
    std::iter::once(kind.letter().to_string()).chain(words.map(str::to_owned))
}
