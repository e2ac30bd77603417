//! The legal moves that fit what someone has typed so far.

use super::reader::MAX_LENGTH;
use super::style::identity_on;
use super::typed::Typed;
use super::{Case, describe, pieces, read, styled};
use crate::rules::Move;
use crate::session::Session;

/// The most characters that a menu shows of a choice.
const LABEL_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub mv: Move,
    /// The move in its game's style, and in words.
    pub label: String,
}

/// The best fits first. A move fits by its spelling, by either cell, or by its piece.
pub fn suggest(session: &Session, partial: &str) -> Vec<Suggestion> {
    let partial: String = partial.chars().take(MAX_LENGTH).collect();
    let meant = read(session, &partial, Case::Unreliable).map_or_else(|misread| misread.choices, |mv| vec![mv]);
    let typed = Typed::new(&partial);
    let ranked = |&mv: &Move| {
        let spelt = || spellings(session, mv).iter().position(|text| Typed::new(text).text().starts_with(typed.text()));
        let rank = if meant.contains(&mv) { 0 } else { 1 + spelt()? };
        // Of too many to show, captures are the ones that people look for.
        Some((rank, session.preview(mv).victim.is_none(), mv))
    };
    let mut fits: Vec<_> = session.legal().iter().filter_map(ranked).collect();
    fits.sort_by_key(|&(rank, quiet, mv)| (rank, quiet, mv.from, mv.to));
    fits.into_iter().map(|(.., mv)| Suggestion { mv, label: label(session, mv) }).collect()
}

pub(super) fn label(session: &Session, mv: Move) -> String {
    let mut label = format!("{} · {}", styled(session, mv), describe(session, mv));
    // A last clause that does not fit is one that the style has said already.
    while let Some(comma) = label.rfind(',').filter(|_| label.chars().count() > LABEL_LENGTH) {
        label.truncate(comma);
    }
    label
}

/// The ways in which someone may be starting to type a move, the likeliest first.
fn spellings(session: &Session, mv: Move) -> Vec<String> {
    let board = session.board();
    let to = if mv.destination().is_some() { board.name(mv.to) } else { "" };
    let mut spellings = vec![mv.canonical(board), styled(session, mv), to.to_owned(), describe(session, mv)];
    if let Some(kind) = session.preview(mv).piece.map(|piece| piece.kind) {
        let names = pieces::names(session.variant(), kind).chain(identity_on(session, mv.from));
        spellings.extend(names.map(|name| format!("{name}{to}")));
    }
    spellings
}
