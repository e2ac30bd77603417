//! What a position of Katarenga shows the network.

use arrayvec::ArrayVec;

use super::{NEVER, PAWN, Racecourse, Squares, pawns};
use crate::engine::board::Cell;
use crate::engine::computer::family::{Changes, Features};
use crate::engine::computer::network::{Blend, Input, Inputs, Network, Survey, Term, terms};
use crate::engine::computer::score::Score;
use crate::engine::rules::katarenga::{PAWNS, Position};
use crate::engine::rules::{Act, Game, Move, Seat};

const COLOURS: usize = 4;

// A seat's wait is 0 on move and 1 off it. Its stage is its wait, and 2 more once a pawn is in a camp or safely next
// to one.
terms! {
    /// By wait, and by its pawns in camps.
    CAMPED[2][2];
    /// A pawn, by its seat's stage and its distance.
    DISTANCE[4][7];
    /// By four times the wait plus the distance of the leading pawn, and by the distance of the second.
    LEAD[8][6];
    /// A pawn on the far row, by four times the wait plus the leader's distance: safe, attacked, and also unguarded.
    ARRIVED[8][3];
    /// By stage, and by how many pawns can go to a safe square of the far row; to an attacked one that a second pawn
    /// sees; and to a safe square from which they would see a safe one there.
    RUNNERS[4][4];
    RAIDERS[4][4];
    SCOUTS[4][5];
    /// By wait, and by how many pawns are attacked and unguarded; attacked and guarded; and attacked twice but guarded
    /// once.
    HANGING[2][3];
    CONTESTED[2][4];
    OUTNUMBERED[2][3];
    /// By the pawns that another would avenge.
    SUPPORT[1][PAWNS + 1];
    /// A pawn, by its colour and its moves to safe squares.
    FREEDOM[COLOURS][8];
    /// By the rival's stage, and the squares of its own row that it sees: at all, and twice.
    GUARD[4][9];
    DOUBLE_GUARD[4][6];
    /// By the squares that it alone sees: in its own half, and in the rival's.
    CONTROL[2][24];
}

/// A pawn's kind is the colour that it stands on, and a camp is its hand.
pub fn inputs() -> Inputs {
    Inputs::new(2, COLOURS, 64, |seat, cell| if seat == Seat::First { cell } else { Cell::new(63 - cell.index()) })
}

/// Estimates, from which tuning starts. Each seat is shown its own features, and then its rival's.
pub fn prior(inputs: &Inputs) -> Network {
    let mut network = Network::zero(inputs, 2 * FEATURES, 150);
    let counted = |each: Score| move |count| [each * count as Score; 2];
    for wait in 0..2 {
        network.weigh(CAMPED, wait, |camped| [30 * camped as Score + 15 * (1 - wait as Score); 2]);
        network.weigh(CONTROL, wait, counted(3));
    }
    network.weigh(SUPPORT, 0, counted(5));
    (0..GUARD.rows).for_each(|stage| network.weigh(GUARD, stage, counted(4)));
    for row in 0..LEAD.rows {
        network.weigh(LEAD, row, |second| [[330, 330, 220, 140, 85, 50, 28, 12, 4][row % 4 + second]; 2]);
    }
    network
}

/// One seat's pawns, and what they see.
#[derive(Default)]
pub(super) struct Side {
    pub pawns: Squares,
    attacks: ArrayVec<(Cell, Squares), PAWNS>,
    pub seen: Squares,
    pub twice: Squares,
}

impl Racecourse<'_> {
    #[inline(always)]
    pub(super) fn side(&self, position: &Position, seat: Seat) -> Side {
        let mut side = Side { pawns: pawns(position, seat), ..Side::default() };
        for cell in side.pawns {
            let sight = self.layout.narrow_sight(cell, position.occupied().narrow());
            side.twice |= side.seen & sight;
            side.seen |= sight;
            _ = side.attacks.try_push((cell, sight));
        }
        side
    }

    #[inline(always)]
    fn input(&self, seat: Seat, cell: Cell) -> Input {
        self.inputs.piece(seat, self.layout.colour(cell) as usize, cell)
    }

    /// Adds one seat's features but for its guard, and returns its stage.
    #[inline(always)]
    fn race(&self, position: &Position, seat: Seat, [own, rival]: [&Side; 2], survey: &mut Survey) -> usize {
        let (wait, camped) = (usize::from(position.turn() != seat), position.camped(seat));
        let (far_row, safe) = (self.far_rows[seat.index()], !(rival.seen | own.pawns));
        let stage = wait + 2 * usize::from(camped > 0 || !((own.pawns & far_row) - rival.seen).is_empty());
        let approaches = (far_row & safe).into_iter().fold(Squares::EMPTY, |all, to| all | self.origins[to.index()]);
        let mut leaders = [if camped > 0 { 0 } else { NEVER }, NEVER];
        let (mut runners, mut raiders, mut scouts) = (0, 0, 0);
        for &(cell, sight) in &own.attacks {
            let distance = self.distance(seat, cell);
            leaders = [leaders[0].min(distance), leaders[1].min(leaders[0].max(distance))];
            survey.add(seat, DISTANCE.at(stage, distance.into()));
            survey.add(seat, FREEDOM.at(self.layout.colour(cell) as usize, (sight & safe).len()));
            let sees = |squares: Squares| usize::from((distance > 1) & !(sight & squares).is_empty());
            runners += sees(far_row & safe);
            raiders += sees((far_row & rival.seen & own.twice) - own.pawns);
            scouts += sees(approaches & safe);
        }
        let race = 4 * wait + usize::from(leaders[0].min(3));
        for cell in own.pawns & far_row {
            let danger = usize::from(rival.seen.contains(cell)) + usize::from((rival.seen - own.seen).contains(cell));
            show_both(survey, seat, ARRIVED.at(race, danger));
        }
        let (attacked, alone) = (own.pawns & rival.seen, own.seen - rival.seen);
        for feature in [
            LEAD.at(race, leaders[1].into()),
            RUNNERS.at(stage, runners),
            RAIDERS.at(stage, raiders),
            SCOUTS.at(stage, scouts),
            HANGING.at(wait, (attacked - own.seen).len()),
            CONTESTED.at(wait, (attacked & own.seen).len()),
            OUTNUMBERED.at(wait, ((own.pawns & own.seen & rival.twice) - own.twice).len()),
        ] {
            show_both(survey, seat, feature);
        }
        survey.add(seat, CAMPED.at(wait, camped));
        survey.add(seat, SUPPORT.at(0, (own.pawns & own.seen).len()));
        survey.add(seat, CONTROL.at(0, (alone - self.far_halves[seat.index()]).len()));
        survey.add(seat, CONTROL.at(1, (alone & self.far_halves[seat.index()]).len()));
        stage
    }
}

/// A race is judged by both runners together.
#[inline(always)]
fn show_both(survey: &mut Survey, seat: Seat, feature: u16) {
    survey.add(seat, feature);
    survey.add(seat.next(2), feature + FEATURES as u16);
}

impl Features for Racecourse<'_> {
    fn inputs(&self, position: &Position) -> Vec<Input> {
        let of = |seat| {
            let camped = (0..position.camped(seat)).map(move |nth| self.inputs.held(seat, 0, nth));
            pawns(position, seat).into_iter().map(move |cell| self.input(seat, cell)).chain(camped)
        };
        Seat::all(2).flat_map(of).collect()
    }

    #[inline(always)]
    fn changes(&self, before: &Position, mv: Move, _: &Position) -> Option<Changes> {
        let (mover, mut changes) = (before.turn(), Changes::default());
        match mv.act {
            Act::Camp => changes.come.push(self.inputs.held(mover, 0, before.camped(mover))),
            Act::Go => changes.come.push(self.input(mover, mv.to)),
            _ => return Some(changes),
        }
        changes.gone.push(self.input(mover, mv.from));
        if pawns(before, mover.next(2)).contains(mv.to) {
            changes.gone.push(self.input(mover.next(2), mv.to));
        }
        Some(changes)
    }

    #[inline(always)]
    fn survey(&self, position: &Position, survey: &mut Survey) {
        let (first, second) = (self.side(position, Seat::First), self.side(position, Seat::Second));
        let first_stage = self.race(position, Seat::First, [&first, &second], survey);
        let second_stage = self.race(position, Seat::Second, [&second, &first], survey);
        for (side, seat, stage) in [(&first, Seat::First, second_stage), (&second, Seat::Second, first_stage)] {
            let home = self.far_rows[seat.next(2).index()];
            show_both(survey, seat, GUARD.at(stage, (side.seen & home).len()));
            show_both(survey, seat, DOUBLE_GUARD.at(stage, (side.twice & home).len()));
        }
        let mover = position.turn();
        let mut base = [Seat::First, Seat::Second, Seat::First].map(|seat| PAWN * position.strength(seat) as Score);
        base[mover.index()] += 20 * PAWN * Score::from(self.is_about_to_win(position, mover));
        let phase = (first.attacks.len() + second.attacks.len()).saturating_sub(4) as f32 / (2 * PAWNS - 4) as f32;
        let waits = [Some(mover.index() as u8), Some(1 - mover.index() as u8), None];
        survey.blend = Blend { base, phase, force: 1.0, waits };
    }

    fn structures(&self, position: &Position) -> [u64; 3] {
        let [own, rival] = [position.turn(), position.turn().next(2)].map(|seat| pawns(position, seat));
        [
            own,
            rival,
            (own & self.far_halves[position.turn().index()]) | (rival - self.far_halves[position.turn().index()]),
        ]
        .map(Squares::scrambled)
    }
}
