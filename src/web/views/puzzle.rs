//! A puzzle as it stands.

use serde::Serialize;

use super::perspective::{Look, Perspective};
use super::position::{BoardView, PositionView};
use crate::host::{Attempt, PuzzleProgress, PuzzleState};
use crate::language::Language;
use crate::text::{self, say};

#[derive(Serialize)]
pub struct PuzzleView {
    board: BoardView,
    position: PositionView,
    /// After a miss: where the wrong move leads.
    refutation: Option<PositionView>,
    /// How many moves came before the puzzle.
    start: usize,
    serial: u32,
    progress: PuzzleProgress,
    /// After a miss: why it fails.
    why: Option<String>,
    is_open: bool,
    attempt: &'static str,
    headline: String,
    task: String,
    score: String,
}

impl PuzzleView {
    pub fn of(language: Language, state: &PuzzleState, look: &Look) -> Self {
        let PuzzleState { row, session, .. } = state;
        let perspective = look.at(session, Perspective::new(language, state.solver));
        let (attempt, headline) = match state.attempt {
            Attempt::None => ("none", say!(language, "web-puzzle-open")),
            Attempt::Defended => ("right", say!(language, "web-puzzle-right")),
            Attempt::Missed(_) => ("missed", say!(language, "web-puzzle-missed")),
            Attempt::Solved => ("solved", say!(language, "web-puzzle-solved")),
            Attempt::Shown => ("shown", say!(language, "web-puzzle-shown")),
        };
        let refutation = match &state.attempt {
            Attempt::Missed(moves) => {
                let mut after = session.clone();
                moves.iter().try_for_each(|&mv| after.play(mv)).ok().map(|()| after)
            }
            _ => None,
        };
        let side = session.variant().seat_name(state.solver);
        let number = say!(language, "puzzle-number", number = row.number + 1);
        let streak = say!(language, "puzzle-streak", streak = row.streak, best = row.best_streak);
        Self {
            board: BoardView::of(session, perspective),
            position: PositionView::of(session, session.legal(), perspective),
            refutation: refutation.as_ref().map(|after| PositionView::of(after, &[], perspective)),
            why: refutation
                .map(|after| text::without_markdown(&text::refutation(language, &after, session.plies().len()))),
            progress: state.progress(),
            start: state.start,
            serial: row.serial,
            is_open: row.is_open,
            attempt,
            headline,
            task: text::without_markdown(&say!(language, "puzzle-task", side, moves = state.moves_left())),
            score: format!("{} · {streak}", text::capitalised(&number)),
        }
    }
}
