//! The pieces.

use super::Painter;
use super::surface::{Part, Surface};
use crate::engine::board::Tiling;
use crate::engine::{Cell, Kind, Seat, Variant};
use crate::picture::raster::{Align, Art, Figure, Px};
use crate::picture::scene::{Spot, is_inherited_pawn};
use crate::picture::theme::{INK, Livery, PAPER};

/// The drawing of a kind of piece. One that has none is a token with its letter.
pub fn art(variant: &Variant, kind: Kind) -> Art {
    variant.piece(kind).and_then(|piece| Art::named(&piece.art)).unwrap_or(Art::TOKEN)
}

pub fn piece(canvas: &mut dyn Surface, variant: &Variant, kind: Kind, livery: Livery, size: i32, at: Px) {
    let art = art(variant, kind);
    canvas.piece(art, size, at, livery);
    if art == Art::TOKEN {
        canvas.write(kind.as_str(), size * 44 / 100, at - Px::new(0, size / 10), Align::Centre, livery.detail);
    }
}

impl Painter<'_> {
    pub(super) fn pieces(&mut self) {
        for (cell, piece) in self.scene.position.pieces() {
            self.canvas.begin(Part::Piece(self.scene.board().name(cell)));
            self.piece(piece.kind, piece.owner, self.size_on(cell), self.stand(cell));
        }
        for (cell, _) in self.scene.position.pieces().filter(|(_, piece)| piece.promoted_from.is_some()) {
            self.canvas.begin(Part::Piece(self.scene.board().name(cell)));
            self.promotion_mark(cell);
        }
        for (cell, pawn) in self.scene.position.pieces().filter(|&(_, piece)| is_inherited_pawn(piece)) {
            self.canvas.begin(Part::Piece(self.scene.board().name(cell)));
            self.compass(cell, pawn.army);
        }
    }

    pub(super) fn piece(&mut self, kind: Kind, owner: Seat, size: i32, at: Px) {
        let livery = self.inks.livery(&self.scene.variant, owner);
        piece(self.canvas, &self.scene.variant, kind, livery, size, at);
    }

    /// Pieces fill more of a small triangle, so that they can still be told apart.
    pub(super) fn piece_size(&self) -> i32 {
        let percent = match self.scene.board().tiling() {
            Tiling::Triangles if self.plan.side < 100 => 78,
            Tiling::Triangles => 72,
            Tiling::Hexagons => 88,
            Tiling::Squares => 92,
        };
        self.plan.side * percent / 100
    }

    /// A piece with a number makes room for it under its foot.
    pub(super) fn size_on(&self, cell: Cell) -> i32 {
        match self.is_numbered(cell) {
            true => self.plan.side * if self.scene.board().is_triangular() { 65 } else { 76 } / 100,
            false => self.piece_size(),
        }
    }

    /// The middle of a piece on a cell.
    pub(super) fn stand(&self, cell: Cell) -> Px {
        let percent = match (self.scene.board().is_triangular(), self.is_numbered(cell)) {
            (true, true) if self.plan.points_up(cell) => -23,
            (true, true) => -1,
            (true, false) if self.plan.points_up(cell) => -7,
            (true, false) => 4,
            (false, true) => -12,
            (false, false) if self.scene.variant.has_layout() || self.scene.board().tiling() == Tiling::Hexagons => -4,
            (false, false) => 0,
        };
        self.plan.centre(cell) + Px::new(0, self.plan.side * percent / 100)
    }

    fn is_numbered(&self, cell: Cell) -> bool {
        self.scene.targets.iter().any(|target| target.spot == Spot::Cell(cell) && !target.numbers.is_empty())
    }

    /// A plus, as shogi's notation has, on a piece that would go to a hand as something less.
    fn promotion_mark(&mut self, cell: Cell) {
        let size = self.size_on(cell);
        let place = if self.is_numbered(cell) { Px::new(size / 4, size / 7) } else { Px::new(0, size * 28 / 100) };
        let (at, radius) = (self.stand(cell) + place, size / 7);
        self.disc(radius + 2, at, PAPER);
        self.disc(radius, at, self.inks.capture);
        let (long, short) = (radius * 2 / 3 * 2, (radius / 5).max(1) * 2);
        self.slab(Px::new(long, short), 0, at, PAPER);
        self.slab(Px::new(short, long), 0, at, PAPER);
    }

    /// Shows the way that a pawn of this army walks.
    fn compass(&mut self, cell: Cell, army: Seat) {
        let ahead = self.plan.heading(90 - 120 * army.index() as i32);
        let at = self.stand(cell) + Px::new(if ahead.x < 0 { -17 } else { 17 }, 4);
        self.disc(13, at, INK);
        self.disc(11, at, PAPER);
        self.canvas.draw(&Figure::Arrow { tip: ahead.resized(19), width: 5, grown: 0 }, at - ahead.resized(9), INK);
    }
}
