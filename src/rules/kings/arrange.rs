//! Setting pieces up: the opening array, or any other position.

use super::{Man, Passage, Position, Tables};
use crate::board::{Cell, CellSet};
use crate::rules::{Kind, Seat};

/// A position that is being set up.
#[derive(Clone, Debug)]
pub struct Arrangement(Position);

impl Position {
    pub fn opening(tables: &'static Tables) -> Self {
        let mut arrangement = Arrangement::new(tables, Seat::First);
        for army in Seat::all(tables.rules.seats) {
            let array = tables.rules.array.chars().filter_map(Kind::from_letter);
            let pawns = tables.row(army, 2).map(|cell| (cell, Kind::Pawn));
            for (cell, kind) in tables.row(army, 1).zip(array).chain(pawns) {
                arrangement.put(cell, kind, army);
            }
        }
        arrangement.allow_castling(CellSet::ALL);
        arrangement.finish()
    }
}

impl Arrangement {
    pub fn new(tables: &'static Tables, turn: Seat) -> Self {
        Self(Position {
            tables,
            men: [None; Cell::LIMIT],
            owned: [CellSet::EMPTY; 3],
            pawns: CellSet::EMPTY,
            unmoved: CellSet::EMPTY,
            owners: Seat::ALL,
            kings: [None; 3],
            passages: [None; 3],
            turn,
            quiet_moves: 0,
            hash: 0,
            standing: Default::default(),
        })
    }

    /// Puts a piece on an empty cell. A pawn on its army's second row counts as unmoved.
    pub fn put(&mut self, cell: Cell, kind: Kind, army: Seat) {
        self.0.put(cell, Man { kind, army });
        let at_home = kind == Kind::Pawn && self.0.tables.row(army, 2).any(|home| home == cell);
        self.0.set_unmoved(cell, at_home);
    }

    /// Lets the rooks on these cells castle, where they and their kings stand at home.
    pub fn allow_castling(&mut self, rooks: CellSet) {
        for army in Seat::all(self.0.seats()) {
            for castle in self.0.tables.castles(army) {
                let at_home = self.0.king(army) == Some(castle.mv.from)
                    && self.0.man(castle.rook_from) == Some(Man { kind: Kind::Rook, army });
                if at_home && rooks.contains(castle.rook_from) {
                    self.0.set_unmoved(castle.rook_from, true);
                }
            }
        }
    }

    /// Has `army`'s last move be a double step over a cell. Returns whether it can have been.
    pub fn pass_over(&mut self, army: Seat, over: Cell) -> bool {
        let position = &mut self.0;
        let homes = position.tables.row(army, 2).filter(|&home| position.man(home).is_none());
        let pawn = homes
            .flat_map(|home| &position.tables.pawn_reach(army, home).steps)
            .filter_map(|&(first, second)| second.filter(|_| first == over && position.man(over).is_none()))
            .find(|&pawn| position.man(pawn) == Some(Man { kind: Kind::Pawn, army }));
        position.passages[army.index()] = pawn.map(|pawn| Passage { over, pawn });
        pawn.is_some()
    }

    pub fn set_quiet_moves(&mut self, moves: u16) {
        self.0.quiet_moves = moves;
    }

    pub fn finish(mut self) -> Position {
        self.0.note_checks();
        self.0
    }
}
