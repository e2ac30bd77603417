//! The order in which one node tries its moves. Most nodes need only the first, so each stage's work is put off
//! until the stages before it have failed.

use super::history::History;
use crate::engine::board::CellSet;
use crate::engine::computer::evaluator::Evaluator;
use crate::engine::computer::ordinal;
use crate::engine::computer::score::Score;
use crate::engine::rules::{Game, Move, MoveList};

/// What a quiet move's promise counts for beside its history.
const PROMISE: i32 = 16;

/// Where a move comes from, in the order of trying.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum MoveStage {
    /// The best when the position was last searched.
    #[default]
    Remembered,
    /// It wins material, or trades it evenly.
    Gaining,
    /// It has refuted a similar line.
    Refuting,
    Ordinary,
}

#[derive(Clone, Copy)]
pub struct Ranked {
    pub mv: Move,
    /// The material that it takes at once.
    pub gain: Score,
    /// The rank, above the move's ordinal: so the search owes nothing to the order in which the rules list moves.
    precedence: i64,
}

impl Ranked {
    #[inline(always)]
    fn new(mv: Move, gain: Score, rank: i32) -> Self {
        Self { mv, gain, precedence: i64::from(rank) << 32 | i64::from(ordinal(mv)) }
    }

    pub fn rank(self) -> i32 {
        (self.precedence >> 32) as i32
    }
}

/// Its lists are kept from one node to the next, so that they are allocated once.
#[derive(Default)]
pub struct MovePicker {
    /// Of the move that was last handed out.
    pub stage: MoveStage,
    remembered: Option<Move>,
    has_begun: bool,
    refuters: [Option<Move>; 3],
    /// Whether the only quiet moves still wanted are those that may threaten.
    is_thinned: bool,
    /// The moves that are not yet ranked.
    legal: MoveList,
    ranked: Vec<Ranked>,
}

impl MovePicker {
    pub fn reset(&mut self, remembered: Option<Move>, refuters: [Option<Move>; 3]) {
        (self.stage, self.has_begun, self.is_thinned) = (MoveStage::Remembered, false, false);
        (self.remembered, self.refuters) = (remembered, refuters);
        self.ranked.clear();
    }

    /// The next of all the legal moves.
    #[inline]
    pub fn next<E: Evaluator>(
        &mut self,
        evaluator: &E,
        position: &E::Game,
        view: &E::Threats,
        history: &History,
    ) -> Option<Ranked> {
        if !std::mem::replace(&mut self.has_begun, true)
            && let Some(mv) = self.remembered.filter(|&mv| self.allows(position, mv))
        {
            return Some(Ranked::new(mv, evaluator.gain(position, mv), 0));
        }
        loop {
            if let Some(best) = self.pop() {
                return Some(best);
            }
            self.stage = match self.stage {
                MoveStage::Remembered => {
                    self.legal.clear();
                    position.moves(&mut self.legal);
                    self.rank_gains(evaluator, position, view, 0);
                    MoveStage::Gaining
                }
                MoveStage::Gaining => {
                    self.rank_refuters(evaluator, position);
                    MoveStage::Refuting
                }
                MoveStage::Refuting => {
                    self.rank_the_rest(evaluator, position, view, history);
                    MoveStage::Ordinary
                }
                MoveStage::Ordinary => return None,
            };
        }
    }

    /// Queues just the moves that safely gain more than `least`, for [`MovePicker::pop`].
    pub fn gains<E: Evaluator>(&mut self, evaluator: &E, position: &E::Game, view: &E::Threats, least: Score) {
        self.reset(None, [None; 3]);
        self.legal.clear();
        position.sharp_moves(&mut self.legal);
        self.rank_gains(evaluator, position, view, least);
    }

    /// The best that is left of the present stage. Few are wanted, so they are not sorted.
    #[inline]
    pub fn pop(&mut self) -> Option<Ranked> {
        let (best, _) = self.ranked.iter().enumerate().max_by_key(|(_, ranked)| ranked.precedence)?;
        Some(self.ranked.swap_remove(best))
    }

    /// Gives up on the quiet moves, but for those that may threaten.
    pub fn thin<E: Evaluator>(&mut self, evaluator: &E, position: &E::Game) {
        if !std::mem::replace(&mut self.is_thinned, true) && self.stage == MoveStage::Ordinary {
            self.ranked.retain(|left| left.gain > 0 || evaluator.may_threaten(position, left.mv));
        }
    }

    pub fn has_move(&mut self, position: &impl Game) -> bool {
        self.legal.clear();
        position.moves(&mut self.legal);
        !self.legal.is_empty()
    }

    /// Two positions can share a key, so a remembered move need not be legal.
    fn allows(&mut self, position: &impl Game, mv: Move) -> bool {
        self.legal.clear();
        position.moves_from(CellSet::of(mv.from), &mut self.legal);
        self.legal.contains(&mv)
    }

    #[inline]
    fn rank_gains<E: Evaluator>(&mut self, evaluator: &E, position: &E::Game, view: &E::Threats, least: Score) {
        self.legal.retain(|&mv| {
            if Some(mv) == self.remembered {
                return false;
            }
            let gain = evaluator.gain(position, mv);
            let is_sound = gain > least && !evaluator.loses_exchange(position, view, mv, gain);
            if is_sound {
                // The greatest gain first, and then the least stake.
                self.ranked.push(Ranked::new(mv, gain, 16 * gain - evaluator.stake(position, mv)));
            }
            !is_sound
        });
    }

    fn rank_refuters<E: Evaluator>(&mut self, evaluator: &E, position: &E::Game) {
        for (refuter, rank) in self.refuters.into_iter().flatten().zip([2, 1, 0]) {
            if let Some(place) = self.legal.iter().position(|&mv| mv == refuter) {
                self.ranked.push(Ranked::new(self.legal.swap_remove(place), evaluator.gain(position, refuter), rank));
            }
        }
    }

    fn rank_the_rest<E: Evaluator>(&mut self, evaluator: &E, position: &E::Game, view: &E::Threats, history: &History) {
        for &mv in &self.legal {
            let gain = evaluator.gain(position, mv);
            if gain > 0 {
                self.ranked.push(Ranked::new(mv, gain, gain - 100 * PROMISE));
            } else if !self.is_thinned || evaluator.may_threaten(position, mv) {
                let rank = history.score(position.turn(), mv) + PROMISE * evaluator.promise(position, view, mv);
                self.ranked.push(Ranked::new(mv, 0, rank));
            }
        }
    }
}
