//! Betza's notation for moves on squares, and its like on triangles and hexagons: `WfF`, `mffA cfS`, `A L2`.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::engine::board::stride::{self, Stride};
use crate::engine::board::{Board, CellSet, Shape, Tiling};
use crate::engine::rules::kings::{Direction, Mode, MoveCondition};

const MAX_LENGTH: usize = 1000;
const SLIDES: usize = Board::MAX_SIDE * 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BetzaError {
    /// There is nothing to read, or too much.
    Length,
    /// No move on this board has that capital.
    Atom(Tiling),
    /// No prefix has that small letter.
    Prefix,
    /// Prefixes with no capital after them.
    Unfinished,
    Range,
    /// The prefixes leave none of the move's directions.
    NoDirection,
}

/// How the directions of a move lie, which decides what a prefix picks out of them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spread {
    /// Along rows and files.
    Straight,
    Diagonal,
    /// As a knight's leaps.
    Oblique,
    /// On triangles and hexagons.
    Sixfold,
}

/// How the prefixes are read. Rules that were stored or saved in format 1 keep its reading.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// It had `flN` and `lfN` the wrong way round, passed over the `h` of `hlN`, and added the two of `fsF` up.
    Format1,
    Present,
}

/// The directions of one basic move from the cells of one shape.
struct Atom {
    strides: Vec<Stride>,
    shape: Shape,
    spread: Spread,
}

/// Reads a piece's moves, or says which bytes are wrong.
pub fn read(text: &str, board: &Board) -> Result<Vec<Direction>, (Range<usize>, BetzaError)> {
    if text.trim().is_empty() || text.len() > MAX_LENGTH {
        return Err((0..text.len(), BetzaError::Length));
    }
    let mut directions = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let (prefixes, tail) = rest.split_at(rest.find(|it: char| !it.is_ascii_lowercase()).unwrap_or(rest.len()));
        if let Some(at) = prefixes.find(|letter| !"mcinfblrvsh".contains(letter)) {
            return Err((start + at..start + at + 1, BetzaError::Prefix));
        }
        let at = start + prefixes.len();
        let letter = tail.chars().next().filter(|it| !it.is_whitespace()).ok_or((start..at, BetzaError::Unfinished))?;
        let (tiling, is_triangular) = (board.tiling(), board.is_triangular());
        let atoms = match tiling {
            Tiling::Squares => on_squares(letter),
            Tiling::Triangles => on_triangles(letter),
            Tiling::Hexagons => on_hexagons(letter),
        };
        let atoms = atoms.ok_or((at..at + 1, BetzaError::Atom(tiling)))?;
        let is_lame = prefixes.contains('n');
        let (range, tail) = read_range(letter, &tail[1..], !is_triangular && "RBQ".contains(letter));
        let whole = start..text.len() - tail.len();
        // A ring's leap, taken twice in one direction, leads back to where it began.
        let range = range.filter(|&range| range == 1 || !(is_lame || is_triangular && "NIO".contains(letter)));
        let range = range.ok_or((whole.clone(), BetzaError::Range))?;
        let mode = match (prefixes.contains('m'), prefixes.contains('c')) {
            (true, false) => Mode::Quiet,
            (false, true) => Mode::Capture,
            _ => Mode::Either,
        };
        let ways = prefixes.replace(['m', 'c', 'i', 'n'], "");
        let condition = MoveCondition { is_initial: prefixes.contains('i'), ..MoveCondition::NONE };
        let picked: Vec<_> =
            atoms.iter().flat_map(|atom| atom.pick(&ways, Reading::Present).map(|way| (way, atom.shape))).collect();
        if picked.is_empty() {
            return Err((whole, BetzaError::NoDirection));
        }
        for (stride, shape) in picked {
            let from = board.cells().filter(|&cell| board.site(cell).shape == shape).collect();
            add(&mut directions, Direction { stride, range, mode, from, is_lame, condition });
        }
        rest = tail.trim_start();
    }
    Ok(directions)
}

/// Moves on squares as format 1 read them, in words that have that meaning now.
pub fn upgraded(text: &str) -> String {
    static TERM: LazyLock<Regex> = LazyLock::new(|| Regex::new("([a-z]+)([A-Z])").expect("a valid pattern"));
    let (mut written, mut rest) = (String::new(), text);
    while let Some(term) = TERM.captures(rest) {
        let (whole, prefixes, letter) =
            (term.get(0).map_or(0..0, |it| it.range()), &term[1], char::from(term[2].as_bytes()[0]));
        let (_, tail) = read_range(letter, &rest[whole.end..], false);
        let range = &rest[whole.end..rest.len() - tail.len()];
        written += &rest[..whole.start];
        written += &upgraded_term(prefixes, letter, range).unwrap_or_else(|| format!("{prefixes}{letter}{range}"));
        rest = tail;
    }
    written + rest
}

/// Nothing if its meaning has not changed. Otherwise it names each of its directions.
fn upgraded_term(prefixes: &str, letter: char, range: &str) -> Option<String> {
    const DIRECTIONS: [&str; 12] = ["ff", "bb", "ll", "rr", "fl", "fr", "bl", "br", "lf", "rf", "lb", "rb"];
    let (modes, ways): (String, String) = prefixes.chars().partition(|prefix| "mc".contains(*prefix));
    let atoms = on_squares(letter)?;
    let picked = |atom: &Atom, ways: &str, reading| atom.pick(ways, reading).collect::<Vec<_>>();
    let has_changed = atoms.iter().any(|it| picked(it, &ways, Reading::Format1) != picked(it, &ways, Reading::Present));
    let letters = match letter {
        'K' => vec!['W', 'F'],
        'Q' => vec!['R', 'B'],
        _ => vec![letter],
    };
    let term = |(atom, own): (&Atom, char)| {
        let meant = picked(atom, &ways, Reading::Format1);
        let is_meant = |name: &&str| picked(atom, name, Reading::Present).iter().all(|stride| meant.contains(stride));
        let names: String = DIRECTIONS.into_iter().filter(is_meant).collect();
        (!names.is_empty()).then(|| format!("{modes}{names}{own}{}", range.replace(letter, &own.to_string())))
    };
    has_changed.then(|| atoms.iter().zip(letters).filter_map(term).collect::<Vec<_>>().join(" "))
}

/// A doubled letter slides, and a number after it gives the most steps, or with 0 no limit.
fn read_range(letter: char, text: &str, slides: bool) -> (Option<usize>, &str) {
    let (slides, text) = text.strip_prefix(letter).map_or((slides, text), |rest| (true, rest));
    match text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len())) {
        ("", rest) => (Some(if slides { SLIDES } else { 1 }), rest),
        ("0", rest) => (Some(SLIDES), rest),
        (digits, rest) => (digits.parse().ok().filter(|range| (1..=Board::MAX_SIDE).contains(range)), rest),
    }
}

fn add(directions: &mut Vec<Direction>, new: Direction) {
    let bare = |direction: &Direction| Direction { from: CellSet::EMPTY, ..*direction };
    match directions.iter_mut().find(|old| bare(old) == bare(&new)) {
        Some(old) => old.from |= new.from,
        None => directions.push(new),
    }
}

/// The two legs of each leap that a capital stands for, on squares and hexagons alike.
fn leaps(letter: char) -> Option<&'static [(i32, i32)]> {
    Some(match letter {
        'W' | 'R' => &[(1, 0)],
        'F' | 'B' => &[(1, 1)],
        'K' | 'Q' => &[(1, 0), (1, 1)],
        'D' => &[(2, 0)],
        'N' => &[(2, 1)],
        'A' => &[(2, 2)],
        'H' => &[(3, 0)],
        'C' | 'L' => &[(3, 1)],
        'Z' | 'J' => &[(3, 2)],
        'G' => &[(3, 3)],
        _ => return None,
    })
}

fn on_squares(letter: char) -> Option<Vec<Atom>> {
    let atom = |&(long, short): &(i32, i32)| {
        let turns = [(long, short), (short, long)].map(|(x, y)| [(x, y), (-x, y), (x, -y), (-x, -y)]);
        let spread = match short {
            0 => Spread::Straight,
            _ if short == long => Spread::Diagonal,
            _ => Spread::Oblique,
        };
        Atom {
            strides: turns.concat().into_iter().map(|(x, y)| Stride::leap(x, y)).collect(),
            shape: Shape::Square,
            spread,
        }
    };
    Some(leaps(letter)?.iter().map(atom).collect())
}

fn on_hexagons(letter: char) -> Option<Vec<Atom>> {
    let atom = |&(straight, turned): &(i32, i32)| Atom {
        strides: stride::hexagon_leaps(straight, turned),
        shape: Shape::Hexagon,
        spread: Spread::Sixfold,
    };
    Some(leaps(letter)?.iter().map(atom).collect())
}

fn on_triangles(letter: char) -> Option<Vec<Atom>> {
    let from = |shape| {
        let strides = match (letter, shape) {
            ('A', _) => stride::ALTITUDES.to_vec(),
            ('E', Shape::Up) | ('C', Shape::Down) => stride::UP_EDGE_ALTITUDES.to_vec(),
            ('E' | 'C', _) => stride::DOWN_EDGE_ALTITUDES.to_vec(),
            ('L', _) => stride::LANES.to_vec(),
            ('S', _) => stride::SAME_COLOUR.to_vec(),
            ('I', _) => stride::NEAR_RING.to_vec(),
            ('O', _) => stride::FAR_RING.to_vec(),
            ('N', _) => [stride::NEAR_RING, stride::FAR_RING].concat(),
            _ => return None,
        };
        Some(Atom { strides, shape, spread: Spread::Sixfold })
    };
    [Shape::Up, Shape::Down].into_iter().map(from).collect()
}

impl Atom {
    /// The directions that some prefixes pick out. With none, that is all of them.
    fn pick(&self, ways: &str, reading: Reading) -> impl Iterator<Item = Stride> {
        let picks = move |stride: &Stride| {
            ways.is_empty() || self.is_picked(ways.as_bytes(), stride.heading(self.shape), reading)
        };
        self.strides.iter().copied().filter(picks)
    }

    /// Each prefix adds directions, but some pairs are read as one.
    fn is_picked(&self, ways: &[u8], heading @ (x, y): (i32, i32), reading: Reading) -> bool {
        let is_present = reading == Reading::Present;
        let towards = |way, (x, y): (i32, i32)| match way {
            b'f' => y,
            b'b' => -y,
            b'r' => x,
            b'l' => -x,
            _ => 0,
        };
        let leans = |way| towards(way, heading) > 0;
        // Of the directions that lean one way, those at the least angle to it.
        let slope =
            |way, (x, y): (i32, i32)| (towards(way, (x, y)), if b"fb".contains(&way) { x.abs() } else { y.abs() });
        let leads = |way| {
            let (along, across) = slope(way, heading);
            let mut others = self.strides.iter().map(|stride| slope(way, stride.heading(self.shape)));
            leans(way) && others.all(|other| other.0 * across <= along * other.1)
        };
        let single = |way| match (way, self.spread) {
            (b'v', Spread::Sixfold) => x == 0,
            (b's', Spread::Sixfold) => y == 0,
            (b'v', _) => y.abs() >= x.abs(),
            (b's', _) => x.abs() >= y.abs(),
            (_, Spread::Oblique) => leads(way),
            _ => leans(way),
        };
        let (is_it, rest) = match (ways, self.spread) {
            ([], _) => return false,
            (&[way, b'h', ref rest @ ..], _) => (leans(way), rest),
            // The four leaps that go further straight and then turn that way.
            (&[b'h', turn @ (b'l' | b'r'), ref rest @ ..], Spread::Oblique) if is_present => {
                (((x * y > 0) == (y.abs() > x.abs())) == (turn == b'r'), rest)
            }
            (&[way, again, ref rest @ ..], _) if way == again && b"fblr".contains(&way) => (leads(way), rest),
            (&[way, ref rest @ ..], Spread::Straight) => (single(way), rest),
            (&[way @ (b'f' | b'b'), side @ (b'l' | b'r'), ref rest @ ..], _)
            | (&[way @ (b'l' | b'r'), side @ (b'f' | b'b'), ref rest @ ..], _) => {
                // Of a leap's two prefixes, the second names its longer leg.
                let (long, short) =
                    if is_present && self.spread == Spread::Oblique { (side, way) } else { (way, side) };
                (single(long) && leans(short), rest)
            }
            (&[way @ (b'f' | b'b'), b's', ref rest @ ..], Spread::Diagonal)
            | (&[way @ (b'l' | b'r'), b'v', ref rest @ ..], Spread::Diagonal)
                if is_present =>
            {
                (leans(way), rest)
            }
            (&[way @ (b'f' | b'b'), axis @ b's', ref rest @ ..], Spread::Oblique)
            | (&[way @ (b'l' | b'r'), axis @ b'v', ref rest @ ..], Spread::Oblique) => {
                (leans(way) && single(axis), rest)
            }
            (&[way, ref rest @ ..], _) => (single(way), rest),
        };
        is_it || self.is_picked(rest, heading, reading)
    }
}
