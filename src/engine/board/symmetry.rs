//! How a board looks from the other seats.

use super::{Board, Cell, Shape, Tiling};

/// What takes one seat's side of the board to the next one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Near and far change places.
    Mirror,
    HalfTurn,
    /// Clockwise, by 120°.
    ThirdTurn,
}

impl Board {
    /// Where each cell goes, if the board has this symmetry.
    pub fn images(&self, symmetry: Symmetry) -> Option<Vec<Cell>> {
        // In half sides across and sixths of a row up, a triangle's centroid has whole coordinates. Hexagons
        // lie as far apart across as triangles do, once their rows are a third as high.
        let centroid = |cell| {
            let site = self.site(cell);
            let up = match site.shape {
                Shape::Square => site.y,
                Shape::Up => 6 * site.y - 1,
                Shape::Down => 6 * site.y + 1,
                Shape::Hexagon => 2 * site.y,
            };
            (site.x, up)
        };
        let size = self.size() as i32;
        let sum = self.cells().map(centroid).fold((0, 0), |sum, at| (sum.0 + at.0, sum.1 + at.1));
        // Scaled by the size, so are their offsets from the centre.
        let offsets: Vec<_> = self.cells().map(centroid).map(|at| (at.0 * size - sum.0, at.1 * size - sum.1)).collect();
        let image = |&(across, up): &(i32, i32)| {
            let fourfold = match symmetry {
                Symmetry::Mirror => (4 * across, -4 * up),
                Symmetry::HalfTurn => (-4 * across, -4 * up),
                Symmetry::ThirdTurn if self.tiling() == Tiling::Squares => return None,
                Symmetry::ThirdTurn => (up - 2 * across, -12 * across - 2 * up),
            };
            offsets.iter().position(|&(across, up)| (4 * across, 4 * up) == fourfold).map(Cell::new)
        };
        offsets.iter().map(image).collect()
    }
}
