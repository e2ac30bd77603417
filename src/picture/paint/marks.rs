//! What is pointed out on a board: moves played, moves on offer, advice and the winning line.

use super::Painter;
use super::plan::CAMP_RADIUS;
use crate::engine::board::{Cell, Tiling};
use crate::engine::notation::pgn::{Pen, Pointer};
use crate::engine::{Game, Kind};
use crate::picture::raster::{Align, Figure, Px, Rgb, font};
use crate::picture::scene::{Access, Destination, Spot, Trail};
use crate::picture::theme::{GOLD, INK, PAPER};

impl Painter<'_> {
    pub(super) fn guides(&mut self) {
        for cells in &self.scene.guides {
            let points = cells.iter().map(|&cell| self.plan.centre(cell)).collect();
            self.canvas.draw_once(&Figure::Line { points, width: 5 }, Px::default(), self.inks.quiet);
        }
    }

    /// A thin line from each piece to each place that it can reach.
    pub(super) fn reaches(&mut self) {
        for &(from, to) in &self.scene.reaches {
            let is_capture =
                self.scene.targets.iter().any(|target| target.spot == to && target.access == Access::Capture);
            let (from, colour) = (self.plan.centre(from), if is_capture { self.inks.capture } else { self.inks.quiet });
            let line = Figure::Line { points: vec![Px::default(), self.plan.spot(to) - from], width: 4 };
            self.canvas.draw_once(&line, from, colour);
        }
    }

    /// In the middle of a bare cell, and else at the shoulder of what is there.
    pub(super) fn star(&mut self) {
        let Some(cell) = self.scene.star else { return };
        let is_bare = self.scene.position.piece(cell).is_none()
            && self.scene.targets.iter().all(|target| target.spot != Spot::Cell(cell));
        let size = self.piece_size();
        let (at, radius) = match is_bare {
            true => (self.plan.centre(cell), size * 42 / 100),
            false => (self.stand(cell) + Px::new(size * 30 / 100, -size * 26 / 100), size * 28 / 100),
        };
        let corner = |index: i32| {
            let (sin, cos) = (index as f32 * std::f32::consts::TAU / 10.0).sin_cos();
            let reach = radius as f32 * if index % 2 == 0 { 1.0 } else { 0.46 };
            Px::new((reach * sin).round() as i32, (-reach * cos).round() as i32)
        };
        let points: Vec<Px> = (0..=10).map(corner).collect();
        self.canvas.draw(&Figure::Line { points: points.clone(), width: 8 }, at, INK);
        self.canvas.draw(&Figure::Polygon(points), at, GOLD);
    }

    pub(super) fn trails(&mut self) {
        let (colour, outline) =
            if self.scene.variant.has_layout() { (PAPER, Some(INK)) } else { (self.inks.trail, None) };
        for &trail in &self.scene.trails {
            if trail.dropped.is_some() {
                let (at, radius) = (self.plan.spot(trail.to), self.piece_size() / 2);
                self.disc(radius, at, colour);
                self.disc(radius - self.plan.side / 14, at, self.inks.lit[0]);
            }
            let length = trail.from.map_or(0.0, |from| (self.plan.spot(trail.to) - self.plan.centre(from)).length());
            if length > self.plan.side as f32 * 0.7 {
                self.arrow(trail, self.plan.side / 9, self.piece_size() * 36 / 100, colour, outline);
            } else if let (Some(from), Spot::Cell(to)) = (trail.from, trail.to) {
                // Between triangles that share an edge there is no room for an arrow, so both are framed.
                self.frame([from, to], colour);
            }
        }
    }

    fn frame(&mut self, cells: [Cell; 2], colour: Rgb) {
        for (width, colour) in [(14, INK), (9, colour)] {
            for cell in cells {
                let corners = self.plan.outline(cell);
                let points = corners.iter().chain(corners.first()).copied().collect();
                self.canvas.draw(&Figure::Line { points, width }, self.plan.centre(cell), colour);
            }
        }
    }

    pub(super) fn pointers(&mut self) {
        for &Pointer { pen, from, to } in &self.scene.pointers {
            let colour = Rgb::hex(match pen {
                Pen::Green => 0x15781b,
                Pen::Red => 0xc22626,
                Pen::Yellow => 0xe68f00,
                Pen::Blue => 0x1f5fc4,
            });
            if from != to {
                let trail = Trail { from: Some(from), to: Spot::Cell(to), dropped: None };
                self.arrow(trail, self.plan.side / 9, 0, colour, Some(PAPER));
                continue;
            }
            let radius = self.plan.side as f32 * if self.scene.board().is_triangular() { 0.3 } else { 0.43 };
            let point = |step: i32| {
                let (sin, cos) = (step as f32 * std::f32::consts::TAU / 32.0).sin_cos();
                Px::new((radius * sin).round() as i32, (radius * cos).round() as i32)
            };
            for (width, colour) in [(12, PAPER), (8, colour)] {
                self.canvas.draw(
                    &Figure::Line { points: (0..=32).map(point).collect(), width },
                    self.plan.centre(from),
                    colour,
                );
            }
        }
    }

    pub(super) fn advice(&mut self) {
        let Some(trail) = self.scene.advice else { return };
        if trail.from.is_none() {
            let (at, radius) = (self.plan.spot(trail.to), self.plan.side / 3);
            self.disc(radius + 4, at, PAPER);
            self.disc(radius, at, self.inks.advice);
            self.piece(
                trail.dropped.unwrap_or(Kind::PAWN),
                self.scene.position.turn(),
                radius * 2,
                at - Px::new(0, radius / 6),
            );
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
        // The tail keeps clear of a piece, or of a cell's name, as far as the arrow's length allows.
        if self.scene.position.piece(from).is_some() || self.scene.board().tiling() != Tiling::Squares {
            let spare = (end - tail).length() as i32 - short - 3 * width;
            tail = tail + (end - tail).resized((self.plan.side / 4).min(spare).max(0));
        }
        let tip = end - tail - (end - tail).resized(short);

        if let Some(outline) = outline {
            self.canvas.draw_once(&Figure::Arrow { tip, width, grown: 3 }, tail, outline);
        }
        self.canvas.draw_once(&Figure::Arrow { tip, width, grown: 0 }, tail, colour);
    }

    pub(super) fn winning_line(&mut self) {
        let Some((first, last)) = self.scene.line else { return };
        let (first, last) = (self.plan.centre(first), self.plan.centre(last));
        let beyond = (last - first).resized(self.plan.side * 2 / 5);
        for (width, colour) in [(22, INK), (16, PAPER)] {
            let line = Figure::Line { points: vec![first - beyond, last + beyond], width };
            self.canvas.draw_once(&line, Px::default(), colour);
        }
    }

    pub(super) fn targets(&mut self) {
        let (side, is_triangular) = (self.plan.side.min(130), self.scene.board().is_triangular());
        for target in &self.scene.targets {
            let at = self.plan.spot(target.spot);
            let occupied = match target.spot {
                Spot::Cell(cell) => self.scene.position.piece(cell).map(|_| cell),
                Spot::Camp(..) => None,
            };
            let dot = side
                / if !self.scene.reaches.is_empty() {
                    10
                } else if is_triangular {
                    7
                } else {
                    6
                };
            match (occupied, target.numbers.is_empty()) {
                (None, true) => {
                    self.dot(target.access, dot, at);
                    if target.is_drop {
                        self.disc(dot * 3 / 5, at, PAPER);
                    }
                }
                (None, false) => {
                    let radius = if is_triangular { side / 10 + 12 } else { side / 4 };
                    self.badge(target, radius, radius * 7 / 5, at);
                }
                (Some(_), true) => {
                    let beside = Px::new(self.piece_size() * 31 / 100, self.piece_size() * 18 / 100);
                    self.dot(target.access, side / 8, at + beside);
                }
                // It covers only the foot, which is the same for every piece.
                (Some(cell), false) => {
                    let radius = (side / 10 + 5).min(side / 5);
                    let below = Px::new(0, self.size_on(cell) * 33 / 100 + radius + 2);
                    self.badge(target, radius, radius * 9 / 5, self.stand(cell) + below);
                }
            }
        }
    }

    /// A capture has a cross as well as its colour.
    pub(super) fn dot(&mut self, access: Access, radius: i32, at: Px) {
        self.disc(radius + 3, at, PAPER);
        self.disc(radius, at, if access == Access::Capture { self.inks.capture } else { self.inks.quiet });
        match access {
            Access::Quiet => {}
            Access::Either => self.canvas.draw(&Figure::HalfDisc { radius }, at, self.inks.capture),
            Access::Capture => {
                let arm = radius * 2 / 5;
                for slope in [arm, -arm] {
                    let points = vec![Px::new(-arm, -slope), Px::new(arm, slope)];
                    self.canvas.draw(&Figure::Line { points, width: radius / 4 + 1 }, at, PAPER);
                }
            }
        }
    }

    /// A capture's badge is square as well as red.
    fn badge(&mut self, target: &Destination, radius: i32, size: i32, at: Px) {
        let text = target.numbers.iter().take(3).map(usize::to_string).collect::<Vec<_>>().join("/");
        let extent = Px::new((font::width(&text, size) + radius / 2).max(2 * radius), 2 * radius);
        let (colour, corner) =
            if target.access == Access::Quiet { (self.inks.quiet, radius) } else { (self.inks.capture, radius / 3) };
        self.slab(extent + Px::new(6, 6), corner + 3, at, PAPER);
        self.slab(extent, corner, at, colour);
        self.canvas.write(&text, size, at, Align::Centre, PAPER);
    }
}
