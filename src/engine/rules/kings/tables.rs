//! A game's [`Rules`], worked out once for every cell.

use std::ops::Range;
use std::sync::Arc;

use super::castling::Castle;
use super::reach::{PawnReach, PawnShifts, Reach};
use super::{Material, Mode, Rules};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Kind, Seat};

/// One way to attack from one cell to another. On triangles, two may join the same cells.
#[derive(Debug)]
struct Route {
    /// The movements that attack along it, a bit for each.
    movements: u64,
    /// The cells that must be empty.
    between: CellSet,
    /// Only a piece that has not moved has it.
    is_initial: bool,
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
    /// If it has initial moves: the cells on which it may not have moved yet.
    pub starts: CellSet,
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
    en_passant: CellSet,
    promotion_cells: CellSet,
    /// By the king's cell.
    castles: Vec<Vec<Castle>>,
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
    /// Likewise, where pieces that can never meet draw: every cell that it can ever come to.
    ranges: Vec<CellSet>,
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
            ranges: Vec::new(),
            threats: Vec::new(),
            links: Vec::new(),
            routes: Vec::new(),
            rules: Arc::clone(&rules),
        };
        let mut movements: Vec<(Kind, Seat)> = Vec::new();
        for army in Seat::all(rules.seats) {
            tables.sides[army.index()] = Side::new(&rules, army);
            for &kind in &rules.kinds {
                let reaches: Vec<Reach> =
                    rules.board.cells().map(|from| Reach::new(&rules, kind, army, from)).collect();
                // Pawns' threats are listed apart, so they share with no other kind.
                let is_alike = |(known, &(other, _)): (&[Reach], &(Kind, Seat))| {
                    known == reaches && (other == Kind::PAWN) == (kind == Kind::PAWN)
                };
                let known = tables.reaches.chunks(tables.size).zip(&movements).position(is_alike);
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
        for reaches in tables.reaches.chunks(tables.size).filter(|_| rules.end.material == Material::Apart) {
            let cells: Vec<CellSet> = reaches.iter().map(|it| it.initial.as_deref().unwrap_or(it).cells()).collect();
            let range = |from| CellSet::of(from).spread(|cell| cells[cell.index()]).flatten().collect::<CellSet>();
            tables.ranges.extend(rules.board.cells().map(range));
        }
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
            || Seat::all(self.rules.seats)
                .any(|army| movement(army) != movement(Seat::First) || !self.rules.promotions(kind, army).is_empty())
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

    /// A pawn, and anything that promotes, is taken to get anywhere.
    pub(super) fn range(&self, kind: Kind, army: Seat, from: Cell) -> CellSet {
        let profile = self.profile(kind, army);
        let is_bound = kind != Kind::PAWN && profile.promotes_from.is_empty();
        if is_bound { self.ranges[usize::from(profile.movement) * self.size + from.index()] } else { CellSet::ALL }
    }

    #[inline(always)]
    pub(super) fn en_passant(&self, army: Seat) -> &CellSet {
        &self.sides[army.index()].en_passant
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
    pub(super) fn routes(
        &self,
        kind: Kind,
        army: Seat,
        from: Cell,
        target: Cell,
        unmoved: &CellSet,
    ) -> impl Iterator<Item = &CellSet> {
        let (link, bit) =
            (&self.links[target.index() * self.size + from.index()], 1 << self.profile(kind, army).movement);
        let Range { start, end } = link.routes;
        let routes = if link.movements & bit == 0 { &[] } else { &self.routes[start as usize..end as usize] };
        let is_open = move |route: &&Route| route.movements & bit != 0 && (!route.is_initial || unmoved.contains(from));
        routes.iter().filter(is_open).map(|route| &route.between)
    }

    #[inline(always)]
    pub(super) fn castles(&self, army: Seat, king: Cell) -> &[Castle] {
        &self.sides[army.index()].castles[king.index()]
    }

    fn link_cells(&mut self, movements: &[(Kind, Seat)]) {
        let mut found: Vec<Vec<Route>> = (0..self.size * self.size).map(|_| Vec::new()).collect();
        self.threats = vec![Threats::default(); self.size];
        for (movement, &(kind, army)) in movements.iter().enumerate() {
            for from in self.rules.board.cells() {
                for ray in self.rules.rays(kind, army, from).filter(|ray| ray.allows(Mode::Capture)) {
                    let is_initial = ray.direction.condition.is_initial;
                    for (target, between) in ray.ways() {
                        let threats = &mut self.threats[target.index()];
                        if kind == Kind::PAWN {
                            threats.pawns.insert(from)
                        } else {
                            threats.pieces.insert(from)
                        }
                        let routes = &mut found[target.index() * self.size + from.index()];
                        match routes.iter_mut().find(|route| (route.between, route.is_initial) == (between, is_initial))
                        {
                            Some(route) => route.movements |= 1 << movement,
                            None => {
                                // Most have one, and there are tens of thousands.
                                routes.reserve_exact(1);
                                routes.push(Route { movements: 1 << movement, between, is_initial });
                            }
                        }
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
        let mut castles = vec![Vec::new(); rules.board.size()];
        for castle in rules.army(army).castling.iter().flat_map(|wing| Castle::all(rules, army, wing)) {
            castles[castle.mv.from.index()].push(castle);
        }
        Self {
            profiles: Default::default(),
            pawn_shifts: (rules.seats == 2 && rules.board.size() <= 64).then(|| PawnShifts::new(&pawn_reaches)),
            pawn_reaches,
            files: files.iter().filter(|_| rules.drops.is_some()).map(whole_file).collect(),
            en_passant: rules.zone(army, rules.pawns.en_passant),
            promotion_cells: rules.places.images(army, rules.promotion.zone),
            castles,
        }
    }

    fn profile(&self, rules: &Rules, kind: Kind, army: Seat, reaches: &[Reach]) -> KindTable {
        let zone = if rules.promotions(kind, army).is_empty() { CellSet::EMPTY } else { self.promotion_cells };
        let may_promote = |&from: &Cell| {
            (rules.promotion.on_leaving && zone.contains(from))
                || rules.rays(kind, army, from).flat_map(|ray| ray.cells).any(|to| zone.contains(to))
                || (kind == Kind::PAWN && rules.double_steps(army, from).any(|step| zone.contains(step.to)))
        };
        let dead = rules.board.cells().filter(|cell| reaches[cell.index()].cells().is_empty()).collect();
        KindTable {
            movement: 0,
            promotes_from: rules.board.cells().filter(|_| !zone.is_empty()).filter(may_promote).collect(),
            dead,
            drops: rules.zone(army, rules.piece(kind).drop_zone) - dead,
            starts: if rules.piece(kind).has_initial_moves() { rules.starts(kind, army) } else { CellSet::EMPTY },
        }
    }
}
