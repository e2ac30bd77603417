//! Castling: its ways from each cell, the rights to it, and what forbids it.

use super::state::Man;
use super::{Position, Rules, Wing};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Act, Game, Kind, Move, Objection, Seat};

#[derive(Clone, Debug)]
pub(super) struct Castle {
    pub mv: Move,
    pub rook: Kind,
    pub rook_from: Cell,
    pub rook_to: Cell,
    /// The rook's place in the king's row, from the left.
    pub file: usize,
    /// What the two cross or reach, but for their own cells.
    between: CellSet,
    /// From the king's start to its arrival.
    path: CellSet,
}

impl Castle {
    /// From every pair of cells on which the two can start. Of one wing's, the outermost rook comes first.
    pub fn all(rules: &Rules, army: Seat, wing: &Wing) -> Vec<Self> {
        let row: Vec<Cell> = wing.row.iter().map(|&cell| rules.places.image(army, cell)).collect();
        let is_shuffled = |place: usize| rules.shuffle.as_ref().is_some_and(|it| it.zone.contains(wing.row[place]));
        let starts =
            |home| (0..row.len()).filter(move |&place| place == home || is_shuffled(home) && is_shuffled(place));
        let span = |from: usize, to: usize| row[from.min(to)..=from.max(to)].iter().copied().collect::<CellSet>();
        let [king_to, rook_to] = wing.to;
        let mut pairs: Vec<_> =
            starts(wing.from[0]).flat_map(|king| starts(wing.from[1]).map(move |it| (king, it))).collect();
        pairs.retain(|&(king, rook)| king != rook && (rook > king) == (wing.act == Act::CastleShort));
        pairs.sort_by_key(|&(king, rook)| std::cmp::Reverse(king.abs_diff(rook)));
        let castle = |(king, rook): (usize, usize)| Self {
            mv: Move::new(wing.act, row[king], row[king_to]),
            rook: wing.rook,
            rook_from: row[rook],
            rook_to: row[rook_to],
            file: rook,
            between: (span(king, king_to) | span(rook, rook_to)) - CellSet::of(row[king]) - CellSet::of(row[rook]),
            path: span(king, king_to),
        };
        pairs.into_iter().map(castle).collect()
    }
}

impl Position {
    /// The cell of the king that could castle. An ordinary one is found by its rook, since a seat may have several.
    #[inline(always)]
    pub(super) fn castling_king(&self, seat: Seat) -> Option<Cell> {
        if self.rules().is_royal { self.king(seat) } else { self.ordinary_castling_king(seat) }
    }

    fn ordinary_castling_king(&self, seat: Seat) -> Option<Cell> {
        self.rules().army(seat).castling.first()?;
        let castles = |cell| self.tables.castles(seat, cell);
        let kings = self
            .owned(seat)
            .into_iter()
            .filter(|&cell| self.kind(cell) == Some(Kind::KING) && !castles(cell).is_empty());
        kings.min_by_key(|&cell| !castles(cell).iter().any(|castle| self.state.unmoved.contains(castle.rook_from)))
    }

    /// The ways to castle from where a seat's king stands, whether or not it has the right.
    #[inline(always)]
    pub(super) fn castles(&self, seat: Seat) -> &[Castle] {
        self.castling_king(seat).map_or(&[], |king| self.tables.castles(seat, king))
    }

    /// Those to which it has the right.
    #[inline(always)]
    pub(super) fn rights(&self, seat: Seat) -> impl Iterator<Item = &Castle> {
        self.castles(seat).iter().filter(move |it| self.state.unmoved.contains(it.rook_from) && self.has_rook(seat, it))
    }

    pub(super) fn right(&self, seat: Seat, act: Act) -> Option<&Castle> {
        self.rights(seat).find(|castle| castle.mv.act == act)
    }

    #[inline(always)]
    pub(super) fn has_rook(&self, seat: Seat, castle: &Castle) -> bool {
        self.man(castle.rook_from) == Some(Man::new(castle.rook, seat))
    }

    /// The cell of the rook with which the seat on move would make this move.
    pub fn castling_partner(&self, mv: Move) -> Option<Cell> {
        Some(self.right(self.turn(), mv.act)?.rook_from)
    }

    /// Gives a seat the right to the first of its ways to castle that is wanted and has a rook, if there is one.
    pub(super) fn grant(&mut self, seat: Seat, is_wanted: impl Fn(&Castle) -> bool) -> bool {
        let castle = self.castles(seat).iter().find(|castle| is_wanted(castle) && self.has_rook(seat, castle));
        let rook = castle.filter(|castle| self.right(seat, castle.mv.act).is_none()).map(|castle| castle.rook_from);
        let has_right = castle.is_some();
        rook.into_iter().for_each(|rook| self.state.set_unmoved(rook, true));
        has_right
    }

    /// Lets every king castle that stands where it could have begun, with the outermost such rooks.
    pub(super) fn allow_castling(&mut self) {
        for seat in Seat::all(self.seats()) {
            for act in [Act::CastleShort, Act::CastleLong] {
                self.grant(seat, |castle| castle.mv.act == act);
            }
        }
    }

    #[inline(always)]
    pub(super) fn forfeit_castling(&mut self, seat: Seat) {
        while let Some(rook) = { self.rights(seat).next().map(|castle| castle.rook_from) } {
            self.state.set_unmoved(rook, false);
        }
    }

    /// What stands in the way of a right, if anything.
    #[inline(always)]
    pub(super) fn castling_bar<const W: usize>(&self, seat: Seat, castle: &Castle) -> Option<Objection> {
        let occupied = self.occupied().narrow::<W>();
        let rivals = occupied - self.owned(seat).narrow();
        if !(castle.between.narrow() & occupied).is_empty() {
            Some(Objection::Blocked)
        } else if !self.rules().is_royal {
            None
        } else if castle.path.narrow::<W>().into_iter().any(|cell| self.is_attacked_through(cell, rivals, occupied)) {
            Some(Objection::CastlingThroughAttack)
        } else {
            self.danger(seat, castle.mv)
        }
    }

    pub(super) fn object_to_castling(&self, seat: Seat, act: Act) -> Option<Objection> {
        let is_known = self.rules().army(seat).castling.iter().any(|wing| wing.act == act);
        match self.right(seat, act) {
            Some(castle) => self.castling_bar::<3>(seat, castle),
            None => is_known.then_some(Objection::CastlingRightLost),
        }
    }
}
