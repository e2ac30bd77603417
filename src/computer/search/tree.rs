//! What every node of the search does, whether it branches or is a leaf.

use super::table::Entry;
use super::{MAX_PLY, Search, Spent, Window, after};
use crate::computer::evaluator::Evaluator;
use crate::computer::score::{self, DECISIVE, Score};
use crate::rules::{Act, Game, Move, Outcome};

/// How many moves back a repetition is looked for.
const MEMORY: usize = 150;

impl<E: Evaluator> Search<'_, E> {
    pub(super) fn ply(&self) -> usize {
        self.keys.len() - self.played
    }

    /// Turns the thinker's score into that of the side on move.
    fn sign(&self, position: &E::Game) -> Score {
        if position.turn() == self.thinker { 1 } else { -1 }
    }

    pub(super) fn evaluate(&self, position: &E::Game) -> Score {
        self.sign(position) * self.evaluator.evaluate(position, self.thinker).clamp(-DECISIVE / 2, DECISIVE / 2)
    }

    pub(super) fn ended(&self, position: &E::Game, outcome: &Outcome) -> Score {
        self.sign(position) * score::of_outcome(outcome, self.thinker, self.ply())
    }

    /// Searches a later move, first cheaply and with a `reduction`, in the hope that it is no better.
    pub(super) fn scout(
        &mut self,
        position: &E::Game,
        next: &E::Game,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<Score, Spent> {
        if let Some(reduction) = reduction {
            let mut score = self.descend(position, next, depth - reduction, Window::above(window.alpha))?;
            if score > window.alpha && reduction > 0 {
                score = self.descend(position, next, depth, Window::above(window.alpha))?;
            }
            if score <= window.alpha || !window.is_open() {
                return Ok(score);
            }
        }
        self.descend(position, next, depth, window)
    }

    /// What `next` is worth to the side that moved in `position`. Two rivals in a row are one side.
    pub(super) fn descend(
        &mut self,
        position: &E::Game,
        next: &E::Game,
        depth: i32,
        window: Window,
    ) -> Result<Score, Spent> {
        self.visit()?;
        self.keys.push(next.key());
        let score = if self.sign(position) == self.sign(next) {
            self.node(next, depth, window)
        } else {
            self.node(next, depth, Window { alpha: -window.beta, beta: -window.alpha }).map(|score| -score)
        };
        self.keys.pop();
        score
    }

    fn node(&mut self, position: &E::Game, depth: i32, window: Window) -> Result<Score, Spent> {
        if self.evaluator.is_out(position, self.thinker) {
            return Ok(self.sign(position) * -score::win(self.ply()));
        }
        if let Some(expiry) = position.expiry(self.repeated(position)) {
            let outcome = if self.order.generate(position) { expiry } else { position.ending() };
            return Ok(self.ended(position, &outcome));
        }
        if self.ply() + 1 >= MAX_PLY {
            return Ok(self.evaluate(position));
        }
        let (ply, key) = (self.ply(), self.keys[self.keys.len() - 1]);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.answer(depth.max(0), window, ply)) {
            return Ok(score);
        }
        self.evaluations[ply] = known.map_or_else(|| self.evaluate(position), |entry| entry.evaluation());
        let first = known.and_then(|entry| entry.mv);
        // A node that no earlier pass found a move for is unlikely to matter.
        let depth = depth - i32::from(E::GUESSES && first.is_none() && depth > 3);
        let found = if depth > 0 {
            self.branch(position, depth, window, first)?
        } else {
            self.quiesce(position, depth, window)?
        };
        self.table.put(key, Entry::new(key, found, self.evaluations[ply], window, depth.max(0), ply));
        Ok(found.score)
    }

    /// Whoever can bring a position back within the search can do so again, so there once is enough.
    fn repeated(&self, position: &E::Game) -> Option<usize> {
        let mut recent = self.keys[self.passed..].iter().rev().take(position.reversible_moves().min(MEMORY) + 1);
        let (key, times) = (recent.next(), position.repetitions());
        let earlier = recent.zip(1..).filter(|&(other, _)| Some(other) == key && times < usize::MAX);
        earlier.zip(2..).find(|&((_, plies), time)| plies < self.ply() || time == times).map(|((_, plies), _)| plies)
    }

    /// The gentle levels overlook some moves altogether, as people do: the same ones all through one think.
    pub(super) fn overlooks(&self, mv: Move) -> bool {
        let spot = (mv.from.index() << 8 | mv.to.index()) as u64;
        self.manner.oversight > 0 && fastrand::Rng::with_seed(self.seed ^ spot << 32).u64(..100) < self.manner.oversight
    }

    /// What it is worth to make no move.
    pub(super) fn pass(&mut self, position: &E::Game, depth: i32, window: Window) -> Result<Score, Spent> {
        self.order.skip(self.ply());
        let earlier = std::mem::replace(&mut self.passed, self.keys.len());
        let score = self.descend(position, &after(position, Move::bare(Act::Pass)), depth, window);
        self.passed = earlier;
        score
    }
}
