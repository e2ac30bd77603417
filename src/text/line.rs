//! Runs of moves, with their numbers.

use super::dialect::history;
use super::names::side;
use crate::engine::{Ply, Seat, Session};
use crate::language::Language;

/// The moves from number `first` on, counted from 0, each to stand alone: `12. Nf3`, `12... Nc6`.
pub fn numbered_moves(language: Language, session: &Session, first: usize) -> Vec<String> {
    session
        .plies()
        .iter()
        .zip(history(language, session))
        .skip(first)
        .map(|(ply, text)| owned(language, session, ply.seat, numbered(ply, text)))
        .collect()
}

/// Among three, a move's number does not tell whose it is.
pub fn owned(language: Language, game: &Session, seat: Seat, mv: String) -> String {
    if game.variant().seats().len() > 2 { format!("{mv} ({})", side(language, game.variant(), seat)) } else { mv }
}

/// The same to stand in a row, where only the first of a round has its number.
pub fn line_of_moves(language: Language, session: &Session, first: usize) -> Vec<String> {
    let mut round = None;
    let spell = |(ply, text): (&Ply, String)| {
        if round.replace(ply.round) == Some(ply.round) { text } else { numbered(ply, text) }
    };
    session.plies().iter().zip(history(language, session)).skip(first).map(spell).collect()
}

/// The same as markdown, with each move set apart.
pub fn quoted_line(language: Language, session: &Session, first: usize) -> String {
    line_of_moves(language, session, first).iter().map(|mv| format!("`{mv}`")).collect::<Vec<_>>().join(" ")
}

/// The same for moves in canonical spelling that could follow a game.
pub fn continuation(language: Language, before: &Session, moves: &[String]) -> String {
    let after = before.clone().replaying(moves.iter().map(String::as_str));
    after.map(|after| quoted_line(language, &after, before.plies().len())).unwrap_or_default()
}

fn numbered(ply: &Ply, text: String) -> String {
    match (ply.round, ply.seat) {
        (0, _) => text,
        (round, Seat::First) => format!("{round}. {text}"),
        (round, _) => format!("{round}... {text}"),
    }
}
