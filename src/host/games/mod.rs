//! Finding, loading and changing a hosted game, which every feature builds on.

mod changes;
mod direct;
mod finding;
mod loading;

pub use finding::Target;
