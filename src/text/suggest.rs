//! The legal moves that fit what someone has typed so far.

use super::dialect::dialect;
use super::moves::{describe, label};
use super::reader::read_move;
use crate::engine::notation::{Case, Dialect, MAX_LENGTH, Typed, identity_on, piece_names, styled_in};
use crate::engine::{Move, Session};
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub mv: Move,
    /// The move in its game's style, and in words.
    pub label: String,
}

/// The best fits first. A move fits by its spelling, by either cell, or by its piece.
pub fn suggest<'a>(
    language: Language,
    session: &'a Session,
    partial: &str,
) -> impl Iterator<Item = Suggestion> + use<'a> {
    let partial: String = partial.chars().take(MAX_LENGTH).collect();
    let meant = read_move(language, session, &partial, Case::Unreliable)
        .map_or_else(|misread| misread.choices().to_vec(), |mv| vec![mv]);
    let (typed, dialect) = (Typed::new(&partial), dialect(language, session.variant()));
    let ranked = |&mv: &Move| {
        let spelt = || {
            spellings(language, &dialect, session, mv)
                .iter()
                .position(|text| Typed::new(text).text().starts_with(typed.text()))
        };
        let rank = if meant.contains(&mv) { 0 } else { 1 + spelt()? };
        // Of too many to show, captures are the ones that people look for.
        Some((rank, session.preview(mv).victim.is_none(), mv))
    };
    let mut fits: Vec<_> = session.legal().iter().filter_map(ranked).collect();
    fits.sort_by_key(|&(rank, quiet, mv)| (rank, quiet, mv.from, mv.to));
    fits.into_iter().map(move |(.., mv)| Suggestion { mv, label: label(language, session, mv) })
}

/// The ways in which someone may be starting to type a move, the likeliest first.
fn spellings(language: Language, dialect: &Dialect, session: &Session, mv: Move) -> Vec<String> {
    let board = session.board();
    let to = if mv.destination().is_some() { board.name(mv.to) } else { "" };
    let mut spellings =
        vec![mv.canonical(board), styled_in(dialect, session, mv), to.to_owned(), describe(language, session, mv)];
    if let Some(kind) = session.preview(mv).piece.map(|piece| piece.kind) {
        let names = piece_names(dialect, session.variant(), kind).into_iter().chain(identity_on(session, mv.from));
        spellings.extend(names.map(|name| format!("{name}{to}")));
    }
    spellings
}

/// The legal moves of the piece on a cell, or of every piece with a name or a letter.
pub fn moves_of(language: Language, session: &Session, piece: &str) -> Vec<Move> {
    let (typed, variant) = (Typed::new(&piece.chars().take(MAX_LENGTH).collect::<String>()), session.variant());
    let dialect = dialect(language, variant);
    let is_meant = |&mv: &Move| {
        let Some(kind) = session.preview(mv).piece.map(|piece| piece.kind) else { return false };
        let cell = session.board().name(mv.from);
        let mut spellings = piece_names(&dialect, variant, kind)
            .into_iter()
            .flat_map(|name| [format!("{name}{cell}"), name])
            .chain([cell.to_owned()]);
        spellings.any(|spelling| Typed::new(&spelling).text() == typed.text())
    };
    session.legal().iter().copied().filter(is_meant).collect()
}
