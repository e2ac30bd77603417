//! What every node of the search does, whether it branches or is a leaf.

use super::picker::MovePicker;
use super::transpositions::Transposition;
use super::{MAX_PLY, Node, OutOfBudget, Search, Window, after};
use crate::engine::computer::evaluator::Evaluator;
use crate::engine::computer::score::{self, DECISIVE, Score};
use crate::engine::rules::{Act, Game, Move, Outcome};

const PASS: Move = Move::bare(Act::Pass);
/// How many moves back a repetition is looked for.
const MEMORY: usize = 150;

impl<E: Evaluator> Search<'_, E> {
    pub(super) fn ply(&self) -> usize {
        self.keys.len() - self.played
    }

    /// Turns the thinker's score into that of the side on move.
    pub(super) fn sign(&self, position: &E::Game) -> Score {
        if position.turn() == self.thinker { 1 } else { -1 }
    }

    /// Evaluates the present node, for the side on move.
    pub(super) fn evaluate(&mut self, position: &E::Game) -> Score {
        let (score, view) = self.evaluator.evaluate(position, self.thinker);
        let (evaluation, ply) = (self.sign(position) * score.clamp(-DECISIVE / 2, DECISIVE / 2), self.ply());
        (self.frames[ply].evaluation, self.frames[ply].view) = (evaluation, view);
        evaluation
    }

    pub(super) fn node_at(&self, position: &E::Game, depth: i32) -> Node {
        Node { depth, tension: self.evaluator.tension(position) }
    }

    pub(super) fn is_first_rival(&self, position: &E::Game) -> bool {
        self.evaluator.seats_in_play(position) == 3 && position.turn() == self.thinker.next(3)
    }

    /// Whether one rival takes from the other, which a side would not do to itself.
    pub(super) fn is_infighting(&self, position: &E::Game, mv: Move) -> bool {
        position.turn() != self.thinker && position.victim(mv).is_some_and(|victim| victim.owner != self.thinker)
    }

    /// Lends the present ply's picker to `work`.
    #[inline(always)]
    pub(super) fn with_picker<T>(&mut self, work: impl FnOnce(&mut Self, &mut MovePicker) -> T) -> T {
        let ply = self.ply();
        let mut picker = self.frames[ply].picker.take().unwrap_or_default();
        let result = work(self, &mut picker);
        self.frames[ply].picker = Some(picker);
        result
    }

    pub(super) fn has_move(&mut self, position: &E::Game) -> bool {
        self.with_picker(|_, picker| picker.has_move(position))
    }

    pub(super) fn ended(&self, position: &E::Game, outcome: &Outcome) -> Score {
        self.sign(position) * score::of_outcome(outcome, self.thinker, self.ply())
    }

    /// Searches a later move, first cheaply and with a `reduction`, in the hope that it is no better.
    pub(super) fn scout(
        &mut self,
        position: &E::Game,
        next: &E::Game,
        node: Node,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<Score, OutOfBudget> {
        if let Some(reduction) = reduction {
            let mut score = self.descend(
                position,
                next,
                Node { depth: node.depth - reduction, ..node },
                Window::above(window.alpha),
            )?;
            if score > window.alpha && reduction > 0 {
                score = self.descend(position, next, node, Window::above(window.alpha))?;
            }
            if score <= window.alpha || !window.is_open() {
                return Ok(score);
            }
        }
        self.descend(position, next, node, window)
    }

    /// What `next` is worth to the side that moved in `position`. Two rivals in a row are one side.
    pub(super) fn descend(
        &mut self,
        position: &E::Game,
        next: &E::Game,
        node: Node,
        window: Window,
    ) -> Result<Score, OutOfBudget> {
        self.visit()?;
        let earlier = self.passed;
        if self.frames[self.ply()].played == Some(PASS) {
            self.passed = self.keys.len();
        }
        self.keys.push(next.key());
        let score = if self.sign(position) == self.sign(next) {
            self.node(next, node, window)
        } else {
            self.node(next, node, Window { alpha: -window.beta, beta: -window.alpha }).map(|score| -score)
        };
        self.keys.pop();
        self.passed = earlier;
        score
    }

    fn node(&mut self, position: &E::Game, mut node: Node, window: Window) -> Result<Score, OutOfBudget> {
        let ply = self.ply();
        self.frames[ply].line.clear();
        self.frames[ply].played = None;
        if self.evaluator.is_out(position, self.thinker) {
            return Ok(self.sign(position) * -score::win(ply));
        }
        if let Some(expiry) = position.expiry(self.repeated(position)) {
            let outcome = if self.has_move(position) { expiry } else { position.ending() };
            return Ok(self.ended(position, &outcome));
        }
        if ply + 1 >= MAX_PLY {
            return Ok(self.evaluate(position));
        }
        let key = self.keys[self.keys.len() - 1];
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.answer(node.depth.max(0), window, ply)) {
            return Ok(score);
        }
        let evaluation = self.evaluate(position);
        let estimate = known.map_or(evaluation, |entry| entry.refine(evaluation));
        let first = known.and_then(|entry| entry.mv);
        // A node that no earlier pass found a move for is unlikely to matter.
        node.depth -= i32::from(E::IS_HEURISTIC && first.is_none() && node.depth > 3);
        let found = if node.depth > 0 {
            self.branch(position, node, window, first, estimate)?
        } else {
            self.quiesce(position, node, window, estimate)?
        };
        self.table.put(key, Transposition::new(key, found, window, node.depth.max(0), ply));
        Ok(found.score)
    }

    /// Notes that the best line from this node is `mv`, and then the one just found after it.
    pub(super) fn extend_line(&mut self, mv: Move) {
        let ply = self.ply();
        if let [here, next, ..] = &mut self.frames[ply..] {
            std::mem::swap(&mut here.line, &mut next.line);
            here.line.push(mv);
        }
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
        self.limits.oversight > 0 && fastrand::Rng::with_seed(self.seed ^ spot << 32).u64(..100) < self.limits.oversight
    }

    /// What it is worth to make no move.
    pub(super) fn pass(&mut self, position: &E::Game, depth: i32, window: Window) -> Result<Score, OutOfBudget> {
        let (ply, next) = (self.ply(), after(position, PASS));
        self.frames[ply].played = Some(PASS);
        let score = self.descend(position, &next, self.node_at(&next, depth), window);
        self.frames[ply].played = None;
        score
    }
}
