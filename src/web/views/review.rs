//! The computer's review of a line.

use serde::Serialize;

use super::position::MoveView;
use crate::computer::review::{Judgement, Review, Verdict};
use crate::language::Language;
use crate::session::Session;
use crate::text::english::percent;
use crate::text::line_of_moves;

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
    pub fn of(line: &Session, review: &Review) -> Self {
        let chances = std::iter::once(&review.start).chain(review.moves.iter().map(|judgement| &judgement.chances));
        Self {
            chances: chances.map(|chances| chances.shares().to_vec()).collect(),
            faults: review.moves.iter().enumerate().map(|(ply, judgement)| fault(line, ply, judgement)).collect(),
            accuracy: line.variant().seats().map(|seat| review.accuracy(seat).map(percent)).collect(),
            turning_points: review.turning_points(),
        }
    }
}

fn fault(line: &Session, ply: usize, judgement: &Judgement) -> Option<Fault> {
    let verdict = judgement.verdict?;
    let (before, after) = (line.rewound(ply), line.rewound(ply + 1));
    // A whole line is hard to read on triangles, and the board is at hand to try it on.
    let written = |from: &Session, moves: &[String]| {
        let end = from.clone().replaying([moves.first()?.as_str()]).ok()?;
        Some(line_of_moves(Language::English, &end, from.plies().len()).join(" "))
    };
    let what = match verdict {
        Verdict::Inaccuracy => "an inaccuracy",
        Verdict::Mistake => "a mistake",
        Verdict::Blunder => "a blunder",
    };
    let (side, left) = (line.variant().seat_title(judgement.seat), judgement.chances[judgement.seat]);
    let sentences = [
        Some(format!("{side}'s chances fall from {} to {}.", percent(left + judgement.lost), percent(left))),
        written(&after, &judgement.refutation).map(|moves| format!("It allows {moves}.")),
        written(&before, &judgement.best_line).map(|moves| format!("Better was {moves}.")),
    ];
    Some(Fault {
        verdict,
        better: before.legal_move(&judgement.best).map(|mv| MoveView::of(&before, mv)),
        headline: format!("{} is {what}.", line_of_moves(Language::English, &after, ply).concat()),
        detail: sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
    })
}
