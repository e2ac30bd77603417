//! What a position with kings shows the network.

use super::KingsGame;
use super::survey::Surveyor;
use crate::engine::board::{Bits, Cell};
use crate::engine::computer::family::{Changes, Features};
use crate::engine::computer::network::{Input, Survey};
use crate::engine::rules::kings::Position;
use crate::engine::rules::{Game, Kind, Move, Piece, Seat};

impl<const W: usize> KingsGame<'_, W> {
    #[inline(always)]
    fn input(&self, position: &Position, cell: Cell) -> Option<Input> {
        let (Piece { kind, owner, army, .. }, places) = (position.piece(cell)?, &position.rules().places);
        // An inherited pawn walks another way, so it is shown where the heir's own would have come as far.
        let cell = if army == owner { cell } else { places.image(owner, places.original(army, cell)) };
        Some(self.inputs.piece(owner, self.traits.piece(kind).plane, cell))
    }

    #[inline(always)]
    fn held(&self, seat: Seat, kind: Kind, nth: u8) -> Input {
        self.inputs.held(seat, self.traits.piece(kind).plane, nth.into())
    }
}

impl<const W: usize> Features for KingsGame<'_, W> {
    fn inputs(&self, position: &Position) -> Vec<Input> {
        let mut inputs: Vec<_> =
            position.occupied().into_iter().filter_map(|cell| self.input(position, cell)).collect();
        for seat in Seat::ALL {
            position
                .hand(seat)
                .for_each(|(kind, count)| inputs.extend((0..count).map(|nth| self.held(seat, kind, nth))));
        }
        inputs
    }

    #[inline(always)]
    fn changes(&self, before: &Position, mv: Move, after: &Position) -> Option<Changes> {
        if before.fallen() != after.fallen() {
            return None;
        }
        let (mover, mut changes) = (before.turn(), Changes::default());
        let (earlier, later) = (before.occupied().narrow::<W>(), after.occupied().narrow());
        let named = Bits::of(mv.from) | Bits::of(mv.to);
        for cell in earlier & (named | !later) {
            changes.gone.try_push(self.input(before, cell)?).ok()?;
        }
        for cell in later & (named | !earlier) {
            changes.come.try_push(self.input(after, cell)?).ok()?;
        }
        if let Some(kind) = mv.dropped() {
            changes.gone.try_push(self.held(mover, kind, after.held(mover, kind))).ok()?;
        } else if self.traits.has_drops
            && let Some(victim) = before.victim(mv)
        {
            let kind = victim.promoted_from.unwrap_or(victim.kind);
            changes.come.try_push(self.held(mover, kind, before.held(mover, kind))).ok()?;
        }
        Some(changes)
    }

    #[inline(always)]
    fn survey(&self, position: &Position, survey: &mut Survey) {
        Surveyor::<W>::new(self.traits, position, survey).run();
    }

    #[inline(always)]
    fn structures(&self, position: &Position) -> [u64; 3] {
        let (pawns, own) = (position.pawns().narrow::<W>(), position.owned(position.turn()).narrow());
        [pawns, own - pawns, position.occupied().narrow() - own - pawns].map(Bits::scrambled)
    }
}
