//! The order in which one node tries its moves. Most nodes need only the first, so each stage's work is put off
//! until the stages before it have failed.

use super::history::{History, Landing, Preceding};
use crate::engine::board::CellSet;
use crate::engine::computer::family::Tactics;
use crate::engine::computer::ordinal;
use crate::engine::computer::score::Score;
use crate::engine::rules::{Game, Move, MoveList};

/// What a quiet move's promise counts for beside its history.
const PROMISE: i32 = 24;
/// How far a capture that loses its exchange ranks below an ordinary quiet move.
const LOSING: i32 = 100 * PROMISE;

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
pub struct MovePicker<T> {
    /// Of the move that was last handed out.
    pub stage: MoveStage,
    /// Known from the ordinary stage on.
    pub threats: T,
    remembered: Option<Move>,
    has_begun: bool,
    killers: [Option<Move>; 2],
    context: Preceding,
    /// Whether the only quiet moves still wanted are those that may threaten.
    is_thinned: bool,
    /// The moves that are not yet ranked.
    legal: MoveList,
    ranked: Vec<Ranked>,
    /// The captures that lose their exchanges, and so wait among the ordinary moves.
    losing: Vec<Ranked>,
}

impl<T> MovePicker<T> {
    pub fn reset(&mut self, remembered: Option<Move>, killers: [Option<Move>; 2], context: Preceding) {
        (self.stage, self.has_begun, self.is_thinned) = (MoveStage::Remembered, false, false);
        (self.remembered, self.killers, self.context) = (remembered, killers, context);
        self.ranked.clear();
        self.losing.clear();
    }

    /// The next of all the legal moves.
    #[inline]
    pub fn next<F: Tactics<Threats = T>>(
        &mut self,
        family: &F,
        position: &F::Game,
        history: &History,
    ) -> Option<Ranked> {
        if !std::mem::replace(&mut self.has_begun, true)
            && let Some(mv) = self.remembered.filter(|&mv| self.allows(position, mv))
        {
            return Some(Ranked::new(mv, family.gain(position, mv), 0));
        }
        loop {
            let best = if self.stage == MoveStage::Gaining { self.next_gain(family, position) } else { self.pop() };
            if best.is_some() {
                return best;
            }
            match self.stage {
                MoveStage::Remembered => self.rank_gains(family, position, history, 0),
                MoveStage::Gaining => self.rank_killers(family, position),
                MoveStage::Refuting => self.rank_the_rest(family, position, history),
                MoveStage::Ordinary => return None,
            }
        }
    }

    /// Queues the moves that gain more than `least`, for [`MovePicker::next_gain`].
    #[inline]
    pub fn rank_gains<F: Tactics>(&mut self, family: &F, position: &F::Game, history: &History, least: Score) {
        self.stage = MoveStage::Gaining;
        self.legal.clear();
        if F::IS_HEURISTIC {
            position.sharp_moves(&mut self.legal);
        }
        for &mv in &self.legal {
            let gain = family.gain(position, mv);
            if gain > least && Some(mv) != self.remembered {
                let past = history.of_capture(Landing::new(position.turn(), family.kind(position, mv), mv), gain);
                // The greatest gain first, and then the least stake.
                self.ranked.push(Ranked::new(mv, gain, 16 * gain - family.stake(position, mv) + past / 4));
            }
        }
    }

    /// The best queued move that does not lose its exchange.
    #[inline]
    pub fn next_gain<F: Tactics>(&mut self, family: &F, position: &F::Game) -> Option<Ranked> {
        loop {
            let best = self.pop()?;
            if !family.loses_exchange(position, best.mv, best.gain) {
                return Some(best);
            }
            self.losing.push(Ranked::new(best.mv, best.gain, best.gain - LOSING));
        }
    }

    /// Gives up on the quiet moves, but for those that may threaten.
    pub fn thin<F: Tactics>(&mut self, family: &F, position: &F::Game) {
        if !std::mem::replace(&mut self.is_thinned, true) && self.stage == MoveStage::Ordinary {
            self.ranked.retain(|left| left.gain > 0 || family.may_threaten(position, left.mv));
        }
    }

    pub fn has_move(&mut self, position: &impl Game) -> bool {
        self.legal.clear();
        position.moves(&mut self.legal);
        !self.legal.is_empty()
    }

    /// The best that is left of the present stage. Few are wanted, so they are not sorted.
    #[inline]
    fn pop(&mut self) -> Option<Ranked> {
        let (best, _) = self.ranked.iter().enumerate().max_by_key(|(_, ranked)| ranked.precedence)?;
        Some(self.ranked.swap_remove(best))
    }

    /// Two positions can share a key, so a remembered move need not be legal.
    fn allows(&mut self, position: &impl Game, mv: Move) -> bool {
        self.legal.clear();
        position.moves_from(CellSet::of(mv.from), &mut self.legal);
        self.legal.contains(&mv)
    }

    fn rank_killers<F: Tactics>(&mut self, family: &F, position: &F::Game) {
        self.stage = MoveStage::Refuting;
        self.has_move(position);
        for (killer, rank) in self.killers.into_iter().flatten().zip([1, 0]) {
            let is_new = Some(killer) != self.remembered && family.gain(position, killer) == 0;
            if let Some(place) = self.legal.iter().position(|&mv| mv == killer).filter(|_| is_new) {
                self.ranked.push(Ranked::new(self.legal.swap_remove(place), 0, rank));
            }
        }
    }

    fn rank_the_rest<F: Tactics<Threats = T>>(&mut self, family: &F, position: &F::Game, history: &History) {
        self.stage = MoveStage::Ordinary;
        self.ranked.append(&mut self.losing);
        self.legal.retain(|&mv| {
            (!self.is_thinned || family.may_threaten(position, mv))
                && family.gain(position, mv) == 0
                && Some(mv) != self.remembered
        });
        if !self.legal.is_empty() {
            self.threats = family.threats(position);
        }
        for &mv in &self.legal {
            let past = history.of_quiet(mv, Landing::new(position.turn(), family.kind(position, mv), mv), self.context);
            self.ranked.push(Ranked::new(mv, 0, past + PROMISE * family.promise(position, &self.threats, mv)));
        }
    }
}
