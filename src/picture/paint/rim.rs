//! The board's frame, and the coordinates around it.

use std::collections::BTreeMap;

use super::Painter;
use super::plan::{Edge, is_grid};
use crate::engine::board::{Cell, Naming, Tiling};
use crate::picture::raster::{Align, Figure, Px, Rgb, WIDTH, font};
use crate::picture::theme::{AXES, FRAME, MUTED};

/// Large enough to read on a phone.
const TEXT: i32 = 27;
/// From the board to the middle of a name on a triangular rim.
const POST: i32 = 37;
/// The directions in which Dekle's rows, falling lanes and rising lanes leave the board to meet their labels. They
/// are a third of a turn apart, so each side of the boundary lets exactly one out.
const LANE_ENDS: [i32; 3] = [180, 300, 60];

/// A line of cells carried on beyond the board, with one part of their names at its end.
struct Signpost {
    from: Px,
    step: Px,
    name: String,
    colour: Rgb,
}

impl Painter<'_> {
    /// Lays the whole board down in its light colour, so that no seam shows between cells.
    pub(super) fn rim(&mut self) {
        let (boundary, origin) = (self.plan.boundary(), self.plan.top_left);
        match self.scene.board().naming() {
            _ if is_grid(self.scene) => self.grid(),
            _ if self.scene.board().tiling() == Tiling::Hexagons => self.signposts(self.files_and_ranks()),
            Naming::Lanes => self.signposts(self.lanes(&boundary.concat())),
            _ => self.signposts(self.files_and_rows(&boundary.concat())),
        }
        // Around triangles it is lighter, since the names and pieces of the outer cells may reach onto it.
        let frame = if self.scene.board().is_triangular() { FRAME.towards(MUTED, 50) } else { FRAME };
        let mut outline = Vec::new();
        for edges in &boundary {
            let points: Vec<Px> = edges.iter().chain(edges.first()).map(|edge| edge.from - origin).collect();
            // The way to each loop and back encloses nothing, so one polygon holds them all.
            outline.extend(points.iter().copied().chain([Px::default()]));
            self.canvas.draw(&Figure::Line { points, width: 14 }, origin, frame);
        }
        if !self.scene.variant.has_layout() {
            self.canvas.draw(&Figure::Polygon(outline), origin, self.inks.cells[0]);
        }
    }

    /// Names the files above and below the board, and the rows on either side.
    fn grid(&mut self) {
        const OUT: i32 = 25;
        let (board, plan) = (self.scene.board(), &self.plan);
        let (mut files, mut rows) = (BTreeMap::new(), BTreeMap::new());
        for cell in board.cells() {
            let heights = || plan.corners(cell).iter().map(|corner| corner.y);
            let middle = heights().min().unwrap_or(0).midpoint(heights().max().unwrap_or(0));
            files.insert(&board.coordinates(cell)[0], plan.centre(cell).x);
            rows.insert(&board.coordinates(cell)[1], middle);
        }
        let file_width = if board.is_triangular() { plan.side / 2 } else { plan.side };
        let (file_size, row_size) = (TEXT.min(file_width * 3 / 4), TEXT.min(plan.side * 3 / 4));
        let (near, far) = (plan.top_left - Px::new(OUT, OUT), plan.bottom_right + Px::new(OUT, OUT));
        let files = files.into_iter().map(|(name, x)| (name, file_size, [Px::new(x, near.y), Px::new(x, far.y)]));
        let rows = rows.into_iter().map(|(name, y)| (name, row_size, [Px::new(near.x, y), Px::new(far.x, y)]));
        for (name, size, ends) in files.chain(rows) {
            for end in ends {
                self.canvas.write(name, size, end - Px::new(0, 1), Align::Centre, MUTED);
            }
        }
    }

    /// A lane that a bay of the board cuts in two is named once, at its very end.
    fn lanes(&self, boundary: &[Edge]) -> Vec<Signpost> {
        let mut posts = Vec::new();
        for (axis, degrees) in LANE_ENDS.into_iter().enumerate() {
            let lane = |edge: &Edge| &self.scene.board().coordinates(edge.cell)[axis];
            let mut ends: Vec<Edge> = boundary.iter().copied().filter(|edge| self.leaves_by(edge, degrees)).collect();
            let heading = self.plan.heading(degrees);
            ends.sort_by_key(|edge| (lane(edge), -along(edge.from, heading)));
            ends.dedup_by_key(|edge| lane(edge));
            posts.extend(ends.iter().map(|edge| Signpost {
                from: edge.from.midway(edge.to),
                step: heading.resized(POST),
                name: lane(edge).clone(),
                colour: AXES[axis],
            }));
        }
        posts
    }

    /// Rows and files take the rim's quarters by turns, so that their names seldom meet.
    fn files_and_rows(&self, boundary: &[Edge]) -> Vec<Signpost> {
        let board = self.scene.board();
        let widest_row = (1..=board.rows()).rev().max_by_key(|&y| board.row(y).count()).unwrap_or(1);
        let first_home_file = board.row(1).next().map_or(0, |cell| board.site(cell).x);
        let mut posts = Vec::new();
        for edge in boundary {
            let y = board.site(edge.cell).y;
            let (degrees, end) =
                if y <= widest_row { (180, board.row(y).next()) } else { (0, board.row(y).next_back()) };
            if end == Some(edge.cell) && self.leaves_by(edge, degrees) {
                let (from, step) = (edge.from.midway(edge.to), self.plan.heading(degrees).resized(POST));
                posts.push(Signpost { from, step, name: board.coordinates(edge.cell)[1].clone(), colour: AXES[0] });
            }
        }
        for cell in board.cells() {
            let site = board.site(cell);
            let (degrees, beyond) = if site.x < first_home_file { (90, 1) } else { (270, -1) };
            if (1..board.rows()).all(|rows| board.at(site.x, site.y + rows * beyond).is_none()) {
                let (centre, heading) = (self.plan.centre(cell), self.plan.heading(degrees));
                let reach = self.plan.corners(cell).iter().map(|&corner| along(corner - centre, heading)).max();
                // A file that leaves by a slanting side needs longer to get clear of it.
                let is_slanting = board.at(site.x - site.x.signum(), site.y + beyond).is_some();
                posts.push(Signpost {
                    from: centre + heading.resized(reach.unwrap_or(0)),
                    step: heading.resized(if is_slanting { POST * 3 / 2 } else { POST }),
                    name: board.coordinates(cell)[0].clone(),
                    colour: AXES[1],
                });
            }
        }
        posts
    }

    /// Files of hexagons are named at their foot. A rank bends in the middle, and is named at both ends.
    fn files_and_ranks(&self) -> Vec<Signpost> {
        let board = self.scene.board();
        let post = |cell: Cell, part: usize, (x, y): (i32, i32), degrees| {
            let (site, heading) = (board.site(cell), self.plan.heading(degrees));
            board.at(site.x + x, site.y + y).is_none().then(|| Signpost {
                from: self.plan.centre(cell) + heading.resized(self.plan.side / 2),
                step: heading.resized(POST),
                name: board.coordinates(cell)[part].clone(),
                colour: AXES[1 - part],
            })
        };
        let files = board.on_rank(1).into_iter().map(|cell| post(cell, 0, (0, -2), 270));
        let ends =
            |cells: Vec<Cell>| Some([post(*cells.first()?, 1, (-1, 1), 150), post(*cells.last()?, 1, (1, 1), 30)]);
        let ranks = (1..=board.ranks()).filter_map(|rank| ends(board.on_rank(rank))).flatten();
        files.chain(ranks).flatten().collect()
    }

    /// Whether a line in this direction crosses the edge on its way off the board.
    fn leaves_by(&self, edge: &Edge, degrees: i32) -> bool {
        let outwards = edge.from.midway(edge.to) - self.plan.centre(edge.cell);
        along(outwards, self.plan.heading(degrees)) > self.plan.side / 8
    }

    /// A name that would run into an earlier one is left out.
    fn signposts(&mut self, posts: Vec<Signpost>) {
        let size = TEXT.min(self.plan.side * 2 / 5);
        let mut written: Vec<(Px, i32)> = Vec::new();
        for Signpost { from, step, name, colour } in posts {
            let end = from + step;
            // A board for three leaves little room at the picture's sides.
            let size = if font::width(&name, size) / 2 > end.x.min(WIDTH - end.x) + 8 { size * 4 / 5 } else { size };
            let half = font::width(&name, size) / 2;
            let at = Px::new(end.x.clamp(half + 3, WIDTH - half - 3), end.y - 1);
            if written
                .iter()
                .any(|(other, room)| (other.x - at.x).abs() < half + room && (other.y - at.y).abs() < size * 3 / 4)
            {
                continue;
            }
            let clear = TEXT * 3 / 4 + (end.x - at.x).abs();
            let tick = Figure::Line { points: vec![Px::default(), step - step.resized(clear)], width: 4 };
            self.canvas.draw(&tick, from, colour);
            self.canvas.write(&name, size, at, Align::Centre, colour);
            written.push((at, half));
        }
    }
}

/// How far a step goes in the direction of a [`Projection::heading`](super::Plan::heading).
fn along(step: Px, heading: Px) -> i32 {
    (step.x * heading.x + step.y * heading.y) / 1000
}
