//! What a game with a king states about itself.

use std::ops::RangeInclusive;

use crate::board::stride::{self, Stride};
use crate::board::{Board, Shape};
use crate::rules::Kind;

/// One part of a piece's move: some directions, and how far it may go along each.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    pub(super) strides: &'static [Stride],
    pub(super) range: usize,
    pub(super) only_from: Option<Shape>,
}

impl Gait {
    pub const fn slides(strides: &'static [Stride]) -> Self {
        Self::steps(usize::MAX, strides)
    }

    pub const fn leaps(strides: &'static [Stride]) -> Self {
        Self::steps(1, strides)
    }

    /// Up to `range` steps along one line, over empty cells.
    pub const fn steps(range: usize, strides: &'static [Stride]) -> Self {
        Self { strides, range, only_from: None }
    }

    pub const fn only_from(self, shape: Shape) -> Self {
        Self { only_from: Some(shape), ..self }
    }
}

/// How pawns move, as the first seat sees it. They all capture [`stride::ASLANT`], and have a double step.
#[derive(Clone, Debug)]
pub struct Pawns {
    pub steps: &'static [Stride],
    /// The rows on which they also capture sideways.
    pub sideways_on: Option<RangeInclusive<i32>>,
    /// With no cell ahead, a pawn may step to a cell on which it could capture.
    pub edge_step: bool,
    pub en_passant: bool,
    pub promote_to: &'static [Kind],
    /// The row on which they promote, or `None` for the rivals' arrays.
    pub promote_on: Option<i32>,
}

impl Pawns {
    pub const ORTHODOX: Self = Self {
        steps: stride::AHEAD,
        sideways_on: None,
        edge_step: false,
        en_passant: true,
        promote_to: &[Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight],
        promote_on: None,
    };
}

/// How many cells the king goes along its row.
#[derive(Clone, Copy, Debug)]
pub struct Castling {
    /// Towards the array's last rook.
    pub short: usize,
    /// Towards its first.
    pub long: usize,
}

/// The three ways to judge the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Two seats: mate loses, and stalemate draws.
    Duel,
    /// Whoever has no move is out, and leaves the army to an heir.
    Annexation,
    /// The first mate ends it, both rivals are judged after every move, and the result is in points.
    Jester,
}

/// What counts as too little to win with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// A king alone.
    BareKings,
    /// Whatever could not mate in chess.
    Chess,
}

#[derive(Debug)]
pub struct Rules {
    pub board: Board,
    pub seats: usize,
    /// The first seat's back row from the left, as letters. Its second row holds the pawns.
    pub array: &'static str,
    /// Every kind but the pawn.
    pub pieces: Vec<(Kind, Vec<Gait>)>,
    pub pawns: Pawns,
    pub castling: Option<Castling>,
    pub judge: Judge,
    pub material: Material,
}
