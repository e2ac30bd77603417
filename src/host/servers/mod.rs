//! A server's moderation, channels and own games.

mod channels;
mod digest;
mod moderation;
mod own_games;

pub(super) use channels::{give_up, lose_channel};
pub use digest::Digest;
pub(super) use digest::{call_for_digest, load_digest};
pub use moderation::Decision;
pub(super) use own_games::read_game_file;
pub use own_games::{Draft, MAX_SERVER_GAMES};
