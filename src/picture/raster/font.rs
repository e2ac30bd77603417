//! The one font: what it can draw, how wide that is, and its outlines.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider, OutlineGlyphCollection};
use tiny_skia::{Path, PathBuilder};

const METRIC_SIZE: f32 = 1000.0;

struct Font {
    characters: Charmap<'static>,
    /// At `METRIC_SIZE`.
    metrics: GlyphMetrics<'static>,
    outlines: OutlineGlyphCollection<'static>,
}

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let font = FontRef::new(include_bytes!("../../../assets/fonts/NotoSans-Bold.ttf")).expect("the font is sound");
    let metrics = font.glyph_metrics(Size::new(METRIC_SIZE), LocationRef::default());
    Font { characters: font.charmap(), metrics, outlines: font.outline_glyphs() }
});

pub fn can_draw(character: char) -> bool {
    FONT.characters.map(character).is_some()
}

/// In whole pixels, so that a glyph has one mask wherever it stands.
pub fn advance(character: char, size: i32) -> i32 {
    let width = FONT.characters.map(character).and_then(|glyph| FONT.metrics.advance_width(glyph));
    (width.unwrap_or(0.0) * size as f32 / METRIC_SIZE).round() as i32
}

pub fn width(text: &str, size: i32) -> i32 {
    text.chars().map(|character| advance(character, size)).sum()
}

/// The largest of these sizes at which the text is no wider than `room`, or else the least.
pub fn size_within(text: &str, sizes: RangeInclusive<i32>, room: i32) -> i32 {
    let least = *sizes.start();
    sizes.rev().find(|&size| width(text, size) <= room).unwrap_or(least)
}

/// As much of the text as the font can draw, cut short with an ellipsis if it is wider than `room`.
pub fn fitted(text: &str, size: i32, room: i32) -> String {
    let text: String = text.chars().filter(|&character| can_draw(character)).collect();
    if width(&text, size) <= room {
        return text;
    }
    let mut left = room - advance('…', size);
    let fits = |&character: &char| {
        left -= advance(character, size);
        left >= 0
    };
    text.chars().take_while(fits).collect::<String>().trim_end().to_owned() + "…"
}

pub(super) fn outline(character: char, size: i32) -> Option<Path> {
    let glyph = FONT.outlines.get(FONT.characters.map(character)?)?;
    let mut pen = Pen(PathBuilder::new());
    glyph.draw(Size::new(size as f32), &mut pen).ok()?;
    pen.0.finish()
}

/// Turns a font's upward `y` into a picture's downward one.
struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
