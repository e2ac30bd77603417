//! The board of a game file, the seats around it, and their arrays.

use super::error::{At, Fault, Flaw, in_range};
use super::schema::{File, Text, kind_among};
use crate::engine::board::{Board, Cell, DrawingError, Symmetry};
use crate::engine::rules::kings::{Views, Wing};
use crate::engine::rules::{Act, Kind, Seat};

/// A board as it is laid for play.
pub struct LaidBoard {
    pub board: Board,
    pub seats: usize,
    pub places: Views,
    pub facings: Views,
    pub array: Vec<(Cell, Kind)>,
}

impl LaidBoard {
    pub fn read(file: &File, kinds: &[Kind]) -> Result<Self, Flaw> {
        let outline = &file.board.outline;
        let board = Board::drawn(outline.get_ref(), file.board.names).map_err(|error| match error {
            DrawingError::Symbol(at) | DrawingError::MixedShapes(at) | DrawingError::WrongWayUp(at) => {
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
        let array = read_array(&file.board.array, &board, kinds)?;
        let table = Self { places: Views::new(&next, seats), facings, board, seats, array };
        table.check_array(&file.board.array)?;
        Ok(table)
    }

    fn check_array(&self, text: &Text) -> Result<(), Flaw> {
        let kings = self.array.iter().filter(|home| home.1 == Kind::KING).count();
        text.require(kings == 1, Fault::KingCount(kings))?;
        let mut rivals = self.array.iter().map(|home| self.places.image(Seat::Second, home.0));
        match rivals.find(|&cell| self.kind_on(cell).is_some()) {
            Some(cell) => Err(text.flaw(Fault::ArrayTooDeep(Some(self.board.name(cell).to_owned())))),
            None => Ok(()),
        }
    }

    fn kind_on(&self, cell: Cell) -> Option<Kind> {
        self.array.iter().find(|home| home.0 == cell).map(|home| home.1)
    }

    pub fn castling(&self, file: &File, kinds: &[Kind]) -> Result<Vec<Wing>, Flaw> {
        let king = self.array.iter().find(|home| home.1 == Kind::KING).map(|home| self.board.site(home.0));
        let (Some(castling), Some(king)) = (&file.castling, king) else { return Ok(Vec::new()) };
        let rook = match &castling.rook {
            Some(text) => kind_among(text.get_ref().parse().unwrap_or('?'), kinds).map_err(|fault| text.flaw(fault))?,
            None => Kind::R,
        };
        let mut wings = Vec::new();
        for (act, way, steps) in [(Act::CastleShort, 1, &castling.short), (Act::CastleLong, -1, &castling.long)] {
            let Some(key) = steps else { continue };
            let cells: Vec<Cell> = (0..).map_while(|step| self.board.at(king.x + way * step, king.y)).collect();
            let has_rook = cells.len() > 1 && rook != Kind::PAWN && self.kind_on(cells[cells.len() - 1]) == Some(rook);
            key.require(has_rook, Fault::NoRook(rook.letter()))?;
            let steps = in_range(steps, 1, cells.len() as u16 - 1)?.unwrap_or(1).into();
            wings.push(Wing { act, cells, rook, steps });
        }
        Ok(wings)
    }
}

/// The last line is the first row. Each has a letter or a dot for every cell of its row.
fn read_array(text: &Text, board: &Board, kinds: &[Kind]) -> Result<Vec<(Cell, Kind)>, Flaw> {
    let mut array = Vec::new();
    let entries = |line: &str| line.chars().filter(|entry| !entry.is_whitespace()).count();
    let (mut end, mut row) = (text.get_ref().len() + 1, 0);
    for line in text.get_ref().rsplit(['\n', '/']) {
        let start = end - 1 - line.len();
        end = start;
        if entries(line) == 0 {
            continue;
        }
        row += 1;
        let (cells, found) = (board.row(row).count(), entries(line));
        if cells != found {
            let fault = if cells == 0 { Fault::ArrayTooDeep(None) } else { Fault::RowLength { row, cells, found } };
            return Err(Flaw::in_text(text, start..start + line.len(), fault));
        }
        let letters = line.char_indices().filter(|entry| !entry.1.is_whitespace());
        for (cell, (at, letter)) in board.row(row).zip(letters).filter(|entry| entry.1.1 != '.') {
            let flaw = |fault| Flaw::in_text(text, start + at..start + at + 1, fault);
            array.push((cell, kind_among(letter, kinds).map_err(flaw)?));
        }
    }
    Ok(array)
}
