//! Where a board's cells lie in the picture.

use std::collections::HashSet;

use crate::engine::board::{HALF_EDGE, Naming, Point, ROW_HEIGHT, Tiling};
use crate::engine::{Cell, Seat};
use crate::picture::raster::{Px, WIDTH};
use crate::picture::scene::{Scene, Spot};

/// No board is drawn taller than this, and no cell with a longer side.
const TALLEST: f32 = 1040.0;
const LONGEST_SIDE: f32 = 200.0;
pub const CAMP_RADIUS: i32 = 42;

/// Corners lie on whole pixels, so that all cells of one shape share a mask, and their rows pack well.
pub struct Projection {
    facing: Seat,
    /// The sine and cosine of the turn that brings the facing seat to the bottom.
    turn: (f32, f32),
    /// By cell, in the order of [`Board::outline`](crate::engine::board::Board::outline).
    corners: Vec<Vec<Px>>,
    /// Of a cell, or a hexagon's height.
    pub side: i32,
    /// The corners of the box around the cells.
    pub top_left: Px,
    pub bottom_right: Px,
    /// Where the room for the rim ends.
    pub bottom: i32,
}

/// A stretch of the board's boundary: one side of one cell.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub from: Px,
    pub to: Px,
}

impl Projection {
    /// Lays a board out, with room for its rim, from the height `top` down.
    pub fn new(scene: &Scene, top: i32) -> Self {
        let board = scene.board();
        let turns = scene.facing.index() as f32 / scene.variant.seats().len() as f32;
        let turn = (turns * std::f32::consts::TAU).sin_cos();
        let outline = |cell| board.outline(cell).into_iter().map(|corner| turned(corner, turn)).collect();
        let outlines: Vec<Vec<Point>> = board.cells().map(outline).collect();
        let extent = |part: fn(&Point) -> f32| {
            outlines.iter().flatten().map(part).fold((f32::MAX, f32::MIN), |(low, high), v| (low.min(v), high.max(v)))
        };
        let ((left, right), (near, far)) = (extent(|point| point.x), extent(|point| point.y));

        let (room, margin) = match () {
            () if scene.has_camps() => (848.0, 80),
            () if is_grid(scene) => (912.0, 46),
            () if scene.variant.seats().len() > 2 => (992.0, 54),
            () => (948.0, 58),
        };
        // The hundredth makes up for the rounding of a turned board.
        let side = ((room / (right - left)).min(TALLEST / (far - near)).min(LONGEST_SIDE) + 0.01) as i32 / 2 * 2;
        let whole = |unit: f32| (side as f32 * unit).round() / unit;
        let (across, down) = match board.tiling() {
            Tiling::Squares => (whole(1.0), whole(1.0)),
            Tiling::Triangles => (whole(1.0), whole(ROW_HEIGHT)),
            Tiling::Hexagons => (whole(HALF_EDGE), whole(1.0)),
        };
        let size = Px::new(((right - left) * across).round() as i32, ((far - near) * down).round() as i32);
        let top_left = Px::new((WIDTH - size.x) / 2, top + margin);
        let place = |point: &Point| {
            top_left + Px::new(((point.x - left) * across).round() as i32, ((far - point.y) * down).round() as i32)
        };
        let corners = outlines.iter().map(|outline| outline.iter().map(place).collect()).collect();
        let bottom_right = top_left + size;
        Self { facing: scene.facing, turn, corners, side, top_left, bottom_right, bottom: bottom_right.y + margin }
    }

    /// Moves the board down the picture.
    pub fn lower(&mut self, by: i32) {
        let corners = self.corners.iter_mut().flatten().chain([&mut self.top_left, &mut self.bottom_right]);
        corners.for_each(|corner| corner.y += by);
        self.bottom += by;
    }

    pub fn corners(&self, cell: Cell) -> &[Px] {
        &self.corners[cell.index()]
    }

    /// A cell's corners, about its centre.
    pub fn outline(&self, cell: Cell) -> Vec<Px> {
        let centre = self.centre(cell);
        self.corners(cell).iter().map(|&corner| corner - centre).collect()
    }

    pub fn centre(&self, cell: Cell) -> Px {
        let corners = self.corners(cell);
        let sum = corners.iter().fold(Px::default(), |sum, &corner| sum + corner);
        Px::new(sum.x / corners.len() as i32, sum.y / corners.len() as i32)
    }

    /// Whether a triangle points to the top of the picture.
    pub fn points_up(&self, cell: Cell) -> bool {
        let centre = self.centre(cell);
        self.corners(cell).iter().filter(|corner| corner.y < centre.y).count() == 1
    }

    pub fn spot(&self, spot: Spot) -> Px {
        const OUT: i32 = 30;
        match spot {
            Spot::Cell(cell) => self.centre(cell),
            Spot::Camp(seat, index) => Px::new(
                if (index == 0) == (self.facing == Seat::First) {
                    self.top_left.x - OUT
                } else {
                    self.bottom_right.x + OUT
                },
                if seat == self.facing { self.top_left.y - OUT } else { self.bottom_right.y + OUT },
            ),
        }
    }

    /// A direction on the board, in degrees anticlockwise from the first seat's right, as a long step in the picture.
    pub fn heading(&self, degrees: i32) -> Px {
        let (y, x) = (degrees as f32).to_radians().sin_cos();
        let Point { x, y } = turned(Point { x, y }, self.turn);
        Px::new((x * 1000.0).round() as i32, (-y * 1000.0).round() as i32)
    }

    /// The sides that belong to one cell alone, as closed loops: round the board, and the other way round its holes.
    pub fn boundary(&self) -> Vec<Vec<Edge>> {
        let sides = |cell| {
            let corners = self.corners(cell);
            corners.iter().zip(corners.iter().cycle().skip(1)).map(move |(&from, &to)| Edge { cell, from, to })
        };
        let cells = || (0..self.corners.len()).map(Cell::new);
        let all: HashSet<_> = cells().flat_map(sides).map(|edge| (edge.from, edge.to)).collect();
        let mut outer: Vec<_> = cells().flat_map(sides).filter(|e| !all.contains(&(e.to, e.from))).collect();
        let mut loops = Vec::new();
        while let Some(first) = outer.pop() {
            let next = |edge: &Edge| Some(outer.swap_remove(outer.iter().position(|next| next.from == edge.to)?));
            loops.push(std::iter::successors(Some(first), next).collect());
        }
        loops
    }
}

/// Whether files and rows can be named along the four sides of a box: on squares, or on a rectangle of triangles.
pub fn is_grid(scene: &Scene) -> bool {
    let board = scene.board();
    let span = |y| [board.row(y).next(), board.row(y).next_back()].map(|end| end.map(|cell| board.site(cell).x));
    let is_rectangle = || scene.variant.seats().len() == 2 && (2..=board.rows()).all(|y| span(y) == span(1));
    board.tiling() == Tiling::Squares || (board.is_triangular() && board.naming() != Naming::Lanes && is_rectangle())
}

fn turned(Point { x, y }: Point, (sin, cos): (f32, f32)) -> Point {
    Point { x: x * cos - y * sin, y: x * sin + y * cos }
}
