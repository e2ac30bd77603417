//! Dealing an array. Chess960's deals have the numbers that its players know them by.

use super::{Rules, Shuffle};
use crate::engine::board::Cell;
use crate::engine::rules::{Kind, Seat};

impl Rules {
    /// The number is read as digits, each of which places one kind among the cells that are left.
    pub(super) fn dealt(&self, seat: Seat, mut number: u64) -> Vec<(Cell, Kind)> {
        let mut array = self.army(seat).array.clone();
        let Some(Shuffle { zone, colours, order }) = &self.shuffle else { return array };
        let shuffled: Vec<Kind> = array.extract_if(.., |home| zone.contains(home.0)).map(|home| home.1).collect();
        let count = |kind| shuffled.iter().filter(|&&other| other == kind).count();
        let mut free: Vec<Cell> = zone.into_iter().collect();
        free.sort_by_key(|&cell| self.board.site(cell).x);
        let mut take = |count, colour: Option<usize>| {
            let fits = |&cell: &Cell| colour.is_none_or(|colour| self.board.colour(cell) == colour);
            let cells = choose(&free.iter().copied().filter(fits).collect::<Vec<_>>(), count, &mut number);
            free.retain(|cell| !cells.contains(cell));
            cells
        };
        for &kind in colours {
            array.extend((0..count(kind)).flat_map(|colour| take(1, Some(colour))).map(|cell| (cell, kind)));
        }
        for &kind in self.kinds.iter().filter(|kind| !colours.contains(kind) && !order.contains(kind)) {
            array.extend(take(count(kind), None).into_iter().map(|cell| (cell, kind)));
        }
        array.extend(take(order.len(), None).into_iter().zip(order.iter().copied()));
        array
    }
}

/// Takes a digit off the number, and gives the choice of `count` cells that has this place among all such choices.
fn choose(cells: &[Cell], mut count: usize, number: &mut u64) -> Vec<Cell> {
    let choices = binomial(cells.len(), count).max(1);
    let (mut place, mut chosen) = (*number % choices, Vec::new());
    *number /= choices;
    for (index, &cell) in cells.iter().enumerate() {
        let Some(others) = count.checked_sub(1) else { break };
        match place.checked_sub(binomial(cells.len() - index - 1, others)) {
            Some(later) => place = later,
            None => {
                chosen.push(cell);
                count = others;
            }
        }
    }
    chosen
}

fn binomial(of: usize, count: usize) -> u64 {
    (0..count as u64).fold(1, |ways, taken| ways * (of as u64).saturating_sub(taken) / (taken + 1))
}
