//! Boards as data: their cells, names, lines, leaps and outlines, for squares, triangles and hexagons alike.

mod cell;
mod drawing;
mod legs;
mod naming;
mod outline;
pub mod stride;
mod symmetry;

use std::collections::HashMap;

pub use cell::{Bits, Cell, CellSet};
pub use drawing::DrawingError;
pub use naming::Naming;
pub use outline::{HALF_EDGE, Point, ROW_HEIGHT};
use stride::Stride;
pub use symmetry::Symmetry;

/// The shape of one cell. A triangle's orientation is also its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Square,
    /// △, with its apex away from the first seat.
    Up,
    /// ▽.
    Down,
    /// With a flat top, so that hexagons stand in files.
    Hexagon,
}

/// What a board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiling {
    Squares,
    Triangles,
    Hexagons,
}

impl Shape {
    fn tiling(self) -> Tiling {
        match self {
            Self::Square => Tiling::Squares,
            Self::Up | Self::Down => Tiling::Triangles,
            Self::Hexagon => Tiling::Hexagons,
        }
    }
}

/// Where a cell lies: `y` counts rows from the first seat, from 1. `x` counts squares from the left, from 0,
/// or other cells from the centre line. Rows of hexagons interlock, so the next cell of a file is two rows on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub x: i32,
    pub y: i32,
    pub shape: Shape,
}

/// The cells of one board, numbered row by row from the first seat's left.
#[derive(Debug)]
pub struct Board {
    naming: Naming,
    sites: Vec<Site>,
    ranks: Vec<i32>,
    coordinates: Vec<Vec<String>>,
    names: Vec<String>,
    by_name: HashMap<String, Cell>,
    /// By row, then by `x` from `-MAX_SIDE`.
    by_site: Vec<[Option<Cell>; 2 * Self::MAX_SIDE]>,
}

impl Board {
    pub fn squares(files: i32, rows: i32, naming: Naming) -> Self {
        let sites = (1..=rows).flat_map(|y| (0..files).map(move |x| Site { x, y, shape: Shape::Square }));
        Self::new(sites.collect(), naming)
    }

    fn new(sites: Vec<Site>, naming: Naming) -> Self {
        let rank = |site: &Site| match site.shape {
            Shape::Hexagon => 1 + sites.iter().filter(|other| other.x == site.x && other.y < site.y).count() as i32,
            _ => site.y,
        };
        let ranks: Vec<i32> = sites.iter().map(rank).collect();
        let coordinates = naming.coordinates(&sites, &ranks);
        let names: Vec<String> = coordinates.iter().map(|parts| parts.concat()).collect();
        let cells = || (0..sites.len()).map(Cell::new);
        let by_name = names.iter().map(|name| name.to_ascii_lowercase()).zip(cells()).collect();
        let mut by_site = vec![[None; 2 * Self::MAX_SIDE]; sites.last().map_or(0, |site| site.y as usize + 1)];
        for (site, cell) in sites.iter().zip(cells()) {
            by_site[site.y as usize][(site.x + Self::MAX_SIDE as i32) as usize] = Some(cell);
        }
        Self { naming, sites, ranks, coordinates, names, by_name, by_site }
    }

    pub fn size(&self) -> usize {
        self.sites.len()
    }

    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        (0..self.size()).map(Cell::new)
    }

    /// The number of the row furthest from the first seat.
    pub fn rows(&self) -> i32 {
        self.sites.last().map_or(0, |site| site.y)
    }

    /// The cells of row `y`, from the first seat's left.
    pub fn row(&self, y: i32) -> impl DoubleEndedIterator<Item = Cell> {
        self.cells().filter(move |&cell| self.site(cell).y == y)
    }

    /// A cell's number along its file, from 1. Except on hexagons, that is its row.
    pub fn rank(&self, cell: Cell) -> i32 {
        self.ranks[cell.index()]
    }

    /// The same, counted from the far side.
    pub fn rank_from_far(&self, cell: Cell) -> i32 {
        let site = self.site(cell);
        match site.shape {
            Shape::Hexagon => self.sites.iter().filter(|other| other.x == site.x && other.y >= site.y).count() as i32,
            _ => self.rows() + 1 - site.y,
        }
    }

    /// The highest rank.
    pub fn ranks(&self) -> i32 {
        self.ranks.iter().copied().max().unwrap_or(0)
    }

    /// From the first seat's left.
    pub fn on_rank(&self, rank: i32) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.cells().filter(|&cell| self.rank(cell) == rank).collect();
        cells.sort_by_key(|&cell| self.site(cell).x);
        cells
    }

    /// 0 for a light cell, 1 for a dark one, and 2 for the hexagons in between. Cells that share an edge differ.
    pub fn colour(&self, cell: Cell) -> usize {
        let Site { x, y, shape } = self.site(cell);
        match shape {
            // Chess has a dark square at White's left hand, and Khatt a light one.
            Shape::Square => usize::from(((x + y) % 2 == 1) != (self.naming == Naming::Khatt)),
            Shape::Up => 0,
            Shape::Down => 1,
            Shape::Hexagon => y as usize % 3,
        }
    }

    /// The cells that share an edge with this one.
    pub fn neighbours(&self, cell: Cell) -> CellSet {
        let edges = match self.tiling() {
            Tiling::Squares => stride::ORTHOGONALS,
            Tiling::Triangles => stride::LANES,
            Tiling::Hexagons => stride::HEXAGON_EDGES,
        };
        edges.iter().filter_map(|&stride| self.step(cell, stride)).collect()
    }

    pub fn site(&self, cell: Cell) -> Site {
        self.sites[cell.index()]
    }

    pub fn at(&self, x: i32, y: i32) -> Option<Cell> {
        *self.by_site.get(usize::try_from(y).ok()?)?.get(usize::try_from(x + Self::MAX_SIDE as i32).ok()?)?
    }

    pub fn tiling(&self) -> Tiling {
        self.sites.first().map_or(Tiling::Squares, |site| site.shape.tiling())
    }

    pub fn is_triangular(&self) -> bool {
        self.tiling() == Tiling::Triangles
    }

    pub fn naming(&self) -> Naming {
        self.naming
    }

    /// The canonical name: `e4`, `4B`, `a25`.
    pub fn name(&self, cell: Cell) -> &str {
        &self.names[cell.index()]
    }

    /// The name as players read it: `e4`, `4B`, `a-2-5`.
    pub fn label(&self, cell: Cell) -> String {
        self.coordinates(cell).join(if self.naming == Naming::Lanes { "-" } else { "" })
    }

    /// The two or three parts of a cell's name.
    pub fn coordinates(&self, cell: Cell) -> &[String] {
        &self.coordinates[cell.index()]
    }

    /// The cell with this canonical name, in any letter case.
    pub fn named(&self, name: &str) -> Option<Cell> {
        self.by_name.get(name).or_else(|| self.by_name.get(&name.to_ascii_lowercase())).copied()
    }

    pub fn step(&self, from: Cell, stride: Stride) -> Option<Cell> {
        let site = self.site(from);
        let (dx, dy) = stride.leaving(site.shape);
        self.at(site.x + dx, site.y + dy)
    }

    /// The cells that repeated strides reach, up to the board's edge.
    pub fn line(&self, from: Cell, stride: Stride) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.step(from, stride), move |&cell| self.step(cell, stride))
    }
}
