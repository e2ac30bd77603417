//! Seats and pieces.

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

/// What a piece is. How it moves depends on the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    King,
    Queen,
    Chancellor,
    Cardinal,
    Rook,
    Bishop,
    Knight,
    Unicorn,
    Jester,
    Pawn,
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::King,
        Self::Queen,
        Self::Chancellor,
        Self::Cardinal,
        Self::Rook,
        Self::Bishop,
        Self::Knight,
        Self::Unicorn,
        Self::Jester,
        Self::Pawn,
    ];

    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn letter(self) -> char {
        b"KQMCRBNUJP"[self.index()] as char
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// The usual name. [`Variant::piece_name`](super::Variant::piece_name) has a game's own.
    pub const fn name(self) -> &'static str {
        ["king", "queen", "chancellor", "cardinal", "rook", "bishop", "knight", "unicorn", "jester", "pawn"]
            [self.index()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub kind: Kind,
    /// Who moves it.
    pub owner: Seat,
    /// Whose it was at the start, which sets the way that a pawn walks. It differs after an annexation.
    pub army: Seat,
}

impl Piece {
    pub const fn new(kind: Kind, owner: Seat) -> Self {
        Self { kind, owner, army: owner }
    }
}
