//! A position of any game.

use super::{
    Colour, Effect, Game, Kind, Layout, Move, MoveList, Objection, Outcome, Piece, Seat, katarenga, kings, perft,
    placing,
};
use crate::engine::board::{Board, Cell, CellSet};

/// It says what it has and what it can do, and keeps to itself which engine plays it.
#[derive(Clone, Debug)]
pub struct Position(pub(super) Engine);

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "positions are copied far more often than they are kept")]
pub(super) enum Engine {
    Kings(kings::Position),
    Katarenga(katarenga::Position),
    Placing(placing::Position),
}

macro_rules! with_game {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Engine::Kings($game) => $body,
            Engine::Katarenga($game) => $body,
            Engine::Placing($game) => $body,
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
        list
    }

    /// How the game has ended, if it has. `keys` are those of every position so far, this one's last.
    pub fn outcome(&self, legal: &[Move], keys: &[u64]) -> Option<Outcome> {
        if legal.is_empty() {
            return Some(self.ending());
        }
        let recent = keys.iter().rev().take(self.reversible_moves() + 1).enumerate();
        let mut times = recent.filter(|&(_, key)| Some(key) == keys.last());
        self.expiry(times.nth(self.repetitions() - 1).map(|(moves_ago, _)| moves_ago))
    }

    /// The position as one line, which [`Variant::read_fen`](super::Variant::read_fen) reads back.
    pub fn fen(&self, round: u32) -> String {
        match &self.0 {
            Engine::Kings(game) => game.fen(round),
            Engine::Katarenga(game) => game.fen(round),
            Engine::Placing(game) => game.fen(),
        }
    }

    /// The cells of the pieces that a seat moves.
    #[inline]
    pub fn owned(&self, seat: Seat) -> CellSet {
        match &self.0 {
            Engine::Kings(game) => game.owned(seat),
            Engine::Katarenga(game) => game.pawns(seat),
            Engine::Placing(game) => game.pawns(seat),
        }
    }

    #[inline]
    pub fn occupied(&self) -> CellSet {
        with_game!(&self.0, game => game.occupied())
    }

    /// The colours as they lie now, in the games that have them.
    #[inline]
    pub fn layout(&self) -> Option<&Layout> {
        match &self.0 {
            Engine::Kings(_) => None,
            Engine::Katarenga(game) => Some(game.layout()),
            Engine::Placing(game) => Some(game.layout()),
        }
    }

    pub fn colour(&self, cell: Cell) -> Option<Colour> {
        self.layout().map(|layout| layout.colour(cell))
    }

    /// Who attacks what, in the games that have kings to attack.
    pub fn with_kings(&self) -> Option<&kings::Position> {
        match &self.0 {
            Engine::Kings(game) => Some(game),
            _ => None,
        }
    }

    /// The race for the camps, in the games that have them.
    pub fn with_camps(&self) -> Option<&katarenga::Position> {
        match &self.0 {
            Engine::Katarenga(game) => Some(game),
            _ => None,
        }
    }

    /// The kinds that a seat may drop, each with how many it holds.
    pub fn hand(&self, seat: Seat) -> impl Iterator<Item = (Kind, u8)> {
        self.with_kings().into_iter().flat_map(move |game| game.hand(seat))
    }

    /// The cell of a seat's king, if it is attacked.
    pub fn checked_king(&self, seat: Seat) -> Option<Cell> {
        self.with_kings().filter(|game| game.in_check(seat))?.king(seat)
    }

    /// Whether any seat's king is attacked.
    pub fn has_check(&self) -> bool {
        Seat::ALL.into_iter().any(|seat| self.checked_king(seat).is_some())
    }

    /// The rook of a legal move that castles.
    pub fn castling_partner(&self, mv: Move) -> Option<Cell> {
        self.with_kings()?.castling_partner(mv)
    }

    /// How many more checks by a seat end the game, where they are counted.
    pub fn checks_left(&self, seat: Seat) -> Option<u8> {
        self.with_kings()?.checks_left(seat)
    }

    /// The seat that is out while the other two play on.
    pub fn fallen(&self) -> Option<Seat> {
        self.with_kings()?.fallen()
    }

    /// Whether the seat on move has yet to keep or turn the board.
    pub fn is_choosing_side(&self) -> bool {
        matches!(&self.0, Engine::Katarenga(game) if game.is_choosing_side())
    }

    /// False if the last move surely has not won the game. That is quicker to see than whether it has.
    pub fn may_be_won(&self) -> bool {
        self.with_kings().is_none_or(kings::Position::may_be_won)
    }

    /// Whether a seat wins when its last rival runs out of time. If not, the game is drawn.
    pub fn can_win_on_time(&self, seat: Seat) -> bool {
        self.with_kings().is_none_or(|game| game.can_win_on_time(seat))
    }

    /// What a legal move would do to the rivals' kings.
    pub fn effect(&self, mv: Move) -> Effect {
        self.with_kings().map_or(Effect::None, |game| game.effect(mv))
    }

    /// How many camps a seat has filled, in the games that have camps.
    #[inline]
    pub fn camped(&self, seat: Seat) -> Option<usize> {
        self.with_camps().map(|game| game.camped(seat))
    }

    /// The three in a line that won the game.
    pub fn winning_line(&self) -> Option<[Cell; 3]> {
        match &self.0 {
            Engine::Placing(game) => game.winning_line(),
            _ => None,
        }
    }

    /// [`perft`], choosing the family once and not at every node.
    pub fn perft(&self, depth: u32) -> u64 {
        with_game!(&self.0, game => perft(game, depth))
    }
}

impl Game for Position {
    fn board(&self) -> &Board {
        with_game!(&self.0, game => game.board())
    }

    #[inline]
    fn turn(&self) -> Seat {
        with_game!(&self.0, game => game.turn())
    }

    fn piece(&self, cell: Cell) -> Option<Piece> {
        with_game!(&self.0, game => game.piece(cell))
    }

    fn moves_from(&self, origins: CellSet, list: &mut MoveList) {
        with_game!(&self.0, game => game.moves_from(origins, list));
    }

    fn sharp_moves(&self, list: &mut MoveList) {
        with_game!(&self.0, game => game.sharp_moves(list));
    }

    fn victim(&self, mv: Move) -> Option<Piece> {
        with_game!(&self.0, game => game.victim(mv))
    }

    fn play_unchecked(&mut self, mv: Move) {
        with_game!(&mut self.0, game => game.play_unchecked(mv));
    }

    fn ending(&self) -> Outcome {
        with_game!(&self.0, game => game.ending())
    }

    fn expiry(&self, repeated: Option<usize>) -> Option<Outcome> {
        with_game!(&self.0, game => game.expiry(repeated))
    }

    fn repetitions(&self) -> usize {
        with_game!(&self.0, game => game.repetitions())
    }

    fn key(&self) -> u64 {
        with_game!(&self.0, game => game.key())
    }

    fn reversible_moves(&self) -> usize {
        with_game!(&self.0, game => game.reversible_moves())
    }

    fn objection(&self, attempt: Move) -> Objection {
        with_game!(&self.0, game => game.objection(attempt))
    }
}
