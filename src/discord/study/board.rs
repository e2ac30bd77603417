//! A study's board, its picker and its list of moves.

use super::parts::{button, chances, heading, link_to, moves_since, view};
use crate::discord::ButtonId;
use crate::discord::common::parts::{page_number, paging};
use crate::discord::common::picker::{Picker, Step};
use crate::discord::transport::button::{StudyAct, Turn};
use crate::discord::transport::markdown;
use crate::discord::transport::message::{Button, Message};
use crate::engine::computer::Line;
use crate::engine::notation::pgn::{self};
use crate::host::{Studied, Study};
use crate::language::Language;
use crate::picture::{self, Marks, View};
use crate::text::{self, continuation, say};

/// Four menus' worth, which leaves a row for the way back.
const PAGE_MOVES: usize = 100;
/// One row.
const SIDE_LINES_OFFERED: usize = 5;
const ADVICE_PLIES: usize = 5;
const COMMENT_LENGTH: usize = 400;
const OMISSIONS_NAMED: usize = 3;
const OMISSION_LENGTH: usize = 250;

pub fn board(language: Language, study: &Study, has_web: bool) -> Message {
    let is_new = study.tree.count_moves() == study.game_line.len() && study.is_at_games_end();
    let tip = is_new.then(|| say!(language, "study-tip"));
    with_board(
        language,
        study,
        whereabouts(language, study).into_iter().chain(omissions(language, study)).chain(tip),
        Marks::None,
        has_web,
    )
}

/// What could not be kept of a file that has just been opened.
fn omissions(language: Language, study: &Study) -> Vec<String> {
    let Studied::Saved(saved) = &study.studied else { return Vec::new() };
    let words = |omission| text::as_markdown(&markdown::clip(&text::omission(language, omission), OMISSION_LENGTH));
    let more = saved.omissions.len().saturating_sub(OMISSIONS_NAMED);
    let more = (more > 0).then(|| say!(language, "study-more-lines-cut", count = more));
    saved.omissions.iter().take(OMISSIONS_NAMED).map(words).chain(more).collect()
}

/// The same with the computer's best lines, and an arrow for the first.
pub fn advice(language: Language, study: &Study, lines: &[Line], has_web: bool) -> Message {
    let session = &study.session;
    let spell = |line: &Line| {
        let moves: Vec<String> = line.moves.iter().take(ADVICE_PLIES).map(|mv| mv.canonical(session.board())).collect();
        format!(
            "- {}\n  -# {}",
            continuation(language, session, &moves),
            chances(language, session.variant(), &line.chances)
        )
    };
    let words =
        [heading(language, study, say!(language, "study-best-moves"))].into_iter().chain(lines.iter().map(spell));
    let best = lines.first().and_then(|line| line.moves.first().copied());
    with_board(language, study, words, best.map_or(Marks::None, Marks::Advice), has_web)
}

fn with_board(
    language: Language,
    study: &Study,
    lines: impl IntoIterator<Item = String>,
    marks: Marks,
    has_web: bool,
) -> Message {
    let (session, turn) = (&study.session, Turn::Study(study.id, study.node));
    let act = |label: String, act| button(study, label, act);
    // They keep their places, so that one can tap through a game without looking. A live game may have gone on.
    let (has_previous, has_next) = (study.previous().is_some(), study.next().is_some());
    let may_have_next = has_next || (study.is_in_game() && study.hosted().is_some_and(|game| !game.has_ended()));
    let steps = [
        act(say!(language, "button-first"), StudyAct::First).enabled_if(has_previous),
        act(say!(language, "button-previous"), StudyAct::Previous).enabled_if(has_previous),
        act(say!(language, "button-next"), StudyAct::Next).enabled_if(may_have_next),
        act(say!(language, "button-last"), StudyAct::Last).enabled_if(may_have_next),
        act(say!(language, "button-go-to"), StudyAct::List(None)).enabled_if(has_previous || has_next),
    ];
    let is_open = session.outcome().is_none();
    let second_row = match marks {
        Marks::Advice(best) => Some(Button::new(
            say!(language, "button-try-that"),
            ButtonId::Play(turn.clone(), best.canonical(session.board())),
        )),
        _ => (is_open && study.hosted().is_none_or(|game| !game.is_guarded()))
            .then(|| act(say!(language, "button-ask-computer"), StudyAct::Analyse)),
    };
    let work = [
        is_open.then(|| Button::new(say!(language, "button-try-a-move"), ButtonId::Pick(turn)).main()),
        second_row,
        (!study.is_in_game() && !study.game_line.is_empty())
            .then(|| act(say!(language, "button-back-to-game"), StudyAct::Return)),
        study.has_review().then(|| act(say!(language, "button-review"), StudyAct::Review)),
        keep_as_plan(language, study),
    ];
    let mut side_lines = side_line_buttons(language, study, 0, SIDE_LINES_OFFERED);
    let count = study.side_lines().count();
    if count > SIDE_LINES_OFFERED {
        side_lines.truncate(SIDE_LINES_OFFERED - 1);
        side_lines.push(act(say!(language, "button-all-side-lines", count), StudyAct::SideLines(0)));
    }
    let shown = if matches!(marks, Marks::None) { study.shown() } else { session };
    let pointers = study.annotation().pointers(session.board());
    Message::lines(lines)
        .with_picture("board", picture::board(shown, &View { marks, pointers, ..view(language, study) }))
        .with_buttons(steps)
        .with_buttons(work.into_iter().flatten())
        .with_buttons(side_lines)
        .with_menu(&say!(language, "menu-study-edit"), &edits(language, study))
        .with_menu(&say!(language, "menu-study-more"), &more(language, study, has_web))
}

fn edits(language: Language, study: &Study) -> Vec<Button> {
    let act = |label: String, act| button(study, label, act);
    let (has_move, own) = (study.previous().is_some(), study.annotation().mark());
    let changes = [
        study.can_undo.then(|| act(say!(language, "button-undo-edit"), StudyAct::Undo)),
        Some(act(say!(language, "button-comment"), StudyAct::Comment)),
        study.can_promote().then(|| act(say!(language, "button-promote-line"), StudyAct::Promote)),
        study.can_delete().then(|| act(say!(language, "button-delete-line"), StudyAct::Delete)),
        own.map(|_| act(say!(language, "button-no-mark"), StudyAct::Mark(None))),
    ];
    let marks = pgn::JUDGEMENTS.into_iter().enumerate().filter(|mark| has_move && Some(mark.1) != own);
    let mark = |(index, mark): (usize, &str)| act(say!(language, "button-mark", mark), StudyAct::Mark(Some(index)));
    changes.into_iter().flatten().chain(marks.map(mark)).collect()
}

fn more(language: Language, study: &Study, has_web: bool) -> Vec<Button> {
    let (act, is_open) = (|label: String, act| button(study, label, act), study.session.outcome().is_none());
    let plans = study.hosted().filter(|game| game.allows_plans() && study.seat.is_some());
    let choices = [
        is_open.then(|| act(say!(language, "button-library"), StudyAct::Library)),
        has_web.then(|| act(say!(language, "button-open-board"), StudyAct::Link)),
        plans.map(|game| Button::new(say!(language, "button-plans"), ButtonId::Plans(game.id(), 0))),
        Some(act(say!(language, "button-share"), StudyAct::Share)),
        is_open.then(|| act(say!(language, "button-play-from-here"), StudyAct::ChooseRival)),
        Some(act(say!(language, "button-fen-and-pgn"), StudyAct::Export)),
        Some(act(say!(language, "button-flip"), StudyAct::Flip)),
    ];
    choices.into_iter().flatten().collect()
}

fn side_line_buttons(language: Language, study: &Study, skip: usize, most: usize) -> Vec<Button> {
    let session = &study.session;
    let enter = |(node, mv): (_, &String)| {
        Some(link_to(study, format!("↳ {}", text::styled(language, session, session.find(mv)?)), node))
    };
    study.side_lines().skip(skip).take(most).filter_map(enter).collect()
}

/// Every side line that begins at the position.
pub fn side_lines(language: Language, study: &Study, page: usize) -> Message {
    let pages = study.side_lines().count().div_ceil(PAGE_MOVES).max(1);
    let page = page.min(pages - 1);
    let turn_to = |page| ButtonId::Study(study.id, study.node, StudyAct::SideLines(page));
    let (prompt, back) =
        (say!(language, "study-choose-move"), button(study, say!(language, "button-back"), StudyAct::Show));
    Message::lines([
        heading(language, study, say!(language, "study")) + &page_number(language, page, pages),
        prompt.clone(),
    ])
    .with_choices(&prompt, side_line_buttons(language, study, page * PAGE_MOVES, PAGE_MOVES))
    .with_buttons(paging(language, page, pages, turn_to).chain([back]))
}

/// What is written of the move that leads to the position.
fn annotation(language: Language, study: &Study) -> Option<String> {
    let (session, played, own) = (&study.session, study.session.plies().len(), study.annotation());
    let words = |notes: &[String]| text::as_markdown(&markdown::clip(&pgn::comment(notes), COMMENT_LENGTH));
    let (before, mark) = (words(&own.before), own.mark());
    let mv = session.plies().last().filter(|_| mark.is_some() || !before.is_empty()).map(|ply| {
        format!("`{}{}`", text::styled(language, &session.rewound(played - 1), ply.mv), mark.unwrap_or_default())
    });
    let parts = [before, mv.unwrap_or_default(), words(&own.after)].into_iter().filter(|part| !part.is_empty());
    parts.reduce(|all, next| format!("{all} {next}")).map(|line| format!("> {line}"))
}

fn keep_as_plan(language: Language, study: &Study) -> Option<Button> {
    study.plannable().map(|_| button(study, say!(language, "button-keep-as-plan"), StudyAct::KeepPlan).agreeing())
}

/// The heading, and how the position was reached.
fn whereabouts(language: Language, study: &Study) -> Vec<String> {
    let (session, in_game) = (&study.session, study.plies_in_game());
    let (played, length) = (session.plies().len(), study.game_line.len());
    let mut lines = vec![heading(language, study, say!(language, "study"))];
    match played.checked_sub(1) {
        None if length == 0 => {}
        None => lines.push(say!(language, "study-start", count = length)),
        Some(last) if study.is_in_game() => {
            let words = text::gloss(language, &session.rewound(last), session.plies()[last].mv);
            lines.push(say!(
                language,
                "study-move-of-game",
                styled = moves_since(language, session, last),
                words,
                played,
                length
            ));
        }
        Some(_) if length == 0 => lines.push(moves_since(language, session, 0)),
        Some(_) => lines.push(say!(language, "study-side-line", moves = moves_since(language, session, in_game))),
    }
    lines.extend(annotation(language, study));
    lines.extend(
        study.shown().outcome().map(|outcome| format!("{}.", text::verdict(language, session.variant(), outcome))),
    );
    lines
}

/// It stays open from move to move, until the line ends.
pub fn picker(language: Language, study: &Study, step: &Step, has_web: bool) -> Message {
    if study.session.outcome().is_some() {
        return board(language, study, has_web);
    }
    let extras =
        [keep_as_plan(language, study), Some(link_to(study, say!(language, "button-done"), study.node).main())];
    let picker = Picker::new(Turn::Study(study.id, study.node), study.session.clone(), view(language, study));
    extras
        .into_iter()
        .flatten()
        .fold(picker, Picker::beside)
        .preceded_by(whereabouts(language, study).join("\n"))
        .show(step)
}

/// Every move of the line that is shown. Without a page, it is the one with the present move.
pub fn list(language: Language, study: &Study, page: Option<usize>) -> Message {
    let end = study.last();
    let moves = text::numbered_moves(language, &study.session_at(end), 0).into_iter().zip(study.tree.path(end));
    let pages = moves.len().div_ceil(PAGE_MOVES).max(1);
    let page = page.unwrap_or(study.session.plies().len().saturating_sub(1) / PAGE_MOVES).min(pages - 1);
    let shown: Vec<Button> =
        moves.skip(page * PAGE_MOVES).take(PAGE_MOVES).map(|(label, node)| link_to(study, label, node)).collect();
    let turn_to = |page| ButtonId::Study(study.id, study.node, StudyAct::List(Some(page)));
    Message::lines([
        heading(language, study, say!(language, "study")) + &page_number(language, page, pages),
        say!(language, "study-choose-move"),
    ])
    .with_ranges(&shown)
    .with_buttons(paging(language, page, pages, turn_to).chain([button(
        study,
        say!(language, "button-back"),
        StudyAct::Show,
    )]))
}
