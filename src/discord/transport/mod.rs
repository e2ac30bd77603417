//! Speaking with Discord, whatever the feature: requests, interactions, messages and who sees what.

pub mod arguments;
pub mod audience;
pub mod back_off;
pub mod button;
pub mod cleanup;
pub mod client;
pub mod deaf_shards;
pub mod directory;
pub mod interaction;
pub mod invitation;
pub mod markdown;
pub mod message;
pub mod parsing;
pub mod permissions;
pub mod seek_terms;
pub mod shard_log;
