//! The rules of a game with a king, as its file states them. Cells and directions are as the first seat sees them.

use serde::Deserialize;

use crate::engine::board::stride::Stride;
use crate::engine::board::{Board, Cell, CellSet};
use crate::engine::rules::{Act, Kind, Seat};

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
    /// The cells from which the piece has it.
    pub from: CellSet,
}

#[derive(Clone, Debug, Default)]
pub struct PieceRules {
    pub directions: Vec<Direction>,
    pub promotes_to: Vec<Kind>,
    /// What it counts for in an impasse.
    pub points: u8,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Pawns {
    pub double_step: bool,
    pub en_passant: bool,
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
#[derive(Clone, Debug)]
pub struct Wing {
    pub act: Act,
    /// The row, from the king to its rook.
    pub cells: Vec<Cell>,
    pub rook: Kind,
    /// How many cells the king goes.
    pub steps: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Drops {
    pub no_pawns_on: CellSet,
    pub one_pawn_per_file: bool,
    pub no_pawn_mate: bool,
}

/// The three ways to judge the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Two seats: mate loses.
    Duel,
    /// Whoever is mated on their turn is out, and leaves the army to an heir.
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

/// How a game ends. Its lengths are in rounds: one move for each seat in play.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub judge: Judge,
    pub stalemate_loses: bool,
    pub material: Material,
    /// How often one position must stand.
    pub repetition: Option<u16>,
    pub perpetual_check_loses: bool,
    /// With no capture, pawn move or annexation.
    pub no_progress: Option<u16>,
    /// That are left to mate in, once a king stands alone.
    pub lone_king: Option<u16>,
    /// The points that save a player when both kings stand in their promotion zones.
    pub impasse: Option<u16>,
    pub move_limit: Option<u16>,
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
    pub array: Vec<(Cell, Kind)>,
    /// The kinds that the game has, in the order of its file.
    pub kinds: Vec<Kind>,
    /// By kind.
    pub pieces: [PieceRules; Kind::COUNT],
    /// The kind that captures nothing, and is taken only while both rivals attack it, together with its taker.
    pub jester: Option<Kind>,
    pub pawns: Pawns,
    pub promotion: Promotion,
    pub castling: Vec<Wing>,
    pub drops: Option<Drops>,
    pub end: End,
}

impl Rules {
    pub fn piece(&self, kind: Kind) -> &PieceRules {
        &self.pieces[kind.index()]
    }

    /// The cells of an army's row `y`, in the order of its array.
    pub fn row(&self, army: Seat, y: i32) -> impl Iterator<Item = Cell> {
        self.board.row(y).map(move |cell| self.places.image(army, cell))
    }

    /// Where an army's pieces of one kind start.
    pub fn homes(&self, kind: Kind, army: Seat) -> CellSet {
        self.array.iter().filter(|home| home.1 == kind).map(|home| self.places.image(army, home.0)).collect()
    }

    /// The directions that a piece has from a cell, each with its line. That holds a second cell, for a double step.
    pub fn rays(&self, kind: Kind, army: Seat, from: Cell) -> impl Iterator<Item = (&Direction, Vec<Cell>)> {
        let (placed, faced) = (self.places.original(army, from), self.facings.original(army, from));
        let directions = self.piece(kind).directions.iter().filter(move |direction| direction.from.contains(placed));
        directions.map(move |direction| {
            let line = self.board.line(faced, direction.stride).take(direction.range.max(2));
            (direction, line.map(|cell| self.facings.image(army, cell)).collect())
        })
    }

    /// The lines along which a piece goes on an empty board, to capture, to move, or either. A leap is a line of
    /// one cell.
    pub fn lines(&self, kind: Kind, army: Seat, from: Cell, mode: Mode) -> impl Iterator<Item = Vec<Cell>> {
        self.rays(kind, army, from).filter_map(move |(direction, mut line)| {
            line.truncate(direction.range);
            let fits = mode == Mode::Either || direction.mode == Mode::Either || direction.mode == mode;
            (fits && !line.is_empty()).then_some(line)
        })
    }
}
