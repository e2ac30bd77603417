//! Conditional moves: the replies that a player has settled on in advance.

use serde::{Deserialize, Serialize};

/// Lines from the game's present position, in canonical spelling. Each has every seat's moves, and ends with
/// a reply of the planner's. They never give two replies to one move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan(Vec<Vec<String>>);

impl Plan {
    pub const MAX_LINES: usize = 20;
    /// Of all seats, in one line.
    pub const MAX_MOVES: usize = 20;

    pub fn lines(&self) -> &[Vec<String>] {
        &self.0
    }

    /// The same with one more line, which replaces any that it extends or that answer one of its moves otherwise.
    /// `is_own` says of a move's number in it whether it is the planner's.
    pub(super) fn with(&self, new: Vec<String>, is_own: impl Fn(usize) -> bool) -> Self {
        if self.0.iter().any(|old| old.starts_with(&new)) {
            return self.clone();
        }
        // The planner's next move is no reply, and may vary.
        let is_reply = |index: usize| index > 0 && is_own(index);
        let stays = |old: &&Vec<String>| old.iter().zip(&new).position(|(a, b)| a != b).is_some_and(|at| !is_reply(at));
        let kept: Vec<_> = self.0.iter().filter(stays).cloned().collect();
        Self([kept, vec![new]].concat())
    }

    pub(super) fn remove(&mut self, line: &[String]) {
        self.0.retain(|kept| kept != line);
    }

    /// Keeps what follows a move that has been played.
    pub(super) fn advance(&mut self, played: &str) {
        self.0.retain_mut(|line| line.len() > 1 && line.remove(0) == played);
    }

    /// The planned move, just after a rival's.
    pub(super) fn reply(&self) -> Option<&str> {
        Some(self.0.first()?.first()?)
    }
}
