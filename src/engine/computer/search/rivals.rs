//! What the search expects of two rivals. It takes them for one side, but two who were truly one would beat anyone, and
//! a search that believed it would give up a queen for a pawn to forestall a trap that nobody had set.

use super::{Node, Search, Window};
use crate::engine::computer::family::{Features, Tension};
use crate::engine::computer::score::{self, DECISIVE, INFINITE, Score};
use crate::engine::rules::{Game, Move};

/// What a rival's quiet move gains beyond `ORDINARY` counts for one part in so many.
const DOUBT: Score = 3;
const ORDINARY: Score = 100;

/// Lessens a score by the chance that its move is never played. A plan that needs two such moves is lessened twice.
#[derive(Clone, Copy)]
pub struct Discount {
    /// Scores up to this count in full, and so do forced ends.
    above: Score,
}

impl Discount {
    pub const NONE: Self = Self { above: INFINITE };

    /// For a rival's quiet move in a position with this evaluation.
    pub fn of_quiet_move(evaluation: Score) -> Self {
        Self { above: evaluation + ORDINARY }
    }

    pub fn apply(self, score: Score) -> Score {
        if self.spares(score) { score } else { self.above + (score - self.above) / DOUBT }
    }

    /// The window for scores that are yet to be discounted.
    pub fn widen(self, window: Window) -> Window {
        let least_for = |score| match self.spares(score) {
            true => score,
            false => (self.above + (score - self.above) * DOUBT).min(DECISIVE),
        };
        Window { alpha: least_for(window.alpha + 1) - 1, beta: least_for(window.beta) }
    }

    fn spares(self, score: Score) -> bool {
        score <= self.above || score::is_decisive(score)
    }
}

impl<F: Features> Search<'_, F> {
    /// Whether one of two rivals is on move.
    pub(super) fn is_rival(&self, position: &F::Game) -> bool {
        position.turn() != self.thinker && self.family.seats_in_play(position) == 3
    }

    pub(super) fn is_first_rival(&self, position: &F::Game) -> bool {
        self.is_rival(position) && position.turn() == self.thinker.next(3)
    }

    /// Whether one rival takes from the other, which a side would not do to itself.
    pub(super) fn is_infighting(&self, position: &F::Game, mv: Move) -> bool {
        self.is_rival(position) && position.victim(mv).is_some_and(|victim| victim.owner != self.thinker)
    }

    /// A rival that can win a piece from the other will not settle for less. So the other has to mind that piece, and
    /// may have to leave a second to the thinker.
    pub(super) fn least_gain(&self, position: &F::Game, node: Node) -> Option<Score> {
        if node.tension != Tension::Calm || !self.is_rival(position) {
            return None;
        }
        let other = if self.is_first_rival(position) { position.turn().next(3) } else { self.thinker.next(3) };
        self.family.spoils(position, other)
    }
}

#[test]
fn a_score_is_in_the_widened_window_just_when_its_discount_is_in_the_window() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let reach = [20, 2_000, INFINITE - 1][rng.usize(..3)];
        let [evaluation, alpha, beta, score] = [reach / 2, reach, reach, reach].map(|most| rng.i32(-most..=most));
        let discount = Discount::of_quiet_move(evaluation - ORDINARY);
        let window = Window { alpha, beta: beta.max(alpha + 1) };
        let (wide, discounted) = (discount.widen(window), discount.apply(score));
        assert_eq!([score > wide.alpha, score >= wide.beta], [discounted > alpha, discounted >= window.beta]);
        assert!(wide.alpha < wide.beta && (window.is_open() || !wide.is_open()));
    }
}
