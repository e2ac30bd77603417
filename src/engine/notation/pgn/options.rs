//! How a game is to be read, where that depends on who opens it.

use super::error::{MAX_MOVES, PgnError};
use crate::engine::notation::reader::{MoveReader, Standard};
use crate::engine::rules::Variant;
use crate::engine::session::Session;

#[derive(Clone, Debug)]
pub struct Options {
    /// In the reader's own letters.
    pub reader: MoveReader,
    /// What the `Variant` tag means, where a server has a game of that name.
    pub variant: Option<Variant>,
    pub max_moves: usize,
    /// In any one position.
    pub max_legal_moves: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { reader: &Standard, variant: None, max_moves: MAX_MOVES, max_legal_moves: usize::MAX }
    }
}

impl Options {
    /// Refuses a game as soon as it has passed a limit.
    pub fn check(&self, session: &Session) -> Result<(), PgnError> {
        if session.plies().len() > self.max_moves {
            Err(PgnError::TooManyMoves(self.max_moves))
        } else if session.legal().len() > self.max_legal_moves {
            Err(PgnError::TooManyLegalMoves(self.max_legal_moves))
        } else {
            Ok(())
        }
    }
}
