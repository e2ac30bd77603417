//! How near each seat is to winning otherwise than by mate: by an arrival, or by a count of checks.

use super::terms::{ARRIVAL, CHECKS_LEFT};
use crate::engine::board::{Cell, CellSet};
use crate::engine::computer::network::Survey;
use crate::engine::rules::kings::{Fate, GoalEvent, Mode, Position, Rules};
use crate::engine::rules::{Kind, Seat};

#[derive(Debug, Default)]
pub struct Goals {
    /// By kind, then cell: the moves over an empty board to a zone that wins. A kind that has none has no cells.
    distances: [Vec<Option<u8>>; Kind::COUNT],
    wins_by_checks: bool,
}

impl Goals {
    pub fn new(rules: &Rules, seat: Seat) -> Self {
        let (mut goals, mut zones) = (Self::default(), [CellSet::EMPTY; Kind::COUNT]);
        for goal in rules.end.goals_of(seat).filter(|goal| goal.fate == Fate::Win) {
            match &goal.event {
                GoalEvent::Arrival(kinds, zone) => {
                    kinds.iter().for_each(|it| zones[it.index()] |= rules.zone(seat, *zone))
                }
                GoalEvent::Checks(_) => goals.wins_by_checks = true,
                GoalEvent::Extinction(_) => {}
            }
        }
        for (kind, zone) in Kind::ALL.into_iter().zip(zones).filter(|(_, zone)| !zone.is_empty()) {
            let moves = |from| rules.lines(kind, seat, from, Mode::Quiet).flatten().collect();
            let moves: Vec<CellSet> = rules.board.cells().map(moves).collect();
            let distance =
                |from| CellSet::of(from).spread(|it| moves[it.index()]).position(|it| !(it & zone).is_empty());
            goals.distances[kind.index()] = rules.board.cells().map(|from| Some(distance(from)? as u8)).collect();
        }
        goals
    }

    pub fn is_runner(&self, kind: Kind) -> bool {
        !self.distances[kind.index()].is_empty()
    }

    pub fn survey(&self, position: &Position, seat: Seat, survey: &mut Survey) {
        let distance = |cell: Cell| *self.distances[position.kind(cell)?.index()].get(cell.index())?;
        if let Some(moves) = position.owned(seat).into_iter().filter_map(distance).min() {
            survey.add(seat, ARRIVAL.at(0, moves.into()));
        }
        if let Some(left @ 1..) = position.checks_left(seat).filter(|_| self.wins_by_checks) {
            survey.add(seat, CHECKS_LEFT.at(0, usize::from(left) - 1));
        }
    }
}
