//! The inner nodes: principal-variation alpha-beta, which spends least on the moves that promise least.

use arrayvec::ArrayVec;

use super::history::HISTORY_LIMIT;
use super::picker::{MovePicker, MoveStage, Ranked};
use super::transpositions::NodeResult;
use super::{MARGIN, Node, OutOfBudget, Search, Window, after, late_move_reduction};
use crate::engine::computer::evaluator::{Evaluator, Tension};
use crate::engine::computer::score::{self, DECISIVE, INFINITE, Score};
use crate::engine::rules::{Game, Move};

/// The depth up to which an evaluation is trusted to cut the search short.
const SHALLOW: i32 = 7;

impl<E: Evaluator> Search<'_, E> {
    /// `estimate` is the best guess at the node's score so far.
    pub(super) fn branch(
        &mut self,
        position: &E::Game,
        node: Node,
        window: Window,
        first: Option<Move>,
        estimate: Score,
    ) -> Result<NodeResult, OutOfBudget> {
        if E::IS_HEURISTIC
            && node.tension == Tension::Calm
            && let Some(score) = self.shortcut(position, node, window, estimate)?
        {
            return Ok(score.into());
        }
        self.with_picker(|search, picker| {
            let ply = search.ply();
            picker.reset(first, search.history.refuters(ply, search.frames[ply - 1].played));
            search.try_moves(position, node, window, picker)
        })
    }

    /// Whether the side on move stands better than on its last turn.
    fn is_improving(&self, position: &E::Game) -> bool {
        let before = self.ply().checked_sub(self.evaluator.seats_in_play(position));
        before.is_none_or(|before| self.frames[self.ply()].evaluation > self.frames[before].evaluation)
    }

    /// A score for a side so far behind that only a capture could help, or so far ahead that it needs no move: by a
    /// wide margin, or even if it passes.
    fn shortcut(
        &mut self,
        position: &E::Game,
        node: Node,
        window: Window,
        estimate: Score,
    ) -> Result<Option<Score>, OutOfBudget> {
        let (depth, ply) = (node.depth, self.ply());
        if window.is_open() || score::is_decisive(window.beta) || estimate < window.beta {
            return Ok(None);
        }
        let margin = MARGIN * depth - 3 * MARGIN / 4 * Score::from(self.is_improving(position));
        if depth <= SHALLOW && estimate - margin >= window.beta {
            return Ok(Some((estimate + window.beta) / 2));
        }
        if depth < 2 || self.frames[ply - 1].is_null || !self.evaluator.may_pass(position) {
            return Ok(None);
        }
        let reduction = 3 + depth / 3 + ((estimate - window.beta) / 160).min(3);
        self.frames[ply].is_null = true;
        let score = self.pass(position, (depth - reduction).max(0), window)?;
        self.frames[ply].is_null = false;
        Ok((score >= window.beta).then_some(if score::is_decisive(score) { window.beta } else { score }))
    }

    fn try_moves(
        &mut self,
        position: &E::Game,
        node: Node,
        mut window: Window,
        picker: &mut MovePicker,
    ) -> Result<NodeResult, OutOfBudget> {
        let (evaluator, ply, depth) = (self.evaluator, self.ply(), node.depth);
        let (evaluation, view, improving) =
            (self.frames[ply].evaluation, self.frames[ply].view, self.is_improving(position));
        let may_prune = E::IS_HEURISTIC && node.tension == Tension::Calm;
        let is_rival = position.turn() != self.thinker && evaluator.seats_in_play(position) == 3;
        let patience = (3 + depth * depth) / if improving { 1 } else { 2 };
        let (mut best, mut tried, mut last_resort) = (NodeResult::from(-INFINITE), 0, None);
        let mut quiets = ArrayVec::<Move, 48>::new();
        while let Some(ranked @ Ranked { mv, gain, .. }) = picker.next(evaluator, position, &view, &self.history) {
            if node.tension != Tension::Threatened && self.overlooks(mv) {
                last_resort = last_resort.or(Some(evaluation));
                continue;
            }
            let (may_skip, is_ordinary) = (may_prune && best.score > -DECISIVE, picker.stage == MoveStage::Ordinary);
            let may_threaten = E::IS_HEURISTIC && evaluator.may_threaten(position, mv);
            // A rival will not ruin itself for the other's sake.
            let allowance = if is_rival { 0 } else { MARGIN / 2 * (depth - 1) };
            let loses_exchange = is_ordinary
                && (may_threaten || is_rival || depth <= SHALLOW)
                && evaluator.loses_exchange(position, &view, mv, gain + allowance);
            let is_idle = loses_exchange || (is_rival && gain > 0 && self.is_infighting(position, mv));
            if may_skip && is_idle && !(may_threaten && (depth > 1 || gain > 0)) {
                continue;
            }
            let next = after(position, mv);
            let tension = evaluator.tension(&next);
            let is_sound_threat = E::IS_HEURISTIC && tension != Tension::Calm && !loses_exchange;
            let reduction = if E::IS_HEURISTIC && is_ordinary && depth > 1 && tried > 0 {
                let history = (ranked.rank() / (HISTORY_LIMIT / 3)).clamp(-2, 2) + i32::from(is_sound_threat);
                let doubt = i32::from(!improving) - i32::from(window.is_open()) - history;
                (late_move_reduction(depth, tried) + doubt).clamp(0, (depth - 2).max(0))
            } else {
                0
            };
            let extension = is_sound_threat && tension == Tension::Threatened && ply < 2 * self.depth as usize;
            let child = Node { depth: depth - 1 + i32::from(extension), tension };
            self.frames[ply].played = Some(mv);
            let score = self.scout(position, &next, child, (best.score > -INFINITE).then_some(reduction), window)?;
            tried += 1;
            // Where the first mate ends the game, a rival loses by the other's win, and avoids it if it can.
            if is_rival && score::victor(score, self.thinker).is_some_and(|victor| victor != position.turn()) {
                last_resort = Some(score);
                continue;
            }
            best.score = best.score.max(score);
            if score > window.alpha {
                (window.alpha, best.mv) = (score, Some(mv));
                self.extend_line(mv);
            }
            if score >= window.beta {
                if gain == 0 {
                    self.history.note_refuter(mv, ply, self.frames[ply - 1].played);
                    self.history.reward(position.turn(), mv, &quiets, depth);
                }
                break;
            }
            if gain == 0 && !quiets.is_full() {
                quiets.push(mv);
            }
            if may_prune && best.score > -DECISIVE {
                // Near the leaves, once a few quiet moves have failed, only captures and threats are left to try.
                let is_futile = depth <= SHALLOW && evaluation + MARGIN * (depth + 1 - reduction) <= window.alpha;
                if is_futile || quiets.len() as i32 >= patience {
                    picker.thin(evaluator, position);
                }
            }
        }
        if best.score == -INFINITE {
            best.score = last_resort.unwrap_or_else(|| self.ended(position, &position.ending()));
        }
        Ok(best)
    }
}
