//! The inner nodes: principal-variation alpha-beta, which spends least on the moves that promise least.

use arrayvec::ArrayVec;

use super::history::{Attempted, Landing};
use super::picker::{MoveStage, Ranked};
use super::transpositions::{Bound, NodeResult, Transposition};
use super::{Frame, MARGIN, Node, OutOfBudget, Search, Step, Window};
use crate::engine::computer::family::{Features, Tension};
use crate::engine::computer::score::{self, DECISIVE, INFINITE, Score};
use crate::engine::rules::{Game, Move};

/// The depth from which it pays to ask whether the remembered move is the only good one.
const SINGULAR_DEPTH: i32 = 6;

/// What is done with the move that the table remembers.
#[derive(Clone, Copy)]
enum Remembered {
    /// It is tried first, and so many plies deeper.
    First(Option<Move>, i32),
    /// It is left out, to see what the others are worth.
    Excluded(Move),
}

impl<F: Features> Search<'_, F> {
    /// `estimate` is the best guess at the node's score so far.
    pub(super) fn branch(
        &mut self,
        frames: &mut [Frame<F>],
        node: Node,
        window: Window,
        known: Option<Transposition>,
        estimate: Score,
    ) -> Result<NodeResult, OutOfBudget> {
        let ply = self.ply();
        if F::IS_HEURISTIC
            && node.tension == Tension::Calm
            && let Some(score) = self.shortcut(frames, node, window, estimate)?
        {
            return Ok(score.into());
        }
        let mut extension = 0;
        if let Some(entry @ Transposition { mv: Some(mv), .. }) =
            known.filter(|entry| self.may_be_singular(node, entry))
        {
            // A move that is far better than all the others is followed further.
            let bar = entry.score(ply) - 2 * node.depth;
            let half = Node { depth: (node.depth - 1) / 2, ..node };
            let others = self.try_moves(frames, half, Window::above(bar - 1), Remembered::Excluded(mv))?.score;
            self.trail[ply].line.clear();
            if others < bar {
                extension = 1 + i32::from(!window.is_open() && others < bar - MARGIN / 3);
            } else if bar >= window.beta {
                return Ok(bar.into());
            } else if entry.score(ply) >= window.beta || node.is_cut {
                extension = -1;
            }
        }
        let remembered = Remembered::First(known.and_then(|entry| entry.mv), extension);
        let found = self.try_moves(frames, node, window, remembered)?;
        self.correct(&frames[0].at.position, node, window, found);
        Ok(found)
    }

    fn may_be_singular(&self, node: Node, entry: &Transposition) -> bool {
        F::IS_HEURISTIC
            && node.depth >= SINGULAR_DEPTH
            && self.may_extend()
            && entry.bound != Bound::AtMost
            && entry.depth() >= node.depth - 3
            && !score::is_decisive(entry.score(self.ply()))
    }

    fn may_extend(&self) -> bool {
        self.ply() < 2 * self.depth as usize
    }

    fn try_moves(
        &mut self,
        frames: &mut [Frame<F>],
        node: Node,
        mut window: Window,
        remembered: Remembered,
    ) -> Result<NodeResult, OutOfBudget> {
        let [Frame { at, picker }, deeper @ ..] = frames else { return Ok(window.alpha.into()) };
        let (family, ply, depth, position) = (self.family, self.ply(), node.depth, &at.position);
        let (pruning, context) = (self.pruning(position, node), self.context(position));
        let Step { evaluation, least_gain, .. } = self.trail[ply];
        let (first, extension, mut last_resort) = match remembered {
            Remembered::First(mv, extension) => (mv, extension, None),
            Remembered::Excluded(mv) => (Some(mv), 0, Some(window.alpha - MARGIN)),
        };
        let (mut best, mut tried, mut quiets) = (NodeResult::from(-INFINITE), 0, 0);
        let mut failed = ArrayVec::<Attempted, 40>::new();
        self.memory.history.forget_killers(ply + 1);
        picker.reset(first, self.memory.history.killers(ply), context);
        if least_gain.is_some() {
            picker.thin(family, position);
        }

        while let Some(ranked @ Ranked { mv, gain, .. }) = picker.next(family, position, &self.memory.history) {
            let may_threaten = F::IS_HEURISTIC && family.may_threaten(position, mv);
            let is_too_little = least_gain.is_some_and(|least| gain < least) && !may_threaten;
            if matches!(remembered, Remembered::Excluded(excluded) if excluded == mv) {
                continue;
            } else if is_too_little || (node.tension != Tension::Threatened && self.overlooks(mv)) {
                last_resort = last_resort.or(Some(evaluation));
                continue;
            }
            let is_ordinary = picker.stage == MoveStage::Ordinary;
            let is_sacrifice =
                is_ordinary && pruning.is_sacrifice(family, (position, &picker.threats), ranked, may_threaten);
            let is_idle = is_sacrifice || (gain > 0 && least_gain.is_none() && self.is_infighting(position, mv));
            if pruning.is_allowed && best.score > -DECISIVE && is_idle && !(may_threaten && (depth > 1 || gain > 0)) {
                continue;
            }
            let tension = self.play(at, mv, deeper);
            let is_sound_threat = F::IS_HEURISTIC && tension != Tension::Calm && !is_sacrifice;
            let hopes = i32::from(window.is_open()) + i32::from(is_sound_threat);
            let reduction = if F::IS_HEURISTIC && is_ordinary { pruning.reduction(ranked, tried, hopes) } else { 0 };
            let is_forcing = is_sound_threat && tension == Tension::Threatened && self.may_extend();
            let extension = if Some(mv) == first && extension != 0 { extension } else { i32::from(is_forcing) };
            let child = Node { depth: (depth - 1 + extension).max(0), tension, is_cut: !node.is_cut };
            let (discount, scouting) = (pruning.discount(gain), (best.score > -INFINITE).then_some(reduction));
            let score = discount.apply(self.scout(position, deeper, child, scouting, discount.widen(window))?);
            tried += 1;
            // Where the first mate ends the game, a rival loses by the other's win, and avoids it if it can.
            if pruning.is_rival && score::victor(score, self.thinker).is_some_and(|victor| victor != position.turn()) {
                last_resort = Some(score);
                continue;
            }
            best.score = best.score.max(score);
            if score > window.alpha {
                (window.alpha, best.mv) = (score, Some(mv));
                self.extend_line(mv);
            }
            let attempted =
                Attempted { mv, landing: Landing::new(position.turn(), family.kind(position, mv), mv), gain };
            if score >= window.beta {
                self.memory.history.note_refutation(attempted, &failed, context, ply, depth);
                break;
            }
            _ = failed.try_push(attempted);
            quiets += i32::from(gain == 0);
            let may_thin = pruning.is_allowed && best.score > -DECISIVE;
            if may_thin && pruning.is_done_with_quiets::<F>(quiets, reduction, window.alpha) {
                picker.thin(family, position);
            }
        }
        if best.score == -INFINITE {
            best.score = last_resort.unwrap_or_else(|| self.without_a_move(position));
        }
        Ok(best)
    }
}
