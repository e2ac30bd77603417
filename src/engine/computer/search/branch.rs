//! The inner nodes: principal-variation alpha-beta, which spends least on the moves that promise least.

use arrayvec::ArrayVec;

use super::history::{Attempted, HISTORY_LIMIT, Landing};
use super::picker::{MoveStage, Ranked};
use super::transpositions::{Bound, NodeResult, Transposition};
use super::{Frame, MARGIN, Node, OutOfBudget, PLY, Search, Window, late_move_reduction};
use crate::engine::computer::family::{Features, Tension};
use crate::engine::computer::score::{self, DECISIVE, INFINITE, Score};
use crate::engine::rules::{Game, Move};

/// The depth up to which an evaluation is trusted to cut the search short.
const SHALLOW: i32 = 7;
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

    /// Whether the side on move stands better than on its last turn.
    fn is_improving(&self, position: &F::Game) -> bool {
        self.earlier_evaluation(position).is_none_or(|earlier| self.trail[self.ply()].evaluation > earlier)
    }

    /// A score for a side so far ahead that it needs no move: by a wide margin, or even if it passes.
    fn shortcut(
        &mut self,
        frames: &mut [Frame<F>],
        node: Node,
        window: Window,
        estimate: Score,
    ) -> Result<Option<Score>, OutOfBudget> {
        let (depth, ply) = (node.depth, self.ply());
        if window.is_open() || score::is_decisive(window.beta) || estimate < window.beta {
            return Ok(None);
        }
        let [Frame { at, .. }, deeper @ ..] = frames else { return Ok(None) };
        let margin = F::FUTILITY * (4 * depth - 3 * Score::from(self.is_improving(&at.position))) / 4;
        if depth <= SHALLOW && estimate - margin >= window.beta {
            return Ok(Some((estimate + window.beta) / 2));
        }
        if depth < 2 || self.trail[ply - 1].is_null || !self.family.may_pass(&at.position) {
            return Ok(None);
        }
        let reduction = 3 + depth / 3 + ((estimate - window.beta) / 160).min(3);
        self.trail[ply].is_null = true;
        let score = self.pass(at, deeper, (depth - reduction).max(0), window)?;
        self.trail[ply].is_null = false;
        Ok((score >= window.beta).then_some(if score::is_decisive(score) { window.beta } else { score }))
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
        let (evaluation, improving, context) =
            (self.trail[ply].evaluation, self.is_improving(position), self.context(position));
        let may_prune = F::IS_HEURISTIC && node.tension == Tension::Calm;
        let is_rival = position.turn() != self.thinker && family.seats_in_play(position) == 3;
        let patience = F::PATIENCE * ((3 + depth * depth) / if improving { 1 } else { 2 });
        let (first, extension, mut last_resort) = match remembered {
            Remembered::First(mv, extension) => (mv, extension, None),
            Remembered::Excluded(mv) => (Some(mv), 0, Some(window.alpha - MARGIN)),
        };
        let (mut best, mut tried, mut quiets) = (NodeResult::from(-INFINITE), 0, 0);
        let mut failed = ArrayVec::<Attempted, 40>::new();
        self.memory.history.forget_killers(ply + 1);
        picker.reset(first, self.memory.history.killers(ply), context);

        while let Some(ranked @ Ranked { mv, gain, .. }) = picker.next(family, position, &self.memory.history) {
            if matches!(remembered, Remembered::Excluded(excluded) if excluded == mv) {
                continue;
            } else if node.tension != Tension::Threatened && self.overlooks(mv) {
                last_resort = last_resort.or(Some(evaluation));
                continue;
            }
            let (may_skip, is_ordinary) = (may_prune && best.score > -DECISIVE, picker.stage == MoveStage::Ordinary);
            let may_threaten = F::IS_HEURISTIC && family.may_threaten(position, mv);
            // A rival will not ruin itself for the other's sake.
            let allowance = if is_rival { 0 } else { MARGIN / 2 * (depth - 1) };
            let loses_exchange = is_ordinary
                && (may_threaten || is_rival || depth <= SHALLOW)
                && match gain {
                    0 => family.hangs(position, &picker.threats, mv, allowance),
                    _ => family.loses_exchange(position, mv, gain + allowance),
                };
            let is_idle = loses_exchange || (gain > 0 && self.is_infighting(position, mv));
            if may_skip && is_idle && !(may_threaten && (depth > 1 || gain > 0)) {
                continue;
            }
            let tension = self.play(at, mv, deeper);
            let is_sound_threat = F::IS_HEURISTIC && tension != Tension::Calm && !loses_exchange;
            let doubts = i32::from(!improving) + i32::from(node.is_cut);
            let hopes = i32::from(window.is_open()) + i32::from(is_sound_threat);
            let may_reduce = F::IS_HEURISTIC && is_ordinary && depth > 1 && tried > 0;
            let reduction = if may_reduce { reduction(depth, tried, ranked.rank(), doubts - hopes) } else { 0 };
            let is_forcing = is_sound_threat && tension == Tension::Threatened && self.may_extend();
            let extension = if Some(mv) == first && extension != 0 { extension } else { i32::from(is_forcing) };
            let child = Node { depth: (depth - 1 + extension).max(0), tension, is_cut: !node.is_cut };
            let score = self.scout(position, deeper, child, (best.score > -INFINITE).then_some(reduction), window)?;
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
            let attempted =
                Attempted { mv, landing: Landing::new(position.turn(), family.kind(position, mv), mv), gain };
            if score >= window.beta {
                self.memory.history.note_refutation(attempted, &failed, context, ply, depth);
                break;
            }
            _ = failed.try_push(attempted);
            quiets += i32::from(gain == 0);
            if may_prune && best.score > -DECISIVE {
                // Near the leaves, once a few quiet moves have failed, only captures and threats are left to try.
                let is_futile = depth <= SHALLOW && evaluation + F::FUTILITY * (depth + 1 - reduction) <= window.alpha;
                if is_futile || quiets >= patience {
                    picker.thin(family, position);
                }
            }
        }
        if best.score == -INFINITE {
            best.score = last_resort.unwrap_or_else(|| self.without_a_move(position));
        }
        Ok(best)
    }
}

/// By how many plies to reduce a move of some rank that comes after `tried` others, given so many reasons to doubt it.
fn reduction(depth: i32, tried: i32, rank: i32, doubts: i32) -> i32 {
    let merit = (rank * PLY / (HISTORY_LIMIT * 2 / 3)).clamp(-2 * PLY, 2 * PLY);
    ((late_move_reduction(depth, tried) + PLY * doubts - merit) / PLY).clamp(0, depth - 2)
}
