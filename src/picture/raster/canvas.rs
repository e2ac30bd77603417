//! The pixels of one picture.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use super::font;
use super::mask::Mask;
use super::palette::{Palette, Rgb};
use super::px::{Px, WIDTH};
use super::shape::Figure;

/// How much is deflated at a time: little enough to stay in the processor's cache.
const BAND_BYTES: usize = 64 << 10;

/// Which part of a text lies at the place given.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// How most of a picture's edges run, which decides how it packs best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    /// Each row of pixels is much like the one above.
    Upright,
    Slanting,
}

pub struct Canvas {
    /// Indices into the palette, by rows.
    pixels: Vec<u8>,
    palette: Palette,
}

impl Canvas {
    pub fn new() -> Self {
        Self { pixels: Vec::new(), palette: Palette::new() }
    }

    /// Starts a picture. The palette stays, so that the frames of an animation share it.
    pub fn clear(&mut self, height: i32, ground: Rgb) {
        self.pixels.clear();
        self.pixels.resize((WIDTH * height) as usize, self.palette.brush(ground).solid());
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn height(&self) -> i32 {
        self.pixels.len() as i32 / WIDTH
    }

    pub fn palette(&self) -> Vec<u8> {
        self.palette.bytes()
    }

    pub fn draw(&mut self, shape: &Figure, at: Px, colour: Rgb) {
        self.stamp(&shape.mask(), at, colour);
    }

    /// Draws a shape that is unlikely to come again, and so is not worth a place in the cache.
    pub fn draw_once(&mut self, shape: &Figure, at: Px, colour: Rgb) {
        self.stamp(&shape.rasterise(), at, colour);
    }

    /// Writes one line, with the middle of its capitals at the height of `at`.
    pub fn write(&mut self, text: &str, size: i32, at: Px, align: Align, colour: Rgb) {
        debug_assert!(text.chars().all(font::can_draw), "the font cannot draw {text:?}");
        let before = match align {
            Align::Left => 0,
            Align::Centre => font::width(text, size) / 2,
            Align::Right => font::width(text, size),
        };
        let mut pen = at + Px::new(-before, size * 36 / 100);
        for character in text.chars() {
            self.draw(&Figure::Glyph { character, size }, pen, colour);
            pen.x += font::advance(character, size);
        }
    }

    fn stamp(&mut self, mask: &Mask, at: Px, colour: Rgb) {
        let mut brush = self.palette.brush(colour);
        let (anchor, solid, pixels) = (at.y * WIDTH + at.x, brush.solid(), &mut self.pixels[..]);
        let place = |offset: i32| (anchor + offset).cast_unsigned() as usize;
        for &(offset, length) in &mask.runs {
            if let Some(run) = pixels.get_mut(place(offset)..place(offset) + usize::from(length)) {
                run.fill(solid);
            }
        }
        for &(offset, level) in &mask.edges {
            if let Some(pixel) = pixels.get_mut(place(offset)) {
                *pixel = brush.over(*pixel, level);
            }
        }
    }

    pub fn png(&self, grain: Grain) -> Vec<u8> {
        self.encode(grain).expect("a whole canvas can be written to memory")
    }

    /// Deflates many rows in each call. The `png` crate goes a row at a time, which takes a fifth longer.
    fn encode(&self, grain: Grain) -> Result<Vec<u8>, png::EncodingError> {
        // Higher levels cost far more time than they save bytes.
        let mut deflater = ZlibEncoder::new(Vec::new(), Compression::new(2));
        let mut band = Vec::with_capacity(BAND_BYTES + WIDTH as usize);
        let mut above = None;
        for row in self.pixels.chunks(WIDTH as usize) {
            filter(row, above.replace(row).filter(|_| grain == Grain::Upright), &mut band);
            if band.len() >= BAND_BYTES {
                deflater.write_all(&band)?;
                band.clear();
            }
        }
        deflater.write_all(&band)?;
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette());
        encoder.write_header()?.write_chunk(png::chunk::IDAT, &deflater.finish()?)?;
        Ok(bytes)
    }
}

/// Adds a row behind the number of its PNG filter: less the row above, if that is given.
fn filter(row: &[u8], above: Option<&[u8]>, band: &mut Vec<u8>) {
    const NO_FILTER: u8 = 0;
    const UP: u8 = 2;
    if let Some(above) = above {
        band.push(UP);
        band.extend(row.iter().zip(above).map(|(pixel, above)| pixel.wrapping_sub(*above)));
    } else {
        band.push(NO_FILTER);
        band.extend_from_slice(row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_png_of_either_grain_decodes_to_the_same_pixels() {
        let mut canvas = Canvas::new();
        canvas.clear(100, Rgb::hex(0x10_20_30));
        canvas.draw(&Figure::Disc { radius: 30 }, Px::new(50, 60), Rgb::hex(0xFF_EE_00));
        for grain in [Grain::Upright, Grain::Slanting] {
            let mut reader = png::Decoder::new(std::io::Cursor::new(canvas.png(grain))).read_info().unwrap();
            let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
            reader.next_frame(&mut pixels).unwrap();
            reader.finish().unwrap();
            assert!(pixels == canvas.pixels() && reader.info().palette.as_deref() == Some(&canvas.palette()[..]));
        }
    }
}
