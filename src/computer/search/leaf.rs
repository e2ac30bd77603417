//! The quiescence search, which plays out the captures so that no position is judged in the middle of an exchange.

use super::table::Finding;
use super::{MARGIN, Search, Spent, Window, after};
use crate::computer::evaluator::Evaluator;
use crate::computer::score::{self, DECISIVE, INFINITE};
use crate::rules::{Game, Move};

/// How many plies of captures follow a leaf.
const EXCHANGE_PLIES: i32 = 8;
/// No budget stops the first pass, so in a melee, such as one of many queens, it gives up on captures after this.
const FIRST_PASS_NODES: f64 = 20_000.0;

impl<E: Evaluator> Search<'_, E> {
    /// `depth` is 0 at the leaf, and falls from there.
    pub(super) fn quiesce(&mut self, position: &E::Game, depth: i32, mut window: Window) -> Result<Finding, Spent> {
        let (evaluator, ply) = (self.evaluator, self.ply());
        let (evaluation, is_tense) = (self.evaluations[ply], evaluator.is_tense(position));
        let in_peril = is_tense && evaluator.is_in_peril(position);
        let is_far_enough = depth <= -EXCHANGE_PLIES
            || (self.depth == 1 && self.nodes as f64 * evaluator.node_cost() > FIRST_PASS_NODES);
        let is_content = !E::GUESSES || is_far_enough || (!in_peril && evaluation >= window.beta);
        if (is_tense || !is_content) && !self.order.generate(position) {
            return Ok(self.ended(position, &position.ending()).into());
        }
        if is_content {
            return Ok(evaluation.into());
        }
        let mut best = Finding::from(if in_peril { -INFINITE } else { evaluation });
        window.alpha = window.alpha.max(best.score);
        let mut queue = if in_peril {
            self.order.all(evaluator, position, ply, None)
        } else {
            let shortfall = if score::is_decisive(window.alpha) { 0 } else { window.alpha - evaluation - 2 * MARGIN };
            self.order.gains(evaluator, position, ply, shortfall.max(0))
        };
        while let Some(ranked) = self.order.next(&mut queue, ply) {
            let is_safe = best.score > -DECISIVE;
            if is_safe && (ranked.gain == 0 || self.overlooks(ranked.mv) || self.is_infighting(position, ranked.mv)) {
                continue;
            }
            let score = self.descend(position, &after(position, ranked.mv), depth - 1, window)?;
            best.score = best.score.max(score);
            if score > window.alpha {
                (window.alpha, best.mv) = (score, Some(ranked.mv));
            }
            if score >= window.beta {
                return Ok(best);
            }
        }
        // A rival with nothing to take may still leave the other rival something.
        if !in_peril && evaluator.seats_in_play(position) == 3 && position.turn() == self.thinker.next(3) {
            best.score = best.score.max(self.pass(position, depth - 1, window)?);
        }
        Ok(best)
    }

    /// Whether one rival takes from the other, which a side would not do to itself.
    fn is_infighting(&self, position: &E::Game, mv: Move) -> bool {
        position.turn() != self.thinker && position.victim(mv).is_some_and(|victim| victim.owner != self.thinker)
    }
}
