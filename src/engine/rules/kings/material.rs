//! Whether there is enough on the board to win with.

use super::{Goal, Material, Position};
use crate::engine::board::CellSet;
use crate::engine::rules::{Game, Kind, Reason, Seat};

impl Position {
    /// The draw that the material left on the board forces, if any.
    pub(super) fn material_draw(&self) -> Option<Reason> {
        match self.rules().end.material {
            Material::BareKings => Seat::ALL.into_iter().all(|seat| self.is_bare(seat)).then_some(Reason::BareKings),
            Material::Chess => {
                let is_dead = self.state.pawns.is_empty() && !Seat::all(2).any(|seat| self.could_mate_in_chess(seat));
                is_dead.then_some(Reason::InsufficientMaterial)
            }
            Material::Apart => self.are_apart().then_some(Reason::InsufficientMaterial),
            Material::Any => None,
        }
    }

    /// Whether a seat wins when its last rival runs out of time.
    pub fn can_win_on_time(&self, seat: Seat) -> bool {
        match self.rules().end.material {
            _ if self.seats() > 2 && self.fallen().is_none() => true,
            Material::BareKings => {
                let is_for_rival = |goal: &Goal| goal.reason() == Reason::Extinction && !goal.has_reply;
                !self.is_bare(seat) || self.rules().is_giveaway() || self.rules().end.goals.iter().any(is_for_rival)
            }
            Material::Apart | Material::Any => true,
            Material::Chess => self.could_mate_in_chess(seat),
        }
    }

    fn is_bare(&self, seat: Seat) -> bool {
        self.owned(seat) == self.king(seat).into_iter().collect() && self.state.hands[seat.index()].is_empty()
    }

    /// Whether no piece can ever come to a cell that a rival's can.
    fn are_apart(&self) -> bool {
        let mut claimed = CellSet::EMPTY;
        Seat::all(self.seats()).all(|seat| {
            let (others, mut cells) = (claimed, self.owned(seat).into_iter());
            cells.all(|cell| {
                let range = self.man(cell).map_or(CellSet::EMPTY, |man| self.tables.range(man.kind, man.army, cell));
                claimed |= range;
                (range & others).is_empty()
            })
        })
    }

    fn king_cells(&self) -> CellSet {
        self.state.kings.iter().flatten().copied().collect()
    }

    /// One knight, or bishops of one colour, mate only where the rival's own pieces can hem the king in.
    fn could_mate_in_chess(&self, seat: Seat) -> bool {
        let (all, own) = (self.occupied() - self.king_cells(), self.owned(seat) - self.king_cells());
        let only = |cells: CellSet, kinds: &[Kind]| {
            cells.into_iter().filter_map(|cell| self.kind(cell)).all(|kind| kinds.contains(&kind))
        };
        if self.state.hands.iter().any(|hand| !hand.is_empty()) {
            !self.is_bare(seat)
        } else if own.is_empty() {
            false
        } else if only(own, &[Kind::N]) {
            own.len() > 1 || !only(all - own, &[Kind::Q])
        } else if only(own, &[Kind::B]) {
            let bishops = all.into_iter().filter(|&cell| self.kind(cell) == Some(Kind::B));
            let mut colours = bishops.map(|cell| self.board().site(cell)).map(|site| (site.x + site.y) % 2);
            let first = colours.next();
            colours.any(|colour| Some(colour) != first) || !only(all, &[Kind::B, Kind::R, Kind::Q])
        } else {
            true
        }
    }
}
