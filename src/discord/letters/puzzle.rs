//! Puzzles.

use super::picker::{Picker, Step};
use crate::discord::ButtonId;
use crate::discord::letter::{Button, Letter};
use crate::host::{Progress, Riddle};
use crate::picture::{self, View};
use crate::rules::Seat;
use crate::text::english;
use crate::text::last_moves;

/// An open puzzle is its own picker, which saves a tap.
pub fn show(riddle: Riddle) -> Letter {
    if riddle.row.is_open {
        return Picker::for_puzzle(riddle).show(&Step::Start);
    }
    let next = Button::new("Next puzzle", ButtonId::Puzzle(Some(riddle.row.variant.id.to_owned()))).main();
    Letter::new(words(&riddle))
        .with_picture("board", picture::board(&riddle.session, &view(&riddle)))
        .with_buttons([next])
}

pub(super) fn view(riddle: &Riddle) -> View {
    let facing = if riddle.settings.faces_own_side { riddle.solver } else { Seat::First };
    View { facing: Some(facing), theme: riddle.settings.theme, ..View::default() }
}

pub(super) fn words(riddle: &Riddle) -> String {
    let (row, variant) = (&riddle.row, riddle.row.variant);
    let played: Vec<String> =
        last_moves(&riddle.session, riddle.start).iter().map(|(styled, _)| format!("`{styled}`")).collect();
    let played = played.join(" ");
    let task = format!(
        "**{} to move and win in {}.**",
        variant.seat_title(riddle.solver),
        english::count(riddle.moves_left().into(), "move")
    );
    let news = match riddle.progress {
        Progress::Set => format!("{played} {task}").trim().to_owned(),
        Progress::Defended => format!("Right! {played}\n{task}"),
        Progress::Missed => format!("That doesn't win in time. Try again.\n{task}"),
        Progress::Solved => format!("🎉 Solved! {played}"),
        Progress::Shown => format!("The win: {played}"),
    };
    format!(
        "**{}** · puzzle {} · streak {} (best {})\n{news}",
        variant.title,
        row.number + 1,
        row.streak,
        row.best_streak
    )
}
