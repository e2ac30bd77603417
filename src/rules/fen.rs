//! Chess positions in Forsyth–Edwards Notation.

use std::fmt;
use std::str::FromStr;

use super::chess::CHESS;
use super::kings::{Arrangement, Position};
use super::{Game, Kind, Seat};
use crate::board::{Cell, CellSet};

const MAX_LENGTH: usize = 200;
/// Each right to castle, and where its rook stands.
const ROOKS: [(char, &str); 4] = [('K', "h1"), ('Q', "a1"), ('k', "h8"), ('q', "a8")];

/// A chess position to start from. The fields after the side to move may be left out.
#[derive(Clone, Debug)]
pub struct Fen {
    text: String,
    position: Box<Position>,
    round: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("a FEN has up to six fields: the pieces, w or b, castling, en passant and two counts")]
    Fields,
    #[error("a FEN needs eight rows of eight squares, joined by /")]
    Shape,
    #[error("{0:?} in the FEN is not a chess piece")]
    Piece(char),
    #[error("the side to move in a FEN is w or b")]
    Turn,
    #[error("castling in a FEN is - or some of KQkq")]
    Castling,
    #[error("no pawn can just have passed the FEN's en passant square")]
    EnPassant,
    #[error("the FEN's last two fields must be whole numbers below 65536")]
    Count,
    #[error("each side in a FEN needs exactly one king")]
    Kings,
    #[error("the FEN has a pawn on the first or last row")]
    Pawn,
    #[error("in the FEN, the side that is not to move is in check")]
    Check,
}

impl Fen {
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of the first move.
    pub fn round(&self) -> u32 {
        self.round
    }
}

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for Fen {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let mut fields = ["", "w", "-", "-", "0", "1"];
        if text.len() > MAX_LENGTH || !(1..=fields.len()).contains(&text.split_whitespace().count()) {
            return Err(FenError::Fields);
        }
        fields.iter_mut().zip(text.split_whitespace()).for_each(|(field, given)| *field = given);
        let [pieces, side, castling, passed, quiet, round] = fields;
        let pieces_found = read_pieces(pieces)?;
        let turn = match side {
            "w" => Seat::First,
            "b" => Seat::Second,
            _ => return Err(FenError::Turn),
        };
        let mut arrangement = Arrangement::new(&CHESS, turn);
        for (cell, kind, army) in pieces_found {
            arrangement.put(cell, kind, army);
        }
        // Programs often leave a right standing after its rook has gone, so that is dropped and not refused.
        arrangement.allow_castling(read_rooks(castling)?);
        let can_pass = |over| arrangement.pass_over(turn.next(2), over);
        if passed != "-" && !CHESS.rules.board.named(passed).is_some_and(can_pass) {
            return Err(FenError::EnPassant);
        }
        arrangement.set_quiet_moves(quiet.parse().map_err(|_| FenError::Count)?);
        let round = round.parse::<u16>().map_err(|_| FenError::Count)?.max(1);
        let position = arrangement.finish();
        if position.in_check(position.turn().next(2)) {
            return Err(FenError::Check);
        }
        // Other programs read what is written here, so it holds only the rights that stand.
        let stands =
            |&&(_, rook): &&(char, &str)| CHESS.rules.board.named(rook).is_some_and(|it| position.is_unmoved(it));
        let rights: String = ROOKS.iter().filter(stands).map(|right| right.0).collect();
        let (rights, passed) = (if rights.is_empty() { "-" } else { &rights }, passed.to_ascii_lowercase());
        let text = format!("{pieces} {side} {rights} {passed} {} {round}", position.quiet_moves());
        Ok(Self { text, position: Box::new(position), round: round.into() })
    }
}

fn read_pieces(text: &str) -> Result<Vec<(Cell, Kind, Seat)>, FenError> {
    if text.split('/').count() != 8 {
        return Err(FenError::Shape);
    }
    let mut pieces = Vec::new();
    for (row, y) in text.rsplit('/').zip(1..) {
        let mut x = 0;
        for letter in row.chars() {
            if let Some(gap @ 1..=8) = letter.to_digit(10) {
                x += gap as i32;
                continue;
            }
            let kind = Kind::from_letter(letter).filter(|kind| "KQRBNP".contains(kind.letter()));
            let kind = kind.ok_or(FenError::Piece(letter))?;
            if kind == Kind::Pawn && (y == 1 || y == 8) {
                return Err(FenError::Pawn);
            }
            let army = if letter.is_ascii_uppercase() { Seat::First } else { Seat::Second };
            pieces.push((CHESS.rules.board.at(x, y).ok_or(FenError::Shape)?, kind, army));
            x += 1;
        }
        if x != 8 {
            return Err(FenError::Shape);
        }
    }
    if ['K', 'k'].iter().any(|&king| text.matches(king).count() != 1) {
        return Err(FenError::Kings);
    }
    Ok(pieces)
}

fn read_rooks(castling: &str) -> Result<CellSet, FenError> {
    let rook = |right| {
        let corner = ROOKS.into_iter().find(|corner| corner.0 == right);
        corner.and_then(|corner| CHESS.rules.board.named(corner.1)).ok_or(FenError::Castling)
    };
    castling.chars().filter(|_| castling != "-").map(rook).collect()
}
