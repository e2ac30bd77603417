//! Private boards, the computer's reviews, and the library of finished games.

mod board;
mod browsing;
mod editing;
mod files;
mod library;
mod reviews;

pub use board::{Studied, Study};
pub use browsing::MAX_UPLOAD_BYTES;
pub use editing::Edit;
pub use files::Upload;
pub use library::{LibraryMove, MAX_SHELF};
pub(super) use library::{index_game, update_library};
pub use reviews::{ReviewProgress, Reviewing};
