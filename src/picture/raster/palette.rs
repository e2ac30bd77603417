//! A picture's colours, gathered as it is drawn.

/// The steps from bare to covered in which an edge is smoothed. More make larger files.
pub const LEVELS: u8 = 3;
/// The index that no colour takes, which a GIF frame leaves see-through.
pub const TRANSPARENT: u8 = 0;
/// The entries that blends may take. The rest are kept for pure colours, which must be exact.
const BLEND_LIMIT: usize = 192;
/// A blend this near to a known colour, as a squared distance, is that colour.
const TOLERANCE: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour, moved `percent` of the way to another.
    pub fn towards(self, other: Self, percent: i32) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (i32::from(self.0[channel]), i32::from(other.0[channel]));
            (from + (to - from) * percent / 100) as u8
        }))
    }

    fn distance(self, other: Self) -> i32 {
        self.0.iter().zip(other.0).map(|(&a, b)| (i32::from(a) - i32::from(b)).pow(2)).sum()
    }
}

/// A pure colour, with what it makes of each entry under it at each partial level, or `TRANSPARENT` until asked.
struct Ink {
    colour: Rgb,
    index: u8,
    blends: Box<[[u8; 256]; LEVELS as usize]>,
}

pub struct Palette {
    entries: Entries,
    inks: Vec<Ink>,
}

struct Entries {
    colours: Vec<Rgb>,
    blends: usize,
}

/// One ink, ready to be laid over pixels.
pub struct Brush<'a> {
    ink: &'a mut Ink,
    entries: &'a mut Entries,
}

impl Palette {
    pub fn new() -> Self {
        Self { entries: Entries { colours: vec![Rgb::hex(0)], blends: 0 }, inks: Vec::new() }
    }

    pub fn brush(&mut self, colour: Rgb) -> Brush<'_> {
        let known = self.inks.iter().position(|ink| ink.colour == colour).unwrap_or_else(|| {
            let index = self.entries.add(colour).unwrap_or_else(|| self.entries.nearest(colour).1);
            self.inks.push(Ink { colour, index, blends: Box::new([[TRANSPARENT; 256]; LEVELS as usize]) });
            self.inks.len() - 1
        });
        Brush { ink: &mut self.inks[known], entries: &mut self.entries }
    }

    /// Red, green and blue for each index, as PNG and GIF both store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.entries.colours.iter().flat_map(|colour| colour.0).collect()
    }
}

impl Entries {
    fn add(&mut self, colour: Rgb) -> Option<u8> {
        let index = u8::try_from(self.colours.len()).ok()?;
        self.colours.push(colour);
        Some(index)
    }

    /// The distance and the index of the nearest entry.
    fn nearest(&self, colour: Rgb) -> (i32, u8) {
        let entries = self.colours.iter().zip(0..=u8::MAX).skip(1);
        entries.map(|(entry, index)| (entry.distance(colour), index)).min().unwrap_or_default()
    }

    #[cold]
    fn blend(&mut self, under: u8, over: Rgb, level: u8) -> u8 {
        let colour = self.colours[usize::from(under)].towards(over, i32::from(level) * 100 / i32::from(LEVELS));
        let (distance, nearest) = self.nearest(colour);
        if distance <= TOLERANCE || self.blends == BLEND_LIMIT {
            return nearest;
        }
        self.blends += 1;
        self.add(colour).unwrap_or(nearest)
    }
}

impl Brush<'_> {
    pub fn solid(&self) -> u8 {
        self.ink.index
    }

    /// What a pixel becomes when `level` of it, less than [`LEVELS`], is covered.
    #[inline]
    pub fn over(&mut self, under: u8, level: u8) -> u8 {
        let blend = &mut self.ink.blends[usize::from(level % LEVELS)][usize::from(under)];
        if *blend == TRANSPARENT {
            *blend = self.entries.blend(under, self.ink.colour, level);
        }
        *blend
    }
}
