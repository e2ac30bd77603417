//! What a review says of a move, in the same words for every front end.

use super::fluent::say;
use super::line::{continuation, owned, quoted_line};
use super::phrases::percent;
use crate::engine::Session;
use crate::engine::computer::review::{Judgement, Review};
use crate::language::Language;

/// Sentences in markdown.
pub struct Criticism {
    /// `12... Qxb2 is a blunder: Black's chances fall from 62% to 8%.`
    pub fault: String,
    /// The line that punishes it, unless it ends the game.
    pub allows: Option<String>,
    pub better: String,
}

impl Criticism {
    /// Of the move of a game with this number, if there is fault to find. Of each line it gives at most `plies`.
    pub fn of(language: Language, game: &Session, ply: usize, judgement: &Judgement, plies: usize) -> Option<Self> {
        let (verdict, [before, after]) = (judgement.verdict?.id(), [ply, ply + 1].map(|played| game.rewound(played)));
        let (side, left) = (game.variant().seat_name(judgement.seat), judgement.chances[judgement.seat]);
        let [from, to] = [left + judgement.lost, left].map(|share| percent(language, share));
        let line = |start, moves: &[String]| continuation(language, start, &moves[..moves.len().min(plies)]);
        let (played, refutation) =
            (owned(language, game, judgement.seat, quoted_line(language, &after, ply)), &judgement.refutation);
        Some(Self {
            fault: say!(language, "review-fault", played, verdict, side, before = from, after = to),
            allows: (!refutation.is_empty()).then(|| say!(language, "review-allows", moves = line(&after, refutation))),
            better: say!(language, "review-better", moves = line(&before, &judgement.best_line)),
        })
    }

    /// The same with the chances that the review's graph shows, before the move and after it.
    pub fn in_review(language: Language, game: &Session, review: &Review, ply: usize, plies: usize) -> Option<Self> {
        let own = review.moves.get(ply)?;
        let before = ply.checked_sub(1).map_or(&review.start, |earlier| &review.moves[earlier].chances);
        let lost = before[own.seat] - own.chances[own.seat];
        Self::of(language, game, ply, &Judgement { lost, ..own.clone() }, plies)
    }

    pub fn sentences(self) -> impl Iterator<Item = String> {
        [self.fault].into_iter().chain(self.allows).chain([self.better])
    }
}
