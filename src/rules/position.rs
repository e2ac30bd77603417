//! A position of any game.

use super::{
    Act, Colour, Effect, Game, Move, MoveList, Objection, Outcome, Piece, Seat, katarenga, kings, perft, placing,
};
use crate::board::{Board, Cell, CellSet};

/// Every game draws before this many quiet moves, so no repetition reaches further back.
const REPETITION_WINDOW: usize = 150;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "positions are copied far more often than they are kept")]
pub enum Position {
    Kings(kings::Position),
    Katarenga(katarenga::Position),
    Placing(placing::Position),
}

macro_rules! with_game {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Position::Kings($game) => $body,
            Position::Katarenga($game) => $body,
            Position::Placing($game) => $body,
        }
    };
}

impl Position {
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.board().cells().filter_map(|cell| Some((cell, self.piece(cell)?)))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        let mut list = MoveList::new();
        self.moves(&mut list);
        list.to_vec()
    }

    /// How the game has ended, if it has. `keys` are those of every position so far, this one's last.
    pub fn outcome(&self, legal: &[Move], keys: &[u64]) -> Option<Outcome> {
        if legal.is_empty() {
            return Some(self.ending());
        }
        let recent = keys.iter().rev().take(self.quiet_moves().min(REPETITION_WINDOW) + 1);
        self.expiry(recent.filter(|&key| Some(key) == keys.last()).count() >= 3)
    }

    /// A square's colour as it lies now, in the games that have a layout.
    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        match self {
            Self::Kings(_) => None,
            Self::Katarenga(game) => Some(game.layout().colour(cell)),
            Self::Placing(game) => Some(game.layout().colour(cell)),
        }
    }

    /// The cell of a seat's king, if it is attacked.
    pub fn checked_king(&self, seat: Seat) -> Option<Cell> {
        match self {
            Self::Kings(game) => game.king(seat).filter(|_| game.in_check(seat)),
            _ => None,
        }
    }

    /// The seat that is out while the other two play on.
    pub fn fallen(&self) -> Option<Seat> {
        match self {
            Self::Kings(game) => game.fallen(),
            _ => None,
        }
    }

    /// Whether the seat on move has yet to keep or turn the board.
    pub fn is_choosing_side(&self) -> bool {
        matches!(self, Self::Katarenga(_)) && self.legal_moves().iter().any(|mv| mv.act == Act::Keep)
    }

    /// Whether a seat wins when its last rival runs out of time. If not, the game is drawn.
    pub fn can_win_on_time(&self, seat: Seat) -> bool {
        match self {
            Self::Kings(game) => game.can_win_on_time(seat),
            _ => true,
        }
    }

    /// What a legal move would do to the rivals' kings.
    pub fn effect(&self, mv: Move) -> Effect {
        match self {
            Self::Kings(game) => game.effect(mv),
            _ => Effect::None,
        }
    }

    /// How many camps a seat has filled, in the games that have camps.
    pub fn camped(&self, seat: Seat) -> Option<usize> {
        match self {
            Self::Katarenga(game) => Some(game.camped(seat)),
            _ => None,
        }
    }

    /// The three in a line that won the game.
    pub fn winning_line(&self) -> Option<[Cell; 3]> {
        match self {
            Self::Placing(game) => game.winning_line(),
            _ => None,
        }
    }

    /// [`perft`], choosing the family once and not at every node.
    pub fn perft(&self, depth: u32) -> u64 {
        with_game!(self, game => perft(game, depth))
    }
}

impl Game for Position {
    fn board(&self) -> &'static Board {
        with_game!(self, game => game.board())
    }

    fn turn(&self) -> Seat {
        with_game!(self, game => game.turn())
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        with_game!(self, game => game.piece(cell))
    }

    fn moves_from(&self, origins: CellSet, list: &mut MoveList) {
        with_game!(self, game => game.moves_from(origins, list));
    }

    fn victim(&self, mv: Move) -> Option<Piece> {
        with_game!(self, game => game.victim(mv))
    }

    fn play_unchecked(&mut self, mv: Move) {
        with_game!(self, game => game.play_unchecked(mv));
    }

    fn ending(&self) -> Outcome {
        with_game!(self, game => game.ending())
    }

    fn expiry(&self, repeated: bool) -> Option<Outcome> {
        with_game!(self, game => game.expiry(repeated))
    }

    fn key(&self) -> u64 {
        with_game!(self, game => game.key())
    }

    fn quiet_moves(&self) -> usize {
        with_game!(self, game => game.quiet_moves())
    }

    fn objection(&self, attempt: Move) -> Objection {
        with_game!(self, game => game.objection(attempt))
    }
}
