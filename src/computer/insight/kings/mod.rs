//! The games with a king. Nothing here knows a board: values, centres and roads are worked out from the moves.

mod evaluate;
mod phased;
mod terrain;
mod values;

use std::sync::{LazyLock, OnceLock};

pub use values::Values;

use super::Insight;
use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::kings::{Judge, Position, Tables};
use crate::rules::{Act, Game, Kind, Move, Piece, Seat, Variant};
use phased::Phased;
use terrain::Terrain;

/// Pieces whose values differ by less are an even trade.
const EVEN_TRADE: Score = 60;
/// Pieces worth less than this cannot mate alone, and are the first to be brought out.
const MINOR: Score = 400;

/// What moving freely is worth to one kind.
#[derive(Clone, Copy, Debug)]
struct Freedom {
    /// The moves that it usually has.
    usual: Score,
    /// For each one more.
    weight: Phased,
}

/// Judges the positions of one game.
#[derive(Debug)]
pub struct Appraiser {
    values: Values,
    terrain: Terrain,
    /// By army, kind and cell: a piece's value on that cell.
    placements: Vec<[[Phased; Cell::LIMIT]; Kind::ALL.len()]>,
    /// By kind.
    freedoms: [Freedom; Kind::ALL.len()],
    /// The value of one army's array.
    array: Score,
    /// For having two bishops, where one sees only half the board.
    bishop_pair: Phased,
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
        let terrain = Terrain::survey(tables);
        let on_every_cell = |army, kind| {
            let mut placements = [Phased::default(); Cell::LIMIT];
            for cell in tables.rules.board.cells() {
                placements[cell.index()] = placement(&terrain, values.of(kind), Piece::new(kind, army), cell);
            }
            placements
        };
        let placements = Seat::all(tables.rules.seats).map(|army| Kind::ALL.map(|kind| on_every_cell(army, kind)));
        let freedoms = Kind::ALL.map(|kind| {
            let mobility = values::mobility(tables, kind).max(3.0);
            Freedom { usual: (0.8 * mobility) as Score, weight: Phased(30, 36).scaled(1.0 / mobility) }
        });
        let array = tables.rules.array.chars().filter_map(Kind::from_letter).map(|kind| values.of(kind)).sum();
        let bishop_pair = Phased(25, 50) * Score::from(values::coverage(tables, Kind::Bishop) < 0.6);
        Self { values, placements: placements.collect(), terrain, freedoms, array, bishop_pair }
    }

    fn placement(&self, piece: Piece, cell: Cell) -> Phased {
        self.placements[piece.army.index()][piece.kind.index()][cell.index()]
    }

    fn value_on(&self, position: &Position, cell: Cell) -> Score {
        position.kind(cell).map_or(0, |kind| self.values.of(kind))
    }
}

/// A piece's value, with what its cell adds whatever the others do.
fn placement(terrain: &Terrain, value: Score, piece: Piece, cell: Cell) -> Phased {
    let (post, centrality) = (terrain.post(piece.army, cell), terrain.centrality(cell));
    // Material counts for more as it comes off, so the side that is ahead likes to trade.
    let material = Phased(value, value + value / 12);
    let undeveloped = Phased(-12, 0) * Score::from(post.row == 1 && value < MINOR);
    match piece.kind {
        Kind::King => {
            let wing = post.wing.min(0.7);
            Phased(90, 0).scaled(wing * wing)
                + Phased(-28, 0) * (post.row - 1).min(4)
                + Phased(0, 75).scaled(centrality - 0.5)
        }
        Kind::Pawn => {
            let advance = post.to_promotion.map_or(0, |steps| (5 - Score::from(steps)).max(0));
            Phased(value * 3 / 4, value + 5)
                + Phased(30, 0).scaled(centrality * centrality * centrality)
                + Phased(1, 2) * (advance * advance)
        }
        Kind::Knight | Kind::Unicorn => material + undeveloped + Phased(45, 40).scaled(centrality - 0.6),
        Kind::Jester => material,
        Kind::Rook => material + undeveloped + Phased(12, 0).scaled(0.5 - post.wing),
        _ => material + undeveloped + Phased(if value < MINOR { 20 } else { 0 }, 25).scaled(centrality - 0.6),
    }
}

impl Insight for Appraiser {
    type Game = Position;

    const GUESSES: bool = true;

    fn evaluate(&self, position: &Position, seat: Seat) -> Score {
        self.appraise(position, seat)
    }

    fn promise(&self, position: &Position, mv: Move) -> Score {
        let Some(piece) = position.piece(mv.from) else { return 0 };
        let (from, to) = (self.placement(piece, mv.from), self.placement(piece, mv.to));
        to.0 + to.1 - from.0 - from.1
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
        let loss = stake - gain - EVEN_TRADE;
        if loss <= 0 || mv.act == Act::TakeJester {
            return loss > 0;
        }
        let own = position.owned(position.turn());
        let rivals = position.occupied() - own - CellSet::of(mv.to);
        // With a second attacker behind it, only a cheap defender can afford to take back.
        let cheap = || rivals.into_iter().filter(|&cell| (1..loss).contains(&self.value_on(position, cell))).collect();
        position.is_attacked(mv.to, rivals)
            && (!position.is_attacked(mv.to, own - CellSet::of(mv.from)) || position.is_attacked(mv.to, cheap()))
    }

    fn may_pass(&self, position: &Position) -> bool {
        let mut kinds = position.owned(position.turn()).into_iter().filter_map(|cell| position.kind(cell));
        kinds.any(|kind| !matches!(kind, Kind::King | Kind::Pawn))
    }

    fn is_out(&self, position: &Position, seat: Seat) -> bool {
        position.fallen() == Some(seat)
    }

    fn is_followed_by_third(&self, position: &Position, seat: Seat) -> bool {
        position.fallen().is_none() && position.turn().next(position.seats()) != seat
    }
}
