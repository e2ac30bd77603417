//! A study's board, its picker and its list of moves.

use super::parts::{button, chances, continuation, heading, link_to, moves_since, view};
use crate::computer::Line;
use crate::discord::button::{StudyAct, Turn};
use crate::discord::message::{Button, Message};
use crate::discord::messages::parts::{page_number, paging};
use crate::discord::messages::picker::{Picker, Step};
use crate::discord::{ButtonId, markdown};
use crate::host::{Studied, Study};
use crate::notation::{pgn, styled};
use crate::picture::{self, Marks, View};
use crate::text::{self, english};

/// Four menus' worth, which leaves a row for the way back.
const PAGE_MOVES: usize = 100;
/// One row.
const SIDE_LINES_OFFERED: usize = 5;
const ADVICE_PLIES: usize = 5;
const COMMENT_LENGTH: usize = 400;

pub fn board(study: &Study) -> Message {
    let is_new = study.tree.count_moves() == study.game_line.len() && study.is_at_games_end();
    let tip = is_new.then(|| "-# Only you see this. Try moves for any side, or type them with `/study move:`.".into());
    with_board(study, whereabouts(study).into_iter().chain(tip), Marks::None)
}

/// The same with the computer's best lines, and an arrow for the first.
pub fn advice(study: &Study, lines: &[Line]) -> Message {
    let session = &study.session;
    let spell = |line: &Line| {
        let moves: Vec<String> = line.moves.iter().take(ADVICE_PLIES).map(|mv| mv.canonical(session.board())).collect();
        format!("- {}\n  -# {}", continuation(session, &moves), chances(session.variant(), &line.chances))
    };
    let words = [heading(study, "the computer's best moves")].into_iter().chain(lines.iter().map(spell));
    let best = lines.first().and_then(|line| line.moves.first().copied());
    with_board(study, words, best.map_or(Marks::None, Marks::Advice))
}

fn with_board(study: &Study, lines: impl IntoIterator<Item = String>, marks: Marks) -> Message {
    let (session, turn) = (&study.session, Turn::Study(study.id, study.node));
    let act = |label, act| button(study, label, act);
    // They keep their places, so that one can tap through a game without looking. A live game may have gone on.
    let (has_previous, has_next) = (study.previous().is_some(), study.next().is_some());
    let may_have_next = has_next || (study.is_in_game() && study.hosted().is_some_and(|game| !game.has_ended()));
    let steps = [
        act("First", StudyAct::First).enabled_if(has_previous),
        act("Previous", StudyAct::Previous).enabled_if(has_previous),
        act("Next", StudyAct::Next).enabled_if(may_have_next),
        act("Last", StudyAct::Last).enabled_if(may_have_next),
        act("Go to", StudyAct::List(None)).enabled_if(has_previous || has_next),
    ];
    let is_open = session.outcome().is_none();
    let second_row = match marks {
        Marks::Advice(best) => {
            Some(Button::new("Try that", ButtonId::Play(turn.clone(), best.canonical(session.board()))))
        }
        _ => (is_open && study.hosted().is_none_or(|game| !game.is_guarded()))
            .then(|| act("Ask the computer", StudyAct::Analyse)),
    };
    let work = [
        is_open.then(|| Button::new("Try a move", ButtonId::Pick(turn)).main()),
        second_row,
        (!study.is_in_game() && !study.game_line.is_empty()).then(|| act("Back to the game", StudyAct::Return)),
        study.has_review().then(|| act("Review", StudyAct::Review)),
    ];
    let side_line = |(node, mv): (_, &String)| {
        Some(link_to(study, format!("↳ {}", styled(session, session.legal_move(mv)?)), node))
    };
    let side_lines: Vec<Button> = study.side_lines().filter_map(side_line).collect();
    let plans = study.hosted().filter(|game| game.allows_plans() && study.seat.is_some());
    let rest = [
        Some(act("Share", StudyAct::Share)),
        is_open.then(|| act("Play from here", StudyAct::ChooseRival)),
        Some(act("FEN and PGN", StudyAct::Export)),
        Some(act("Flip", StudyAct::Flip)),
    ];
    let shown = if matches!(marks, Marks::None) { study.shown() } else { session };
    Message::lines(lines)
        .with_picture("board", picture::board(shown, &View { marks, ..view(study) }))
        .with_buttons(steps)
        .with_buttons(work.into_iter().flatten())
        .with_buttons(side_lines.into_iter().rev().take(SIDE_LINES_OFFERED).rev())
        .with_buttons(
            keep_as_plan(study)
                .into_iter()
                .chain(plans.map(|game| Button::new("Plans", ButtonId::Plans(game.id(), 0)))),
        )
        .with_buttons(rest.into_iter().flatten())
}

fn keep_as_plan(study: &Study) -> Option<Button> {
    study.plannable().map(|_| button(study, "Keep as plan", StudyAct::KeepPlan).agreeing())
}

/// The heading, and how the position was reached.
fn whereabouts(study: &Study) -> Vec<String> {
    let (session, in_game) = (&study.session, study.plies_in_game());
    let (played, length) = (session.plies().len(), study.game_line.len());
    let mut lines = vec![heading(study, "study")];
    match played.checked_sub(1) {
        None if length == 0 => {}
        None => lines.push(format!("The start. The game has {}.", english::count(length as i64, "move"))),
        Some(last) if study.is_in_game() => {
            let words = text::describe(&session.rewound(last), session.plies()[last].mv);
            lines.push(format!("{} · {words} · {played} of {length}", moves_since(session, last)));
        }
        Some(_) if length == 0 => lines.push(moves_since(session, 0)),
        Some(_) => lines.push(format!("Side line: {}", moves_since(session, in_game))),
    }
    if let (Studied::Saved(opened), true) = (&study.studied, study.is_in_game()) {
        let comment = markdown::clip(&pgn::comment_after(&opened.notes, played), COMMENT_LENGTH);
        lines.extend((!comment.is_empty()).then(|| format!("> {}", text::as_markdown(&comment))));
    }
    lines.extend(study.shown().outcome().map(|outcome| format!("{}.", text::verdict(session.variant(), outcome))));
    lines
}

/// It stays open from move to move, until the line ends.
pub fn picker(study: &Study, step: &Step) -> Message {
    if study.session.outcome().is_some() {
        return board(study);
    }
    let back = study.previous().map(|node| Button::new("Back up", ButtonId::Pick(Turn::Study(study.id, node))));
    let extras = [back, keep_as_plan(study), Some(link_to(study, "Done", study.node).main())];
    let picker = Picker::new(Turn::Study(study.id, study.node), study.session.clone(), view(study));
    extras.into_iter().flatten().fold(picker, Picker::beside).preceded_by(whereabouts(study).join("\n")).show(step)
}

/// Every move of the line that is shown. Without a page, it is the one with the present move.
pub fn list(study: &Study, page: Option<usize>) -> Message {
    let end = study.last();
    let moves = text::numbered_moves(&study.session_at(end), 0).into_iter().zip(study.tree.path(end));
    let pages = moves.len().div_ceil(PAGE_MOVES).max(1);
    let page = page.unwrap_or(study.session.plies().len().saturating_sub(1) / PAGE_MOVES).min(pages - 1);
    let shown: Vec<Button> =
        moves.skip(page * PAGE_MOVES).take(PAGE_MOVES).map(|(label, node)| link_to(study, label, node)).collect();
    let turn_to = |page| ButtonId::Study(study.id, study.node, StudyAct::List(Some(page)));
    Message::new(format!("{}{}\nChoose a move to go to.", heading(study, "study"), page_number(page, pages)))
        .with_ranges(&shown)
        .with_buttons(paging(page, pages, turn_to).chain([button(study, "Back", StudyAct::Show)]))
}
