//! The board's frame, and the coordinates around it.

use super::Painter;
use super::plan::Edge;
use crate::board::Naming;
use crate::picture::raster::{Align, Px, Rgb, Shape, WIDTH, font};
use crate::picture::theme::{AXES, FRAME, MUTED};

/// Large enough to read on a phone.
const TEXT: i32 = 27;
/// From the board to the middle of a name on a triangular rim.
const POST: i32 = 37;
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
            Naming::Lanes => self.lanes(&boundary),
            _ if self.scene.board().is_triangular() => self.jester_files_and_rows(&boundary),
            _ => self.files_and_rows(&boundary),
        }
        // Around triangles it is lighter, since the names and pieces of the outer cells may reach onto it.
        let frame = if self.scene.board().is_triangular() { FRAME.towards(MUTED, 50) } else { FRAME };
        self.canvas.draw(&Shape::Line { points: points.clone(), width: 14 }, origin, frame);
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

    /// A lane that a bay of the board cuts in two is named once, at its very end.
    fn lanes(&mut self, boundary: &[Edge]) {
        let board = self.scene.board();
        for (axis, degrees) in LANE_ENDS.into_iter().enumerate() {
            let lane = |edge: &Edge| &board.coordinates(edge.cell)[axis];
            let mut ends: Vec<Edge> = boundary.iter().copied().filter(|edge| self.leaves_by(edge, degrees)).collect();
            let heading = self.plan.heading(degrees);
            ends.sort_by_key(|edge| (lane(edge), -along(edge.from, heading)));
            ends.dedup_by_key(|edge| lane(edge));
            for edge in ends {
                self.signpost(edge.from.midway(edge.to), heading.resized(POST), lane(&edge), AXES[axis]);
            }
        }
    }

    /// Rows and files take the rim's quarters by turns, so that their names never meet.
    fn jester_files_and_rows(&mut self, boundary: &[Edge]) {
        const WIDEST_ROW: i32 = 5;
        const HOME_FILES: i32 = 4;
        let board = self.scene.board();
        for edge in boundary {
            let y = board.site(edge.cell).y;
            let (degrees, end) =
                if y <= WIDEST_ROW { (180, board.row(y).next()) } else { (0, board.row(y).next_back()) };
            if end == Some(edge.cell) && self.leaves_by(edge, degrees) {
                let step = self.plan.heading(degrees).resized(POST);
                self.signpost(edge.from.midway(edge.to), step, &board.coordinates(edge.cell)[1], AXES[0]);
            }
        }
        for cell in board.cells() {
            let site = board.site(cell);
            let (degrees, beyond) = if site.x < -HOME_FILES { (90, 1) } else { (270, -1) };
            if board.at(site.x, site.y + beyond).is_none() {
                let (centre, heading) = (self.plan.centre(cell), self.plan.heading(degrees));
                let reach = self.plan.corners(cell).iter().map(|&corner| along(corner - centre, heading)).max();
                // A file that leaves by a slanting side needs longer to get clear of it.
                let is_slanting = board.at(site.x - site.x.signum(), site.y + beyond).is_some();
                let step = heading.resized(if is_slanting { POST * 3 / 2 } else { POST });
                self.signpost(centre + heading.resized(reach.unwrap_or(0)), step, &board.coordinates(cell)[0], AXES[1]);
            }
        }
    }

    /// Whether a line in this direction crosses the edge on its way off the board.
    fn leaves_by(&self, edge: &Edge, degrees: i32) -> bool {
        let outwards = edge.from.midway(edge.to) - self.plan.centre(edge.cell);
        along(outwards, self.plan.heading(degrees)) > self.plan.side / 8
    }

    /// Carries a line of cells on beyond the board, and writes one part of their names at its end.
    fn signpost(&mut self, from: Px, step: Px, name: &str, colour: Rgb) {
        let tick = Shape::Line { points: vec![Px::default(), step - step.resized(TEXT * 3 / 4)], width: 4 };
        self.canvas.draw(&tick, from, colour);
        let (Px { x, y }, margin) = (from + step, font::width(name, TEXT) / 2 + 6);
        self.canvas.write(name, TEXT, Px::new(x.clamp(margin, WIDTH - margin), y - 1), Align::Centre, colour);
    }
}

/// How far a step goes in the direction of a [`Plan::heading`](super::Plan::heading).
fn along(step: Px, heading: Px) -> i32 {
    (step.x * heading.x + step.y * heading.y) / 1000
}
