//! The games with a king. Nothing here knows a board: values, centres and roads are worked out from the moves.

mod evaluate;
mod phased;
mod terrain;
mod values;
mod weights;

use std::sync::{LazyLock, OnceLock};

pub use values::Values;

use super::Insight;
use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::kings::{Judge, Position, Tables};
use crate::rules::{Act, Game, Kind, Move, Piece, Seat, Variant};
use phased::Phased;
use terrain::Terrain;
use weights::{Role, WEIGHTS};

/// Pieces whose values differ by less are an even trade.
const EVEN_TRADE: Score = 60;
/// The least value of a major piece, which can mate with its king's help alone, and of a grand one.
const MAJOR: Score = 400;
const GRAND: Score = 750;
/// What a king stakes by capturing: it can do so only last.
const KINGS_STAKE: Score = 10_000;

/// What the evaluation knows of one kind.
#[derive(Clone, Debug)]
struct Profile {
    role: Role,
    /// 0 for a minor piece, 1 for a major and 2 for a grand one.
    size: usize,
    /// By the number of its moves.
    freedom: Vec<Phased>,
    /// For a slider that keeps to one half of the board: one of the halves.
    half: Option<CellSet>,
}

impl Profile {
    fn new(tables: &Tables, kind: Kind, value: Score) -> Self {
        let board = &tables.rules.board;
        let slides = board.cells().flat_map(|cell| tables.lines(kind, cell)).any(|line| line.len() > 1);
        let size = usize::from(value >= MAJOR) + usize::from(value >= GRAND);
        let role = if slides { [Role::Minor, Role::Major, Role::Grand][size] } else { Role::Leaper };
        let usual = values::mobility(tables, kind);
        // Square roots are exact on every machine, and logarithms are not.
        let freedom =
            |moves| WEIGHTS.pieces[role as usize].freedom.scaled(2.0 * ((f64::from(moves) / usual).sqrt() - 1.0));
        let range = values::range(tables, kind);
        let half = (slides && range.len() * 2 == board.size()).then_some(range);
        Self { role, size, freedom: (0..=(2.5 * usual) as i32).map(freedom).collect(), half }
    }
}

/// Judges the positions of one game.
#[derive(Debug)]
pub struct Appraiser {
    values: Values,
    terrain: Terrain,
    /// By kind.
    profiles: [Profile; Kind::ALL.len()],
    /// By army, kind and cell: a piece's value on that cell.
    placements: Vec<[Vec<Phased>; Kind::ALL.len()]>,
    /// The value of all the pieces that the game begins with, pawns aside.
    full_force: Score,
}

impl Appraiser {
    /// A game's own, which is worked out on first use.
    pub fn of(variant: &'static Variant) -> Option<&'static Self> {
        static ALL: LazyLock<Vec<OnceLock<Appraiser>>> =
            LazyLock::new(|| Variant::all().iter().map(|_| OnceLock::new()).collect());
        let (tables, index) = (variant.tables()?, Variant::all().iter().position(|other| other == variant)?);
        Some(ALL[index].get_or_init(|| Self::new(tables, Values::derive(tables))))
    }

    pub fn new(tables: &'static Tables, values: Values) -> Self {
        let profiles = Kind::ALL.map(|kind| Profile::new(tables, kind, values.of(kind)));
        let array = tables.rules.array.chars().filter_map(Kind::from_letter);
        let full_force = array.map(|kind| values.of(kind)).sum::<Score>() * tables.rules.seats as Score;
        let unplaced = Self { values, terrain: Terrain::survey(tables), profiles, placements: vec![], full_force };
        let board = &tables.rules.board;
        let everywhere = |piece| board.cells().map(|cell| unplaced.place(piece, cell, board.rows())).collect();
        let placements =
            Seat::all(tables.rules.seats).map(|army| Kind::ALL.map(|kind| everywhere(Piece::new(kind, army))));
        Self { placements: placements.collect(), ..unplaced }
    }

    /// Works out a piece's value, with what its cell adds whatever the others do.
    fn place(&self, piece: Piece, cell: Cell, rows: i32) -> Phased {
        let value = self.values.of(piece.kind);
        let (post, centrality) = (self.terrain.post(piece.army, cell), self.terrain.centrality(cell));
        match piece.kind {
            Kind::King => {
                let home = WEIGHTS.king_home[[0.3, 0.55, 0.9].iter().filter(|&&wing| post.wing > wing).count()];
                home.scaled(1.0 / f64::from(post.row))
                    + WEIGHTS.king_row * (post.row - 1).min(4)
                    + WEIGHTS.king_central.scaled(centrality - 0.5)
            }
            Kind::Pawn => {
                let advance =
                    post.to_promotion.and_then(|steps| WEIGHTS.pawn_advance.get(usize::from(steps.max(1) - 1)));
                Phased(value, value).percent(WEIGHTS.pawn)
                    + WEIGHTS.pawn_central.scaled(centrality * centrality * centrality)
                    + WEIGHTS.pawn_wing * Score::from(post.wing > 0.9)
                    + advance.copied().unwrap_or_default()
            }
            Kind::Jester => Phased(value, value),
            kind => {
                let by_role = &WEIGHTS.pieces[self.profile(kind).role as usize];
                Phased(value, value).percent(WEIGHTS.piece)
                    + by_role.base
                    + by_role.central.scaled(centrality - 0.5)
                    + by_role.at_home * Score::from(post.row == 1)
                    + by_role.advanced.scaled(f64::from(post.row) / f64::from(rows) - 0.4)
            }
        }
    }

    fn placement(&self, piece: Piece, cell: Cell) -> Phased {
        self.placements[piece.army.index()][piece.kind.index()][cell.index()]
    }

    fn profile(&self, kind: Kind) -> &Profile {
        &self.profiles[kind.index()]
    }

    fn value_on(&self, position: &Position, cell: Cell) -> Score {
        position.kind(cell).map_or(0, |kind| self.values.of(kind))
    }

    /// The most that `takers` can win by taking a piece worth `stake` on `cell`, if `keepers` take back in turn.
    fn exchange(&self, position: &Position, cell: Cell, stake: Score, [takers, keepers]: [CellSet; 2]) -> Score {
        let risk =
            |from| if position.kind(from) == Some(Kind::King) { KINGS_STAKE } else { self.value_on(position, from) };
        position.attackers(cell, takers, takers | keepers).min_by_key(|&from| risk(from)).map_or(0, |from| {
            (stake - self.exchange(position, cell, risk(from), [keepers, takers - CellSet::of(from)])).max(0)
        })
    }
}

impl Insight for Appraiser {
    type Game = Position;

    const GUESSES: bool = true;

    fn node_cost(&self) -> f64 {
        // The work goes with the moves on the board, and so does the force. This gives chess a cost of 1.
        0.3 + f64::from(self.full_force) / 9_000.0
    }

    fn evaluate(&self, position: &Position, seat: Seat) -> Score {
        self.appraise(position, seat)
    }

    fn promise(&self, position: &Position, mv: Move) -> Score {
        let Some(piece) = position.piece(mv.from) else { return 0 };
        let (from, to) = (self.placement(piece, mv.from), self.placement(piece, mv.to));
        4 * (to.0 + to.1 - from.0 - from.1)
    }

    fn is_tense(&self, position: &Position) -> bool {
        // In Jester's Game a seat can be mated out of its turn.
        self.is_in_peril(position)
            || (position.tables().rules.judge == Judge::Jester && position.in_check(position.turn().next(3)))
    }

    fn is_in_peril(&self, position: &Position) -> bool {
        position.in_check(position.turn())
    }

    fn may_threaten(&self, position: &Position, mv: Move) -> bool {
        let aims = match position.piece(mv.from) {
            Some(Piece { kind: Kind::Pawn, army, .. }) => self.terrain.post(army, mv.to).captures,
            Some(Piece { kind: Kind::King | Kind::Jester, .. }) | None => return false,
            Some(Piece { kind, .. }) => self.terrain.reach(kind, mv.to),
        };
        let rivals = Seat::ALL.into_iter().filter(|&seat| seat != position.turn());
        rivals.filter_map(|seat| position.king(seat)).any(|king| aims.contains(king))
    }

    fn gain(&self, position: &Position, mv: Move) -> Score {
        let pawn = self.values.of(Kind::Pawn);
        match mv.act {
            Act::Go | Act::DoubleStep => {
                self.value_on(position, mv.to) + mv.promotion.map_or(0, |kind| (self.values.of(kind) - pawn).max(0))
            }
            Act::TakeJester => self.values.of(Kind::Jester),
            Act::EnPassant => pawn,
            _ => 0,
        }
    }

    fn stake(&self, position: &Position, mv: Move) -> Score {
        self.value_on(position, mv.from)
    }

    fn backfires(&self, position: &Position, mv: Move, gain: Score) -> bool {
        let stake = mv.promotion.map_or_else(|| self.stake(position, mv), |kind| self.values.of(kind));
        if stake <= gain + EVEN_TRADE || mv.act == Act::TakeJester {
            return stake > gain + EVEN_TRADE;
        }
        let own = position.owned(position.turn());
        let sides = [position.occupied() - own - CellSet::of(mv.to), own - CellSet::of(mv.from)];
        // A jester is hardly ever taken.
        position.kind(mv.from) != Some(Kind::Jester) && self.exchange(position, mv.to, stake, sides) > gain + EVEN_TRADE
    }

    fn may_pass(&self, position: &Position) -> bool {
        let mut kinds = position.owned(position.turn()).into_iter().filter_map(|cell| position.kind(cell));
        kinds.any(|kind| !matches!(kind, Kind::King | Kind::Pawn))
    }

    fn is_out(&self, position: &Position, seat: Seat) -> bool {
        position.fallen() == Some(seat)
    }

    fn seats_in_play(&self, position: &Position) -> usize {
        position.seats() - usize::from(position.fallen().is_some())
    }
}
