//! Finding the rule that an illegal move breaks.

use super::{Man, Position};
use crate::board::{Cell, CellSet};
use crate::rules::{Act, Kind, Move, Objection, Seat};

impl Position {
    pub(super) fn object_to(&self, attempt: Move) -> Objection {
        let objection = match attempt.act {
            Act::CastleShort | Act::CastleLong => {
                self.tables.castle(self.turn, attempt.act).and_then(|castle| self.castling_bar(self.turn, castle))
            }
            Act::Go => self.object_to_going(attempt.from, attempt.to),
            _ => None,
        };
        objection.unwrap_or(Objection::NoSuchMove)
    }

    fn object_to_going(&self, from: Cell, to: Cell) -> Option<Objection> {
        let seat = self.turn;
        let Some(Man { kind, army }) = self.man(from) else { return Some(Objection::NoPiece) };
        if !self.owned(seat).contains(from) {
            return Some(Objection::NotYours);
        }
        let way = if kind == Kind::Pawn { self.pawn_way(army, from, to) } else { self.piece_way(kind, from, to) };
        let act = match way {
            Ok(act) => act,
            Err(objection) => {
                let mut castles = self.tables.castles(seat).iter().filter(|_| kind == Kind::King);
                let castle = castles.find(|castle| (castle.mv.from, castle.mv.to) == (from, to));
                return castle.map_or(Some(objection), |castle| self.castling_bar(seat, castle));
            }
        };
        match self.kind(to) {
            Some(_) if self.owned(seat).contains(to) => Some(Objection::OwnPiece),
            Some(_) if kind == Kind::Jester => Some(Objection::JesterCapturesNothing),
            Some(Kind::King) => Some(Objection::KingNotCaptured),
            Some(Kind::Jester) => self.jester_bar(seat, from, to),
            _ => self.danger(seat, Move::new(act, from, to)),
        }
    }

    fn piece_way(&self, kind: Kind, from: Cell, to: Cell) -> Result<Act, Objection> {
        if self.sight(from).contains(to) {
            Ok(Act::Go)
        } else if self.tables.lines(kind, from).any(|line| line.contains(&to)) {
            Err(Objection::Blocked)
        } else {
            Err(Objection::DoesNotMoveSo)
        }
    }

    fn pawn_way(&self, army: Seat, from: Cell, to: Cell) -> Result<Act, Objection> {
        let reach = self.tables.pawn_reach(army, from);
        let (captures, is_empty) = (reach.captures.contains(to), self.man(to).is_none());
        if captures && self.passed_cells(self.turn).contains(to) {
            return Ok(Act::EnPassant);
        }
        if captures && !is_empty {
            return Ok(Act::Go);
        }
        match reach.steps.iter().find(|&&(first, second)| first == to || second == Some(to)) {
            None if captures => Err(Objection::NothingToCapture),
            None => Err(Objection::DoesNotMoveSo),
            Some(&(first, _)) if first != to && !self.unmoved.contains(from) => Err(Objection::PawnHasMoved),
            Some(&(first, _)) if ((CellSet::of(first) | CellSet::of(to)) & self.occupied()).is_empty() => Ok(Act::Go),
            Some(_) => Err(Objection::Blocked),
        }
    }
}
