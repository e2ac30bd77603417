//! How a move of Katarenga looks before it is tried.

use super::{PAWN, Racecourse, Squares, pawns};
use crate::engine::computer::family::{Tactics, Tension};
use crate::engine::computer::score::Score;
use crate::engine::rules::katarenga::{CAMPS, Position};
use crate::engine::rules::{Act, Game, Move};

/// What it promises to put a pawn in danger, to take one out of it, to attack an unguarded one, and to see a square.
const EXPOSING: Score = -150;
const SAVING: Score = 160;
const ATTACKING: Score = 120;
const SEEING: Score = 3;
/// Divided by a pawn's distance from the camps.
const NEARNESS: Score = 90;

#[derive(Default)]
pub struct KatarengaThreats {
    /// The mover's pawns that are attacked and unguarded.
    hanging: Squares,
    /// The squares that the rival sees, and that no second pawn of the mover's does.
    unsafe_squares: Squares,
    /// The rival's unguarded pawns.
    loose: Squares,
}

impl Tactics for Racecourse<'_> {
    type Game = Position;
    type Threats = KatarengaThreats;

    // The best move is often a quiet one that promises little, but the evaluation foresees the race well.
    const FUTILITY: Score = 35;
    const PATIENCE: i32 = 3;
    // One pawn less can turn the whole race.
    const WINDFALL: Score = 370;

    fn node_cost(&self) -> f64 {
        0.7
    }

    fn board_key(&self) -> u64 {
        self.layout.key()
    }

    fn threats(&self, position: &Position) -> KatarengaThreats {
        let [own, rival] = [position.turn(), position.turn().next(2)].map(|seat| self.side(position, seat));
        KatarengaThreats {
            hanging: (own.pawns & rival.seen) - own.seen,
            unsafe_squares: rival.seen - own.twice,
            loose: rival.pawns - rival.seen,
        }
    }

    fn promise(&self, position: &Position, threats: &KatarengaThreats, mv: Move) -> Score {
        let nearness = |cell| NEARNESS / Score::from(self.distance(position.turn(), cell));
        let progress = nearness(mv.to) - nearness(mv.from);
        if threats.unsafe_squares.contains(mv.to) {
            return progress + EXPOSING;
        }
        let sight = self.layout.narrow_sight(mv.to, position.occupied().narrow());
        progress
            + SAVING * Score::from(threats.hanging.contains(mv.from))
            + ATTACKING * Score::from(!(sight & threats.loose).is_empty())
            + SEEING * sight.len() as Score
    }

    fn tension(&self, position: &Position) -> Tension {
        let (mover, rival) = (position.turn(), position.turn().next(2));
        if self.is_about_to_win(position, rival) {
            Tension::Threatened
        } else if position.camped(rival) == CAMPS || position.strength(mover) < CAMPS {
            Tension::Tense
        } else {
            Tension::Calm
        }
    }

    fn may_threaten(&self, position: &Position, mv: Move) -> bool {
        self.distance(position.turn(), mv.to) == 1 && position.camped(position.turn()) > 0
    }

    fn gain(&self, position: &Position, mv: Move) -> Score {
        match mv.act {
            Act::Camp if position.camped(position.turn()) > 0 => 20 * PAWN,
            Act::Camp => PAWN,
            _ if !position.occupied().narrow::<1>().contains(mv.to) => 0,
            // The nearer a pawn is to the camps, the more of the race goes with it.
            _ => PAWN + 2 * PAWN / Score::from(self.distance(position.turn().next(2), mv.to)),
        }
    }

    fn hangs(&self, _: &Position, threats: &KatarengaThreats, mv: Move, allowance: Score) -> bool {
        allowance < PAWN && threats.unsafe_squares.contains(mv.to)
    }

    fn may_pass(&self, position: &Position) -> bool {
        pawns(position, position.turn()).len() > 2
    }
}
