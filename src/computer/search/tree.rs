//! The nodes of the search: principal-variation alpha-beta, and the quiescence search at its leaves.

use arrayvec::ArrayVec;

use super::table::{Bound, Entry};
use super::{MAX_PLY, Search, Spent, Window, after};
use crate::computer::insight::Insight;
use crate::computer::score::{self, DECISIVE, INFINITE, Score};
use crate::rules::{Act, Game, Move, Outcome};

/// What one ply is unlikely to change an evaluation by, unless it takes something.
const MARGIN: Score = 90;
/// The depth up to which that is relied on.
const SHALLOW: i32 = 6;
/// How many plies of captures follow a leaf.
const EXCHANGE_PLIES: i32 = 8;

impl<I: Insight> Search<'_, I> {
    fn ply(&self) -> usize {
        self.keys.len() - self.played
    }

    /// Turns the thinker's score into that of the side on move.
    fn sign(&self, position: &I::Game) -> Score {
        if position.turn() == self.thinker { 1 } else { -1 }
    }

    pub(super) fn evaluate(&self, position: &I::Game) -> Score {
        self.sign(position) * self.insight.evaluate(position, self.thinker).clamp(-DECISIVE / 2, DECISIVE / 2)
    }

    fn ended(&self, position: &I::Game, outcome: &Outcome) -> Score {
        self.sign(position) * score::of_outcome(outcome, self.thinker, self.ply())
    }

    /// Searches a later move, first cheaply and with a `reduction`, in the hope that it is no better.
    pub(super) fn scout(
        &mut self,
        position: &I::Game,
        next: &I::Game,
        depth: i32,
        reduction: Option<i32>,
        window: Window,
    ) -> Result<Score, Spent> {
        if let Some(reduction) = reduction {
            let mut score = self.descend(position, next, depth - reduction, Window::above(window.alpha))?;
            if score > window.alpha && reduction > 0 {
                score = self.descend(position, next, depth, Window::above(window.alpha))?;
            }
            if score <= window.alpha || !window.is_open() {
                return Ok(score);
            }
        }
        self.descend(position, next, depth, window)
    }

    /// What `next` is worth to the side that moved in `position`. Two rivals in a row are one side.
    fn descend(&mut self, position: &I::Game, next: &I::Game, depth: i32, window: Window) -> Result<Score, Spent> {
        self.visit()?;
        self.keys.push(next.key());
        let score = if self.sign(position) == self.sign(next) {
            self.node(next, depth, window)
        } else {
            self.node(next, depth, Window { alpha: -window.beta, beta: -window.alpha }).map(|score| -score)
        };
        self.keys.pop();
        score
    }

    fn node(&mut self, position: &I::Game, depth: i32, window: Window) -> Result<Score, Spent> {
        if self.insight.is_out(position, self.thinker) {
            return Ok(self.sign(position) * -score::win(self.ply()));
        }
        if let Some(expiry) = position.expiry(self.is_repeated(position)) {
            let outcome = if self.order.generate(position) { expiry } else { position.ending() };
            return Ok(self.ended(position, &outcome));
        }
        if self.ply() + 1 >= MAX_PLY {
            return Ok(self.evaluate(position));
        }
        if depth > 0 { self.branch(position, depth, window) } else { self.quiesce(position, depth, window) }
    }

    /// Whoever can bring a position back within the search can do so again, so there once is enough.
    fn is_repeated(&self, position: &I::Game) -> bool {
        let mut recent = self.keys.iter().rev().take(position.quiet_moves() + 1);
        let key = recent.next();
        let mut earlier = recent.zip(1..).filter(|&(other, _)| Some(other) == key);
        earlier.next().is_some_and(|(_, plies)| plies < self.ply() || earlier.next().is_some())
    }

    /// The gentle levels overlook some moves altogether, as people do: the same ones all through one think.
    fn overlooks(&self, mv: Move) -> bool {
        let spot = (mv.from.index() << 8 | mv.to.index()) as u64;
        self.manner.oversight > 0 && fastrand::Rng::with_seed(self.seed ^ spot << 32).u64(..100) < self.manner.oversight
    }

    fn branch(&mut self, position: &I::Game, mut depth: i32, window: Window) -> Result<Score, Spent> {
        let (ply, key) = (self.ply(), self.keys[self.keys.len() - 1]);
        let known = self.table.get(key);
        if let Some(score) = known.and_then(|entry| entry.answer(depth, window, ply)).filter(|_| !window.is_open()) {
            return Ok(score);
        }
        let first = known.and_then(|entry| entry.mv);
        let may_prune = I::GUESSES && !self.insight.is_tense(position);
        self.evaluations[ply] = if may_prune { self.evaluate(position) } else { -INFINITE };
        if may_prune && let Some(score) = self.stands_above(position, depth, window)? {
            return Ok(score);
        }
        if !self.order.generate(position) {
            return Ok(self.ended(position, &position.ending()));
        }
        // A node that no earlier pass thought worth a move is unlikely to matter.
        depth -= i32::from(I::GUESSES && first.is_none() && depth > 3);
        let (score, mv) = self.try_moves(position, depth, window, first, may_prune)?;
        let bound = match mv {
            None => Bound::AtMost,
            Some(_) if score >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.table.put(Entry::new(key, mv, score, bound, depth, ply));
        Ok(score)
    }

    /// A score for a side so far ahead that it needs no move: by a wide margin, or even if it passes.
    fn stands_above(&mut self, position: &I::Game, depth: i32, window: Window) -> Result<Option<Score>, Spent> {
        let evaluation = self.evaluations[self.ply()];
        if window.is_open() || score::is_decisive(window.beta) || evaluation < window.beta {
            return Ok(None);
        }
        if depth <= SHALLOW && evaluation - MARGIN * depth >= window.beta {
            return Ok(Some((evaluation + window.beta) / 2));
        }
        if depth < 2 || !self.insight.may_pass(position) {
            return Ok(None);
        }
        let reduction = 3 + depth / 4 + ((evaluation - window.beta) / 200).min(2);
        let score = self.pass(position, (depth - reduction).max(0), window)?;
        Ok((score >= window.beta).then_some(if score::is_decisive(score) { window.beta } else { score }))
    }

    fn pass(&mut self, position: &I::Game, depth: i32, window: Window) -> Result<Score, Spent> {
        self.order.skip(self.ply());
        self.descend(position, &after(position, Move::bare(Act::Pass)), depth, window)
    }

    /// The best score, and the move if any raised the window's floor.
    fn try_moves(
        &mut self,
        position: &I::Game,
        depth: i32,
        mut window: Window,
        first: Option<Move>,
        may_prune: bool,
    ) -> Result<(Score, Option<Move>), Spent> {
        let (insight, ply) = (self.insight, self.ply());
        let evaluation = self.evaluations[ply];
        let improving = ply < 2 || evaluation > self.evaluations[ply - 2];
        let patience = (3 + depth * depth) / if improving { 1 } else { 2 };
        let mut queue = self.order.all(insight, position, ply, first);
        let (mut best, mut best_move, mut tried, mut thinned) = (-INFINITE, None, 0, false);
        let mut quiets = ArrayVec::<Move, 32>::new();
        while let Some(ranked) = self.order.next(&mut queue) {
            let mv = ranked.mv;
            if may_prune && best > -DECISIVE && self.overlooks(mv) {
                continue;
            }
            let next = after(position, mv);
            let is_dull = I::GUESSES && ranked.is_ordinary() && !insight.is_tense(&next);
            if thinned && is_dull && (ranked.gain == 0 || depth <= 2) {
                continue;
            }
            let reduction = if is_dull && depth > 2 && tried > 1 {
                let late = (depth as u32).ilog2() * (tried as u32 + 1).ilog2();
                (late as i32 / 3 + i32::from(!improving) + i32::from(!window.is_open())).min(depth - 2)
            } else {
                0
            };
            let extension = I::GUESSES && ply < 2 * self.depth as usize && insight.is_in_peril(&next);
            let next_depth = depth - 1 + i32::from(extension);
            let score = self.scout(position, &next, next_depth, (tried > 0).then_some(reduction), window)?;
            tried += 1;
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_move) = (score, Some(mv));
            }
            if score >= window.beta {
                if ranked.gain == 0 {
                    self.order.reward(position.turn(), mv, &quiets, depth, ply);
                }
                break;
            }
            if ranked.gain == 0 && !quiets.is_full() {
                quiets.push(mv);
            }
            // Near the leaves, once a few quiet moves have failed, only captures and threats are left to try.
            let is_futile = !quiets.is_empty() && evaluation + MARGIN * (depth + 1) <= window.alpha;
            if may_prune && !thinned && depth <= SHALLOW && best > -DECISIVE {
                thinned = is_futile || quiets.len() as i32 >= patience;
                if thinned {
                    self.order.retain(&mut queue, |left| left.gain > 0 || insight.may_threaten(position, left.mv));
                }
            }
        }
        Ok((best, best_move))
    }

    /// Plays out the captures, so that no position is judged in the middle of an exchange. `depth` is 0 or less.
    fn quiesce(&mut self, position: &I::Game, depth: i32, mut window: Window) -> Result<Score, Spent> {
        let (insight, ply) = (self.insight, self.ply());
        let is_tense = insight.is_tense(position);
        if is_tense && !self.order.generate(position) {
            return Ok(self.ended(position, &position.ending()));
        }
        if !I::GUESSES || depth <= -EXCHANGE_PLIES {
            return Ok(self.evaluate(position));
        }
        let in_peril = is_tense && insight.is_in_peril(position);
        let mut best = if in_peril { -INFINITE } else { self.evaluate(position) };
        if best >= window.beta {
            return Ok(best);
        }
        if !is_tense && !self.order.generate(position) {
            return Ok(self.ended(position, &position.ending()));
        }
        window.alpha = window.alpha.max(best);
        let mut queue = if in_peril {
            self.order.all(insight, position, ply, None)
        } else {
            let least = if is_tense || score::is_decisive(window.alpha) { 0 } else { window.alpha - best - 2 * MARGIN };
            self.order.gains(insight, position, ply, least.max(0))
        };
        while let Some(ranked) = self.order.next(&mut queue) {
            let is_safe = best > -DECISIVE;
            if is_safe && (ranked.gain == 0 || self.overlooks(ranked.mv) || self.is_infighting(position, ranked.mv)) {
                continue;
            }
            best = best.max(self.descend(position, &after(position, ranked.mv), depth - 1, window)?);
            if best >= window.beta {
                return Ok(best);
            }
            window.alpha = window.alpha.max(best);
        }
        // A rival with nothing to take may still leave the other rival something.
        if !in_peril && position.turn() != self.thinker && insight.is_followed_by_third(position, self.thinker) {
            best = best.max(self.pass(position, depth - 1, window)?);
        }
        Ok(best)
    }

    /// Whether one rival takes from the other, which a side would not do to itself.
    fn is_infighting(&self, position: &I::Game, mv: Move) -> bool {
        position.turn() != self.thinker && position.victim(mv).is_some_and(|victim| victim.owner != self.thinker)
    }
}
