//! Why a file does not open.

use crate::engine::notation::misread::Misread;
use crate::engine::rules::SetupError;
use crate::engine::rules::file::FileError;
use crate::engine::session::Session;

pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_TAGS: usize = 1_000;
/// Beyond what any game's draws allow.
pub const MAX_MOVES: usize = 100_000;

/// `text::pgn_error` puts it into words.
#[derive(Debug)]
pub enum PgnError {
    /// More than [`MAX_BYTES`].
    TooLarge,
    /// More than [`MAX_TAGS`].
    TooManyTags,
    /// This and the next hold the limit.
    TooManyMoves(usize),
    TooManyLegalMoves(usize),
    Empty,
    /// The file holds fewer games than the number that was asked for.
    NoSuchGame {
        count: usize,
    },
    /// A game that was added to the file could not be read from it again.
    NotAppendable,
    /// The file could not be written again with the rest of it unchanged.
    NotUtf8,
    Tag {
        line: usize,
    },
    Unclosed {
        what: Bracket,
        line: usize,
    },
    Variant(String),
    Revision(String),
    /// The rules that the game carries.
    GameFile(FileError),
    Setup(SetupError),
    /// `before` is the game up to the move.
    Move {
        before: Box<Session>,
        text: String,
        why: Misread,
    },
    /// A tag that should give a number for each seat.
    Numbers(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub enum Bracket {
    Comment,
    Variation,
}

impl From<SetupError> for PgnError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}
