//! The rules a page at a time, and their exercises.

use axum::Json;
use serde::{Deserialize, Serialize};

use super::source::PositionSource;
use crate::engine::Seat;
use crate::host::Refusal;
use crate::rulebook::{self, Course, Marking};
use crate::text::{say, without_markdown};
use crate::web::error::Result;
use crate::web::site::Asker;
use crate::web::views::{BoardView, Look, Perspective, PositionView, RulesView};

#[derive(Deserialize)]
pub struct PageRequest {
    #[serde(flatten)]
    source: PositionSource,
    #[serde(flatten)]
    look: Look,
    #[serde(default)]
    page: usize,
    /// The answer to its exercise so far.
    #[serde(default)]
    tried: Vec<String>,
}

#[derive(Serialize)]
pub struct ExerciseReply {
    board: BoardView,
    position: PositionView,
    title: String,
    task: String,
    /// What the last move came to: `solved`, `right` if another must follow, or `missed`.
    attempt: Option<(&'static str, String)>,
    progress: String,
    /// The page of the next exercise.
    next: Option<usize>,
    is_local: bool,
}

pub async fn rules(asker: Asker, Json(question): Json<PageRequest>) -> Result<Json<RulesView>> {
    let (found, theme) = (question.source.find(&asker).await?, question.look.theme().unwrap_or_default());
    asker.work(move |language| Ok(Json(RulesView::of(language, &found.variant, question.page, theme)))).await
}

pub async fn exercise(asker: Asker, Json(question): Json<PageRequest>) -> Result<Json<ExerciseReply>> {
    let PageRequest { source, look, page, tried } = question;
    let (variant, is_local) = (source.find(&asker).await?.variant, asker.site.is_local());
    let answer = move |language| {
        let pages = rulebook::pages(language, &variant);
        let mut exercise = pages.get(page).and_then(|page| page.exercise(&variant)).ok_or(Refusal::Unrecognised)?;
        let (course, mut solved, mut attempt) = (Course::at(&pages, &variant, page), None, None);
        for text in tried.iter().take(2) {
            let session = exercise.session();
            let mv = exercise
                .moves()
                .into_iter()
                .find(|mv| mv.is_spelt(session.board(), text))
                .ok_or(Refusal::Unrecognised)?;
            attempt = Some(match exercise.answer(language, mv) {
                Marking::Right(_) => {
                    solved = Some(exercise.after(mv));
                    (
                        "solved",
                        if course.next.is_some() {
                            say!(language, "exercise-right")
                        } else {
                            say!(language, "exercise-last")
                        },
                    )
                }
                Marking::Halfway(rest) => {
                    exercise = *rest;
                    ("right", say!(language, "exercise-halfway"))
                }
                Marking::Wrong(why) => ("missed", without_markdown(&say!(language, "exercise-wrong", why))),
            });
        }
        let (legal, star) = if solved.is_some() { (Vec::new(), None) } else { (exercise.moves(), exercise.star()) };
        let mut session = solved.unwrap_or_else(|| exercise.session().clone());
        // So few pieces would be a draw.
        session.play_on();
        let perspective = Perspective { star, ..look.at(&session, Perspective::new(language, Seat::First)) };
        Ok(Json(ExerciseReply {
            board: BoardView::of(&session, perspective),
            position: PositionView::of(&session, &legal, perspective),
            title: pages[page].title.clone(),
            task: without_markdown(&exercise.task(language)),
            attempt,
            progress: say!(language, "exercise-progress", number = course.number, total = course.total),
            next: course.next,
            is_local,
        }))
    };
    asker.work(answer).await
}
