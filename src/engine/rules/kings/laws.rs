//! The rules that hold for all of a seat's moves together: captures that are forced, and checks that are forbidden.

use super::Position;
use crate::engine::board::CellSet;
use crate::engine::rules::Act::{EnPassant, Go, TakeJester};
use crate::engine::rules::{Game, Move, MoveList, Objection, Seat};

impl Position {
    /// Adds the legal moves to an empty list.
    #[inline]
    pub(super) fn generate_lawful(&self, seat: Seat, origins: CellSet, list: &mut MoveList) {
        let laws = self.rules().moves;
        if laws == Default::default() {
            return self.generate(seat, origins, list);
        }
        self.generate(seat, if laws.must_capture { CellSet::ALL } else { origins }, list);
        if laws.no_checks {
            list.retain(|&mv| !self.gives_check(seat, mv));
        }
        if laws.must_capture && list.iter().any(|&mv| self.takes(mv)) {
            list.retain(|&mv| self.takes(mv));
        }
        list.retain(|mv| origins.contains(mv.from));
    }

    /// Whether the seat on move has a capture that it must make.
    #[inline]
    pub fn must_capture(&self) -> bool {
        self.rules().moves.must_capture && self.can_capture()
    }

    fn can_capture(&self) -> bool {
        let own = self.owned(self.turn());
        let can_take = |from| !((self.sight(from) & self.occupied()) - own - self.state.immune).is_empty();
        own.into_iter().any(can_take) || self.en_passant_attempts().next().is_some()
    }

    fn takes(&self, mv: Move) -> bool {
        mv.act == EnPassant || ([Go, TakeJester].contains(&mv.act) && self.man(mv.to).is_some())
    }

    fn gives_check(&self, seat: Seat, mv: Move) -> bool {
        let mut after = self.clone();
        after.shift(seat, mv);
        Seat::all(self.seats()).any(|rival| rival != seat && after.in_check(rival) && !self.in_check(rival))
    }

    /// Which of the two rules forbids a move that the pieces could make.
    pub(super) fn broken_law(&self, attempt: Move) -> Option<Objection> {
        let (seat, mut moves) = (self.turn(), MoveList::new());
        self.generate(seat, CellSet::ALL, &mut moves);
        let is_meant = |mv: &Move| match attempt.is_castling() || attempt.dropped().is_some() {
            true => mv.act == attempt.act && (mv.is_castling() || mv.to == attempt.to),
            false => (mv.from, mv.to) == (attempt.from, attempt.to),
        };
        let (laws, mv) = (self.rules().moves, moves.into_iter().find(is_meant)?);
        if laws.no_checks && self.gives_check(seat, mv) {
            Some(Objection::GivesCheck)
        } else {
            (laws.must_capture && !self.takes(mv) && self.must_capture()).then_some(Objection::MustCapture)
        }
    }
}
