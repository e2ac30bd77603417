//! Piece values, derived from how the pieces move.

use crate::engine::board::{Cell, CellSet};
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::{Fate, GoalEvent, Mode, Rules};
use crate::engine::rules::{Kind, Seat};

/// The chance that a cell is empty, over the course of a game.
const OPENNESS: f64 = 0.7;
const PAWN: Score = 100;
/// A pawn that can never promote.
const BARREN_PAWN: Score = 80;
/// The one piece whose capture loses the game.
const VITAL: Score = 1500;
/// Keeps the sum of any army's values far from the limits of a score.
const GREATEST: f64 = 2500.0;

/// What each kind is worth, in hundredths of a pawn. The king, which is never traded, has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values(pub [Score; Kind::COUNT]);

impl Values {
    pub fn derive(rules: &Rules) -> Self {
        let worth = |kind| if rules.recycles() { worth_with_drops(rules, kind) } else { worth(rules, kind) };
        let as_it_is = Kind::ALL.map(|kind| if rules.kinds.contains(&kind) { worth(kind).min(GREATEST) } else { 0.0 });
        Self(Kind::ALL.map(|kind| {
            let own = as_it_is[kind.index()];
            let choices: Vec<Kind> =
                rules.armies.iter().flat_map(|army| &army.promotions[kind.index()]).copied().collect();
            let promoted = choices.iter().map(|choice| as_it_is[choice.index()]).fold(own, f64::max);
            match kind {
                _ if rules.is_king(kind) => 0,
                _ if is_vital(rules, kind) => VITAL,
                Kind::PAWN if rules.recycles() => own as Score,
                Kind::PAWN if choices.is_empty() => BARREN_PAWN,
                Kind::PAWN => PAWN,
                // It takes nothing, and can only stand in the way.
                _ if rules.jester == Some(kind) => own as Score / 10,
                _ => (own + 0.3 * (promoted - own)) as Score,
            }
        }))
    }

    pub fn of(&self, kind: Kind) -> Score {
        self.0[kind.index()]
    }
}

fn is_vital(rules: &Rules, kind: Kind) -> bool {
    let is_last = |seat| {
        let mut losses = rules.end.goals_of(seat).filter(|goal| goal.fate == Fate::Loss);
        rules.homes(kind, seat).len() == 1 && losses.any(|goal| goal.event == GoalEvent::Extinction(vec![kind]))
    };
    Seat::all(rules.seats).any(is_last)
}

/// Worth grows a little faster than mobility, and is less for a piece that is shut out of part of the board.
/// The constants give chess's pieces their accepted values.
fn worth(rules: &Rules, kind: Kind) -> f64 {
    let mobility = mobility(rules, kind);
    let coverage = range(rules, kind).len() as f64 / rules.board.size() as f64;
    mobility * (56.0 + 0.8 * mobility) * (0.84 + 0.16 * coverage)
}

/// A piece in the hand reaches every cell, so small pieces are worth more and large ones less.
fn worth_with_drops(rules: &Rules, kind: Kind) -> f64 {
    let mobility = mobility(rules, kind);
    if kind == Kind::PAWN { 20.0 + 55.0 * mobility } else { 90.0 + 50.0 * mobility }
}

/// The cells that a kind can expect to see, averaged over the board. Where a piece captures otherwise than it moves,
/// its captures count twice as much.
pub fn mobility(rules: &Rules, kind: Kind) -> f64 {
    if kind == Kind::PAWN || rules.jester == Some(kind) {
        return sight(rules, kind, Mode::Either);
    }
    let [moves, captures] = [Mode::Quiet, Mode::Capture].map(|mode| sight(rules, kind, mode));
    moves + (captures - moves) * 2.0 / 3.0
}

fn sight(rules: &Rules, kind: Kind, mode: Mode) -> f64 {
    let board = &rules.board;
    let from = |cell| {
        let mut chances = vec![0.0_f64; board.size()];
        for line in rules.lines(kind, Seat::First, cell, mode) {
            let mut chance = 1.0;
            for to in line {
                chances[to.index()] = chances[to.index()].max(chance);
                chance *= OPENNESS;
            }
        }
        chances.iter().sum::<f64>()
    };
    board.cells().map(from).sum::<f64>() / board.size() as f64
}

/// The cells that a kind can ever reach from the middle of the board.
fn range(rules: &Rules, kind: Kind) -> CellSet {
    let middle = CellSet::of(Cell::new(rules.board.size() / 2));
    middle.spread(|cell| rules.lines(kind, Seat::First, cell, Mode::Either).flatten().collect()).flatten().collect()
}
