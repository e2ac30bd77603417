//! One game's rules and names, and how it starts.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::file::{About, GameFile, PieceInfo};
use super::katarenga::{self, FirstMove};
use super::kings::{self, Judge, Rules, Tables};
use super::placing::{self, PlacingGoal};
use super::position::Engine;
use super::{Fen, Kind, Layout, Piece, Position, Seat, Setup, SetupError};
use crate::engine::board::Cell;

/// A game at one revision of its rules. It is a shared handle, cheap to clone, and the last one frees the game.
#[derive(Clone)]
pub struct Variant(Arc<Definition>);

struct Definition {
    about: About,
    family: Family,
    is_hosted: bool,
}

/// Which engine plays a game, and with what.
pub(super) enum Family {
    Kings { source: String, rules: Arc<Rules>, tables: OnceLock<Arc<Tables>> },
    Katarenga(FirstMove),
    Placing(PlacingGoal),
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.source().is_some() && self.source() == other.source())
    }
}

impl Eq for Variant {}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({} {})", self.id(), self.revision())
    }
}

impl Variant {
    pub(super) fn built_in(about: About, family: Family) -> Self {
        Self(Arc::new(Definition { about, family, is_hosted: true }))
    }

    pub(super) fn of_file(GameFile { source, about, rules }: GameFile, is_hosted: bool) -> Self {
        let family = Family::Kings { source, rules: Arc::new(rules), tables: OnceLock::new() };
        Self(Arc::new(Definition { about, family, is_hosted }))
    }

    /// Small ASCII letters, digits and hyphens. A game that is not hosted may have the id of one that is.
    pub fn id(&self) -> &str {
        &self.0.about.id
    }

    /// Raised by a change of rules, so that older records can still be judged by theirs.
    pub fn revision(&self) -> u32 {
        self.0.about.revision
    }

    pub fn title(&self) -> &str {
        &self.0.about.title
    }

    /// What it is, in a few words.
    pub fn summary(&self) -> &str {
        &self.0.about.summary
    }

    /// Its names and its rule pages' prose.
    pub fn about(&self) -> &About {
        &self.0.about
    }

    /// Whether it is in the catalogue, so that its id and revision name it. A record of any other needs its source.
    pub fn is_hosted(&self) -> bool {
        self.0.is_hosted
    }

    /// The text of its game file, if it has one.
    pub fn source(&self) -> Option<&str> {
        match &self.0.family {
            Family::Kings { source, .. } => Some(source),
            _ => None,
        }
    }

    /// What its game file states.
    pub fn rules(&self) -> Option<&Rules> {
        match &self.0.family {
            Family::Kings { rules, .. } => Some(rules),
            _ => None,
        }
    }

    /// Its game file, compiled on first use.
    pub fn tables(&self) -> Option<&Arc<Tables>> {
        match &self.0.family {
            Family::Kings { rules, tables, .. } => Some(tables.get_or_init(|| Arc::new(Tables::new(rules.clone())))),
            _ => None,
        }
    }

    /// Whether it is written as the rest of the world writes chess: in SAN and standard PGN.
    pub fn has_standard_notation(&self) -> bool {
        self.is_hosted() && self.id() == "chess"
    }

    /// Whether pawns race for camps.
    pub fn has_camps(&self) -> bool {
        matches!(self.0.family, Family::Katarenga(_))
    }

    /// Whether a game may be played with touch-move.
    pub fn has_touch_rule(&self) -> bool {
        self.has_camps()
    }

    /// Whether the ban on capturing holds for each pawn's first move, and not just each player's.
    pub fn bans_each_first_capture(&self) -> bool {
        matches!(self.0.family, Family::Katarenga(FirstMove::EachPawn))
    }

    /// Whether pawns are placed on the board, and never move.
    pub fn places_pawns(&self) -> bool {
        matches!(self.0.family, Family::Placing(_))
    }

    /// Whether the first seat wins with best play, so that only a pair of games is fair.
    pub fn is_first_player_win(&self) -> bool {
        self.places_pawns()
    }

    /// Whether games that follow one another add up to a match, in which a win scores the pawns placed.
    pub fn is_played_as_match(&self) -> bool {
        matches!(self.0.family, Family::Placing(PlacingGoal::LastPawn))
    }

    /// Whether seats have hands, from which pieces are dropped.
    pub fn has_drops(&self) -> bool {
        self.rules().is_some_and(|rules| rules.drops.is_some())
    }

    /// Whether results come with Jester's points: 2, 3 or 10 for a win, −1 for a loss, 1 for a draw.
    pub fn has_jester_points(&self) -> bool {
        self.rules().is_some_and(|rules| rules.end.judge == Judge::Jester)
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + ExactSizeIterator + Clone + use<> {
        Seat::all(self.seat_names().len())
    }

    /// In the order of play, in small ASCII letters.
    pub fn seat_names(&self) -> &[String] {
        &self.0.about.seats
    }

    /// `white`.
    pub fn seat_name(&self, seat: Seat) -> &str {
        &self.seat_names()[seat.index()]
    }

    /// `White`.
    pub fn seat_title(&self, seat: Seat) -> String {
        let mut letters = self.seat_name(seat).chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    pub fn seat_named(&self, name: &str) -> Option<Seat> {
        self.seats().find(|&seat| self.seat_name(seat).eq_ignore_ascii_case(name.trim()))
    }

    /// The kinds of piece in this game, from the king to the pawn.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.0.about.pieces.iter().map(|piece| piece.kind)
    }

    pub fn piece(&self, kind: Kind) -> Option<&PieceInfo> {
        self.0.about.pieces.iter().find(|piece| piece.kind == kind)
    }

    /// A piece's name in this game.
    pub fn piece_name(&self, kind: Kind) -> &str {
        self.piece(kind).map_or(if kind == Kind::PAWN { "pawn" } else { kind.as_str() }, |piece| &piece.name)
    }

    /// The short form of a piece's name, as Khatt has.
    pub fn piece_abbreviation(&self, kind: Kind) -> Option<&str> {
        self.piece(kind)?.short.as_deref()
    }

    /// The squares along one side of the board, in the games that have a layout.
    fn layout_side(&self) -> Option<usize> {
        match self.0.family {
            Family::Kings { .. } => None,
            Family::Katarenga(_) => Some(8),
            Family::Placing(goal) => Some(goal.side()),
        }
    }

    pub fn has_layout(&self) -> bool {
        self.layout_side().is_some()
    }

    /// Whether its start differs from game to game.
    pub fn is_dealt(&self) -> bool {
        self.has_layout() || self.rules().is_some_and(|rules| rules.shuffle.is_some())
    }

    /// The usual start: the array, or what `number` deals.
    pub fn deal(&self, number: u64) -> Setup {
        match (self.layout_side(), self.tables()) {
            (Some(side), _) => Setup::Layout(Layout::deal(number, side)),
            (_, Some(tables)) if self.is_dealt() => {
                let position = Position(Engine::Kings(kings::Position::dealt(tables, number)));
                Setup::Fen(Fen { position: Box::new(position), round: 1 })
            }
            _ => Setup::Array,
        }
    }

    pub fn read_layout(&self, text: &str) -> Result<Setup, SetupError> {
        let side = self.layout_side().ok_or(SetupError::NoLayout)?;
        Layout::read(text, side).map(Setup::Layout).map_err(SetupError::Layout)
    }

    /// Reads what [`Position::fen`] wrote. The setup is for this game alone.
    pub fn read_fen(&self, text: &str) -> Result<Setup, SetupError> {
        let read = match (&self.0.family, self.tables()) {
            (&Family::Katarenga(first_move), _) => katarenga::Position::from_fen(first_move, text)
                .map(|(game, round)| (round.into(), Engine::Katarenga(game))),
            (&Family::Placing(goal), _) => {
                placing::Position::from_fen(goal, text).map(|(game, round)| (round.into(), Engine::Placing(game)))
            }
            (_, tables) => kings::Position::from_fen(tables.ok_or(SetupError::NeedsLayout)?, text)
                .map(|game| (game.round(), Engine::Kings(game))),
        };
        let (round, engine) = read.map_err(SetupError::Fen)?;
        Ok(Setup::Fen(Fen { position: Box::new(Position(engine)), round }))
    }

    pub fn opening(&self, setup: &Setup) -> Result<Position, SetupError> {
        Ok(Position(match (&self.0.family, setup) {
            (_, Setup::Fen(fen)) => fen.position.0.clone(),
            (_, Setup::Array) => {
                Engine::Kings(kings::Position::opening(self.tables().ok_or(SetupError::NeedsLayout)?, None))
            }
            (Family::Kings { .. }, Setup::Layout(_)) => return Err(SetupError::NoLayout),
            (&Family::Katarenga(first_move), &Setup::Layout(layout)) => {
                Engine::Katarenga(katarenga::Position::opening(layout, first_move))
            }
            (&Family::Placing(goal), &Setup::Layout(layout)) => {
                Engine::Placing(placing::Position::opening(layout, goal))
            }
        }))
    }

    /// These pieces alone, for a diagram or a test, in a game whose pieces move. Where that matters, pawns, kings and
    /// rooks that stand at home have never moved; on a layout, every pawn has.
    pub fn arranged(&self, setup: &Setup, pieces: &[(Cell, Piece)], turn: Seat) -> Option<Position> {
        Some(Position(match self.0.family {
            Family::Katarenga(first_move) => {
                let pawns = |seat| pieces.iter().filter(|pawn| pawn.1.owner == seat).map(|pawn| pawn.0).collect();
                let pawns = [Seat::First, Seat::Second].map(pawns);
                Engine::Katarenga(katarenga::Position::arranged(*setup.layout()?, first_move, pawns, turn))
            }
            _ => Engine::Kings(kings::Position::arranged(self.tables()?, pieces.iter().copied(), turn)),
        }))
    }
}
