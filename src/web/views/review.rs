//! The computer's review of a line.

use serde::Serialize;

use super::position::MoveView;
use crate::engine::Session;
use crate::engine::computer::review::{Judgement, Review, Verdict};
use crate::language::Language;
use crate::text::{Criticism, percent, without_markdown};

#[derive(Serialize)]
pub struct ReviewView {
    /// The moves that were judged.
    line: Vec<String>,
    /// By seat: at the start, and after each move.
    chances: Vec<Vec<f64>>,
    /// For each move, if there is fault to find with it.
    faults: Vec<Option<FaultView>>,
    /// By seat.
    accuracy: Vec<Option<String>>,
    /// Places in `faults`.
    turning_points: Vec<usize>,
}

#[derive(Serialize)]
struct FaultView {
    verdict: Verdict,
    better: Option<MoveView>,
    headline: String,
    detail: String,
}

impl ReviewView {
    pub fn of(language: Language, line: &Session, review: &Review) -> Self {
        let chances = std::iter::once(&review.start).chain(review.moves.iter().map(|judgement| &judgement.chances));
        Self {
            line: line.record(),
            chances: chances.map(|chances| chances.shares().to_vec()).collect(),
            faults: review
                .moves
                .iter()
                .enumerate()
                .map(|(ply, judgement)| fault(language, line, review, (ply, judgement)))
                .collect(),
            accuracy: line.variant().seats().map(|seat| Some(percent(language, review.accuracy(seat)?))).collect(),
            turning_points: review.turning_points(),
        }
    }
}

fn fault(
    language: Language,
    line: &Session,
    review: &Review,
    (ply, judgement): (usize, &Judgement),
) -> Option<FaultView> {
    // A whole line is hard to read on triangles, and the board is at hand to try it on.
    let mut sentences =
        Criticism::in_review(language, line, review, ply, 1)?.sentences().map(|it| without_markdown(&it));
    let before = line.rewound(ply);
    Some(FaultView {
        verdict: judgement.verdict?,
        better: before.legal_move(&judgement.best).map(|mv| MoveView::of(&before, mv)),
        headline: sentences.next()?,
        detail: sentences.collect::<Vec<_>>().join(" "),
    })
}
