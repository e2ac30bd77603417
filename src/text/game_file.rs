//! What is wrong with a game file, and how to mend it.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::fluent::{named, say};
use super::phrases::either;
use crate::engine::board::{DrawingError, Symmetry, Tiling};
use crate::engine::rules::file::{BetzaError, Endless, Fault, FileError, MAX_BYTES, NameRule};
use crate::engine::{Board, Cell, Variant};
use crate::language::Language;

/// The widest that a quoted line gets.
const WIDTH: usize = 100;
/// The most characters of the file's own words that a message repeats.
const QUOTED: usize = 300;

/// Some lines for a fixed-width font: the fault, the line of the file called `name`, and the way to mend it.
pub fn file_error(language: Language, name: &str, error: &FileError) -> String {
    let (fault, mend) = fault_and_mend(language, error);
    // A fault of the whole file has no line, and of several lines the first is enough.
    let first_line = error.source[error.span.clone()].trim_end().lines().next().unwrap_or_default();
    let marked = AnnotationKind::Primary.span(error.span.start..error.span.start + first_line.len());
    let snippet = (error.span != (0..0)).then(|| Snippet::source(&error.source).path(name).annotation(marked));
    let report = Level::ERROR.no_name().primary_title(fault).elements(snippet).element(Level::HELP.message(mend));
    Renderer::plain().term_width(WIDTH).render(&[report]).replace(|it: char| it.is_control() && it != '\n', " ")
}

/// Two clauses: the fault, and the way to mend it.
pub fn fault_and_mend(language: Language, error: &FileError) -> (String, String) {
    let (fault, mut mend) = words(language, &error.fault);
    if let Fault::Toml(_) = *error.fault {
        // What a chat or a word processor adds is hard to see.
        let line = error.source.lines().nth(error.line() - 1).unwrap_or_default();
        if line.starts_with("```") {
            mend = say!(language, "mend-backticks");
        } else if line.split(['"', '\'']).next().is_some_and(|unquoted| unquoted.contains('\u{a0}')) {
            mend = say!(language, "mend-hard-space");
        }
    }
    if error.is_inherited {
        mend = say!(language, "mend-inherited", mend);
    }
    (fault.chars().take(QUOTED).collect(), mend)
}
fn words(language: Language, fault: &Fault) -> (String, String) {
    match *fault {
        Fault::TooLarge => {
            (say!(language, "fault-too-large", kibibytes = MAX_BYTES >> 10), say!(language, "mend-too-large"))
        }
        Fault::Toml(ref message) => toml(language, message),
        Fault::NoSuchParent => {
            let games = Variant::shipped().filter(|game| game.source().is_some());
            let games = either(language, games.map(|game| game.id().to_owned()));
            (say!(language, "fault-no-parent"), say!(language, "mend-no-parent", games))
        }
        Fault::Name(NameRule::Id) => (say!(language, "fault-id"), say!(language, "mend-id")),
        Fault::Name(NameRule::Line) => (say!(language, "fault-line"), say!(language, "mend-line")),
        Fault::Name(NameRule::Seat) => (say!(language, "fault-seat-name"), say!(language, "mend-seat-name")),
        Fault::Name(NameRule::Piece) => (say!(language, "fault-piece-name"), say!(language, "mend-piece-name")),
        Fault::TooLong(most) => (say!(language, "fault-too-long", most), say!(language, "mend-too-long")),
        Fault::OutOfRange(least, most) => (say!(language, "fault-range"), say!(language, "mend-range", least, most)),
        Fault::NeedsSeats(seats) => (say!(language, "fault-needs-seats", seats), say!(language, "mend-needs-seats")),
        Fault::Outline(ref error) => outline(language, error),
        Fault::Asymmetric { wanted, has_other } => {
            let fit = match (wanted, has_other) {
                (Symmetry::ThirdTurn, _) => "three",
                (Symmetry::Mirror, true) => "turned",
                (_, true) => "mirrored",
                (_, false) => "none",
            };
            (say!(language, "fault-asymmetric"), say!(language, "mend-asymmetric", fit))
        }
        Fault::RowLength { row, cells, found } => {
            (say!(language, "fault-row-length", row, cells, found), say!(language, "mend-row-length"))
        }
        Fault::ArrayTooDeep(None) => (say!(language, "fault-deep-array"), say!(language, "mend-deep-array")),
        Fault::ArrayTooDeep(Some(ref cell)) => {
            (say!(language, "fault-armies-meet", cell), say!(language, "mend-deep-array"))
        }
        Fault::NoSuchPiece(letter) => {
            (say!(language, "fault-no-piece", letter = format!("{letter:?}")), say!(language, "mend-no-piece"))
        }
        Fault::KingCount(kings) => (say!(language, "fault-king-count", kings), say!(language, "mend-king-count")),
        Fault::TooManyPieces(most) => (say!(language, "fault-many-pieces", most), say!(language, "mend-many-pieces")),
        Fault::TooManyEndings(most) => (say!(language, "fault-many-endings", most), say!(language, "mend-many-pieces")),
        Fault::ShuffleTooLarge(most) => {
            (say!(language, "fault-large-shuffle", most), say!(language, "mend-large-shuffle"))
        }
        Fault::Betza(error) => betza(language, error),
        Fault::TooManyDirections(most) => {
            (say!(language, "fault-many-directions", most), say!(language, "mend-many-directions"))
        }
        Fault::NoSuchCell(ref name) => {
            (say!(language, "fault-no-cell", name = format!("{name:?}")), say!(language, "mend-no-cell"))
        }
        Fault::NoRook(letter) => {
            (say!(language, "fault-no-rook", letter = letter.to_string()), say!(language, "mend-no-rook"))
        }
        Fault::Endless(why) => {
            let (why, other) = match why {
                Endless::NoLimit => ("unlimited", Some("`no-progress = 50`")),
                Endless::Drops => ("drops", None),
                Endless::PawnsGoBack => ("pawns", None),
            };
            let limits = either(language, other.into_iter().chain(["`move-limit = 250`"]).map(String::from));
            (say!(language, "fault-endless", why), say!(language, "mend-endless", limits))
        }
        _ => (named(language, "fault", fault), named(language, "mend", fault)),
    }
}

/// The TOML reader names keys in backticks: first the one at fault, and then those that it expected. Its own words are
/// always English.
fn toml(language: Language, message: &str) -> (String, String) {
    let keys: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    match keys.split_first() {
        Some((&key, known)) if message.starts_with("unknown ") => {
            let likeness = |other: &&&str| (strsim::jaro_winkler(&key.to_lowercase(), other) * 100.0) as u32;
            let is_top_key = ["inherits", "title", "seats", "castling", "pawns", "promotion", "drops"].contains(&key);
            let mend = match known.iter().max_by_key(likeness).filter(|nearest| likeness(nearest) > 80) {
                _ if is_top_key => say!(language, "mend-top-key"),
                Some(&key) => say!(language, "mend-near-key", key),
                None => {
                    let keys = known[known.len().saturating_sub(20)..].iter().map(|key| format!("`{key}`"));
                    say!(language, "mend-unknown-key", keys = either(language, keys))
                }
            };
            (say!(language, "fault-unknown-key", key), mend)
        }
        Some((&key, _)) if message.starts_with("missing field") => {
            (say!(language, "fault-missing-key", key), say!(language, "mend-missing-key"))
        }
        _ if message.starts_with("invalid type") => (message.to_owned(), say!(language, "mend-type")),
        _ => (say!(language, "fault-toml", message), say!(language, "mend-toml")),
    }
}

fn outline(language: Language, error: &DrawingError) -> (String, String) {
    match error {
        DrawingError::Empty => (say!(language, "fault-no-cells"), say!(language, "mend-symbol")),
        DrawingError::Symbol(_) => (say!(language, "fault-symbol"), say!(language, "mend-symbol")),
        DrawingError::MixedShapes(_) => (say!(language, "fault-mixed-shapes"), say!(language, "mend-mixed-shapes")),
        DrawingError::WrongWayUp(_) => (say!(language, "fault-wrong-way-up"), say!(language, "mend-wrong-way-up")),
        DrawingError::Overlap(_) => (say!(language, "fault-overlap"), say!(language, "mend-overlap")),
        DrawingError::TooManyCells(cells) => {
            (say!(language, "fault-many-cells", cells), say!(language, "mend-many-cells", most = Cell::LIMIT))
        }
        DrawingError::TooWide => {
            (say!(language, "fault-too-wide"), say!(language, "mend-too-wide", most = Board::MAX_SIDE))
        }
        DrawingError::InParts => (say!(language, "fault-in-parts"), say!(language, "mend-in-parts")),
        DrawingError::LanesOnSquares => {
            (say!(language, "fault-lanes-on-squares"), say!(language, "mend-lanes-on-squares"))
        }
        DrawingError::SameName(name) => {
            (say!(language, "fault-same-name", name), say!(language, "mend-lanes-on-squares"))
        }
    }
}

fn betza(language: Language, error: BetzaError) -> (String, String) {
    match error {
        BetzaError::Length => (say!(language, "fault-moves-length"), say!(language, "mend-moves-length")),
        BetzaError::Atom(Tiling::Hexagons) => {
            (say!(language, "fault-hexagon-atom"), say!(language, "mend-square-atom"))
        }
        BetzaError::Atom(Tiling::Squares) => (say!(language, "fault-square-atom"), say!(language, "mend-square-atom")),
        BetzaError::Atom(Tiling::Triangles) => {
            (say!(language, "fault-triangle-atom"), say!(language, "mend-triangle-atom"))
        }
        BetzaError::Prefix => (say!(language, "fault-prefix"), say!(language, "mend-prefix")),
        BetzaError::Unfinished => (say!(language, "fault-unfinished"), say!(language, "mend-unfinished")),
        BetzaError::Range => (say!(language, "fault-too-far"), say!(language, "mend-too-far", most = Board::MAX_SIDE)),
        BetzaError::NoDirection => (say!(language, "fault-no-direction"), say!(language, "mend-no-direction")),
    }
}
