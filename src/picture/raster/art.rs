//! The pieces and symbols of `assets/`, as masks.

use resvg::usvg::{Options, Resolvers, Tree};
use tiny_skia::{Pixmap, Transform};

use super::mask::Mask;
use super::palette::Rgb;
use super::px::Px;
use crate::engine::rules::Colour;

/// Paints each part of a piece in a channel of its own, so that an army's colours can be put in later.
const PARTS: &str = ".body { fill: #f00; stroke: #000 } .accent { fill: #ff0 } .detail { fill: #f0f; stroke: #f0f }";

/// The parts of a piece, in the order in which they are laid down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Outline,
    Body,
    /// The side of the body that is turned from the light.
    Shade,
    /// A part that has the same colour in every army.
    Accent,
    Detail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// How a square of this colour moves a pawn.
    Gait(Colour),
    Camp,
}

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../../assets/", $name, ".svg"))
    };
}

const GOLD: Rgb = Rgb::hex(0xffc21f);
const SILVER: Rgb = Rgb::hex(0xa9c4dc);
const VIOLET: Rgb = Rgb::hex(0xa970e8);
const SCARLET: Rgb = Rgb::hex(0xf0503c);

/// Each piece's name, its drawing, and the colour of its accent.
const PIECES: [(&str, &str, Option<Rgb>); 21] = [
    ("token", asset!("pieces/token"), None),
    ("king", asset!("pieces/king"), None),
    ("queen", asset!("pieces/queen"), None),
    ("chancellor", asset!("pieces/chancellor"), Some(GOLD)),
    ("cardinal", asset!("pieces/cardinal"), Some(VIOLET)),
    ("rook", asset!("pieces/rook"), None),
    ("bishop", asset!("pieces/bishop"), None),
    ("knight", asset!("pieces/knight"), None),
    ("unicorn", asset!("pieces/unicorn"), None),
    ("jester", asset!("pieces/jester"), None),
    ("pawn", asset!("pieces/pawn"), None),
    ("gold", asset!("pieces/gold"), Some(GOLD)),
    ("silver", asset!("pieces/silver"), Some(SILVER)),
    ("lance", asset!("pieces/lance"), None),
    ("dragon", asset!("pieces/dragon"), Some(SCARLET)),
    ("horse", asset!("pieces/horse"), Some(SCARLET)),
    ("ferz", asset!("pieces/ferz"), None),
    ("wazir", asset!("pieces/wazir"), None),
    ("elephant", asset!("pieces/elephant"), None),
    ("camel", asset!("pieces/camel"), None),
    ("amazon", asset!("pieces/amazon"), Some(GOLD)),
];

/// The drawing of one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Art(usize);

impl Art {
    /// A blank shield, on which a letter is to be written.
    pub const TOKEN: Self = Self(0);

    pub fn named(name: &str) -> Option<Self> {
        PIECES.iter().position(|piece| piece.0 == name).map(Self)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..PIECES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        PIECES[self.0].0
    }

    pub fn file(self) -> &'static str {
        PIECES[self.0].1
    }

    pub fn accent(self) -> Option<Rgb> {
        PIECES[self.0].2
    }
}

impl Symbol {
    pub fn all() -> impl Iterator<Item = Self> {
        Colour::ALL.into_iter().map(Self::Gait).chain([Self::Camp])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Gait(colour) => colour.name(),
            Self::Camp => "camp",
        }
    }

    pub fn file(self) -> &'static str {
        match self {
            Self::Gait(Colour::Blue) => asset!("symbols/king"),
            Self::Gait(Colour::Green) => asset!("symbols/knight"),
            Self::Gait(Colour::Red) => asset!("symbols/rook"),
            Self::Gait(Colour::Yellow) => asset!("symbols/bishop"),
            Self::Camp => asset!("symbols/camp"),
        }
    }
}

pub fn piece(art: Art, size: i32, layer: Layer) -> Option<Mask> {
    layer_of(art.file(), size, layer)
}

pub fn symbol(symbol: Symbol, size: i32) -> Option<Mask> {
    layer_of(symbol.file(), size, Layer::Outline)
}

fn layer_of(svg: &str, size: i32, layer: Layer) -> Option<Mask> {
    // A small piece needs a bolder outline to stand out on a phone.
    let bolder = if size < 80 { ".body { stroke-width: 4.2 }" } else { "" };
    let options = Options { style_sheet: Some(format!("{PARTS} {bolder}")), ..Options::default() };
    let tree = Tree::from_str(svg, &options, &Resolvers::default()).ok()?;
    let mut pixmap = Pixmap::new(size as u32, size as u32)?;
    let scale = size as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());

    let pixels = pixmap.pixels();
    let shade_width = size as usize / 16;
    let cover = |index: usize| match layer {
        Layer::Outline => pixels[index].alpha(),
        Layer::Body => pixels[index].red(),
        Layer::Shade => {
            let lit = pixels[index..].iter().take(shade_width + 1).map(|pixel| pixel.red()).min();
            pixels[index].red() - lit.unwrap_or(0)
        }
        Layer::Accent => pixels[index].green(),
        Layer::Detail => pixels[index].blue(),
    };
    let coverage: Vec<u8> = (0..pixels.len()).map(cover).collect();
    Some(Mask::of_coverage(&coverage, size as usize, Px::new(-size / 2, -size / 2)))
}
