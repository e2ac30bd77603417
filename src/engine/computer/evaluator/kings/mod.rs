//! The games with a king. Nothing here knows a board: values, centres and roads are worked out from the moves.

mod general;
mod goals;
mod pawns;
pub mod prior;
mod survey;
mod terms;
mod terrain;
mod traits;
mod values;

pub use traits::GameTraits;

use super::accumulator::{Accumulator, Sample};
use super::phased::Phased;
use super::weights::Weights;
use super::{Evaluator, Tension};
use crate::engine::board::{Bits, Cell};
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::{Judge, Position};
use crate::engine::rules::{Act, Game, Kind, Move, Piece, Seat};
use pawns::PawnCache;
use survey::{Attacks, Survey, rivals};
use terms::{CELL, HELD, OWN_KING, RIVAL_KING};

/// Pieces whose values differ by less are an even trade.
const EVEN_TRADE: Score = 60;
/// A drop must promise more than this to be tried before a move that changes nothing.
const IDLE_DROP: Score = 30;
/// What a king stakes by capturing: it can do so only last.
const KINGS_STAKE: Score = 10_000;
/// By size: what it promises to take a piece out of danger, and costs to put it there.
const RESCUE: [Score; traits::SIZES] = [50, 200, 260, 320];
const CHECKING: Score = 100;

/// By kind, what a piece is worth in an exchange: on the board, and in the hand.
#[derive(Clone, Debug)]
pub struct ExchangeValues([(Score, Score); Kind::COUNT]);

impl ExchangeValues {
    /// A piece's price is its median value over the cells.
    pub fn new(weights: &Weights, traits: &GameTraits) -> Self {
        let cells = traits.terrain.size();
        let midway = |value: &Phased| value.blend(Phased::FULL / 2);
        Self(Kind::ALL.map(|kind| {
            let mut values: Vec<Score> = weights.row(CELL, kind.index())[..cells].iter().map(midway).collect();
            values.sort_unstable();
            let held = if traits.has_drops { midway(&weights.row(HELD, kind.index())[0]) } else { 0 };
            if traits.king == Some(kind) { (0, 0) } else { (values[cells / 2].max(1), held.max(0)) }
        }))
    }

    pub fn of(&self, kind: Kind) -> Score {
        self.0[kind.index()].0
    }

    /// What taking a piece changes: its owner loses it, and with drops the taker gains it.
    #[inline(always)]
    fn trade(&self, piece: Piece) -> Score {
        self.of(piece.kind) + self.0[piece.promoted_from.unwrap_or(piece.kind).index()].1
    }
}

/// What the seat on move has to mind.
#[derive(Clone, Copy, Default)]
pub struct KingsThreats<const W: usize> {
    rivals: Attacks<W>,
    /// The cells that the rivals attack, and that it does not.
    lost: Bits<W>,
    /// The cells that the rivals attack, and that no second piece of its own does.
    unsafe_cells: Bits<W>,
    phase: Score,
}

/// Judges the positions of one search, in sets of `W` words.
pub struct KingsEvaluator<'a, const W: usize> {
    traits: &'a GameTraits,
    weights: &'a Weights,
    prices: &'a ExchangeValues,
    pawns: PawnCache<W>,
}

impl<'a, const W: usize> KingsEvaluator<'a, W> {
    pub fn new(traits: &'a GameTraits, weights: &'a Weights, prices: &'a ExchangeValues) -> Self {
        Self { traits, weights, prices, pawns: PawnCache::new() }
    }

    #[inline(always)]
    fn value_on(&self, position: &Position, cell: Cell) -> Score {
        position.piece(cell).map_or(0, |piece| self.prices.trade(piece))
    }

    /// The piece that a move leaves on its destination.
    #[inline(always)]
    fn arrival(position: &Position, mv: Move) -> Option<Piece> {
        let piece =
            mv.dropped().map_or_else(|| position.piece(mv.from), |kind| Some(Piece::new(kind, position.turn())))?;
        Some(mv.promotion.map_or(piece, |kind| Piece { kind, promoted_from: Some(piece.kind), ..piece }))
    }

    /// What a piece is worth on a cell, given where the kings are.
    #[inline(always)]
    fn station(&self, position: &Position, piece: Piece, cell: Cell) -> Phased {
        let (terrain, values, row) = (&self.traits.terrain, &self.weights.values, piece.kind.index());
        let mut value = values[CELL.at(row, terrain.original(piece.army, cell).index())];
        let [left, right] = rivals(piece.owner);
        for (seat, term) in [(piece.owner, OWN_KING), (left, RIVAL_KING), (right, RIVAL_KING)] {
            if let Some(king) = position.king(seat) {
                value += values[term.at(row, terrain.distance(king, cell) as usize)];
            }
        }
        value
    }

    /// The most that `takers` can win by taking a piece worth `stake` on `cell`, if `keepers` take back in turn.
    fn exchange(&self, position: &Position, cell: Cell, stake: Score, [takers, keepers]: [Bits<W>; 2]) -> Score {
        let risk =
            |from| if position.kind(from) == self.traits.king { KINGS_STAKE } else { self.value_on(position, from) };
        position.attackers(cell, takers, takers | keepers).min_by_key(|&from| risk(from)).map_or(0, |from| {
            (stake - self.exchange(position, cell, risk(from), [keepers, takers - Bits::of(from)])).max(0)
        })
    }

    #[inline(always)]
    fn in_check(position: &Position, seat: Seat) -> bool {
        let occupied = position.occupied().narrow::<W>();
        let rivals = occupied - position.owned(seat).narrow();
        position.king(seat).is_some_and(|king| position.is_attacked_through(king, rivals, occupied))
    }

    #[inline(always)]
    fn gives_check(&self, position: &Position, Piece { kind, army, owner, .. }: Piece, to: Cell) -> bool {
        let hits = |king| {
            self.traits.terrain.origins(kind, army, king).narrow::<W>().contains(to)
                && position.would_attack(kind, army, to, king)
        };
        let [left, right] = rivals(owner);
        position.king(left).is_some_and(hits) || position.king(right).is_some_and(hits)
    }

    /// Whether a piece stands to be lost on a cell, if `unguarded` are the cells where nothing would avenge it.
    #[inline(always)]
    fn is_exposed(&self, view: &KingsThreats<W>, kind: Kind, cell: Cell, unguarded: Bits<W>) -> bool {
        (view.rivals.below(self.traits.piece(kind).size) | unguarded).contains(cell) && self.traits.jester != Some(kind)
    }
}

impl<const W: usize> Evaluator for KingsEvaluator<'_, W> {
    type Game = Position;
    type Threats = KingsThreats<W>;

    const IS_HEURISTIC: bool = true;

    fn node_cost(&self) -> f64 {
        // The work goes with the moves on the board, and so does the force. This gives chess a cost of 1.
        0.3 + f64::from(self.traits.full_force) / 9_000.0
    }

    fn evaluate(&self, position: &Position, seat: Seat) -> (Score, KingsThreats<W>) {
        let mut survey = Survey::<W, false>::new(self.traits, position, Accumulator::new(self.weights));
        let blend = survey.run(&self.pawns);
        let (own, rivals) = (survey.attacks(position.turn()), survey.rival_attacks(position.turn()));
        let (lost, unsafe_cells) = (rivals.all() - own.all(), rivals.all() - own.doubly());
        (survey.accumulator.lead(seat, blend), KingsThreats { rivals, lost, unsafe_cells, phase: blend.phase })
    }

    fn sample(&self, position: &Position) -> Option<Sample> {
        let mut survey = Survey::<W, true>::new(self.traits, position, Accumulator::new(self.weights));
        let blend = survey.run(&self.pawns);
        Some(survey.accumulator.into_sample(blend))
    }

    #[inline]
    fn promise(&self, position: &Position, view: &KingsThreats<W>, mv: Move) -> Score {
        let Some(piece) = Self::arrival(position, mv) else { return 0 };
        let station = |cell| self.station(position, piece, cell).blend(view.phase);
        let rescue = RESCUE[self.traits.piece(piece.kind).size];
        let (before, unguarded) = match mv.act {
            Act::Drop(kind) => (self.prices.of(kind) + IDLE_DROP, view.lost),
            _ if piece.kind == Kind::PAWN => (station(mv.from), view.lost),
            _ => (station(mv.from), view.unsafe_cells),
        };
        let safety = if self.is_exposed(view, piece.kind, mv.to, unguarded) {
            -rescue
        } else {
            rescue * Score::from(mv.dropped().is_none() && self.is_exposed(view, piece.kind, mv.from, view.lost))
                + CHECKING * Score::from(self.gives_check(position, piece, mv.to))
        };
        station(mv.to) - before + safety
    }

    #[inline]
    fn tension(&self, position: &Position) -> Tension {
        if position.is_decided() {
            Tension::Tense
        } else if Self::in_check(position, position.turn()) || position.must_capture() {
            Tension::Threatened
        } else if position.rules().end.judge == Judge::Jester && Self::in_check(position, position.turn().next(3)) {
            // In Jester's Game a seat can be mated out of its turn.
            Tension::Tense
        } else {
            Tension::Calm
        }
    }

    #[inline]
    fn may_threaten(&self, position: &Position, mv: Move) -> bool {
        Self::arrival(position, mv).is_some_and(|piece| self.gives_check(position, piece, mv.to))
    }

    #[inline]
    fn gain(&self, position: &Position, mv: Move) -> Score {
        let promoted =
            |kind| (self.prices.of(kind) - position.kind(mv.from).map_or(0, |old| self.prices.of(old))).max(0);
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

    fn loses_exchange(&self, position: &Position, view: &KingsThreats<W>, mv: Move, gain: Score) -> bool {
        let stake = Self::arrival(position, mv).map_or(0, |piece| self.prices.trade(piece));
        if stake <= gain + EVEN_TRADE || mv.act == Act::TakeJester {
            return stake > gain + EVEN_TRADE;
        }
        // A rival's line may also run through the cell that the piece leaves. A jester is hardly ever taken.
        let is_watched = view.rivals.all().contains(mv.to) || view.rivals.all().contains(mv.from);
        if !is_watched || (self.traits.jester.is_some() && position.kind(mv.from) == self.traits.jester) {
            return false;
        }
        let own = position.owned(position.turn()).narrow::<W>();
        let sides = [position.occupied().narrow() - own - Bits::of(mv.to), own - Bits::of(mv.from)];
        self.exchange(position, mv.to, stake, sides) > gain + EVEN_TRADE
    }

    fn may_pass(&self, position: &Position) -> bool {
        (position.owned(position.turn()).narrow::<W>() - position.pawns().narrow()).len() > 1
            && !position.rules().moves.must_capture
    }

    fn is_out(&self, position: &Position, seat: Seat) -> bool {
        position.fallen() == Some(seat)
    }

    fn seats_in_play(&self, position: &Position) -> usize {
        position.seats_in_play()
    }
}
