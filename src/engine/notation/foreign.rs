//! The pieces' letters in other languages than the reader's, several of which are files or other pieces in theirs.

use super::dialect::Dialect;
use super::reading::{self, Reading, Who, WrittenOrigin};
use super::typed::Typed;
use crate::engine::rules::Kind;
use crate::engine::session::Session;

/// In French, Spanish and German. Italian, Portuguese and Dutch add none that is a file.
const LETTERS: [(char, Kind); 8] = [
    ('r', Kind::KING),
    ('d', Kind::Q),
    ('t', Kind::R),
    ('f', Kind::B),
    ('a', Kind::B),
    ('l', Kind::B),
    ('c', Kind::N),
    ('s', Kind::N),
];

/// The piece for which the text's first letter stands in another language, and what the text means then.
pub fn readings<'a>(dialect: &Dialect, session: &Session, typed: &'a Typed) -> Option<(Kind, Vec<Reading<'a>>)> {
    let first = typed.first_letter()?;
    let letter = first.to_ascii_lowercase();
    let is_english = |&kind: &Kind| kind.letter().eq_ignore_ascii_case(&letter) && dialect.has_taken_letter_of(kind);
    let kind =
        session.variant().kinds().find(is_english).or(LETTERS.iter().find(|it| it.0 == letter).map(|it| it.1))?;
    let mut names = reading::names(dialect, session.variant());
    names.retain(|name| name.0 != letter.to_string());
    names.push((letter.to_string(), Who { kind, home_file: None, by_letter: true }));
    let mut readings = reading::readings_with(dialect, session, typed, &names);
    readings.retain(|reading| reading.who.is_some_and(|who| who.kind == kind && who.by_letter));
    // `dxe5` is a pawn's move in every language, but nobody writes a pawn's step as `dd4`.
    let stays_on_file = |reading: &Reading<'_>| {
        let has_file = |cell| reading::has_part(session.board(), cell, 0, &letter.to_string());
        reading.origin == WrittenOrigin::Anywhere && reading.target.is_some_and(has_file)
    };
    readings.retain(|reading| first.is_ascii_uppercase() || is_english(&kind) || stays_on_file(reading));
    Some((kind, readings))
}
