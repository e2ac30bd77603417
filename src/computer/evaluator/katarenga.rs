//! Katarenga: a fight for pawns, and a race for the camps.

use super::Evaluator;
use crate::board::{Cell, CellSet};
use crate::computer::score::Score;
use crate::rules::katarenga::CAMPS;
use crate::rules::{Act, Game, Layout, Move, Position, Seat};

const PAWN: Score = 120;
/// For a pawn in a camp, on top of its part in the race.
const CAMPED: Score = 30;
/// By the moves that the two leading pawns need to fill the camps, if nothing stops them.
const LEAD: [Score; 9] = [0, 330, 220, 140, 85, 50, 28, 12, 4];
/// For each square that a side's pawns see, and again for each of its own row, where the rival must arrive.
const SIGHT: Score = 3;
const GUARD: Score = 4;
/// For each pawn that another would avenge.
const SUPPORT: Score = 5;
const TEMPO: Score = 15;
/// Further than any pawn that can arrive at all.
const NEVER: u8 = 64;

/// One layout, as a racecourse.
pub struct Race {
    layout: Layout,
    /// By seat.
    far_rows: [CellSet; 2],
    /// By seat, then square: the moves to a camp over an empty board.
    distances: [[u8; 64]; 2],
}

impl Race {
    pub fn on(layout: &Layout) -> Self {
        let board = layout.board();
        let far_rows = [board.rows(), 1].map(|y| board.row(y).collect());
        let sights: Vec<CellSet> = board.cells().map(|cell| layout.sight(cell, CellSet::EMPTY)).collect();
        let distances = far_rows.map(|far_row: CellSet| {
            let (mut distances, mut front) = ([NEVER; 64], far_row);
            for distance in 1..NEVER {
                front.into_iter().for_each(|cell| distances[cell.index()] = distance);
                let joins =
                    |cell: &Cell| distances[cell.index()] == NEVER && !(sights[cell.index()] & front).is_empty();
                front = board.cells().filter(joins).collect();
                if front.is_empty() {
                    break;
                }
            }
            distances
        });
        Self { layout: *layout, far_rows, distances }
    }

    fn distance(&self, seat: Seat, cell: Cell) -> u8 {
        self.distances[seat.index()][cell.index()]
    }

    fn is_about_to_win(&self, position: &Position, seat: Seat) -> bool {
        camped(position, seat) == CAMPS - 1 && !(position.owned(seat) & self.far_rows[seat.index()]).is_empty()
    }

    fn standing(&self, position: &Position, seat: Seat) -> Score {
        let (pawns, camped) = (position.owned(seat), camped(position, seat));
        let mut leaders = [if camped > 0 { 0 } else { NEVER }, NEVER];
        let (mut seen, mut score) = (CellSet::EMPTY, (PAWN + CAMPED) * camped as Score);
        for cell in pawns {
            let distance = self.distance(seat, cell);
            leaders = [leaders[0].min(distance), leaders[1].min(leaders[0].max(distance))];
            seen |= self.layout.sight(cell, position.occupied());
            score += PAWN;
        }
        let count = |cells: CellSet| (seen & cells).len() as Score;
        score
            + LEAD.get(usize::from(leaders[0] + leaders[1])).unwrap_or(&0)
            + SIGHT * count(!pawns)
            + GUARD * count(self.far_rows[seat.next(2).index()])
            + SUPPORT * count(pawns)
    }
}

impl Evaluator for Race {
    type Game = Position;

    const GUESSES: bool = true;

    fn node_cost(&self) -> f64 {
        0.5
    }

    fn evaluate(&self, position: &Position, seat: Seat) -> Score {
        let mover = position.turn();
        let lead = if self.is_about_to_win(position, mover) {
            20 * PAWN
        } else {
            self.standing(position, mover) - self.standing(position, mover.next(2)) + TEMPO
        };
        if seat == mover { lead } else { -lead }
    }

    fn promise(&self, position: &Position, mv: Move) -> Score {
        let distance = |cell| Score::from(self.distance(position.turn(), cell));
        16 * (distance(mv.from) - distance(mv.to))
    }

    fn is_tense(&self, position: &Position) -> bool {
        let (mover, rival) = (position.turn(), position.turn().next(2));
        camped(position, rival) == CAMPS
            || position.owned(mover).len() + camped(position, mover) < CAMPS
            || self.is_in_peril(position)
    }

    fn is_in_peril(&self, position: &Position) -> bool {
        self.is_about_to_win(position, position.turn().next(2))
    }

    fn may_threaten(&self, position: &Position, mv: Move) -> bool {
        camped(position, position.turn()) > 0 && self.distance(position.turn(), mv.to) == 1
    }

    fn gain(&self, position: &Position, mv: Move) -> Score {
        match mv.act {
            Act::Camp if camped(position, position.turn()) > 0 => 20 * PAWN,
            Act::Camp => PAWN,
            _ if !position.occupied().contains(mv.to) => 0,
            // The nearer a pawn is to the camps, the more of the race goes with it.
            _ => PAWN + PAWN / Score::from(self.distance(position.turn().next(2), mv.to)),
        }
    }

    fn may_pass(&self, position: &Position) -> bool {
        position.owned(position.turn()).len() > 2
    }
}

fn camped(position: &Position, seat: Seat) -> usize {
    position.camped(seat).unwrap_or(0)
}
