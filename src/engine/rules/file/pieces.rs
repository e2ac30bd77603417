//! The pieces of a game file: their letters, moves and promotions.

use super::betza;
use super::board::LaidBoard;
use super::error::{At, Fault, Flaw, in_range};
use super::schema::{File, Piece, Text, kind_among, kind_of};
use crate::engine::board::CellSet;
use crate::engine::rules::Kind;
use crate::engine::rules::kings::{Direction, Mode, PieceRules, Tables};

/// For one piece. With the other limits, this bounds the size of a game's tables.
const MAX_DIRECTIONS: usize = 48;

pub fn kinds(file: &File) -> Result<Vec<Kind>, Flaw> {
    let mut kinds = Vec::new();
    for (letter, _) in &file.pieces.0 {
        letter.require(kinds.len() < Tables::MAX_KINDS, Fault::TooManyPieces(Tables::MAX_KINDS))?;
        kinds.push(kind_of(letter.get_ref()).ok_or_else(|| letter.flaw(Fault::PieceLetter))?);
    }
    Ok(kinds)
}

pub fn read(file: &File, table: &LaidBoard, kinds: &[Kind]) -> Result<[PieceRules; Kind::COUNT], Flaw> {
    let mut pieces: [PieceRules; Kind::COUNT] = Default::default();
    for (kind, piece) in file.pieces() {
        let mut directions = read_moves(&piece.moves, table, table.board.cells().collect(), kind, piece)?;
        if let Some(extra) = &piece.extra {
            directions.extend(read_moves(&extra.moves, table, table.zone(&extra.zone)?, kind, piece)?);
        }
        piece.moves.require(directions.len() <= MAX_DIRECTIONS, Fault::TooManyDirections(MAX_DIRECTIONS))?;
        let promotes_to =
            piece.promotes_to.as_ref().map(|text| read_promotions(text, file, kind, kinds)).transpose()?;
        let points = in_range(&piece.points, 0, 100)?.unwrap_or((kind != Kind::KING).into()) as u8;
        pieces[kind.index()] = PieceRules { directions, promotes_to: promotes_to.unwrap_or_default(), points };
    }
    Ok(pieces)
}

fn read_moves(
    text: &Text,
    table: &LaidBoard,
    zone: CellSet,
    kind: Kind,
    piece: &Piece,
) -> Result<Vec<Direction>, Flaw> {
    let mut directions = betza::read(text.get_ref(), &table.board)
        .map_err(|(part, error)| Flaw::in_text(text, part, Fault::Betza(error)))?;
    directions.iter_mut().for_each(|direction| direction.from &= zone);
    text.require(kind != Kind::PAWN || directions.iter().all(|it| it.range == 1), Fault::PawnSlides)?;
    text.require(piece.jester.is_none() || directions.iter().all(|it| it.mode == Mode::Quiet), Fault::JesterCaptures)?;
    Ok(directions)
}

fn read_promotions(text: &Text, file: &File, kind: Kind, kinds: &[Kind]) -> Result<Vec<Kind>, Flaw> {
    let mut choices = Vec::new();
    for (at, letter) in text.get_ref().char_indices().filter(|&(_, letter)| letter != ',' && !letter.is_whitespace()) {
        let flaw = |fault| Flaw::in_text(text, at..at + 1, fault);
        let choice = kind_among(letter, kinds).map_err(flaw)?;
        if kind == Kind::KING || [Kind::KING, Kind::PAWN, kind].contains(&choice) || choices.contains(&choice) {
            return Err(flaw(Fault::WrongPromotion));
        }
        // A FEN could not tell what such a piece goes back to.
        let promotes_again = file.pieces().any(|(other, piece)| other == choice && piece.promotes_to.is_some());
        if file.drops.is_some() && (promotes_again || (kind != Kind::PAWN && !choices.is_empty())) {
            return Err(flaw(Fault::PromotionWithDrops));
        }
        choices.push(choice);
    }
    // `promotion = false` is meant to switch it off, whatever the inherited pieces say.
    if file.promotion.is_none() {
        let flaw = text.flaw(Fault::NeedsPromotionZone);
        return if flaw.is_inherited() { Ok(Vec::new()) } else { Err(flaw) };
    }
    Ok(choices)
}

pub fn jester(file: &File, table: &LaidBoard) -> Result<Option<Kind>, Flaw> {
    let mut jester = None;
    for (kind, flag) in file.pieces().filter_map(|(kind, piece)| Some((kind, piece.jester.as_ref()?))) {
        flag.require(table.seats == 3, Fault::NeedsSeats(3))?;
        flag.require(jester.replace(kind).is_none() && ![Kind::KING, Kind::PAWN].contains(&kind), Fault::WrongJester)?;
    }
    Ok(jester)
}
