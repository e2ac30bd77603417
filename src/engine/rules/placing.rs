//! Troika and Cornered: each pawn is placed where the last one could move.

use super::fen::{self, FenError};
use super::{Act, Game, Kind, Layout, Move, MoveList, Objection, Outcome, Piece, Reason, Seat, zobrist};
use crate::engine::board::{Board, Cell, CellSet};

/// Both sides' pawns in Troika.
const PAWNS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlacingGoal {
    /// Troika: three of one's own on a straight line.
    Line,
    /// Cornered: the last placement.
    LastPawn,
}

impl PlacingGoal {
    /// The squares along one side of the board.
    pub fn side(self) -> usize {
        if self == Self::Line { 8 } else { 4 }
    }
}

#[derive(Clone, Debug)]
pub struct Position {
    layout: Layout,
    goal: PlacingGoal,
    /// By seat.
    pawns: [CellSet; 2],
    placed: usize,
    latest: Option<Cell>,
    line: Option<[Cell; 3]>,
    hash: u64,
}

impl Position {
    pub fn opening(layout: Layout, goal: PlacingGoal) -> Self {
        Self { layout, goal, pawns: [CellSet::EMPTY; 2], placed: 0, latest: None, line: None, hash: 0 }
    }

    /// The colours, the pawns, and the square of the one that was placed last. The turn follows from their number.
    pub fn fen(&self) -> String {
        let letter = |cell| self.piece(cell).map(|pawn| ["P", "p"][pawn.owner.index()].to_owned());
        let latest = self.latest.map_or("-", |cell| self.board().name(cell));
        format!("{} {} {latest}", self.layout, fen::write_rows(self.board(), letter))
    }

    /// The position, and the number of its move.
    pub fn from_fen(goal: PlacingGoal, text: &str) -> Result<(Self, u16), FenError> {
        let [layout, rows, latest] = fen::fields(text, ["", "", "-"])?;
        let layout = Layout::read(layout, goal.side()).map_err(|_| FenError::Layout)?;
        let mut pawns = fen::read_rows(layout.board(), rows, |text| fen::take_one_of(text, "Pp"))?;
        let (latest, mut position) = (layout.board().named(latest), Self::opening(layout, goal));
        // They are placed anew by turns, the latest last.
        pawns.sort_by_key(|pawn| Some(pawn.0) == latest);
        while !pawns.is_empty() {
            let next = pawns.iter().position(|pawn| pawn.1 == ['P', 'p'][position.turn().index()]);
            let next = next.filter(|_| position.line.is_none() && position.placed < PAWNS).ok_or(FenError::Pawns)?;
            position.play_unchecked(Move::on(Act::Place, pawns.remove(next).0));
        }
        let round = position.placed as u16 / 2 + 1;
        if position.latest == latest { Ok((position, round)) } else { Err(FenError::Pawns) }
    }

    pub fn pawns(&self, seat: Seat) -> CellSet {
        self.pawns[seat.index()]
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The three pawns that won Troika.
    pub fn winning_line(&self) -> Option<[Cell; 3]> {
        self.line
    }

    pub fn occupied(&self) -> CellSet {
        self.pawns[0] | self.pawns[1]
    }

    /// The line that a pawn of the seat on move would complete on `cell`, at any slope and spacing.
    fn line_through(&self, cell: Cell) -> Option<[Cell; 3]> {
        let board = self.board();
        let offset = |other| (board.site(other).x - board.site(cell).x, board.site(other).y - board.site(cell).y);
        let mut own = self.pawns[self.turn().index()].into_iter();
        while let Some(first) = own.next() {
            let (x, y) = offset(first);
            if let Some(second) = own.clone().find(|&second| x * offset(second).1 == y * offset(second).0) {
                let mut line = [first, second, cell];
                line.sort();
                return Some(line);
            }
        }
        None
    }

    /// Troika's duty to leave a reply.
    fn may_end_on(&self, cell: Cell) -> bool {
        self.goal == PlacingGoal::LastPawn
            || !(self.layout.sight(cell, self.occupied()) - self.occupied()).is_empty()
            || self.placed + 1 == PAWNS
            || self.line_through(cell).is_some()
    }
}

impl Game for Position {
    fn board(&self) -> &Board {
        self.layout.board()
    }

    fn turn(&self) -> Seat {
        Seat::ALL[self.placed % 2]
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        Seat::all(2).find(|seat| self.pawns[seat.index()].contains(cell)).map(|seat| Piece::new(Kind::PAWN, seat))
    }

    fn moves_from(&self, origins: CellSet, list: &mut MoveList) {
        if self.line.is_some() || self.placed == PAWNS {
            return;
        }
        let reached = match self.latest {
            Some(latest) => self.layout.sight(latest, self.occupied()) - self.occupied(),
            None => self.board().cells().collect(),
        };
        let open = (reached & origins).into_iter().filter(|&cell| self.may_end_on(cell));
        list.extend(open.map(|cell| Move::on(Act::Place, cell)));
    }

    fn victim(&self, _: Move) -> Option<Piece> {
        None
    }

    fn play_unchecked(&mut self, mv: Move) {
        if self.goal == PlacingGoal::Line {
            self.line = self.line_through(mv.to);
        }
        self.hash ^= zobrist::piece(Kind::PAWN, self.turn(), mv.to);
        self.pawns[self.turn().index()].insert(mv.to);
        self.latest = Some(mv.to);
        self.placed += 1;
    }

    fn ending(&self) -> Outcome {
        let last = self.turn().next(2);
        match self.goal {
            PlacingGoal::LastPawn => Outcome::win(last, 2, Reason::Cornered).scoring(self.placed as i8, 0),
            PlacingGoal::Line if self.line.is_some() => Outcome::win(last, 2, Reason::Line),
            PlacingGoal::Line if self.placed == PAWNS => Outcome::draw(2, Reason::AllPlaced),
            PlacingGoal::Line => Outcome::draw(2, Reason::Stalemate),
        }
    }

    fn expiry(&self, _: Option<usize>) -> Option<Outcome> {
        None
    }

    fn key(&self) -> u64 {
        self.hash ^ self.latest.map_or(0, zobrist::latest)
    }

    fn reversible_moves(&self) -> usize {
        0
    }

    fn objection(&self, attempt: Move) -> Objection {
        if attempt.act != Act::Place {
            Objection::NoSuchMove
        } else if self.occupied().contains(attempt.to) {
            Objection::Occupied
        } else {
            let obstacle = self.latest.and_then(|latest| self.layout.obstacle(latest, attempt.to, self.occupied()));
            obstacle.unwrap_or(Objection::LeavesNoReply)
        }
    }
}
