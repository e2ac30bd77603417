//! A puzzle as it stands, and the daily post.

use crate::discord::ButtonId;
use crate::discord::common::parts::{self, others, rules_button};
use crate::discord::common::picker::Picker;
use crate::discord::transport::button::{Listing, Turn};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::rules::Game as _;
use crate::engine::{Seat, Session};
use crate::host::{Attempt, DailyPuzzle, PuzzleState};
use crate::language::Language;
use crate::picture::{self, View};
use crate::store::Solver;
use crate::text::{last_moves, say};

/// The board has no numbers on it until its solver has thought and is ready to move.
pub fn show(language: Language, state: &PuzzleState) -> Message {
    let (row, mut shown) = (&state.row, state.session.clone());
    let moves = moves_since(language, &state.session, state.start);
    let news = match &state.attempt {
        Attempt::None => format!("{moves} {}", task(language, state)).trim().to_owned(),
        Attempt::Defended => format!("{}\n{}", say!(language, "puzzle-right", moves), task(language, state)),
        Attempt::Missed(tried) => {
            tried.iter().for_each(|&mv| drop(shown.play(mv)));
            format!(
                "{} {}",
                say!(language, "puzzle-missed"),
                crate::text::refutation(language, &shown, state.session.plies().len())
            )
        }
        Attempt::Solved if state.days_in_a_row > 1 => {
            format!(
                "{}\n{}",
                say!(language, "puzzle-solved", moves),
                say!(language, "puzzle-days", days = state.days_in_a_row)
            )
        }
        Attempt::Solved => say!(language, "puzzle-solved", moves),
        Attempt::Shown => say!(language, "puzzle-shown", moves),
    };
    let buttons = if row.is_open {
        let label = match state.attempt {
            Attempt::Missed(_) => say!(language, "button-retry-puzzle"),
            _ => say!(language, "button-move"),
        };
        vec![Button::new(label, ButtonId::Pick(Turn::Puzzle(row.serial))).main(), reveal(language, row.serial)]
    } else {
        vec![Button::new(say!(language, "button-next-puzzle"), ButtonId::Puzzle(Some(row.variant_key.clone()))).main()]
    };
    Message::lines([heading(language, state), news])
        .with_picture("board", picture::board(&shown, &view(language, state)))
        .with_buttons(buttons)
}

pub fn picker(language: Language, state: PuzzleState) -> Picker {
    let (serial, view) = (state.row.serial, view(language, &state));
    let words = format!("{}\n{}", heading(language, &state), task(language, &state));
    Picker::new(Turn::Puzzle(serial), state.session, view).preceded_by(words).beside(reveal(language, serial))
}

fn reveal(language: Language, serial: u32) -> Button {
    Button::new(say!(language, "button-reveal-puzzle"), ButtonId::Reveal(serial))
}

fn view(language: Language, state: &PuzzleState) -> View {
    let facing = state.settings.facing(Some(state.solver));
    View { facing: Some(facing), theme: state.settings.theme, language, ..View::default() }
}

fn heading(language: Language, PuzzleState { row, session, rating_change, .. }: &PuzzleState) -> String {
    let change = rating_change.map(|change| format!(" ({change:+})")).unwrap_or_default();
    let mut parts = vec![format!("**{}**", markdown::title(language, session.variant()))];
    parts.push(say!(language, "puzzle-number", number = row.number + 1));
    parts.extend(row.rating.map(|own| say!(language, "puzzle-rating", rating = parts::rating(own) + &change)));
    parts.push(say!(language, "puzzle-streak", streak = row.streak, best = row.best_streak));
    parts.join(" · ")
}

fn task(language: Language, state: &PuzzleState) -> String {
    win_in(language, &state.session, state.solver, state.moves_left())
}

fn win_in(language: Language, session: &Session, solver: Seat, moves: u8) -> String {
    say!(language, "puzzle-task", side = session.variant().seat_name(solver), moves)
}

/// The post that everyone sees.
pub fn daily(daily @ &DailyPuzzle { ref row, ref puzzle, language, .. }: &DailyPuzzle) -> Message {
    let picture = picture::board(&puzzle.session, &View { language, ..View::default() });
    daily_words(daily).written_in(language).with_picture("board", picture).with_buttons([
        Button::new(say!(language, "button-solve"), ButtonId::Solve(row.id)).main(),
        rules_button(language, &row.variant),
        Button::new(say!(language, "button-leaderboard"), ButtonId::Leaderboard(None, Listing::Puzzles, 0)),
    ])
}

/// Its words alone, which change with each solver.
pub fn daily_words(&DailyPuzzle { ref row, ref puzzle, ref solvers, language }: &DailyPuzzle) -> Message {
    let name = |solver: &Solver| match (markdown::name(language, &solver.player), solver.streak) {
        (name, 0 | 1) => name,
        (name, days) => say!(language, "puzzle-solver-with-days", name, days),
    };
    let unnamed = others(language, (row.solvers as usize).saturating_sub(solvers.len()));
    let names = crate::text::list(language, solvers.iter().map(name).chain(unnamed));
    Message::lines([
        format!("### {}", say!(language, "puzzle-daily", title = markdown::title(language, &row.variant))),
        win_in(language, &puzzle.session, puzzle.session.position().turn(), puzzle.moves),
        say!(language, "puzzle-solvers", count = row.solvers, names),
    ])
}

fn moves_since(language: Language, session: &Session, ply: usize) -> String {
    last_moves(language, session, ply).iter().map(|(styled, _)| format!("`{styled}`")).collect::<Vec<_>>().join(" ")
}
