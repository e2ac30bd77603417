//! What a game in play needs besides its record.

mod links;

pub use links::{LinkKey, LinkRow};
