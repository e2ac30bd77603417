//! How a game ended.

use arrayvec::ArrayVec;

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Checkmate,
    Stalemate,
    BareKings,
    InsufficientMaterial,
    Repetition,
    NoProgress,
    LoneKing,
    Camps,
    TooFew,
    Line,
    AllPlaced,
    Cornered,
    // The rest come from outside the board.
    Resignation,
    Agreement,
    Timeout,
    Abandonment,
    Adjudication,
    /// A file gives a result, but not how it came about.
    Recorded,
}

/// Each reason with its id, and the words that follow "White wins" or "Draw".
const REASONS: [(Reason, &str, &str); 18] = [
    (Reason::Checkmate, "checkmate", "by checkmate"),
    (Reason::Stalemate, "stalemate", "by stalemate"),
    (Reason::BareKings, "bare-kings", "with only kings left"),
    (Reason::InsufficientMaterial, "insufficient-material", "by insufficient material"),
    (Reason::Repetition, "repetition", "by repetition"),
    (Reason::NoProgress, "no-progress", "after too long without progress"),
    (Reason::LoneKing, "lone-king", "after ten rounds with a lone king"),
    (Reason::Camps, "camps", "by filling both camps"),
    (Reason::TooFew, "too-few", "by leaving the rival one pawn"),
    (Reason::Line, "line", "with three in a line"),
    (Reason::AllPlaced, "all-placed", "with all sixteen pawns placed"),
    (Reason::Cornered, "cornered", "by placing the last pawn"),
    (Reason::Resignation, "resignation", "by resignation"),
    (Reason::Agreement, "agreement", "by agreement"),
    (Reason::Timeout, "timeout", "on time"),
    (Reason::Abandonment, "abandonment", "by abandonment"),
    (Reason::Adjudication, "adjudication", "by a moderator's decision"),
    (Reason::Recorded, "recorded", "as recorded"),
];

impl Reason {
    /// The name that is stored, and that `--json` prints.
    pub const fn id(self) -> &'static str {
        REASONS[self as usize].1
    }

    pub fn from_id(id: &str) -> Option<Self> {
        REASONS.iter().find(|entry| entry.1 == id).map(|entry| entry.0)
    }

    /// The words that follow "White wins" or "Draw".
    pub const fn phrase(self) -> &'static str {
        REASONS[self as usize].2
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub reason: Reason,
    /// In seat order, from 1. Ties share a place.
    pub places: ArrayVec<u8, 3>,
    /// In seat order, in the games that keep points of their own.
    pub points: Option<ArrayVec<i8, 3>>,
}

impl Outcome {
    pub fn win(winner: Seat, seats: usize, reason: Reason) -> Self {
        let places = Seat::all(seats).map(|seat| if seat == winner { 1 } else { 2 }).collect();
        Self { reason, places, points: None }
    }

    pub fn draw(seats: usize, reason: Reason) -> Self {
        Self { reason, places: Seat::all(seats).map(|_| 1).collect(), points: None }
    }

    /// Gives `first` points to each seat in first place, and `others` to the rest.
    pub fn scoring(mut self, first: i8, others: i8) -> Self {
        self.points = Some(self.places.iter().map(|&place| if place == 1 { first } else { others }).collect());
        self
    }

    pub fn place(&self, seat: Seat) -> u8 {
        self.places[seat.index()]
    }

    /// The words that follow "White wins" or "Draw".
    pub fn phrase(&self) -> &'static str {
        use Reason::{Abandonment, Checkmate, Resignation, Timeout};
        // With three seats, one can lose without another winning.
        let is_a_loss = matches!(self.reason, Checkmate | Resignation | Timeout | Abandonment);
        let is_shared = self.winner().is_none() && self.places.iter().any(|&place| place > 1);
        if is_a_loss && is_shared { "between the two in first place" } else { self.reason.phrase() }
    }

    /// The seat that is first alone.
    pub fn winner(&self) -> Option<Seat> {
        let mut first = Seat::all(self.places.len()).filter(|&seat| self.place(seat) == 1);
        first.next().filter(|_| first.next().is_none())
    }
}
