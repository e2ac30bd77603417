//! How a move looks before it is tried, in a game with a king.

use super::attacks::Attacks;
use super::traits::SIZES;
use super::{KingsGame, rivals};
use crate::engine::board::{Bits, Cell};
use crate::engine::computer::family::{Tactics, Tension};
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::{Judge, Position};
use crate::engine::rules::{Act, Game, Kind, Move, Piece, Seat};

/// Pieces whose values differ by less are an even trade.
const EVEN_TRADE: Score = 60;
/// The least win that no seat would pass over.
const TEMPTING: Score = 150;
/// What a king stakes by capturing: it can do so only last.
const KINGS_STAKE: Score = 10_000;
/// By size: what it promises to take a piece out of danger, and costs to put it there.
const RESCUE: [Score; SIZES] = [50, 200, 260, 320];
const CHECKING: Score = 100;
/// From the rim to the centre.
const CENTRING: f32 = 30.0;
/// By the king's moves to the nearest king: what a drop promises. Far from both it is idle.
const DROPPING: [Score; 4] = [0, 20, 0, -30];

#[derive(Default)]
pub struct KingsThreats<const W: usize> {
    rivals: Attacks<W>,
    /// The cells that the rivals attack, and that the mover does not.
    lost: Bits<W>,
    /// The cells that the rivals attack, and that no second piece of the mover's does.
    unsafe_cells: Bits<W>,
}

impl<const W: usize> KingsGame<'_, W> {
    #[inline(always)]
    fn value_on(&self, position: &Position, cell: Cell) -> Score {
        position.piece(cell).map_or(0, |piece| self.traits.trade(piece))
    }

    /// What a piece stakes by capturing.
    #[inline(always)]
    fn stake_on(&self, position: &Position, cell: Cell) -> Score {
        if position.kind(cell) == self.traits.king { KINGS_STAKE } else { self.value_on(position, cell) }
    }

    /// The piece that a move leaves on its destination.
    #[inline(always)]
    fn arrival(position: &Position, mv: Move) -> Option<Piece> {
        let piece =
            mv.dropped().map_or_else(|| position.piece(mv.from), |kind| Some(Piece::new(kind, position.turn())))?;
        Some(mv.promotion.map_or(piece, |kind| Piece { kind, promoted_from: Some(piece.kind), ..piece }))
    }

    #[inline(always)]
    fn attacks(&self, position: &Position, cells: Bits<W>) -> Attacks<W> {
        let (occupied, mut attacks) = (position.occupied().narrow(), Attacks::default());
        for cell in cells & position.pawns().narrow() {
            let army = position.piece(cell).map_or(Seat::First, |pawn| pawn.army);
            attacks.add(0, self.traits.terrain.post(army, cell).captures.narrow());
        }
        for cell in cells - position.pawns().narrow() {
            match position.kind(cell) {
                kind if kind == self.traits.king => attacks.court |= position.sight_among(cell, occupied),
                Some(kind) => attacks.add(self.traits.piece(kind).size, position.sight_among(cell, occupied)),
                None => {}
            }
        }
        attacks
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
    fn is_exposed(&self, threats: &KingsThreats<W>, kind: Kind, cell: Cell, unguarded: Bits<W>) -> bool {
        (threats.rivals.below(self.traits.piece(kind).size) | unguarded).contains(cell)
            && self.traits.jester != Some(kind)
    }
}

impl<const W: usize> Tactics for KingsGame<'_, W> {
    type Game = Position;
    type Threats = KingsThreats<W>;

    fn node_cost(&self) -> f64 {
        // The work goes with the moves on the board, and so does the force. This gives chess a cost of 1.
        0.3 + f64::from(self.traits.full_force) / 9_000.0
    }

    fn threats(&self, position: &Position) -> KingsThreats<W> {
        let cells = position.owned(position.turn()).narrow();
        let (own, rivals) =
            (self.attacks(position, cells), self.attacks(position, position.occupied().narrow() - cells));
        KingsThreats { rivals, lost: rivals.all() - own.all(), unsafe_cells: rivals.all() - own.doubly() }
    }

    #[inline(always)]
    fn promise(&self, position: &Position, threats: &KingsThreats<W>, mv: Move) -> Score {
        let Some(piece) = Self::arrival(position, mv) else { return 0 };
        let (terrain, profile) = (&self.traits.terrain, self.traits.piece(piece.kind));
        let (progress, unguarded) = match mv.act {
            Act::Drop(_) => {
                let kings = Seat::ALL.into_iter().filter_map(|seat| position.king(seat));
                (DROPPING[kings.fold(3, |least, king| terrain.distance(king, mv.to).min(least))], threats.lost)
            }
            _ if piece.kind == Kind::PAWN => (0, threats.lost),
            _ if self.traits.king == Some(piece.kind) => (0, threats.unsafe_cells),
            _ => {
                ((CENTRING * (terrain.centrality(mv.to) - terrain.centrality(mv.from))) as Score, threats.unsafe_cells)
            }
        };
        if self.is_exposed(threats, piece.kind, mv.to, unguarded) {
            return progress - RESCUE[profile.size];
        }
        let is_rescued = mv.dropped().is_none() && self.is_exposed(threats, piece.kind, mv.from, threats.lost);
        progress
            + RESCUE[profile.size] * Score::from(is_rescued)
            + CHECKING * Score::from(self.gives_check(position, piece, mv.to))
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

    #[inline(always)]
    fn kind(&self, position: &Position, mv: Move) -> Kind {
        mv.dropped().or_else(|| position.kind(mv.from)).unwrap_or(Kind::PAWN)
    }

    #[inline(always)]
    fn gain(&self, position: &Position, mv: Move) -> Score {
        let price = |kind| self.traits.piece(kind).price;
        let promoted = |kind| (price(kind) - position.kind(mv.from).map_or(0, price)).max(0);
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

    fn loses_exchange(&self, position: &Position, mv: Move, allowance: Score) -> bool {
        let Some(piece) = Self::arrival(position, mv) else { return false };
        // What the side that captures next stands to gain beyond what it needs.
        let mut surplus = self.traits.trade(piece) - allowance - EVEN_TRADE;
        // A jester is hardly ever taken, and whatever takes one is gone with it.
        if surplus <= 0 || mv.act == Act::TakeJester || self.traits.jester == Some(piece.kind) {
            return surplus > 0 && mv.act == Act::TakeJester;
        }
        let own = position.owned(position.turn()).narrow::<W>();
        let mut occupied = position.occupied().narrow() - Bits::of(mv.from) - Bits::of(mv.to);
        let stake = |from| self.stake_on(position, from);
        let mut is_lost = false;
        loop {
            let takers = if is_lost { occupied & own } else { occupied - own };
            let cheapest = position.attackers(mv.to, takers, occupied).map(|from| (stake(from), from)).min();
            let Some((stake, from)) = cheapest else { return is_lost };
            (is_lost, surplus) = (!is_lost, stake - surplus);
            if surplus < Score::from(!is_lost) {
                return is_lost;
            }
            occupied.remove(from);
        }
    }

    #[inline]
    fn hangs(&self, position: &Position, threats: &KingsThreats<W>, mv: Move, allowance: Score) -> bool {
        // A rival's line may also run through the cell that the piece leaves.
        (threats.rivals.all().contains(mv.to) || threats.rivals.all().contains(mv.from))
            && self.loses_exchange(position, mv, allowance)
    }

    fn spoils(&self, position: &Position, victim: Seat) -> Option<Score> {
        let (occupied, own) = (position.occupied().narrow::<W>(), position.owned(position.turn()).narrow());
        let win = |cell| {
            let stake = position.attackers(cell, own, occupied).map(|from| self.stake_on(position, from)).min()?;
            let is_guarded = position.is_attacked_through(cell, occupied - own, occupied);
            Some(self.value_on(position, cell) - if is_guarded { stake } else { 0 })
        };
        let can_be_taken = |&cell: &Cell| ![self.traits.king, self.traits.jester].contains(&position.kind(cell));
        let pieces =
            (position.owned(victim).narrow::<W>() - position.pawns().narrow()).into_iter().filter(can_be_taken);
        let least = pieces.filter_map(win).max().filter(|&win| win >= TEMPTING)? - EVEN_TRADE;
        let threats = self.threats(position);
        let is_dearer = |cell| {
            self.value_on(position, cell) > least
                && position.kind(cell).is_some_and(|kind| self.is_exposed(&threats, kind, cell, threats.lost))
        };
        (!(own & threats.rivals.all()).into_iter().any(is_dearer)).then_some(least)
    }

    fn may_pass(&self, position: &Position) -> bool {
        (position.owned(position.turn()).narrow::<W>() - position.pawns().narrow()).len() > 1
            && !position.rules().moves.must_capture
    }

    #[inline(always)]
    fn is_out(&self, position: &Position, seat: Seat) -> bool {
        position.fallen() == Some(seat)
    }

    #[inline(always)]
    fn seats_in_play(&self, position: &Position) -> usize {
        position.seats_in_play()
    }
}
