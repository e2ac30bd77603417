//! How a game ended.

use arrayvec::ArrayVec;

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Checkmate,
    Stalemate,
    BareKings,
    InsufficientMaterial,
    Repetition,
    NoProgress,
    LoneKing,
    PerpetualCheck,
    Impasse,
    MoveLimit,
    /// A piece has reached a zone.
    Arrival,
    Checks,
    /// The last piece of some kinds is gone.
    Extinction,
    /// The same, where that wins.
    Giveaway,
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
    /// A draw: time ran out, but the rival had too little to win with.
    TimeoutAgainstBareKing,
}

/// Each reason with its id.
impl Reason {
    /// The name that is stored, and that `--json` prints.
    pub fn id(self) -> &'static str {
        self.into()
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

    /// The seat that is first alone.
    pub fn winner(&self) -> Option<Seat> {
        let mut first = Seat::all(self.places.len()).filter(|&seat| self.place(seat) == 1);
        first.next().filter(|_| first.next().is_none())
    }
}
