//! Reading a move that was typed, or quoted from the product's own words.

use super::dialect::{dialect, styled, synonyms};
use super::fluent::say;
use super::moves::{describe, label};
use crate::engine::notation::{self, Case, MAX_LENGTH, Misread, MoveReader, Notation, Typed};
use crate::engine::{Move, Session};
use crate::language::Language;

/// Reads all that [`notation::read_in`] does, the language's own letters and words, and also a description or an
/// autocomplete label that is sent back whole.
pub fn read_move(language: Language, session: &Session, text: &str, case: Case) -> Result<Move, Misread> {
    let text = in_english(language, text).unwrap_or(text);
    match notation::read_in(&dialect(language, session.variant()), session, text, case) {
        Err(why) if why != Misread::TooLong && why.choices().is_empty() => {
            quoted(language, session, &Typed::new(text)).ok_or(why)
        }
        read => read,
    }
}

/// [`read_move`], for the modules below that know of no language.
pub fn reader(language: Language) -> MoveReader {
    &Language::ALL[language as usize]
}

impl Notation for Language {
    fn read(&self, session: &Session, text: &str, case: Case) -> Result<Move, Misread> {
        read_move(*self, session, text, case)
    }

    fn styled(&self, session: &Session, mv: Move) -> String {
        styled(*self, session, mv)
    }
}

/// A move that is a word and names no cell.
fn in_english(language: Language, text: &str) -> Option<&'static str> {
    let typed = (language != Language::English && text.len() <= MAX_LENGTH).then(|| Typed::new(text))?;
    let words = [
        ("O-O", say!(language, "typed-castle-short")),
        ("O-O-O", say!(language, "typed-castle-long")),
        ("castle", say!(language, "typed-castle")),
        ("keep", say!(language, "typed-keep")),
        ("turn", say!(language, "typed-turn")),
    ];
    words.into_iter().find(|(_, own)| synonyms(own).any(|word| word == typed.text())).map(|(english, _)| english)
}

fn quoted(language: Language, session: &Session, typed: &Typed) -> Option<Move> {
    let is_quoted = |text: String| Typed::new(&text).text() == typed.text();
    // Putting a move into words is slow, so only those whose cell the text names are tried.
    let is_named = |cell| typed.text().contains(&session.board().name(cell).to_ascii_lowercase());
    let mut candidates = session.legal().iter().copied().filter(|mv| mv.destination().is_none_or(is_named));
    candidates.find(|&mv| is_quoted(describe(language, session, mv)) || is_quoted(label(language, session, mv)))
}
