//! Seats and pieces.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A place at the table, numbered from 0 in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    First,
    Second,
    Third,
}

impl Seat {
    pub const ALL: [Self; 3] = [Self::First, Self::Second, Self::Third];

    pub const fn index(self) -> usize {
        self as usize
    }

    /// The seats of a table of `seats`, in order.
    pub fn all(seats: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        Self::ALL.into_iter().take(seats)
    }

    /// The seat on this one's left, at a table of `seats`.
    pub const fn next(self, seats: usize) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second if seats > 2 => Self::Third,
            _ => Self::First,
        }
    }
}

/// In JSON a seat goes by its index.
impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.index().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::ALL.get(usize::deserialize(deserializer)?).copied().ok_or_else(|| de::Error::custom("no such seat"))
    }
}

/// What a piece is: its letter. Each game says what its letters mean, but K is always the king and P the pawn.
///
/// They are in the order in which pieces are listed. The puzzles' files count moves in this order, so it stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
pub enum Kind { K, Q, M, C, A, D, H, R, B, G, S, N, U, L, J, E, F, I, O, T, V, W, X, Y, Z, P }

const LETTERS: &str = "KQMCADHRBGSNULJEFIOTVWXYZP";

impl Kind {
    pub const KING: Self = Self::K;
    pub const PAWN: Self = Self::P;
    pub const COUNT: usize = LETTERS.len();
    pub const ALL: [Self; Self::COUNT] = {
        use Kind::*;
        [K, Q, M, C, A, D, H, R, B, G, S, N, U, L, J, E, F, I, O, T, V, W, X, Y, Z, P]
    };

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        LETTERS.as_bytes()[self.index()] as char
    }

    pub fn as_str(self) -> &'static str {
        &LETTERS[self.index()..=self.index()]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.find(letter.to_ascii_uppercase()).map(|index| Self::ALL[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: Kind,
    /// Who moves it.
    pub owner: Seat,
    /// The seat whose way it faces. After an annexation that may be the fallen one, if the way matters to the piece.
    pub army: Seat,
    /// What it was before it was promoted, in the games in which it would go to a hand as that.
    pub promoted_from: Option<Kind>,
}

impl Piece {
    pub const fn new(kind: Kind, owner: Seat) -> Self {
        Self { kind, owner, army: owner, promoted_from: None }
    }
}
