//! The games that are hosted, and how each one starts.

use std::sync::LazyLock;

use super::fen::FenError;
use super::katarenga::{self, FirstMove};
use super::kings::{self, Judge, Tables};
use super::layout::LayoutError;
use super::placing::{self, Goal};
use super::{Fen, Kind, Layout, Position, Seat, chess, dekle, jester, khatt};
use crate::board::Naming;

/// Which engine plays a game, and with what.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    Kings(&'static LazyLock<Tables>),
    Katarenga(FirstMove),
    Placing(Goal),
}

/// One of the hosted games.
#[derive(Debug)]
pub struct Variant {
    pub id: &'static str,
    pub title: &'static str,
    /// What it is, in a few words.
    pub summary: &'static str,
    /// The seats' names, in the order of play.
    pub seat_names: &'static [&'static str],
    pub family: Family,
    /// Raised by a change of rules, so that older records can still be judged by theirs.
    pub revision: u32,
}

const TWO: &[&str] = &["white", "black"];
const DEKLE_THREE: &[&str] = &["white", "red", "black"];
const JESTER_THREE: &[&str] = &["yellow", "red", "blue"];

const fn game(
    (id, title): (&'static str, &'static str),
    seat_names: &'static [&'static str],
    family: Family,
    summary: &'static str,
) -> Variant {
    Variant { id, title, summary, seat_names, family, revision: 1 }
}

#[rustfmt::skip]
static CATALOGUE: [Variant; 12] = {
    use Family::{Katarenga, Kings, Placing};
    [
        game(("katarenga", "Katarenga"), TWO, Katarenga(FirstMove::EachPlayer), "a race in which the square sets the move"),
        game(("katarenga-strict", "Strict Katarenga"), TWO, Katarenga(FirstMove::EachPawn), "no pawn captures on its first move"),
        game(("troika", "Troika"), TWO, Placing(Goal::Line), "three in a line, on Katarenga's board"),
        game(("cornered", "Cornered"), TWO, Placing(Goal::LastPawn), "place the last pawn on one tile"),
        game(("triangular", "Triangular Chess"), TWO, Kings(&dekle::TRIANGULAR), "chess on 96 triangles, with a unicorn"),
        game(("tri-chess", "Tri-Chess"), TWO, Kings(&dekle::TRI_CHESS), "96 triangles, and pieces that reach further"),
        game(("tri-chess-3", "Tri-Chess for Three"), DEKLE_THREE, Kings(&dekle::TRI_CHESS_3), "mate a rival and take over the army"),
        game(("jester", "Jester's Game"), JESTER_THREE, Kings(&jester::JESTER), "chess for three, where the first mate wins"),
        game(("noris", "Noris Chess"), JESTER_THREE, Kings(&jester::NORIS), "the forerunner of Jester's Game, for three"),
        game(("khatt", "Khatt"), TWO, Kings(&khatt::KHATT), "the chess of Ramath"),
        game(("khatt-48", "Khatt on 48 Squares"), TWO, Kings(&khatt::KHATT_48), "Khatt at close quarters"),
        game(("chess", "Chess"), TWO, Kings(&chess::CHESS), "the one that you know"),
    ]
};

/// What a game starts from.
#[derive(Clone, Debug)]
pub enum Setup {
    /// The game's own array.
    Array,
    /// The board as dealt, before Black's choice of side.
    Layout(Layout),
    Fen(Fen),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("{0} has no layout: only Katarenga, Troika and Cornered do")]
    NoLayout(&'static str),
    #[error("{0} needs a layout")]
    NeedsLayout(&'static str),
    #[error("a FEN sets up chess, not {0}")]
    NoFen(&'static str),
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error(transparent)]
    Fen(#[from] FenError),
}

impl Setup {
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Layout(layout) => Some(layout),
            _ => None,
        }
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Variant {}

impl Variant {
    pub fn all() -> &'static [Self] {
        &CATALOGUE
    }

    pub fn by_id(id: &str) -> Option<&'static Self> {
        CATALOGUE.iter().find(|variant| variant.id.eq_ignore_ascii_case(id))
    }

    /// Whether it is written as the rest of the world writes chess: in SAN, FEN and standard PGN.
    pub fn has_standard_notation(&self) -> bool {
        self.id == "chess"
    }

    /// Whether a game may be played with touch-move.
    pub fn has_touch_rule(&self) -> bool {
        matches!(self.family, Family::Katarenga(_))
    }

    /// Whether pawns are placed on the board, and never move.
    pub fn places_pawns(&self) -> bool {
        matches!(self.family, Family::Placing(_))
    }

    /// Whether the first seat wins with best play, so that only a pair of games is fair.
    pub fn is_first_player_win(&self) -> bool {
        self.places_pawns()
    }

    /// Whether games that follow one another add up to a match, in which a win scores the pawns placed.
    pub fn is_played_as_match(&self) -> bool {
        matches!(self.family, Family::Placing(Goal::LastPawn))
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + ExactSizeIterator + Clone + use<> {
        Seat::all(self.seat_names.len())
    }

    /// `white`.
    pub fn seat_name(&self, seat: Seat) -> &'static str {
        self.seat_names[seat.index()]
    }

    /// `White`.
    pub fn seat_title(&self, seat: Seat) -> String {
        let mut letters = self.seat_name(seat).chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    pub fn seat_named(&self, name: &str) -> Option<Seat> {
        self.seats().find(|&seat| self.seat_name(seat).eq_ignore_ascii_case(name.trim()))
    }

    pub fn tables(&self) -> Option<&'static Tables> {
        match self.family {
            Family::Kings(tables) => Some(tables),
            _ => None,
        }
    }

    /// The kinds of piece in this game, from the king to the pawn.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        let pieces = self.tables().map_or(&[][..], |tables| &tables.rules.pieces);
        pieces.iter().map(|piece| piece.0).chain([Kind::Pawn])
    }

    /// A piece's name in this game.
    pub fn piece_name(&self, kind: Kind) -> &'static str {
        if self.is_khatt() { khatt::names(kind).0 } else { kind.name() }
    }

    /// The short form of a piece's name, which Khatt alone has.
    pub fn piece_abbreviation(&self, kind: Kind) -> Option<&'static str> {
        self.is_khatt().then(|| khatt::names(kind).1)
    }

    fn is_khatt(&self) -> bool {
        self.tables().is_some_and(|tables| tables.rules.board.naming() == Naming::Khatt)
    }

    /// Whether results come with Jester's points: 2, 3 or 10 for a win, −1 for a loss, 1 for a draw.
    pub fn has_jester_points(&self) -> bool {
        self.tables().is_some_and(|tables| tables.rules.judge == Judge::Jester)
    }

    /// The squares along one side of the board, in the games that have a layout.
    fn layout_side(&self) -> Option<usize> {
        match self.family {
            Family::Kings(_) => None,
            Family::Placing(Goal::LastPawn) => Some(4),
            _ => Some(8),
        }
    }

    pub fn has_layout(&self) -> bool {
        self.layout_side().is_some()
    }

    /// The usual start: the array, or the layout that `number` deals.
    pub fn deal(&self, number: u64) -> Setup {
        self.layout_side().map_or(Setup::Array, |side| Setup::Layout(Layout::deal(number, side)))
    }

    pub fn read_layout(&self, text: &str) -> Result<Setup, SetupError> {
        let side = self.layout_side().ok_or(SetupError::NoLayout(self.title))?;
        Ok(Setup::Layout(Layout::read(text, side)?))
    }

    pub fn opening(&self, setup: &Setup) -> Result<Position, SetupError> {
        Ok(match (self.family, setup) {
            (_, Setup::Fen(fen)) if self.has_standard_notation() => Position::Kings(fen.position().clone()),
            (_, Setup::Fen(_)) => return Err(SetupError::NoFen(self.title)),
            (Family::Kings(tables), Setup::Array) => Position::Kings(kings::Position::opening(tables)),
            (Family::Kings(_), Setup::Layout(_)) => return Err(SetupError::NoLayout(self.title)),
            (_, Setup::Array) => return Err(SetupError::NeedsLayout(self.title)),
            (Family::Katarenga(first_move), &Setup::Layout(layout)) => {
                Position::Katarenga(katarenga::Position::opening(layout, first_move))
            }
            (Family::Placing(goal), &Setup::Layout(layout)) => {
                Position::Placing(placing::Position::opening(layout, goal))
            }
        })
    }
}
