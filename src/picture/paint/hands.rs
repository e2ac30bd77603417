//! The pieces that each seat holds, ready to drop.

use super::{GAP, Painter, Projection};
use crate::engine::{Game, Seat};
use crate::picture::raster::{Align, Px, WIDTH, font};
use crate::picture::scene::Scene;
use crate::picture::theme::{INK, MUTED, PAPER, PLATE};
use crate::text::say;

/// The width of a hand that stands beside the board.
const COLUMN: i32 = 136;
/// The height of one that lies above or below it.
const BAR: i32 = 84;
const TEXT: i32 = 24;
/// The room for the words `In hand`, along a column and along a bar.
const HEADING: Px = Px::new(116, 48);

/// A tall and narrow board has the hands beside it.
fn has_columns(scene: &Scene, plan: &Projection) -> bool {
    scene.variant.seats().len() == 2
        && plan.top_left.x >= COLUMN + GAP + 60
        && plan.bottom_right.y - plan.top_left.y >= 800
}

/// The room that hands take above the board, and again below it.
pub fn bar_height(scene: &Scene, plan: &Projection) -> i32 {
    if scene.shows_hands() && !has_columns(scene, plan) { BAR + GAP } else { 0 }
}

impl Painter<'_> {
    /// The facing seat's hand is below the board or on its right. Bars above it begin at the height `top`.
    pub(super) fn hands(&mut self, top: i32) {
        let (scene, plan) = (self.scene, &self.plan);
        if !scene.shows_hands() {
            return;
        }
        let seats = scene.variant.seats().len();
        let trays = if has_columns(scene, plan) {
            let size = Px::new(COLUMN, (plan.bottom_right.y - plan.top_left.y) * 3 / 4);
            let own = Px::new(WIDTH - GAP, plan.bottom_right.y) - size;
            vec![(own, size), (Px::new(GAP, plan.top_left.y), size)]
        } else {
            let width = (WIDTH - GAP) / (seats as i32 - 1);
            let rivals = (0..).map(|index| (Px::new(GAP + index * width, top + GAP), Px::new(width - GAP, BAR)));
            let own = (Px::new(GAP, plan.bottom), Px::new(WIDTH - 2 * GAP, BAR));
            std::iter::once(own).chain(rivals).take(seats).collect()
        };
        for (seat, (corner, size)) in scene.variant.seats().cycle().skip(scene.facing.index()).zip(trays) {
            self.hand(seat, corner, size);
        }
    }

    /// Each kind has a tile, and the tiles shrink when the room runs out.
    fn hand(&mut self, seat: Seat, corner: Px, size: Px) {
        self.slab(size, 16, corner + Px::new(size.x / 2, size.y / 2), PLATE);
        let held: Vec<_> = self.scene.position.hand(seat).collect();
        let (is_column, kinds) = (size.y > size.x, held.len().max(1) as i32);
        let (heading, first, step, tile) = if is_column {
            let pitch = ((size.y - HEADING.y - 4) / kinds).min(102);
            let first = Px::new(size.x / 2, HEADING.y + pitch / 2);
            (Px::new(size.x / 2, HEADING.y / 2 + 2), first, Px::new(0, pitch), Px::new(size.x - 16, pitch - 6))
        } else {
            let pitch = ((size.x - HEADING.x - 4) / kinds).min(120);
            let first = Px::new(HEADING.x + pitch / 2, size.y / 2);
            (Px::new(HEADING.x / 2 + 2, size.y / 2), first, Px::new(pitch, 0), Px::new(pitch - 6, size.y - 12))
        };
        self.canvas.write(&say!(self.scene.language, "picture-hand"), TEXT, corner + heading, Align::Centre, MUTED);
        for ((kind, count), index) in held.into_iter().zip(0..) {
            let at = corner + first + Px::new(step.x * index, step.y * index);
            let is_lit = seat == self.scene.position.turn() && self.scene.lit_in_hand.contains(&kind);
            self.slab(tile, tile.x.min(tile.y) / 7, at, if is_lit { self.inks.lit[0] } else { self.inks.cells[1] });
            let piece = tile.y.min(tile.x * 3 / 4);
            self.piece(kind, seat, piece, at - Px::new(if count > 1 { tile.x / 6 } else { 0 }, 0));
            if count > 1 {
                let (count, text) = (count.to_string(), piece.min(84) * 44 / 100);
                let badge = Px::new(font::width(&count, text) + text / 2, text * 6 / 5);
                let at = at + Px::new((tile.x - badge.x) / 2 - 3, (tile.y - badge.y) / 2 - 3);
                self.slab(badge, text / 4, at, INK);
                self.canvas.write(&count, text, at, Align::Centre, PAPER);
            }
        }
    }
}
