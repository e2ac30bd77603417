//! The board's frame, and the coordinates around it.

use super::Painter;
use super::plan::Edge;
use crate::board::{Cell, Naming};
use crate::picture::raster::{Align, Px, Shape};
use crate::picture::theme::{AXES, FRAME, MUTED};

/// Large enough to read on a phone.
const TEXT: i32 = 27;
/// The directions in which Dekle's rows, falling lanes and rising lanes leave the board to meet their labels. They
/// are a third of a turn apart, so each side of the boundary lets exactly one out.
const LANE_ENDS: [i32; 3] = [180, 300, 60];

impl Painter<'_> {
    /// Lays the whole board down in its light colour, so that no seam shows between cells.
    pub(super) fn rim(&mut self) {
        let boundary = self.plan.boundary();
        let origin = self.plan.top_left;
        let points: Vec<Px> = boundary.iter().chain(boundary.first()).map(|edge| edge.from - origin).collect();
        match self.scene.board().naming() {
            Naming::Algebraic | Naming::Khatt => self.files_and_rows(&boundary),
            Naming::Lanes => self.lanes(&boundary),
            Naming::Jester => self.jester_files_and_rows(&boundary),
        }
        self.canvas.draw(&Shape::Line { points: points.clone(), width: 12 }, origin, FRAME);
        if !self.scene.variant.has_layout() {
            self.canvas.draw(&Shape::Polygon(points), origin, self.inks.cells[0]);
        }
    }

    fn files_and_rows(&mut self, boundary: &[Edge]) {
        for edge in boundary {
            let middle = edge.from.midway(edge.to);
            let name = &self.scene.board().coordinates(edge.cell)[usize::from(edge.from.x == edge.to.x)];
            let outwards = (middle - self.plan.centre(edge.cell)).resized(25);
            self.canvas.write(name, TEXT, middle + outwards - Px::new(0, 1), Align::Centre, MUTED);
        }
    }

    fn lanes(&mut self, boundary: &[Edge]) {
        for edge in boundary {
            for (axis, degrees) in LANE_ENDS.into_iter().enumerate() {
                if self.leaves_by(edge, degrees) {
                    self.signpost(edge.from.midway(edge.to), degrees, edge.cell, axis, axis);
                }
            }
        }
    }

    /// Rows are named at their left ends, and files at their near ends, except where the rows' names are.
    fn jester_files_and_rows(&mut self, boundary: &[Edge]) {
        let board = self.scene.board();
        for edge in boundary {
            let site = board.site(edge.cell);
            if self.leaves_by(edge, 180) && board.row(site.y).next() == Some(edge.cell) {
                self.signpost(edge.from.midway(edge.to), 180, edge.cell, 1, 0);
            }
        }
        for cell in board.cells() {
            let site = board.site(cell);
            let (degrees, beyond) = if site.x.abs() <= 4 || site.x > 0 { (270, -1) } else { (90, 1) };
            if board.at(site.x, site.y + beyond).is_none() {
                let (centre, heading) = (self.plan.centre(cell), self.plan.heading(degrees));
                let reach = self.plan.corners(cell).iter().map(|&corner| along(corner - centre, heading)).max();
                self.signpost(centre + heading.resized(reach.unwrap_or(0)), degrees, cell, 0, 1);
            }
        }
    }

    /// Whether a line in this direction crosses the edge on its way off the board.
    fn leaves_by(&self, edge: &Edge, degrees: i32) -> bool {
        let outwards = edge.from.midway(edge.to) - self.plan.centre(edge.cell);
        along(outwards, self.plan.heading(degrees)) > self.plan.side / 8
    }

    /// Carries a line of cells on beyond the board, and writes one part of their names at its end.
    fn signpost(&mut self, from: Px, degrees: i32, cell: Cell, part: usize, axis: usize) {
        let (heading, name) = (self.plan.heading(degrees), &self.scene.board().coordinates(cell)[part]);
        let tick = Shape::Line { points: vec![Px::default(), heading.resized(17)], width: 4 };
        self.canvas.draw(&tick, from, AXES[axis]);
        self.canvas.write(name, TEXT, from + heading.resized(36) - Px::new(0, 1), Align::Centre, AXES[axis]);
    }
}

/// How far a step goes in the direction of a [`Plan::heading`](super::Plan::heading).
fn along(step: Px, heading: Px) -> i32 {
    (step.x * heading.x + step.y * heading.y) / 1000
}
