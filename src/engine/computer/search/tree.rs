//! What every node of the search does, whether it branches or is a leaf.

use super::corrections::CorrectionSlots;
use super::history::{Landing, Preceding};
use super::transpositions::{NodeResult, Transposition};
use super::{Frame, Node, OutOfBudget, Search, Window};
use crate::engine::computer::evaluator::Accumulated;
use crate::engine::computer::family::{Features, Tension};
use crate::engine::computer::score::{self, DECISIVE, Score};
use crate::engine::rules::{Act, Game, Move, Outcome};

const PASS: Move = Move::bare(Act::Pass);
/// How many moves back a repetition is looked for.
const MEMORY: usize = 150;

impl<F: Features> Search<'_, F> {
    pub(super) fn ply(&self) -> usize {
        self.keys.len() - self.played
    }

    /// Turns the thinker's score into that of the side on move.
    pub(super) fn sign(&self, position: &F::Game) -> Score {
        if position.turn() == self.thinker { 1 } else { -1 }
    }

    /// For the side on move.
    pub(super) fn evaluate(&mut self, at: &Accumulated<F::Game>) -> Score {
        let log_odds = self.evaluator.standings(at, &mut self.survey).log_odds(self.thinker);
        let traded =
            self.root_material.zip(self.survey.blend.material_of_three()).map_or(0, |(root, left)| root - left);
        let score = (log_odds * self.scale) as Score + traded / self.limits.trading;
        self.sign(&at.position) * score.clamp(-DECISIVE / 2, DECISIVE / 2)
    }

    pub(super) fn without_a_move(&self, position: &F::Game) -> Score {
        self.ended(position, &position.ending())
    }

    fn ended(&self, position: &F::Game, outcome: &Outcome) -> Score {
        self.sign(position) * score::of_outcome(outcome, self.thinker, self.ply(), self.scale)
    }

    pub(super) fn context(&self, position: &F::Game) -> Preceding {
        [1, self.family.seats_in_play(position)].map(|back| self.trail[self.ply().checked_sub(back)?].played)
    }

    /// Plays a move into the first of the `deeper` frames.
    #[inline(always)]
    pub(super) fn play(&mut self, at: &Accumulated<F::Game>, mv: Move, deeper: &mut [Frame<F>]) -> Tension {
        let (ply, position) = (self.ply(), &at.position);
        self.trail[ply].played =
            (mv != PASS).then(|| Landing::new(position.turn(), self.family.kind(position, mv), mv));
        self.evaluator.play(at, mv, &mut deeper[0].at);
        self.family.tension(&deeper[0].at.position)
    }

    /// Searches a later move, first cheaply and with a `reduction`, in the hope that it is no better.
    pub(super) fn scout(
        &mut self,
        position: &F::Game,
        deeper: &mut [Frame<F>],
        node: Node,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<Score, OutOfBudget> {
        if let Some(reduction) = reduction {
            let reduced = Node { depth: node.depth - reduction, is_cut: node.is_cut || reduction > 0, ..node };
            let mut score = self.descend(position, deeper, reduced, Window::above(window.alpha))?;
            if score > window.alpha && reduction > 0 {
                score = self.descend(position, deeper, node, Window::above(window.alpha))?;
            }
            if score <= window.alpha || score >= window.beta && !window.is_open() {
                return Ok(score);
            }
        }
        self.descend(position, deeper, Node { is_cut: node.is_cut && !window.is_open(), ..node }, window)
    }

    /// What the move just played in `position` is worth to the side that made it. Two rivals in a row are one side.
    pub(super) fn descend(
        &mut self,
        position: &F::Game,
        deeper: &mut [Frame<F>],
        node: Node,
        window: Window,
    ) -> Result<Score, OutOfBudget> {
        self.visit()?;
        let (earlier, next) = (self.passed, &deeper[0].at.position);
        if self.trail[self.ply()].played.is_none() {
            self.passed = self.keys.len();
        }
        self.keys.push(next.key());
        let score = if self.sign(position) == self.sign(next) {
            self.node(deeper, Node { is_cut: !node.is_cut && !window.is_open(), ..node }, window)
        } else {
            self.node(deeper, node, Window { alpha: -window.beta, beta: -window.alpha }).map(|score| -score)
        };
        self.keys.pop();
        self.passed = earlier;
        score
    }

    /// Searches the position in the first frame.
    fn node(&mut self, frames: &mut [Frame<F>], mut node: Node, window: Window) -> Result<Score, OutOfBudget> {
        let (ply, is_last) = (self.ply(), frames.len() == 1);
        let Frame { at, picker } = &mut frames[0];
        let position = &at.position;
        self.trail[ply].line.clear();
        if self.family.is_out(position, self.thinker) {
            return Ok(self.sign(position) * -score::win(ply));
        }
        if let Some(expiry) = position.expiry(self.repeated(position)) {
            return Ok(if picker.has_move(position) {
                self.ended(position, &expiry)
            } else {
                self.without_a_move(position)
            });
        }
        if is_last {
            return Ok(self.evaluate(at));
        }
        let key = self.keys[self.keys.len() - 1] ^ self.viewpoint;
        let known = self.memory.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.answer(node.depth.max(0), window, ply)) {
            return Ok(score);
        }
        // Under threat an evaluation would say little, so the mover's last stands in for it.
        let raw = (node.tension != Tension::Threatened)
            .then(|| known.and_then(|entry| entry.evaluation()).unwrap_or_else(|| self.evaluate(at)));
        let corrected = raw.map(|raw| raw + self.memory.corrections.of(self.slots(position)));
        let evaluation = corrected.or_else(|| self.earlier_evaluation(position)).unwrap_or(0);
        (self.trail[ply].evaluation, self.trail[ply].least_gain) = (evaluation, self.least_gain(position, node));
        let estimate = known.map_or(evaluation, |entry| entry.refine(evaluation));
        // A node that no earlier pass found a move for is unlikely to matter.
        node.depth -= i32::from(F::IS_HEURISTIC && known.is_none_or(|entry| entry.mv.is_none()) && node.depth > 3);
        let found = if node.depth > 0 {
            self.branch(frames, node, window, known, estimate)?
        } else {
            self.quiesce(frames, node, window, estimate)?
        };
        self.memory.table.put(key, Transposition::new(found, raw, window, node.depth.max(0), ply));
        Ok(found.score)
    }

    /// Learns how the evaluation erred, if the search showed that and no capture explains it.
    pub(super) fn correct(&mut self, position: &F::Game, node: Node, window: Window, found: NodeResult) {
        let error = found.score - self.trail[self.ply()].evaluation;
        let is_shown = if error > 0 { found.score > window.alpha } else { found.score < window.beta };
        let is_quiet = found.mv.is_none_or(|mv| self.family.gain(position, mv) == 0);
        if F::IS_HEURISTIC && node.tension != Tension::Threatened && is_shown && is_quiet {
            let slots = self.slots(position);
            self.memory.corrections.learn(slots, error, node.depth);
        }
    }

    #[inline(always)]
    fn slots(&self, position: &F::Game) -> CorrectionSlots {
        CorrectionSlots::new(self.family.structures(position), self.viewpoint as usize % 1024 + position.turn().index())
    }

    /// On the mover's last turn.
    pub(super) fn earlier_evaluation(&self, position: &F::Game) -> Option<Score> {
        Some(self.trail[self.ply().checked_sub(self.family.seats_in_play(position))?].evaluation)
    }

    /// Notes that the best line from this node is `mv`, and then the one just found after it.
    pub(super) fn extend_line(&mut self, mv: Move) {
        let ply = self.ply();
        if let [here, next, ..] = &mut self.trail[ply..] {
            std::mem::swap(&mut here.line, &mut next.line);
            here.line.push(mv);
        }
    }

    /// Whoever can bring a position back within the search can do so again, so there once is enough. Among
    /// three it is always enough, since the quiet move with which a rival would repeat is mostly pruned.
    fn repeated(&self, position: &F::Game) -> Option<usize> {
        let mut recent = self.keys[self.passed..].iter().rev().take(position.reversible_moves().min(MEMORY) + 1);
        let (key, times) = (recent.next(), position.repetitions());
        let earlier = recent.zip(1..).filter(|&(other, _)| Some(other) == key && times < usize::MAX);
        let is_enough = |plies, time| plies < self.ply() || time == times || self.root_material.is_some();
        earlier.zip(2..).find(|&((_, plies), time)| is_enough(plies, time)).map(|((_, plies), _)| plies)
    }

    /// The gentle levels overlook some moves altogether, as people do: the same ones all through one think.
    pub(super) fn overlooks(&self, mv: Move) -> bool {
        let spot = (mv.from.index() << 8 | mv.to.index()) as u64;
        self.limits.oversight > 0 && fastrand::Rng::with_seed(self.seed ^ spot << 32).u64(..100) < self.limits.oversight
    }

    /// What it is worth to make no move.
    pub(super) fn pass(
        &mut self,
        at: &Accumulated<F::Game>,
        deeper: &mut [Frame<F>],
        depth: i32,
        window: Window,
    ) -> Result<Score, OutOfBudget> {
        let tension = self.play(at, PASS, deeper);
        self.descend(&at.position, deeper, Node { depth, tension, is_cut: false }, window)
    }
}
