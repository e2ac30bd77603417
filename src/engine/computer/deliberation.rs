//! A search that another program follows, and stops or puts on a clock. It is for games of two.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::level::{Budget, Effort, Level, SearchLimits};
use super::player::Computer;
use super::score;
use super::search::{Choice, Memory, Observer, SearchRequest};
use crate::engine::rules::Move;
use crate::engine::session::Session;

/// What a move may lose on its way to whoever keeps the clock.
const LAG: Duration = Duration::from_millis(20);
/// Over so many more moves a clock is shared out, if it does not say.
const HORIZON: u32 = 25;

/// It ends at the first of these that it meets. With none, it goes on until it is stopped or has seen the end.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    pub depth: Option<i32>,
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    pub clock: Option<TimeLeft>,
    /// A proof of a win within so many of the mover's moves, which is sought before the search begins.
    pub mate: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
pub struct TimeLeft {
    pub bank: Duration,
    pub increment: Duration,
    /// Until the bank is filled again.
    pub moves: Option<u32>,
}

impl TimeLeft {
    /// After the first, no further pass is begun. At the second, one is cut short.
    fn allowance(self) -> [Duration; 2] {
        let bank = self.bank.saturating_sub(LAG);
        let share = (bank / self.moves.unwrap_or(HORIZON).clamp(1, HORIZON)).saturating_add(self.increment);
        [share / 2, share.saturating_mul(2)].map(|time| time.min(bank / 4 * 3))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// In hundredths of a pawn.
    Lead(i32),
    /// A win in so many of the mover's moves or, below zero, a loss.
    End(i32),
}

/// What one pass has found.
#[derive(Debug)]
pub struct Pass {
    pub depth: i32,
    pub nodes: u64,
    pub time: Duration,
    /// The best first. Each has legal moves, and at least one.
    pub lines: Vec<(Prospect, Vec<Move>)>,
}

struct Follower<'a> {
    session: &'a Session,
    began: Instant,
    bounds: Bounds,
    stop: &'a AtomicBool,
    tell: &'a dyn Fn(Pass),
    /// The depth and the nodes so far. A proof is told after the search, and has counted no nodes.
    reached: Cell<(i32, u64)>,
}

/// The best move, unless the game is over. Setting `stop` ends the search as soon as it has one.
pub fn deliberate(
    session: &Session,
    memory: &mut Memory,
    bounds: Bounds,
    lines: usize,
    stop: &AtomicBool,
    tell: &dyn Fn(Pass),
) -> Option<Move> {
    let follower = Follower { session, began: Instant::now(), bounds, stop, tell, reached: Cell::default() };
    let time = bounds.time.into_iter().chain(bounds.clock.map(|clock| clock.allowance()[1])).min();
    // The choice of a side is two searches, which cannot be followed.
    let most = match Effort::Level(Level::ADVISER).limits().budget {
        Budget::Nodes(nodes) if session.position().is_choosing_side() => nodes,
        _ => u64::MAX,
    };
    let nodes = bounds.nodes.unwrap_or(most).min(most);
    let budget = match time {
        Some(time) if nodes == u64::MAX => Budget::Time(time),
        Some(time) => Budget::Both(nodes, time),
        None => Budget::Nodes(nodes),
    };
    let limits = SearchLimits { proof_depth: bounds.mate.unwrap_or(0), ..SearchLimits::objective_within(budget) };
    let request = SearchRequest { lines, observer: Some(&follower), ..SearchRequest::new(limits, 0) };
    Computer::of(session.variant()).think(session, memory, request).first().map(|choice| choice.mv)
}

impl Follower<'_> {
    fn line(&self, choice: &Choice) -> (Prospect, Vec<Move>) {
        let mut game = self.session.clone();
        let moves = [&choice.mv].into_iter().chain(&choice.continuation).copied();
        let end = |plies: i32| Prospect::End(choice.score.signum() * (plies + 1) / 2);
        let prospect = score::plies_left(choice.score).map_or(Prospect::Lead(choice.score), end);
        (prospect, moves.take_while(|&mv| game.legal().contains(&mv) && game.play(mv).is_ok()).collect())
    }
}

impl Observer for Follower<'_> {
    fn has_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    fn passed(&self, depth: i32, nodes: u64, choices: &[Choice]) {
        let (time, before) = (self.began.elapsed(), self.reached.get());
        let (depth, nodes) = (depth.max(before.0), nodes.max(before.1));
        self.reached.set((depth, nodes));
        let is_late = |clock: TimeLeft| time >= clock.allowance()[0] || self.session.legal().len() == 1;
        if self.bounds.depth.is_some_and(|most| depth >= most) || self.bounds.clock.is_some_and(is_late) {
            self.stop.store(true, Relaxed);
        }
        (self.tell)(Pass { depth, nodes, time, lines: choices.iter().map(|choice| self.line(choice)).collect() });
    }
}

#[test]
fn no_clock_is_ever_spent_to_the_end() {
    let times = [0, 1, 20, 21, 100, 60_000, u64::MAX].map(Duration::from_millis);
    for (bank, increment) in times.into_iter().flat_map(|bank| times.map(|increment| (bank, increment))) {
        for moves in [None, Some(0), Some(1), Some(40)] {
            let [usual, most] = TimeLeft { bank, increment, moves }.allowance();
            assert!(usual <= most && most <= bank.saturating_sub(LAG), "{bank:?} {increment:?} {moves:?}");
        }
    }
}
