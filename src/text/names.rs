//! What players are called. A name is its owner's text: escape it.

use crate::computer::Level;
use crate::game::{Occupant, Player};

pub fn player_name(player: &Player) -> &str {
    player.name.as_deref().unwrap_or(if player.user.is_some() { "a player" } else { "a former player" })
}

pub fn computer_name(level: Level) -> String {
    format!("Computer, level {}", level.get())
}

/// On a board or in a saved game. An open seat has none.
pub fn occupant_name(occupant: &Occupant) -> String {
    match (occupant.player(), occupant.level()) {
        (Some(player), _) => player_name(player).to_owned(),
        (None, level) => level.map(computer_name).unwrap_or_default(),
    }
}
