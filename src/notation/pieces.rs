//! The names that a piece goes by, and the moves of one that someone names.

use super::typed::Typed;
use crate::rules::{Kind, Move, Variant};
use crate::session::Session;

/// A kind's letter, its name in chess and in this game, and any short or second name.
pub(super) fn names(variant: &Variant, kind: Kind) -> impl Iterator<Item = String> {
    let other = variant.piece_abbreviation(kind).or((kind == Kind::Chancellor).then_some("marshal"));
    let words = [kind.name(), variant.piece_name(kind)].into_iter().chain(other);
    std::iter::once(kind.letter().to_string()).chain(words.map(str::to_owned))
}

/// The legal moves of the piece on a cell, or of every piece with a name or a letter.
pub fn moves_of(session: &Session, piece: &str) -> Vec<Move> {
    let (typed, variant) =
        (Typed::new(&piece.chars().take(super::reader::MAX_LENGTH).collect::<String>()), session.variant());
    let is_meant = |&mv: &Move| {
        let Some(kind) = session.preview(mv).piece.map(|piece| piece.kind) else { return false };
        let cell = session.board().name(mv.from);
        let mut spellings =
            names(variant, kind).flat_map(|name| [format!("{name}{cell}"), name]).chain([cell.to_owned()]);
        spellings.any(|spelling| Typed::new(&spelling).text() == typed.text())
    };
    session.legal().iter().copied().filter(is_meant).collect()
}
