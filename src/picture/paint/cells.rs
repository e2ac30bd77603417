//! The cells: their colours, highlights, symbols and names.

use super::Painter;
use super::plan::CAMP_RADIUS;
use crate::engine::board::{Naming, Tiling};
use crate::engine::rules::Colour;
use crate::engine::rules::katarenga::CAMPS;
use crate::engine::{Cell, Game, Kind};
use crate::picture::raster::{Align, Figure, Px, Rgb, Symbol, font};
use crate::picture::scene::{Access, Spot};
use crate::picture::theme::{FRAME, GOLD, GROUND, INK, MUTED, PAPER, PLATE};

/// Smaller text is only a speck on a phone.
const SMALLEST_LABEL: i32 = 18;
/// Enough to read on a phone. More would vie with the pieces, and make a larger file.
const LARGEST_LABEL: i32 = 24;

impl Painter<'_> {
    pub(super) fn cells(&mut self) {
        for cell in self.scene.board().cells() {
            let (centre, fill) = (self.plan.centre(cell), self.fill(cell));
            match self.scene.position.colour(cell) {
                Some(colour) => self.tile(cell, colour),
                None if fill == self.inks.cells[0] => {}
                None => self.canvas.draw(&Figure::Polygon(self.plan.outline(cell)), centre, fill),
            }
        }
    }

    /// A pale disc sets a king off from the red of check, even if it is red itself.
    pub(super) fn checks(&mut self) {
        let radius = self.plan.side * if self.scene.board().is_triangular() { 27 } else { 44 } / 100;
        for &king in &self.scene.checks {
            self.disc(radius, self.plan.centre(king), self.inks.capture.towards(PAPER, 62));
        }
    }

    /// A square whose colour is a rule, and so is never tinted: it is framed instead.
    fn tile(&mut self, cell: Cell, colour: Colour) {
        let (centre, side, fill) = (self.plan.centre(cell), self.plan.side, self.inks.tile(colour));
        let square = |inset: i32| Px::new(side - 2 * inset, side - 2 * inset);
        if self.is_lit(cell) {
            self.slab(square(0), side / 12, centre, PAPER);
            self.slab(square(7), side / 16, centre, INK);
            self.slab(square(9), side / 20, centre, fill);
        } else {
            self.slab(square(2), side / 12, centre, fill);
        }
        let (size, offset, depth) =
            if self.is_covered(cell) { (side / 4, side * 31 / 100, 62) } else { (side * 42 / 100, 0, 30) };
        let symbol = Figure::Symbol { symbol: Symbol::Gait(colour), size };
        self.canvas.draw(&symbol, centre + Px::new(offset, -offset), fill.towards(INK, depth));
    }

    pub(super) fn camps(&mut self) {
        for seat in self.scene.variant.seats() {
            let Some(camped) = self.scene.position.camped(seat) else { return };
            for index in 0..CAMPS {
                let spot = Spot::Camp(seat, index);
                let at = self.plan.spot(spot);
                let entered = self.scene.trails.iter().any(|trail| trail.to == spot);
                self.disc(CAMP_RADIUS + 3, at, GROUND);
                self.disc(CAMP_RADIUS, at, if entered { GOLD } else { FRAME });
                self.disc(CAMP_RADIUS - 5, at, if index < camped { self.inks.cells[0] } else { PLATE });
                if index < camped {
                    self.piece(Kind::PAWN, seat, 72, at - Px::new(0, 6));
                } else {
                    self.canvas.draw(&Figure::Symbol { symbol: Symbol::Camp, size: 50 }, at - Px::new(0, 4), MUTED);
                }
            }
        }
    }

    /// Names the empty triangles and hexagons, and each square in its corner, where that can be read. Chess needs only its rim.
    pub(super) fn labels(&mut self) {
        let board = self.scene.board();
        for cell in board.cells().filter(|_| !self.scene.variant.has_standard_notation()) {
            match board.tiling() {
                Tiling::Squares => self.label_square(cell),
                _ if self.is_covered(cell) => {}
                Tiling::Triangles => self.label_triangle(cell),
                Tiling::Hexagons => self.label_hexagon(cell),
            }
        }
    }

    fn label_hexagon(&mut self, cell: Cell) {
        let (size, label) = ((self.plan.side * 28 / 100).min(LARGEST_LABEL), self.scene.board().label(cell));
        if size >= SMALLEST_LABEL {
            self.canvas.write(&label, size, self.plan.centre(cell), Align::Centre, self.fill(cell).towards(INK, 55));
        }
    }

    fn label_square(&mut self, cell: Cell) {
        let (side, label) = (self.plan.side, self.scene.board().label(cell));
        let inset = if self.is_lit(cell) && self.scene.variant.has_layout() { 12 } else { 7 };
        let size = side / 10 + 6;
        if size >= SMALLEST_LABEL {
            let corner = self.plan.centre(cell) + Px::new(inset - side / 2, inset + size / 2 - side / 2);
            self.canvas.write(&label, size, corner, Align::Left, self.fill(cell).towards(INK, 55));
        }
    }

    /// A name of three parts that would be too small on one line is left to the rim, unless its cell is picked out.
    /// Then it takes two lines, with the row's letter towards the apex.
    fn label_triangle(&mut self, cell: Cell) {
        let (board, side, centre) = (self.scene.board(), self.plan.side, self.plan.centre(cell));
        let to_base =
            |percent: i32| Px::new(0, side * if self.plan.points_up(cell) { percent } else { -percent } / 100);
        let size = if board.naming() == Naming::Lanes { side / 8 + 4 } else { (side / 4).min(LARGEST_LABEL) };
        let (lines, size) = match board.coordinates(cell) {
            [row, falling, rising] if size < SMALLEST_LABEL && self.scene.lit.contains(&cell) => {
                (vec![(row.clone(), to_base(-11)), (format!("{falling}-{rising}"), to_base(14))], side * 22 / 100)
            }
            _ => (vec![(board.label(cell), to_base(6))], size),
        };
        for (text, offset) in lines.into_iter().filter(|_| size >= SMALLEST_LABEL) {
            let size = if font::width(&text, size) > side * 58 / 100 { size * 7 / 8 } else { size };
            self.canvas.write(&text, size, centre + offset, Align::Centre, self.fill(cell).towards(INK, 55));
        }
    }

    fn fill(&self, cell: Cell) -> Rgb {
        if let Some(colour) = self.scene.position.colour(cell) {
            return self.inks.tile(colour);
        }
        let shade = self.scene.board().colour(cell);
        match self.access(cell) {
            _ if self.scene.checks.contains(&cell) => self.inks.capture,
            Some(Access::Capture) => self.inks.capture.towards(PAPER, [68, 56, 62][shade]),
            _ if self.is_lit(cell) => self.inks.lit[shade],
            _ if self.was_played(cell) => self.inks.lit[shade].towards(self.inks.cells[shade], 55),
            _ => self.inks.cells[shade],
        }
    }

    /// The last move gives way to whatever else is picked out.
    fn is_lit(&self, cell: Cell) -> bool {
        self.scene.lit.contains(&cell) || (self.scene.lit.is_empty() && self.was_played(cell))
    }

    fn was_played(&self, cell: Cell) -> bool {
        self.scene.trails.iter().any(|trail| trail.from == Some(cell) || trail.to == Spot::Cell(cell))
    }

    fn access(&self, cell: Cell) -> Option<Access> {
        self.scene.targets.iter().find(|target| target.spot == Spot::Cell(cell)).map(|target| target.access)
    }

    /// Whether a piece or a mark takes up the middle of a cell.
    fn is_covered(&self, cell: Cell) -> bool {
        self.scene.position.piece(cell).is_some() || self.access(cell).is_some() || self.scene.star == Some(cell)
    }
}
