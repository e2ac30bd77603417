//! How well a seat stands: material, freedom, pawns, the safety of its king, and the hunt for a rival's.

use arrayvec::ArrayVec;

use super::phased::Phased;
use super::weights::{Role, WEIGHTS};
use super::{Appraiser, MAJOR};
use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::kings::Position;
use crate::rules::{Game, Kind, Seat};

/// Danger beyond this costs no more.
const WORST_DANGER: Score = 260;
/// Any further pieces count for their value and their cells alone.
const MOST_PIECES: usize = 64;

/// One seat's pieces, as they are counted up.
#[derive(Clone, Copy, Default)]
struct Army {
    pawns: CellSet,
    /// All but the pawns, the king and jesters.
    pieces: CellSet,
    /// The value of the pieces.
    force: Score,
    has_grand: bool,
    pawn_sight: CellSet,
    /// Of the pawns and pieces together.
    sight: CellSet,
    /// By size: what its pieces of that size see.
    sights: [CellSet; 3],
    /// The cells about its king.
    court: CellSet,
    score: Phased,
}

/// A piece, with what it sees.
struct Lookout {
    seat: Seat,
    army: Seat,
    kind: Kind,
    cell: Cell,
    sight: CellSet,
}

/// One position, as it is looked over.
struct Survey<'a> {
    appraiser: &'a Appraiser,
    position: &'a Position,
    /// By seat. A seat that is not in play has an empty one.
    armies: [Army; 3],
    lookouts: ArrayVec<Lookout, MOST_PIECES>,
}

impl Appraiser {
    pub(super) fn appraise(&self, position: &Position, seat: Seat) -> Score {
        let seats = || Seat::all(position.seats()).filter(|&other| position.fallen() != Some(other));
        let mut survey = Survey { appraiser: self, position, armies: Default::default(), lookouts: ArrayVec::new() };
        seats().for_each(|seat| survey.muster(seat));
        let (force, full) = (survey.armies.iter().map(|army| army.force).sum(), self.full_force);
        let standing = |seat: Seat| {
            let score = survey.army(seat).score + survey.pawns(seat) + survey.pieces(seat) + survey.king(seat);
            let [left, right] = rivals(seat).map(|prey| survey.hunt(seat, prey));
            score.blend(force, full) + left.max(right)
        };
        let mut others = seats().filter(|&other| other != seat);
        let lead = match (others.next(), others.next()) {
            (Some(left), Some(right)) => standing(seat) - (standing(left) + standing(right)) / 2,
            (Some(rival), None) => {
                let tempo = WEIGHTS.tempo.blend(force, full);
                let lead = standing(seat) - standing(rival) + if position.turn() == seat { tempo } else { -tempo };
                let (ahead, behind) = if lead > 0 { (seat, rival) } else { (rival, seat) };
                lead * survey.convertible(survey.army(ahead), survey.army(behind)) / 16
            }
            _ => 0,
        };
        // A lead fades as the draw for want of progress comes nearer.
        lead * (256 - position.quiet_moves().min(150) as Score) / 256
    }
}

impl Survey<'_> {
    fn army(&self, seat: Seat) -> &Army {
        &self.armies[seat.index()]
    }

    /// Cells of both rivals together.
    fn theirs(&self, seat: Seat, cells: impl Fn(&Army) -> CellSet) -> CellSet {
        let [left, right] = rivals(seat);
        cells(self.army(left)) | cells(self.army(right))
    }

    fn muster(&mut self, seat: Seat) {
        let (appraiser, position, army) = (self.appraiser, self.position, &mut self.armies[seat.index()]);
        let mut bishops = 0;
        for cell in position.owned(seat) {
            let Some(piece) = position.piece(cell) else { continue };
            army.score += appraiser.placement(piece, cell);
            match piece.kind {
                Kind::PAWN => {
                    army.pawns.insert(cell);
                    army.pawn_sight |= appraiser.terrain.post(piece.army, cell).captures;
                }
                Kind::KING => army.court = position.sight(cell),
                kind if appraiser.jester == Some(kind) => {}
                kind => {
                    let (profile, sight) = (appraiser.profile(kind), position.sight(cell));
                    army.pieces.insert(cell);
                    army.force += appraiser.values.of(kind);
                    army.has_grand |= profile.role == Role::Grand;
                    army.sights[profile.size] |= sight;
                    bishops += Score::from(profile.half.is_some());
                    _ = self.lookouts.try_push(Lookout { seat, army: piece.army, kind, cell, sight });
                }
            }
        }
        army.sight = army.pawn_sight | army.sights[0] | army.sights[1] | army.sights[2];
        army.score += WEIGHTS.bishop_pair * Score::from(bishops > 1);
    }

    fn pieces(&self, seat: Seat) -> Phased {
        let (terrain, position, army) = (&self.appraiser.terrain, self.position, self.army(seat));
        let (rival_pawns, harried) = (self.theirs(seat, |army| army.pawns), self.theirs(seat, |army| army.pawn_sight));
        let lesser = [0, 1].map(|size| self.theirs(seat, |army| army.sights[size]));
        let outranked = [CellSet::EMPTY, lesser[0], lesser[0] | lesser[1]];
        let loose = self.theirs(seat, |army| army.sight | army.court) - army.sight - army.court;
        let (room, on_move) = (!(army.pawns | harried), usize::from(position.turn() == seat));
        let mut score = WEIGHTS.loose_pawn[on_move] * count(army.pawns & loose);
        for &Lookout { kind, cell, sight, .. } in self.lookouts.iter().filter(|lookout| lookout.seat == seat) {
            let (profile, post) = (self.appraiser.profile(kind), terrain.post(seat, cell));
            let by_role = &WEIGHTS.pieces[profile.role as usize];
            score += profile.freedom[(sight & room).len().min(profile.freedom.len() - 1)];
            if harried.contains(cell) {
                score += WEIGHTS.harried[on_move];
            } else if outranked[profile.size].contains(cell) {
                score += WEIGHTS.outranked[on_move];
            } else if loose.contains(cell) {
                score += WEIGHTS.loose_piece[on_move];
            }
            if (post.road & army.pawns).is_empty() {
                score += by_role.open_road[usize::from((post.road & rival_pawns).is_empty())];
            }
            if army.pawn_sight.contains(cell) && ((post.ambush - post.road) & rival_pawns).is_empty() {
                score += by_role.outpost;
            }
            if let Some(half) = profile.half {
                score += WEIGHTS.bishop_pawn * (count(army.pawns & if half.contains(cell) { half } else { !half }) - 3);
            }
            score += by_role.astray * position.king(seat).map_or(0, |king| terrain.distance(king, cell).min(7) - 3);
        }
        score
    }

    fn pawns(&self, seat: Seat) -> Phased {
        let (terrain, army) = (&self.appraiser.terrain, self.army(seat));
        let rival_pawns = self.theirs(seat, |army| army.pawns);
        let mut score = WEIGHTS.supported * count(army.pawns & army.pawn_sight);
        for cell in army.pawns {
            let Some(pawn) = self.position.piece(cell) else { continue };
            let post = terrain.post(pawn.army, cell);
            if (post.flanks & army.pawns).is_empty() {
                score += WEIGHTS.isolated;
            } else if post.ahead.is_some_and(|ahead| army.pawn_sight.contains(ahead)) {
                score += WEIGHTS.abreast[0] + WEIGHTS.abreast[1] * (post.row - 2).min(5);
            }
            if !(post.road & army.pawns).is_empty() {
                score += WEIGHTS.doubled;
            } else if (post.ambush & rival_pawns).is_empty()
                && let (Some(steps), Some(ahead)) = (post.to_promotion, post.ahead)
            {
                let passed = WEIGHTS.passed[usize::from(steps).clamp(1, WEIGHTS.passed.len()) - 1];
                score += passed.percent(self.prospects(seat, ahead, post.road));
            }
        }
        score
    }

    /// How a passed pawn's chances compare with the usual, in percent.
    fn prospects(&self, seat: Seat, ahead: Cell, road: CellSet) -> Phased {
        let (terrain, position) = (&self.appraiser.terrain, self.position);
        let distance = |seat| position.king(seat).map_or(5, |king| terrain.distance(king, ahead).min(5)) - 3;
        let [left, right] = rivals(seat).map(distance);
        let is_free = (road & (position.occupied() | self.theirs(seat, |army| army.sight | army.court))).is_empty();
        Phased(100, 100)
            + WEIGHTS.passed_blocked * Score::from(position.kind(ahead).is_some())
            + WEIGHTS.passed_free * Score::from(is_free)
            + WEIGHTS.passed_escort * distance(seat)
            + WEIGHTS.passed_chaser * left.min(right)
    }

    fn king(&self, seat: Seat) -> Phased {
        let (terrain, position, army) = (&self.appraiser.terrain, self.position, self.army(seat));
        let Some(king) = position.king(seat) else { return Phased::default() };
        let post = terrain.post(seat, king);
        let near = count(post.shelter[0] & army.pawns).min(3);
        let far = count(post.shelter[1] & army.pawns).min(3 - near);
        let shelter = WEIGHTS.shelter[usize::from(post.wing > 0.4)];
        let exposed = WEIGHTS.king_exposed * Score::from((post.road & army.pawns).is_empty());

        let weak = (army.court & self.theirs(seat, |army| army.sight)) - army.sight;
        let no_grand = rivals(seat).iter().all(|&rival| !self.army(rival).has_grand);
        let mut danger = WEIGHTS.danger
            + WEIGHTS.danger_weak * count(weak).min(4)
            + WEIGHTS.danger_shelter * (near + far)
            + WEIGHTS.danger_no_grand * Score::from(no_grand);
        let unguarded = !(army.sight | army.court);
        for lookout in self.lookouts.iter().filter(|lookout| lookout.seat != seat) {
            let by_role = &WEIGHTS.pieces[self.appraiser.profile(lookout.kind).role as usize];
            if !(lookout.sight & army.court).is_empty() {
                danger += by_role.siege + WEIGHTS.danger_hit * count(lookout.sight & army.court).min(3);
            }
            let landings = (lookout.sight & unguarded & terrain.origins(lookout.kind, lookout.army, king))
                - position.owned(lookout.seat);
            if landings.into_iter().any(|from| position.would_attack(lookout.kind, lookout.army, from, king)) {
                danger += by_role.check;
            }
        }
        let cost = -danger.clamp(0, WORST_DANGER).pow(2) / 128;
        shelter[0] * near + shelter[1] * far + exposed + Phased(cost, cost).percent(WEIGHTS.danger_cost)
    }

    /// Guides a far stronger seat to a mate beyond its horizon: drive the king to the rim, close in, take its room.
    fn hunt(&self, hunter: Seat, prey: Seat) -> Score {
        let (terrain, position) = (&self.appraiser.terrain, self.position);
        let (pack, quarry) = (self.army(hunter), self.army(prey));
        let superiority = pack.force - 2 * quarry.force - MAJOR / 2 * Score::from(!quarry.pawns.is_empty());
        let (Some(own_king), Some(king), 1..) = (position.king(hunter), position.king(prey), superiority) else {
            return 0;
        };
        let nearness = |cell| (8 - terrain.distance(cell, king)).max(0);
        let rim = (120.0 * (1.0 - terrain.centrality(king))) as Score;
        let room = count(quarry.court - pack.sight - pack.court - position.owned(prey));
        let closing: Score = pack.pieces.into_iter().map(nearness).sum();
        (rim + 12 * nearness(own_king) + 4 * closing + 8 * (8 - room)).clamp(0, 1000) * superiority
            / pack.force.max(2 * MAJOR)
    }

    /// How much of a lead will tell, in sixteenths. With few pawns to promote, a small one seldom does.
    fn convertible(&self, ahead: &Army, behind: &Army) -> Score {
        let promotes = !self.position.rules().piece(Kind::PAWN).promotes_to.is_empty();
        if ahead.force - behind.force >= MAJOR || ahead.force >= 3 * MAJOR {
            return 16;
        }
        match count(ahead.pawns) {
            0 if ahead.force < MAJOR => 1,
            0 => 3,
            _ if !promotes && ahead.force < MAJOR => 4,
            pawns => (9 + 2 * pawns).min(16),
        }
    }
}

/// The other two seats. At a table of two, one of them has an empty army.
fn rivals(seat: Seat) -> [Seat; 2] {
    [seat.next(3), seat.next(3).next(3)]
}

/// Most sets here are empty, and that is quicker to see than their size.
fn count(cells: CellSet) -> Score {
    if cells.is_empty() { 0 } else { cells.len() as Score }
}
