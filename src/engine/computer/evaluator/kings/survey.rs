//! Looks a position over, and tallies its features: pieces, pawns, and the safety of each king.

use arrayvec::ArrayVec;

use super::general::{GENERAL, Role};
use super::pawns::{PawnCache, PawnStructure};
use super::terms::*;
use super::traits::{GameTraits, MAJOR, SIZES};
use crate::engine::board::{Bits, Cell};
use crate::engine::computer::evaluator::accumulator::{Accumulator, Blend};
use crate::engine::computer::evaluator::phased::Phased;
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::Position;
use crate::engine::rules::{Game, Kind, Seat};

/// Any further pieces of a seat count for their cells alone.
const MOST_PIECES: usize = 40;

/// With drops, the danger to a king for each cell next to it: that is attacked; that is attacked and has no other
/// guard; that is attacked twice and guarded less; that is empty with no other guard, if there is something to drop
/// there; and to which it can flee.
const DANGER_ATTACKED: Score = 9;
const DANGER_WEAK: Score = 15;
const DANGER_OUTNUMBERED: Score = 14;
const DANGER_HOLE: Score = 5;
const DANGER_FLIGHT: Score = -7;
/// For each kind in a rival's hand that can be dropped with a safe check, and for each piece in that hand.
const DANGER_DROP_CHECK: Score = 16;
const DANGER_HELD: Score = 5;

/// What some pieces attack.
#[derive(Clone, Copy, Default)]
pub struct Attacks<const W: usize> {
    /// By size: what the pieces of that size or less attack. Kings aside.
    pub up_to: [Bits<W>; SIZES],
    /// By two at least, kings aside.
    twice: Bits<W>,
    /// By a king.
    court: Bits<W>,
}

impl<const W: usize> Attacks<W> {
    #[inline(always)]
    fn pieces(&self) -> Bits<W> {
        self.up_to[SIZES - 1]
    }

    #[inline(always)]
    pub fn all(&self) -> Bits<W> {
        self.pieces() | self.court
    }

    #[inline(always)]
    pub fn doubly(&self) -> Bits<W> {
        self.twice | (self.pieces() & self.court)
    }

    /// What is attacked by something of less than this size.
    #[inline(always)]
    pub fn below(&self, size: usize) -> Bits<W> {
        size.checked_sub(1).map_or(Bits::EMPTY, |size| self.up_to[size])
    }
}

/// A piece, with what it sees.
struct Lookout<const W: usize> {
    army: Seat,
    kind: Kind,
    cell: Cell,
    sight: Bits<W>,
}

/// One seat's pieces, as they are counted up.
#[derive(Default)]
struct Army<const W: usize> {
    /// None with drops, where a pawn is a piece like any other.
    pawns: PawnStructure<W>,
    /// The value of the pieces but for pawns and jesters.
    force: Score,
    has_grand: bool,
    attacks: Attacks<W>,
    /// By seat: what a rival's pieces add to the danger to its king.
    dangers: [Score; 3],
}

pub struct Survey<'a, const W: usize, const LISTS: bool> {
    traits: &'a GameTraits,
    position: &'a Position,
    occupied: Bits<W>,
    pub accumulator: Accumulator<'a, LISTS>,
    /// By seat. A seat that is not in play has an empty one.
    armies: [Army<W>; 3],
}

impl<'a, const W: usize, const LISTS: bool> Survey<'a, W, LISTS> {
    #[inline(always)]
    pub fn new(traits: &'a GameTraits, position: &'a Position, accumulator: Accumulator<'a, LISTS>) -> Self {
        Self { traits, position, occupied: position.occupied().narrow(), accumulator, armies: Default::default() }
    }

    #[inline(always)]
    pub fn run(&mut self, cache: &PawnCache<W>) -> Blend {
        let position = self.position;
        let in_play = Seat::ALL.map(|seat| seat.index() < position.seats() && position.fallen() != Some(seat));
        let seats = || Seat::ALL.into_iter().filter(|seat| in_play[seat.index()]);
        if !self.traits.has_drops {
            let pawns = cache.accumulator(&self.traits.terrain, position, &mut self.accumulator);
            self.armies.iter_mut().zip(pawns).for_each(|(army, pawns)| army.pawns = pawns);
        }
        let mut lookouts = [ArrayVec::new(), ArrayVec::new(), ArrayVec::new()];
        for seat in seats() {
            self.muster(seat, &mut lookouts[seat.index()]);
        }
        let mut waits = [0; 3];
        for seat in rivals(position.turn()) {
            waits[seat.index()] = 1 + usize::from(seat != position.turn().next(3) && position.seats_in_play() == 3);
        }
        for seat in seats() {
            self.pieces(seat, waits[seat.index()], &lookouts[seat.index()]);
        }
        for seat in seats() {
            self.king(seat);
            if !self.traits.has_drops {
                self.passed_pawns(seat);
                let [left, right] = rivals(seat).map(|prey| self.hunt(seat, prey, &lookouts[seat.index()]));
                self.accumulator.add_times(seat, HUNT.at(0, 0), left.max(right));
            }
        }
        for (seat, goals) in Seat::ALL.into_iter().zip(&self.traits.goals) {
            goals.tally(position, seat, &mut self.accumulator);
        }
        self.blend(in_play)
    }

    pub fn attacks(&self, seat: Seat) -> &Attacks<W> {
        &self.army(seat).attacks
    }

    /// Of both rivals together.
    #[inline(always)]
    pub fn rival_attacks(&self, seat: Seat) -> Attacks<W> {
        let [left, right] = rivals(seat).map(|rival| self.attacks(rival));
        Attacks {
            up_to: std::array::from_fn(|size| left.up_to[size] | right.up_to[size]),
            twice: left.twice | right.twice | (left.pieces() & right.pieces()),
            court: left.court | right.court,
        }
    }

    #[inline(always)]
    fn army(&self, seat: Seat) -> &Army<W> {
        &self.armies[seat.index()]
    }

    #[inline(always)]
    fn muster(&mut self, seat: Seat, lookouts: &mut ArrayVec<Lookout<W>, MOST_PIECES>) {
        let (traits, position, army) = (self.traits, self.position, &mut self.armies[seat.index()]);
        let (mut attacks, mut seen, mut bishops) = (Attacks::default(), army.pawns.sight, 0);
        attacks.up_to[0] = seen;
        for cell in position.owned(seat).narrow() - army.pawns.cells {
            let Some(piece) = position.piece(cell) else { continue };
            self.accumulator.add(seat, CELL.at(piece.kind.index(), traits.terrain.original(piece.army, cell).index()));
            let (profile, sight) = (traits.piece(piece.kind), position.sight_among(cell, self.occupied));
            if traits.king == Some(piece.kind) {
                attacks.court = sight;
            } else if traits.jester != Some(piece.kind) {
                army.force += profile.value * Score::from(piece.kind != Kind::PAWN);
                army.has_grand |= profile.role == Role::Grand;
                bishops += Score::from(profile.half.is_some());
                attacks.up_to[profile.size] |= sight;
                attacks.twice |= seen & sight;
                seen |= sight;
                _ = lookouts.try_push(Lookout { army: piece.army, kind: piece.kind, cell, sight });
            }
        }
        for size in 1..SIZES {
            attacks.up_to[size] |= attacks.up_to[size - 1];
        }
        army.attacks = attacks;
        self.accumulator.add_times(seat, BISHOP_PAIR.at(0, 0), Score::from(bishops > 1));
        for (kind, pieces) in position.hand(seat) {
            (0..pieces).for_each(|nth| self.accumulator.add(seat, HELD.at(kind.index(), nth.into())));
        }
    }

    #[inline(always)]
    fn pieces(&mut self, seat: Seat, wait: usize, lookouts: &[Lookout<W>]) {
        let (traits, position, pawns) = (self.traits, self.position, self.army(seat).pawns);
        let (own, theirs) = (*self.attacks(seat), self.rival_attacks(seat));
        let [left, right] = rivals(seat).map(|rival| self.army(rival).pawns.cells);
        let (rival_pawns, room) = (left | right, !(pawns.cells | theirs.up_to[0]));
        let accumulator = &mut self.accumulator;
        accumulator.add(seat, TEMPO.at(0, wait));
        accumulator.add_times(seat, CONTROL.at(0, 0), count(own.all() - theirs.all()));
        accumulator.add_times(seat, CONTROL.at(0, 1), count((own.twice & theirs.all()) - theirs.twice));
        let loose_pawns = count((pawns.cells & theirs.all()) - own.all());
        accumulator.add_times(seat, THREAT.at(Kind::PAWN.index(), Threat::Unguarded.column(wait)), loose_pawns);
        let mut imperilled = 0;
        for &Lookout { kind, cell, sight, .. } in lookouts {
            let (profile, row) = (traits.piece(kind), kind.index());
            accumulator.add(seat, FREEDOM.at(row, (sight & room).len()));
            if theirs.all().contains(cell) {
                let threat = match theirs.below(profile.size).contains(cell) {
                    true if theirs.up_to[0].contains(cell) => Threat::ByPawn,
                    true => Threat::ByLesser,
                    false if own.all().contains(cell) => Threat::Guarded,
                    false => Threat::Unguarded,
                };
                imperilled += Score::from(!matches!(threat, Threat::Guarded));
                accumulator.add(seat, THREAT.at(row, threat.column(wait)));
            } else {
                accumulator.add_times(seat, LOOSE.at(row, 0), Score::from(!own.all().contains(cell)));
            }
            if let Some(king) = position.king(seat) {
                accumulator.add(seat, OWN_KING.at(row, traits.terrain.distance(king, cell) as usize));
            }
            if traits.has_drops {
                continue;
            }
            let post = traits.terrain.post(seat, cell);
            let road = post.road.narrow();
            let open_road = OPEN_ROAD.at(row, usize::from((road & rival_pawns).is_empty()));
            accumulator.add_times(seat, open_road, Score::from((road & pawns.cells).is_empty()));
            let is_outpost = pawns.sight.contains(cell) & ((post.ambush.narrow() - road) & rival_pawns).is_empty();
            accumulator.add_times(seat, OUTPOST.at(row, 0), Score::from(is_outpost));
            if let Some(half) = profile.half.as_ref().map(|half| half.narrow::<W>()) {
                let blockers = pawns.cells & if half.contains(cell) { half } else { !half };
                accumulator.add_times(seat, BISHOP_PAWN.at(0, 0), blockers.len() as Score - 3);
            }
        }
        accumulator.add_times(seat, FORKED.at(0, wait), Score::from(imperilled > 1));
        for rival in rivals(seat) {
            if let Some(king) = position.king(rival) {
                self.armies[rival.index()].dangers[seat.index()] = self.siege(seat, wait, lookouts, rival, king);
            }
        }
    }

    /// Tallies a seat's attack on one rival's king, and returns the danger that it makes.
    #[inline(always)]
    fn siege(&mut self, seat: Seat, wait: usize, lookouts: &[Lookout<W>], rival: Seat, king: Cell) -> Score {
        let (traits, position, (own, guards)) =
            (self.traits, self.position, (*self.attacks(seat), *self.attacks(rival)));
        let gives_check = |kind, army, landings: Bits<W>| {
            let mut landings = (landings & traits.terrain.origins(kind, army, king).narrow()).into_iter();
            landings.any(|from| position.would_attack(kind, army, from, king))
        };
        let safe = !(guards.pieces() | (guards.court - own.twice) | position.owned(seat).narrow());
        let mut danger = 0;
        for &Lookout { kind, army, cell, sight } in lookouts {
            let (by_role, row) = (&GENERAL.pieces[traits.piece(kind).role as usize], kind.index());
            self.accumulator.add(seat, RIVAL_KING.at(row, traits.terrain.distance(king, cell) as usize));
            if let hits @ 1.. = count(sight & guards.court).min(3) {
                self.accumulator.add(seat, SIEGE.at(row, hits as usize - 1));
                danger += by_role.siege + GENERAL.danger_hit * hits;
            }
            if gives_check(kind, army, sight & safe) {
                self.accumulator.add(seat, CHECK.at(row, wait));
                danger += by_role.check;
            }
        }
        if !traits.has_drops {
            return danger;
        }
        let safe = !(self.occupied | guards.pieces() | (guards.court - own.pieces()));
        let (mut held, mut checks) = (0, 0);
        for (kind, pieces) in position.hand(seat) {
            held += if kind == Kind::PAWN { 0 } else { Score::from(pieces) };
            if gives_check(kind, seat, safe) {
                self.accumulator.add(seat, DROP_CHECK.at(kind.index(), wait));
                checks += 1;
            }
        }
        let holes = count(guards.court - self.occupied - guards.pieces()).min(4) * Score::from(held > 0);
        DANGER_HOLE * holes + DANGER_DROP_CHECK * checks.min(3) + DANGER_HELD * held.min(6)
    }

    #[inline(always)]
    fn king(&mut self, seat: Seat) {
        let Some(king) = self.position.king(seat) else { return };
        let (own, theirs, pawns) = (*self.attacks(seat), self.rival_attacks(seat), self.army(seat).pawns.cells);
        let weak = count((own.court & theirs.pieces()) - own.pieces());
        let outnumbered = count((own.court & theirs.twice) - own.twice);
        let flights = count(own.court - self.position.owned(seat).narrow() - theirs.all());
        self.accumulator.add(seat, WEAK.at(0, weak as usize));
        self.accumulator.add(seat, OUTNUMBERED.at(0, outnumbered as usize));
        self.accumulator.add(seat, FLIGHTS.at(0, flights as usize));
        let danger = if self.traits.has_drops {
            DANGER_ATTACKED * count(own.court & theirs.pieces())
                + DANGER_WEAK * weak
                + DANGER_OUTNUMBERED * outnumbered
                + DANGER_FLIGHT * flights.min(3)
        } else {
            let post = self.traits.terrain.post(seat, king);
            let near = count(post.shelter[0].narrow() & pawns).min(3);
            let far = count(post.shelter[1].narrow() & pawns).min(3 - near);
            let wing = usize::from(post.wing > 0.4);
            self.accumulator.add_times(seat, SHELTER.at(wing, 0), near);
            self.accumulator.add_times(seat, SHELTER.at(wing, 1), far);
            self.accumulator.add_times(seat, EXPOSED.at(0, 0), Score::from((post.road.narrow() & pawns).is_empty()));
            let no_grand = rivals(seat).iter().all(|&rival| !self.army(rival).has_grand);
            GENERAL.danger
                + GENERAL.danger_weak * weak.min(4)
                + GENERAL.danger_shelter * (near + far)
                + GENERAL.danger_no_grand * Score::from(no_grand)
        };
        let [from_next, from_last] = rivals(seat).map(|rival| self.army(seat).dangers[rival.index()]);
        let column = ((danger + from_next + from_last + DANGER_STEP / 2).max(0) / DANGER_STEP) as usize;
        self.accumulator.add(seat, DANGER.at(0, column));
        if self.position.seats_in_play() == 3 && from_next != from_last {
            let is_next = usize::from(from_next > from_last);
            self.accumulator.add(rivals(seat)[1 - is_next], ASSAULT.at(is_next, column));
        }
    }

    #[inline(always)]
    fn passed_pawns(&mut self, seat: Seat) {
        let (terrain, position) = (&self.traits.terrain, self.position);
        for cell in self.army(seat).pawns.passed {
            let post = terrain.post(position.piece(cell).map_or(seat, |pawn| pawn.army), cell);
            let (Some(steps @ 1..), Some(ahead)) = (post.to_promotion, post.ahead) else { continue };
            let distance = |seat| position.king(seat).map_or(5, |king| terrain.distance(king, ahead).min(5)) - 3;
            let [left, right] = rivals(seat).map(distance);
            let is_free = (post.road.narrow() & (self.occupied | self.rival_attacks(seat).all())).is_empty();
            for (term, times) in [
                (PASSED, 1),
                (PASSED_BLOCKED, Score::from(self.occupied.contains(ahead))),
                (PASSED_FREE, Score::from(is_free)),
                (PASSED_ESCORT, distance(seat)),
                (PASSED_CHASER, left.min(right)),
            ] {
                self.accumulator.add_times(seat, term.at(0, usize::from(steps) - 1), times);
            }
        }
    }

    /// Guides a far stronger seat to a mate beyond its horizon: drive the king to the rim, close in, take its room.
    #[inline(always)]
    fn hunt(&self, hunter: Seat, prey: Seat, lookouts: &[Lookout<W>]) -> Score {
        let (terrain, position) = (&self.traits.terrain, self.position);
        let (pack, quarry) = (self.army(hunter), self.army(prey));
        let superiority = pack.force - 2 * quarry.force - MAJOR / 2 * Score::from(!quarry.pawns.cells.is_empty());
        let (Some(own_king), Some(king), 1..) = (position.king(hunter), position.king(prey), superiority) else {
            return 0;
        };
        let nearness = |cell| (8 - terrain.distance(cell, king)).max(0);
        let rim = (120.0 * (1.0 - terrain.centrality(king))) as Score;
        let room = count(quarry.attacks.court - pack.attacks.all() - position.owned(prey).narrow());
        let closing: Score = lookouts.iter().map(|lookout| nearness(lookout.cell)).sum();
        (rim + 12 * nearness(own_king) + 4 * closing + 8 * (8 - room)).clamp(0, 1000) * superiority
            / pack.force.max(2 * MAJOR)
    }

    #[inline(always)]
    fn blend(&self, in_play: [bool; 3]) -> Blend {
        let (position, full) = (self.position, self.traits.full_force);
        let left: Score = self.armies.iter().map(|army| army.force).sum();
        let mut blend = Blend { phase: left.min(full) * Phased::FULL / full, force: Phased::FULL, in_play };
        if self.traits.has_drops {
            return blend;
        }
        if position.seats_in_play() == 2 && self.traits.goals.is_empty() {
            let (mover, [left, right]) = (position.turn(), rivals(position.turn()));
            let rival = if in_play[left.index()] { left } else { right };
            let (ahead, behind) = if self.accumulator.lead(mover, blend) > 0 { (mover, rival) } else { (rival, mover) };
            blend.force = blend.force * self.convertible(ahead, behind) / 16;
        }
        // A lead fades as the draw for want of progress comes nearer.
        blend.force = blend.force * (256 - position.quiet_moves().min(150) as Score) / 256;
        blend
    }

    /// How much of a lead will tell, in sixteenths. With few pawns to promote, a small one seldom does.
    fn convertible(&self, leader: Seat, rival: Seat) -> Score {
        let (ahead, behind) = (self.army(leader), self.army(rival));
        if ahead.force - behind.force >= MAJOR || ahead.force >= 3 * MAJOR {
            return 16;
        }
        let promotes = !self.position.rules().promotions(Kind::PAWN, leader).is_empty();
        match count(ahead.pawns.cells) {
            0 if ahead.force < MAJOR => 1,
            0 => 3,
            _ if !promotes && ahead.force < MAJOR => 4,
            pawns => (9 + 2 * pawns).min(16),
        }
    }
}

/// The other two seats. At a table of two, one of them has an empty army.
#[inline(always)]
pub fn rivals(seat: Seat) -> [Seat; 2] {
    [seat.next(3), seat.next(3).next(3)]
}

/// Most sets here are empty, and that is quicker to see than their size.
#[inline(always)]
fn count<const W: usize>(cells: Bits<W>) -> Score {
    if cells.is_empty() { 0 } else { cells.len() as Score }
}
