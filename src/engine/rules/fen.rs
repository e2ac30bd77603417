//! What the one-line positions of all games share: fields, counts, and rows with numbers for their gaps.

use super::Seat;
use crate::engine::board::{Board, Cell};

/// Has room for the largest board, full of promoted pieces.
const MAX_LENGTH: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum FenError {
    /// There are too few or too many, or one is not of this game.
    Fields,
    /// The rows are not the board's.
    Shape,
    Piece(char),
    Hand,
    Turn,
    Castling,
    /// The rights are those of a shuffled back row.
    Chess960,
    EnPassant,
    Count,
    Kings,
    /// A pawn stands where none can.
    Pawn,
    /// The seat that has just moved is in check.
    Check,
    Layout,
    /// No game has these pawns, in these numbers.
    Pawns,
}

/// The fields of a line, with `defaults` for those that it leaves out.
pub fn fields<'a, const N: usize>(text: &'a str, mut defaults: [&'a str; N]) -> Result<[&'a str; N], FenError> {
    if text.len() > MAX_LENGTH || !(1..=N).contains(&text.split_whitespace().count()) {
        return Err(FenError::Fields);
    }
    defaults.iter_mut().zip(text.split_whitespace()).for_each(|(field, given)| *field = given);
    Ok(defaults)
}

pub fn count(text: &str) -> Result<u16, FenError> {
    text.parse().map_err(|_| FenError::Count)
}

pub fn or_dash(field: String) -> String {
    if field.is_empty() { "-".to_owned() } else { field }
}

/// Takes a mark off the front of some text, if it is there.
pub fn take(text: &mut &str, mark: char) -> bool {
    text.strip_prefix(mark).map(|rest| *text = rest).is_some()
}

/// Takes the first letter off some text, if it is among `letters`.
pub fn take_one_of(text: &mut &str, letters: &str) -> Result<char, FenError> {
    let first = text.chars().next().ok_or(FenError::Shape)?;
    if letters.contains(first) && take(text, first) { Ok(first) } else { Err(FenError::Piece(first)) }
}

/// The rows from the top, joined by `/`.
pub fn write_rows(board: &Board, symbol: impl Fn(Cell) -> Option<String>) -> String {
    let row = |y| {
        let symbols: Vec<_> = board.row(y).map(&symbol).collect();
        let runs = symbols.chunk_by(|a, b| a.is_none() && b.is_none());
        runs.map(|run| run[0].clone().unwrap_or_else(|| run.len().to_string())).collect::<String>()
    };
    (1..=board.rows()).rev().map(row).collect::<Vec<_>>().join("/")
}

/// `take_symbol` takes one piece off the front of the text that it is given.
pub fn read_rows<T>(
    board: &Board,
    text: &str,
    take_symbol: impl Fn(&mut &str) -> Result<T, FenError>,
) -> Result<Vec<(Cell, T)>, FenError> {
    if text.split('/').count() != board.rows() as usize {
        return Err(FenError::Shape);
    }
    let mut pieces = Vec::new();
    for (mut row, y) in text.rsplit('/').zip(1..) {
        let mut cells = board.row(y);
        while !row.is_empty() {
            let (digits, rest) = row.split_at(row.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(row.len()));
            row = rest;
            // Some programs write a gap of two as `11`. On a narrow board it can mean nothing else.
            let gap = if board.row(y).count() < 10 {
                digits.bytes().map(|digit| usize::from(digit - b'0')).sum()
            } else {
                digits.parse().unwrap_or(if digits.is_empty() { 0 } else { usize::MAX })
            };
            if cells.by_ref().take(gap).count() < gap {
                return Err(FenError::Shape);
            }
            if !row.is_empty() {
                let piece = take_symbol(&mut row)?;
                pieces.push((cells.next().ok_or(FenError::Shape)?, piece));
            }
        }
        if cells.next().is_some() {
            return Err(FenError::Shape);
        }
    }
    Ok(pieces)
}

/// An SFEN, as shogi's programs write a position, as a FEN. Its `b` is the first seat, its hands have counts and a field
/// of their own, and its number counts each seat's moves. Any other text gives nothing.
pub fn from_sfen(text: &str) -> Option<String> {
    let [pieces, turn @ ("b" | "w"), hands, number] =
        fields(text.trim().trim_start_matches("sfen "), ["", "", "", "1"]).ok()?
    else {
        return None;
    };
    let mut held = String::new();
    for group in hands.split_inclusive(|letter: char| !letter.is_ascii_digit()).filter(|_| hands != "-") {
        let letter = group.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let times = group.strip_suffix(letter)?;
        held += &letter.repeat(if times.is_empty() { 1 } else { times.parse::<u8>().ok()?.into() });
    }
    let (turn, round) = (if turn == "b" { "w" } else { "b" }, count(number).ok()?.div_ceil(2));
    (!hands.is_empty() && !pieces.contains('[')).then(|| format!("{pieces}[{held}] {turn} - - 0 {round}"))
}

/// The turn in a game of white and black.
pub fn turn(text: &str) -> Result<Seat, FenError> {
    match text {
        "w" => Ok(Seat::First),
        "b" => Ok(Seat::Second),
        _ => Err(FenError::Turn),
    }
}
