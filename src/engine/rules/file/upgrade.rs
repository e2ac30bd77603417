//! Rewriting a game file that was stored or saved in format 1, so that it keeps its meaning.

use super::error::INHERITED;
use super::{GameFile, about, betza, inherit};
use crate::engine::board::Tiling;

/// Of the game files that records now carry. Releases 1.0 and 1.1 had format 1, and did not say so.
pub const FORMAT: u32 = 2;

/// The same game under the same id. Most files stay as they are, and so does one that cannot be read.
pub fn upgraded(source: &str) -> String {
    let mut upgraded = source.to_owned();
    let Ok(file) = inherit::parse(source) else { return upgraded };
    let is_other_board = GameFile::read(source).is_ok_and(|file| file.rules.board.tiling() != Tiling::Squares);
    let pieces = file.pieces().map(|(_, piece)| piece).filter(|_| !is_other_board);
    let mut moves: Vec<_> =
        pieces.flat_map(|piece| piece.extra.0.iter().map(|extra| &extra.moves).chain([&piece.moves])).collect();
    moves.sort_by_key(|text| text.span().start);
    for text in moves.into_iter().rev().filter(|text| text.span().start < INHERITED) {
        let new = betza::upgraded(text.get_ref());
        if new != *text.get_ref() {
            upgraded.replace_range(text.span(), &format!("{new:?}"));
        }
    }
    let (title, id) = (file.title.get_ref(), about::latin_id(file.title.get_ref()));
    if file.id.is_none() && id != about::id_from(title) {
        upgraded.insert_str(0, &format!("id = \"{id}\"\n"));
    }
    upgraded
}
