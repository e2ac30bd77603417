//! What moderators choose and do.

mod log;
mod own_games;
mod settings;

pub use log::{LogEntry, ModeratorAction, Setting};
pub use own_games::ServerGame;
pub use settings::{DailyPlan, DigestPlan, Server};
