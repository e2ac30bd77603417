//! One small move for every game, and its canonical spelling.

use super::Kind;
use crate::engine::board::{Board, Cell};

pub type MoveList = Vec<Move>;

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Act {
    /// Goes to a cell, and takes what stands there.
    Go,
    DoubleStep,
    EnPassant,
    /// Leaves the board together with the jester.
    TakeJester,
    /// `O-O`. The cells are the king's.
    CastleShort,
    /// `O-O-O`.
    CastleLong,
    /// Puts a new pawn on `to`, which is also `from`.
    Place,
    /// Enters a camp from `from`, which is also `to`.
    Camp,
    /// Black's choice of side in Katarenga.
    Keep,
    Turn,
    /// The null move of annotated chess games. It is never legal in play.
    Pass,
    /// Puts a piece from the hand on `to`, which is also `from`.
    Drop(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
    pub act: Act,
    pub promotion: Option<Kind>,
}

impl Move {
    pub const fn new(act: Act, from: Cell, to: Cell) -> Self {
        Self { from, to, act, promotion: None }
    }

    /// A placement, a drop or a camp entry.
    pub const fn on(act: Act, cell: Cell) -> Self {
        Self::new(act, cell, cell)
    }

    /// A move that concerns no cell.
    pub const fn bare(act: Act) -> Self {
        Self::on(act, Cell::new(0))
    }

    /// The cell that a piece leaves, if any.
    pub fn origin(self) -> Option<Cell> {
        (!matches!(self.act, Act::Place | Act::Drop(_) | Act::Keep | Act::Turn | Act::Pass)).then_some(self.from)
    }

    /// The cell at which a piece arrives, if any.
    pub fn destination(self) -> Option<Cell> {
        (!matches!(self.act, Act::Camp | Act::Keep | Act::Turn | Act::Pass)).then_some(self.to)
    }

    /// The kind that comes from the hand, if this is a drop.
    pub fn dropped(self) -> Option<Kind> {
        if let Act::Drop(kind) = self.act { Some(kind) } else { None }
    }

    pub fn is_castling(self) -> bool {
        matches!(self.act, Act::CastleShort | Act::CastleLong)
    }

    /// The spelling that is stored, and that `--json` prints.
    pub fn canonical(self, board: &Board) -> String {
        self.spelling(board).collect()
    }

    pub fn is_spelt(self, board: &Board, canonical: &str) -> bool {
        self.spelling(board).try_fold(canonical, |rest, part| rest.strip_prefix(part)) == Some("")
    }

    fn spelling(self, board: &Board) -> impl Iterator<Item = &str> {
        let (from, to) = (board.name(self.from), board.name(self.to));
        let parts = match self.act {
            Act::CastleShort => ["O-O", "", ""],
            Act::CastleLong => ["O-O-O", "", ""],
            Act::Keep => ["keep", "", ""],
            Act::Turn => ["turn", "", ""],
            Act::Pass => ["--", "", ""],
            Act::Place => [to, "", ""],
            Act::Drop(kind) => [kind.as_str(), "@", to],
            Act::Camp => [from, "-", "camp"],
            Act::Go | Act::DoubleStep | Act::EnPassant | Act::TakeJester => [from, "-", to],
        };
        parts.into_iter().chain(self.promotion.into_iter().flat_map(|kind| ["=", kind.as_str()]))
    }
}
