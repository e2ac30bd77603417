//! Where cells lie in the plane.

use super::{Board, Cell, Shape};

/// The height of a row of triangles whose sides are 1.
pub const ROW_HEIGHT: f32 = 0.866_025_4;

/// From the centre of a hexagon whose height is 1 to either end of its top.
pub const HALF_EDGE: f32 = ROW_HEIGHT / 3.0;

/// A place on the board, in cell sides or in heights of a hexagon: `x` to the first seat's right, `y` away from that seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Board {
    /// A cell's corners, anticlockwise.
    pub fn outline(&self, cell: Cell) -> Vec<Point> {
        let site = self.site(cell);
        let (x, y) = (site.x as f32, site.y as f32);
        let (middle, near, far) = (x / 2.0, (y - 1.0) * ROW_HEIGHT, y * ROW_HEIGHT);
        let corners: &[(f32, f32)] = match site.shape {
            Shape::Square => &[(x, y - 1.0), (x + 1.0, y - 1.0), (x + 1.0, y), (x, y)],
            Shape::Up => &[(middle - 0.5, near), (middle + 0.5, near), (middle, far)],
            Shape::Down => &[(middle, near), (middle + 0.5, far), (middle - 0.5, far)],
            Shape::Hexagon => &[(-1.0, -1.0), (1.0, -1.0), (2.0, 0.0), (1.0, 1.0), (-1.0, 1.0), (-2.0, 0.0)]
                .map(|(across, up)| ((3.0 * x + across) * HALF_EDGE, (y + up) / 2.0)),
        };
        corners.iter().map(|&(x, y)| Point { x, y }).collect()
    }

    /// A cell's centroid.
    pub fn centre(&self, cell: Cell) -> Point {
        let corners = self.outline(cell);
        let mean = |part: fn(&Point) -> f32| corners.iter().map(part).sum::<f32>() / corners.len() as f32;
        Point { x: mean(|corner| corner.x), y: mean(|corner| corner.y) }
    }
}
