//! The pieces of a game file: their letters, moves and promotions.

use super::betza;
use super::board::LaidBoard;
use super::error::{At, Fault, Flaw, in_range};
use super::schema::{Army, File, Piece, Text, kind_among, kind_of, kinds_in};
use super::values::ShortOrFull;
use crate::engine::board::CellSet;
use crate::engine::rules::Kind;
use crate::engine::rules::kings::{Direction, ExtraMoves, Mode, MoveCondition, PieceRules, Tables};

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

pub fn is_royal(file: &File) -> bool {
    file.pieces().any(|(kind, piece)| kind == Kind::KING && !piece.ordinary)
}

pub fn read(file: &File, table: &LaidBoard) -> Result<[PieceRules; Kind::COUNT], Flaw> {
    let mut pieces: [PieceRules; Kind::COUNT] = Default::default();
    let zone = |text: Option<&Text>| text.map_or(Ok(CellSet::ALL), |text| table.zone(text));
    for (kind, piece) in file.pieces() {
        let within = zone(piece.to.as_ref())?;
        let mut directions = read_moves(&piece.moves, table, [CellSet::ALL, within], kind, piece)?;
        let mut extras = Vec::new();
        for extra in piece.extra.0.iter().take(MAX_DIRECTIONS) {
            let (from, to) = (zone(extra.from.as_ref())?, zone(extra.to.as_ref())?);
            directions.extend(read_moves(&extra.moves, table, [from, to & within], kind, piece)?);
            extras.push(ExtraMoves {
                moves: extra.moves.get_ref().split_whitespace().collect::<Vec<_>>().join(" "),
                from,
                to,
            });
        }
        piece.moves.require(directions.len() <= MAX_DIRECTIONS, Fault::TooManyDirections(MAX_DIRECTIONS))?;
        if kind == Kind::PAWN && file.pawns.double_step {
            let steps = directions.iter().filter(|it| it.mode != Mode::Capture && it.range == 1);
            directions.extend(steps.map(double_step).collect::<Vec<_>>());
        }
        let drops = file.drops.as_ref();
        let barred = drops.and_then(|drops| drops.no_pawns_on.as_ref()).map(|text| table.zone(text)).transpose()?;
        let allowed = zone(piece.drop_zone.as_ref().or(drops.and_then(|drops| drops.zone.as_ref())))?;
        let drop_zone = allowed - barred.filter(|_| kind == Kind::PAWN).unwrap_or_default();
        let points = in_range(&piece.points, 0, 100)?.unwrap_or((kind != Kind::KING).into()) as u8;
        pieces[kind.index()] = PieceRules { directions, within, extras, drop_zone, points };
    }
    Ok(pieces)
}

fn double_step(step: &Direction) -> Direction {
    Direction { range: 2, mode: Mode::Quiet, condition: MoveCondition { is_initial: true, ..step.condition }, ..*step }
}

fn read_moves(
    text: &Text,
    table: &LaidBoard,
    [from, to]: [CellSet; 2],
    kind: Kind,
    piece: &Piece,
) -> Result<Vec<Direction>, Flaw> {
    let mut directions = betza::read(text.get_ref(), &table.board)
        .map_err(|(part, error)| Flaw::in_text(text, part, Fault::Betza(error)))?;
    directions.iter_mut().for_each(|direction| direction.condition = MoveCondition { from, to, ..direction.condition });
    let suits_pawn = |it: &Direction| match it.range {
        1 => !it.is_lame && !it.condition.is_initial,
        range => range == 2 && it.mode == Mode::Quiet,
    };
    text.require(kind != Kind::PAWN || directions.iter().all(suits_pawn), Fault::PawnSlides)?;
    text.require(piece.jester.is_none() || directions.iter().all(|it| it.mode == Mode::Quiet), Fault::JesterCaptures)?;
    Ok(directions)
}

/// By kind, for a seat that may have its own.
pub fn promotions(file: &File, army: Option<&Army>, kinds: &[Kind]) -> Result<[Vec<Kind>; Kind::COUNT], Flaw> {
    let mut texts = [None; Kind::COUNT];
    file.pieces().for_each(|(kind, piece)| texts[kind.index()] = piece.promotes_to.as_ref());
    for (letter, text) in army.iter().flat_map(|army| &army.promotes_to.0) {
        let kind = kind_among(letter.get_ref().parse().unwrap_or('?'), kinds).map_err(|fault| letter.flaw(fault))?;
        texts[kind.index()] = Some(text).filter(|text| !text.get_ref().trim().is_empty());
    }
    let mut promotions: [Vec<Kind>; Kind::COUNT] = Default::default();
    let recycles = file.drops.as_ref().is_some_and(|drops| !drops.discard_captures);
    for (kind, text) in kinds.iter().filter_map(|&kind| Some((kind, texts[kind.index()]?))) {
        let mut choices = Vec::new();
        for (at, choice) in kinds_in(text, kinds)? {
            let flaw = |fault| Flaw::in_text(text, at..at + 1, fault);
            let has_king = is_royal(file) && [kind, choice].contains(&Kind::KING);
            if has_king || [Kind::PAWN, kind].contains(&choice) || choices.contains(&choice) {
                return Err(flaw(Fault::WrongPromotion));
            }
            // A FEN could not tell what such a piece goes back to.
            if recycles && (texts[choice.index()].is_some() || (kind != Kind::PAWN && !choices.is_empty())) {
                return Err(flaw(Fault::PromotionWithDrops));
            }
            choices.push(choice);
        }
        match (&file.promotion, text.flaw(Fault::NeedsPromotionZone)) {
            (Some(_), _) => promotions[kind.index()] = choices,
            // `promotion = false` is meant to switch it off, whatever the inherited pieces say.
            (None, flaw) if flaw.is_inherited() => {}
            (None, flaw) => return Err(flaw),
        }
    }
    Ok(promotions)
}

/// The cells from which a double step can be answered en passant.
pub fn en_passant(file: &File, table: &LaidBoard) -> Result<CellSet, Flaw> {
    let Some(key) = &file.pawns.en_passant else { return Ok(CellSet::EMPTY) };
    match key.get_ref() {
        ShortOrFull::Switch(is_on) => Ok(if *is_on { CellSet::ALL } else { CellSet::EMPTY }),
        ShortOrFull::Number(_) => Err(key.flaw(Fault::Zone)),
        ShortOrFull::Full(zone) => table.zone(&Text::new(key.span(), zone.clone())),
    }
}

pub fn jester(file: &File, table: &LaidBoard) -> Result<Option<Kind>, Flaw> {
    let mut jester = None;
    for (kind, flag) in file.pieces().filter_map(|(kind, piece)| Some((kind, piece.jester.as_ref()?))) {
        flag.require(table.seats == 3, Fault::NeedsSeats(3))?;
        flag.require(jester.replace(kind).is_none() && ![Kind::KING, Kind::PAWN].contains(&kind), Fault::WrongJester)?;
    }
    Ok(jester)
}
