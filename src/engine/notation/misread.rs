//! Why text was not taken as a move.

use crate::engine::board::Cell;
use crate::engine::rules::{Kind, Move, Objection};

/// Each is about the position in which the text was read. `text::misread` puts it into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    TooLong,
    GameOver,
    NotAMove,
    /// Several legal moves fit.
    Ambiguous(Vec<Move>),
    /// The first letter stands for this kind in another language. `moves` fit the text in either language.
    ForeignLetter {
        letter: char,
        kind: Kind,
        moves: Vec<Move>,
    },
    /// A name, in ASCII letters and digits, that has the shape of a cell's.
    NoSuchCell(String),
    /// Two of a cell's three coordinates, and the cells that have them.
    IncompleteCell(String, Vec<Cell>),
    /// The cell of one's own piece, with nowhere to go.
    NoDestination(Cell),
    /// One's own piece stands on this cell, but not the one that was named.
    WrongPiece(Cell),
    /// No piece of this kind can go there. With none named, a pawn was meant.
    Unreachable(Option<Kind>, Cell),
    /// The null move of annotated chess, where it is not allowed.
    CannotPass,
    NotAPromotion,
    WrongPromotion {
        from: Cell,
        named: Kind,
        allowed: Vec<Kind>,
    },
    Illegal(Move, Objection),
}

impl Misread {
    /// The legal moves among which the person has to choose, if that is all that is wrong.
    pub fn choices(&self) -> &[Move] {
        match self {
            Self::Ambiguous(choices) => choices,
            Self::ForeignLetter { moves, .. } if moves.len() > 1 => moves,
            _ => &[],
        }
    }
}
