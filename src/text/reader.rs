//! Reading a move that was typed, or quoted from the product's own words.

use super::moves::{describe, label};
use crate::notation::{self, Case, Misread, Typed};
use crate::rules::Move;
use crate::session::Session;

/// Reads all that [`notation::read`] does, and also a description or an autocomplete label that is sent back whole.
pub fn read_move(session: &Session, text: &str, case: Case) -> Result<Move, Misread> {
    match notation::read(session, text, case) {
        Err(why) if why != Misread::TooLong && why.choices().is_empty() => {
            quoted(session, &Typed::new(text)).ok_or(why)
        }
        read => read,
    }
}

fn quoted(session: &Session, typed: &Typed) -> Option<Move> {
    let is_quoted = |text: String| Typed::new(&text).text() == typed.text();
    // Putting a move into words is slow, so only those whose cell the text names are tried.
    let is_named = |cell| typed.text().contains(&session.board().name(cell).to_ascii_lowercase());
    let mut candidates = session.legal().iter().copied().filter(|mv| mv.destination().is_none_or(is_named));
    candidates.find(|&mv| is_quoted(describe(session, mv)) || is_quoted(label(session, mv)))
}
