//! Finding the rule that an illegal move breaks.

use super::state::Man;
use super::{Mode, Position};
use crate::engine::board::{Cell, CellSet};
use crate::engine::rules::{Act, Game, Kind, Move, Objection, Seat};

impl Position {
    pub(super) fn object_to(&self, attempt: Move) -> Objection {
        let seat = self.turn();
        let objection = match attempt.act {
            Act::CastleShort | Act::CastleLong => {
                self.tables.castle(seat, attempt.act).and_then(|castle| self.castling_bar::<3>(seat, castle))
            }
            Act::Go => self.object_to_going(attempt.from, attempt.to),
            Act::Drop(kind) if self.rules().drops.is_some() => self.drop_bar(seat, kind, attempt.to),
            _ => None,
        };
        objection.unwrap_or(Objection::NoSuchMove)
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
                let mut castles = self.tables.castles(seat).iter().filter(|_| kind == Kind::KING);
                let castle = castles.find(|castle| (castle.mv.from, castle.mv.to) == (from, to));
                return castle.map_or(Some(objection), |castle| self.castling_bar::<3>(seat, castle));
            }
        };
        match self.kind(to) {
            Some(_) if self.owned(seat).contains(to) => Some(Objection::OwnPiece),
            Some(_) if Some(kind) == self.rules().jester => Some(Objection::JesterCapturesNothing),
            Some(_) if !self.sight(from).contains(to) => Some(Objection::CannotCaptureSo),
            Some(Kind::KING) => Some(Objection::KingNotCaptured),
            victim @ Some(_) if victim == self.rules().jester => self.jester_bar(seat, from, to),
            _ => self.danger(seat, Move::new(act, from, to)),
        }
    }

    fn piece_way(&self, Man { kind, army, .. }: Man, from: Cell, to: Cell) -> Result<Act, Objection> {
        let reach = self.tables.reach(kind, army, from);
        let goes = reach.quiet.as_deref().unwrap_or(&reach.attacks).sight(self.occupied()).contains(to);
        let attacks = self.sight(from).contains(to);
        if goes || (attacks && self.man(to).is_some()) {
            Ok(Act::Go)
        } else if attacks {
            Err(Objection::NothingToCapture)
        } else if self.rules().lines(kind, army, from, Mode::Either).any(|line| line.contains(&to)) {
            Err(Objection::Blocked)
        } else {
            Err(Objection::DoesNotMoveSo)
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
        let mut rays = self.rules().rays(Kind::PAWN, army, from).filter(|ray| ray.0.mode != Mode::Capture);
        let is_two_steps = self.rules().pawns.double_step && rays.any(|(_, line)| line.get(1) == Some(&to));
        match reach.doubles.iter().find(|double| double.1 == to).filter(|_| self.state.unmoved.contains(from)) {
            Some(&(over, _)) if ((CellSet::of(over) | CellSet::of(to)) & self.occupied()).is_empty() => Ok(Act::Go),
            Some(_) => Err(Objection::Blocked),
            None if reach.steps.contains(to) => Err(Objection::Blocked),
            None if captures => Err(Objection::NothingToCapture),
            None if is_two_steps => Err(Objection::PawnHasMoved),
            None => Err(Objection::DoesNotMoveSo),
        }
    }
}
