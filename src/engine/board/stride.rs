//! The steps and leaps from which every piece's move is made. Angles are anticlockwise, with 90° away from the first seat.

use super::Shape;

/// One step in one direction. On triangles the offset depends on the cell that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    from_up: (i32, i32),
    from_down: (i32, i32),
}

impl Stride {
    /// The same offset from every cell.
    pub const fn leap(x: i32, y: i32) -> Self {
        always(x, y)
    }

    pub(super) fn leaving(self, shape: Shape) -> (i32, i32) {
        if shape == Shape::Down { self.from_down } else { self.from_up }
    }

    /// Which way it leads from a cell, as right and ahead. Only those of one family compare with each other.
    pub fn heading(self, shape: Shape) -> (i32, i32) {
        // A line on triangles zigzags, but two steps together are straight. A ring's second step leads back.
        match (self.from_up.0 + self.from_down.0, self.from_up.1 + self.from_down.1) {
            (0, 0) => {
                let (x, y) = self.leaving(shape);
                (x, 3 * y + if shape == Shape::Up { 1 } else { -1 })
            }
            both => both,
        }
    }
}

const fn by_turns(from_up: (i32, i32), from_down: (i32, i32)) -> Stride {
    Stride { from_up, from_down }
}

const fn always(x: i32, y: i32) -> Stride {
    by_turns((x, y), (x, y))
}

/// Given from △. From ▽ it is the opposite.
const fn opposed(x: i32, y: i32) -> Stride {
    by_turns((x, y), (-x, -y))
}

pub const ORTHOGONALS: &[Stride] = &[always(1, 0), always(0, 1), always(-1, 0), always(0, -1)];
pub const DIAGONALS: &[Stride] = &[always(1, 1), always(-1, 1), always(-1, -1), always(1, -1)];
pub const KNIGHT_LEAPS: &[Stride] = &[
    always(2, 1),
    always(1, 2),
    always(-1, 2),
    always(-2, 1),
    always(-2, -1),
    always(-1, -2),
    always(1, -2),
    always(2, -1),
];

const AT_30: Stride = by_turns((1, 0), (2, 1));
const AT_90: Stride = always(0, 1);
const AT_150: Stride = by_turns((-1, 0), (-2, 1));
const AT_210: Stride = by_turns((-2, -1), (-1, 0));
const AT_270: Stride = always(0, -1);
const AT_330: Stride = by_turns((2, -1), (1, 0));

/// At right angles to a triangle's edges, through an edge and a corner by turns.
pub const ALTITUDES: &[Stride] = &[AT_30, AT_90, AT_150, AT_210, AT_270, AT_330];
/// The altitudes that leave △ through an edge, and ▽ through a corner.
pub const UP_EDGE_ALTITUDES: &[Stride] = &[AT_30, AT_150, AT_270];
/// The altitudes that leave ▽ through an edge, and △ through a corner.
pub const DOWN_EDGE_ALTITUDES: &[Stride] = &[AT_90, AT_210, AT_330];

/// Along a strip of triangles, always through an edge. Two lanes share each first cell.
pub const LANES: &[Stride] = &[
    always(1, 0),
    by_turns((1, 0), (0, 1)),
    by_turns((-1, 0), (0, 1)),
    always(-1, 0),
    by_turns((0, -1), (-1, 0)),
    by_turns((0, -1), (1, 0)),
];

/// Through a corner to the nearest triangle of the same orientation.
pub const SAME_COLOUR: &[Stride] =
    &[always(2, 0), always(1, 1), always(-1, 1), always(-2, 0), always(-1, -1), always(1, -1)];

pub const NEAR_RING: &[Stride] =
    &[opposed(3, 0), opposed(-3, 0), opposed(2, 1), opposed(-2, 1), opposed(1, -2), opposed(-1, -2)];
pub const FAR_RING: &[Stride] =
    &[opposed(1, 2), opposed(-1, 2), opposed(4, -1), opposed(-4, -1), opposed(3, -2), opposed(-3, -2)];

pub const HEXAGON_EDGES: &[Stride] =
    &[always(1, 1), always(0, 2), always(-1, 1), always(-1, -1), always(0, -2), always(1, -1)];

/// Between two hexagons, to the next of the same colour.
pub const HEXAGON_CORNERS: &[Stride] =
    &[always(2, 0), always(1, 3), always(-1, 3), always(-2, 0), always(-1, -3), always(1, -3)];

/// On hexagons, every way of going so many cells through edges in a line, and then so many more turned by 60°.
pub fn hexagon_leaps(straight: i32, turned: i32) -> Vec<Stride> {
    let sixth_turn = |&(x, y): &(i32, i32)| Some(((x - y) / 2, (3 * x + y) / 2));
    let around = |x| std::iter::successors(Some((x, 2 * straight + turned)), sixth_turn).take(6);
    around(turned).chain(around(-turned)).map(|(x, y)| always(x, y)).collect()
}
