//! The way that a leap takes, for the leaps that can be blocked.

use super::stride::{DIAGONALS, HEXAGON_CORNERS};
use super::{Board, Cell, CellSet, Tiling};

impl Board {
    /// The cells that a leap passes over: it goes across edges towards its end, until a diagonal leads there.
    /// Where two edges lead that way equally, both cells count, and the way is followed no further.
    pub fn legs(&self, from: Cell, to: Cell) -> CellSet {
        let diagonals = match self.tiling() {
            Tiling::Squares => DIAGONALS,
            Tiling::Triangles => &[],
            Tiling::Hexagons => HEXAGON_CORNERS,
        };
        // Squared distances between centres are multiples of a twelfth, so this is exact.
        let end = self.centre(to);
        let distance = |cell| {
            let at = self.centre(cell);
            (12.0 * ((at.x - end.x).powi(2) + (at.y - end.y).powi(2))).round() as i32
        };
        let (mut at, mut legs) = (from, CellSet::EMPTY);
        while at != to {
            if let Some(&stride) = diagonals.iter().find(|&&stride| self.line(at, stride).any(|cell| cell == to)) {
                legs |= self.line(at, stride).take_while(|&cell| cell != to).collect();
                break;
            }
            let nearer = || self.neighbours(at).into_iter().filter(|&cell| distance(cell) < distance(at));
            let least = nearer().map(distance).min();
            let nearest: CellSet = nearer().filter(|&cell| Some(distance(cell)) == least).collect();
            legs |= nearest;
            at = nearest.only().unwrap_or(to);
        }
        legs - CellSet::of(to)
    }
}
