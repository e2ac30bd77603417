//! Numbers what a move changes little of: which piece stands on which cell, and what is in the hands.

use crate::engine::board::Cell;
use crate::engine::rules::Seat;

/// So many pieces of one kind in a hand are told apart. Any further one counts as the last.
const HELD: usize = 6;

/// The number of one input, as the first seat sees the board.
pub type Input = u16;

#[derive(Debug)]
pub struct Inputs {
    seats: usize,
    /// One for each kind of piece.
    planes: usize,
    cells: usize,
    /// By input, then seat: its number as that seat sees the board, with its own pieces first.
    views: Vec<[Input; 3]>,
}

impl Inputs {
    /// `original` gives the cell that is to the first seat what a cell is to another.
    pub fn new(seats: usize, planes: usize, cells: usize, original: impl Fn(Seat, Cell) -> Cell) -> Self {
        let mut inputs = Self { seats, planes, cells, views: Vec::new() };
        let view = |input| {
            Seat::ALL.map(|seat| match seat.index() < seats {
                true => inputs.moved(input, seats - seat.index(), |cell| original(seat, cell)),
                false => 0,
            })
        };
        inputs.views = (0..inputs.count() as Input).map(view).collect();
        inputs
    }

    #[inline(always)]
    pub fn seats(&self) -> usize {
        self.seats
    }

    pub fn count(&self) -> usize {
        self.seats * self.each()
    }

    #[inline(always)]
    pub fn piece(&self, owner: Seat, plane: usize, cell: Cell) -> Input {
        (owner.index() * self.each() + plane * self.cells + cell.index()) as Input
    }

    /// The `nth` of a kind in a hand, from 0.
    #[inline(always)]
    pub fn held(&self, owner: Seat, plane: usize, nth: usize) -> Input {
        (owner.index() * self.each() + self.planes * self.cells + plane * HELD + nth.min(HELD - 1)) as Input
    }

    /// Every position has it. It tells each seat where it sits, which matters where the armies differ.
    pub fn bias(&self) -> Input {
        (self.each() - 1) as Input
    }

    #[inline(always)]
    pub fn seen_by(&self, seat: Seat, input: Input) -> usize {
        self.views[usize::from(input)][seat.index()].into()
    }

    /// The inputs of each owner's each kind, on all cells.
    pub fn planes(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        let starts = Seat::all(self.seats).flat_map(|owner| (0..self.planes).map(move |plane| (owner, plane)));
        starts.map(|(owner, plane)| usize::from(self.piece(owner, plane, Cell::new(0)))).map(|it| it..it + self.cells)
    }

    /// An input with its owner so many seats further on, and its cell replaced by an image.
    pub fn moved(&self, input: Input, seats_on: usize, image: impl Fn(Cell) -> Cell) -> Input {
        let (owner, place) = (usize::from(input) / self.each(), usize::from(input) % self.each());
        let cell = place % self.cells;
        let place =
            if place < self.planes * self.cells { place - cell + image(Cell::new(cell)).index() } else { place };
        ((owner + seats_on) % self.seats * self.each() + place) as Input
    }

    /// How many one owner has.
    #[inline(always)]
    fn each(&self) -> usize {
        self.planes * (self.cells + HELD) + 1
    }
}
