//! Forced wins, proved by trying every defence under the real rules. Nothing here guesses.

use std::time::Instant;

use super::score;
use crate::engine::rules::{Game, Move, MoveList, Position, Seat};
use crate::engine::session::Session;

/// Bounds the moves that a proof lists or tries, times the pieces on the board. A game file with hundreds of each
/// would need minutes to prove a win in two.
const WORK: u64 = 30_000_000;

/// Asks whether one seat can force a win. Lengths count that seat's own moves.
pub struct Prover<'a> {
    session: &'a Session,
    solver: Seat,
    /// Of the game so far and the line being tried.
    keys: Vec<u64>,
    /// By ply: the move that last settled the question there, and so is tried first.
    killers: Vec<Option<Move>>,
    /// How many more moves it may list or try. After that, nothing more is proved.
    nodes: u64,
    /// Nor is anything proved after this.
    deadline: Option<Instant>,
}

impl<'a> Prover<'a> {
    /// For the seat on move.
    pub fn new(session: &'a Session) -> Self {
        Self::for_seat(session, session.position().turn())
    }

    pub fn for_seat(session: &'a Session, solver: Seat) -> Self {
        Self { session, solver, keys: session.keys().to_vec(), killers: Vec::new(), nodes: u64::MAX, deadline: None }
    }

    /// One that gives up after a fixed amount of work, or at the deadline.
    pub fn limited(self, deadline: Option<Instant>) -> Self {
        Self { nodes: WORK / self.session.position().occupied().len().max(32) as u64, deadline, ..self }
    }

    /// Whether it has given up, so that a win which it did not find may still be there.
    pub fn is_spent(&self) -> bool {
        self.nodes == 0
    }

    /// Whether the solver wins within `moves` once the legal move `mv` is played. If it is the solver's, it counts.
    pub fn wins_after(&mut self, mv: Move, moves: u8) -> bool {
        self.follow(self.session.position(), mv, moves)
    }

    /// The first move of a shortest win within `limit`, and that win's length.
    pub fn quickest_win(&mut self, limit: u8) -> Option<(Move, u8)> {
        let session = self.session;
        (1..=limit).find_map(|moves| {
            let solver = self.solver;
            let mut wins = session.legal().iter().copied().filter(|&mv| self.wins_after(mv, moves));
            let prize = |&mv: &Move| {
                let mut end = session.clone();
                end.play(mv).ok().and(end.outcome()).map(|outcome| score::of_outcome(outcome, solver, 0, 0.0))
            };
            let best = if session.variant().has_jester_points() { wins.max_by_key(prize) } else { wins.next() };
            Some((best?, moves))
        })
    }

    fn follow(&mut self, position: &Position, mv: Move, moves: u8) -> bool {
        let Some(left) = moves.checked_sub(u8::from(position.turn() == self.solver)) else { return false };
        let Some(nodes) = self.nodes.checked_sub(1) else { return false };
        self.nodes = nodes;
        let mut next = position.clone();
        next.play_unchecked(mv);
        if left == 0 && !next.may_be_won() {
            return false;
        }
        self.keys.push(next.key());
        let won = self.is_won(&next, left);
        self.keys.pop();
        won
    }

    fn is_won(&mut self, position: &Position, moves: u8) -> bool {
        let mut list = MoveList::with_capacity(128);
        position.moves(&mut list);
        let is_late = self.deadline.is_some_and(|deadline| deadline <= Instant::now());
        self.nodes = if is_late { 0 } else { self.nodes.saturating_sub(list.len() as u64) };
        if let Some(outcome) = position.outcome(&list, &self.keys) {
            return outcome.winner() == Some(self.solver);
        }
        if moves == 0 {
            return false;
        }
        let ply = self.keys.len() - self.session.keys().len();
        self.killers.resize(self.killers.len().max(ply + 1), None);
        if let Some(killer) = list.iter().position(|&mv| Some(mv) == self.killers[ply]) {
            list.swap(0, killer);
        }
        // The solver needs one move that wins, and a defender one that does not lose.
        let solving = position.turn() == self.solver;
        let settling = list.iter().copied().find(|&mv| self.follow(position, mv, moves) == solving);
        self.killers[ply] = settling.or(self.killers[ply]);
        settling.is_some() == solving
    }
}
