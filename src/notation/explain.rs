//! Why text is not a legal move, in the game's own words.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::reading::{Origin, Reading};
use super::style::{identity_on, styled};
use super::typed::Typed;
use crate::board::{Cell, Naming};
use crate::english::{capitalised, either, with_article};
use crate::rules::{Act, Family, Game, Kind, Move, Objection, Position};
use crate::session::Session;

pub fn refusal(session: &Session, typed: &Typed, readings: &[Reading<'_>]) -> String {
    if session.legal().iter().any(|mv| mv.act == Act::Keep) {
        return words(session, Move::bare(Act::Keep), Objection::ChooseSideFirst);
    }
    // A whole cell says most about what was meant, and after that the letter's case.
    let likelihood = |reading: &&Reading<'_>| {
        let as_typed = reading.who.is_some_and(|who| who.by_letter) == typed.starts_with_capital();
        (matches!(reading.origin, Origin::Cell(_)), as_typed)
    };
    match readings.iter().max_by_key(likelihood) {
        Some(reading) => illegal(session, reading),
        None => unknown_cell(session, typed).unwrap_or_else(|| format!("That is not a move. {}", example(session))),
    }
}

/// People copy an example, so it is a move towards the centre, in letters that a keyboard has.
fn example(session: &Session) -> String {
    let board = session.board();
    let middle_row: Vec<Cell> = board.row((board.rows() + 1) / 2).collect();
    let centre = board.site(middle_row[middle_row.len() / 2]);
    let distance = |mv: &&Move| board.site(mv.to).x.abs_diff(centre.x) + board.site(mv.to).y.abs_diff(centre.y);
    let example = session.legal().iter().min_by_key(distance).map(|&mv| styled(session, mv)).unwrap_or_default();
    format!("Write one like {}.", example.replace('→', "to").replace('×', "x"))
}

fn unknown_cell(session: &Session, typed: &Typed) -> Option<String> {
    static LETTER_FIRST: LazyLock<Regex> = LazyLock::new(|| Regex::new("[a-z][0-9]{1,4}").expect("a valid pattern"));
    static DIGIT_FIRST: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9][a-z]").expect("a valid pattern"));
    let board = session.board();
    let shape = if board.naming() == Naming::Khatt { &DIGIT_FIRST } else { &LETTER_FIRST };
    let name = shape.find_iter(typed.text()).map(|found| found.as_str()).find(|name| board.named(name).is_none())?;
    let begins_so = |&cell: &Cell| board.naming() == Naming::Lanes && board.coordinates(cell)[..2].concat() == name;
    let meant = either(board.cells().filter(begins_so).map(|cell| board.label(cell)));
    Some(if meant.is_empty() {
        let name = if board.naming() == Naming::Khatt { name.to_uppercase() } else { name.to_owned() };
        format!("There is no {} {name} on this board. {}", cell_word(session), example(session))
    } else {
        format!("A cell here has three coordinates: {name} could be {meant}.")
    })
}

fn cell_word(session: &Session) -> &'static str {
    if session.board().is_triangular() { "cell" } else { "square" }
}

fn illegal(session: &Session, reading: &Reading<'_>) -> String {
    let (position, board, variant) = (session.position(), session.board(), session.variant());
    let going = |from| reading.target.map_or(Move::on(Act::Camp, from), |to| Move::new(Act::Go, from, to));
    if let (Family::Placing(_), Origin::Anywhere, Some(cell)) = (variant.family, reading.origin, reading.target) {
        return attempt(session, Move::on(Act::Place, cell));
    }
    let is_legal =
        |from| session.legal().iter().any(|mv| mv.origin() == Some(from) && mv.destination() == reading.target);
    let own = position.pieces().filter(|(_, piece)| piece.owner == position.turn()).map(|(cell, _)| cell);
    let meant: Vec<Cell> = own.filter(|&from| reading.may_start_on(session, from)).collect();
    if let (Some(kind), Some(&from)) = (reading.promotion, meant.iter().find(|&&from| is_legal(from))) {
        return wrong_promotion(session, going(from), kind);
    }
    if let Some(cell) = reading.target.filter(|target| meant.contains(target)) {
        let name = variant.piece_name(position.piece(cell).map_or(Kind::Pawn, |piece| piece.kind));
        return format!("Your {name} stands on {}. To move it, say where it goes too.", board.label(cell));
    }
    if let Origin::Cell(from) = reading.origin {
        let misnamed = position.piece(from).filter(|piece| piece.owner == position.turn() && meant.is_empty());
        return misnamed.map_or_else(
            || attempt(session, going(from)),
            |piece| {
                let name = identity_on(session, from).unwrap_or_else(|| variant.piece_name(piece.kind).to_owned());
                format!("The piece on {} is your {name}.", board.label(from))
            },
        );
    }
    // Of several pieces, the one that nearly has the move is the one that was meant.
    let is_near = |&mv: &Move| {
        !matches!(position.objection(mv), Objection::DoesNotMoveSo | Objection::NotByColour(_) | Objection::NotOnFarRow)
    };
    let attempts = || meant.iter().map(|&from| going(from));
    let likeliest = attempts().filter(is_near).min_by_key(|&mv| position.objection(mv) == Objection::NothingToCapture);
    let name = variant.piece_name(reading.who.map_or(Kind::Pawn, |who| who.kind));
    match (likeliest.or(attempts().next().filter(|_| meant.len() == 1)), reading.target) {
        (Some(mv), _) => attempt(session, mv),
        (None, None) => attempt(session, going(meant.first().copied().unwrap_or_default())),
        (None, Some(to)) if reading.who.is_none() && variant.tables().is_some() => {
            format!("No {name} of yours can go to {}. To move another piece, name it or its cell.", board.label(to))
        }
        (None, Some(to)) => format!("No {name} of yours can go to {}.", board.label(to)),
    }
}

fn wrong_promotion(session: &Session, mv: Move, kind: Kind) -> String {
    let variant = session.variant();
    let promotions = session.legal().iter().filter(|legal| (legal.from, legal.to) == (mv.from, mv.to));
    let choices =
        either(promotions.filter_map(|legal| legal.promotion).map(|kind| variant.piece_name(kind).to_owned()));
    if choices.is_empty() {
        "That move is not a promotion.".to_owned()
    } else {
        format!("A pawn cannot become a {}. Choose a {choices}.", variant.piece_name(kind))
    }
}

pub fn attempt(session: &Session, mv: Move) -> String {
    words(session, mv, session.position().objection(mv))
}

fn words(session: &Session, mv: Move, objection: Objection) -> String {
    let (position, board, variant) = (session.position(), session.board(), session.variant());
    // A placement is judged from the pawn that was placed last.
    let origin = if mv.act == Act::Place { session.plies().last().map_or(mv.from, |ply| ply.mv.to) } else { mv.from };
    let (from, to) = (board.label(origin), board.label(mv.to));
    let piece = variant.piece_name(position.piece(origin).map_or(Kind::Pawn, |piece| piece.kind));
    let (king, pawn, cell) = (variant.piece_name(Kind::King), variant.piece_name(Kind::Pawn), cell_word(session));
    let any = |name| capitalised(&with_article(name));
    match objection {
        Objection::NoPiece => format!("There is no piece on {from}."),
        Objection::NotYours => {
            format!("The {piece} on {from} is not your piece: you play {}.", variant.seat_title(position.turn()))
        }
        Objection::DoesNotMoveSo => format!("{} does not move so: it cannot go from {from} to {to}.", any(piece)),
        Objection::NoSuchMove if matches!(position, Position::Placing(_)) => {
            format!("Pawns are placed here, not moved: name one square. {}", example(session))
        }
        Objection::NoSuchMove if mv.is_castling() => format!("There is no castling in {}.", variant.title),
        Objection::NoSuchMove => format!("{} has no such move. {}", variant.title, example(session)),
        Objection::OwnPiece => format!("Your own piece stands on {to}."),
        Objection::Blocked if mv.is_castling() => "The way is blocked: a piece stands between king and rook.".into(),
        Objection::Blocked => format!("The way from {from} to {to} is blocked."),
        Objection::KingNotCaptured => format!("{} is never captured.", any(king)),
        Objection::KingAttacked if position.checked_king(position.turn()).is_some() => {
            format!("You are in check, and your {king} would still be attacked.")
        }
        Objection::KingAttacked => format!("Your {king} would be attacked."),
        Objection::ExposesKing(third) => format!(
            "That would let {} attack {}'s king, which could not answer in time.",
            variant.seat_title(position.turn().next(3)),
            variant.seat_title(third)
        ),
        Objection::NothingToCapture => format!("A {pawn} moves that way only to capture, and {to} is empty."),
        Objection::PawnHasMoved => format!("Only a {pawn} that has never moved may take two steps."),
        Objection::JesterCapturesNothing => format!("A jester captures nothing: it moves to an empty {cell}."),
        Objection::JesterNeedsTwoAttackers => {
            "A jester needs two attackers: it can be taken only while both of its rivals attack it.".into()
        }
        Objection::KingTakesJester => "A king cannot take a jester, since the taker leaves the board too.".into(),
        Objection::CastlingRightLost => "You cannot castle that way: the king or that rook has moved.".into(),
        Objection::CastlingThroughAttack => format!("A king cannot castle from, over or onto an attacked {cell}."),
        Objection::ChooseSideFirst => "Black first chooses a side: play keep, or turn to turn the board.".into(),
        Objection::SideChosen => "The sides have been chosen. Move a pawn.".into(),
        Objection::FirstMoveCapture => "There is no capture on a player's first move.".into(),
        Objection::UnmovedPawnCapture => "There is no capture on a pawn's first move.".into(),
        Objection::NotByColour(colour) => format!(
            "The pawn on {from} stands on {}, so it moves as a {} and cannot reach {to}.",
            colour.name(),
            colour.moves_as().name()
        ),
        Objection::StopsAt(colour) => {
            format!("From {from} a pawn goes no further than the first {} square on its way.", colour.name())
        }
        Objection::NotOnFarRow => "A pawn enters a camp only from the far row.".into(),
        Objection::Occupied => format!("There is a pawn on {to} already."),
        Objection::LeavesNoReply => {
            format!("A pawn on {to} would have no empty square to reach, and you must leave one.")
        }
    }
}
