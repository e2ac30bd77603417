//! Pictures of games.

use crate::rules::{Move, Seat};
use crate::session::Session;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Classic,
    ColourBlind,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Classic, Self::ColourBlind];

    /// The name that is stored, and that `--theme` takes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::ColourBlind => "colour-blind",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}

/// What is pointed out, besides the last move and check.
#[derive(Clone, Debug, Default)]
pub enum Marks {
    #[default]
    None,
    /// Where these moves go: green for a quiet one, red for a capture.
    Reach(Vec<Move>),
    /// The same, with each move's destination numbered from 1 in this order.
    Numbered(Vec<Move>),
    /// One move that is advised and not yet played.
    Advice(Move),
}

/// How a game is to be shown.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// The seat at the bottom. Without one, the seat on move, or at the end the winner.
    pub facing: Option<Seat>,
    pub theme: Theme,
    /// Who plays each seat, as they wrote it. Empty where nobody is named.
    pub names: Vec<String>,
    pub marks: Marks,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub png: Vec<u8>,
    /// The same in words, within Discord's 1,024 characters.
    pub alt: String,
}

/// One line of a chart: a game's title, and the rating after each game, by Unix time.
#[derive(Clone, Debug)]
pub struct Series {
    pub title: &'static str,
    pub ratings: Vec<(i64, f64)>,
}

pub fn board(_session: &Session, _view: &View) -> Picture {
    Picture { png: Vec::new(), alt: String::new() }
}

/// The whole game as an animated GIF.
pub fn replay(_session: &Session, _view: &View) -> Vec<u8> {
    Vec::new()
}

pub fn rating_chart(_series: &[Series], _theme: Theme) -> Picture {
    Picture { png: Vec::new(), alt: String::new() }
}
