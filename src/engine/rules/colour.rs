//! The four colours of Katarenga's squares.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Blue,
    Green,
    Red,
    Yellow,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Green, Self::Red, Self::Yellow];

    pub const fn letter(self) -> char {
        b"BGRY"[self as usize] as char
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    pub const fn name(self) -> &'static str {
        ["blue", "green", "red", "yellow"][self as usize]
    }

    /// The chess piece whose move it gives.
    pub const fn moves_as(self) -> &'static str {
        ["king", "knight", "rook", "bishop"][self as usize]
    }
}
