//! Iterative deepening over alpha-beta, for any game.
//!
//! With three seats the search is paranoid: both rivals are one side, which plays against the seat that is thinking.
//! `rivals` tempers that.

mod branch;
mod corrections;
mod history;
mod picker;
mod pruning;
mod quiescence;
mod rivals;
mod root;
mod transpositions;
mod tree;

use std::time::{Duration, Instant};

use super::evaluator::{Accumulated, Evaluator};
use super::family::{Features, Tension};
use super::level::{Budget, SearchLimits};
use super::network::Survey;
use super::score::{self, INFINITE, Score};
use crate::engine::rules::{Game, Move, Seat};
use corrections::Corrections;
use history::{History, Landing};
use picker::MovePicker;
use transpositions::TranspositionTable;

/// No line is followed further, which bounds the stack.
const MAX_PLY: usize = 96;
const MAX_DEPTH: i32 = 64;
/// With more of its nodes spent than this, a level starts no further pass: one would seldom get far enough to count.
const LAST_START: f64 = 0.7;

/// The nodes that the first pass may spend whatever the budget, so that the gentlest level looks at every move. Only a
/// melee, such as one of many queens, needs more.
const FIRST_PASS_NODES: f64 = 4_000.0;
/// A node costs at least as much as one of chess for every so many legal moves at the root.
const MOVES_A_NODE: f64 = 250.0;
/// The leeway that captures and exchanges are given.
const MARGIN: Score = 80;

/// What one search leaves for the next in the same game. A search with a new one owes nothing to any other.
pub struct Memory {
    table: TranspositionTable,
    history: History,
    corrections: Corrections,
}

impl Memory {
    /// The table grows with the searches, up to so many megabytes.
    pub fn new(megabytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(megabytes),
            history: History::default(),
            corrections: Corrections::default(),
        }
    }
}

impl Default for Memory {
    fn default() -> Self {
        Self::new(4)
    }
}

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
    pub limits: SearchLimits,
    pub seed: u64,
    /// How many of the best moves are wanted.
    pub lines: usize,
    /// Whose worst case is wanted, if not the mover's. Scores are still those of the side on move.
    pub thinker: Option<Seat>,
    /// Whether it may overrun its budget to look for a way out when its best move turns out badly. Cut short then, it
    /// would give that move's score as the position's.
    pub is_patient: bool,
    pub observer: Option<&'a dyn Observer>,
}

impl SearchRequest<'_> {
    pub fn new(limits: SearchLimits, seed: u64) -> Self {
        Self { limits, seed, lines: 1, thinker: None, is_patient: false, observer: None }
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

/// How a position is to be searched.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    tension: Tension,
    /// Whether the side on move is expected to refute the line.
    is_cut: bool,
}

/// One ply's room to work in. A node lends those after its own to its children, so that nothing is allocated.
struct Frame<F: Features> {
    at: Accumulated<F::Game>,
    picker: MovePicker<F::Threats>,
}

/// What other nodes may need to know of one ply of the line being tried.
#[derive(Default)]
struct Step {
    evaluation: Score,
    /// What the side on move is sure to take, if anything.
    least_gain: Option<Score>,
    /// The move being tried, unless it is a pass.
    played: Option<Landing>,
    /// Whether that pass tests whether any move is needed.
    is_null: bool,
    /// The best line from here, last move first.
    line: Vec<Move>,
}

struct Search<'a, F> {
    evaluator: &'a Evaluator<'a, F>,
    family: &'a F,
    memory: &'a mut Memory,
    survey: Survey,
    /// The seat that both others are taken to play against.
    thinker: Seat,
    /// Everyone's together, if three are in play at the root.
    root_material: Option<Score>,
    /// Keeps apart in the table what holds only for this board or, among three, for this thinker and material.
    viewpoint: u64,
    /// The score that multiplies the odds by *e*.
    scale: f32,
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
    /// By ply.
    trail: Vec<Step>,
    /// The best first.
    choices: Vec<Choice>,
}

/// The best moves that the budget finds, the best first. `keys` are those of the game so far, the present position's
/// last.
pub fn search<F: Features>(
    evaluator: &Evaluator<F>,
    position: &F::Game,
    keys: &[u64],
    memory: &mut Memory,
    SearchRequest { limits, seed, lines, thinker, is_patient, observer }: SearchRequest,
) -> Vec<Choice> {
    let (family, thinker, root) =
        (evaluator.family, thinker.unwrap_or(position.turn()), evaluator.accumulated(position));
    let mut survey = Survey::default();
    evaluator.standings(&root, &mut survey);
    let root_material = survey.blend.material_of_three();
    let side =
        root_material.map_or(0, |it| fastrand::Rng::with_seed((it as u64) << 2 | thinker.index() as u64).u64(..));
    memory.table.begin_search();
    let mut search = Search {
        evaluator,
        family,
        memory,
        survey,
        thinker,
        root_material,
        viewpoint: family.board_key() ^ side,
        scale: evaluator.network.scale(root_material.is_none()),
        limits,
        seed,
        started: Instant::now(),
        is_patient,
        observer,
        limit: 1.0,
        nodes: 0,
        node_cost: family.node_cost(),
        depth: 0,
        keys: keys.to_vec(),
        played: keys.len(),
        passed: 0,
        trail: (0..=MAX_PLY).map(|_| Step::default()).collect(),
        choices: Vec::new(),
    };
    search.trail[0].evaluation = search.evaluate(&root);
    let mut candidates = search.candidates(position, search.memory.table.get(position.key() ^ search.viewpoint));
    search.node_cost = search.node_cost.max(candidates.len() as f64 / MOVES_A_NODE);
    let (lines, mut frames) = (lines.min(candidates.len()), Vec::new());
    while search.should_deepen() {
        // A quick search never pays for frames that it cannot reach.
        let frame = || Frame { at: root.clone(), picker: MovePicker::default() };
        frames.resize_with(MAX_PLY.min(16 + 3 * search.depth as usize), frame);
        if search.deepen(&mut frames, &mut candidates, lines).is_err() {
            break;
        }
        observer.inspect(|observer| observer.passed(search.depth, search.nodes, &search.choices));
    }
    search.choices
}

impl<F: Features> Search<'_, F> {
    fn should_deepen(&self) -> bool {
        // A pruning search may find a quicker end a little deeper.
        let seen_through = (self.depth - if F::IS_HEURISTIC { 2 } else { 0 }).max(1) as usize;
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
}
