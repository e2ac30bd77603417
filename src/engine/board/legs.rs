//! The way that a leap takes, for the leaps that can be blocked.

use super::stride::{DIAGONALS, HEXAGON_CORNERS};
use super::{Board, Cell, CellSet, Shape, Site, Tiling};

impl Board {
    /// The cells that a leap passes over: it goes across edges towards its end, until a diagonal leads there.
    /// Where two edges lead that way equally, both cells count, and the way is followed no further.
    pub fn legs(&self, from: Cell, to: Cell) -> CellSet {
        let diagonals = match self.tiling() {
            Tiling::Squares => DIAGONALS,
            Tiling::Triangles => &[],
            Tiling::Hexagons => HEXAGON_CORNERS,
        };
        let distance = |cell| self.squared_distance(cell, to);
        let (mut at, mut legs) = (from, CellSet::EMPTY);
        while at != to {
            if let Some(&stride) = diagonals.iter().find(|&&stride| self.line(at, stride).any(|cell| cell == to)) {
                legs |= self.line(at, stride).take_while(|&cell| cell != to).collect();
                break;
            }
            let nearer: CellSet =
                self.neighbours(at).into_iter().filter(|&cell| distance(cell) < distance(at)).collect();
            let least = nearer.into_iter().map(distance).min();
            let nearest: CellSet = nearer.into_iter().filter(|&cell| Some(distance(cell)) == least).collect();
            legs |= nearest;
            at = nearest.only().unwrap_or(to);
        }
        legs - CellSet::of(to)
    }

    /// Between two centres, in a unit that makes it a whole number.
    fn squared_distance(&self, from: Cell, to: Cell) -> i32 {
        let (from, to) = (self.site(from), self.site(to));
        let (across, up) = (to.x - from.x, to.y - from.y);
        let lift = |site: Site| i32::from(site.shape == Shape::Down);
        match self.tiling() {
            Tiling::Squares => across.pow(2) + up.pow(2),
            Tiling::Triangles => 3 * across.pow(2) + (3 * up + lift(to) - lift(from)).pow(2),
            Tiling::Hexagons => 3 * across.pow(2) + up.pow(2),
        }
    }
}
