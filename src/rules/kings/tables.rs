//! A game's [`Rules`], worked out once for every cell.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::{Man, Rules};
use crate::board::{Cell, CellSet, stride};
use crate::rules::{Act, Kind, Move, Seat};

/// Where one kind of piece can go from one cell.
#[derive(Debug, Default)]
pub(super) struct Reach {
    /// What nothing can block: leaps, and the first cell of each line.
    pub near: CellSet,
    /// The first cells of the lines that go on.
    pub gates: CellSet,
    pub lines: Vec<Line>,
}

/// A line of two cells or more.
#[derive(Debug)]
pub(super) struct Line {
    pub gate: Cell,
    pub beyond: ArrayVec<Cell, 22>,
}

/// Where one army's pawn can go from one cell.
#[derive(Debug, Default)]
pub(super) struct PawnReach {
    /// Each step, with the cell that a double step reaches beyond it.
    pub steps: ArrayVec<(Cell, Option<Cell>), 3>,
    pub captures: CellSet,
    /// Whether any of these cells promotes it.
    pub may_promote: bool,
}

/// One way to attack from one cell to another. On triangles, two may join the same cells.
#[derive(Debug)]
pub(super) struct Route {
    /// The men that attack along it, by [`Man::bit`].
    pub men: u16,
    /// The cells that must be empty.
    pub between: CellSet,
}

/// All the routes from one cell to another.
#[derive(Clone, Debug)]
struct Link {
    men: u16,
    routes: Range<u16>,
}

#[derive(Debug)]
pub(super) struct Castle {
    pub mv: Move,
    pub rook_from: Cell,
    pub rook_to: Cell,
    pub between: CellSet,
    /// From the king's start to its arrival.
    pub path: CellSet,
}

#[derive(Debug)]
pub struct Tables {
    pub rules: Rules,
    size: usize,
    /// By kind, then cell.
    reaches: Vec<Reach>,
    /// By army, then cell.
    pawn_reaches: Vec<PawnReach>,
    /// By target: the cells from which anything could attack it.
    threats: Vec<CellSet>,
    /// By target, then origin.
    links: Vec<Link>,
    routes: Vec<Route>,
    /// By army.
    promotion_cells: [CellSet; 3],
    castles: Vec<Vec<Castle>>,
    /// By army, then cell: what the first army's cell is to this one.
    images: Vec<Vec<Cell>>,
}

impl Man {
    /// Pawns of different armies attack different cells, so each army's has a bit of its own.
    #[inline]
    pub(super) fn bit(self) -> u16 {
        1 << (self.kind.index() + if self.kind == Kind::Pawn { self.army.index() } else { 0 })
    }
}

impl Tables {
    pub fn new(rules: Rules) -> Self {
        let board = &rules.board;
        let turned = |cells: &Vec<Cell>| Some(cells.iter().map(|&c| board.for_next_seat(c, rules.seats)).collect());
        let images = std::iter::successors(Some(board.cells().collect()), turned).take(rules.seats).collect();
        let mut tables = Self {
            size: board.size(),
            reaches: Vec::new(),
            pawn_reaches: Vec::new(),
            threats: Vec::new(),
            links: Vec::new(),
            routes: Vec::new(),
            promotion_cells: [CellSet::EMPTY; 3],
            castles: Vec::new(),
            images,
            rules,
        };
        let cells = || (0..tables.size).map(Cell::new);
        tables.reaches =
            Kind::ALL.iter().flat_map(|&kind| cells().map(move |c| (kind, c))).map(|r| tables.work_out(r)).collect();
        for army in Seat::all(tables.rules.seats) {
            tables.promotion_cells[army.index()] = tables.work_out_promotion(army);
            tables.pawn_reaches.extend(tables.work_out_pawns(army));
            tables.castles.push(tables.work_out_castles(army));
        }
        tables.link_cells();
        tables
    }

    /// The cell that is to `army` what `cell` is to the first.
    pub fn image(&self, army: Seat, cell: Cell) -> Cell {
        self.images[army.index()][cell.index()]
    }

    /// The cells of an army's row `y`, from its array's first rook to its last.
    pub fn row(&self, army: Seat, y: i32) -> impl Iterator<Item = Cell> {
        self.rules.board.row(y).map(move |cell| self.image(army, cell))
    }

    pub fn promotion_cells(&self, army: Seat) -> CellSet {
        self.promotion_cells[army.index()]
    }

    /// The lines of a kind other than the pawn, on an empty board. A leap is a line of one cell.
    pub fn lines(&self, kind: Kind, from: Cell) -> impl Iterator<Item = Vec<Cell>> {
        let board = &self.rules.board;
        let gaits = self.rules.pieces.iter().filter(move |piece| piece.0 == kind).flat_map(|piece| &piece.1);
        gaits
            .filter(move |gait| gait.only_from.is_none_or(|shape| shape == board.site(from).shape))
            .flat_map(move |gait| gait.strides.iter().map(move |&way| board.line(from, way).take(gait.range).collect()))
            .filter(|line: &Vec<Cell>| !line.is_empty())
    }

    #[inline]
    pub(super) fn reach(&self, kind: Kind, from: Cell) -> &Reach {
        &self.reaches[kind.index() * self.size + from.index()]
    }

    #[inline]
    pub(super) fn pawn_reach(&self, army: Seat, from: Cell) -> &PawnReach {
        &self.pawn_reaches[army.index() * self.size + from.index()]
    }

    #[inline]
    pub(super) fn threats(&self, target: Cell) -> CellSet {
        self.threats[target.index()]
    }

    /// For each way in which `man` attacks `target` from `from`, the cells that must be empty.
    #[inline]
    pub(super) fn routes(&self, man: Man, from: Cell, target: Cell) -> impl Iterator<Item = CellSet> {
        let link = &self.links[target.index() * self.size + from.index()];
        let Range { start, end } = link.routes;
        let routes = if link.men & man.bit() == 0 { &[] } else { &self.routes[start.into()..end.into()] };
        routes.iter().filter(move |route| route.men & man.bit() != 0).map(|route| route.between)
    }

    pub(super) fn castles(&self, army: Seat) -> &[Castle] {
        &self.castles[army.index()]
    }

    pub(super) fn castle(&self, army: Seat, act: Act) -> Option<&Castle> {
        self.castles(army).iter().find(|castle| castle.mv.act == act)
    }

    fn work_out(&self, (kind, from): (Kind, Cell)) -> Reach {
        let mut reach = Reach::default();
        for line in self.lines(kind, from) {
            reach.near.insert(line[0]);
            if line.len() > 1 {
                reach.gates.insert(line[0]);
                reach.lines.push(Line { gate: line[0], beyond: line[1..].iter().copied().collect() });
            }
        }
        reach
    }

    fn work_out_pawns(&self, army: Seat) -> Vec<PawnReach> {
        let Rules { board, pawns, .. } = &self.rules;
        let image = |cell| self.image(army, cell);
        let mut reaches: Vec<PawnReach> = board.cells().map(|_| PawnReach::default()).collect();
        for from in board.cells() {
            let sideways = pawns.sideways_on.as_ref().is_some_and(|rows| rows.contains(&board.site(from).y));
            let captures = stride::ASLANT.iter().chain(if sideways { stride::SIDEWAYS } else { &[] });
            let reach = &mut reaches[image(from).index()];
            reach.captures = captures.filter_map(|&way| board.step(from, way)).map(image).collect();
            for &way in pawns.steps {
                let mut line = board.line(from, way).map(image);
                reach.steps.extend(line.next().map(|first| (first, line.next())));
            }
            if pawns.edge_step && reach.steps.is_empty() {
                reach.steps.extend(reach.captures.into_iter().map(|to| (to, None)));
            }
            let steps = reach.steps.iter().flat_map(|&(first, second)| second.into_iter().chain([first]));
            reach.may_promote = steps.chain(reach.captures).any(|to| self.promotion_cells(army).contains(to));
        }
        reaches
    }

    fn work_out_promotion(&self, army: Seat) -> CellSet {
        let rivals = Seat::all(self.rules.seats).filter(|&rival| rival != army);
        match self.rules.pawns.promote_on {
            _ if self.rules.pawns.promote_to.is_empty() => CellSet::EMPTY,
            Some(y) => self.row(army, y).collect(),
            None => rivals.flat_map(|rival| self.row(rival, 1)).collect(),
        }
    }

    fn work_out_castles(&self, army: Seat) -> Vec<Castle> {
        let (Some(castling), Some(king)) = (self.rules.castling, self.rules.array.find('K')) else { return Vec::new() };
        let row: Vec<Cell> = self.row(army, 1).collect();
        // Each wing runs from the king to its rook.
        let castle = |act, wing: Vec<Cell>, steps: usize| Castle {
            mv: Move::new(act, wing[0], wing[steps]),
            rook_from: wing[wing.len() - 1],
            rook_to: wing[steps - 1],
            between: wing[1..wing.len() - 1].iter().copied().collect(),
            path: wing[..=steps].iter().copied().collect(),
        };
        vec![
            castle(Act::CastleShort, row[king..].to_vec(), castling.short),
            castle(Act::CastleLong, row[..=king].iter().rev().copied().collect(), castling.long),
        ]
    }

    fn link_cells(&mut self) {
        let mut found: Vec<Vec<Route>> = (0..self.size * self.size).map(|_| Vec::new()).collect();
        self.threats = vec![CellSet::EMPTY; self.size];
        for from in self.rules.board.cells() {
            for (man, target, between) in self.attacks_from(from) {
                self.threats[target.index()].insert(from);
                let routes = &mut found[target.index() * self.size + from.index()];
                match routes.iter_mut().find(|route| route.between == between) {
                    Some(route) => route.men |= man.bit(),
                    None => routes.push(Route { men: man.bit(), between }),
                }
            }
        }
        for routes in found {
            let men = routes.iter().fold(0, |men, route| men | route.men);
            let start = self.routes.len() as u16;
            self.routes.extend(routes);
            self.links.push(Link { men, routes: start..self.routes.len() as u16 });
        }
    }

    /// Everything that any man attacks from a cell, with the cells in between.
    fn attacks_from(&self, from: Cell) -> Vec<(Man, Cell, CellSet)> {
        let mut attacks = Vec::new();
        for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::Jester) {
            for line in self.lines(kind, from) {
                let man = Man { kind, army: Seat::First };
                attacks.extend((0..line.len()).map(|far| (man, line[far], line[..far].iter().copied().collect())));
            }
        }
        for army in Seat::all(self.rules.seats) {
            let targets = self.pawn_reach(army, from).captures.into_iter();
            attacks.extend(targets.map(|target| (Man { kind: Kind::Pawn, army }, target, CellSet::EMPTY)));
        }
        attacks
    }
}
