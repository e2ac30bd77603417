//! Setting pieces up: the opening array, or any other position.

use std::sync::Arc;

use super::state::{BoardState, Man};
use super::{Position, Tables};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Kind, Piece, Seat};

impl Position {
    pub fn opening(tables: &Arc<Tables>) -> Self {
        let rules = &tables.rules;
        let army =
            |seat| rules.array.iter().map(move |&(at, kind)| (rules.places.image(seat, at), Piece::new(kind, seat)));
        Self::arranged(tables, Seat::all(rules.seats).flat_map(army), Seat::First)
    }

    /// These pieces alone. Pawns, kings and rooks that stand at home have never moved.
    pub fn arranged(tables: &Arc<Tables>, pieces: impl IntoIterator<Item = (Cell, Piece)>, turn: Seat) -> Self {
        let mut position = Self::empty(tables, turn);
        for (cell, Piece { kind, army, promoted_from, .. }) in pieces {
            position.state.lift(cell);
            position.set_up(cell, Man { kind, army, promoted_from });
        }
        position.allow_castling(CellSet::ALL);
        position.note_checks();
        position
    }

    pub(super) fn empty(tables: &Arc<Tables>, turn: Seat) -> Self {
        Self { tables: Arc::clone(tables), state: BoardState::empty(tables.rules.jester, turn) }
    }

    /// Puts a piece on an empty cell. A pawn on one of its army's starting cells counts as unmoved.
    pub(super) fn set_up(&mut self, cell: Cell, man: Man) {
        self.state.put(cell, man);
        self.state.set_unmoved(cell, man.kind == Kind::PAWN && self.tables.pawn_homes(man.army).contains(cell));
    }

    /// Lets the rooks on these cells castle, where they and their kings stand at home.
    pub(super) fn allow_castling(&mut self, rooks: CellSet) {
        for army in Seat::all(self.seats()) {
            for castle in self.tables.castles(army) {
                let at_home = self.state.kings[army.index()] == Some(castle.mv.from)
                    && self.state.man(castle.rook_from) == Some(Man::new(castle.rook, army));
                if at_home && rooks.contains(castle.rook_from) {
                    self.state.set_unmoved(castle.rook_from, true);
                }
            }
        }
    }
}
