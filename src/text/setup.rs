//! Why a layout or a FEN is not one to start from.

use super::fluent::say;
use crate::language::Language;
use crate::rules::{FenError, LayoutError, SetupError};

/// A clause, with no capital and no full stop.
pub fn setup_error(language: Language, error: &SetupError) -> String {
    match *error {
        SetupError::NoLayout => say!(language, "layout-not-wanted"),
        SetupError::NeedsLayout => say!(language, "layout-needed"),
        SetupError::Layout(LayoutError::Shape(size)) => say!(language, "layout-shape", size),
        SetupError::Layout(LayoutError::Letter(letter)) => {
            say!(language, "layout-letter", letter = format!("{letter:?}"))
        }
        SetupError::Fen(error) => fen_error(language, error),
    }
}

fn fen_error(language: Language, error: FenError) -> String {
    match error {
        FenError::Piece(letter) => say!(language, "fen-piece", letter = format!("{letter:?}")),
        FenError::Fields => say!(language, "fen-fields"),
        FenError::Shape => say!(language, "fen-shape"),
        FenError::Hand => say!(language, "fen-hand"),
        FenError::Turn => say!(language, "fen-turn"),
        FenError::Castling => say!(language, "fen-castling"),
        FenError::Chess960 => say!(language, "fen-chess960"),
        FenError::EnPassant => say!(language, "fen-en-passant"),
        FenError::Count => say!(language, "fen-count"),
        FenError::Kings => say!(language, "fen-kings"),
        FenError::Pawn => say!(language, "fen-pawn"),
        FenError::Check => say!(language, "fen-check"),
        FenError::Layout => say!(language, "fen-layout"),
        FenError::Pawns => say!(language, "fen-pawns"),
    }
}
