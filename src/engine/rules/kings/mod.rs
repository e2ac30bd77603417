//! One table-driven engine for every game that has a king. A game's file states its [`Rules`]; the rest is shared.

mod arrange;
mod attack;
mod castling;
mod drops;
mod effect;
mod end;
mod fen;
mod generate;
mod goals;
mod judge;
mod laws;
mod material;
mod objection;
mod play;
mod rays;
mod reach;
mod rules;
mod shuffle;
mod state;
mod tables;

use std::sync::Arc;

pub use effect::Effect;
pub use end::{End, Fate, Goal, GoalEvent, Judge, Material};
pub use rules::{
    Army, Direction, Drops, ExtraMoves, Mode, MoveCondition, Moves, Pawns, PieceRules, Promotion, Rules, Shuffle,
    Views, Wing,
};
pub use tables::Tables;

use super::{Act, Game, Kind, Move, MoveList, Objection, Outcome, Piece, Seat, zobrist};
use crate::engine::board::{Board, Cell, CellSet};
use state::{BoardState, Man};

#[derive(Debug)]
pub struct Position {
    tables: Arc<Tables>,
    state: BoardState,
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self { tables: Arc::clone(&self.tables), state: self.state }
    }

    /// Within one game this counts no references, so it is the way to copy in a loop.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.state = source.state;
        if !Arc::ptr_eq(&self.tables, &source.tables) {
            self.tables = Arc::clone(&source.tables);
        }
    }
}

impl Position {
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.tables.rules
    }

    #[inline]
    pub fn seats(&self) -> usize {
        self.rules().seats
    }

    /// The cells of the pieces that a seat moves.
    #[inline]
    pub fn owned(&self, seat: Seat) -> CellSet {
        self.state.owned[seat.index()]
    }

    #[inline]
    pub fn occupied(&self) -> CellSet {
        self.state.owned[0] | self.state.owned[1] | self.state.owned[2]
    }

    /// Of every seat.
    #[inline]
    pub fn pawns(&self) -> CellSet {
        self.state.pawns
    }

    #[inline]
    pub fn king(&self, seat: Seat) -> Option<Cell> {
        self.state.kings[seat.index()]
    }

    #[inline]
    pub fn kind(&self, cell: Cell) -> Option<Kind> {
        self.man(cell).map(|man| man.kind)
    }

    /// The kinds that a seat may drop, each with how many it holds.
    #[inline]
    pub fn hand(&self, seat: Seat) -> impl Iterator<Item = (Kind, u8)> {
        let hand = &self.state.hands[seat.index()];
        hand.kinds().map(|kind| (kind, hand.count(kind)))
    }

    /// How many of a kind a seat may drop.
    #[inline]
    pub fn held(&self, seat: Seat, kind: Kind) -> u8 {
        self.state.hands[seat.index()].count(kind)
    }

    /// The number that the next move goes by.
    pub fn round(&self) -> u32 {
        self.state.round.into()
    }

    /// Moves since the last capture, pawn move or annexation.
    pub fn quiet_moves(&self) -> usize {
        self.state.quiet_moves.into()
    }

    #[inline(always)]
    fn man(&self, cell: Cell) -> Option<Man> {
        self.state.man(cell)
    }

    /// Where the piece on a cell can go.
    #[inline(always)]
    fn reach(&self, man: Man, from: Cell) -> &reach::Reach {
        let reach = self.tables.reach(man.kind, man.army, from);
        reach.initial.as_deref().filter(|_| self.state.unmoved.contains(from)).unwrap_or(reach)
    }

    /// The seat that has just moved.
    fn before(&self, seat: Seat) -> Seat {
        if self.seats_in_play() == 3 { self.after(self.after(seat)) } else { self.after(seat) }
    }

    /// The seat that moves after `seat`, passing over one that is out.
    #[inline]
    fn after(&self, seat: Seat) -> Seat {
        let next = seat.next(self.seats());
        if self.fallen() == Some(next) { next.next(self.seats()) } else { next }
    }
}

impl Game for Position {
    fn board(&self) -> &Board {
        &self.rules().board
    }

    #[inline]
    fn turn(&self) -> Seat {
        self.state.turn
    }

    #[inline]
    fn piece(&self, cell: Cell) -> Option<Piece> {
        let Man { kind, army, promoted_from } = self.man(cell)?;
        Some(Piece { kind, army, promoted_from, owner: self.state.owners[army.index()] })
    }

    #[inline]
    fn moves_from(&self, origins: CellSet, list: &mut MoveList) {
        if !self.is_decided() {
            self.generate_lawful(self.turn(), origins, list);
        }
    }

    fn sharp_moves(&self, list: &mut MoveList) {
        if self.is_decided() || self.rules().moves != Moves::default() {
            self.moves(list);
        } else {
            self.generate_sharp(list);
        }
    }

    fn victim(&self, mv: Move) -> Option<Piece> {
        match mv.act {
            Act::Go | Act::TakeJester => self.piece(mv.to),
            Act::EnPassant => self.piece(self.passage_over(self.turn(), mv.to)?.pawn),
            _ => None,
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        let mover = self.turn();
        self.shift(mover, mv);
        self.state.turn = self.after(mover);
        self.judge(mover);
        self.state.round = self.state.round.saturating_add((self.turn() <= mover).into());
    }

    fn ending(&self) -> Outcome {
        self.judge_ending()
    }

    fn expiry(&self, repeated: Option<usize>) -> Option<Outcome> {
        self.judge_expiry(repeated)
    }

    fn repetitions(&self) -> usize {
        self.rules().end.repetition.map_or(usize::MAX, usize::from)
    }

    fn key(&self) -> u64 {
        let key = self.state.hash ^ zobrist::turn(self.turn());
        let captures = self.en_passant_attempts().filter(|&mv| self.danger(self.turn(), mv).is_none());
        captures.fold(key, |key, mv| key ^ zobrist::en_passant(mv.from, mv.to))
    }

    fn reversible_moves(&self) -> usize {
        // Only a game with a limit may have drops, or pawns that go back.
        if self.rules().end.move_limit.is_some() { usize::from(u16::MAX) } else { self.quiet_moves() }
    }

    fn objection(&self, attempt: Move) -> Objection {
        self.object_to(attempt)
    }
}
