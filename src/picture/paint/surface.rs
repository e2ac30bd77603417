//! What a scene is painted on: pixels for a PNG, or the elements of an SVG.

use crate::picture::raster::{Align, Art, Canvas, Figure, Layer, Px, Rgb};
use crate::picture::theme::{INK, Livery};

/// A part of a picture that a browser styles or moves as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'a> {
    Rim,
    Cells,
    Trails,
    Labels,
    /// What stands on the cell with this name.
    Piece(&'a str),
    Marks,
    Key,
}

pub trait Surface {
    /// Starts a picture of this height.
    fn clear(&mut self, height: i32, ground: Rgb);

    /// Says what is drawn from now on.
    fn begin(&mut self, _: Part<'_>) {}

    fn draw(&mut self, shape: &Figure, at: Px, colour: Rgb);

    /// Draws a shape that is unlikely to come again.
    fn draw_once(&mut self, shape: &Figure, at: Px, colour: Rgb) {
        self.draw(shape, at, colour);
    }

    /// Writes one line, with the middle of its capitals at the height of `at`.
    fn write(&mut self, text: &str, size: i32, at: Px, align: Align, colour: Rgb);

    fn piece(&mut self, art: Art, size: i32, at: Px, livery: Livery);
}

impl Surface for Canvas {
    fn clear(&mut self, height: i32, ground: Rgb) {
        Self::clear(self, height, ground);
    }

    fn draw(&mut self, shape: &Figure, at: Px, colour: Rgb) {
        Self::draw(self, shape, at, colour);
    }

    fn draw_once(&mut self, shape: &Figure, at: Px, colour: Rgb) {
        Self::draw_once(self, shape, at, colour);
    }

    fn write(&mut self, text: &str, size: i32, at: Px, align: Align, colour: Rgb) {
        Self::write(self, text, size, at, align, colour);
    }

    fn piece(&mut self, art: Art, size: i32, at: Px, livery: Livery) {
        let coats = [
            (Layer::Outline, Some(INK)),
            (Layer::Body, Some(livery.body)),
            // On the smallest pieces, shade would only be noise.
            (Layer::Shade, (size > 40).then_some(livery.shade)),
            (Layer::Accent, art.accent()),
            (Layer::Detail, Some(livery.detail)),
        ];
        for (layer, colour) in coats.into_iter().filter_map(|(layer, colour)| Some((layer, colour?))) {
            Self::draw(self, &Figure::Piece { art, size, layer }, at, colour);
        }
    }
}
