//! Studies and reviews.

mod boards;
mod reviews;

pub use boards::{StudyKind, StudyRow, StudyText};
pub use reviews::Reviewed;
