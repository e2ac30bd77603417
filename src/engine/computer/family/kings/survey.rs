//! Looks a position over for what the inputs do not show: the pieces' freedom, threats, and the attack on each king.

use arrayvec::ArrayVec;

use super::attacks::Attacks;
use super::rivals;
use super::terms::*;
use super::traits::{GameTraits, MAJOR};
use crate::engine::board::{Bits, Cell};
use crate::engine::computer::network::{Blend, Survey, Term};
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::Position;
use crate::engine::rules::{Game, Kind, Seat};

/// Any further pieces of a seat count for their values and cells alone.
const MOST_PIECES: usize = 40;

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
    pawns: Bits<W>,
    /// The value of all its pieces, and of those on the board that are neither pawns nor jesters.
    material: Score,
    force: Score,
    /// How many pieces make up that force.
    pieces: usize,
    /// It has at most two knights, or their like, and no pawn.
    cannot_force_mate: bool,
    attacks: Attacks<W>,
}

pub struct Surveyor<'a, const W: usize> {
    traits: &'a GameTraits,
    position: &'a Position,
    occupied: Bits<W>,
    survey: &'a mut Survey,
    is_duel: bool,
    /// By seat. A seat that is not in play has an empty one.
    armies: [Army<W>; 3],
}

impl<'a, const W: usize> Surveyor<'a, W> {
    #[inline(always)]
    pub fn new(traits: &'a GameTraits, position: &'a Position, survey: &'a mut Survey) -> Self {
        let (occupied, is_duel) = (position.occupied().narrow(), position.seats_in_play() == 2);
        Self { traits, position, occupied, survey, is_duel, armies: Default::default() }
    }

    #[inline(always)]
    pub fn run(mut self) {
        let (position, mut waits, mut in_order) = (self.position, [None; 3], ArrayVec::<Seat, 3>::new());
        let mut lookouts = [ArrayVec::new(), ArrayVec::new(), ArrayVec::new()];
        let [next, last] = rivals(position.turn());
        for seat in [position.turn(), next, last] {
            if seat.index() < position.seats() && position.fallen() != Some(seat) {
                waits[seat.index()] = Some(in_order.len() as u8);
                in_order.push(seat);
                self.muster(seat, &mut lookouts[seat.index()]);
            }
        }
        let mut base = [0; 3];
        for (wait, &seat) in in_order.iter().enumerate() {
            let [left, right] = rivals(seat).map(|rival| &self.army(rival).attacks);
            let (theirs, lookouts) = (left.joined(right), &lookouts[seat.index()]);
            self.pieces(seat, wait, lookouts, &theirs);
            self.king(seat, &theirs);
            let mut hunt = 0;
            for (side, rival) in rivals(seat).into_iter().enumerate() {
                if let Some(king) = position.king(rival) {
                    self.siege([seat, rival], side, wait, lookouts, king);
                    hunt = hunt.max(self.hunt([seat, rival], lookouts, king));
                }
            }
            if !self.traits.has_drops {
                self.passed_pawns(seat, theirs.all());
            }
            if let Some(goals) = self.traits.goals.get(seat.index()) {
                goals.survey(position, seat, self.survey);
            }
            base[seat.index()] = self.army(seat).material + hunt;
        }
        let left: Score = self.armies.iter().map(|army| army.force).sum();
        let phase = (left as f32 / self.traits.full_force as f32).min(1.0);
        self.survey.blend = Blend { base, phase, force: self.force([in_order[0], in_order[1]]), waits };
    }

    #[inline(always)]
    fn army(&self, seat: Seat) -> &Army<W> {
        &self.armies[seat.index()]
    }

    #[inline(always)]
    fn muster(&mut self, seat: Seat, lookouts: &mut ArrayVec<Lookout<W>, MOST_PIECES>) {
        let (traits, position) = (self.traits, self.position);
        let owned = position.owned(seat).narrow();
        let mut army = Army { pawns: owned & position.pawns().narrow(), ..Army::default() };
        army.material = traits.piece(Kind::PAWN).value * army.pawns.len() as Score;
        for cell in army.pawns {
            let sight = traits.terrain.post(self.pawns_army(seat, cell), cell).captures.narrow();
            army.attacks.add(0, sight);
        }
        for cell in owned - army.pawns {
            let Some(piece) = position.piece(cell) else { continue };
            let (profile, sight) = (traits.piece(piece.kind), position.sight_among(cell, self.occupied));
            army.material += profile.value;
            if traits.king == Some(piece.kind) {
                army.attacks.court = sight;
            } else if traits.jester != Some(piece.kind) {
                army.force += profile.value;
                army.attacks.add(profile.size, sight);
                _ = lookouts.try_push(Lookout { army: piece.army, kind: piece.kind, cell, sight });
            }
        }
        for (kind, count) in position.hand(seat) {
            army.material += traits.piece(kind).value * Score::from(count);
        }
        army.pieces = lookouts.len();
        army.cannot_force_mate = army.pawns.is_empty()
            && match lookouts.as_slice() {
                [] => true,
                [one] => !traits.piece(one.kind).confines,
                // Unlike leapers may mate together, and any two may stalemate.
                [one, other] => one.kind == other.kind && !traits.piece(one.kind).confines && !traits.stalemate_loses,
                _ => false,
            };
        self.armies[seat.index()] = army;
    }

    #[inline(always)]
    fn pawns_army(&self, seat: Seat, cell: Cell) -> Seat {
        self.position.fallen().and_then(|_| self.position.piece(cell)).map_or(seat, |pawn| pawn.army)
    }

    #[inline(always)]
    fn pieces(&mut self, seat: Seat, wait: usize, lookouts: &[Lookout<W>], theirs: &Attacks<W>) {
        let (traits, survey, king) = (self.traits, &mut *self.survey, self.position.king(seat));
        let Army { pawns, attacks: own, .. } = self.armies[seat.index()];
        let room = !(pawns | theirs.pawns());
        survey.add(seat, TEMPO.at(0, wait));
        survey.add(seat, CONTROL.at(0, (own.all() - theirs.all()).len() / 2));
        survey.add(seat, CONTROL.at(1, ((own.twice & theirs.all()) - theirs.twice).len()));
        for _ in (pawns & theirs.all()) - own.all() {
            survey.add(seat, THREAT.at(Kind::PAWN.index(), Threat::Unguarded.column(wait)));
        }
        for &Lookout { kind, cell, sight, .. } in lookouts {
            let row = kind.index();
            survey.add(seat, FREEDOM.at(row, (sight & room).len()));
            if theirs.all().contains(cell) {
                let threat = match theirs.below(traits.piece(kind).size).contains(cell) {
                    true if theirs.pawns().contains(cell) => Threat::ByPawn,
                    true => Threat::ByLesser,
                    false if own.all().contains(cell) => Threat::Guarded,
                    false => Threat::Unguarded,
                };
                survey.add(seat, THREAT.at(row, threat.column(wait)));
            } else {
                survey.add_if(!own.all().contains(cell), seat, LOOSE.at(row, 0));
            }
            let distance = king.map_or(usize::MAX, |king| traits.terrain.distance(king, cell));
            survey.add_if(distance <= NEAR, seat, GUARD.at(row, distance.wrapping_sub(1)));
        }
    }

    /// One seat's attack on the king of the rival on one `side`: 0 for the next seat, and 1 for the last.
    #[inline(always)]
    fn siege(&mut self, [seat, rival]: [Seat; 2], side: usize, wait: usize, lookouts: &[Lookout<W>], king: Cell) {
        let (traits, position, is_duel, survey) = (self.traits, self.position, self.is_duel, &mut *self.survey);
        let (own, guards) = (&self.armies[seat.index()].attacks, &self.armies[rival.index()].attacks);
        let mut show = |holds: bool, term: Term, kind, column| {
            survey.add_if(holds, rival, term.at(party_row(DEFENDER[if is_duel { 0 } else { 1 - side }], kind), column));
            if !is_duel {
                survey.add_if(holds, seat, term.at(party_row(DEFENDER.len() + side, kind), column));
            }
        };
        let gives_check = |kind, army, landings: Bits<W>| {
            let mut landings = (landings & traits.terrain.origins(kind, army, king).narrow()).into_iter();
            landings.any(|from| position.would_attack(kind, army, from, king))
        };
        let safe = !(guards.pieces() | (guards.court - own.twice) | position.owned(seat).narrow());
        for &Lookout { kind, army, cell, sight } in lookouts {
            let (distance, hits) = (traits.terrain.distance(king, cell), (sight & guards.court).len());
            show(distance <= NEAR, APPROACH, kind, distance.wrapping_sub(1));
            show(hits > 0, SIEGE, kind, hits.wrapping_sub(1));
            if gives_check(kind, army, sight & safe) {
                show(true, CHECK, kind, wait);
            }
        }
        let hits = (own.pawns() & guards.court).len();
        show(hits > 0, SIEGE, Kind::PAWN, hits.wrapping_sub(1));
        let safe = !(self.occupied | guards.pieces() | (guards.court - own.pieces()));
        for (kind, _) in position.hand(seat) {
            show(gives_check(kind, seat, safe), DROP_CHECK, kind, wait);
        }
    }

    #[inline(always)]
    fn king(&mut self, seat: Seat, theirs: &Attacks<W>) {
        let position = self.position;
        let Some(king) = position.king(seat) else { return };
        let Army { pawns, attacks: own, .. } = self.armies[seat.index()];
        let [next, last] = rivals(seat);
        for (term, cells) in [
            (WEAK, (own.court & theirs.pieces()) - own.pieces()),
            (OUTNUMBERED, (own.court & theirs.twice) - own.twice),
            (FLIGHTS, own.court - position.owned(seat).narrow() - theirs.all()),
            (HOLES, own.court - self.occupied - own.pieces()),
            (SHELTER, self.traits.terrain.post(seat, king).shelter.narrow() & pawns),
        ] {
            self.survey.add(seat, term.at(0, cells.len()));
            if !self.is_duel {
                self.survey.add(next, term.at(1, cells.len()));
                self.survey.add(last, term.at(2, cells.len()));
            }
        }
        if self.traits.has_drops {
            let held = position.hand(next).chain(position.hand(last)).filter(|held| held.0 != Kind::PAWN);
            self.survey.add(seat, ARSENAL.at(0, held.map(|held| usize::from(held.1)).sum()));
        }
    }

    #[inline(always)]
    fn passed_pawns(&mut self, seat: Seat, watched: Bits<W>) {
        let (terrain, position, pawns) = (&self.traits.terrain, self.position, self.army(seat).pawns);
        let rival_pawns = position.pawns().narrow() - pawns;
        for cell in pawns {
            let post = terrain.post(self.pawns_army(seat, cell), cell);
            if !((post.ambush.narrow() & rival_pawns) | (post.road.narrow() & pawns)).is_empty() {
                continue;
            }
            let (Some(steps @ 1..), Some(ahead)) = (post.to_promotion, post.ahead) else { continue };
            let row = usize::from(steps).min(PASSED.rows) - 1;
            let distance = |seat| position.king(seat).map_or(usize::MAX, |king| terrain.distance(king, ahead));
            let is_free = (post.road.narrow() & (self.occupied | watched)).is_empty();
            let [left, right] = rivals(seat);
            self.survey.add(seat, PASSED.at(row, usize::from(!self.occupied.contains(ahead)) + usize::from(is_free)));
            self.survey.add(seat, ESCORT.at(row, distance(seat)));
            self.survey.add(seat, CHASER.at(row, distance(left).min(distance(right))));
        }
    }

    /// Guides a far stronger seat to a mate beyond its horizon: drive the king to the rim, close in, take its room.
    /// Games teach nothing of this, since it changes no result that they can see.
    #[inline(always)]
    fn hunt(&self, [hunter, prey]: [Seat; 2], lookouts: &[Lookout<W>], king: Cell) -> Score {
        let (terrain, position) = (&self.traits.terrain, self.position);
        let (pack, quarry) = (self.army(hunter), self.army(prey));
        let superiority = pack.force - 2 * quarry.force - MAJOR / 2 * Score::from(!quarry.pawns.is_empty());
        let Some(own_king) =
            position.king(hunter).filter(|_| superiority > 0 && pack.force > 0 && !self.traits.has_drops)
        else {
            return 0;
        };
        let nearness = |cell| 8_usize.saturating_sub(terrain.distance(cell, king)) as Score;
        let rim = (120.0 * (1.0 - terrain.centrality(king))) as Score;
        let room = (quarry.attacks.court - pack.attacks.all() - position.owned(prey).narrow()).len() as Score;
        let closing: Score = lookouts.iter().map(|lookout| nearness(lookout.cell)).sum();
        (rim + 12 * nearness(own_king) + 4 * closing + 8 * (8 - room)).clamp(0, 1000) * superiority
            / pack.force.max(2 * MAJOR)
    }

    /// How much of a lead will tell. It fades as the draw for want of progress comes nearer.
    #[inline(always)]
    fn force(&self, [mover, next]: [Seat; 2]) -> f32 {
        if self.traits.has_drops {
            return 1.0;
        }
        let sixteenths = if !self.traits.goals.is_empty() || self.traits.is_giveaway || self.traits.king.is_none() {
            16
        } else if self.is_duel {
            let is_ahead = self.army(mover).material > self.army(next).material;
            self.convertible(if is_ahead { [mover, next] } else { [next, mover] })
        } else {
            self.convertible_among_three()
        };
        (sixteenths * (256 - self.position.quiet_moves().min(150))) as f32 / (16.0 * 256.0)
    }

    /// In sixteenths. With few pawns to promote, a small lead seldom wins.
    #[inline(always)]
    fn convertible(&self, [leader, rival]: [Seat; 2]) -> usize {
        let (ahead, behind) = (self.army(leader), self.army(rival));
        if ahead.cannot_force_mate {
            return usize::from(!behind.cannot_force_mate);
        } else if ahead.force - behind.force >= MAJOR || ahead.force >= 3 * MAJOR {
            return 16;
        }
        let promotes = !self.position.rules().promotions(Kind::PAWN, leader).is_empty();
        match ahead.pawns.len() {
            0 if ahead.force < MAJOR => 1,
            0 => 3,
            _ if !promotes && ahead.force < MAJOR => 4,
            pawns => (9 + 2 * pawns).min(16),
        }
    }

    /// In sixteenths. A single piece seldom mates while a third king harries it.
    #[inline(always)]
    fn convertible_among_three(&self) -> usize {
        let of_army = |army: &Army<W>| match army.cannot_force_mate {
            true => 0,
            false if army.pawns.is_empty() && army.pieces == 1 => 5,
            false => 16,
        };
        self.armies.iter().map(of_army).fold(0, usize::max)
    }
}
