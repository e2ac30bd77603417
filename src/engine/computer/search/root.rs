//! The passes of a search, each a ply deeper than the last.

use super::pruning::{PLY, late_move_reduction};
use super::transpositions::Transposition;
use super::{Choice, Frame, Node, OutOfBudget, Search, Window};
use crate::engine::computer::family::{Features, Tension};
use crate::engine::computer::ordinal;
use crate::engine::computer::score::{self, INFINITE, Score};
use crate::engine::rules::{Game, Move, MoveList};

/// The most of its budget that a patient search spends.
const PATIENCE: f64 = 2.5;
/// How far from the last pass's score the next is expected.
const ASPIRATION: Score = 25;
/// Among three, quiet moves differ by so many times more, and less noise would never vary the choice.
const NOISIER: Score = 3;
/// Among three every advance looks risky, so three computers would shuffle for ever. A capture or a pawn's move therefore
/// earns so much for each round since the last, up to a limit. More would shorten the games further, but lose more of them.
const IMPATIENCE: Score = 4;
const MOST_IMPATIENCE: Score = 200;

pub struct Candidate {
    mv: Move,
    /// What noise and impatience add to its score.
    bonus: Score,
}

impl<F: Features> Search<'_, F> {
    pub(super) fn candidates(&self, position: &F::Game, known: Option<Transposition>) -> Vec<Candidate> {
        let (mut rng, mut list) = (fastrand::Rng::with_seed(self.seed), MoveList::new());
        position.moves(&mut list);
        // The seed alone decides among equals, whatever order the rules list them in.
        list.sort_by_key(|&mv| ordinal(mv));
        rng.shuffle(&mut list);
        // With no evaluation for noise to sway, the shuffle is all that varies a gentle level's play.
        if F::IS_HEURISTIC || self.limits.oversight == 0 {
            let (threats, remembered) = (self.family.threats(position), known.and_then(|entry| entry.mv));
            let promise = |mv| self.family.gain(position, mv) + self.family.promise(position, &threats, mv);
            list.sort_by_cached_key(|&mv| (Some(mv) != remembered, -promise(mv)));
        }
        let noise = if F::IS_HEURISTIC { self.limits.noise } else { 0 };
        let noise = if self.root_material.is_some() { NOISIER * noise } else { noise };
        list.iter().map(|&mv| Candidate { mv, bonus: rng.i32(0..=noise) + self.impatience(position, mv) }).collect()
    }

    fn impatience(&self, position: &F::Game, mv: Move) -> Score {
        if !self.limits.is_impatient || self.root_material.is_none() {
            return 0;
        }
        let mut after = position.clone();
        after.play_unchecked(mv);
        let rounds = if after.reversible_moves() == 0 { position.reversible_moves() / 3 } else { 0 };
        (IMPATIENCE * rounds as Score).min(MOST_IMPATIENCE)
    }

    /// One pass, which finds the best move, then the best of the rest, and so on.
    pub(super) fn deepen(
        &mut self,
        frames: &mut [Frame<F>],
        candidates: &mut [Candidate],
        lines: usize,
    ) -> Result<(), OutOfBudget> {
        self.depth += 1;
        self.memory.table.make_room(self.nodes);
        let pass = (0..lines).try_for_each(|rank| self.search_with_aspiration(frames, &mut candidates[rank..], rank));
        self.choices.truncate(lines);
        if pass.is_ok() {
            self.choices.sort_by_key(|choice| -choice.score);
        }
        pass
    }

    /// Finds the move of one rank, expecting its score to be near the last pass's.
    fn search_with_aspiration(
        &mut self,
        frames: &mut [Frame<F>],
        candidates: &mut [Candidate],
        rank: usize,
    ) -> Result<(), OutOfBudget> {
        let mut widening = ASPIRATION;
        let mut window = match self.choices.get(rank) {
            Some(&Choice { score, .. }) if F::IS_HEURISTIC && self.depth > 3 && !score::is_decisive(score) => {
                Window { alpha: score - widening, beta: score + widening }
            }
            _ => Window::FULL,
        };
        loop {
            widening *= 2;
            match self.search_root(frames, candidates, rank, window)? {
                score if score <= window.alpha && window.alpha > -INFINITE => {
                    self.limit = if self.is_patient { PATIENCE } else { self.limit };
                    window.alpha = (score - widening).max(-INFINITE);
                }
                score if score >= window.beta => window.beta = (score + widening).min(INFINITE),
                _ => return Ok(()),
            }
        }
    }

    /// One pass over the candidates. Each that proves better goes to the front, so a pass cut short still counts.
    fn search_root(
        &mut self,
        frames: &mut [Frame<F>],
        candidates: &mut [Candidate],
        rank: usize,
        mut window: Window,
    ) -> Result<Score, OutOfBudget> {
        let [Frame { at, .. }, deeper @ ..] = frames else { return Err(OutOfBudget) };
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let Candidate { mv, bonus } = candidates[index];
            let unshifted = |bound: Score| if score::is_decisive(bound) { bound } else { bound - bonus };
            let shifted = Window { alpha: unshifted(window.alpha), beta: unshifted(window.beta) };
            let node = Node { depth: self.depth - 1, tension: self.play(at, mv, deeper), is_cut: true };
            let is_late = index > 2 && self.family.gain(&at.position, mv) == 0 && node.tension == Tension::Calm;
            let reduction = match F::IS_HEURISTIC && is_late && self.depth > 2 {
                true => (late_move_reduction(self.depth, index as i32) / PLY - 1).clamp(1, self.depth - 2),
                false => 0,
            };
            let score = self.scout(&at.position, deeper, node, (index > 0).then_some(reduction), shifted)?;
            let score = if score::is_decisive(score) { score } else { score + bonus };
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                let continuation = self.trail[1].line.iter().rev().copied().collect();
                self.choices.retain(|choice| choice.mv != mv);
                self.choices.insert(rank, Choice { mv, continuation, score });
                candidates[..=index].rotate_right(1);
                // Without pruning, the last pass has ruled out any quicker win.
                if score >= window.beta || (!F::IS_HEURISTIC && score >= score::DECISIVE) {
                    break;
                }
            }
        }
        Ok(best)
    }
}
