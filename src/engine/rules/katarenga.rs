//! Katarenga: pawns move by the colour that they stand on, and race for the rival's camps.

use std::cmp::Ordering;

use super::fen::{self, FenError};
use super::{Act, Game, Kind, Layout, Move, MoveList, Objection, Outcome, Piece, Reason, Seat, zobrist};
use crate::engine::board::{Bits, Board, Cell, CellSet};

/// Camps behind each side, and so the pawns that a side needs.
pub const CAMPS: usize = 2;
/// Each side's, at the start.
pub const PAWNS: usize = 8;
/// Moves with no capture or camp entry after which the pawns are counted.
const QUIET_LIMIT: usize = 100;

/// Whose first move may not be a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstMove {
    EachPlayer,
    EachPawn,
}

#[derive(Clone, Debug)]
pub struct Position {
    layout: Layout,
    first_move: FirstMove,
    /// By seat.
    pawns: [CellSet; 2],
    /// Their part of the position's key, which each move updates.
    pawns_key: u64,
    camped: [u8; 2],
    /// The pawns that may not capture yet.
    unmoved: CellSet,
    side_chosen: bool,
    turn: Seat,
    quiet_moves: u16,
}

impl Position {
    pub fn opening(layout: Layout, first_move: FirstMove) -> Self {
        let pawns = [1, 8].map(|y| layout.board().row(y).collect());
        let unmoved = pawns[0] | pawns[1];
        Self { unmoved, side_chosen: false, ..Self::arranged(layout, first_move, pawns, Seat::Second) }
    }

    /// A position in the middle of a game, in which every pawn has moved.
    pub fn arranged(layout: Layout, first_move: FirstMove, pawns: [CellSet; 2], turn: Seat) -> Self {
        let keys = |seat: Seat| pawns[seat.index()].into_iter().map(move |cell| zobrist::piece(Kind::PAWN, seat, cell));
        let (pawns_key, unmoved) = (Seat::all(2).flat_map(keys).fold(0, |key, part| key ^ part), CellSet::EMPTY);
        Self { layout, first_move, pawns, pawns_key, camped: [0; 2], unmoved, side_chosen: true, turn, quiet_moves: 0 }
    }

    /// The colours, the pawns with those in camps in brackets, the turn, and two counts. A pawn that may not capture
    /// yet is a `U`, and the turn is `side` until Black has chosen one.
    pub fn fen(&self, round: u32) -> String {
        let letter = |cell| {
            let letters = if self.unmoved.contains(cell) { ["U", "u"] } else { ["P", "p"] };
            self.piece(cell).map(|pawn| letters[pawn.owner.index()].to_owned())
        };
        let camped = "P".repeat(self.camped(Seat::First)) + &"p".repeat(self.camped(Seat::Second));
        let turn = if self.side_chosen { ["w", "b"][self.turn.index()] } else { "side" };
        format!(
            "{} {}[{camped}] {turn} {} {round}",
            self.layout,
            fen::write_rows(self.board(), letter),
            self.quiet_moves
        )
    }

    /// The position, and the number of its move.
    pub fn from_fen(first_move: FirstMove, text: &str) -> Result<(Self, u16), FenError> {
        let [layout, pawns, turn, quiet, round] = fen::fields(text, ["", "", "w", "0", "1"])?;
        let layout = Layout::read(layout, 8).map_err(|_| FenError::Layout)?;
        let (rows, camped) = pawns.strip_suffix(']').and_then(|text| text.split_once('[')).unwrap_or((pawns, ""));
        let letters = fen::read_rows(layout.board(), rows, |text| fen::take_one_of(text, "PpUu"))?;
        let cells = |of: &str| letters.iter().filter(|pawn| of.contains(pawn.1)).map(|pawn| pawn.0).collect();
        let counts = ['P', 'p'].map(|letter| camped.matches(letter).count());
        if counts[0] + counts[1] != camped.len() || counts.iter().any(|&count| count > CAMPS) {
            return Err(FenError::Pawns);
        }
        let mover = if turn == "side" { Seat::Second } else { fen::turn(turn)? };
        let position = Self {
            camped: counts.map(|count| count as u8),
            unmoved: cells("Uu"),
            side_chosen: turn != "side",
            quiet_moves: fen::count(quiet)?,
            ..Self::arranged(layout, first_move, [cells("PU"), cells("pu")], mover)
        };
        // Only the last move can have won the game.
        let is_won = position.camped(position.turn) == CAMPS || position.strength(position.turn.next(2)) < CAMPS;
        if is_won || Seat::all(2).any(|seat| position.strength(seat) > PAWNS) {
            return Err(FenError::Pawns);
        }
        Ok((position, fen::count(round)?.max(1)))
    }

    pub fn is_choosing_side(&self) -> bool {
        !self.side_chosen
    }

    /// The colours as they lie now, after Black's choice.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn pawns(&self, seat: Seat) -> CellSet {
        self.pawns[seat.index()]
    }

    /// How many of a seat's pawns have entered camps.
    pub fn camped(&self, seat: Seat) -> usize {
        self.camped[seat.index()].into()
    }

    /// A seat's pawns, those in camps included.
    pub fn strength(&self, seat: Seat) -> usize {
        self.pawns(seat).narrow::<1>().len() + self.camped(seat)
    }

    pub fn occupied(&self) -> CellSet {
        self.pawns[0] | self.pawns[1]
    }

    fn is_on_far_row(&self, cell: Cell) -> bool {
        self.board().site(cell).y == if self.turn == Seat::First { 8 } else { 1 }
    }

    /// The win that the last move brought, if any.
    fn win(&self) -> Option<Reason> {
        if self.camped(self.turn.next(2)) == CAMPS {
            Some(Reason::Camps)
        } else {
            (self.strength(self.turn) < CAMPS).then_some(Reason::TooFew)
        }
    }

    fn count_pawns(&self, reason: Reason) -> Outcome {
        match self.strength(Seat::First).cmp(&self.strength(Seat::Second)) {
            Ordering::Greater => Outcome::win(Seat::First, 2, reason),
            Ordering::Less => Outcome::win(Seat::Second, 2, reason),
            Ordering::Equal => Outcome::draw(2, reason),
        }
    }

    /// The moves from `origins` to `targets` or into a camp.
    fn add_moves(&self, origins: Bits<1>, targets: Bits<1>, list: &mut MoveList) {
        if self.win().is_some() {
            return;
        }
        let (own, occupied) = (self.pawns(self.turn).narrow(), self.occupied().narrow());
        for from in own & origins {
            if self.is_on_far_row(from) {
                list.push(Move::on(Act::Camp, from));
            }
            let barred = if self.unmoved.contains(from) { occupied } else { own };
            for to in (self.layout.narrow_sight(from, occupied) & targets) - barred {
                list.push(Move::new(Act::Go, from, to));
            }
        }
    }

    fn move_pawn(&mut self, mv: Move) {
        let (own, rival) = (self.turn, self.turn.next(2));
        let is_capture = self.pawns(rival).contains(mv.to);
        self.quiet_moves = if is_capture || mv.act == Act::Camp { 0 } else { self.quiet_moves.saturating_add(1) };
        self.unmoved = match self.first_move {
            FirstMove::EachPlayer => self.unmoved - self.pawns(own),
            FirstMove::EachPawn => self.unmoved - CellSet::of(mv.from),
        } - CellSet::of(mv.to);
        self.lift(own, mv.from);
        if is_capture {
            self.lift(rival, mv.to);
        }
        if mv.act == Act::Camp {
            self.camped[own.index()] += 1;
        } else {
            self.put(own, mv.to);
        }
    }

    fn put(&mut self, seat: Seat, cell: Cell) {
        self.pawns[seat.index()].insert(cell);
        self.pawns_key ^= zobrist::piece(Kind::PAWN, seat, cell);
    }

    fn lift(&mut self, seat: Seat, cell: Cell) {
        self.pawns[seat.index()].remove(cell);
        self.pawns_key ^= zobrist::piece(Kind::PAWN, seat, cell);
    }
}

impl Game for Position {
    fn board(&self) -> &Board {
        self.layout.board()
    }

    fn turn(&self) -> Seat {
        self.turn
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        Seat::all(2).find(|&seat| self.pawns(seat).contains(cell)).map(|seat| Piece::new(Kind::PAWN, seat))
    }

    fn moves_from(&self, origins: CellSet, list: &mut MoveList) {
        if self.side_chosen {
            self.add_moves(origins.narrow(), Bits::ALL, list);
        } else {
            list.extend([Act::Keep, Act::Turn].map(Move::bare).into_iter().filter(|mv| origins.contains(mv.from)));
        }
    }

    fn sharp_moves(&self, list: &mut MoveList) {
        self.add_moves(Bits::ALL, self.occupied().narrow(), list);
    }

    fn victim(&self, mv: Move) -> Option<Piece> {
        self.piece(mv.to).filter(|_| mv.act == Act::Go)
    }

    fn play_unchecked(&mut self, mv: Move) {
        match mv.act {
            Act::Go | Act::Camp => self.move_pawn(mv),
            Act::Turn => self.layout = self.layout.turned(),
            _ => {}
        }
        self.side_chosen = true;
        self.turn = self.turn.next(2);
    }

    fn ending(&self) -> Outcome {
        let win = self.win().map(|reason| Outcome::win(self.turn.next(2), 2, reason));
        win.unwrap_or_else(|| self.count_pawns(Reason::Stalemate))
    }

    fn expiry(&self, repeated: Option<usize>) -> Option<Outcome> {
        if repeated.is_some() {
            Some(Outcome::draw(2, Reason::Repetition))
        } else {
            (self.reversible_moves() >= QUIET_LIMIT).then(|| self.count_pawns(Reason::NoProgress))
        }
    }

    fn key(&self) -> u64 {
        let state = self.camped[0] + 3 * self.camped[1] + 9 * u8::from(self.side_chosen);
        let key = self.pawns_key ^ zobrist::turn(self.turn) ^ zobrist::state(state);
        match self.first_move {
            FirstMove::EachPlayer => key,
            FirstMove::EachPawn => self.unmoved.into_iter().fold(key, |key, cell| key ^ zobrist::unmoved(cell)),
        }
    }

    fn reversible_moves(&self) -> usize {
        self.quiet_moves.into()
    }

    fn objection(&self, Move { from, to, act, .. }: Move) -> Objection {
        let own = self.pawns(self.turn);
        match act {
            _ if !self.side_chosen => Objection::ChooseSideFirst,
            Act::Keep | Act::Turn => Objection::SideChosen,
            Act::Go | Act::Camp if !self.occupied().contains(from) => Objection::NoPiece,
            Act::Go | Act::Camp if !own.contains(from) => Objection::NotYours,
            Act::Camp => Objection::NotOnFarRow,
            Act::Go => self.layout.obstacle(from, to, self.occupied()).unwrap_or(match self.first_move {
                _ if own.contains(to) => Objection::OwnPiece,
                FirstMove::EachPlayer => Objection::FirstMoveCapture,
                FirstMove::EachPawn => Objection::UnmovedPawnCapture,
            }),
            _ => Objection::NoSuchMove,
        }
    }
}
