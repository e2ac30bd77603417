//! What a game starts from.

use std::fmt;

use super::{FenError, Layout, LayoutError, Position};

#[derive(Clone, Debug)]
pub enum Setup {
    /// The game's own array.
    Array,
    /// The board as dealt, before Black's choice of side.
    Layout(Layout),
    Fen(Fen),
}

impl Setup {
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Array => None,
            Self::Layout(layout) => Some(layout),
            Self::Fen(fen) => fen.position.layout(),
        }
    }

    pub fn fen(&self) -> Option<&Fen> {
        if let Self::Fen(fen) = self { Some(fen) } else { None }
    }
}

/// A position of one game that was given as a line of text.
#[derive(Clone, Debug)]
pub struct Fen {
    pub(super) position: Box<Position>,
    pub(super) round: u32,
}

impl Fen {
    /// The number of the first move.
    pub fn round(&self) -> u32 {
        self.round
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position.fen(self.round))
    }
}

/// `text::setup_error` puts it into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{self:?}")]
pub enum SetupError {
    NoLayout,
    NeedsLayout,
    Layout(LayoutError),
    Fen(FenError),
}
