//! Why a layout or a FEN is not one to start from.

use crate::rules::{FenError, LayoutError, SetupError};

/// A clause, with no capital and no full stop.
pub fn setup_error(error: &SetupError) -> String {
    match *error {
        SetupError::NoLayout => "this game has no layout: only Katarenga, Troika and Cornered do".to_owned(),
        SetupError::NeedsLayout => "this game needs a layout".to_owned(),
        SetupError::Layout(LayoutError::Shape(side)) => {
            format!(
                "this game's layout is {side} rows of {side} letters, from the top, joined by /, where B is blue, G green, R red and Y yellow"
            )
        }
        SetupError::Layout(LayoutError::Letter(letter)) => {
            format!("{letter:?} in the layout is not a colour: use B, G, R and Y")
        }
        SetupError::Fen(error) => fen_error(error),
    }
}

fn fen_error(error: FenError) -> String {
    match error {
        FenError::Piece(letter) => return format!("{letter:?} in the FEN is not a piece of this game"),
        FenError::Fields => "the FEN's fields are not this game's: `oddboard show GAME --json` prints one to follow",
        FenError::Shape => {
            "a FEN needs each row of the board from the top, joined by /, with a piece or a gap for every cell"
        }
        FenError::Hand => "a hand in the FEN holds a piece that it cannot, or too many",
        FenError::Turn => "the side to move in a FEN is w or b, or among three the number of a seat that is in play",
        FenError::Castling => "castling in a FEN is - or some of KQkq",
        FenError::EnPassant => "no pawn can just have passed the FEN's en passant square",
        FenError::Count => "the counts in a FEN must be whole numbers below 65536",
        FenError::Kings => "each side in a FEN needs exactly one king",
        FenError::Pawn => "the FEN has a pawn on the first or last row, or elsewhere where none can stand",
        FenError::Check => "in the FEN, the side that has just moved is in check",
        FenError::Layout => "this game's FEN begins with its layout: rows of B, G, R and Y, joined by /",
        FenError::Pawns => "no game leads to the FEN's pawns: check their numbers, and whose turn it is",
    }
    .to_owned()
}
