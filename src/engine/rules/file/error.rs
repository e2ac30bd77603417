//! What can be wrong with a game file, and where. `text::file_error` says how to mend it.

use std::ops::Range;

use toml::Spanned;

use super::BetzaError;
use crate::engine::board::{DrawingError, Symmetry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// The file, as it was read.
    pub source: String,
    /// The bytes of it that are at fault.
    pub span: Range<usize>,
    /// The fault lies in something inherited, which no longer fits. The span is that of the parent's name.
    pub is_inherited: bool,
    pub fault: Box<Fault>,
}

impl FileError {
    /// Where the span begins, from 1.
    pub fn line(&self) -> usize {
        1 + self.source[..self.span.start].matches('\n').count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Fault {
    TooLarge,
    /// The TOML reader's own complaint, about the syntax, a key or a value's type.
    Toml(String),
    NoSuchParent,
    Name(NameRule),
    /// More characters than this.
    TooLong(usize),
    OutOfRange(u16, u16),
    SeatCount,
    /// The key is only for games with this many seats.
    NeedsSeats(usize),
    Outline(DrawingError),
    /// The board lacks this symmetry. It may have the other one that two seats can use.
    Asymmetric {
        wanted: Symmetry,
        has_other: bool,
    },
    /// A row of the array, counted from 1, has the wrong number of entries.
    RowLength {
        row: i32,
        cells: usize,
        found: usize,
    },
    /// Two armies claim the cell with this name, or the array has more rows than the board.
    ArrayTooDeep(Option<String>),
    NoSuchPiece(char),
    NoSuchSeat,
    KingCount(usize),
    /// There are no drops, or it holds the king or more pieces than any board has cells.
    Hand,
    ShuffleTooLarge(usize),
    ShuffleColours,
    ShuffleOrder,
    PieceLetter,
    /// More pieces and pages together than this.
    TooManyPieces(usize),
    Betza(BetzaError),
    TooManyDirections(usize),
    PawnSlides,
    JesterCaptures,
    /// The king or the pawn is a jester, or two kinds are.
    WrongJester,
    /// The king promotes, or a piece promotes to the king, the pawn or itself, or twice to one kind.
    WrongPromotion,
    /// With drops, only the pawn may have a choice, and nothing may promote twice.
    PromotionWithDrops,
    NeedsPromotionZone,
    Zone,
    NoSuchCell(String),
    /// The king's row does not run unbroken to a rook.
    NoRook(char),
    /// They are not two cells of the king's row.
    CastlingCells,
    InitialPartner,
    /// More than this.
    TooManyEndings(usize),
    /// An ending lacks the key that its event needs, or has one that means nothing to it.
    EndingKeys,
    EndsAtOnce,
    NeedsWinner,
    StalemateInFirstMate,
    NeedsRepetition,
    Endless(Endless),
    StartsInCheck,
    OverAtStart,
    Diagram,
    DiagramMove,
}

/// Which kind of name was not fit to be one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameRule {
    Id,
    /// A title or a summary.
    Line,
    Seat,
    Piece,
}

/// Why a game might go on for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endless {
    NoLimit,
    Drops,
    PawnsGoBack,
}

/// A fault, before it is set against the source.
pub(in crate::engine::rules) struct Flaw {
    span: Range<usize>,
    /// A string that stands in the span, and the part of it that is meant.
    part: Option<(String, Range<usize>)>,
    fault: Box<Fault>,
}

/// Inherited values have no place in the file. Their spans are that of the parent's name, moved on by this much.
pub(super) const INHERITED: usize = 1 << 24;

impl Flaw {
    pub fn at(span: Range<usize>, fault: Fault) -> Self {
        Self { span, part: None, fault: Box::new(fault) }
    }

    /// Points at some bytes of a string's value.
    pub fn in_text(text: &Spanned<String>, part: Range<usize>, fault: Fault) -> Self {
        Self { part: Some((text.get_ref().clone(), part)), ..text.flaw(fault) }
    }

    pub fn is_inherited(&self) -> bool {
        self.span.start >= INHERITED
    }

    pub fn within(self, source: &str) -> FileError {
        let whole = self.span.start % INHERITED..self.span.end % INHERITED;
        let is_inherited = self.is_inherited();
        // A value with escapes in it does not stand in the file as it reads, and is pointed at as a whole.
        let part = self.part.filter(|_| !is_inherited).and_then(|(value, part)| {
            let start = whole.start + source.get(whole.clone())?.find(&value)?;
            Some(start + part.start..start + part.end)
        });
        let span = part.unwrap_or(whole);
        let span = source.floor_char_boundary(span.start)..source.ceil_char_boundary(span.end);
        FileError { source: source.to_owned(), span, is_inherited, fault: self.fault }
    }
}

impl From<toml::de::Error> for Flaw {
    fn from(error: toml::de::Error) -> Self {
        Self::at(error.span().unwrap_or(0..0), Fault::Toml(error.message().to_owned()))
    }
}

pub(super) trait At {
    fn flaw(&self, fault: Fault) -> Flaw;

    fn require(&self, condition: bool, fault: Fault) -> Result<(), Flaw> {
        if condition { Ok(()) } else { Err(self.flaw(fault)) }
    }
}

impl<T> At for Spanned<T> {
    fn flaw(&self, fault: Fault) -> Flaw {
        Flaw::at(self.span(), fault)
    }
}

/// A number that may be left out, within its limits.
pub(super) fn in_range(number: &Option<Spanned<i64>>, least: u16, most: u16) -> Result<Option<u16>, Flaw> {
    let check = |number: &Spanned<i64>| {
        let value = u16::try_from(*number.get_ref()).ok().filter(|value| (least..=most).contains(value));
        value.ok_or_else(|| number.flaw(Fault::OutOfRange(least, most)))
    };
    number.as_ref().map(check).transpose()
}
