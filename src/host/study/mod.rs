//! Private boards, and the computer's reviews.

mod board;
mod browsing;
mod files;
mod reviews;

pub use board::{Studied, Study};
pub use files::{MAX_UPLOAD_BYTES, Upload};
pub use reviews::{ReviewProgress, Reviewing};
