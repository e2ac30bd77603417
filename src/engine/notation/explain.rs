//! Working out why text is not a legal move.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::misread::Misread;
use super::reading::{Reading, WrittenOrigin};
use super::typed::Typed;
use crate::engine::board::{Cell, Naming};
use crate::engine::rules::{Act, Game, Kind, Move, Objection};
use crate::engine::session::Session;

pub fn refusal(session: &Session, typed: &Typed, readings: &[Reading<'_>]) -> Misread {
    if session.position().is_choosing_side() {
        return Misread::Illegal(Move::bare(Act::Keep), Objection::ChooseSideFirst);
    }
    // A whole cell says most about what was meant, and after that the letter's case.
    let likelihood = |reading: &&Reading<'_>| {
        let as_typed = reading.who.is_some_and(|who| who.by_letter) == typed.starts_with_capital();
        (matches!(reading.origin, WrittenOrigin::Cell(_)), as_typed)
    };
    match readings.iter().max_by_key(likelihood) {
        Some(reading) => illegal(session, reading),
        None => unknown_cell(session, typed).unwrap_or(Misread::NotAMove),
    }
}

fn unknown_cell(session: &Session, typed: &Typed) -> Option<Misread> {
    static LETTER_FIRST: LazyLock<Regex> = LazyLock::new(|| Regex::new("[a-z][0-9]{1,4}").expect("a valid pattern"));
    static DIGIT_FIRST: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]{1,2}[a-z]").expect("a valid pattern"));
    let board = session.board();
    let shape = if board.naming().starts_with_digit() { &DIGIT_FIRST } else { &LETTER_FIRST };
    let name = shape.find_iter(typed.text()).map(|found| found.as_str()).find(|name| board.named(name).is_none())?;
    let begins_so = |&cell: &Cell| board.naming() == Naming::Lanes && board.coordinates(cell)[..2].concat() == name;
    let meant: Vec<Cell> = board.cells().filter(begins_so).collect();
    Some(if meant.is_empty() {
        Misread::NoSuchCell(if board.naming() == Naming::Khatt { name.to_uppercase() } else { name.to_owned() })
    } else {
        Misread::IncompleteCell(name.to_owned(), meant)
    })
}

fn illegal(session: &Session, reading: &Reading<'_>) -> Misread {
    let position = session.position();
    let going = |from| reading.target.map_or(Move::on(Act::Camp, from), |to| Move::new(Act::Go, from, to));
    if let (true, WrittenOrigin::Anywhere, Some(cell)) =
        (session.variant().places_pawns(), reading.origin, reading.target)
    {
        return attempt(session, Move::on(Act::Place, cell));
    }
    if let Some(act) = castling_meant(session, reading) {
        return attempt(session, Move::bare(act));
    }
    let is_legal =
        |from| session.legal().iter().any(|mv| mv.origin() == Some(from) && mv.destination() == reading.target);
    let own = position.pieces().filter(|(_, piece)| piece.owner == position.turn()).map(|(cell, _)| cell);
    let meant: Vec<Cell> = own.filter(|&from| reading.may_start_on(session, from)).collect();
    if let (Some(kind), Some(&from)) = (reading.promotion, meant.iter().find(|&&from| is_legal(from))) {
        return wrong_promotion(session, going(from), kind);
    }
    if let Some(cell) = reading.target.filter(|target| meant.contains(target)) {
        return Misread::NoDestination(cell);
    }
    if let WrittenOrigin::Cell(from) = reading.origin {
        let is_misnamed = meant.is_empty() && position.piece(from).is_some_and(|piece| piece.owner == position.turn());
        return if is_misnamed { Misread::WrongPiece(from) } else { attempt(session, going(from)) };
    }
    // Of several pieces, the one that nearly has the move is the one that was meant.
    let is_near = |&mv: &Move| {
        !matches!(position.objection(mv), Objection::DoesNotMoveSo | Objection::NotByColour(_) | Objection::NotOnFarRow)
    };
    let attempts = || meant.iter().map(|&from| going(from));
    let likeliest = attempts().filter(is_near).min_by_key(|&mv| position.objection(mv) == Objection::NothingToCapture);
    match (likeliest.or(attempts().next().filter(|_| meant.len() == 1)), reading.target) {
        (Some(mv), _) => attempt(session, mv),
        (None, None) => attempt(session, going(meant.first().copied().unwrap_or_default())),
        (None, Some(to)) => Misread::Unreachable(reading.who.map(|who| who.kind), to),
    }
}

/// The castling that is meant by a king's move onto its own rook, where the rows are straight.
fn castling_meant(session: &Session, reading: &Reading<'_>) -> Option<Act> {
    let (position, board) = (session.position(), session.board());
    let (WrittenOrigin::Cell(from), Some(to)) = (reading.origin, reading.target) else { return None };
    let holds =
        |cell, kind| position.piece(cell).is_some_and(|piece| (piece.kind, piece.owner) == (kind, position.turn()));
    let (king, rook) = (board.site(from), board.site(to));
    let is_castling = holds(from, Kind::KING) && holds(to, Kind::R) && king.y == rook.y && !board.is_triangular();
    is_castling.then_some(if rook.x > king.x { Act::CastleShort } else { Act::CastleLong })
}

fn wrong_promotion(session: &Session, mv: Move, named: Kind) -> Misread {
    let promotions = session.legal().iter().filter(|legal| (legal.from, legal.to) == (mv.from, mv.to));
    let allowed: Vec<Kind> = promotions.filter_map(|legal| legal.promotion).collect();
    if allowed.is_empty() { Misread::NotAPromotion } else { Misread::WrongPromotion { from: mv.from, named, allowed } }
}

pub fn attempt(session: &Session, mv: Move) -> Misread {
    Misread::Illegal(mv, session.position().objection(mv))
}
