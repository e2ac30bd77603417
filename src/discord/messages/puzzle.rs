//! Puzzles.

use super::picker::Picker;
use super::rankings;
use crate::discord::button::{Listing, Turn};
use crate::discord::message::{Button, Message};
use crate::discord::{ButtonId, markdown};
use crate::game::variant_key;
use crate::host::{Attempt, DailyPuzzle, PuzzleState};
use crate::picture::{self, View};
use crate::rules::{Game as _, Seat};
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

fn heading(PuzzleState { row, session, rating_change, .. }: &PuzzleState) -> String {
    let change = rating_change.map(|change| format!(" ({change:+})")).unwrap_or_default();
    let rating = row.rating.map(|rating| format!(" · rating {}{change}", rankings::rating(rating))).unwrap_or_default();
    let title = markdown::title(session.variant());
    format!("**{title}** · puzzle {}{rating} · streak {} (best {})", row.number + 1, row.streak, row.best_streak)
}

fn task(state: &PuzzleState) -> String {
    win_in(&state.session, state.solver, state.moves_left())
}

fn win_in(session: &Session, solver: Seat, moves: u8) -> String {
    format!("**{} to move and win in {}.**", session.variant().seat_title(solver), english::count(moves.into(), "move"))
}

/// The post that everyone sees.
pub fn daily(daily: &DailyPuzzle) -> Message {
    let (session, buttons) = (
        &daily.puzzle.session,
        [
            Button::new("Solve", ButtonId::Solve(daily.row.id)).main(),
            Button::new("Rules", ButtonId::Rules(variant_key(&daily.row.variant), 0)),
            Button::new("Leaderboard", ButtonId::Leaderboard(None, Listing::Puzzles, 0)),
        ],
    );
    daily_words(daily).with_picture("board", picture::board(session, &View::default())).with_buttons(buttons)
}

/// Its words alone, which change with each solver.
pub fn daily_words(DailyPuzzle { row, puzzle }: &DailyPuzzle) -> Message {
    let solvers = match row.solvers {
        0 => "Nobody has solved it yet.".to_owned(),
        solvers => format!("Solved by {solvers} so far."),
    };
    Message::lines([
        format!("### Daily puzzle: {}", markdown::title(&row.variant)),
        win_in(&puzzle.session, puzzle.session.position().turn(), puzzle.moves),
        format!("{solvers} Only you see your moves."),
    ])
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
