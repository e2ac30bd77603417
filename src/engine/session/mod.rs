//! One game from its start: the record, the position that it leads to, and the result. Pure and synchronous.

mod ahead;
mod leaving;
mod occupancy;
mod tree;

use sha2::{Digest, Sha256};

pub use leaving::Departures;
pub use occupancy::Occupancy;
pub use tree::{Node, Rank, Tree};

use crate::engine::board::{Board, Cell, CellSet};
use crate::engine::rules::{
    Act, Game, Kind, Move, MoveList, Outcome, Piece, Position, Seat, Setup, SetupError, Variant,
};

/// A move as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    pub mv: Move,
    pub seat: Seat,
    /// The number that it goes by: all seats' moves of one round share it. A choice of side comes before move 1.
    pub round: u32,
    /// The piece that moved, if one did.
    pub piece: Option<Piece>,
    pub victim: Option<Piece>,
}

#[derive(Clone, Debug)]
pub struct Session {
    variant: Variant,
    setup: Setup,
    opening: Position,
    position: Position,
    plies: Vec<Ply>,
    /// Of every position so far, the present one last.
    keys: Vec<u64>,
    legal: Vec<Move>,
    outcome: Option<Outcome>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} of the record, {text:?}, is not legal")]
pub struct BadRecord {
    pub number: usize,
    pub text: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move is not legal")]
pub struct IllegalMove;

impl Session {
    pub fn new(variant: &Variant, setup: Setup) -> Result<Self, SetupError> {
        let opening = variant.opening(&setup)?;
        Ok(Self::from_position(variant, setup, opening))
    }

    /// A new game from the usual start, on the layout that `number` deals if it needs one.
    pub fn dealt(variant: &Variant, number: u64) -> Self {
        Self::new(variant, variant.deal(number)).expect("a game starts from its own deal")
    }

    /// Starts from a position that was set up by hand, for a diagram or a test. Its record cannot be stored.
    pub fn from_position(variant: &Variant, setup: Setup, opening: Position) -> Self {
        let (variant, position, keys) = (variant.clone(), opening.clone(), vec![opening.key()]);
        let mut session = Self { variant, setup, opening, position, plies: vec![], keys, legal: vec![], outcome: None };
        session.judge();
        session
    }

    /// Plays a stored record of canonical moves.
    pub fn replaying<'a>(mut self, moves: impl IntoIterator<Item = &'a str>) -> Result<Self, BadRecord> {
        for text in moves {
            let number = self.plies.len() + 1;
            let mv = self.find(text).ok_or_else(|| BadRecord { number, text: text.to_owned() })?;
            self.advance(mv);
        }
        self.judge();
        Ok(self)
    }

    /// The move that a record could have next with this canonical spelling: a null move too, or one past a draw.
    /// Only the piece that it names is tried, so long games replay quickly.
    pub fn find(&self, canonical: &str) -> Option<Move> {
        let pass = Move::bare(Act::Pass);
        if pass.is_spelt(self.board(), canonical) && self.may_pass() {
            return Some(pass);
        }
        let origin = canonical.split(['-', '@']).find_map(|name| self.board().named(name));
        let mut list = MoveList::new();
        self.position.moves_from(origin.map_or(CellSet::ALL, CellSet::of), &mut list);
        list.iter().copied().find(|mv| mv.is_spelt(self.board(), canonical))
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        self.position.board()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The [`Game::key`] of every position so far, the present one last.
    pub fn keys(&self) -> &[u64] {
        &self.keys
    }

    /// Each position that had a move, with that move. The number is the same for the same position under the same rules
    /// in any game, and is stored.
    pub fn moves_by_position(&self) -> Vec<(i64, Move)> {
        let mut found = Vec::new();
        let _ = self.retrace(|game| {
            self.plies.get(game.plies.len()).map(|ply| found.push((game.fingerprint(), ply.mv))).ok_or(())
        });
        found
    }

    pub fn fingerprint(&self) -> i64 {
        let variant = &self.variant;
        let colours: Vec<u8> =
            self.board().cells().filter_map(|cell| Some(self.position.colour(cell)? as u8)).collect();
        let hash = Sha256::new()
            .chain_update(variant.source().filter(|_| !variant.is_hosted()).unwrap_or(variant.id()))
            .chain_update(variant.revision().to_be_bytes())
            .chain_update(colours)
            .chain_update(self.position.key().to_be_bytes());
        hash.finalize().iter().take(8).fold(0, |sum, &byte| sum << 8 | i64::from(byte))
    }

    /// The moves so far, in canonical spelling.
    pub fn record(&self) -> Vec<String> {
        self.plies.iter().map(|ply| ply.mv.canonical(self.board())).collect()
    }

    /// Empty once the game is over.
    pub fn legal(&self) -> &[Move] {
        &self.legal
    }

    /// The legal move with this canonical spelling.
    pub fn legal_move(&self, canonical: &str) -> Option<Move> {
        self.legal.iter().copied().find(|mv| mv.is_spelt(self.board(), canonical))
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| self.position.turn())
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The number that the next move will go by.
    pub fn round(&self) -> u32 {
        match (self.plies.last(), &self.setup) {
            (Some(last), _) => last.round + u32::from(self.position.turn() <= last.seat),
            (None, Setup::Fen(fen)) => fen.round(),
            (None, _) => 1,
        }
    }

    /// The present position as one line.
    pub fn fen(&self) -> String {
        self.position.fen(self.round())
    }

    /// All but one that has been mated, and is out.
    pub fn seats_in_play(&self) -> usize {
        self.position.with_kings().map_or(self.variant().seats().len(), |game| game.seats_in_play())
    }

    /// The name of a piece that moves or stands somewhere. Where there is none to tell by, it is a pawn.
    pub fn name_of(&self, piece: Option<Piece>) -> &str {
        self.variant.piece_name(piece.map_or(Kind::PAWN, |piece| piece.kind))
    }

    pub fn has_moved(&self, seat: Seat) -> bool {
        self.plies.iter().any(|ply| ply.seat == seat)
    }

    /// The cell on which the piece that stands on `cell` began, which in Khatt is its identity.
    pub fn home(&self, cell: Cell) -> Cell {
        self.plies.iter().rev().fold(cell, |cell, ply| if ply.mv.to == cell { ply.mv.from } else { cell })
    }

    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if !self.legal.contains(&mv) {
            return Err(IllegalMove);
        }
        self.advance(mv);
        self.judge();
        Ok(())
    }

    /// The null move of an annotated chess game.
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        if self.outcome.is_some() || !self.may_pass() {
            return Err(IllegalMove);
        }
        self.advance(Move::bare(Act::Pass));
        self.judge();
        Ok(())
    }

    fn may_pass(&self) -> bool {
        self.variant.has_standard_notation() && self.position.checked_king(self.position.turn()).is_none()
    }

    /// Sets aside a draw that came by itself, as games from elsewhere do when nobody claimed it.
    pub fn play_on(&mut self) {
        self.legal = self.position.legal_moves();
        self.outcome.take_if(|_| !self.legal.is_empty());
    }

    /// Ends the game for a reason outside the board, or places the seats anew.
    pub fn conclude(&mut self, outcome: Outcome) {
        self.legal.clear();
        self.outcome = Some(outcome);
    }

    /// The game as it stood after its first `plies` moves.
    pub fn rewound(&self, plies: usize) -> Self {
        let mut session = Self::from_position(&self.variant, self.setup.clone(), self.opening.clone());
        self.plies.iter().take(plies).for_each(|ply| session.advance(ply.mv));
        session.judge();
        session
    }

    /// Shows `visit` the game at its start, and then after every move.
    pub fn retrace<E>(&self, mut visit: impl FnMut(&Self) -> Result<(), E>) -> Result<(), E> {
        let mut session = self.rewound(0);
        for ply in &self.plies {
            session.play_on();
            visit(&session)?;
            session.advance(ply.mv);
        }
        visit(self)
    }

    /// Whether a legal move leaves a piece as it is, where it could promote.
    pub fn declines_promotion(&self, mv: Move) -> bool {
        mv.promotion.is_none() && self.legal.iter().any(|&other| other != mv && Move { promotion: None, ..other } == mv)
    }

    /// What `mv` would be as the next move.
    pub fn preview(&self, mv: Move) -> Ply {
        let seat = self.position.turn();
        let placed = mv.dropped().or((mv.act == Act::Place).then_some(Kind::PAWN)).map(|kind| Piece::new(kind, seat));
        let piece = mv.origin().and_then(|from| self.position.piece(from)).or(placed);
        let round = self.round().saturating_sub(self.position.is_choosing_side().into());
        Ply { mv, seat, round, piece, victim: self.position.victim(mv) }
    }

    fn advance(&mut self, mv: Move) {
        self.plies.push(self.preview(mv));
        self.position.play_unchecked(mv);
        self.keys.push(self.position.key());
    }

    fn judge(&mut self) {
        self.legal = self.position.legal_moves();
        self.outcome = self.position.outcome(&self.legal, &self.keys);
        if self.outcome.is_some() {
            self.legal.clear();
        }
    }
}
