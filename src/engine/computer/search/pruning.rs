//! Which nodes are cut short, which moves are skipped, and which are searched less deeply.

use super::history::HISTORY_LIMIT;
use super::picker::Ranked;
use super::rivals::Discount;
use super::{Frame, MARGIN, Node, OutOfBudget, Search, Window};
use crate::engine::computer::family::{Features, Tension};
use crate::engine::computer::score::{self, Score};

/// The depth up to which an evaluation is trusted to cut the search short.
const SHALLOW: i32 = 7;
/// Reductions are worked out in so many parts of a ply.
pub const PLY: i32 = 256;

/// What is known of a node before any of its moves is tried.
#[derive(Clone, Copy)]
pub struct Pruning {
    pub is_allowed: bool,
    pub is_rival: bool,
    is_improving: bool,
    evaluation: Score,
    node: Node,
}

impl Pruning {
    /// Whether a move gives up more than the rest of the search is likely to win back.
    pub fn is_sacrifice<F: Features>(
        self,
        family: &F,
        (position, threats): (&F::Game, &F::Threats),
        Ranked { mv, gain, .. }: Ranked,
        may_threaten: bool,
    ) -> bool {
        // A rival will not ruin itself for the other's sake.
        let allowance = if self.is_rival { 0 } else { MARGIN / 2 * (self.node.depth - 1) };
        (may_threaten || self.is_rival || self.node.depth <= SHALLOW)
            && match gain {
                0 => family.hangs(position, threats, mv, allowance),
                _ => family.loses_exchange(position, mv, gain + allowance),
            }
    }

    /// By how many plies to reduce a move that comes after `tried` others, given so many reasons to hope for it.
    pub fn reduction(self, ranked: Ranked, tried: i32, hopes: i32) -> i32 {
        let depth = self.node.depth;
        if depth < 2 || tried == 0 {
            return 0;
        }
        let doubts = i32::from(!self.is_improving) + i32::from(self.node.is_cut) - hopes;
        let merit = (ranked.rank() * PLY / (HISTORY_LIMIT * 2 / 3)).clamp(-2 * PLY, 2 * PLY);
        ((late_move_reduction(depth, tried) + PLY * doubts - merit) / PLY).clamp(0, depth - 2)
    }

    pub fn discount(self, gain: Score) -> Discount {
        let is_doubtful = self.is_rival && self.is_allowed && gain == 0;
        if is_doubtful { Discount::of_quiet_move(self.evaluation) } else { Discount::NONE }
    }

    /// Near the leaves, once a few quiet moves have failed, only captures and threats are left to try.
    pub fn is_done_with_quiets<F: Features>(self, quiets: i32, last_reduction: i32, alpha: Score) -> bool {
        let depth = self.node.depth;
        let patience = F::PATIENCE * ((3 + depth * depth) / if self.is_improving { 1 } else { 2 });
        quiets >= patience
            || (depth <= SHALLOW && self.evaluation + F::FUTILITY * (depth + 1 - last_reduction) <= alpha)
    }
}

impl<F: Features> Search<'_, F> {
    pub(super) fn pruning(&self, position: &F::Game, node: Node) -> Pruning {
        Pruning {
            is_allowed: F::IS_HEURISTIC && node.tension == Tension::Calm,
            is_rival: self.is_rival(position),
            is_improving: self.is_improving(position),
            evaluation: self.trail[self.ply()].evaluation,
            node,
        }
    }

    /// Whether the side on move stands better than on its last turn.
    fn is_improving(&self, position: &F::Game) -> bool {
        self.earlier_evaluation(position).is_none_or(|earlier| self.trail[self.ply()].evaluation > earlier)
    }

    /// A score for a side so far ahead that it needs no move: by a wide margin, or even if it passes.
    pub(super) fn shortcut(
        &mut self,
        frames: &mut [Frame<F>],
        node: Node,
        window: Window,
        estimate: Score,
    ) -> Result<Option<Score>, OutOfBudget> {
        let (depth, ply) = (node.depth, self.ply());
        let is_ahead = estimate >= window.beta && self.trail[ply].least_gain.is_none();
        if window.is_open() || score::is_decisive(window.beta) || !is_ahead {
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
}

/// In parts of a ply. It grows with the logarithms of the depth and of the moves that have been tried.
pub fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    let eighths_of_bits = |number: i32| (number.min(255) as u64).pow(8).ilog2() as i32;
    3 * PLY / 4 + eighths_of_bits(depth) * eighths_of_bits(tried + 1) * PLY / 315
}
