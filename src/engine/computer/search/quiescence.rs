//! The quiescence search, which plays out the captures so that no position is judged in the middle of an exchange.

use super::picker::MovePicker;
use super::transpositions::NodeResult;
use super::{MARGIN, Node, OutOfBudget, Search, Window, after};
use crate::engine::computer::evaluator::{Evaluator, Tension};
use crate::engine::computer::score::{self, DECISIVE, INFINITE, Score};
use crate::engine::rules::Game;

/// How many plies of captures follow a leaf.
const EXCHANGE_PLIES: i32 = 8;

impl<E: Evaluator> Search<'_, E> {
    /// The node's depth is 0 at the leaf, and falls from there. `estimate` is its score if nothing is taken.
    pub(super) fn quiesce(
        &mut self,
        position: &E::Game,
        node: Node,
        window: Window,
        estimate: Score,
    ) -> Result<NodeResult, OutOfBudget> {
        // In a melee the first pass gives up on captures, so that it still gets to every move.
        let is_far_enough = node.depth <= -EXCHANGE_PLIES || (self.depth == 1 && self.first_pass_has_spent(0.5));
        if node.tension != Tension::Calm && !self.has_move(position) {
            Ok(self.ended(position, &position.ending()).into())
        } else if !E::IS_HEURISTIC || is_far_enough || (node.tension != Tension::Threatened && estimate >= window.beta)
        {
            Ok(estimate.into())
        } else {
            self.with_picker(|search, picker| search.try_captures(position, node, window, estimate, picker))
        }
    }

    /// Under threat, it also tries quiet moves until one is safe.
    fn try_captures(
        &mut self,
        position: &E::Game,
        node: Node,
        mut window: Window,
        estimate: Score,
        picker: &mut MovePicker,
    ) -> Result<NodeResult, OutOfBudget> {
        let (evaluator, ply, is_threatened) = (self.evaluator, self.ply(), node.tension == Tension::Threatened);
        let (evaluation, view) = (self.frames[ply].evaluation, self.frames[ply].view);
        let mut best = NodeResult::from(if is_threatened { -INFINITE } else { estimate });
        window.alpha = window.alpha.max(best.score);
        if is_threatened {
            picker.reset(None, [None; 3]);
        } else {
            let shortfall = if score::is_decisive(window.alpha) { 0 } else { window.alpha - evaluation - 2 * MARGIN };
            picker.gains(evaluator, position, &view, shortfall.max(0));
        }
        while let Some(ranked) =
            if is_threatened { picker.next(evaluator, position, &view, &self.history) } else { picker.pop() }
        {
            let is_safe = best.score > -DECISIVE;
            if is_safe && ranked.gain == 0 {
                break;
            } else if is_safe && (self.overlooks(ranked.mv) || self.is_infighting(position, ranked.mv)) {
                continue;
            }
            let next = after(position, ranked.mv);
            let score = self.descend(position, &next, self.node_at(&next, node.depth - 1), window)?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (window.alpha, best.mv) = (score, Some(ranked.mv));
                self.extend_line(ranked.mv);
            }
            if score >= window.beta {
                return Ok(best);
            }
        }
        // A rival with nothing to take may still leave the other rival something.
        if !is_threatened && self.is_first_rival(position) {
            best.score = best.score.max(self.pass(position, node.depth - 1, window)?);
        }
        Ok(best)
    }
}
