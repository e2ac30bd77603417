//! A server's moderation, channels and own games.

mod channels;
mod moderation;
mod own_games;

pub(super) use channels::{give_up, lose_channel};
pub use moderation::Decision;
pub(super) use own_games::read_game_file;
pub use own_games::{Draft, MAX_SERVER_GAMES};
