//! Reading a board from a drawing of it: `#` for a square, `^` and `v` for triangles, `o` for a hexagon, and a space
//! for no cell.

use super::{Board, Cell, CellSet, Naming, Shape, Site, Tiling};

/// Those that take an offset point at a byte of the drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrawingError {
    Empty,
    Symbol(usize),
    MixedShapes(usize),
    /// A triangle points the same way as its neighbours.
    WrongWayUp(usize),
    /// A hexagon is right beside another, or right above one.
    Overlap(usize),
    TooManyCells(usize),
    TooWide,
    InParts,
    LanesOnSquares,
    /// Two cells have this name.
    SameName(String),
}

impl Board {
    /// The most files, and the most rows. Each can then have a letter.
    pub const MAX_SIDE: usize = 25;

    /// The last line is the first seat's row.
    pub fn drawn(drawing: &str, naming: Naming) -> Result<Self, DrawingError> {
        let mut sites = sites_of(drawing)?;
        let extent = |part: fn(&Site) -> i32| sites.iter().map(part).min().zip(sites.iter().map(part).max());
        let ((left, right), (near, far)) =
            extent(|site| site.x).zip(extent(|site| site.y)).ok_or(DrawingError::Empty)?;
        let tiling = sites[0].shape.tiling();
        let length = (far - near) / if tiling == Tiling::Hexagons { 2 } else { 1 };
        if sites.len() > Cell::LIMIT {
            return Err(DrawingError::TooManyCells(sites.len()));
        } else if (right - left).max(length) >= Self::MAX_SIDE as i32 {
            return Err(DrawingError::TooWide);
        } else if tiling != Tiling::Triangles && naming == Naming::Lanes {
            return Err(DrawingError::LanesOnSquares);
        }
        let origin = if tiling == Tiling::Squares { left } else { (left + right) / 2 };
        sites.iter_mut().for_each(|site| (site.x, site.y) = (site.x - origin, site.y - near + 1));
        sites.sort_by_key(|site| (site.y, site.x));
        let board = Self::new(sites, naming);
        if let Some(cell) = board.cells().find(|&cell| board.named(board.name(cell)) != Some(cell)) {
            return Err(DrawingError::SameName(board.name(cell).to_owned()));
        }
        let joined: usize = CellSet::of(Cell::new(0)).spread(|cell| board.neighbours(cell)).map(CellSet::len).sum();
        if joined == board.size() { Ok(board) } else { Err(DrawingError::InParts) }
    }
}

/// Each cell at its column, and its line counted upwards.
fn sites_of(drawing: &str) -> Result<Vec<Site>, DrawingError> {
    let mut sites: Vec<Site> = Vec::new();
    let (mut x, mut y) = (0, 0);
    for (offset, symbol) in drawing.char_indices() {
        x += 1;
        let shape = match symbol {
            '#' => Shape::Square,
            '^' | '△' => Shape::Up,
            'v' | 'V' | '▽' => Shape::Down,
            'o' | 'O' | '⬡' | '⬣' => Shape::Hexagon,
            ' ' | '\u{a0}' => continue,
            '\n' => {
                (x, y) = (0, y - 1);
                continue;
            }
            _ => return Err(DrawingError::Symbol(offset)),
        };
        if let Some(first) = sites.first() {
            let is_in_step = (x + y - first.x - first.y) % 2 == 0;
            match shape.tiling() {
                tiling if tiling != first.shape.tiling() => return Err(DrawingError::MixedShapes(offset)),
                Tiling::Triangles if (shape == first.shape) != is_in_step => {
                    return Err(DrawingError::WrongWayUp(offset));
                }
                Tiling::Hexagons if !is_in_step => return Err(DrawingError::Overlap(offset)),
                _ => {}
            }
        }
        sites.push(Site { x, y, shape });
    }
    Ok(sites)
}
