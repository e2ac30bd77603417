//! The pixels that a shape covers, in the form that is quickest to draw.

use tiny_skia::{FillRule, LineCap, LineJoin, Path, Stroke, Transform};

use super::palette::LEVELS;
use super::px::{Px, WIDTH};

/// Places are offsets in a canvas's pixels from the shape's anchor.
#[derive(Debug, Default)]
pub struct Mask {
    /// Runs that are wholly covered, with their lengths.
    pub runs: Vec<(i32, u16)>,
    /// Pixels that are partly covered, with their levels.
    pub edges: Vec<(i32, u8)>,
}

impl Mask {
    /// From rows of `width` coverages, from 0 to 255, whose first lies at `corner`.
    pub fn of_coverage(coverage: &[u8], width: usize, corner: Px) -> Self {
        let level = |cover: u8| ((u16::from(cover) * u16::from(LEVELS) + 127) / 255) as u8;
        let mut mask = Self::default();
        for (row, y) in coverage.chunks(width).zip(corner.y..) {
            // Most of a slanting line's box is bare.
            let bare = row.as_chunks::<16>().0.iter().take_while(|&chunk| *chunk == [0; 16]).count() * 16;
            let beyond = row[bare..].as_rchunks::<16>().1.iter().rev().take_while(|&chunk| *chunk == [0; 16]).count();
            let mut offset = y * WIDTH + corner.x + bare as i32;
            for run in row[bare..row.len() - beyond * 16].chunk_by(|&a, &b| level(a) == level(b)) {
                let end = offset + run.len() as i32;
                match level(run[0]) {
                    0 => {}
                    LEVELS => mask.runs.push((offset, run.len() as u16)),
                    partial => mask.edges.extend((offset..end).map(|offset| (offset, partial))),
                }
                offset = end;
            }
        }
        mask.runs.shrink_to_fit();
        mask.edges.shrink_to_fit();
        mask
    }

    pub fn filling(path: &Path) -> Option<Self> {
        let bounds = path.bounds().round_out()?;
        let mut coverage = tiny_skia::Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        coverage.fill_path(path, FillRule::Winding, true, to_corner);
        Some(Self::of_coverage(coverage.data(), bounds.width() as usize, Px::new(bounds.x(), bounds.y())))
    }

    pub fn stroking(path: &Path, width: i32) -> Option<Self> {
        let stroke =
            Stroke { width: width as f32, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        Self::filling(&path.stroke(&stroke, 1.0)?)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(&*self.runs) + size_of_val(&*self.edges)
    }
}
