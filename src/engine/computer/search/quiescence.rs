//! The quiescence search, which plays out the captures so that no position is judged in the middle of an exchange.

use super::transpositions::NodeResult;
use super::{Frame, Node, OutOfBudget, Search, Window};
use crate::engine::computer::family::{Features, Tension};
use crate::engine::computer::score::{self, DECISIVE, INFINITE, Score};

/// How many plies of captures follow a leaf.
const EXCHANGE_PLIES: i32 = 8;
/// How many are tried at one node.
const MOST_CAPTURES: usize = 3;

impl<F: Features> Search<'_, F> {
    /// The node's depth is 0 at the leaf, and falls from there. `estimate` is its score if nothing is taken.
    pub(super) fn quiesce(
        &mut self,
        frames: &mut [Frame<F>],
        node: Node,
        window: Window,
        estimate: Score,
    ) -> Result<NodeResult, OutOfBudget> {
        let Frame { at, picker } = &mut frames[0];
        let may_rest = node.tension != Tension::Threatened && self.trail[self.ply()].least_gain.is_none();
        // In a melee the first pass gives up on captures, so that it still gets to every move.
        let is_far_enough = node.depth <= -EXCHANGE_PLIES || (self.depth == 1 && self.first_pass_has_spent(0.5));
        let stands = !F::IS_HEURISTIC || is_far_enough;
        if (node.tension == Tension::Tense || (node.tension == Tension::Threatened && stands))
            && !picker.has_move(&at.position)
        {
            Ok(self.without_a_move(&at.position).into())
        } else if stands && node.tension == Tension::Threatened {
            Ok(self.evaluate(at).into())
        } else if stands || (may_rest && estimate >= window.beta) {
            Ok(estimate.into())
        } else {
            self.try_captures(frames, node, window, estimate)
        }
    }

    /// Under threat, it also tries quiet moves until one is safe.
    fn try_captures(
        &mut self,
        frames: &mut [Frame<F>],
        node: Node,
        mut window: Window,
        estimate: Score,
    ) -> Result<NodeResult, OutOfBudget> {
        let (family, ply, is_threatened) = (self.family, self.ply(), node.tension == Tension::Threatened);
        let [Frame { at, picker }, deeper @ ..] = frames else { return Ok(estimate.into()) };
        let (position, least_gain, mut tried) = (&at.position, self.trail[ply].least_gain, 0);
        let may_rest = !is_threatened && least_gain.is_none();
        let mut best = NodeResult::from(if may_rest { estimate } else { -INFINITE });
        window.alpha = window.alpha.max(best.score);
        picker.reset(None, [None; 2], self.context(position));

        if !is_threatened {
            let shortfall = window.alpha - self.trail[ply].evaluation - F::WINDFALL;
            let least = if score::is_decisive(window.alpha) { 0 } else { shortfall.max(0) };
            picker.rank_gains(family, position, &self.memory.history, least_gain.unwrap_or(least));
        }
        while let Some(ranked) = if is_threatened {
            picker.next(family, position, &self.memory.history)
        } else {
            picker.next_gain(family, position)
        } {
            let is_safe = best.score > -DECISIVE;
            if is_safe && (ranked.gain == 0 || tried >= MOST_CAPTURES) {
                break;
            } else if is_safe && (self.overlooks(ranked.mv) || self.is_infighting(position, ranked.mv)) {
                continue;
            }
            let tension = self.play(at, ranked.mv, deeper);
            let score = self.descend(position, deeper, Node { depth: node.depth - 1, tension, ..node }, window)?;
            (best.score, tried) = (best.score.max(score), tried + 1);
            if score > window.alpha {
                (window.alpha, best.mv) = (score, Some(ranked.mv));
                self.extend_line(ranked.mv);
            }
            if score >= window.beta {
                return Ok(best);
            }
        }
        if best.score == -INFINITE {
            best.score = if is_threatened { self.without_a_move(position) } else { estimate };
        } else if may_rest && self.is_first_rival(position) {
            // A rival with nothing to take may still leave the other rival something.
            best.score = best.score.max(self.pass(at, deeper, node.depth - 1, window)?);
        }
        Ok(best)
    }
}
