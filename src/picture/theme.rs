//! The colours of each theme.

use super::raster::Rgb;
use crate::engine::rules::Colour;
use crate::engine::{Seat, Variant};
pub use crate::theme::Theme;

impl Theme {
    pub(super) const fn inks(self) -> &'static Inks {
        match self {
            Self::Classic => &CLASSIC,
            Self::ColourBlind => &COLOUR_BLIND,
        }
    }
}

pub const GROUND: Rgb = Rgb::hex(0x1c2830);
pub const PLATE: Rgb = Rgb::hex(0x2c3c47);
pub const FRAME: Rgb = Rgb::hex(0x465c68);
pub const PAPER: Rgb = Rgb::hex(0xfffdf6);
pub const MUTED: Rgb = Rgb::hex(0xa9bcc6);
/// Outlines, and text on anything light.
pub const INK: Rgb = Rgb::hex(0x14191e);
pub const GOLD: Rgb = Rgb::hex(0xf7cd5c);
/// The first, second and third part of a cell's name, around the rim of a triangular board.
pub const AXES: [Rgb; 3] = [PAPER, GOLD, Rgb::hex(0x86cdf7)];

/// How one army's pieces are painted, inside their outline.
#[derive(Clone, Copy, Debug)]
pub struct Livery {
    pub body: Rgb,
    pub shade: Rgb,
    pub detail: Rgb,
}

const fn livery(body: u32, shade: u32, detail: Rgb) -> Livery {
    Livery { body: Rgb::hex(body), shade: Rgb::hex(shade), detail }
}

const fn colours<const N: usize>(codes: [u32; N]) -> [Rgb; N] {
    let (mut colours, mut index) = ([INK; N], 0);
    while index < N {
        colours[index] = Rgb::hex(codes[index]);
        index += 1;
    }
    colours
}

#[derive(Debug)]
pub struct Inks {
    /// By [`Board::colour`](crate::engine::Board::colour).
    pub cells: [Rgb; 3],
    /// The same, where a move began or ended.
    pub lit: [Rgb; 3],
    /// The arrow of a move that was played.
    pub trail: Rgb,
    pub quiet: Rgb,
    pub capture: Rgb,
    pub advice: Rgb,
    /// In the order of [`Colour::ALL`].
    tiles: [Rgb; 4],
    red: Livery,
    yellow: Livery,
    blue: Livery,
    /// The lines of a chart.
    pub series: [Rgb; 6],
}

const WHITE: Livery = Livery { body: PAPER, shade: Rgb::hex(0xd9d2c2), detail: INK };
const BLACK: Livery = livery(0x454b57, 0x2b3039, Rgb::hex(0xe6e9ee));

const CLASSIC: Inks = Inks {
    cells: colours([0xece0c4, 0x8ab0a2, 0xbdcab1]),
    lit: colours([0xf9dc85, 0xe6c363, 0xf0d074]),
    trail: Rgb::hex(0xdd8a1e),
    quiet: Rgb::hex(0x14833f),
    capture: Rgb::hex(0xd92f2f),
    advice: Rgb::hex(0x2173e0),
    tiles: colours([0x6aa5dd, 0x7cbd7e, 0xe57869, 0xf4d470]),
    red: livery(0xe5483c, 0xb52d28, PAPER),
    yellow: livery(0xffd232, 0xe3a312, INK),
    blue: livery(0x3f86ec, 0x285fbd, PAPER),
    series: colours([0xf7cd5c, 0x6fbcf5, 0xf2796b, 0x7fd492, 0xc59df2, 0xf0e7d1]),
};

/// What must be told apart differs in lightness, or along the axis from blue to yellow.
const COLOUR_BLIND: Inks = Inks {
    cells: colours([0xe4e5e4, 0xa7b1bb, 0xc5cbd0]),
    lit: colours([0xfbe98c, 0xe9d367, 0xf2de7a]),
    trail: Rgb::hex(0xb98a00),
    quiet: Rgb::hex(0x006a70),
    capture: Rgb::hex(0xe85d04),
    advice: Rgb::hex(0x0060c0),
    tiles: colours([0x4a8be0, 0xa5dcd0, 0xcf5f2a, 0xfbe960]),
    red: livery(0xdc5a14, 0xb0430a, PAPER),
    yellow: livery(0xfff04d, 0xe6cb24, INK),
    blue: livery(0x1560c4, 0x0d448f, PAPER),
    series: colours([0xf0e442, 0x56b4e9, 0xe8702a, 0xffffff, 0xcc79a7, 0x1fb58c]),
};

impl Inks {
    pub fn tile(&self, colour: Colour) -> Rgb {
        self.tiles[colour as usize]
    }

    pub fn liveries(&self) -> [(&'static str, Livery); 5] {
        [("white", WHITE), ("black", BLACK), ("red", self.red), ("yellow", self.yellow), ("blue", self.blue)]
    }

    /// A seat that is named for a colour has it. The others take the colours that are left.
    pub fn livery(&self, variant: &Variant, seat: Seat) -> Livery {
        let liveries = self.liveries();
        let named = |seat| liveries.iter().find(|livery| livery.0 == variant.seat_name(seat));
        let unnamed_before = variant.seats().filter(|&other| other < seat && named(other).is_none()).count();
        let mut left = liveries.iter().filter(|livery| variant.seat_named(livery.0).is_none());
        named(seat).or_else(|| left.nth(unnamed_before)).map_or(WHITE, |livery| livery.1)
    }
}
