//! What is pointed out on a board: moves played, moves on offer, advice and the winning line.

use super::Painter;
use super::plan::CAMP_RADIUS;
use crate::board::Cell;
use crate::picture::raster::{Align, Px, Rgb, Shape, font};
use crate::picture::scene::{Access, Spot, Target, Trail};
use crate::picture::theme::{INK, PAPER};
use crate::rules::{Game, Kind};

impl Painter<'_> {
    pub(super) fn guides(&mut self) {
        for cells in &self.scene.guides {
            let points = cells.iter().map(|&cell| self.plan.centre(cell)).collect();
            self.canvas.draw_once(&Shape::Line { points, width: 5 }, Px::default(), self.inks.quiet);
        }
    }

    pub(super) fn trails(&mut self) {
        let (colour, outline) =
            if self.scene.variant.has_layout() { (PAPER, Some(INK)) } else { (self.inks.trail, None) };
        for &trail in &self.scene.trails {
            // Between triangles that share an edge there is no room for one.
            let length = trail.from.map_or(0.0, |from| (self.plan.spot(trail.to) - self.plan.centre(from)).length());
            if length > self.plan.side as f32 * 0.7 {
                self.arrow(trail, self.plan.side / 9, self.piece_size() * 36 / 100, colour, outline);
            }
        }
    }

    pub(super) fn advice(&mut self) {
        let Some(trail) = self.scene.advice else { return };
        if trail.from.is_none() {
            let (at, radius) = (self.plan.spot(trail.to), self.plan.side / 3);
            self.disc(radius + 4, at, PAPER);
            self.disc(radius, at, self.inks.advice);
            self.piece(Kind::PAWN, self.scene.position.turn(), radius * 2, at - Px::new(0, radius / 6));
        }
        let is_capture = matches!(trail.to, Spot::Cell(cell) if self.scene.position.piece(cell).is_some());
        let short = if is_capture { self.piece_size() / 4 } else { 0 };
        self.arrow(trail, self.plan.side / 8, short, self.inks.advice, Some(PAPER));
    }

    /// An arrow that stops `short` of the middle of its destination.
    fn arrow(&mut self, trail: Trail, width: i32, short: i32, colour: Rgb, outline: Option<Rgb>) {
        let Some(from) = trail.from else { return };
        let (mut tail, end) = (self.plan.centre(from), self.plan.spot(trail.to));
        let short = if matches!(trail.to, Spot::Camp(..)) { CAMP_RADIUS * 2 / 3 } else { short };
        // The tail keeps clear of a piece, or of a triangle's name, as far as the arrow's length allows.
        if self.scene.position.piece(from).is_some() || self.scene.board().is_triangular() {
            let spare = (end - tail).length() as i32 - short - 3 * width;
            tail = tail + (end - tail).resized((self.plan.side / 4).min(spare).max(0));
        }
        let tip = end - tail - (end - tail).resized(short);

        if let Some(outline) = outline {
            self.canvas.draw_once(&Shape::Arrow { tip, width, grown: 3 }, tail, outline);
        }
        self.canvas.draw_once(&Shape::Arrow { tip, width, grown: 0 }, tail, colour);
    }

    pub(super) fn winning_line(&mut self) {
        let Some((first, last)) = self.scene.line else { return };
        let (first, last) = (self.plan.centre(first), self.plan.centre(last));
        let beyond = (last - first).resized(self.plan.side * 2 / 5);
        for (width, colour) in [(22, INK), (16, PAPER)] {
            let line = Shape::Line { points: vec![first - beyond, last + beyond], width };
            self.canvas.draw_once(&line, Px::default(), colour);
        }
    }

    pub(super) fn targets(&mut self) {
        for target in &self.scene.targets {
            let side = self.plan.side.min(130);
            let (mut at, on_piece) = match target.spot {
                Spot::Cell(cell) => (self.mark_place(cell, target), self.scene.position.piece(cell).is_some()),
                camp => (self.plan.spot(camp), false),
            };
            let radius = match (target.numbers.is_empty(), self.scene.board().is_triangular()) {
                (true, true) => side / 7,
                (true, false) => side / 6,
                (false, true) => side / 10 + 12,
                (false, false) => side / 4,
            };
            let radius = if on_piece { radius * 5 / 6 } else { radius };
            if let (Spot::Cell(cell), true) = (target.spot, self.scene.is_pickable(target)) {
                // On its foot, where no neighbour could be meant and its head still shows what it is.
                at = self.stand(cell)
                    + Px::new(0, self.piece_size() * if self.scene.board().is_triangular() { 48 } else { 28 } / 100);
            } else if on_piece {
                at = at + Px::new(self.piece_size() * 31 / 100, self.piece_size() * 18 / 100);
            }
            if target.numbers.is_empty() { self.dot(target.access, radius, at) } else { self.badge(target, radius, at) }
        }
    }

    /// A number is too large for the very middle of a triangle: it would hide the name below.
    fn mark_place(&self, cell: Cell, target: &Target) -> Px {
        if self.scene.board().is_triangular() && !target.numbers.is_empty() {
            self.stand(cell).midway(self.plan.centre(cell))
        } else {
            self.plan.centre(cell)
        }
    }

    /// A capture has a cross as well as its colour.
    pub(super) fn dot(&mut self, access: Access, radius: i32, at: Px) {
        self.disc(radius + 3, at, PAPER);
        self.disc(radius, at, if access == Access::Capture { self.inks.capture } else { self.inks.quiet });
        match access {
            Access::Quiet => {}
            Access::Either => self.canvas.draw(&Shape::HalfDisc { radius }, at, self.inks.capture),
            Access::Capture => {
                let arm = radius * 2 / 5;
                for slope in [arm, -arm] {
                    let points = vec![Px::new(-arm, -slope), Px::new(arm, slope)];
                    self.canvas.draw(&Shape::Line { points, width: radius / 4 + 1 }, at, PAPER);
                }
            }
        }
    }

    /// A capture's badge is square as well as red.
    fn badge(&mut self, target: &Target, radius: i32, at: Px) {
        let text = target.numbers.iter().take(3).map(usize::to_string).collect::<Vec<_>>().join("/");
        let size = radius * 7 / 5;
        let extent = Px::new((font::width(&text, size) + radius / 3).max(2 * radius), 2 * radius);
        let (colour, corner) =
            if target.access == Access::Quiet { (self.inks.quiet, radius) } else { (self.inks.capture, radius / 3) };
        self.slab(extent + Px::new(6, 6), corner + 3, at, PAPER);
        self.slab(extent, corner, at, colour);
        self.canvas.write(&text, size, at, Align::Centre, PAPER);
    }
}
