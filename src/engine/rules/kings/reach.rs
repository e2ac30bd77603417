//! Where one piece can go from one cell, in the form that is quickest to look up.

use super::rays::{DoubleStep, Ray};
use super::rules::{Mode, Rules};
use crate::engine::board::{Bits, Cell, CellSet};
use crate::engine::rules::{Kind, Seat};

/// Some lines from one cell.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Lines {
    /// What nothing can block: leaps, and the first cell of each line.
    pub near: CellSet,
    /// The first cells of the lines that go on, and the cells that block the other ways.
    gates: CellSet,
    /// The lines whose cells' numbers rise all the way, and those whose numbers fall. A bit trick finds their ends.
    rising: Box<[CellSet]>,
    falling: Box<[CellSet]>,
    /// The rest, which zigzag over triangles.
    winding: Box<[Box<[Cell]>]>,
    /// Lame leaps, and slides that may end only in a zone: each end, with the cells that must be empty.
    ways: Box<[(Cell, CellSet)]>,
}

impl Lines {
    fn new<'a>(rays: impl Iterator<Item = Ray<'a>>) -> Self {
        let (plain, others): (Vec<_>, Vec<_>) = rays.partition(Ray::is_plain);
        let mut lines: Vec<Vec<Cell>> = plain.into_iter().map(|ray| ray.cells).collect();
        lines.sort();
        lines.dedup();
        let mut ways: Vec<_> = others.iter().flat_map(Ray::ways).collect();
        ways.sort_by_cached_key(|way| (way.0, way.1.into_iter().collect::<Vec<_>>()));
        ways.dedup();
        let open = ways.extract_if(.., |way| way.1.is_empty()).map(|way| way.0);
        let near = lines.iter().map(|line| line[0]).chain(open).collect();
        lines.retain(|line| line.len() > 1);
        let gates = lines.iter().map(|line| line[0]).chain(ways.iter().flat_map(|way| way.1)).collect();
        let as_set = |line: Vec<Cell>| line.into_iter().collect();
        let rising = lines.extract_if(.., |line| line.is_sorted()).map(as_set).collect();
        let falling = lines.extract_if(.., |line| line.iter().rev().is_sorted()).map(as_set).collect();
        Self {
            near,
            gates,
            rising,
            falling,
            winding: lines.into_iter().map(Vec::into_boxed_slice).collect(),
            ways: ways.into(),
        }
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
        for &(to, between) in &self.ways {
            if (between.narrow() & occupied).is_empty() {
                seen.insert(to);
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
    /// All of it again for a piece that has not moved, if that has more.
    pub initial: Option<Box<Self>>,
}

impl Reach {
    pub fn new(rules: &Rules, kind: Kind, army: Seat, from: Cell) -> Self {
        let of = |is_unmoved: bool| {
            let rays = || rules.rays(kind, army, from).filter(|ray| is_unmoved || !ray.direction.condition.is_initial);
            let [attacks, quiet] =
                [Mode::Capture, Mode::Quiet].map(|mode| Lines::new(rays().filter(|it| it.allows(mode))));
            Self { quiet: (quiet != attacks).then(|| Box::new(quiet)), attacks, initial: None }
        };
        let usual = of(false);
        let initial = rules.piece(kind).has_initial_moves().then(|| of(true)).filter(|initial| *initial != usual);
        Self { initial: initial.map(Box::new), ..usual }
    }

    /// Where it can go, or capture, on an empty board.
    pub fn cells(&self) -> CellSet {
        let lines = [&self.attacks].into_iter().chain(self.quiet.as_deref());
        lines.fold(CellSet::EMPTY, |cells, lines| cells | lines.sight(CellSet::EMPTY))
    }
}

/// Pawns take single steps, and are many, so they have a plainer table.
#[derive(Debug, Default)]
pub(super) struct PawnReach {
    pub steps: CellSet,
    pub captures: CellSet,
    pub doubles: Vec<DoubleStep>,
}

impl PawnReach {
    pub fn new(rules: &Rules, army: Seat, from: Cell) -> Self {
        let firsts = |mode| rules.lines(Kind::PAWN, army, from, mode).map(|line| line[0]).collect::<CellSet>();
        let (steps, captures) = (firsts(Mode::Quiet), firsts(Mode::Capture));
        let mut all: Vec<DoubleStep> = rules.double_steps(army, from).collect();
        all.sort_by_key(|double| double.is_initial);
        let mut doubles: Vec<DoubleStep> = Vec::new();
        for double in all {
            // One pair of cells is one move, so a double step gives way to another step to its cell.
            if !steps.contains(double.to) && doubles.iter().all(|other| other.to != double.to) {
                doubles.push(double);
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
    pub is_initial: bool,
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
            let add = |shifts: &mut Vec<Shift>, DoubleStep { over, to, is_initial }| {
                let [over, by] = [over, to].map(|cell| (cell.index().wrapping_sub(index) % 64) as u8);
                let from = CellSet::of(Cell::new(index));
                match shifts.iter_mut().find(|shift| (shift.by, shift.over, shift.is_initial) == (by, over, is_initial))
                {
                    Some(shift) => shift.from |= from,
                    None => shifts.push(Shift { from, by, over, is_initial }),
                }
            };
            let single = |to| DoubleStep { over: to, to, is_initial: false };
            reach.steps.into_iter().for_each(|to| add(&mut shifts.steps, single(to)));
            reach.captures.into_iter().for_each(|to| add(&mut shifts.captures, single(to)));
            reach.doubles.iter().for_each(|&double| add(&mut shifts.doubles, double));
        }
        shifts
    }
}
