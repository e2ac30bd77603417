//! Boards as data: their cells, names, lines, leaps and outlines, for squares and triangles alike.

mod cell;
mod drawing;
mod naming;
mod outline;
pub mod stride;
mod symmetry;

use std::collections::HashMap;

pub use cell::{Bits, Cell, CellSet};
pub use drawing::DrawingError;
pub use naming::Naming;
pub use outline::{Point, ROW_HEIGHT};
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
}

/// Where a cell lies: `y` counts rows from the first seat, from 1. `x` counts squares from the left, from 0,
/// or triangles from the centre line.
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
    coordinates: Vec<Vec<String>>,
    names: Vec<String>,
    by_name: HashMap<String, Cell>,
    by_site: HashMap<(i32, i32), Cell>,
}

impl Board {
    pub fn squares(files: i32, rows: i32, naming: Naming) -> Self {
        let sites = (1..=rows).flat_map(|y| (0..files).map(move |x| Site { x, y, shape: Shape::Square }));
        Self::new(sites.collect(), naming)
    }

    fn new(sites: Vec<Site>, naming: Naming) -> Self {
        let coordinates = naming.coordinates(&sites);
        let names: Vec<String> = coordinates.iter().map(|parts| parts.concat()).collect();
        let cells = || (0..sites.len()).map(Cell::new);
        let by_name = names.iter().map(|name| name.to_ascii_lowercase()).zip(cells()).collect();
        let by_site = sites.iter().map(|site| (site.x, site.y)).zip(cells()).collect();
        Self { naming, sites, coordinates, names, by_name, by_site }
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

    pub fn site(&self, cell: Cell) -> Site {
        self.sites[cell.index()]
    }

    pub fn at(&self, x: i32, y: i32) -> Option<Cell> {
        self.by_site.get(&(x, y)).copied()
    }

    pub fn is_triangular(&self) -> bool {
        self.sites.first().is_some_and(|site| site.shape != Shape::Square)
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
