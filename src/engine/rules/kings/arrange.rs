//! Setting pieces up: the opening array, or any other position.

use std::sync::Arc;

use super::state::{BoardState, Man};
use super::{Position, Tables};
use crate::engine::board::Cell;
use crate::engine::rules::{Piece, Seat};

impl Position {
    /// The array as it is written, or as a number deals it.
    pub fn opening(tables: &Arc<Tables>, deal: Option<u64>) -> Self {
        let rules = &tables.rules;
        let army = |seat| {
            let array = deal.map_or_else(|| rules.army(seat).array.clone(), |number| rules.dealt(seat, number));
            array.into_iter().map(move |(at, kind)| (rules.places.image(seat, at), Piece::new(kind, seat)))
        };
        let mut position = Self::arranged(tables, Seat::all(rules.seats).flat_map(army), Seat::First);
        for seat in Seat::all(rules.seats) {
            rules.army(seat).hand.iter().for_each(|&kind| position.state.hold(seat, kind));
        }
        position.note_goals();
        position
    }

    /// A deal that would begin in check, or be over at once, gives way to the next.
    pub fn dealt(tables: &Arc<Tables>, number: u64) -> Self {
        const ATTEMPTS: u64 = 200;
        let is_sound = |position: &Self| {
            !position.is_decided()
                && position.has_move(Seat::First)
                && !Seat::ALL.into_iter().any(|it| position.in_check(it))
        };
        let mut deals = (0..ATTEMPTS).map(|later| Self::opening(tables, Some(number.wrapping_add(later))));
        deals.find(is_sound).unwrap_or_else(|| Self::opening(tables, None))
    }

    /// These pieces alone. Those that stand at home have never moved, and no goal counts as met before the next move.
    pub fn arranged(tables: &Arc<Tables>, pieces: impl IntoIterator<Item = (Cell, Piece)>, turn: Seat) -> Self {
        let mut position = Self::empty(tables, turn);
        for (cell, Piece { kind, army, promoted_from, .. }) in pieces {
            position.state.lift(cell);
            position.set_up(cell, Man { kind, army, promoted_from });
        }
        position.allow_castling();
        position.note_checks();
        position
    }

    pub(super) fn empty(tables: &Arc<Tables>, turn: Seat) -> Self {
        Self { tables: Arc::clone(tables), state: BoardState::empty(&tables.rules, turn) }
    }

    /// Puts a piece on an empty cell. On one of its kind's starting cells it counts as unmoved.
    pub(super) fn set_up(&mut self, cell: Cell, man: Man) {
        self.state.put(cell, man);
        self.state.set_unmoved(cell, self.tables.profile(man.kind, man.army).starts.contains(cell));
    }
}
