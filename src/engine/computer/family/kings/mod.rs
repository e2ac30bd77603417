//! The games with a king. Nothing here knows a board: values, centres and roads are worked out from the moves.

mod attacks;
mod features;
mod goals;
pub mod prior;
mod survey;
mod tactics;
mod terms;
mod terrain;
mod traits;
mod values;

pub use traits::GameTraits;

use crate::engine::computer::network::Inputs;
use crate::engine::rules::Seat;

/// One game with a king, in sets of `W` words.
pub struct KingsGame<'a, const W: usize> {
    pub traits: &'a GameTraits,
    pub inputs: &'a Inputs,
}

/// The other two seats. At a table of two, one of them has an empty army.
#[inline(always)]
fn rivals(seat: Seat) -> [Seat; 2] {
    [seat.next(3), seat.next(3).next(3)]
}
