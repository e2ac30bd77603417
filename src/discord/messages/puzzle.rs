//! Puzzles.

use super::picker::Picker;
use crate::discord::button::Turn;
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::host::{Attempt, PuzzleState};
use crate::picture::{self, View};
use crate::rules::Seat;
use crate::session::Session;
use crate::text::{english, last_moves, verdict};

/// The board has no numbers on it until its solver has thought and is ready to move.
pub fn show(state: &PuzzleState) -> Message {
    let (row, mut shown) = (&state.row, state.session.clone());
    let played = moves_since(&state.session, state.start);
    let news = match &state.attempt {
        Attempt::None => format!("{played} {}", task(state)).trim().to_owned(),
        Attempt::Defended => format!("Right! {played}\n{}", task(state)),
        Attempt::Missed(moves) => {
            moves.iter().for_each(|&mv| drop(shown.play(mv)));
            format!("That doesn't win in time. {}", refutation(&shown, state.session.plies().len()))
        }
        Attempt::Solved => format!("🎉 Solved! {played}"),
        Attempt::Shown => format!("The win: {played}"),
    };
    let buttons = if row.is_open {
        let label = if matches!(state.attempt, Attempt::Missed(_)) { "Try again" } else { "Move" };
        vec![
            Button::new(label, ButtonId::Pick(Turn::Puzzle(row.serial))).main(),
            Button::new("Show me", ButtonId::Reveal(row.serial)),
        ]
    } else {
        vec![Button::new("Next puzzle", ButtonId::Puzzle(Some(row.variant_key.clone()))).main()]
    };
    Message::lines([heading(state), news])
        .with_picture("board", picture::board(&shown, &view(state)))
        .with_buttons(buttons)
}

pub fn picker(state: PuzzleState) -> Picker {
    let (serial, view, words) = (state.row.serial, view(&state), format!("{}\n{}", heading(&state), task(&state)));
    Picker::new(Turn::Puzzle(serial), state.session, view)
        .preceded_by(words)
        .beside(Button::new("Show me", ButtonId::Reveal(serial)))
}

fn view(state: &PuzzleState) -> View {
    let facing = if state.settings.faces_own_side { state.solver } else { Seat::First };
    View { facing: Some(facing), theme: state.settings.theme, ..View::default() }
}

fn heading(PuzzleState { row, session, .. }: &PuzzleState) -> String {
    let title = markdown::title(session.variant());
    format!("**{title}** · puzzle {} · streak {} (best {})", row.number + 1, row.streak, row.best_streak)
}

fn task(state: &PuzzleState) -> String {
    let side = state.session.variant().seat_title(state.solver);
    format!("**{side} to move and win in {}.**", english::count(state.moves_left().into(), "move"))
}

fn moves_since(session: &Session, ply: usize) -> String {
    last_moves(session, ply).iter().map(|(styled, _)| format!("`{styled}`")).collect::<Vec<_>>().join(" ")
}

/// What came of the wrong move with this number.
fn refutation(after: &Session, ply: usize) -> String {
    let end = after.outcome().map(|outcome| format!(" {}.", verdict(after.variant(), outcome))).unwrap_or_default();
    match &last_moves(after, ply)[..] {
        [(tried, _), (reply, words)] => format!("`{tried}` is answered by `{reply}` · {words}.{end}"),
        _ => format!("{} ends the game.{end}", moves_since(after, ply)),
    }
}
