//! The name by which rows and buttons refer to a game's rules.

use crate::engine::Variant;

/// Marks a server's own game, so that no game which is hosted later can take over its records.
const SERVER_MARK: char = '+';

pub fn variant_key(variant: &Variant) -> String {
    if variant.is_hosted() { variant.id().to_owned() } else { server_game_key(variant.id()) }
}

pub fn server_game_key(id: &str) -> String {
    format!("{SERVER_MARK}{id}")
}

/// The id in the file, if the key is that of a server's own game.
pub fn server_game_id(key: &str) -> Option<&str> {
    key.strip_prefix(SERVER_MARK)
}
