//! What players, sides and pieces are called. A player's name is their own text: escape it.

use super::fluent::{noun, say};
use crate::engine::{Kind, Level, Seat, Variant};
use crate::game::{Occupant, Player};
use crate::language::Language;

pub fn player_name(language: Language, player: &Player) -> String {
    match (&player.name, player.user) {
        (Some(name), _) => name.clone(),
        (None, Some(_)) => say!(language, "unnamed-player"),
        (None, None) => say!(language, "former-player"),
    }
}

pub fn computer_name(language: Language, level: Level) -> String {
    say!(language, "computer-at-level", level = level.get())
}

/// On a board or in a saved game. An open seat has none.
pub fn occupant_name(language: Language, occupant: &Occupant) -> String {
    match (occupant.player(), occupant.level()) {
        (Some(player), _) => player_name(language, player),
        (None, level) => level.map(|level| computer_name(language, level)).unwrap_or_default(),
    }
}

/// `White`, to stand alone. A sentence takes the seat's English name instead, and declines it with `SIDE`.
pub fn side(language: Language, variant: &Variant, seat: Seat) -> String {
    side_named(language, variant.seat_name(seat))
}

pub fn side_named(language: Language, english: &str) -> String {
    noun(language, "side", english, None)
}

/// Which of these sides someone means, in any language. Text that names none comes back as it is.
pub fn english_side(sides: &[String], typed: &str) -> String {
    let name = typed.trim().to_lowercase();
    let is_called = |side: &&String| Language::ALL.into_iter().any(|it| side_named(it, side).to_lowercase() == name);
    // A server's own game may have a side whose name is another's translation.
    let exact = sides.iter().find(|side| side.eq_ignore_ascii_case(&name));
    exact.or_else(|| sides.iter().find(is_called)).map_or(typed, String::as_str).to_owned()
}

/// `knight`, to stand alone. A sentence takes the piece's English name instead, and declines it with `PIECE`.
pub fn piece(language: Language, variant: &Variant, kind: Kind) -> String {
    noun(language, "piece", variant.piece_name(kind), None)
}
