//! Betza's notation for moves on squares, and its like on triangles: `WfF`, `mffA cfS`, `A L2`.

use std::ops::Range;

use crate::board::stride::{self, Stride};
use crate::board::{Board, CellSet, Shape};
use crate::rules::kings::{Direction, Mode};

const MAX_LENGTH: usize = 100;
const SLIDES: usize = Board::MAX_SIDE * 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BetzaError {
    /// There is nothing to read, or too much.
    Length,
    /// No move on this board has that capital.
    Atom {
        is_triangular: bool,
    },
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
    Triangular,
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
        if let Some(at) = prefixes.find(|letter| !"mcfblrvsh".contains(letter)) {
            return Err((start + at..start + at + 1, BetzaError::Prefix));
        }
        let at = start + prefixes.len();
        let letter = tail.chars().next().filter(|it| !it.is_whitespace()).ok_or((start..at, BetzaError::Unfinished))?;
        let is_triangular = board.is_triangular();
        let atoms = if is_triangular { on_triangles(letter) } else { on_squares(letter) };
        let atoms = atoms.ok_or((at..at + 1, BetzaError::Atom { is_triangular }))?;
        let (range, tail) = read_range(letter, &tail[1..], !is_triangular && "RBQ".contains(letter));
        let whole = start..text.len() - tail.len();
        // A ring's leap, taken twice in one direction, leads back to where it began.
        let range = range.filter(|&range| range == 1 || !is_triangular || !"NIO".contains(letter));
        let range = range.ok_or((whole.clone(), BetzaError::Range))?;
        let mode = match (prefixes.contains('m'), prefixes.contains('c')) {
            (true, false) => Mode::Quiet,
            (false, true) => Mode::Capture,
            _ => Mode::Either,
        };
        let ways = prefixes.replace(['m', 'c'], "");
        let picked: Vec<_> = atoms.iter().flat_map(|atom| atom.pick(&ways).map(|way| (way, atom.shape))).collect();
        if picked.is_empty() {
            return Err((whole, BetzaError::NoDirection));
        }
        for (stride, shape) in picked {
            let from = board.cells().filter(|&cell| board.site(cell).shape == shape).collect();
            add(&mut directions, Direction { stride, range, mode, from });
        }
        rest = tail.trim_start();
    }
    Ok(directions)
}

/// A doubled letter slides, and a number after it gives the most steps.
fn read_range(letter: char, text: &str, slides: bool) -> (Option<usize>, &str) {
    let (slides, text) = text.strip_prefix(letter).map_or((slides, text), |rest| (true, rest));
    match text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len())) {
        ("", rest) => (Some(if slides { SLIDES } else { 1 }), rest),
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

fn on_squares(letter: char) -> Option<Vec<Atom>> {
    let leaps: &[(i32, i32)] = match letter {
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
    };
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
    Some(leaps.iter().map(atom).collect())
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
        Some(Atom { strides, shape, spread: Spread::Triangular })
    };
    [Shape::Up, Shape::Down].into_iter().map(from).collect()
}

impl Atom {
    /// The directions that some prefixes pick out. With none, that is all of them.
    fn pick(&self, ways: &str) -> impl Iterator<Item = Stride> {
        let picks =
            move |stride: &Stride| ways.is_empty() || self.is_picked(ways.as_bytes(), stride.heading(self.shape));
        self.strides.iter().copied().filter(picks)
    }

    /// Each prefix adds directions, but some pairs are read as one.
    fn is_picked(&self, ways: &[u8], heading @ (x, y): (i32, i32)) -> bool {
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
            (b'v', Spread::Triangular) => x == 0,
            (b's', Spread::Triangular) => y == 0,
            (b'v', _) => y.abs() >= x.abs(),
            (b's', _) => x.abs() >= y.abs(),
            (_, Spread::Oblique) => leads(way),
            _ => leans(way),
        };
        let (is_it, rest) = match (ways, self.spread) {
            ([], _) => return false,
            (&[way, b'h', ref rest @ ..], _) => (leans(way), rest),
            (&[way, again, ref rest @ ..], _) if way == again && b"fblr".contains(&way) => (leads(way), rest),
            (&[way, ref rest @ ..], Spread::Straight) => (single(way), rest),
            (&[way @ (b'f' | b'b'), side @ (b'l' | b'r'), ref rest @ ..], _)
            | (&[way @ (b'l' | b'r'), side @ (b'f' | b'b'), ref rest @ ..], _) => (single(way) && leans(side), rest),
            (&[way @ (b'f' | b'b'), axis @ b's', ref rest @ ..], Spread::Oblique)
            | (&[way @ (b'l' | b'r'), axis @ b'v', ref rest @ ..], Spread::Oblique) => {
                (leans(way) && single(axis), rest)
            }
            (&[way, ref rest @ ..], _) => (single(way), rest),
        };
        is_it || self.is_picked(rest, heading)
    }
}
