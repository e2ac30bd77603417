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
    /// Among three, it is paid one part in so many of whatever leaves the board.
    pub trading: Score,
    /// It misses no win within this many of its own moves.
    pub proof_depth: u8,
}

/// Among three an even trade costs both sides ground, and the search fears the worst of every capture. So that it still
/// takes and trades, it is paid for that. A deep search is paid less, since it would spend its depth on finding trades.
pub(super) const SHALLOW_TRADING: Score = 12;
const DEEP_TRADING: Score = 40;

const fn level(nodes: u64, oversight: u64, noise: Score, trading: Score, proof_depth: u8) -> SearchLimits {
    SearchLimits { budget: Budget::Nodes(nodes), oversight, noise, is_impatient: true, trading, proof_depth }
}

const LEVELS: [SearchLimits; 8] = [
    level(50, 50, 80, SHALLOW_TRADING, 0),
    level(250, 20, 40, SHALLOW_TRADING, 0),
    level(1_000, 5, 16, SHALLOW_TRADING, 0),
    level(4_000, 0, 8, SHALLOW_TRADING, 1),
    level(16_000, 0, 4, DEEP_TRADING, 1),
    level(64_000, 0, 4, DEEP_TRADING, 2),
    level(320_000, 0, 2, DEEP_TRADING, 2),
    level(1_800_000, 0, 2, DEEP_TRADING, 2),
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
            Self::Time(time) => SearchLimits { budget: Budget::Time(time), ..level(0, 0, 0, DEEP_TRADING, 2) },
            Self::Nodes(nodes) => SearchLimits::objective_within(Budget::Nodes(nodes)),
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

    /// With what is left of the time.
    pub fn after(self, spent: Duration) -> Self {
        let budget = match self.budget {
            Budget::Nodes(nodes) => Budget::Nodes(nodes),
            Budget::Time(time) => Budget::Time(time.saturating_sub(spent)),
            Budget::Both(nodes, time) => Budget::Both(nodes, time.saturating_sub(spent)),
        };
        Self { budget, ..self }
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

    /// The same budget, with none of a player's faults or moods.
    pub fn objective(self) -> Self {
        Self::objective_within(self.budget)
    }

    /// A win in two is left to the search, which gives its line.
    pub fn objective_within(budget: Budget) -> Self {
        Self { budget, oversight: 0, noise: 0, is_impatient: false, trading: DEEP_TRADING, proof_depth: 1 }
    }
}
