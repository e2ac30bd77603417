//! The games with a king. Nothing here knows a board: values, centres and roads are worked out from the moves.

mod evaluate;
mod hands;
mod phased;
mod terrain;
mod values;
mod weights;

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
pub use values::Values;

use super::Evaluator;
use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::kings::{Judge, Mode, Position, Rules, Tables};
use crate::rules::{Act, Game, Kind, Move, Piece, Seat};
use phased::Phased;
use terrain::Terrain;
use weights::{Role, WEIGHTS};

/// Pieces whose values differ by less are an even trade.
const EVEN_TRADE: Score = 60;
/// The least value of a major piece, which can mate with its king's help alone, and of a grand one.
const MAJOR: Score = 400;
const GRAND: Score = 750;
/// A drop must promise more than this to be tried before a move that changes nothing.
const IDLE_DROP: Score = 30;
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
    fn new(rules: &Rules, kind: Kind, value: Score) -> Self {
        let board = &rules.board;
        let lines = board.cells().flat_map(|cell| rules.lines(kind, Seat::First, cell, Mode::Either));
        let slides = lines.map(|line| line.len()).any(|length| length > 2);
        let size = usize::from(value >= MAJOR) + usize::from(value >= GRAND);
        let role = if slides { [Role::Minor, Role::Major, Role::Grand][size] } else { Role::Leaper };
        let usual = values::mobility(rules, kind).max(0.1);
        // Square roots are exact on every machine, and logarithms are not.
        let freedom =
            |moves| WEIGHTS.pieces[role as usize].freedom.scaled(2.0 * ((f64::from(moves) / usual).sqrt() - 1.0));
        let range = values::range(rules, kind);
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
    profiles: [Profile; Kind::COUNT],
    /// By army, kind and cell: a piece's value on that cell.
    placements: Vec<[Vec<Phased>; Kind::COUNT]>,
    /// The value of all the pieces that the game begins with, pawns aside.
    full_force: Score,
    jester: Option<Kind>,
    has_drops: bool,
}

impl Appraiser {
    /// A game's own, which is worked out on first use, and forgotten after the game has been freed.
    pub fn of(tables: &Arc<Tables>) -> Arc<Self> {
        static KNOWN: Mutex<Vec<(Weak<Tables>, Arc<Appraiser>)>> = Mutex::new(Vec::new());
        let is_it = |known: &&(Weak<Tables>, _)| known.0.as_ptr() == Arc::as_ptr(tables);
        if let Some((_, appraiser)) = KNOWN.lock().iter().find(is_it) {
            return Arc::clone(appraiser);
        }
        let appraiser = Arc::new(Self::new(tables, Values::derive(&tables.rules)));
        let mut known = KNOWN.lock();
        known.retain(|(tables, _)| tables.strong_count() > 0);
        known.push((Arc::downgrade(tables), Arc::clone(&appraiser)));
        appraiser
    }

    pub fn new(tables: &Tables, values: Values) -> Self {
        let (rules, board) = (&tables.rules, &tables.rules.board);
        let pieces = rules.array.iter().map(|home| home.1).filter(|&kind| kind != Kind::PAWN);
        let unplaced = Self {
            values,
            terrain: Terrain::survey(tables),
            profiles: Kind::ALL.map(|kind| Profile::new(rules, kind, values.of(kind))),
            placements: Vec::new(),
            full_force: pieces.map(|kind| values.of(kind)).sum::<Score>() * rules.seats as Score,
            jester: rules.jester,
            has_drops: rules.drops.is_some(),
        };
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
            Kind::KING => {
                let home = WEIGHTS.king_home[[0.3, 0.55, 0.9].iter().filter(|&&wing| post.wing > wing).count()];
                home.scaled(1.0 / f64::from(post.row))
                    + WEIGHTS.king_row * (post.row - 1).min(4)
                    + WEIGHTS.king_central.scaled(centrality - 0.5)
            }
            Kind::PAWN => {
                let advance =
                    post.to_promotion.and_then(|steps| WEIGHTS.pawn_advance.get(usize::from(steps.max(1) - 1)));
                Phased(value, value).percent(WEIGHTS.pawn)
                    + WEIGHTS.pawn_central.scaled(centrality * centrality * centrality)
                    + WEIGHTS.pawn_wing * Score::from(post.wing > 0.9)
                    + advance.copied().unwrap_or_default()
            }
            kind if self.jester == Some(kind) => Phased(value, value),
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
        position.piece(cell).map_or(0, |piece| self.trade_value(piece))
    }

    /// What taking a piece changes: its owner loses it, and with drops the taker gains it.
    fn trade_value(&self, piece: Piece) -> Score {
        let held = if self.has_drops { self.held_value(piece.promoted_from.unwrap_or(piece.kind)) } else { 0 };
        self.values.of(piece.kind) + held
    }

    /// The piece that a move leaves on its destination.
    fn arrival(position: &Position, mv: Move) -> Option<Piece> {
        let piece =
            mv.dropped().map_or_else(|| position.piece(mv.from), |kind| Some(Piece::new(kind, position.turn())))?;
        Some(mv.promotion.map_or(piece, |kind| Piece { kind, promoted_from: Some(piece.kind), ..piece }))
    }

    /// The most that `takers` can win by taking a piece worth `stake` on `cell`, if `keepers` take back in turn.
    fn exchange(&self, position: &Position, cell: Cell, stake: Score, [takers, keepers]: [CellSet; 2]) -> Score {
        let risk =
            |from| if position.kind(from) == Some(Kind::KING) { KINGS_STAKE } else { self.value_on(position, from) };
        position.attackers(cell, takers, takers | keepers).min_by_key(|&from| risk(from)).map_or(0, |from| {
            (stake - self.exchange(position, cell, risk(from), [keepers, takers - CellSet::of(from)])).max(0)
        })
    }
}

impl Evaluator for Appraiser {
    type Game = Position;

    const GUESSES: bool = true;

    fn node_cost(&self) -> f64 {
        // The work goes with the moves on the board, and so does the force. This gives chess a cost of 1.
        0.3 + f64::from(self.full_force) / 9_000.0
    }

    fn evaluate(&self, position: &Position, seat: Seat) -> Score {
        if self.has_drops { self.appraise_with_hands(position, seat) } else { self.appraise(position, seat) }
    }

    fn promise(&self, position: &Position, mv: Move) -> Score {
        if self.has_drops {
            let after = Self::arrival(position, mv).map_or(0, |piece| self.station(position, piece, mv.to));
            return 8
                * (after - position.piece(mv.from).map_or(IDLE_DROP, |piece| self.station(position, piece, mv.from)));
        }
        let Some(piece) = position.piece(mv.from) else { return 0 };
        let (from, to) = (self.placement(piece, mv.from), self.placement(piece, mv.to));
        4 * (to.0 + to.1 - from.0 - from.1)
    }

    fn is_tense(&self, position: &Position) -> bool {
        // In Jester's Game a seat can be mated out of its turn.
        self.is_in_peril(position)
            || (position.rules().end.judge == Judge::Jester && position.in_check(position.turn().next(3)))
    }

    fn is_in_peril(&self, position: &Position) -> bool {
        position.in_check(position.turn())
    }

    fn may_threaten(&self, position: &Position, mv: Move) -> bool {
        let Some(Piece { kind, army, .. }) = Self::arrival(position, mv).filter(|it| it.kind != Kind::KING) else {
            return false;
        };
        let rivals = Seat::ALL.into_iter().filter(|&seat| seat != position.turn());
        rivals.filter_map(|seat| position.king(seat)).any(|king| self.terrain.origins(kind, army, king).contains(mv.to))
    }

    fn gain(&self, position: &Position, mv: Move) -> Score {
        let promoted =
            |kind| (self.values.of(kind) - position.kind(mv.from).map_or(0, |old| self.values.of(old))).max(0);
        match mv.act {
            Act::Go | Act::DoubleStep | Act::TakeJester => {
                self.value_on(position, mv.to) + mv.promotion.map_or(0, promoted)
            }
            Act::EnPassant => self.value_on(position, mv.from),
            _ => 0,
        }
    }

    fn stake(&self, position: &Position, mv: Move) -> Score {
        self.value_on(position, mv.from)
    }

    fn backfires(&self, position: &Position, mv: Move, gain: Score) -> bool {
        let stake = Self::arrival(position, mv).map_or(0, |piece| self.trade_value(piece));
        if stake <= gain + EVEN_TRADE || mv.act == Act::TakeJester {
            return stake > gain + EVEN_TRADE;
        }
        let own = position.owned(position.turn());
        let sides = [position.occupied() - own - CellSet::of(mv.to), own - CellSet::of(mv.from)];
        // A jester is hardly ever taken.
        let is_jester = self.jester.is_some() && position.kind(mv.from) == self.jester;
        !is_jester && self.exchange(position, mv.to, stake, sides) > gain + EVEN_TRADE
    }

    fn may_pass(&self, position: &Position) -> bool {
        let mut kinds = position.owned(position.turn()).into_iter().filter_map(|cell| position.kind(cell));
        kinds.any(|kind| !matches!(kind, Kind::KING | Kind::PAWN))
    }

    fn is_out(&self, position: &Position, seat: Seat) -> bool {
        position.fallen() == Some(seat)
    }

    fn seats_in_play(&self, position: &Position) -> usize {
        position.seats_in_play()
    }
}
