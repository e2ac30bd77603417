//! The board of a game file, and the seats around it.

use super::about;
use super::error::{At, Fault, Flaw};
use super::schema::{File, Text};
use crate::engine::board::{Board, DrawingError, Symmetry};
use crate::engine::rules::Seat;
use crate::engine::rules::kings::Views;

/// A board as it is laid for play.
pub struct LaidBoard {
    pub board: Board,
    pub seats: usize,
    seat_names: Vec<String>,
    pub places: Views,
    pub facings: Views,
}

impl LaidBoard {
    pub fn read(file: &File) -> Result<Self, Flaw> {
        use DrawingError::{MixedShapes, Overlap, Symbol, WrongWayUp};
        let outline = &file.board.outline;
        let board = Board::drawn(outline.get_ref(), file.board.names).map_err(|error| match error {
            Symbol(at) | MixedShapes(at) | WrongWayUp(at) | Overlap(at) => {
                Flaw::in_text(outline, at..at + 1, Fault::Outline(error))
            }
            _ => outline.flaw(Fault::Outline(error)),
        })?;
        let seats = file.seats.as_ref().map_or(2, |seats| seats.get_ref().len());
        file.seats.iter().try_for_each(|names| names.require((2..=3).contains(&seats), Fault::SeatCount))?;
        let (wanted, other) = match (seats, &file.board.turned) {
            (2, None) => (Symmetry::Mirror, Some(Symmetry::HalfTurn)),
            (2, Some(_)) => (Symmetry::HalfTurn, Some(Symmetry::Mirror)),
            _ => (Symmetry::ThirdTurn, None),
        };
        let others = other.and_then(|other| board.images(other));
        let asymmetric = || outline.flaw(Fault::Asymmetric { wanted, has_other: others.is_some() });
        let next = board.images(wanted).ok_or_else(asymmetric)?;
        let facings = Views::new(others.as_ref().filter(|_| wanted == Symmetry::Mirror).unwrap_or(&next), seats);
        Ok(Self { places: Views::new(&next, seats), facings, board, seats, seat_names: about::seat_names(file)? })
    }

    /// The seat with a name that stands in this text.
    pub fn seat(&self, text: &Text, name: &str) -> Result<Seat, Flaw> {
        let index = self.seat_names.iter().position(|own| own.eq_ignore_ascii_case(name));
        index.map(|index| Seat::ALL[index]).ok_or_else(|| text.flaw(Fault::NoSuchSeat))
    }
}
