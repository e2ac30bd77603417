//! Smooth shapes on a canvas of at most 256 colours.
//!
//! A shape is rasterised once, as a mask that has no colour, so one small cache serves every game, facing and theme.
//! Drawing it fills runs of bytes and looks its edge pixels up in a table of blends.

mod art;
mod canvas;
pub mod font;
mod mask;
mod palette;
mod px;
mod shape;

pub use art::{Art, Layer, Symbol};
pub use canvas::{Align, Canvas, Grain};
pub use palette::{Rgb, TRANSPARENT};
pub use px::{Px, WIDTH};
#[cfg(feature = "harness")]
pub use shape::cached_bytes;
pub use shape::{Figure, arrow_corners};
