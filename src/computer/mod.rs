//! The computer player.

pub mod puzzle;

use std::time::Duration;

use crate::rules::Move;
use crate::session::Session;

/// A strength from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const GENTLEST: Self = Self(1);
    /// Plays a seat that someone has left.
    pub const MODEST: Self = Self(3);
    /// Gives hints.
    pub const ADVISER: Self = Self(6);
    pub const STRONGEST: Self = Self(8);

    pub fn new(level: u8) -> Option<Self> {
        (Self::GENTLEST.0..=Self::STRONGEST.0).contains(&level).then_some(Self(level))
    }

    pub fn get(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Effort {
    Level(Level),
    Time(Duration),
}

/// The computer's move, unless the game is over.
pub fn choose(session: &Session, _effort: Effort, _seed: u64) -> Option<Move> {
    session.legal().first().copied()
}
