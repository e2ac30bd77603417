//! Iterative deepening over alpha-beta, for any game.
//!
//! With three seats the search is paranoid: both rivals are one side, which plays against the seat that is thinking.

mod branch;
mod history;
mod picker;
mod quiescence;
mod transpositions;
mod tree;

use std::time::{Duration, Instant};

use super::evaluator::{Evaluator, Tension};
use super::level::{Budget, SearchLimits};
use super::score::{self, INFINITE, Score};
use crate::engine::rules::{Game, Move, MoveList, Seat};
use history::History;
use picker::MovePicker;
use transpositions::TranspositionTable;

/// No line is followed further, which bounds the stack.
const MAX_PLY: usize = 96;
const MAX_DEPTH: i32 = 64;
/// With more of its nodes spent than this, a level starts no further pass: one would seldom get far enough to count.
const LAST_START: f64 = 0.7;
/// The most of its budget that a patient search spends.
const PATIENCE: f64 = 2.5;
/// The nodes that the first pass may spend whatever the budget, so that the gentlest level looks at every move. Only a
/// melee, such as one of many queens, needs more.
const FIRST_PASS_NODES: f64 = 4_000.0;
/// A node costs at least as much as one of chess for every so many legal moves at the root.
const MOVES_A_NODE: f64 = 250.0;
/// What one ply is unlikely to change an evaluation by, unless it takes something.
const MARGIN: Score = 80;
/// How far from the last pass's score the next is expected.
const ASPIRATION: Score = 30;

/// Follows a search, and may end it.
pub trait Observer {
    /// Asked every few nodes, once there is a move to play.
    fn has_stopped(&self) -> bool;

    /// The best moves of a pass that is complete, the best first, as the side on move scores them.
    fn passed(&self, depth: i32, nodes: u64, choices: &[Choice]);
}

/// What a search is asked for.
#[derive(Clone, Copy)]
pub struct SearchRequest<'a> {
    /// The seat whose scores are wanted. It need not be on move, if the move is already chosen.
    pub thinker: Seat,
    pub limits: SearchLimits,
    pub seed: u64,
    /// How many of the best moves are wanted.
    pub lines: usize,
    /// The one move to search, if it is already chosen.
    pub only: Option<Move>,
    /// Whether it may overrun its budget to look for a way out when its best move turns out badly. Cut short then, it
    /// would give that move's score as the position's.
    pub is_patient: bool,
    pub observer: Option<&'a dyn Observer>,
}

impl SearchRequest<'_> {
    pub fn new(thinker: Seat, limits: SearchLimits, seed: u64) -> Self {
        Self { thinker, limits, seed, lines: 1, only: None, is_patient: false, observer: None }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub mv: Move,
    /// The moves that it expects to follow. They may end in a pass, or go on after one.
    pub continuation: Vec<Move>,
    pub score: Score,
}

/// The budget ran out.
struct OutOfBudget;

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
    noise: Score,
}

/// How a position is to be searched.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    tension: Tension,
}

/// What is kept for one ply of the line being tried.
#[derive(Default)]
struct Frame<V> {
    evaluation: Score,
    view: V,
    /// The move being tried, and whether that is a pass which tests whether any move is needed.
    played: Option<Move>,
    is_null: bool,
    /// The best line from here, last move first.
    line: Vec<Move>,
    picker: Option<Box<MovePicker>>,
}

struct Search<'a, E: Evaluator> {
    evaluator: &'a E,
    thinker: Seat,
    limits: SearchLimits,
    seed: u64,
    started: Instant,
    is_patient: bool,
    observer: Option<&'a dyn Observer>,
    /// The share of the budget at which the present pass is stopped.
    limit: f64,
    nodes: u64,
    /// Of each, in nodes of chess.
    node_cost: f64,
    /// Of the present pass.
    depth: i32,
    /// Of the game so far and the line being tried.
    keys: Vec<u64>,
    /// How many of the keys are the game's.
    played: usize,
    /// How many of the keys come before the latest pass in the line. No repetition reaches back over one.
    passed: usize,
    table: TranspositionTable,
    history: History,
    /// By ply.
    frames: Vec<Frame<E::Threats>>,
    /// The best first, as the side on move scores them.
    choices: Vec<Choice>,
}

/// The best moves that the budget finds, the best first. `keys` are those of the game so far, the present position's
/// last.
pub fn search<E: Evaluator>(evaluator: &E, position: &E::Game, keys: &[u64], request: SearchRequest) -> Vec<Choice> {
    let SearchRequest { thinker, limits, seed, lines, only, is_patient, observer } = request;
    let mut search = Search {
        evaluator,
        thinker,
        limits,
        seed,
        started: Instant::now(),
        is_patient,
        observer,
        limit: 1.0,
        nodes: 0,
        node_cost: evaluator.node_cost(),
        depth: 0,
        keys: keys.to_vec(),
        played: keys.len(),
        passed: 0,
        table: TranspositionTable::new(),
        history: History::new(position.board().size()),
        frames: (0..=MAX_PLY).map(|_| Frame::default()).collect(),
        choices: Vec::new(),
    };
    search.evaluate(position);
    let mut candidates = search.candidates(position);
    search.node_cost = search.node_cost.max(candidates.len() as f64 / MOVES_A_NODE);
    candidates.retain(|candidate| only.is_none_or(|mv| mv == candidate.mv));
    let lines = lines.min(candidates.len());
    while search.should_deepen() && search.deepen(position, &mut candidates, lines).is_ok() {
        observer.inspect(|observer| observer.passed(search.depth, search.nodes, &search.choices));
    }
    let sign = search.sign(position);
    search.choices.into_iter().map(|choice| Choice { score: sign * choice.score, ..choice }).collect()
}

impl<E: Evaluator> Search<'_, E> {
    fn candidates(&self, position: &E::Game) -> Vec<Candidate> {
        let mut rng = fastrand::Rng::with_seed(self.seed);
        let mut list = MoveList::new();
        position.moves(&mut list);
        // The seed alone decides among equals, whatever order the rules list them in.
        list.sort_by_key(|&mv| super::ordinal(mv));
        rng.shuffle(&mut list);
        // With no evaluation for noise to sway, the shuffle is all that varies a gentle level's play.
        if E::IS_HEURISTIC || self.limits.oversight == 0 {
            list.sort_by_cached_key(|&mv| {
                -self.evaluator.gain(position, mv) - self.evaluator.promise(position, &self.frames[0].view, mv)
            });
        }
        let noise = if E::IS_HEURISTIC { self.limits.noise } else { 0 };
        list.iter().map(|&mv| Candidate { mv, noise: rng.i32(0..=noise) }).collect()
    }

    fn should_deepen(&self) -> bool {
        // A pruning search may find a quicker end a little deeper.
        let seen_through = (self.depth - if E::IS_HEURISTIC { 2 } else { 0 }).max(1) as usize;
        let settled = self.choices.iter().all(|choice| choice.score.abs() >= score::win(seen_through));
        let has_budget = self.spent() < if matches!(self.limits.budget, Budget::Time(_)) { 1.0 } else { LAST_START };
        self.depth == 0 || (!settled && self.depth < MAX_DEPTH && has_budget)
    }

    /// The share of the budget that is gone.
    fn spent(&self) -> f64 {
        if self.observer.is_some_and(Observer::has_stopped) {
            return f64::INFINITY;
        }
        let of_nodes = |nodes: u64| self.nodes as f64 * self.node_cost / nodes.max(1) as f64;
        let of_time = |time: Duration| self.started.elapsed().as_secs_f64() / time.as_secs_f64().max(f64::MIN_POSITIVE);
        match self.limits.budget {
            Budget::Nodes(nodes) => of_nodes(nodes),
            Budget::Time(time) => of_time(time),
            Budget::Both(nodes, time) => of_nodes(nodes).max(of_time(time)),
        }
    }

    /// Whether the first pass has spent this share of the budget, and of twice its own allowance.
    fn first_pass_has_spent(&self, share: f64) -> bool {
        self.nodes as f64 * self.node_cost > 2.0 * share * FIRST_PASS_NODES && self.spent() >= share
    }

    /// Counts a node. The search is never stopped before it has a move to play.
    fn visit(&mut self) -> Result<(), OutOfBudget> {
        self.nodes += 1;
        let is_spent = || match self.depth {
            1 => !self.choices.is_empty() && self.first_pass_has_spent(1.0),
            _ => self.spent() >= self.limit,
        };
        if self.nodes.is_multiple_of(32) && is_spent() { Err(OutOfBudget) } else { Ok(()) }
    }

    /// One pass, which finds the best move, then the best of the rest, and so on.
    fn deepen(&mut self, position: &E::Game, candidates: &mut [Candidate], lines: usize) -> Result<(), OutOfBudget> {
        self.depth += 1;
        self.table.make_room(self.nodes);
        let pass = (0..lines).try_for_each(|rank| self.search_with_aspiration(position, &mut candidates[rank..], rank));
        self.choices.truncate(lines);
        if pass.is_ok() {
            self.choices.sort_by_key(|choice| -choice.score);
        }
        pass
    }

    /// Finds the move of one rank, expecting its score to be near the last pass's.
    fn search_with_aspiration(
        &mut self,
        position: &E::Game,
        candidates: &mut [Candidate],
        rank: usize,
    ) -> Result<(), OutOfBudget> {
        let mut window = match self.choices.get(rank) {
            Some(&Choice { score, .. }) if E::IS_HEURISTIC && self.depth > 3 && !score::is_decisive(score) => {
                Window { alpha: score - ASPIRATION, beta: score + ASPIRATION }
            }
            _ => Window::FULL,
        };
        let mut widening = 2 * ASPIRATION;
        loop {
            match self.search_root(position, candidates, rank, window)? {
                score if score <= window.alpha && window.alpha > -INFINITE => {
                    self.limit = if self.is_patient { PATIENCE } else { self.limit };
                    window.alpha = (score - widening).max(-INFINITE);
                }
                score if score >= window.beta => window.beta = (score + widening).min(INFINITE),
                _ => return Ok(()),
            }
            widening *= 3;
        }
    }

    /// One pass over the candidates. Each that proves better goes to the front, so a pass cut short still counts.
    fn search_root(
        &mut self,
        position: &E::Game,
        candidates: &mut [Candidate],
        rank: usize,
        mut window: Window,
    ) -> Result<Score, OutOfBudget> {
        let mut best = -INFINITE;
        for index in 0..candidates.len() {
            let Candidate { mv, noise } = candidates[index];
            let unshifted = |bound: Score| if score::is_decisive(bound) { bound } else { bound - noise };
            let shifted = Window { alpha: unshifted(window.alpha), beta: unshifted(window.beta) };
            let next = after(position, mv);
            let node = self.node_at(&next, self.depth - 1);
            self.frames[0].played = Some(mv);
            let is_late = index > 2 && self.evaluator.gain(position, mv) == 0 && node.tension == Tension::Calm;
            let may_reduce = E::IS_HEURISTIC && is_late && self.depth > 2;
            let reduction = if may_reduce {
                (late_move_reduction(self.depth, index as i32) - 1).clamp(1, self.depth - 2)
            } else {
                0
            };
            let score = self.scout(position, &next, node, (index > 0).then_some(reduction), shifted)?;
            let score = if score::is_decisive(score) { score } else { score + noise };
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                let continuation = self.frames[1].line.iter().rev().copied().collect();
                self.choices.retain(|choice| choice.mv != mv);
                self.choices.insert(rank, Choice { mv, continuation, score });
                candidates[..=index].rotate_right(1);
                // Without pruning, the last pass has ruled out any quicker win.
                if score >= window.beta || (!E::IS_HEURISTIC && score >= score::DECISIVE) {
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
fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    let half_bits = |number: i32| (number * number).ilog2() as i32;
    (12 + half_bits(depth) * half_bits(tried + 1)) / 18
}
