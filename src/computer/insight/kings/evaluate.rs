//! How well a seat stands: material, freedom, pawns, the safety of its king, and the hunt for a rival's.

use super::phased::Phased;
use super::{Appraiser, MINOR};
use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::kings::Position;
use crate::rules::{Game, Kind, Seat};

const TEMPO: Score = 12;
const DOUBLED: Phased = Phased(-10, -20);
const ISOLATED: Phased = Phased(-8, -12);
const SUPPORTED: Phased = Phased(7, 6);
/// By the steps to promotion, for a pawn that no rival pawn can stop.
const PASSED: [Phased; 6] =
    [Phased(0, 0), Phased(60, 120), Phased(32, 72), Phased(12, 40), Phased(2, 18), Phased(0, 8)];
const OPEN_ROAD: Phased = Phased(18, 6);
/// For each pawn just before the king, and one step further.
const SHELTER: [Phased; 2] = [Phased(16, 0), Phased(9, 0)];
const HARRIED_BY_PAWN: Phased = Phased(-40, -30);
const HANGING: Phased = Phased(-14, -14);
const WORST_SIEGE: Score = 450;

/// One seat's pieces, as they are counted up.
#[derive(Clone, Copy, Default)]
struct Army {
    pawns: CellSet,
    /// All but the pawns and the king.
    pieces: CellSet,
    /// The value of the pieces.
    force: Score,
    pawn_sight: CellSet,
    sight: CellSet,
    /// The cells about its king.
    court: CellSet,
    /// How many rival pieces bear on the court, and how heavily.
    besiegers: Score,
    siege: Score,
    score: Phased,
}

impl Appraiser {
    pub(super) fn appraise(&self, position: &Position, seat: Seat) -> Score {
        let seats = Seat::all(position.seats()).filter(|&other| position.fallen() != Some(other));
        let mut armies = [Army::default(); 3];
        for seat in seats.clone() {
            self.muster(position, seat, &mut armies[seat.index()]);
        }
        for seat in seats.clone() {
            self.deploy(position, seat, &mut armies);
        }
        let (force, full) = (armies.iter().map(|army| army.force).sum(), self.array * position.seats() as Score);
        let standing = |seat: Seat| {
            let score = armies[seat.index()].score
                + self.pawn_structure(position, seat, &armies)
                + self.safety(position, seat, &armies);
            let prey = seats.clone().filter(|&other| other != seat);
            score.blend(force, full) + prey.map(|prey| self.hunt(position, seat, prey, &armies)).max().unwrap_or(0)
        };
        let mut rivals = seats.clone().filter(|&other| other != seat);
        let lead = match (rivals.next(), rivals.next()) {
            (Some(left), Some(right)) => standing(seat) - (standing(left) + standing(right)) / 2,
            (Some(rival), None) => {
                let lead = standing(seat) - standing(rival) + if position.turn() == seat { TEMPO } else { -TEMPO };
                let (ahead, behind) = if lead > 0 { (seat, rival) } else { (rival, seat) };
                if is_drawish(position, &armies[ahead.index()], &armies[behind.index()]) { lead / 8 } else { lead }
            }
            _ => 0,
        };
        // A lead fades as the draw for want of progress comes nearer.
        lead * (256 - position.quiet_moves().min(150) as Score) / 256
    }

    fn muster(&self, position: &Position, seat: Seat, army: &mut Army) {
        let mut bishops = 0;
        for cell in position.owned(seat) {
            let Some(piece) = position.piece(cell) else { continue };
            army.score += self.placement(piece, cell);
            match piece.kind {
                Kind::Pawn => {
                    army.pawns.insert(cell);
                    army.pawn_sight |= self.terrain.post(piece.army, cell).captures;
                }
                Kind::King => army.court = self.terrain.reach(Kind::King, cell),
                Kind::Jester => {}
                kind => {
                    army.pieces.insert(cell);
                    army.force += self.values.of(kind);
                    bishops += Score::from(kind == Kind::Bishop);
                }
            }
        }
        army.sight = army.pawn_sight | army.court;
        army.score += self.bishop_pair * Score::from(bishops > 1);
    }

    /// Counts what a seat's pieces see: room to move in, and the courts of rival kings.
    fn deploy(&self, position: &Position, seat: Seat, armies: &mut [Army; 3]) {
        let (own, rivals) = (seat.index(), rivals(seat));
        let harried = armies[rivals[0]].pawn_sight | armies[rivals[1]].pawn_sight;
        let room = !(position.owned(seat) | harried);
        for cell in armies[own].pieces {
            let Some(kind) = position.kind(cell) else { continue };
            let (sight, freedom) = (position.sight(cell), self.freedoms[kind.index()]);
            let army = &mut armies[own];
            army.sight |= sight;
            army.score += freedom.weight * ((sight & room).len() as Score - freedom.usual);
            if harried.contains(cell) {
                army.score += HARRIED_BY_PAWN;
            }
            if kind == Kind::Rook && (self.terrain.post(seat, cell).road & army.pawns).is_empty() {
                army.score += OPEN_ROAD;
            }
            for rival in rivals {
                let hits = sight & armies[rival].court;
                if !hits.is_empty() {
                    armies[rival].besiegers += 1;
                    armies[rival].siege += 2 + (self.values.of(kind) / 300).min(3) + hits.len().min(3) as Score;
                }
            }
        }
    }

    fn pawn_structure(&self, position: &Position, seat: Seat, armies: &[Army; 3]) -> Phased {
        let (army, [left, right]) = (&armies[seat.index()], rivals(seat));
        let rival_pawns = armies[left].pawns | armies[right].pawns;
        let mut score = SUPPORTED * (army.pawns & army.pawn_sight).len() as Score;
        for cell in army.pawns {
            let Some(pawn) = position.piece(cell) else { continue };
            let post = self.terrain.post(pawn.army, cell);
            if (post.flanks & army.pawns).is_empty() {
                score += ISOLATED;
            }
            if !(post.road & army.pawns).is_empty() {
                score += DOUBLED;
            } else if (post.ambush & rival_pawns).is_empty()
                && let (Some(steps), Some(ahead)) = (post.to_promotion, post.ahead)
            {
                score += self.passed_pawn(position, seat, steps.into(), ahead);
            }
        }
        score
    }

    fn passed_pawn(&self, position: &Position, seat: Seat, steps: usize, ahead: Cell) -> Phased {
        let Phased(middle, end) = PASSED[steps.min(PASSED.len() - 1)];
        let distance = |seat| position.king(seat).map_or(5, |king| self.terrain.distance(king, ahead).min(5));
        let chaser = rivals(seat).map(|rival| distance(Seat::ALL[rival])).into_iter().min().unwrap_or(0);
        let end = end + end * (2 * chaser - distance(seat) - 3) / 10;
        if position.kind(ahead).is_some() { Phased(middle / 2, end / 2) } else { Phased(middle, end) }
    }

    fn safety(&self, position: &Position, seat: Seat, armies: &[Army; 3]) -> Phased {
        let (army, [left, right]) = (&armies[seat.index()], rivals(seat));
        let hanging = (army.pieces | army.pawns) & ((armies[left].sight | armies[right].sight) - army.sight);
        let mut score = HANGING * hanging.len() as Score;
        if let Some(king) = position.king(seat) {
            let post = self.terrain.post(seat, king);
            let [near, far] = post.shelter.map(|cells| (cells & army.pawns).len().min(3) as Score);
            let shelter = SHELTER[0] * near + SHELTER[1] * far.min(3 - near);
            // Pawns before a king in the middle have better things to do.
            score += if post.wing > 0.4 { shelter + Phased(-16, 0) } else { shelter.scaled(0.3) };
        }
        let danger = if army.besiegers > 1 { army.siege * army.siege / 2 } else { 2 * army.siege }.min(WORST_SIEGE);
        score + Phased(-danger, -danger / 8)
    }

    /// Guides a far stronger seat to a mate beyond its horizon: drive the king to the rim, close in, take its room.
    fn hunt(&self, position: &Position, hunter: Seat, prey: Seat, armies: &[Army; 3]) -> Score {
        let (pack, quarry) = (&armies[hunter.index()], &armies[prey.index()]);
        let (Some(own_king), Some(king)) = (position.king(hunter), position.king(prey)) else { return 0 };
        let superiority = pack.force - 2 * quarry.force;
        if superiority <= 0 {
            return 0;
        }
        let nearness = |cell| (8 - self.terrain.distance(cell, king)).max(0);
        let rim = (120.0 * (1.0 - self.terrain.centrality(king))) as Score;
        let room = (quarry.court - pack.sight - position.owned(prey)).len() as Score;
        let closing: Score = pack.pieces.into_iter().map(nearness).sum();
        (rim + 12 * nearness(own_king) + 4 * closing + 8 * (12 - room)) * superiority.min(pack.force) / pack.force
    }
}

/// The indices of the other two seats. At a table of two, one of them has an empty army.
fn rivals(seat: Seat) -> [usize; 2] {
    [seat.next(3).index(), seat.next(3).next(3).index()]
}

/// With no pawn to promote, less than a major piece more seldom mates.
fn is_drawish(position: &Position, ahead: &Army, behind: &Army) -> bool {
    let promotes = !position.tables().rules.pawns.promote_to.is_empty();
    (ahead.pawns.is_empty() || (!promotes && ahead.force < MINOR))
        && ahead.force - behind.force < MINOR
        && ahead.force < 3 * MINOR
}
