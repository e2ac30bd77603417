//! Zones, as the first seat sees them: `last row`, `last 3 rows`, `row 10`, `rows 4-8`, `rival back rows`, or cells.

use super::board::LaidBoard;
use super::error::{At, Fault, Flaw};
use super::schema::Text;
use crate::engine::board::CellSet;
use crate::engine::rules::Seat;

impl LaidBoard {
    pub fn zone(&self, text: &Text) -> Result<CellSet, Flaw> {
        let (board, last) = (&self.board, self.board.ranks());
        let row = |number: &str| {
            let row = number.parse().ok().filter(|row| (1..=last).contains(row));
            row.ok_or_else(|| text.flaw(Fault::OutOfRange(1, last as u16)))
        };
        let far_side = |rows| board.cells().filter(|&cell| board.rank_from_far(cell) <= rows).collect();
        let lowered = text.get_ref().to_lowercase();
        let words: Vec<&str> = lowered.split([' ', ',', '\n', '-', '–']).filter(|word| !word.is_empty()).collect();
        let rows = match words[..] {
            ["last", "row"] => return Ok(far_side(1)),
            ["last", count, "rows"] => return row(count).map(far_side),
            ["row", only] => row(only)?..=row(only)?,
            ["rows", near, far] if row(near)? <= row(far)? => row(near)?..=row(far)?,
            ["rival", "back", "rows"] => {
                let rivals = Seat::all(self.seats).skip(1);
                return Ok(rivals
                    .flat_map(|rival| self.places.images(rival, board.on_rank(1).into_iter().collect()))
                    .collect());
            }
            [first, ..] if first.contains(|letter: char| letter.is_ascii_digit()) || first.len() == 1 => {
                let names = lowered.split([' ', ',', '\n']).filter(|name| !name.is_empty());
                let cell = |name: &str| board.named(&name.replace('-', "")).ok_or(Fault::NoSuchCell(name.to_owned()));
                return names.map(cell).collect::<Result<_, _>>().map_err(|fault| text.flaw(fault));
            }
            _ => return Err(text.flaw(Fault::Zone)),
        };
        Ok(rows.flat_map(|rank| board.on_rank(rank)).collect())
    }
}
