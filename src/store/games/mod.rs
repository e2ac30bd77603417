//! Hosted games, which every feature builds on.

mod lists;
mod offers;
mod record;
mod variants;

pub use record::Outline;
pub(super) use variants::REVISION_OF;
