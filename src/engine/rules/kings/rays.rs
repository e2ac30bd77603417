//! Where a piece's directions lead from one cell, on an empty board.

use super::{Direction, Mode, Rules};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Kind, Objection, Seat};

pub struct Ray<'a> {
    pub direction: &'a Direction,
    /// In order. A leap has one.
    pub cells: Vec<Cell>,
    /// Those of them on which the move may end.
    ends: CellSet,
    /// What blocks a lame leap.
    legs: CellSet,
}

impl Ray<'_> {
    pub fn allows(&self, mode: Mode) -> bool {
        mode == Mode::Either || [Mode::Either, mode].contains(&self.direction.mode)
    }

    /// Whether it may end on any of its cells, and nothing else blocks it.
    pub fn is_plain(&self) -> bool {
        self.legs.is_empty() && self.ends.len() == self.cells.len()
    }

    /// Each cell on which it may end, with the cells that must be empty for that.
    pub fn ways(&self) -> impl Iterator<Item = (Cell, CellSet)> {
        let between =
            |between: &mut CellSet, &to: &Cell| Some((to, std::mem::replace(between, *between | CellSet::of(to))));
        self.cells.iter().scan(self.legs, between).filter(|way| self.ends.contains(way.0))
    }
}

/// A pawn's two steps along one line.
#[derive(Clone, Copy, Debug)]
pub struct DoubleStep {
    pub over: Cell,
    pub to: Cell,
    /// Only a pawn that has not moved may make it.
    pub is_initial: bool,
}

impl Rules {
    /// Heedless of their conditions.
    fn all_rays(&self, kind: Kind, army: Seat, from: Cell) -> impl Iterator<Item = Ray<'_>> {
        let (placed, faced) = (self.places.original(army, from), self.facings.original(army, from));
        let directions = self.piece(kind).directions.iter().filter(move |direction| direction.from.contains(placed));
        directions.filter_map(move |direction| {
            let line = self.board.line(faced, direction.stride).take(direction.range);
            let cells: Vec<Cell> = line.map(|cell| self.facings.image(army, cell)).collect();
            let may_end = |&cell: &Cell| direction.condition.to.contains(self.places.original(army, cell));
            let first = *cells.first()?;
            let legs = if direction.is_lame { self.board.legs(from, first) } else { CellSet::EMPTY };
            Some(Ray { direction, ends: cells.iter().copied().filter(may_end).collect(), cells, legs })
        })
    }

    /// Those that a piece has from a cell, if it has not moved.
    fn open_rays(&self, kind: Kind, army: Seat, from: Cell) -> impl Iterator<Item = Ray<'_>> {
        self.all_rays(kind, army, from).filter(move |ray| {
            let condition = &ray.direction.condition;
            condition.from.contains(self.places.original(army, from))
                && (!condition.is_initial || self.starts(kind, army).contains(from))
        })
    }

    /// The same without a pawn's double steps.
    pub fn rays(&self, kind: Kind, army: Seat, from: Cell) -> impl Iterator<Item = Ray<'_>> {
        let rays = self.open_rays(kind, army, from);
        rays.filter(move |ray| kind != Kind::PAWN || !ray.direction.condition.is_initial).map(move |mut ray| {
            ray.cells.truncate(if kind == Kind::PAWN { 1 } else { usize::MAX });
            ray.ends &= ray.cells.iter().copied().collect();
            ray
        })
    }

    pub fn double_steps(&self, army: Seat, from: Cell) -> impl Iterator<Item = DoubleStep> {
        self.open_rays(Kind::PAWN, army, from).filter_map(|ray| match ray.cells[..] {
            [over, to] if ray.ends.contains(to) => {
                Some(DoubleStep { over, to, is_initial: ray.direction.condition.is_initial })
            }
            _ => None,
        })
    }

    /// The cells, line by line, to which a piece that has moved can go: to capture, to move, or either.
    pub fn lines(&self, kind: Kind, army: Seat, from: Cell, mode: Mode) -> impl Iterator<Item = Vec<Cell>> {
        let rays =
            self.rays(kind, army, from).filter(move |ray| ray.allows(mode) && !ray.direction.condition.is_initial);
        rays.map(|ray| ray.ways().map(|way| way.0).collect::<Vec<_>>()).filter(|line| !line.is_empty())
    }

    /// Why a piece cannot go to a cell, given that it cannot.
    pub(super) fn obstacle(&self, kind: Kind, army: Seat, [from, to]: [Cell; 2], is_unmoved: bool) -> Objection {
        let obstacle = |ray: Ray<'_>| match ray.direction.condition {
            condition if !condition.from.contains(self.places.original(army, from)) => (3, Objection::NotFromThere),
            condition if condition.is_initial && !is_unmoved && kind == Kind::PAWN => (2, Objection::PawnHasMoved),
            condition if condition.is_initial && !is_unmoved => (2, Objection::HasMoved),
            _ if !ray.ends.contains(to) => (1, Objection::NotToThere),
            _ => (0, Objection::Blocked),
        };
        // Of several ways, the one that comes nearest to being open was meant.
        let obstacles = self.all_rays(kind, army, from).filter(|ray| ray.cells.contains(&to)).map(obstacle);
        obstacles.min_by_key(|found| found.0).map_or(Objection::DoesNotMoveSo, |found| found.1)
    }
}
