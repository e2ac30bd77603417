//! The lie of one board: its distances, its centre, and the roads of its pawns. All of it follows from the moves.

use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::kings::{Mode, Rules, Tables};
use crate::engine::rules::{Kind, Seat};

/// What one cell is to one army.
#[derive(Clone, Copy, Debug, Default)]
pub struct Post {
    /// Counted from the army's own side, from 1.
    pub row: i32,
    /// From 0 in the middle of the row to 1 at its ends.
    pub wing: f64,
    /// What a pawn here attacks.
    pub captures: CellSet,
    /// A pawn's next cell, on its shortest road.
    pub ahead: Option<Cell>,
    pub road: CellSet,
    /// The length of the road, if it ends in promotion.
    pub to_promotion: Option<u8>,
    /// Where a rival pawn could block the road or attack it.
    pub ambush: CellSet,
    /// The cells just before a king here.
    pub shelter: CellSet,
}

#[derive(Debug)]
pub struct Terrain {
    size: usize,
    /// By both cells, in king's moves.
    distances: Vec<u8>,
    /// By cell: from 0 at the most remote to 1 at the most central.
    centralities: Vec<f32>,
    /// By army, kind and cell: from where such a piece attacks the cell, over an empty board.
    origins: Vec<[Vec<CellSet>; Kind::COUNT]>,
    /// By army, then cell.
    posts: Vec<Vec<Post>>,
}

impl Terrain {
    pub fn survey(tables: &Tables) -> Self {
        let (rules, board) = (&tables.rules, &tables.rules.board);
        let size = board.size();
        let origins = Seat::all(rules.seats).map(|army| Kind::ALL.map(|kind| origins(rules, kind, army))).collect();
        let ring = |cell| match rules.kinds.contains(&Kind::KING) {
            true => rules.lines(Kind::KING, Seat::First, cell, Mode::Either).flatten().collect(),
            false => board.neighbours(cell),
        };
        let rings: &[CellSet] = &board.cells().map(ring).collect::<Vec<_>>();
        let mut distances = vec![0; size * size];
        for from in board.cells() {
            for (cells, distance) in CellSet::of(from).spread(|cell| rings[cell.index()]).zip(0..) {
                cells.into_iter().for_each(|to| distances[from.index() * size + to.index()] = distance);
            }
        }
        let remoteness: Vec<f64> = distances.chunks(size).map(|row| row.iter().map(|&d| f64::from(d)).sum()).collect();
        let (least, most) = remoteness.iter().fold((f64::MAX, 0.0_f64), |(min, max), &r| (min.min(r), max.max(r)));
        let centralities = remoteness.iter().map(|remote| ((most - remote) / (most - least).max(1.0)) as f32).collect();
        let mut posts: Vec<_> = Seat::all(tables.rules.seats).map(|army| lay_roads(tables, army)).collect();
        relate(&mut posts, rings);
        Self { size, distances, centralities, origins, posts }
    }

    #[inline(always)]
    pub fn distance(&self, from: Cell, to: Cell) -> usize {
        self.distances[from.index() * self.size + to.index()].into()
    }

    #[inline(always)]
    pub fn centrality(&self, cell: Cell) -> f32 {
        self.centralities[cell.index()]
    }

    #[inline(always)]
    pub fn origins(&self, kind: Kind, army: Seat, target: Cell) -> &CellSet {
        &self.origins[army.index()][kind.index()][target.index()]
    }

    #[inline(always)]
    pub fn post(&self, army: Seat, cell: Cell) -> &Post {
        &self.posts[army.index()][cell.index()]
    }
}

fn origins(rules: &Rules, kind: Kind, army: Seat) -> Vec<CellSet> {
    let mut origins = vec![CellSet::EMPTY; rules.board.size()];
    for from in rules.board.cells() {
        rules.lines(kind, army, from, Mode::Capture).flatten().for_each(|target| origins[target.index()].insert(from));
    }
    origins
}

fn lay_roads(tables: &Tables, army: Seat) -> Vec<Post> {
    let board = &tables.rules.board;
    let mut posts = vec![Post::default(); board.size()];
    let mut steps = vec![CellSet::EMPTY; board.size()];
    for row in 1..=board.ranks() {
        let cells: Vec<Cell> = tables.rules.rank(army, row).collect();
        let middle = (cells.len() - 1) as f64 / 2.0;
        for (file, cell) in cells.into_iter().enumerate() {
            let captures;
            (steps[cell.index()], captures) = tables.pawn_moves(army, cell);
            let wing = (file as f64 - middle).abs() / middle.max(0.5);
            posts[cell.index()] = Post { row, wing, captures, ..Post::default() };
        }
    }
    let goal = tables.promotion_cells(army);
    let to_promotion: Vec<Option<usize>> = board
        .cells()
        .map(|from| CellSet::of(from).spread(|cell| steps[cell.index()]).position(|front| !(front & goal).is_empty()))
        .collect();
    let ahead = |cell: &Cell| {
        let ways = (if goal.contains(*cell) { CellSet::EMPTY } else { steps[cell.index()] }).into_iter();
        ways.min_by_key(|to| to_promotion[to.index()].unwrap_or(usize::MAX))
    };
    for (cell, post) in board.cells().zip(&mut posts) {
        post.ahead = ahead(&cell);
        // In some games a pawn can walk in a circle.
        post.road = std::iter::successors(post.ahead, ahead).take(board.size()).collect();
        post.to_promotion = to_promotion[cell.index()].map(|steps| steps as u8);
    }
    posts
}

/// Fills in what depends on other cells' roads and captures.
fn relate(posts: &mut [Vec<Post>], rings: &[CellSet]) {
    let cells = || (0..rings.len()).map(Cell::new);
    let attacking = |posts: &[Post], targets: CellSet| -> CellSet {
        cells().filter(|from| !(posts[from.index()].captures & targets).is_empty()).collect()
    };
    for army in 0..posts.len() {
        for cell in cells() {
            let (own, post) = (&posts[army], posts[army][cell.index()]);
            let rivals = posts.iter().enumerate().filter(|&(other, _)| other != army);
            let ambush = rivals.fold(post.road, |ambush, (_, rival)| ambush | attacking(rival, post.road));
            let shelter = rings[cell.index()].into_iter().filter(|to| own[to.index()].row > post.row).collect();
            posts[army][cell.index()] = Post { ambush, shelter, ..post };
        }
    }
}
