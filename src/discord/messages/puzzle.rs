//! Puzzles.

use super::picker::{Picker, Step};
use crate::discord::ButtonId;
use crate::discord::message::{Button, Message};
use crate::host::{Attempt, PuzzleState};
use crate::picture::{self, View};
use crate::rules::Seat;
use crate::text::english;
use crate::text::last_moves;

/// An open puzzle is its own picker, which saves a tap.
pub fn show(state: PuzzleState) -> Message {
    if state.row.is_open {
        return picker(state).show(&Step::Start);
    }
    let next = Button::new("Next puzzle", ButtonId::Puzzle(Some(state.row.variant.id().to_owned()))).main();
    Message::new(words(&state))
        .with_picture("board", picture::board(&state.session, &view(&state)))
        .with_buttons([next])
}

pub fn picker(state: PuzzleState) -> Picker {
    let (view, words) = (view(&state), words(&state));
    Picker::for_puzzle(state.row.serial, state.session, view, &words)
}

fn view(state: &PuzzleState) -> View {
    let facing = if state.settings.faces_own_side { state.solver } else { Seat::First };
    View { facing: Some(facing), theme: state.settings.theme, ..View::default() }
}

fn words(state: &PuzzleState) -> String {
    let (row, variant) = (&state.row, state.row.variant);
    let played: Vec<String> =
        last_moves(&state.session, state.start).iter().map(|(styled, _)| format!("`{styled}`")).collect();
    let played = played.join(" ");
    let task = format!(
        "**{} to move and win in {}.**",
        variant.seat_title(state.solver),
        english::count(state.moves_left().into(), "move")
    );
    let news = match state.attempt {
        Attempt::None => format!("{played} {task}").trim().to_owned(),
        Attempt::Defended => format!("Right! {played}\n{task}"),
        Attempt::Missed => format!("That doesn't win in time. Try again.\n{task}"),
        Attempt::Solved => format!("🎉 Solved! {played}"),
        Attempt::Shown => format!("The win: {played}"),
    };
    format!(
        "**{}** · puzzle {} · streak {} (best {})\n{news}",
        variant.title(),
        row.number + 1,
        row.streak,
        row.best_streak
    )
}
