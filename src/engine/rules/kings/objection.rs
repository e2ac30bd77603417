//! Finding the rule that an illegal move breaks.

use super::Position;
use super::state::Man;
use crate::engine::board::Cell;
use crate::engine::rules::{Act, Game, Kind, Move, Objection, Seat};

impl Position {
    pub(super) fn object_to(&self, attempt: Move) -> Objection {
        let seat = self.turn();
        let objection = match attempt.act {
            Act::CastleShort | Act::CastleLong => self.object_to_castling(seat, attempt.act),
            Act::Go => self.object_to_going(attempt.from, attempt.to),
            Act::Drop(kind) if self.rules().drops.is_some() => self.drop_bar(seat, kind, attempt.to),
            _ => None,
        };
        objection.or_else(|| self.broken_law(attempt)).unwrap_or(Objection::NoSuchMove)
    }

    fn object_to_going(&self, from: Cell, to: Cell) -> Option<Objection> {
        let seat = self.turn();
        let Some(man @ Man { kind, army, .. }) = self.man(from) else { return Some(Objection::NoPiece) };
        if !self.owned(seat).contains(from) {
            return Some(Objection::NotYours);
        }
        let way = if kind == Kind::PAWN { self.pawn_way(army, from, to) } else { self.piece_way(man, from, to) };
        let act = match way {
            Ok(act) => act,
            Err(objection) => {
                let castle = self.castles(seat).iter().find(|castle| (castle.mv.from, castle.mv.to) == (from, to));
                return castle.map_or(Some(objection), |castle| self.object_to_castling(seat, castle.mv.act));
            }
        };
        match self.kind(to) {
            Some(_) if self.owned(seat).contains(to) => Some(Objection::OwnPiece),
            Some(_) if Some(kind) == self.rules().jester => Some(Objection::JesterCapturesNothing),
            Some(_) if !self.sight(from).contains(to) => Some(Objection::CannotCaptureSo),
            Some(Kind::KING) if self.rules().is_royal => Some(Objection::KingNotCaptured),
            victim @ Some(_) if victim == self.rules().jester => self.jester_bar(seat, from, to),
            _ => self.danger(seat, Move::new(act, from, to)),
        }
    }

    fn piece_way(&self, man: Man, from: Cell, to: Cell) -> Result<Act, Objection> {
        let reach = self.reach(man, from);
        let goes = reach.quiet.as_deref().unwrap_or(&reach.attacks).sight(self.occupied()).contains(to);
        let attacks = self.sight(from).contains(to);
        if goes || (attacks && self.man(to).is_some()) {
            Ok(Act::Go)
        } else if attacks {
            Err(Objection::NothingToCapture)
        } else {
            Err(self.rules().obstacle(man.kind, man.army, [from, to], self.state.unmoved.contains(from)))
        }
    }

    fn pawn_way(&self, army: Seat, from: Cell, to: Cell) -> Result<Act, Objection> {
        let reach = self.tables.pawn_reach(army, from);
        let (captures, is_empty) = (reach.captures.contains(to), self.man(to).is_none());
        if captures && self.passed_cells::<3>(self.turn()).contains(to) {
            return Ok(Act::EnPassant);
        }
        if (captures && !is_empty) || (reach.steps.contains(to) && is_empty) {
            return Ok(Act::Go);
        }
        let is_unmoved = self.state.unmoved.contains(from);
        match reach.doubles.iter().find(|double| double.to == to && (is_unmoved || !double.is_initial)) {
            Some(double) if is_empty && self.man(double.over).is_none() => Ok(Act::Go),
            Some(_) => Err(Objection::Blocked),
            None if reach.steps.contains(to) => Err(Objection::Blocked),
            None if captures => Err(Objection::NothingToCapture),
            None => Err(self.rules().obstacle(Kind::PAWN, army, [from, to], is_unmoved)),
        }
    }
}
