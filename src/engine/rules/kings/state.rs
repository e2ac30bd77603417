//! The part of a position that changes, and the few steps from which every change is made.

use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Kind, Seat, zobrist};

/// What stands on a cell. Its owner follows from its army.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Man {
    pub kind: Kind,
    pub army: Seat,
    /// Kept only where it goes back to that in a hand.
    pub promoted_from: Option<Kind>,
}

impl Man {
    pub fn new(kind: Kind, army: Seat) -> Self {
        Self { kind, army, promoted_from: None }
    }

    pub fn unpromoted(self) -> Kind {
        self.promoted_from.unwrap_or(self.kind)
    }

    #[inline(always)]
    fn key(self, cell: Cell) -> u64 {
        zobrist::piece(self.kind, self.army, cell) ^ self.promoted_from.map_or(0, |kind| zobrist::promoted(kind, cell))
    }
}

/// A double step that may still be answered en passant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Passage {
    pub over: Cell,
    pub pawn: Cell,
}

/// The pieces that one seat may drop.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hand {
    /// A bit for each kind that it holds.
    kinds: u32,
    counts: [u8; Kind::COUNT],
}

impl Hand {
    pub fn is_empty(&self) -> bool {
        self.kinds == 0
    }

    pub fn count(&self, kind: Kind) -> u8 {
        self.counts[kind.index()]
    }

    #[inline(always)]
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let mut left = self.kinds;
        std::iter::from_fn(move || {
            let kind = Kind::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*kind)
        })
    }
}

/// What the judges remember between moves.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    pub fallen: Option<Seat>,
    /// By seat, as the last move left them. Kept in Jester's Game alone.
    pub checked: [bool; 3],
    /// By seat: how many of its moves in a row gave check. Kept where perpetual check loses.
    pub checks_given: [u16; 2],
    /// By seat: how many of all its moves gave check. Kept where that ends the game.
    pub checks: [u8; 3],
    /// And nobody is owed a reply.
    pub is_goal_met: bool,
    pub lone_king_moves: Option<u16>,
    /// The winner of Jester's Game, with their points.
    pub mate: Option<(Seat, i8)>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct BoardState {
    men: [Option<Man>; Cell::LIMIT],
    /// By seat.
    pub owned: [CellSet; 3],
    pub pawns: CellSet,
    /// The kings and jesters, which no ordinary move captures.
    pub immune: CellSet,
    /// Pieces that still have their initial moves, and rooks that may castle.
    pub unmoved: CellSet,
    /// By seat.
    pub hands: [Hand; 3],
    /// By army.
    pub owners: [Seat; 3],
    pub kings: [Option<Cell>; 3],
    /// By the seat that made them.
    pub passages: [Option<Passage>; 3],
    pub turn: Seat,
    pub round: u16,
    /// Since the last capture, pawn move or annexation.
    pub quiet_moves: u16,
    /// The Zobrist sum of `men`, `unmoved`, `hands` and the count of checks.
    pub hash: u64,
    pub standing: Standing,
    jester: Option<Kind>,
    is_royal: bool,
}

impl BoardState {
    pub fn empty(rules: &super::Rules, turn: Seat) -> Self {
        Self {
            men: [None; Cell::LIMIT],
            owned: [CellSet::EMPTY; 3],
            pawns: CellSet::EMPTY,
            immune: CellSet::EMPTY,
            unmoved: CellSet::EMPTY,
            hands: Default::default(),
            owners: Seat::ALL,
            kings: [None; 3],
            passages: [None; 3],
            turn,
            round: 1,
            quiet_moves: 0,
            hash: 0,
            standing: Standing::default(),
            jester: rules.jester,
            is_royal: rules.is_royal,
        }
    }

    #[inline(always)]
    pub fn man(&self, cell: Cell) -> Option<Man> {
        self.men[cell.index()]
    }

    #[inline(always)]
    pub fn put(&mut self, cell: Cell, man: Man) {
        let owner = self.owners[man.army.index()];
        self.men[cell.index()] = Some(man);
        self.owned[owner.index()].insert(cell);
        self.hash ^= man.key(cell);
        if man.kind == Kind::PAWN {
            self.pawns.insert(cell);
        } else if man.kind == Kind::KING && self.is_royal {
            self.kings[owner.index()] = Some(cell);
            self.immune.insert(cell);
        } else if Some(man.kind) == self.jester {
            self.immune.insert(cell);
        }
    }

    #[inline(always)]
    pub fn lift(&mut self, cell: Cell) -> Option<Man> {
        let man = self.men[cell.index()].take()?;
        self.owned[self.owners[man.army.index()].index()].remove(cell);
        self.hash ^= man.key(cell);
        self.pawns.remove(cell);
        self.immune.remove(cell);
        self.set_unmoved(cell, false);
        Some(man)
    }

    #[inline(always)]
    pub fn set_unmoved(&mut self, cell: Cell, unmoved: bool) {
        if self.unmoved.contains(cell) != unmoved {
            self.hash ^= zobrist::unmoved(cell);
            if unmoved { self.unmoved.insert(cell) } else { self.unmoved.remove(cell) }
        }
    }

    /// Adds a piece to a hand. A game has no more pieces than the largest board has cells, so the count fits.
    pub fn hold(&mut self, seat: Seat, kind: Kind) {
        let hand = &mut self.hands[seat.index()];
        hand.counts[kind.index()] += 1;
        hand.kinds |= 1 << kind.index();
        self.hash ^= zobrist::held(kind, seat, hand.count(kind));
    }

    /// Takes a piece that it holds out of a hand.
    pub fn release(&mut self, seat: Seat, kind: Kind) {
        let hand = &mut self.hands[seat.index()];
        self.hash ^= zobrist::held(kind, seat, hand.count(kind));
        hand.counts[kind.index()] -= 1;
        hand.kinds &= !(u32::from(hand.count(kind) == 0) << kind.index());
    }
}
