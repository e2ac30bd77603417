//! A position of any game.

use super::{Colour, Game, Move, MoveList, Objection, Outcome, Piece, Seat, katarenga, kings, perft, placing};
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
