//! Katarenga: a fight for pawns, and a race for the camps.

use arrayvec::ArrayVec;

use super::accumulator::{Accumulator, Blend, Sample};
use super::phased::Phased;
use super::weights::{Term, Trend, Weights, terms};
use super::{Evaluator, Tension};
use crate::engine::board::{Bits, Cell};
use crate::engine::computer::score::Score;
use crate::engine::rules::katarenga::{CAMPS, PAWNS};
use crate::engine::rules::{Act, Game, Layout, Move, Position, Seat};

type Squares = Bits<1>;

/// What a pawn is worth in an exchange.
const PAWN: Score = 120;
/// Further than any pawn that can arrive at all.
const NEVER: u8 = 64;

// A seat's wait is 0 on move and 1 off it. Its stage is its wait, and 2 more once a pawn is in a camp or safely next
// to one. A pawn's distance is the moves that it needs to enter a camp over an empty board.
terms! {
    /// By its pawns, those in camps included.
    STRENGTH[1][PAWNS + 1] ~ 25;
    /// By wait.
    TEMPO[1][2] ~ 30;
    CAMPED[1][2] ~ 60;
    /// A pawn, by its colour and by its square as the first seat sees the board.
    SQUARE[4][64] ~ 4;
    /// A pawn, by its seat's stage and its distance.
    DISTANCE[4][7] ~ 10;
    /// By four times the wait plus the distance of the leading pawn, and by the distance of the second.
    LEAD[8][6] ~ 50;
    /// A pawn on the far row, by four times the wait plus the leader's distance: safe, attacked, and also unguarded.
    ARRIVED[8][3] ~ 60;
    /// By stage, and by how many pawns can go to a safe square of the far row; to an attacked one that a second pawn
    /// sees; and to a safe square from which they would see a safe one there.
    RUNNERS[4][4] ~ 50;
    RAIDERS[4][4] ~ 30;
    SCOUTS[4][5] ~ 20;
    /// By wait, and by how many pawns are attacked and unguarded; attacked and guarded; and attacked twice but guarded
    /// once.
    HANGING[2][3] ~ 40;
    CONTESTED[2][4] ~ 15;
    OUTNUMBERED[2][3] ~ 25;
    /// For each pawn that another would avenge.
    SUPPORT[1][1] ~ 10;
    /// A pawn, by its colour and its moves to safe squares.
    FREEDOM[4][8] ~ 6;
    /// By the rival's stage, and the squares of its own row that it sees: at all, and twice.
    GUARD[4][9] ~ 8;
    DOUBLE_GUARD[4][6] ~ 8;
    /// For each square that it alone sees: in its own half, and in the rival's.
    CONTROL[1][2] ~ 4;
}

/// Estimates, from which tuning starts.
pub fn prior() -> Weights {
    let mut weights = Weights::zero(TERMS, 150);
    let counted = |each: Score| (0..).map(move |count| Phased::even(each * count));
    weights.fill(STRENGTH, 0, counted(PAWN));
    weights.fill(CAMPED, 0, [Phased::even(30); 2]);
    weights.fill(TEMPO, 0, [Phased::even(15)]);
    weights.fill(SUPPORT, 0, [Phased::even(5)]);
    weights.fill(CONTROL, 0, [Phased::even(3); 2]);
    (0..GUARD.rows).for_each(|stage| weights.fill(GUARD, stage, counted(4)));
    for row in 0..LEAD.rows {
        let by_total = [330, 330, 220, 140, 85, 50, 28, 12, 4];
        weights.fill(LEAD, row, by_total.into_iter().skip(row % 4).map(Phased::even));
    }
    weights
}

pub fn trends() -> Vec<Trend> {
    let mut trends = vec![Trend::along(STRENGTH, 0, |pawns| 40.0 * pawns as f64)];
    for (term, each) in [(GUARD, 10.0), (DOUBLE_GUARD, 8.0), (FREEDOM, 5.0), (SCOUTS, 15.0), (RUNNERS, 40.0)] {
        trends.push(Trend::across(term, |count| each * count as f64));
        trends.extend((0..term.rows).map(|row| Trend::along(term, row, |count| each * (count as f64).sqrt())));
    }
    let from_rim = |square: usize| (square % 8).min(7 - square % 8);
    trends.extend((0..8).map(|y| Trend::across(SQUARE, |square| 20.0 * f64::from(square / 8 == y))));
    for colour in 0..SQUARE.rows {
        trends.push(Trend::along(SQUARE, colour, |_| 20.0));
        trends.extend((0..8).map(|y| Trend::along(SQUARE, colour, |square| 12.0 * f64::from(square / 8 == y))));
        trends.extend((0..4).map(|x| Trend::along(SQUARE, colour, |square| 8.0 * f64::from(from_rim(square) == x))));
    }
    trends
}

/// One seat's pawns, and what they see.
#[derive(Default)]
struct Side {
    pawns: Squares,
    attacks: ArrayVec<(Cell, Squares), PAWNS>,
    seen: Squares,
    twice: Squares,
}

/// What the seat on move has to mind.
#[derive(Clone, Copy, Default)]
pub struct KatarengaThreats {
    /// Its pawns that are attacked and unguarded.
    hanging: Squares,
    /// The squares that the rival sees, and that no second pawn of its own does.
    unsafe_squares: Squares,
}

/// One layout, as a racecourse.
pub struct KatarengaEvaluator<'a> {
    weights: &'a Weights,
    layout: Layout,
    /// By seat.
    far_rows: [Squares; 2],
    far_halves: [Squares; 2],
    /// By seat, then square.
    distances: [[u8; 64]; 2],
    /// By square: from where it is seen over an empty board.
    origins: [Squares; 64],
}

impl<'a> KatarengaEvaluator<'a> {
    pub fn on(layout: &Layout, weights: &'a Weights) -> Self {
        let board = layout.board();
        let far_rows = [8, 1].map(|y| board.row(y).collect());
        let far_halves = [5..=8, 1..=4].map(|rows| rows.flat_map(|y| board.row(y)).collect());
        let mut origins = [Squares::EMPTY; 64];
        for from in board.cells() {
            layout.narrow_sight(from, Squares::EMPTY).into_iter().for_each(|to| origins[to.index()].insert(from));
        }
        let distances = far_rows.map(|far_row: Squares| {
            let mut distances = [NEVER; 64];
            for (front, distance) in far_row.widen().spread(|cell| origins[cell.index()].widen()).zip(1..) {
                front.into_iter().for_each(|cell| distances[cell.index()] = distance);
            }
            distances
        });
        Self { weights, layout: *layout, far_rows, far_halves, distances, origins }
    }

    fn distance(&self, seat: Seat, cell: Cell) -> u8 {
        self.distances[seat.index()][cell.index()]
    }

    fn is_about_to_win(&self, position: &Position, seat: Seat) -> bool {
        camped(position, seat) == CAMPS - 1 && !(pawns(position, seat) & self.far_rows[seat.index()]).is_empty()
    }

    /// The place of the weight of a pawn on a square.
    fn square(&self, seat: Seat, cell: Cell) -> usize {
        SQUARE.at(self.layout.colour(cell) as usize, if seat == Seat::First { cell.index() } else { 63 - cell.index() })
    }

    #[inline(always)]
    fn survey<const LISTS: bool>(
        &self,
        position: &Position,
        accumulator: &mut Accumulator<LISTS>,
    ) -> (Blend, KatarengaThreats) {
        let (mover, occupied) = (position.turn(), position.occupied().narrow());
        let mut sides = [Side::default(), Side::default()];
        for (side, seat) in sides.iter_mut().zip([mover, mover.next(2)]) {
            side.pawns = pawns(position, seat);
            for cell in side.pawns {
                let sight = self.layout.narrow_sight(cell, occupied);
                side.twice |= side.seen & sight;
                side.seen |= sight;
                _ = side.attacks.try_push((cell, sight));
            }
        }
        let [own, rival] = &sides;
        let stage = self.standing(position, mover, [own, rival], accumulator);
        let rival_stage = self.standing(position, mover.next(2), [rival, own], accumulator);
        for (side, seat, stage) in [(own, mover, rival_stage), (rival, mover.next(2), stage)] {
            let home = self.far_rows[seat.next(2).index()];
            accumulator.add(seat, GUARD.at(stage, (side.seen & home).len()));
            accumulator.add(seat, DOUBLE_GUARD.at(stage, (side.twice & home).len()));
        }
        let on_board = (own.attacks.len() + rival.attacks.len()) as Score;
        let phase = Phased::FULL * (on_board - 4).max(0) / (2 * PAWNS as Score - 4);
        let view =
            KatarengaThreats { hanging: (own.pawns & rival.seen) - own.seen, unsafe_squares: rival.seen - own.twice };
        (Blend { phase, force: Phased::FULL, in_play: [true, true, false] }, view)
    }

    /// Tallies one seat's features but for its guard, and returns its stage.
    #[inline(always)]
    fn standing<const LISTS: bool>(
        &self,
        position: &Position,
        seat: Seat,
        [own, rival]: [&Side; 2],
        accumulator: &mut Accumulator<LISTS>,
    ) -> usize {
        let (wait, camped) = (usize::from(position.turn() != seat), camped(position, seat));
        let (far_row, safe) = (self.far_rows[seat.index()], !(rival.seen | own.pawns));
        let stage = wait + 2 * usize::from(camped > 0 || !((own.pawns & far_row) - rival.seen).is_empty());
        let approaches = (far_row & safe).into_iter().fold(Squares::EMPTY, |all, to| all | self.origins[to.index()]);
        let mut leaders = [if camped > 0 { 0 } else { NEVER }, NEVER];
        let (mut runners, mut raiders, mut scouts) = (0, 0, 0);
        for &(cell, sight) in &own.attacks {
            let distance = self.distance(seat, cell);
            leaders = [leaders[0].min(distance), leaders[1].min(leaders[0].max(distance))];
            accumulator.add(seat, self.square(seat, cell));
            accumulator.add(seat, DISTANCE.at(stage, distance.into()));
            accumulator.add(seat, FREEDOM.at(self.layout.colour(cell) as usize, (sight & safe).len()));
            let sees = |squares: Squares| usize::from((distance > 1) & !(sight & squares).is_empty());
            runners += sees(far_row & safe);
            raiders += sees((far_row & rival.seen & own.twice) - own.pawns);
            scouts += sees(approaches & safe);
        }
        let race = 4 * wait + usize::from(leaders[0].min(3));
        accumulator.add(seat, LEAD.at(race, leaders[1].into()));
        for cell in own.pawns & far_row {
            let danger = usize::from(rival.seen.contains(cell)) + usize::from((rival.seen - own.seen).contains(cell));
            accumulator.add(seat, ARRIVED.at(race, danger));
        }
        let (attacked, alone) = (own.pawns & rival.seen, own.seen - rival.seen);
        for weight in [
            STRENGTH.at(0, own.attacks.len() + camped),
            TEMPO.at(0, wait),
            RUNNERS.at(stage, runners),
            RAIDERS.at(stage, raiders),
            SCOUTS.at(stage, scouts),
            HANGING.at(wait, (attacked - own.seen).len()),
            CONTESTED.at(wait, (attacked & own.seen).len()),
            OUTNUMBERED.at(wait, ((own.pawns & own.seen & rival.twice) - own.twice).len()),
        ] {
            accumulator.add(seat, weight);
        }
        accumulator.add_times(seat, CAMPED.at(0, wait), camped as Score);
        accumulator.add_times(seat, SUPPORT.at(0, 0), (own.pawns & own.seen).len() as Score);
        accumulator.add_times(seat, CONTROL.at(0, 0), (alone - self.far_halves[seat.index()]).len() as Score);
        accumulator.add_times(seat, CONTROL.at(0, 1), (alone & self.far_halves[seat.index()]).len() as Score);
        stage
    }
}

impl Evaluator for KatarengaEvaluator<'_> {
    type Game = Position;
    type Threats = KatarengaThreats;

    const IS_HEURISTIC: bool = true;

    fn node_cost(&self) -> f64 {
        0.7
    }

    fn evaluate(&self, position: &Position, seat: Seat) -> (Score, KatarengaThreats) {
        let (mover, mut accumulator) = (position.turn(), Accumulator::<false>::new(self.weights));
        let (blend, view) = self.survey(position, &mut accumulator);
        let lead = if self.is_about_to_win(position, mover) { 20 * PAWN } else { accumulator.lead(mover, blend) };
        (if seat == mover { lead } else { -lead }, view)
    }

    fn sample(&self, position: &Position) -> Option<Sample> {
        let mut accumulator = Accumulator::<true>::new(self.weights);
        let (blend, _) = self.survey(position, &mut accumulator);
        (!self.is_about_to_win(position, position.turn())).then(|| accumulator.into_sample(blend))
    }

    fn promise(&self, position: &Position, view: &KatarengaThreats, mv: Move) -> Score {
        let seat = position.turn();
        let station = |cell| {
            self.weights.values[self.square(seat, cell)].blend(Phased::FULL / 2)
                + 60 / Score::from(self.distance(seat, cell))
        };
        let safety = if view.unsafe_squares.contains(mv.to) { -1 } else { Score::from(view.hanging.contains(mv.from)) };
        station(mv.to) - station(mv.from) + PAWN * safety
    }

    fn tension(&self, position: &Position) -> Tension {
        let (mover, rival) = (position.turn(), position.turn().next(2));
        if self.is_about_to_win(position, rival) {
            Tension::Threatened
        } else if camped(position, rival) == CAMPS || pawns(position, mover).len() + camped(position, mover) < CAMPS {
            Tension::Tense
        } else {
            Tension::Calm
        }
    }

    fn may_threaten(&self, position: &Position, mv: Move) -> bool {
        self.distance(position.turn(), mv.to) == 1 && camped(position, position.turn()) > 0
    }

    fn gain(&self, position: &Position, mv: Move) -> Score {
        match mv.act {
            Act::Camp if camped(position, position.turn()) > 0 => 20 * PAWN,
            Act::Camp => PAWN,
            _ if !position.occupied().narrow::<1>().contains(mv.to) => 0,
            // The nearer a pawn is to the camps, the more of the race goes with it.
            _ => PAWN + 2 * PAWN / Score::from(self.distance(position.turn().next(2), mv.to)),
        }
    }

    fn loses_exchange(&self, _: &Position, view: &KatarengaThreats, mv: Move, gain: Score) -> bool {
        gain < PAWN && mv.act == Act::Go && view.unsafe_squares.contains(mv.to)
    }

    fn may_pass(&self, position: &Position) -> bool {
        pawns(position, position.turn()).len() > 2
    }
}

#[inline(always)]
fn pawns(position: &Position, seat: Seat) -> Squares {
    position.owned(seat).narrow()
}

#[inline(always)]
fn camped(position: &Position, seat: Seat) -> usize {
    position.camped(seat).unwrap_or(0)
}
