//! Everything that can be drawn, and the cache of its masks.

use std::sync::{Arc, LazyLock};

use lru::LruCache;
use parking_lot::Mutex;
use tiny_skia::{Path, PathBuilder};

use super::art::{self, Layer, Symbol};
use super::font;
use super::mask::Mask;
use super::px::Px;

/// Several times what the hosted boards and the whole font need. Masks go by their shape, and never by a game's name.
const CACHE_BYTES: usize = 12 << 20;

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(|| Mutex::new(Cache::new(CACHE_BYTES)));

/// A shape about its anchor, which is its centre unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// Anchored at the left end of its baseline.
    Glyph {
        character: char,
        size: i32,
    },
    Piece {
        art: art::Art,
        size: i32,
        layer: Layer,
    },
    Symbol {
        symbol: Symbol,
        size: i32,
    },
    Disc {
        radius: i32,
    },
    /// The right half of a disc.
    HalfDisc {
        radius: i32,
    },
    /// A rectangle with rounded corners.
    Slab {
        size: Px,
        radius: i32,
    },
    Polygon(Vec<Px>),
    /// A line with round ends and joints.
    Line {
        points: Vec<Px>,
        width: i32,
    },
    /// Anchored at its tail. `grown` widens it all round, for an outline.
    Arrow {
        tip: Px,
        width: i32,
        grown: i32,
    },
}

impl Figure {
    /// The mask, from the cache if it has been drawn before.
    pub(super) fn mask(&self) -> Arc<Mask> {
        let known = CACHE.lock().masks.get(self).cloned();
        known.unwrap_or_else(|| {
            let mask = Arc::new(self.rasterise());
            CACHE.lock().keep(self.clone(), Arc::clone(&mask));
            mask
        })
    }

    /// A shape with no area, such as a space, gives an empty mask.
    pub(super) fn rasterise(&self) -> Mask {
        let filled = |path: Option<Path>| Mask::filling(&path?);
        let mask = match *self {
            Self::Glyph { character, size } => filled(font::outline(character, size)),
            Self::Piece { art, size, layer } => art::piece(art, size, layer),
            Self::Symbol { symbol, size } => art::symbol(symbol, size),
            Self::Disc { radius } => filled(PathBuilder::from_circle(0.0, 0.0, radius as f32)),
            Self::HalfDisc { radius } => filled(half_disc(radius as f32)),
            Self::Slab { size, radius } => filled(slab(size, radius as f32)),
            Self::Polygon(ref corners) => filled(through(corners)),
            Self::Line { ref points, width } => through(points).and_then(|path| Mask::stroking(&path, width)),
            Self::Arrow { tip, width, grown } => filled(polyline(arrow_corners(tip, width as f32, grown as f32))),
        };
        mask.unwrap_or_default()
    }
}

fn through(points: &[Px]) -> Option<Path> {
    polyline(points.iter().map(|point| (point.x as f32, point.y as f32)))
}

fn polyline(mut points: impl Iterator<Item = (f32, f32)>) -> Option<Path> {
    let mut path = PathBuilder::new();
    let (x, y) = points.next()?;
    path.move_to(x, y);
    points.for_each(|(x, y)| path.line_to(x, y));
    path.finish()
}

fn half_disc(radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    let reach = radius * 0.552;
    path.move_to(0.0, -radius);
    path.cubic_to(reach, -radius, radius, -reach, radius, 0.0);
    path.cubic_to(radius, reach, reach, radius, 0.0, radius);
    path.finish()
}

fn slab(size: Px, radius: f32) -> Option<Path> {
    let (left, top) = (-(size.x / 2) as f32, -(size.y / 2) as f32);
    let (right, bottom, handle) = (left + size.x as f32, top + size.y as f32, radius * 0.448);
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
    path.finish()
}

/// The outline of a [`Figure::Arrow`].
pub fn arrow_corners(tip: Px, width: f32, grown: f32) -> impl Iterator<Item = (f32, f32)> {
    let length = tip.length().max(1.0);
    let head = (width * 2.1).min(length);
    let (neck, shaft, barb) = (length - head - grown, width / 2.0 + grown, head * 0.68 + grown * 1.9);
    let side = [(-grown, shaft), (neck, shaft), (neck, barb), (length + grown * 1.8, 0.0)];
    let (cos, sin) = (tip.x as f32 / length, tip.y as f32 / length);
    let corners = side.into_iter().chain(side.into_iter().rev().map(|(along, across)| (along, -across)));
    corners.map(move |(along, across)| (along * cos - across * sin, along * sin + across * cos))
}

/// The masks used most lately, up to a number of bytes.
struct Cache {
    masks: LruCache<Figure, Arc<Mask>>,
    bytes: usize,
    limit: usize,
}

impl Cache {
    fn new(limit: usize) -> Self {
        Self { masks: LruCache::unbounded(), bytes: 0, limit }
    }

    fn keep(&mut self, shape: Figure, mask: Arc<Mask>) {
        self.bytes += mask.bytes();
        self.bytes -= self.masks.put(shape, mask).map_or(0, |twin| twin.bytes());
        while self.bytes > self.limit
            && let Some((_, oldest)) = self.masks.pop_lru()
        {
            self.bytes -= oldest.bytes();
        }
    }
}

/// How much the cache holds.
#[cfg(feature = "harness")]
pub fn cached_bytes() -> usize {
    CACHE.lock().bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_forgets_its_oldest_masks_at_its_limit() {
        let mut cache = Cache::new(20_000);
        for radius in (1..100).chain([99]) {
            let disc = Figure::Disc { radius };
            cache.keep(disc.clone(), Arc::new(disc.rasterise()));
        }
        assert_eq!(cache.bytes, cache.masks.iter().map(|(_, mask)| mask.bytes()).sum::<usize>());
        assert!(cache.bytes <= 20_000);
        assert!(
            cache.masks.contains(&Figure::Disc { radius: 99 }) && !cache.masks.contains(&Figure::Disc { radius: 1 })
        );
    }
}
