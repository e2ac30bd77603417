//! A surface that writes SVG elements. They refer to the drawings of [`sprites`], which a page holds once.

use std::fmt::{self, Write};

use super::paint::{Part, Surface};
use super::raster::{Align, Art, Figure, Px, Rgb, Symbol, arrow_corners};
use super::theme::{AXES, INK, Livery, MUTED, Theme};

/// The colours of the writing around a board. A page with a light ground sets these variables.
const VARIABLES: [(Rgb, &str); 4] = [(MUTED, "rim"), (AXES[0], "axis-1"), (AXES[1], "axis-2"), (AXES[2], "axis-3")];

#[derive(Default)]
pub struct Svg {
    elements: String,
    pub height: i32,
    is_in_group: bool,
    /// How many of [`VARIABLES`] apply to the present part.
    variables: usize,
    is_wordless: bool,
}

impl Svg {
    /// For a picture too small to read.
    pub fn wordless() -> Self {
        Self { is_wordless: true, ..Self::default() }
    }

    pub fn finish(mut self) -> String {
        self.end_group();
        self.elements
    }

    fn add(&mut self, element: fmt::Arguments<'_>) {
        self.elements.write_fmt(element).expect("a string takes any text");
    }

    fn end_group(&mut self) {
        if std::mem::take(&mut self.is_in_group) {
            self.elements += "</g>";
        }
    }

    fn paint(&self, colour: Rgb) -> impl fmt::Display + use<> {
        let variable = VARIABLES[..self.variables].iter().find(|known| known.0 == colour).map(|known| known.1);
        fmt::from_fn(move |f| match variable {
            Some(name) => write!(f, "var(--{name},#{})", hex(colour)),
            None => write!(f, "#{}", hex(colour)),
        })
    }

    fn sprite(&mut self, name: impl fmt::Display, size: i32, at: Px, paint: fmt::Arguments<'_>) {
        let (x, y) = (at.x - size / 2, at.y - size / 2);
        self.add(format_args!("<use href='#{name}' x='{x}' y='{y}' width='{size}' height='{size}' {paint}/>"));
    }
}

impl Surface for Svg {
    fn clear(&mut self, height: i32, _: Rgb) {
        self.height = height;
    }

    fn begin(&mut self, part: Part<'_>) {
        self.end_group();
        let (class, variables) = match part {
            Part::Rim => ("rim", VARIABLES.len()),
            Part::Key => ("key", 1),
            Part::Cells => ("ground", 0),
            Part::Trails => ("trails", 0),
            Part::Labels => ("labels", 0),
            Part::Piece(_) => ("piece", 0),
            Part::Marks => ("marks", 0),
        };
        match part {
            Part::Piece(cell) => self.add(format_args!("<g class='{class}' data-on='{}'>", escaped(cell))),
            _ => self.add(format_args!("<g class='{class}'>")),
        }
        (self.is_in_group, self.variables) = (true, variables);
    }

    fn draw(&mut self, shape: &Figure, at: Px, colour: Rgb) {
        let (Px { x, y }, paint) = (at, self.paint(colour));
        match *shape {
            Figure::Disc { radius } => {
                self.add(format_args!("<circle cx='{x}' cy='{y}' r='{radius}' fill='{paint}'/>"))
            }
            Figure::HalfDisc { radius } => {
                self.add(format_args!("<path d='M{x} {}a1 1 0 0 1 0 {}' fill='{paint}'/>", y - radius, 2 * radius));
            }
            Figure::Slab { size: Px { x: width, y: height }, radius } => {
                let (x, y) = (x - width / 2, y - height / 2);
                self.add(format_args!(
                    "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{radius}' fill='{paint}'/>"
                ));
            }
            Figure::Polygon(ref corners) => self.add(format_args!("<path d='M{}' fill='{paint}'/>", list(corners, at))),
            // A tick points at a name.
            Figure::Line { ref points, .. } if self.is_wordless && points.len() == 2 => {}
            Figure::Line { ref points, width } => self.add(format_args!(
                "<path class='line' d='M{}' stroke='{paint}' stroke-width='{width}'/>",
                list(points, at)
            )),
            Figure::Arrow { tip, width, grown } => {
                let corners = arrow_corners(tip, width as f32, grown as f32);
                let corners = corners.map(|(x, y)| Px::new(x.round() as i32, y.round() as i32));
                self.draw(&Figure::Polygon(corners.collect()), at, colour);
            }
            Figure::Symbol { symbol, size } => self.sprite(symbol.name(), size, at, format_args!("fill='{paint}'")),
            // Only a canvas takes text and pieces apart.
            Figure::Glyph { .. } | Figure::Piece { .. } => {}
        }
    }

    fn write(&mut self, text: &str, size: i32, at: Px, align: Align, colour: Rgb) {
        if self.is_wordless {
            return;
        }
        let anchor = match align {
            Align::Left => " text-anchor='start'",
            Align::Centre => "",
            Align::Right => " text-anchor='end'",
        };
        let (x, y, paint, text) = (at.x, at.y + size * 36 / 100, self.paint(colour), escaped(text));
        self.add(format_args!("<text x='{x}' y='{y}' font-size='{size}' fill='{paint}'{anchor}>{text}</text>"));
    }

    fn piece(&mut self, art: Art, size: i32, at: Px, livery: Livery) {
        let (body, detail) = (hex(livery.body), hex(livery.detail));
        self.sprite(art.name(), size, at, format_args!("fill='url(#army-{body})' color='#{detail}'"));
    }
}

/// The definitions of every piece, symbol and army's colours.
pub fn sprites() -> String {
    let symbol = |name: &str, file: &str| {
        let head = format!("<symbol id=\"{name}\"");
        file.replace("<svg xmlns=\"http://www.w3.org/2000/svg\"", &head).replace("</svg>", "</symbol>")
    };
    let pieces = Art::all().map(|art| {
        let accent = art.accent().map(|colour| format!("fill=\"#{}\"", hex(colour))).unwrap_or_default();
        symbol(art.name(), art.file())
            .replace("class=\"body\" fill=\"#fff\" stroke=\"#000\"", &format!("stroke=\"#{}\"", hex(INK)))
            .replace("class=\"detail\" stroke=\"#000\"", "fill=\"currentColor\" stroke=\"currentColor\"")
            .replace("class=\"accent\"", &accent)
    });
    let symbols = Symbol::all().map(|it| symbol(it.name(), it.file()));
    let mut liveries: Vec<_> = Theme::ALL.iter().flat_map(|theme| theme.inks().liveries()).map(|it| it.1).collect();
    liveries.sort_by_key(|livery| livery.body.0);
    liveries.dedup_by_key(|livery| livery.body);
    let armies = liveries.into_iter().map(|livery| {
        let (body, shade) = (hex(livery.body), hex(livery.shade));
        format!(
            "<linearGradient id='army-{body}'><stop offset='.55' stop-color='#{body}'/>\
             <stop offset='.9' stop-color='#{shade}'/></linearGradient>"
        )
    });
    pieces.chain(symbols).chain(armies).collect()
}

pub fn hex(Rgb([red, green, blue]): Rgb) -> impl fmt::Display {
    fmt::from_fn(move |f| write!(f, "{:06x}", u32::from_be_bytes([0, red, green, blue])))
}

/// Points about `origin`, as a path or a polygon lists them.
pub fn list(points: &[Px], origin: Px) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        points.iter().enumerate().try_for_each(|(index, &point)| {
            let Px { x, y } = point + origin;
            write!(f, "{}{x} {y}", if index == 0 { "" } else { " " })
        })
    })
}

/// A game file's words stay text.
fn escaped(text: &str) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|letter| match letter {
            '<' | '>' | '&' | '\'' | '"' => write!(f, "&#{};", u32::from(letter)),
            _ => f.write_char(letter),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_every_piece_takes_its_colour_from_its_army() {
        let sprites = sprites();
        assert_eq!(sprites.matches("<symbol id=").count(), Art::all().count() + Symbol::all().count());
        assert!(!["class=", "#000\"", "<svg"].iter().any(|left| sprites.contains(left)), "{sprites}");
    }

    #[test]
    fn writing_stays_text() {
        let mut svg = Svg::default();
        svg.write("<a href='x'>&", 20, Px::default(), Align::Centre, INK);
        assert!(svg.finish().ends_with(">&#60;a href=&#39;x&#39;&#62;&#38;</text>"));
    }
}
