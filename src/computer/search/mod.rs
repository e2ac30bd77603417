//! Iterative deepening over alpha-beta, for any game.
//!
//! With three seats the search is paranoid: both rivals are one side, which plays against the seat that is thinking.
//! What it finds is then safe whatever they do, and alpha-beta works as it does for two.

mod branch;
mod leaf;
mod order;
mod table;
mod tree;

use std::time::{Duration, Instant};

use super::evaluator::Evaluator;
use super::level::{Budget, Manner};
use super::score::{self, INFINITE, Score};
use crate::rules::{Game, Move, MoveList, Seat};
use order::Order;
use table::Table;

/// No line is followed further, which bounds the stack.
const MAX_PLY: usize = 96;
const MAX_DEPTH: i32 = 64;
/// With more of its nodes spent than this, a level starts no further pass: one would seldom get far enough to count.
const LAST_START: f64 = 0.7;
/// What one ply is unlikely to change an evaluation by, unless it takes something.
const MARGIN: Score = 80;
/// How far from the last pass's score the next is expected.
const ASPIRATION: Score = 30;

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub mv: Move,
    pub score: Score,
}

/// The budget ran out.
struct Spent;

/// The scores between which a line matters, as the side on move sees them.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

impl Window {
    const FULL: Self = Self { alpha: -INFINITE, beta: INFINITE };

    /// Asks only whether a score is above `alpha`.
    fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

struct Candidate {
    mv: Move,
    whim: Score,
}

struct Search<'a, E> {
    evaluator: &'a E,
    thinker: Seat,
    manner: Manner,
    seed: u64,
    started: Instant,
    nodes: u64,
    /// Of the present pass.
    depth: i32,
    /// Of the game so far and the line being tried.
    keys: Vec<u64>,
    /// How many of the keys are the game's.
    played: usize,
    /// How many of the keys come before the latest pass in the line. No repetition reaches back over one.
    passed: usize,
    table: Table,
    order: Order,
    /// By ply: the evaluations along the line being tried.
    evaluations: [Score; MAX_PLY],
    best: Option<Choice>,
}

/// The best move that the budget finds. `keys` are those of the game so far, the present position's last.
pub fn search<E: Evaluator>(
    evaluator: &E,
    position: &E::Game,
    keys: &[u64],
    manner: Manner,
    seed: u64,
) -> Option<Choice> {
    let mut search = Search {
        evaluator,
        thinker: position.turn(),
        manner,
        seed,
        started: Instant::now(),
        nodes: 0,
        depth: 0,
        keys: keys.to_vec(),
        played: keys.len(),
        passed: 0,
        table: Table::new(),
        order: Order::new(position.board().size()),
        evaluations: [0; MAX_PLY],
        best: None,
    };
    let mut candidates = search.candidates(position);
    while search.should_deepen() && search.deepen(position, &mut candidates).is_ok() {}
    search.best
}

impl<E: Evaluator> Search<'_, E> {
    fn candidates(&self, position: &E::Game) -> Vec<Candidate> {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut list = MoveList::new();
        position.moves(&mut list);
        // The seed alone decides among equals, whatever order the rules list them in.
        list.sort_by_key(|&mv| super::ordinal(mv));
        rng.shuffle(&mut list);
        // With no evaluation for a whim to sway, the shuffle is all that varies a gentle level's play.
        if E::GUESSES || self.manner.oversight == 0 {
            list.sort_by_key(|&mv| -self.evaluator.gain(position, mv) - self.evaluator.promise(position, mv));
        }
        let whim = if E::GUESSES { self.manner.whim } else { 0 };
        list.iter().map(|&mv| Candidate { mv, whim: rng.i32(0..=whim) }).collect()
    }

    fn should_deepen(&self) -> bool {
        // A pruning search may find a quicker end a little deeper.
        let seen_through = (self.depth - if E::GUESSES { 2 } else { 0 }).max(1) as usize;
        let settled = self.best.is_some_and(|best| best.score.abs() >= score::win(seen_through));
        let has_budget = self.spent() < if matches!(self.manner.budget, Budget::Time(_)) { 1.0 } else { LAST_START };
        self.depth == 0 || (!settled && self.depth < MAX_DEPTH && has_budget)
    }

    /// The share of the budget that is gone.
    fn spent(&self) -> f64 {
        let of_nodes = |nodes: u64| self.nodes as f64 * self.evaluator.node_cost() / nodes as f64;
        let of_time = |time: Duration| self.started.elapsed().as_secs_f64() / time.as_secs_f64().max(f64::MIN_POSITIVE);
        match self.manner.budget {
            Budget::Nodes(nodes) => of_nodes(nodes),
            Budget::Time(time) => of_time(time),
            Budget::Both(nodes, time) => of_nodes(nodes).max(of_time(time)),
        }
    }

    /// Counts a node. The first pass is never stopped, so that there is a move to play.
    fn visit(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(32) && self.depth > 1 && self.spent() >= 1.0 { Err(Spent) } else { Ok(()) }
    }

    fn deepen(&mut self, position: &E::Game, candidates: &mut [Candidate]) -> Result<(), Spent> {
        self.depth += 1;
        self.table.make_room(self.nodes);
        self.evaluations[0] = self.evaluate(position);
        let mut window = match self.best {
            Some(Choice { score, .. }) if E::GUESSES && self.depth > 3 && !score::is_decisive(score) => {
                Window { alpha: score - ASPIRATION, beta: score + ASPIRATION }
            }
            _ => Window::FULL,
        };
        let mut widening = 2 * ASPIRATION;
        loop {
            match self.weigh(position, candidates, window)? {
                score if score <= window.alpha && window.alpha > -INFINITE => {
                    window.alpha = (score - widening).max(-INFINITE);
                }
                score if score >= window.beta => window.beta = (score + widening).min(INFINITE),
                _ => return Ok(()),
            }
            widening *= 3;
        }
    }

    /// One pass over the candidates. Each that proves better goes to the front, so a pass cut short still counts.
    fn weigh(&mut self, position: &E::Game, candidates: &mut [Candidate], mut window: Window) -> Result<Score, Spent> {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let Candidate { mv, whim } = candidates[index];
            let sober = |bound: Score| if score::is_decisive(bound) { bound } else { bound - whim };
            let shifted = Window { alpha: sober(window.alpha), beta: sober(window.beta) };
            let next = after(position, mv);
            let is_late = index > 3 && self.evaluator.gain(position, mv) == 0 && !self.evaluator.is_tense(&next);
            let may_reduce = E::GUESSES && is_late && self.depth > 2;
            let reduction =
                if may_reduce { (lateness(self.depth, index as i32) - 1).clamp(1, self.depth - 2) } else { 0 };
            let score = self.scout(position, &next, self.depth - 1, (index > 0).then_some(reduction), shifted)?;
            let score = if score::is_decisive(score) { score } else { score + whim };
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                self.best = Some(Choice { mv, score });
                candidates[..=index].rotate_right(1);
                // Without pruning, the last pass has ruled out any quicker win.
                if score >= window.beta || (!E::GUESSES && score >= score::DECISIVE) {
                    break;
                }
            }
        }
        Ok(best)
    }
}

fn after<G: Game>(position: &G, mv: Move) -> G {
    let mut next = position.clone();
    next.play_unchecked(mv);
    next
}

/// The plies by which to reduce a move that comes after `tried` others: it grows with the logarithms of both.
fn lateness(depth: i32, tried: i32) -> i32 {
    let half_bits = |number: i32| (number * number).ilog2() as i32;
    (12 + half_bits(depth) * half_bits(tried + 1)) / 18
}
