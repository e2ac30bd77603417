//! The four-coloured boards of Katarenga, Troika and Cornered, and how a colour moves a pawn.

use std::fmt;
use std::sync::LazyLock;

use super::{Colour, Objection};
use crate::engine::board::stride::{DIAGONALS, KNIGHT_LEAPS, ORTHOGONALS, Stride};
use crate::engine::board::{Bits, Board, Cell, CellSet, Naming};

/// The fronts of the four tiles, by rows from the top. A back is its front's mirror image.
const TILES: [&[u8; 16]; 4] = [b"RYBGGRGBYYBRBGRY", b"RYGBGYRYBBGRYRBG", b"RGBYYYGRBBRGGRYB", b"RGBYYYBRBGRGGRYB"];
/// Four turns of each of two faces.
const TILE_POSES: u64 = 8;

static WHOLE_BOARD: LazyLock<Grid> = LazyLock::new(|| Grid::new(8));
static ONE_TILE: LazyLock<Grid> = LazyLock::new(|| Grid::new(4));

/// A board with its lines: by cell, then colour.
#[derive(Debug)]
struct Grid {
    board: Board,
    lines: Vec<[Vec<Vec<Cell>>; 4]>,
    /// By cell, for blue and green, which nothing blocks.
    leaps: Vec<[Bits<1>; 2]>,
    /// By cell, for red and yellow: the two lines whose cells' numbers rise, and the two whose numbers fall.
    rays: Vec<[[[Bits<1>; 2]; 2]; 2]>,
}

impl Grid {
    fn new(side: i32) -> Self {
        let board = Board::squares(side, side, Naming::Algebraic);
        let along = |from, strides: &[Stride], range| -> Vec<Vec<Cell>> {
            strides.iter().map(|&way| board.line(from, way).take(range).collect()).collect()
        };
        let lines_from = |from| {
            let king = along(from, &[ORTHOGONALS, DIAGONALS].concat(), 1);
            [king, along(from, KNIGHT_LEAPS, 1), along(from, ORTHOGONALS, 8), along(from, DIAGONALS, 8)]
        };
        let lines: Vec<_> = board.cells().map(lines_from).collect();
        let leaps = lines.iter().map(|by| [0, 1].map(|colour| by[colour].concat().into_iter().collect())).collect();
        let rays_from = |from: Cell, colour: usize| {
            [true, false].map(|rising| {
                let lines = lines[from.index()][colour].iter();
                let mut lines = lines.filter(|line| line.first().is_some_and(|&first| (first > from) == rising));
                [(); 2].map(|()| lines.next().into_iter().flatten().copied().collect())
            })
        };
        let rays = board.cells().map(|from| [2, 3].map(|colour| rays_from(from, colour))).collect();
        Self { board, lines, leaps, rays }
    }
}

/// The colour of every square.
#[derive(Clone, Copy)]
pub struct Layout {
    grid: &'static Grid,
    colours: [Colour; 64],
    /// The red squares and the yellow, each of which ends a line of its own colour.
    stops: [Bits<1>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutError {
    /// It should have this many rows, of as many letters.
    Shape(usize),
    Letter(char),
}

impl Layout {
    fn blank(side: usize) -> Self {
        Self {
            grid: if side == 4 { &ONE_TILE } else { &WHOLE_BOARD },
            colours: [Colour::Blue; 64],
            stops: [Bits::EMPTY; 2],
        }
    }

    fn with_stops(self) -> Self {
        let squares = |colour| self.board().cells().filter(|&cell| self.colour(cell) == colour).collect();
        Self { stops: [Colour::Red, Colour::Yellow].map(squares), ..self }
    }

    /// Reads the rows from the top, joined by `/`, of a board with 4 or 8 squares a side.
    pub fn read(text: &str, side: usize) -> Result<Self, LayoutError> {
        let rows: Vec<&str> = text.splitn(side + 1, '/').map(str::trim).collect();
        if rows.len() != side || rows.iter().any(|row| row.chars().take(side + 1).count() != side) {
            return Err(LayoutError::Shape(side));
        }
        let mut layout = Self::blank(side);
        for (square, letter) in layout.colours.iter_mut().zip(rows.iter().rev().flat_map(|row| row.chars())) {
            *square = Colour::from_letter(letter).ok_or(LayoutError::Letter(letter))?;
        }
        Ok(layout.with_stops())
    }

    /// Deals four tiles, or one for a side of 4. Any 98,304 consecutive numbers give every board once, and a
    /// number gives the same board in every release.
    pub fn deal(number: u64, side: usize) -> Self {
        // A multiplier coprime to the count keeps neighbouring numbers from giving similar boards.
        let mut digits = number % 98_304 * 60_757 % 98_304;
        let mut draw = |choices: u64| {
            let choice = digits % choices;
            digits /= choices;
            choice as usize
        };
        let mut layout = Self::blank(side);
        let mut tiles = TILES.to_vec();
        for quarter in 0..side * side / 16 {
            let (pose, tile) = (draw(TILE_POSES), tiles.remove(draw(tiles.len() as u64)));
            for (square, &letter) in tile.iter().enumerate() {
                let (row, file) = if pose < 4 { (square / 4, square % 4) } else { (square % 4, square / 4) };
                let (row, file) = (0..pose % 4).fold((row, file), |(row, file), _| (file, 3 - row));
                let cell = (quarter / 2 * 4 + 3 - row) * side + quarter % 2 * 4 + file;
                layout.colours[cell] = Colour::from_letter(letter.into()).expect("tiles hold colours");
            }
        }
        layout.with_stops()
    }

    pub fn board(&self) -> &'static Board {
        &self.grid.board
    }

    #[inline]
    pub fn colour(&self, cell: Cell) -> Colour {
        self.colours[cell.index()]
    }

    /// A quick hash of the colours.
    pub fn key(&self) -> u64 {
        let mix = |key: u64, cell| (key.rotate_left(7) ^ self.colour(cell) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.board().cells().fold(1, mix)
    }

    /// The same colours, turned by 180°.
    pub fn turned(mut self) -> Self {
        self.colours[..self.grid.board.size()].reverse();
        self.with_stops()
    }

    /// The squares to which a pawn on `from` could move, with the first pawn on each line.
    #[inline]
    pub fn sight(&self, from: Cell, occupied: CellSet) -> CellSet {
        self.narrow_sight(from, occupied.narrow()).widen()
    }

    /// The same, in the one word that these boards need.
    #[inline]
    pub fn narrow_sight(&self, from: Cell, occupied: Bits<1>) -> Bits<1> {
        let colour = self.colour(from) as usize;
        let Some(slider) = colour.checked_sub(2) else { return self.grid.leaps[from.index()][colour] };
        let ([rising, falling], stops) = (self.grid.rays[from.index()][slider], occupied | self.stops[slider]);
        let [a, b] = rising.map(|line| line & (line & stops).up_to_lowest());
        let [c, d] = falling.map(|line| line & (line & stops).down_to_highest());
        a | b | c | d
    }

    /// Why `to` is out of sight from `from`, if it is.
    pub(super) fn obstacle(&self, from: Cell, to: Cell, occupied: CellSet) -> Option<Objection> {
        let colour = self.colour(from);
        if self.sight(from, occupied).contains(to) {
            None
        } else if self.sight(from, CellSet::EMPTY).contains(to) {
            Some(Objection::Blocked)
        } else if self.grid.lines[from.index()][colour as usize].iter().any(|line| line.contains(&to)) {
            Some(Objection::StopsAt(colour))
        } else {
            Some(Objection::NotByColour(colour))
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board();
        let row = |y| board.row(y).map(|cell| self.colour(cell).letter()).collect::<String>();
        f.write_str(&(1..=board.rows()).rev().map(row).collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Layout({self})")
    }
}
