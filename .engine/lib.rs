//! The engine without the bot.

#[path = "../src/engine/mod.rs"]
pub mod engine;

pub use engine as harness;
