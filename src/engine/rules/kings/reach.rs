//! Where one piece can go from one cell, in the form that is quickest to look up.

use super::rules::{Mode, Rules};
use crate::engine::board::{Bits, Cell, CellSet};
use crate::engine::rules::{Kind, Seat};

/// Some lines from one cell.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Lines {
    /// What nothing can block: leaps, and the first cell of each line.
    pub near: CellSet,
    /// The first cells of the lines that go on.
    gates: CellSet,
    /// The lines whose cells' numbers rise all the way, and those whose numbers fall. A bit trick finds their ends.
    rising: Box<[CellSet]>,
    falling: Box<[CellSet]>,
    /// The rest, which zigzag over triangles.
    winding: Box<[Box<[Cell]>]>,
}

impl Lines {
    fn new(lines: impl Iterator<Item = Vec<Cell>>) -> Self {
        let mut lines: Vec<_> = lines.collect();
        lines.sort();
        lines.dedup();
        let near = lines.iter().map(|line| line[0]).collect();
        lines.retain(|line| line.len() > 1);
        let gates = lines.iter().map(|line| line[0]).collect();
        let as_set = |line: Vec<Cell>| line.into_iter().collect();
        let rising = lines.extract_if(.., |line| line.is_sorted()).map(as_set).collect();
        let falling = lines.extract_if(.., |line| line.iter().rev().is_sorted()).map(as_set).collect();
        Self { near, gates, rising, falling, winding: lines.into_iter().map(Vec::into_boxed_slice).collect() }
    }

    /// The cells up to and including the first piece on each line.
    #[inline(always)]
    pub fn sight<const W: usize>(&self, occupied: Bits<W>) -> Bits<W> {
        let mut seen = self.near.narrow();
        if (self.gates.narrow() - occupied).is_empty() {
            return seen;
        }
        for line in self.rising.iter().map(CellSet::narrow) {
            seen |= line & (line & occupied).up_to_lowest();
        }
        for line in self.falling.iter().map(CellSet::narrow) {
            seen |= line & (line & occupied).down_to_highest();
        }
        for line in &self.winding {
            for &cell in line {
                seen.insert(cell);
                if occupied.contains(cell) {
                    break;
                }
            }
        }
        seen
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Reach {
    pub attacks: Lines,
    /// Its moves to empty cells, if they are not along the same lines.
    pub quiet: Option<Box<Lines>>,
}

impl Reach {
    pub fn new(rules: &Rules, kind: Kind, army: Seat, from: Cell) -> Self {
        let [attacks, quiet] = [Mode::Capture, Mode::Quiet].map(|mode| Lines::new(rules.lines(kind, army, from, mode)));
        Self { quiet: (quiet != attacks).then(|| Box::new(quiet)), attacks }
    }

    /// Whether it has no move even on an empty board.
    pub fn is_dead(&self) -> bool {
        self.attacks.near.is_empty() && self.quiet.is_none()
    }
}

/// Pawns take single steps, and are many, so they have a plainer table.
#[derive(Debug, Default)]
pub(super) struct PawnReach {
    pub steps: CellSet,
    pub captures: CellSet,
    /// The cell that each double step passes over, and the one that it reaches.
    pub doubles: Vec<(Cell, Cell)>,
}

impl PawnReach {
    pub fn new(rules: &Rules, army: Seat, from: Cell) -> Self {
        let firsts = |mode| rules.lines(Kind::PAWN, army, from, mode).map(|line| line[0]).collect::<CellSet>();
        let (steps, captures) = (firsts(Mode::Quiet), firsts(Mode::Capture));
        let mut doubles = Vec::new();
        if rules.pawns.double_step && rules.homes(Kind::PAWN, army).contains(from) {
            for (_, line) in rules.rays(Kind::PAWN, army, from).filter(|ray| ray.0.mode != Mode::Capture) {
                // One pair of cells is one move, so a double step gives way to another step to its cell.
                if let [over, to] = line[..]
                    && !steps.contains(to)
                    && doubles.iter().all(|&(_, other)| other != to)
                {
                    doubles.push((over, to));
                }
            }
        }
        Self { steps: if rules.pawns.edge_step && steps.is_empty() { captures } else { steps }, captures, doubles }
    }
}

/// A pawn's move that adds the same to a cell's number, modulo 64, from each of some cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shift {
    pub from: CellSet,
    pub by: u8,
    /// For a double step, what leads to the cell passed over.
    pub over: u8,
}

/// On a board that fits one word, an army's pawn moves as a few shifts, each of which moves all its pawns at once.
#[derive(Debug, Default)]
pub(super) struct PawnShifts {
    pub steps: Vec<Shift>,
    pub captures: Vec<Shift>,
    pub doubles: Vec<Shift>,
}

impl PawnShifts {
    /// `reaches` are by cell.
    pub fn new(reaches: &[PawnReach]) -> Self {
        let mut shifts = Self::default();
        for (index, reach) in reaches.iter().enumerate() {
            let add = |shifts: &mut Vec<Shift>, over: Cell, to: Cell| {
                let [over, by] = [over, to].map(|cell| (cell.index().wrapping_sub(index) % 64) as u8);
                let from = CellSet::of(Cell::new(index));
                match shifts.iter_mut().find(|shift| (shift.by, shift.over) == (by, over)) {
                    Some(shift) => shift.from |= from,
                    None => shifts.push(Shift { from, by, over }),
                }
            };
            reach.steps.into_iter().for_each(|to| add(&mut shifts.steps, to, to));
            reach.captures.into_iter().for_each(|to| add(&mut shifts.captures, to, to));
            reach.doubles.iter().for_each(|&(over, to)| add(&mut shifts.doubles, over, to));
        }
        shifts
    }
}
