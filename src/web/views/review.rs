//! The computer's review of a line.

use serde::Serialize;

use super::position::MoveView;
use crate::computer::review::{Judgement, Review, Verdict};
use crate::language::Language;
use crate::session::Session;
use crate::text::{line_of_moves, percent, say};

#[derive(Serialize)]
pub struct ReviewView {
    /// By seat: at the start, and after each move.
    chances: Vec<Vec<f64>>,
    /// For each move, if there is fault to find with it.
    faults: Vec<Option<Fault>>,
    /// By seat.
    accuracy: Vec<Option<String>>,
    /// Places in `faults`.
    turning_points: Vec<usize>,
}

#[derive(Serialize)]
struct Fault {
    verdict: Verdict,
    better: Option<MoveView>,
    headline: String,
    detail: String,
}

impl ReviewView {
    pub fn of(language: Language, line: &Session, review: &Review) -> Self {
        let chances = std::iter::once(&review.start).chain(review.moves.iter().map(|judgement| &judgement.chances));
        Self {
            chances: chances.map(|chances| chances.shares().to_vec()).collect(),
            faults: review
                .moves
                .iter()
                .enumerate()
                .map(|(ply, judgement)| fault(language, line, ply, judgement))
                .collect(),
            accuracy: line.variant().seats().map(|seat| Some(percent(language, review.accuracy(seat)?))).collect(),
            turning_points: review.turning_points(),
        }
    }
}

fn fault(language: Language, line: &Session, ply: usize, judgement: &Judgement) -> Option<Fault> {
    let verdict = judgement.verdict?;
    let (before, after) = (line.rewound(ply), line.rewound(ply + 1));
    // A whole line is hard to read on triangles, and the board is at hand to try it on.
    let written = |from: &Session, moves: &[String]| {
        let end = from.clone().replaying([moves.first()?.as_str()]).ok()?;
        Some(line_of_moves(language, &end, from.plies().len()).join(" "))
    };
    let (side, left) = (line.variant().seat_name(judgement.seat), judgement.chances[judgement.seat]);
    let [from, to] = [left + judgement.lost, left].map(|share| percent(language, share));
    let sentences = [
        Some(say!(language, "web-chances-fall", side, before = from, after = to)),
        written(&after, &judgement.refutation).map(|moves| say!(language, "review-allows", moves) + "."),
        written(&before, &judgement.best_line).map(|moves| say!(language, "web-better", moves)),
    ];
    let played = line_of_moves(language, &after, ply).concat();
    Some(Fault {
        verdict,
        better: before.legal_move(&judgement.best).map(|mv| MoveView::of(&before, mv)),
        headline: say!(language, "web-fault", played, verdict = verdict.id()),
        detail: sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
    })
}
