//! What follows from a game's rules alone: the lie of its board, and what its pieces are like.

use super::goals::Goals;
use super::terrain::Terrain;
use super::values::{self, Values};
use crate::engine::board::CellSet;
use crate::engine::computer::score::Score;
use crate::engine::rules::kings::{Fate, Mode, Rules, Tables};
use crate::engine::rules::{Kind, Piece, Seat};

/// The least value of a major piece, which can mate with its king's help alone, and of a grand one.
pub const MAJOR: Score = 400;
const GRAND: Score = 750;
/// The sizes of piece: a pawn, a minor piece, a major and a grand one.
pub const SIZES: usize = 4;
/// What any piece is worth where the game is won by losing them.
const BURDEN: Score = -100;

#[derive(Clone, Debug)]
pub struct PieceTraits {
    /// Its place among the game's kinds.
    pub plane: usize,
    /// As derived from its moves.
    pub value: Score,
    /// The same in an exchange, where every capture must count for something.
    pub price: Score,
    pub size: usize,
    pub slides: bool,
    /// Whether it slides, promotes, or attacks two cells that share an edge. A king slips out between a knight's cells.
    pub confines: bool,
    /// How many moves it usually has.
    mobility: f64,
}

impl PieceTraits {
    fn new(rules: &Rules, kind: Kind, value: Score) -> Self {
        let mut lines = rules.board.cells().flat_map(|cell| rules.lines(kind, Seat::First, cell, Mode::Either));
        let value = if rules.is_giveaway() && !rules.is_king(kind) { BURDEN } else { value };
        let slides = lines.any(|line| line.len() > 2);
        let promotes = !rules.promotions(kind, Seat::First).is_empty();
        let attacks_neighbours = |cell| {
            let attacked: CellSet = rules.lines(kind, Seat::First, cell, Mode::Capture).flatten().collect();
            attacked.into_iter().any(|cell| !(rules.board.neighbours(cell) & attacked).is_empty())
        };
        Self {
            plane: rules.kinds.iter().position(|&other| other == kind).unwrap_or(0),
            value,
            price: if rules.is_king(kind) { 0 } else { value.max(1) },
            size: if kind == Kind::PAWN { 0 } else { 1 + usize::from(value >= MAJOR) + usize::from(value >= GRAND) },
            slides,
            confines: slides || promotes || rules.board.cells().any(attacks_neighbours),
            mobility: values::mobility(rules, kind).max(0.1),
        }
    }

    /// How free it is with so many moves: 0 with the usual number, and about 1 with twice that.
    pub fn freedom(&self, moves: usize) -> f64 {
        // Square roots are exact on every machine, and logarithms are not.
        2.0 * ((moves as f64 / self.mobility).min(2.5).sqrt() - 1.0)
    }
}

#[derive(Debug)]
pub struct GameTraits {
    pub terrain: Terrain,
    /// By kind.
    pieces: [PieceTraits; Kind::COUNT],
    /// The value of all the pieces that the game begins with, pawns aside.
    pub full_force: Score,
    /// The kind that is checked and mated, if there is one.
    pub king: Option<Kind>,
    pub jester: Option<Kind>,
    /// Whether captured pieces come back.
    pub has_drops: bool,
    pub is_giveaway: bool,
    pub stalemate_loses: bool,
    /// By seat, in a game that can end while there are still moves.
    pub goals: Vec<Goals>,
}

impl GameTraits {
    pub fn new(tables: &Tables) -> Self {
        let (rules, values) = (&tables.rules, Values::derive(&tables.rules));
        let pieces =
            rules.armies.iter().flat_map(|army| &army.array).map(|home| home.1).filter(|&kind| kind != Kind::PAWN);
        let seats_with_goals = Seat::all(rules.seats).filter(|_| !rules.end.goals.is_empty());
        Self {
            terrain: Terrain::survey(tables),
            pieces: Kind::ALL.map(|kind| PieceTraits::new(rules, kind, values.of(kind))),
            full_force: pieces.map(|kind| values.of(kind)).sum::<Score>().max(1),
            king: rules.is_royal.then_some(Kind::KING),
            jester: rules.jester,
            has_drops: rules.recycles(),
            is_giveaway: rules.is_giveaway(),
            stalemate_loses: rules.end.on_stalemate.contains(&Fate::Loss),
            goals: seats_with_goals.map(|seat| Goals::new(rules, seat)).collect(),
        }
    }

    #[inline(always)]
    pub fn piece(&self, kind: Kind) -> &PieceTraits {
        &self.pieces[kind.index()]
    }

    /// What taking a piece changes: its owner loses it, and with drops the taker gains it.
    #[inline(always)]
    pub fn trade(&self, Piece { kind, promoted_from, .. }: Piece) -> Score {
        self.piece(kind).price + if self.has_drops { self.piece(promoted_from.unwrap_or(kind)).price } else { 0 }
    }
}
