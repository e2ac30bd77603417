//! How hard the computer tries.

use std::time::Duration;

use super::score::Score;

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
    /// A level that stops early if it runs out of time.
    Hurried(Level, Duration),
    Time(Duration),
    /// Its best, within so many nodes of chess.
    Nodes(u64),
}

/// When a search must stop.
#[derive(Clone, Copy, Debug)]
pub(super) enum Budget {
    /// Counted at the cost of a node of chess.
    Nodes(u64),
    Time(Duration),
    /// Whichever runs out first.
    Both(u64, Duration),
}

/// What an effort means to the search.
#[derive(Clone, Copy, Debug)]
pub(super) struct SearchLimits {
    pub budget: Budget,
    /// The share of later moves that do not occur to it, in percent.
    pub oversight: u64,
    /// The most that chance adds to a move's score.
    pub noise: Score,
    /// Whether, among three, it pays something to get a stalled game moving.
    pub is_impatient: bool,
    /// It misses no win within this many of its own moves.
    pub proof_depth: u8,
}

const fn level(nodes: u64, oversight: u64, noise: Score, proof_depth: u8) -> SearchLimits {
    SearchLimits { budget: Budget::Nodes(nodes), oversight, noise, is_impatient: true, proof_depth }
}

const LEVELS: [SearchLimits; 8] = [
    level(50, 50, 80, 0),
    level(250, 20, 40, 0),
    level(1_000, 5, 16, 0),
    level(4_000, 0, 8, 1),
    level(16_000, 0, 4, 1),
    level(64_000, 0, 4, 2),
    level(320_000, 0, 2, 2),
    level(1_800_000, 0, 2, 2),
];

impl Effort {
    pub(super) fn limits(self) -> SearchLimits {
        match self {
            Self::Level(Level(level)) => LEVELS[usize::from(level) - 1],
            Self::Hurried(level, time) => match Self::Level(level).limits() {
                limits @ SearchLimits { budget: Budget::Nodes(nodes), .. } => {
                    SearchLimits { budget: Budget::Both(nodes, time), ..limits }
                }
                limits => limits,
            },
            Self::Time(time) => SearchLimits { budget: Budget::Time(time), ..level(0, 0, 0, 2) },
            Self::Nodes(nodes) => level(nodes, 0, 0, 1).objective(),
        }
    }
}

impl SearchLimits {
    /// What the clock allows, if that is part of the budget.
    pub fn time(self) -> Option<Duration> {
        match self.budget {
            Budget::Nodes(_) => None,
            Budget::Time(time) | Budget::Both(_, time) => Some(time),
        }
    }

    /// For one of so many searches that share the budget.
    pub fn divided(self, parts: u32) -> Self {
        let budget = match self.budget {
            Budget::Nodes(nodes) => Budget::Nodes(nodes / u64::from(parts)),
            Budget::Time(time) => Budget::Time(time / parts),
            Budget::Both(nodes, time) => Budget::Both(nodes / u64::from(parts), time / parts),
        };
        Self { budget, ..self }
    }

    /// The same budget, with none of a player's faults or moods. A win in two is left to the search, which gives its line.
    pub fn objective(self) -> Self {
        Self { oversight: 0, noise: 0, is_impatient: false, proof_depth: 1, ..self }
    }
}
