//! Why a layout or a FEN is not one to start from.

use super::fluent::{named, say};
use crate::engine::SetupError;
use crate::engine::rules::{FenError, LayoutError};
use crate::language::Language;

/// A clause, with no capital and no full stop.
pub fn setup_error(language: Language, error: &SetupError) -> String {
    match *error {
        SetupError::NoLayout => say!(language, "layout-not-wanted"),
        SetupError::NeedsLayout => say!(language, "layout-needed"),
        SetupError::Layout(LayoutError::Shape(size)) => say!(language, "layout-shape", size),
        SetupError::Layout(LayoutError::Letter(letter)) => {
            say!(language, "layout-letter", letter = format!("{letter:?}"))
        }
        SetupError::Fen(FenError::Piece(letter)) => say!(language, "fen-piece", letter = format!("{letter:?}")),
        SetupError::Fen(error) => named(language, "fen", error),
    }
}
