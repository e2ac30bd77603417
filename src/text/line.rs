//! Runs of moves, with their numbers.

use super::dialect::history;
use crate::language::Language;
use crate::rules::Seat;
use crate::session::{Ply, Session};

/// The moves from number `first` on, counted from 0, each to stand alone: `12. Nf3`, `12... Nc6`.
pub fn numbered_moves(language: Language, session: &Session, first: usize) -> Vec<String> {
    session.plies().iter().zip(history(language, session)).skip(first).map(|(ply, text)| numbered(ply, text)).collect()
}

/// The same to stand in a row, where only the first of a round has its number.
pub fn line_of_moves(language: Language, session: &Session, first: usize) -> Vec<String> {
    let mut round = None;
    let spell = |(ply, text): (&Ply, String)| {
        if round.replace(ply.round) == Some(ply.round) { text } else { numbered(ply, text) }
    };
    session.plies().iter().zip(history(language, session)).skip(first).map(spell).collect()
}

fn numbered(ply: &Ply, text: String) -> String {
    match (ply.round, ply.seat) {
        (0, _) => text,
        (round, Seat::First) => format!("{round}. {text}"),
        (round, _) => format!("{round}... {text}"),
    }
}
