//! The moves of a piece that someone names.

use super::typed::Typed;
use crate::rules::Move;
use crate::session::Session;

/// The legal moves of the piece on a cell, or of every piece with a name or a letter.
pub fn moves_of(session: &Session, piece: &str) -> Vec<Move> {
    let (typed, variant) =
        (Typed::new(&piece.chars().take(super::reader::MAX_LENGTH).collect::<String>()), session.variant());
    let is_meant = |&mv: &Move| {
        let Some(kind) = session.preview(mv).piece.map(|piece| piece.kind) else { return false };
        let (letter, cell) = (kind.letter().to_string(), session.board().name(mv.from));
        let names =
            [&letter, kind.name(), variant.piece_name(kind)].into_iter().chain(variant.piece_abbreviation(kind));
        let mut spellings = names.flat_map(|name| [name.to_owned(), format!("{name}{cell}")]).chain([cell.to_owned()]);
        spellings.any(|spelling| Typed::new(&spelling).text() == typed.text())
    };
    session.legal().iter().copied().filter(is_meant).collect()
}
