//! The rules of a game with a king, as its file states them. Cells and directions are as the first seat sees them.

use serde::Deserialize;

use super::{End, Fate};
use crate::engine::board::stride::Stride;
use crate::engine::board::{Board, Cell, CellSet};
use crate::engine::rules::{Act, Kind, Reason, Seat};

/// Whether a move goes to empty cells, captures, or does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Quiet,
    Capture,
    Either,
}

/// One direction in which a piece moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub stride: Stride,
    /// The most steps that it takes, over empty cells.
    pub range: usize,
    pub mode: Mode,
    /// The cells of the shape that it is for.
    pub from: CellSet,
    /// A piece on its [legs](Board::legs) blocks it.
    pub is_lame: bool,
    pub condition: MoveCondition,
}

/// What must hold for a piece to have a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveCondition {
    pub from: CellSet,
    pub to: CellSet,
    /// The piece has not moved.
    pub is_initial: bool,
}

impl MoveCondition {
    pub const NONE: Self = Self { from: CellSet::ALL, to: CellSet::ALL, is_initial: false };
}

#[derive(Clone, Debug, Default)]
pub struct PieceRules {
    pub directions: Vec<Direction>,
    /// Where any move of it may end. The directions hold this and the extra moves already.
    pub within: CellSet,
    pub extras: Vec<ExtraMoves>,
    pub drop_zone: CellSet,
    /// What it counts for in an impasse.
    pub points: u8,
}

/// Moves that a piece has only from a zone, or to one.
#[derive(Clone, Debug)]
pub struct ExtraMoves {
    /// In Betza's notation.
    pub moves: String,
    pub from: CellSet,
    pub to: CellSet,
}

impl PieceRules {
    pub fn has_initial_moves(&self) -> bool {
        self.directions.iter().any(|direction| direction.condition.is_initial)
    }
}

/// What holds for the moves of all pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Moves {
    pub must_capture: bool,
    pub no_checks: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Pawns {
    /// The cells from which a double step can be answered so.
    pub en_passant: CellSet,
    /// With no cell ahead, a pawn may step to a cell on which it could capture.
    pub edge_step: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Promotion {
    pub zone: CellSet,
    /// A piece may stay as it is, unless it could then never move again.
    pub is_optional: bool,
    /// A move that starts in the zone promotes too.
    pub on_leaving: bool,
}

/// One way to castle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wing {
    pub act: Act,
    pub rook: Kind,
    /// The king's row, from the left.
    pub row: Vec<Cell>,
    /// The places in that row of the king and the rook, as the array has them.
    pub from: [usize; 2],
    pub to: [usize; 2],
}

#[derive(Clone, Debug)]
pub struct Shuffle {
    pub zone: CellSet,
    /// The kinds whose pieces stand on cells of different colours.
    pub colours: Vec<Kind>,
    /// Pieces that keep this order, from the left.
    pub order: Vec<Kind>,
}

/// What one seat begins with, and the rules that may be its own.
#[derive(Clone, Debug)]
pub struct Army {
    pub array: Vec<(Cell, Kind)>,
    pub hand: Vec<Kind>,
    /// By kind: what it may become.
    pub promotions: [Vec<Kind>; Kind::COUNT],
    pub castling: Vec<Wing>,
}

#[derive(Clone, Copy, Debug)]
pub struct Drops {
    /// Captured pieces go to the captor's hand.
    pub takes_captures: bool,
    pub one_pawn_per_file: bool,
    pub no_pawn_mate: bool,
}

/// By seat, then cell: what the first seat's cell is to that one.
#[derive(Clone, Debug)]
pub struct Views(Vec<Vec<Cell>>);

impl Views {
    /// `next` takes each cell to its like for the next seat.
    pub fn new(next: &[Cell], seats: usize) -> Self {
        let own = (0..next.len()).map(Cell::new).collect();
        let turned = |cells: &Vec<Cell>| Some(cells.iter().map(|cell| next[cell.index()]).collect());
        Self(std::iter::successors(Some(own), turned).take(seats).collect())
    }

    pub fn image(&self, seat: Seat, cell: Cell) -> Cell {
        self.0[seat.index()][cell.index()]
    }

    pub fn images(&self, seat: Seat, cells: CellSet) -> CellSet {
        cells.into_iter().map(|cell| self.image(seat, cell)).collect()
    }

    /// The cell that is to the first seat what `cell` is to this one.
    pub fn original(&self, seat: Seat, cell: Cell) -> Cell {
        self.0[(self.0.len() - seat.index()) % self.0.len()][cell.index()]
    }
}

#[derive(Debug)]
pub struct Rules {
    pub board: Board,
    pub seats: usize,
    /// Carries the array and the zones to the other seats.
    pub places: Views,
    /// Carries the moves. A second seat keeps its own left and right, even where its array is mirrored.
    pub facings: Views,
    /// By seat.
    pub armies: Vec<Army>,
    pub shuffle: Option<Shuffle>,
    /// Whether K is a king that can be checked, and not an ordinary piece.
    pub is_royal: bool,
    /// The kinds that the game has, in the order of its file.
    pub kinds: Vec<Kind>,
    /// By kind.
    pub pieces: [PieceRules; Kind::COUNT],
    /// The kind that captures nothing, and is taken only while both rivals attack it, together with its taker.
    pub jester: Option<Kind>,
    pub pawns: Pawns,
    pub promotion: Promotion,
    pub moves: Moves,
    pub drops: Option<Drops>,
    pub end: End,
}

impl Rules {
    pub fn piece(&self, kind: Kind) -> &PieceRules {
        &self.pieces[kind.index()]
    }

    pub fn army(&self, army: Seat) -> &Army {
        &self.armies[army.index()]
    }

    pub fn promotions(&self, kind: Kind, army: Seat) -> &[Kind] {
        &self.army(army).promotions[kind.index()]
    }

    /// Whether a kind is the king that is checked and mated.
    #[inline]
    pub fn is_king(&self, kind: Kind) -> bool {
        kind == Kind::KING && self.is_royal
    }

    pub fn has_king(&self, seat: Seat) -> bool {
        self.army(seat).array.iter().any(|home| self.is_king(home.1))
    }

    pub fn has_castling(&self) -> bool {
        self.armies.iter().any(|army| !army.castling.is_empty())
    }

    pub fn has_double_step(&self) -> bool {
        self.piece(Kind::PAWN).directions.iter().any(|direction| direction.range == 2)
    }

    /// Whether it is won by losing one's pieces, or by losing one's moves where there is no mate to fear.
    pub fn is_giveaway(&self) -> bool {
        let is_mated = |seat: Seat| self.has_king(seat) && self.end.on_mate[seat.index()] == Fate::Loss;
        self.end.goals.iter().any(|goal| goal.reason() == Reason::Giveaway)
            || (self.end.on_stalemate == [Fate::Win; 3] && !Seat::all(self.seats).any(is_mated))
    }

    /// Whether captured pieces come back.
    #[inline]
    pub fn recycles(&self) -> bool {
        self.drops.is_some_and(|drops| drops.takes_captures)
    }

    /// The cells of one of an army's ranks, in the order of its array.
    pub fn rank(&self, army: Seat, rank: i32) -> impl Iterator<Item = Cell> {
        self.board.on_rank(rank).into_iter().map(move |cell| self.places.image(army, cell))
    }

    /// A zone as one army has it. It may be [`CellSet::ALL`].
    pub fn zone(&self, army: Seat, zone: CellSet) -> CellSet {
        self.places.images(army, zone & self.board.cells().collect())
    }

    /// Where the array has an army's pieces of one kind.
    pub fn homes(&self, kind: Kind, army: Seat) -> CellSet {
        self.army(army).array.iter().filter(|home| home.1 == kind).map(|home| self.places.image(army, home.0)).collect()
    }

    /// The same, and wherever a shuffle may put them.
    pub fn starts(&self, kind: Kind, army: Seat) -> CellSet {
        let homes = self.homes(kind, army);
        let zone = self.shuffle.as_ref().map(|shuffle| self.places.images(army, shuffle.zone));
        homes | zone.filter(|&zone| !(zone & homes).is_empty()).unwrap_or_default()
    }
}
