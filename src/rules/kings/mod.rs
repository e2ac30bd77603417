//! One table-driven engine for every game that has a king. A game states its [`Rules`]; the rest is shared.

mod arrange;
mod attack;
mod effect;
mod generate;
mod judge;
mod material;
mod objection;
mod play;
mod rules;
mod tables;

pub use arrange::Arrangement;
pub use effect::Effect;
pub use rules::{Castling, Gait, Judge, Material, Pawns, Rules};
pub use tables::Tables;

use super::{Act, Game, Kind, Move, MoveList, Objection, Outcome, Piece, Seat, zobrist};
use crate::board::{Board, Cell, CellSet};

/// What stands on a cell. Its owner follows from its army.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Man {
    kind: Kind,
    army: Seat,
}

/// A double step that may still be answered en passant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Passage {
    over: Cell,
    pawn: Cell,
}

#[derive(Clone, Debug)]
pub struct Position {
    tables: &'static Tables,
    men: [Option<Man>; Cell::LIMIT],
    /// By seat.
    owned: [CellSet; 3],
    pawns: CellSet,
    /// Pawns that may take a double step, and rooks that may castle.
    unmoved: CellSet,
    /// By army.
    owners: [Seat; 3],
    kings: [Option<Cell>; 3],
    /// By the seat that made them.
    passages: [Option<Passage>; 3],
    turn: Seat,
    quiet_moves: u16,
    /// The Zobrist sum of `men` and `unmoved`.
    hash: u64,
    standing: judge::Standing,
}

impl Position {
    pub fn tables(&self) -> &'static Tables {
        self.tables
    }

    pub fn seats(&self) -> usize {
        self.tables.rules.seats
    }

    /// The cells of the pieces that a seat moves.
    pub fn owned(&self, seat: Seat) -> CellSet {
        self.owned[seat.index()]
    }

    pub fn occupied(&self) -> CellSet {
        self.owned[0] | self.owned[1] | self.owned[2]
    }

    pub fn king(&self, seat: Seat) -> Option<Cell> {
        self.kings[seat.index()]
    }

    pub fn kind(&self, cell: Cell) -> Option<Kind> {
        self.man(cell).map(|man| man.kind)
    }

    /// Whether a pawn here may take a double step, or a rook here may castle.
    pub fn is_unmoved(&self, cell: Cell) -> bool {
        self.unmoved.contains(cell)
    }

    #[inline]
    fn man(&self, cell: Cell) -> Option<Man> {
        self.men[cell.index()]
    }

    /// The seat that moves after `seat`, passing over one that is out.
    fn after(&self, seat: Seat) -> Seat {
        let next = seat.next(self.seats());
        if self.fallen() == Some(next) { next.next(self.seats()) } else { next }
    }
}

impl Game for Position {
    fn board(&self) -> &'static Board {
        &self.tables.rules.board
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    #[inline]
    fn piece(&self, cell: Cell) -> Option<Piece> {
        self.man(cell).map(|Man { kind, army }| Piece { kind, army, owner: self.owners[army.index()] })
    }

    fn moves_from(&self, origins: CellSet, list: &mut MoveList) {
        if !self.standing.is_decided() {
            self.generate(self.turn, origins, list);
        }
    }

    fn victim(&self, mv: Move) -> Option<Piece> {
        match mv.act {
            Act::Go | Act::TakeJester => self.piece(mv.to),
            Act::EnPassant => self.piece(self.passage_over(self.turn, mv.to)?.pawn),
            _ => None,
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        let mover = self.turn;
        self.shift(mover, mv);
        self.turn = self.after(mover);
        self.judge(mover);
    }

    fn ending(&self) -> Outcome {
        self.judge_ending()
    }

    fn expiry(&self, repeated: bool) -> Option<Outcome> {
        self.judge_expiry(repeated)
    }

    fn key(&self) -> u64 {
        let key = self.hash ^ zobrist::turn(self.turn);
        self.en_passant_captures().fold(key, |key, mv| key ^ zobrist::en_passant(mv.from, mv.to))
    }

    fn quiet_moves(&self) -> usize {
        self.quiet_moves.into()
    }

    fn objection(&self, attempt: Move) -> Objection {
        self.object_to(attempt)
    }
}
