//! Piece values, derived from how the pieces move.

use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::Kind;
use crate::rules::kings::Tables;

/// The chance that a cell is empty, over the course of a game.
const OPENNESS: f64 = 0.7;
const PAWN: Score = 100;
/// A pawn that can never promote.
const BARREN_PAWN: Score = 80;

/// What each kind is worth, in hundredths of a pawn. The king, which is never traded, has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values(pub [Score; Kind::ALL.len()]);

impl Values {
    pub fn derive(tables: &Tables) -> Self {
        Self(Kind::ALL.map(|kind| match kind {
            Kind::King => 0,
            Kind::Pawn if tables.rules.pawns.promote_to.is_empty() => BARREN_PAWN,
            Kind::Pawn => PAWN,
            // It takes nothing, and can only stand in the way.
            Kind::Jester => worth(tables, kind) / 10,
            _ => worth(tables, kind),
        }))
    }

    pub fn of(&self, kind: Kind) -> Score {
        self.0[kind.index()]
    }
}

/// Worth grows a little faster than mobility, and is less for a piece that is shut out of part of the board.
/// The constants give chess's pieces their accepted values.
fn worth(tables: &Tables, kind: Kind) -> Score {
    let mobility = mobility(tables, kind);
    let coverage = range(tables, kind).len() as f64 / tables.rules.board.size() as f64;
    (mobility * (56.0 + 0.8 * mobility) * (0.84 + 0.16 * coverage)) as Score
}

/// The cells that a kind can expect to see, averaged over the board.
pub fn mobility(tables: &Tables, kind: Kind) -> f64 {
    let board = &tables.rules.board;
    let from = |cell| {
        let mut chances = vec![0.0_f64; board.size()];
        for line in tables.lines(kind, cell) {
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
pub fn range(tables: &Tables, kind: Kind) -> CellSet {
    let middle = Cell::new(tables.rules.board.size() / 2);
    spread(middle, |cell| reach(tables, kind, cell)).flatten().collect()
}

/// The cells that are first reached in no move, in one, in two and so on.
pub fn spread(from: Cell, reach: impl Fn(Cell) -> CellSet) -> impl Iterator<Item = CellSet> {
    let mut reached = CellSet::of(from);
    std::iter::successors(Some(reached), move |&front| {
        let next = front.into_iter().fold(CellSet::EMPTY, |next, cell| next | reach(cell)) - reached;
        reached |= next;
        (!next.is_empty()).then_some(next)
    })
}

/// Where a kind can go in one move over an empty board.
pub fn reach(tables: &Tables, kind: Kind, from: Cell) -> CellSet {
    tables.lines(kind, from).flatten().collect()
}
