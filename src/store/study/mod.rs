//! Studies, reviews and the library.

mod boards;
mod library;
mod links;
mod reviews;

pub use boards::{Notebook, Revert, StudyEntry, StudyKind, StudyRow, StudyText};
pub use library::Shelf;
pub use reviews::Reviewed;
