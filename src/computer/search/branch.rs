//! The inner nodes: principal-variation alpha-beta, which spends least on the moves that promise least.

use arrayvec::ArrayVec;

use super::order::Ranked;
use super::table::Finding;
use super::{MARGIN, Search, Spent, Window, lateness};
use crate::computer::evaluator::Evaluator;
use crate::computer::score::{self, DECISIVE, INFINITE, Score};
use crate::rules::{Game, Move};

/// The depth up to which an evaluation is trusted to cut the search short.
const SHALLOW: i32 = 6;

impl<E: Evaluator> Search<'_, E> {
    pub(super) fn branch(
        &mut self,
        position: &E::Game,
        depth: i32,
        window: Window,
        first: Option<Move>,
    ) -> Result<Finding, Spent> {
        let may_prune = E::GUESSES && !self.evaluator.is_tense(position);
        if may_prune && let Some(score) = self.stands_above(position, depth, window)? {
            return Ok(score.into());
        }
        if !self.order.generate(position) {
            return Ok(self.ended(position, &position.ending()).into());
        }
        self.try_moves(position, depth, window, first, may_prune)
    }

    /// Whether the side on move stands better than on its last turn.
    fn is_improving(&self, position: &E::Game) -> bool {
        let before = self.ply().checked_sub(self.evaluator.seats_in_play(position));
        before.is_none_or(|before| self.evaluations[self.ply()] > self.evaluations[before])
    }

    /// A score for a side so far ahead that it needs no move: by a wide margin, or even if it passes.
    fn stands_above(&mut self, position: &E::Game, depth: i32, window: Window) -> Result<Option<Score>, Spent> {
        let evaluation = self.evaluations[self.ply()];
        if window.is_open() || score::is_decisive(window.beta) || evaluation < window.beta {
            return Ok(None);
        }
        let margin = MARGIN * depth - MARGIN / 2 * Score::from(self.is_improving(position));
        if depth <= SHALLOW && evaluation - margin >= window.beta {
            return Ok(Some((evaluation + window.beta) / 2));
        }
        if depth < 2 || self.passed + 1 == self.keys.len() || !self.evaluator.may_pass(position) {
            return Ok(None);
        }
        let reduction = 3 + depth / 3 + ((evaluation - window.beta) / 200).min(2);
        let score = self.pass(position, (depth - reduction).max(0), window)?;
        Ok((score >= window.beta).then_some(if score::is_decisive(score) { window.beta } else { score }))
    }

    fn try_moves(
        &mut self,
        position: &E::Game,
        depth: i32,
        mut window: Window,
        first: Option<Move>,
        may_prune: bool,
    ) -> Result<Finding, Spent> {
        let (evaluator, ply, improving) = (self.evaluator, self.ply(), self.is_improving(position));
        let patience = (3 + depth * depth) / if improving { 1 } else { 2 };
        let mut queue = self.order.all(evaluator, position, ply, first);
        let (mut best, mut tried, mut thinned) = (Finding::from(-INFINITE), 0, false);
        let mut next = position.clone();
        let mut quiets = ArrayVec::<Move, 48>::new();
        while let Some(ranked @ Ranked { mv, gain, .. }) = self.order.next(&mut queue, ply) {
            let may_skip = may_prune && best.score > -DECISIVE;
            if self.overlooks(mv) && (tried > 0 || !queue.is_empty()) && !evaluator.is_in_peril(position) {
                continue;
            }
            next.clone_from(position);
            next.play_unchecked(mv);
            let is_dull = E::GUESSES && ranked.is_ordinary();
            let is_threat = E::GUESSES && evaluator.is_tense(&next);
            if thinned && is_dull && gain == 0 && !is_threat {
                continue;
            }
            let backfires = is_dull
                && (is_threat || depth <= 3)
                && evaluator.backfires(position, mv, gain + MARGIN / 2 * (depth - 1).min(3));
            if may_skip && backfires && !is_threat {
                continue;
            }
            let is_sound_threat = is_threat && !backfires;
            let reduction = if is_dull && !is_sound_threat && depth > 2 && tried > 1 {
                let doubt = i32::from(!improving) - i32::from(window.is_open()) - ranked.merit();
                (lateness(depth, tried) + doubt).clamp(0, depth - 2)
            } else {
                0
            };
            let extension = is_sound_threat && ply < 2 * self.depth as usize && evaluator.is_in_peril(&next);
            let next_depth = depth - 1 + i32::from(extension);
            let score = self.scout(position, &next, next_depth, (tried > 0).then_some(reduction), window)?;
            tried += 1;
            best.score = best.score.max(score);
            if score > window.alpha {
                (window.alpha, best.mv) = (score, Some(mv));
            }
            if score >= window.beta {
                if gain == 0 {
                    self.order.reward(position.turn(), mv, &quiets, depth, ply);
                }
                break;
            }
            if gain == 0 && !quiets.is_full() {
                quiets.push(mv);
            }
            // Near the leaves, once a few quiet moves have failed, only captures and threats are left to try.
            let is_futile = !quiets.is_empty() && self.evaluations[ply] + MARGIN * (depth + 1) <= window.alpha;
            let is_tired = quiets.len() as i32 >= patience;
            if may_prune && !thinned && depth <= SHALLOW && best.score > -DECISIVE && (is_futile || is_tired) {
                thinned = true;
                self.order.retain(&mut queue, |left| left.gain > 0 || evaluator.may_threaten(position, left.mv));
            }
        }
        Ok(best)
    }
}
