//! What the commands and messages of several features have in common.

pub mod options;
pub mod parts;
pub mod picker;
pub mod refusals;
pub mod suggestions;
