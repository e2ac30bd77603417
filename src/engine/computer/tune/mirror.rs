//! Reflects positions from left to right, which doubles what a game teaches.

use crate::engine::board::{Cell, CellSet};
use crate::engine::computer::network::{Input, Inputs};
use crate::engine::rules::kings::{Goal, GoalEvent, Mode, Rules};
use crate::engine::rules::{Seat, Variant};
use crate::engine::session::Session;

/// By input: its reflection, if that leaves the game as it is.
pub fn reflections(variant: &Variant, inputs: &Inputs) -> Option<Vec<Input>> {
    let session = Session::dealt(variant, 0);
    let board = session.board();
    let mut images = vec![Cell::default(); board.size()];
    for y in 1..=board.rows() {
        board.row(y).zip(board.row(y).rev()).for_each(|(cell, image)| images[cell.index()] = image);
    }
    let image = |cell: Cell| images[cell.index()];
    let reflected = || (0..inputs.count()).map(|input| inputs.moved(input as Input, 0, image)).collect();
    variant.rules().is_none_or(|rules| is_symmetric(rules, image)).then(reflected)
}

fn is_symmetric(rules: &Rules, image: impl Fn(Cell) -> Cell) -> bool {
    let reflected = |cells: CellSet| cells.into_iter().map(&image).collect::<CellSet>();
    let moves_alike = |kind, cell, mode| {
        let reach = |cell| rules.lines(kind, Seat::First, cell, mode).flatten().collect();
        reflected(reach(cell)) == reach(image(cell))
    };
    let is_lopsided = |goal: &Goal| matches!(goal.event, GoalEvent::Arrival(_, zone) if reflected(zone) != zone);
    let mut pieces = rules.kinds.iter().flat_map(|&kind| rules.board.cells().map(move |cell| (kind, cell)));
    // Among three, a mirror would reverse the order of play.
    rules.seats == 2
        && !rules.end.goals.iter().any(is_lopsided)
        && pieces.all(|(kind, cell)| moves_alike(kind, cell, Mode::Quiet) && moves_alike(kind, cell, Mode::Capture))
}
