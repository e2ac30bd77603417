//! A game's [`Rules`], worked out once for every cell.

use std::ops::Range;
use std::sync::Arc;

use super::reach::{PawnReach, PawnShifts, Reach};
use super::rules::{Mode, Rules, Wing};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Act, Kind, Move, Seat};

/// One way to attack from one cell to another. On triangles, two may join the same cells.
#[derive(Debug)]
struct Route {
    /// The movements that attack along it, a bit for each.
    movements: u64,
    /// The cells that must be empty.
    between: CellSet,
}

/// All the routes from one cell to another.
#[derive(Clone, Debug)]
struct Link {
    movements: u64,
    routes: Range<u32>,
}

/// The cells from which one cell could be attacked.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Threats {
    pub pawns: CellSet,
    pub pieces: CellSet,
}

#[derive(Debug)]
pub(super) struct Castle {
    pub mv: Move,
    pub rook: Kind,
    pub rook_from: Cell,
    pub rook_to: Cell,
    pub between: CellSet,
    /// From the king's start to its arrival.
    pub path: CellSet,
}

impl Castle {
    fn new(rules: &Rules, army: Seat, wing: &Wing) -> Self {
        let cells: Vec<Cell> = wing.cells.iter().map(|&cell| rules.places.image(army, cell)).collect();
        Self {
            mv: Move::new(wing.act, cells[0], cells[wing.steps]),
            rook: wing.rook,
            rook_from: cells[cells.len() - 1],
            rook_to: cells[wing.steps - 1],
            between: cells[1..cells.len() - 1].iter().copied().collect(),
            path: cells[..=wing.steps].iter().copied().collect(),
        }
    }
}

/// What holds for one army's pieces of one kind, wherever they stand.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct KindTable {
    /// The number of its way of moving. Armies share one where the way that they face makes no difference.
    movement: u8,
    /// The cells from which a move may promote it.
    pub promotes_from: CellSet,
    /// The cells from which it could never move.
    pub dead: CellSet,
    /// The cells on which it may be dropped.
    pub drops: CellSet,
}

/// One army's side of the board.
#[derive(Debug, Default)]
struct Side {
    profiles: [KindTable; Kind::COUNT],
    /// By cell.
    pawn_reaches: Vec<PawnReach>,
    /// Where the board fits one word, and no army changes hands.
    pawn_shifts: Option<PawnShifts>,
    /// By cell: the cells of its file.
    files: Vec<CellSet>,
    pawn_homes: CellSet,
    promotion_cells: CellSet,
    castles: Vec<Castle>,
}

/// Aligned so that threads which copy positions, and so count references, do not disturb those that read.
#[derive(Debug)]
#[repr(align(64))]
pub struct Tables {
    pub rules: Arc<Rules>,
    size: usize,
    sides: [Side; 3],
    /// By movement, then cell.
    reaches: Vec<Reach>,
    /// By target.
    threats: Vec<Threats>,
    /// By target, then origin.
    links: Vec<Link>,
    routes: Vec<Route>,
}

impl Tables {
    /// With three armies each, every movement has a bit in a word.
    pub const MAX_KINDS: usize = 16;

    pub fn new(rules: Arc<Rules>) -> Self {
        let mut tables = Self {
            size: rules.board.size(),
            sides: Default::default(),
            reaches: Vec::new(),
            threats: Vec::new(),
            links: Vec::new(),
            routes: Vec::new(),
            rules: Arc::clone(&rules),
        };
        let mut movements = Vec::new();
        for army in Seat::all(rules.seats) {
            tables.sides[army.index()] = Side::new(&rules, army);
            for &kind in &rules.kinds {
                let reaches: Vec<Reach> =
                    rules.board.cells().map(|from| Reach::new(&rules, kind, army, from)).collect();
                let known = tables.reaches.chunks(tables.size).position(|known| known == reaches);
                let side = &mut tables.sides[army.index()];
                let movement = known.unwrap_or(movements.len()) as u8;
                side.profiles[kind.index()] = KindTable { movement, ..side.profile(&rules, kind, army, &reaches) };
                if known.is_none() {
                    movements.push((kind, army));
                    tables.reaches.extend(reaches);
                }
            }
        }
        tables.link_cells(&movements);
        tables.reaches.shrink_to_fit();
        tables.routes.shrink_to_fit();
        tables
    }

    pub fn promotion_cells(&self, army: Seat) -> CellSet {
        self.sides[army.index()].promotion_cells
    }

    /// Whether it matters to a kind which way its army faces.
    pub fn is_oriented(&self, kind: Kind) -> bool {
        let movement = |army| self.profile(kind, army).movement;
        kind == Kind::PAWN
            || !self.rules.piece(kind).promotes_to.is_empty()
            || Seat::all(self.rules.seats).any(|army| movement(army) != movement(Seat::First))
    }

    /// The cells to which a pawn steps, and those that it attacks.
    pub fn pawn_moves(&self, army: Seat, from: Cell) -> (CellSet, CellSet) {
        let reach = self.pawn_reach(army, from);
        (reach.steps, reach.captures)
    }

    #[inline(always)]
    pub(super) fn size(&self) -> usize {
        self.size
    }

    #[inline(always)]
    pub(super) fn profile(&self, kind: Kind, army: Seat) -> &KindTable {
        &self.sides[army.index()].profiles[kind.index()]
    }

    #[inline(always)]
    pub(super) fn reach(&self, kind: Kind, army: Seat, from: Cell) -> &Reach {
        &self.reaches[usize::from(self.profile(kind, army).movement) * self.size + from.index()]
    }

    #[inline(always)]
    pub(super) fn pawn_reach(&self, army: Seat, from: Cell) -> &PawnReach {
        &self.sides[army.index()].pawn_reaches[from.index()]
    }

    #[inline(always)]
    pub(super) fn pawn_shifts(&self, army: Seat) -> Option<&PawnShifts> {
        self.sides[army.index()].pawn_shifts.as_ref()
    }

    pub(super) fn pawn_homes(&self, army: Seat) -> CellSet {
        self.sides[army.index()].pawn_homes
    }

    #[inline(always)]
    pub(super) fn file(&self, army: Seat, cell: Cell) -> &CellSet {
        &self.sides[army.index()].files[cell.index()]
    }

    #[inline(always)]
    pub(super) fn threats(&self, target: Cell) -> &Threats {
        &self.threats[target.index()]
    }

    /// For each way in which a piece attacks `target` from `from`, the cells that must be empty.
    #[inline(always)]
    pub(super) fn routes(&self, kind: Kind, army: Seat, from: Cell, target: Cell) -> impl Iterator<Item = &CellSet> {
        let (link, bit) =
            (&self.links[target.index() * self.size + from.index()], 1 << self.profile(kind, army).movement);
        let Range { start, end } = link.routes;
        let routes = if link.movements & bit == 0 { &[] } else { &self.routes[start as usize..end as usize] };
        routes.iter().filter(move |route| route.movements & bit != 0).map(|route| &route.between)
    }

    #[inline(always)]
    pub(super) fn castles(&self, army: Seat) -> &[Castle] {
        &self.sides[army.index()].castles
    }

    pub(super) fn castle(&self, army: Seat, act: Act) -> Option<&Castle> {
        self.castles(army).iter().find(|castle| castle.mv.act == act)
    }

    fn link_cells(&mut self, movements: &[(Kind, Seat)]) {
        let mut found: Vec<Vec<Route>> = (0..self.size * self.size).map(|_| Vec::new()).collect();
        self.threats = vec![Threats::default(); self.size];
        for (movement, &(kind, army)) in movements.iter().enumerate() {
            for from in self.rules.board.cells() {
                for line in self.rules.lines(kind, army, from, Mode::Capture) {
                    let mut between = CellSet::EMPTY;
                    for target in line {
                        let threats = &mut self.threats[target.index()];
                        if kind == Kind::PAWN {
                            threats.pawns.insert(from)
                        } else {
                            threats.pieces.insert(from)
                        }
                        let routes = &mut found[target.index() * self.size + from.index()];
                        match routes.iter_mut().find(|route| route.between == between) {
                            Some(route) => route.movements |= 1 << movement,
                            None => {
                                // Most have one, and there are tens of thousands.
                                routes.reserve_exact(1);
                                routes.push(Route { movements: 1 << movement, between });
                            }
                        }
                        between.insert(target);
                    }
                }
            }
        }
        for routes in found {
            let movements = routes.iter().fold(0, |movements, route| movements | route.movements);
            let start = self.routes.len() as u32;
            self.routes.extend(routes);
            self.links.push(Link { movements, routes: start..self.routes.len() as u32 });
        }
    }
}

impl Side {
    fn new(rules: &Rules, army: Seat) -> Self {
        let cells = || rules.board.cells();
        let file = |cell| rules.board.site(rules.facings.original(army, cell)).x;
        let files: Vec<i32> = cells().map(file).collect();
        let whole_file = |&file: &i32| cells().filter(|other| files[other.index()] == file).collect();
        let pawn_reaches: Vec<_> = cells().map(|from| PawnReach::new(rules, army, from)).collect();
        Self {
            profiles: Default::default(),
            pawn_shifts: (rules.seats == 2 && rules.board.size() <= 64).then(|| PawnShifts::new(&pawn_reaches)),
            pawn_reaches,
            files: files.iter().filter(|_| rules.drops.is_some()).map(whole_file).collect(),
            pawn_homes: if rules.pawns.double_step { rules.homes(Kind::PAWN, army) } else { CellSet::EMPTY },
            promotion_cells: rules.places.images(army, rules.promotion.zone),
            castles: rules.castling.iter().map(|wing| Castle::new(rules, army, wing)).collect(),
        }
    }

    fn profile(&self, rules: &Rules, kind: Kind, army: Seat, reaches: &[Reach]) -> KindTable {
        let zone = if rules.piece(kind).promotes_to.is_empty() { CellSet::EMPTY } else { self.promotion_cells };
        let may_promote = |&from: &Cell| {
            (rules.promotion.on_leaving && zone.contains(from))
                || rules.rays(kind, army, from).flat_map(|ray| ray.1).any(|to| zone.contains(to))
        };
        let dead = rules.board.cells().filter(|cell| reaches[cell.index()].is_dead()).collect();
        let barred = match rules.drops {
            Some(drops) if kind == Kind::PAWN => rules.places.images(army, drops.no_pawns_on),
            _ => CellSet::EMPTY,
        };
        KindTable {
            movement: 0,
            promotes_from: rules.board.cells().filter(|_| !zone.is_empty()).filter(may_promote).collect(),
            dead,
            drops: rules.board.cells().collect::<CellSet>() - dead - barred,
        }
    }
}
