//! The pieces.

use super::Painter;
use crate::board::Cell;
use crate::picture::raster::{Align, Art, Layer, Px, Shape};
use crate::picture::scene::is_inherited_pawn;
use crate::picture::theme::{INK, PAPER};
use crate::rules::{Kind, Seat};

impl Painter<'_> {
    pub(super) fn pieces(&mut self) {
        for (cell, piece) in self.scene.position.pieces() {
            self.piece(piece.kind, piece.owner, self.piece_size(), self.stand(cell));
        }
        for (cell, pawn) in self.scene.position.pieces().filter(|&(_, piece)| is_inherited_pawn(piece)) {
            self.compass(cell, pawn.army);
        }
    }

    pub(super) fn piece(&mut self, kind: Kind, owner: Seat, size: i32, at: Px) {
        let livery = self.inks.livery(&self.scene.variant, owner);
        let Some(art) = self.scene.variant.piece(kind).and_then(|piece| Art::named(&piece.art)) else {
            self.disc(size * 40 / 100, at, INK);
            self.disc(size * 36 / 100, at, livery.body);
            return self.canvas.write(kind.as_str(), size / 2, at, Align::Centre, livery.detail);
        };
        let coats = [
            (Layer::Outline, INK),
            (Layer::Body, livery.body),
            (Layer::Shade, livery.shade),
            (Layer::Detail, livery.detail),
        ];
        // On the smallest pieces, shade would only be noise.
        for (layer, colour) in coats.into_iter().filter(|coat| coat.0 != Layer::Shade || size > 40) {
            self.canvas.draw(&Shape::Piece { art, size, layer }, at, colour);
        }
    }

    pub(super) fn piece_size(&self) -> i32 {
        self.plan.side * if self.scene.board().is_triangular() { 64 } else { 92 } / 100
    }

    /// The middle of a piece on a cell. In a triangle it stands where there is room for its name under its foot.
    pub(super) fn stand(&self, cell: Cell) -> Px {
        let percent = match self.scene.board().is_triangular() {
            true if self.plan.points_up(cell) => -12,
            true => 2,
            false if self.scene.variant.has_layout() => -4,
            false => 0,
        };
        self.plan.centre(cell) + Px::new(0, self.plan.side * percent / 100)
    }

    /// Shows the way that a pawn of this army walks.
    fn compass(&mut self, cell: Cell, army: Seat) {
        let ahead = self.plan.heading(90 - 120 * army.index() as i32);
        let at = self.stand(cell) + Px::new(if ahead.x < 0 { -17 } else { 17 }, 4);
        self.disc(13, at, INK);
        self.disc(11, at, PAPER);
        self.canvas.draw(&Shape::Arrow { tip: ahead.resized(19), width: 5, grown: 0 }, at - ahead.resized(9), INK);
    }
}
