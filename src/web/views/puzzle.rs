//! A puzzle as it stands.

use serde::Serialize;

use super::position::{Board, Look, Position};
use crate::host::{Attempt, PuzzleState};
use crate::text::english;

#[derive(Serialize)]
pub struct PuzzleView {
    board: Board,
    position: Position,
    /// After a miss: where the wrong move leads.
    refutation: Option<Position>,
    /// How many moves came before the puzzle.
    start: usize,
    serial: u32,
    is_open: bool,
    attempt: &'static str,
    headline: &'static str,
    task: String,
    score: String,
}

impl PuzzleView {
    pub fn of(state: &PuzzleState, look: &Look) -> Self {
        let PuzzleState { row, session, .. } = state;
        let (facing, theme) = (look.facing(session).unwrap_or(state.solver), look.theme().unwrap_or_default());
        let (attempt, headline) = match state.attempt {
            Attempt::None => ("none", "Find the win"),
            Attempt::Defended => ("right", "Right! Keep going"),
            Attempt::Missed(_) => ("missed", "That doesn't win in time"),
            Attempt::Solved => ("solved", "Solved!"),
            Attempt::Shown => ("shown", "This was the win"),
        };
        let refutation = match &state.attempt {
            Attempt::Missed(moves) => {
                let mut after = session.clone();
                moves.iter().try_for_each(|&mv| after.play(mv)).ok().map(|()| Position::of(&after, &[], facing, theme))
            }
            _ => None,
        };
        let (side, left) = (session.variant().seat_title(state.solver), state.moves_left().into());
        Self {
            board: Board::of(session, facing, theme),
            position: Position::of(session, session.legal(), facing, theme),
            refutation,
            start: state.start,
            serial: row.serial,
            is_open: row.is_open,
            attempt,
            headline,
            task: format!("{side} to move and win in {}.", english::count(left, "move")),
            score: format!("Puzzle {} · streak {} (best {})", row.number + 1, row.streak, row.best_streak),
        }
    }
}
