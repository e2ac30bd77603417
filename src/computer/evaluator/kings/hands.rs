//! How well a seat stands where captured pieces come back. There is no endgame then, and pawns' roads count for
//! little: what matters is material, and the fight around each king.

use super::Appraiser;
use super::weights::Role;
use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::kings::Position;
use crate::rules::{Game, Kind, Piece, Seat};

/// What a piece in the hand is worth, in percent of one on the board.
const IN_HAND: Score = 110;
/// For each cell that a slider sees.
const SIGHT: Score = 3;
/// By the king's moves between them, from 1: for a short-range piece near its own king, and near a rival's.
const GUARD: [Score; 4] = [36, 22, 6, 0];
const SIEGE: [Score; 6] = [40, 44, 28, 16, 8, 3];
/// For each row that a king has left its own side by, up to four, and from the rim to the centre.
const KING_ROW: Score = -22;
const KING_CENTRAL: Score = -70;
/// For each row that a pawn has come.
const PAWN_ROW: Score = 3;
/// In percent of its value, for a piece that is attacked and not guarded: off the move, and on it.
const HANGING: [Score; 2] = [-30, -8];
/// For a piece that nothing guards, which invites a drop with two threats.
const LOOSE: Score = -8;
const TEMPO: Score = 25;

/// The danger to a king for each cell next to it: that is attacked; that is attacked and has no other guard; that is
/// attacked twice and guarded less; and that is empty with no other guard, if there is something to drop there.
const ATTACKED: Score = 9;
const WEAK: Score = 15;
const OUTNUMBERED: Score = 14;
const HOLE: Score = 5;
/// For each kind in a rival's hand that can be dropped with a safe check, and for each piece in that hand.
const DROP_CHECK: Score = 16;
const HELD: Score = 5;
/// For each cell, up to three, to which the king can flee.
const FLIGHT: Score = -7;
const WORST_DANGER: Score = 220;

/// One seat's pieces, as they are counted up.
#[derive(Clone, Copy, Default)]
struct Army {
    /// What they attack, the king aside: at all, and twice over.
    sight: CellSet,
    twice: CellSet,
    court: CellSet,
    score: Score,
}

impl Appraiser {
    pub(super) fn appraise_with_hands(&self, position: &Position, seat: Seat) -> Score {
        let seats = || Seat::all(position.seats()).filter(|&other| position.fallen() != Some(other));
        let mut armies = [Army::default(); 3];
        seats().for_each(|seat| armies[seat.index()] = self.count_up(position, seat));
        let standing = |seat: Seat| {
            let tempo = TEMPO * Score::from(position.turn() == seat);
            let danger = self.danger(position, seat, &armies).clamp(0, WORST_DANGER);
            armies[seat.index()].score + self.exposure(position, seat, &armies) - danger * danger / 64 + tempo
        };
        let rivals: Score = seats().filter(|&other| other != seat).map(standing).sum();
        standing(seat) - rivals / (position.seats_in_play() as Score - 1)
    }

    pub(super) fn held_value(&self, kind: Kind) -> Score {
        self.values.of(kind) * IN_HAND / 100
    }

    /// What a piece gains by its cell, given where the kings are.
    pub(super) fn station(&self, position: &Position, piece: Piece, cell: Cell) -> Score {
        let row = self.terrain.post(piece.army, cell).row - 1;
        let near = |seat, by_distance: &[Score]| {
            let distance = position.king(seat).map(|king| self.terrain.distance(cell, king).max(1) as usize - 1);
            distance.and_then(|distance| by_distance.get(distance).copied()).unwrap_or(0)
        };
        let siege = || near(piece.owner.next(3), &SIEGE).max(near(piece.owner.next(3).next(3), &SIEGE));
        match piece.kind {
            Kind::KING => KING_ROW * row.min(4) + (f64::from(KING_CENTRAL) * self.terrain.centrality(cell)) as Score,
            Kind::PAWN => PAWN_ROW * row + (near(piece.owner, &GUARD) + siege()) / 3,
            kind if self.profile(kind).role == Role::Leaper => near(piece.owner, &GUARD) + siege(),
            _ => siege() / 3,
        }
    }

    fn count_up(&self, position: &Position, seat: Seat) -> Army {
        let mut army = Army::default();
        for cell in position.owned(seat) {
            let Some(piece) = position.piece(cell) else { continue };
            let sight = position.sight(cell);
            army.score += self.values.of(piece.kind) + self.station(position, piece, cell);
            if piece.kind == Kind::KING {
                army.court = sight;
                continue;
            }
            army.twice |= army.sight & sight;
            army.sight |= sight;
            if self.profile(piece.kind).role != Role::Leaper {
                army.score += SIGHT * sight.len() as Score;
            }
        }
        // Each further piece of one kind adds less.
        let held = |(kind, count): (Kind, u8)| self.held_value(kind) * (4 * Score::from(count) + 1) / 5;
        army.score += position.hand(seat).map(held).sum::<Score>();
        army
    }

    /// What it costs that pieces stand unguarded.
    fn exposure(&self, position: &Position, seat: Seat, armies: &[Army; 3]) -> Score {
        let (own, attacked) = (&armies[seat.index()], theirs(seat, armies, |army| army.sight | army.court));
        let cost = |cell| match position.kind(cell) {
            Some(kind) if attacked.contains(cell) => {
                self.values.of(kind) * HANGING[usize::from(position.turn() == seat)] / 100
            }
            Some(Kind::KING | Kind::PAWN) | None => 0,
            Some(_) => LOOSE,
        };
        (position.owned(seat) - own.sight - own.court).into_iter().map(cost).sum()
    }

    fn danger(&self, position: &Position, seat: Seat, armies: &[Army; 3]) -> Score {
        let (Some(king), own) = (position.king(seat), &armies[seat.index()]) else { return 0 };
        let (attacked, twice) = (theirs(seat, armies, |army| army.sight), theirs(seat, armies, |army| army.twice));
        let (empty, count) = (!position.occupied(), |cells: CellSet| (cells & own.court).len() as Score);
        let safe = (empty - own.sight) - (own.court - attacked);
        let (mut held, mut checks) = (0, 0);
        for rival in [seat.next(3), seat.next(3).next(3)] {
            for (kind, pieces) in position.hand(rival) {
                let mut landings = (self.terrain.origins(kind, rival, king) & safe).into_iter();
                held += if kind == Kind::PAWN { 0 } else { Score::from(pieces) };
                checks += Score::from(landings.any(|from| position.would_attack(kind, rival, from, king)));
            }
        }
        ATTACKED * count(attacked)
            + WEAK * count(attacked - own.sight)
            + OUTNUMBERED * count(twice - own.twice)
            + HOLE * count(empty - own.sight).min(4) * Score::from(held > 0)
            + DROP_CHECK * checks.min(3)
            + HELD * held.min(6)
            + FLIGHT * count(!position.owned(seat) - attacked).min(3)
    }
}

/// Cells of both rivals together.
fn theirs(seat: Seat, armies: &[Army; 3], cells: impl Fn(&Army) -> CellSet) -> CellSet {
    cells(&armies[seat.next(3).index()]) | cells(&armies[seat.next(3).next(3).index()])
}
