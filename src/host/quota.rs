//! How much one person may ask. The limits are above what anyone needs, and are stated when they are met.

use std::time::Duration;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::game::{HOUR, MINUTE};

/// What one person may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
pub enum Limit {
    /// Moves, the picker's buttons and autocomplete.
    Moves,
    /// Every other command or button.
    Commands,
    Challenges,
    Hints,
    /// Other questions to the computer.
    Analyses,
    Reviews,
    Shares,
    Replays,
    /// Gathering someone's data, or erasing it.
    Privacy,
    Uploads,
    /// Those that must first be found, for a game that has no collection.
    Puzzles,
}

impl Limit {
    /// How many, and in what time.
    pub fn rate(self) -> (u32, Duration) {
        match self {
            Self::Moves => (600, MINUTE),
            Self::Commands => (120, MINUTE),
            Self::Challenges => (60, HOUR),
            Self::Hints | Self::Puzzles => (6, MINUTE),
            Self::Analyses => (30, MINUTE),
            Self::Reviews => (10, HOUR),
            Self::Shares => (20, HOUR),
            Self::Replays => (6, 5 * MINUTE),
            Self::Privacy => (6, HOUR),
            Self::Uploads => (30, HOUR),
        }
    }
}
