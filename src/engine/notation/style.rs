//! Moves as each game's players write them. The reader takes all of these back.

use std::convert::Infallible;

use super::dialect::Dialect;
use crate::engine::board::{Cell, Naming};
use crate::engine::rules::{Act, Effect, Game, Kind, Move, Seat, Variant};
use crate::engine::session::Session;

/// A legal move in its game's own style: `Nf3`, `4B AM-P 4D`, `U a-3-6 → c-3-5`, `S4d-4c=G`, `P@5e`.
pub fn styled(session: &Session, mv: Move) -> String {
    styled_in(&Dialect::default(), session, mv)
}

pub fn styled_in(dialect: &Dialect, session: &Session, mv: Move) -> String {
    let board = session.board();
    let ply = session.preview(mv);
    let (Some(piece), Some(to), false) = (ply.piece, mv.destination(), mv.act == Act::Place) else {
        return mv.canonical(board);
    };
    let is_unnamed = piece.kind == Kind::PAWN && board.naming() != Naming::Shogi;
    let letter = if is_unnamed { String::new() } else { dialect.letter(piece.kind).into() };
    let captures = ply.victim.is_some();
    let (origin, target) = (board.label(mv.from), board.label(to));
    let identity = identity_on(session, mv.from);
    let body = match (&identity, board.naming()) {
        _ if mv.is_castling() => mv.canonical(board),
        _ if mv.dropped().is_some() => format!("{}@{target}", dialect.letter(piece.kind)),
        (Some(identity), _) => format!("{origin} {identity} {target}"),
        (_, Naming::Lanes) => {
            format!("{letter} {origin} {} {target}", if captures { '×' } else { '→' }).trim().to_owned()
        }
        _ if session.variant().has_standard_notation() => {
            format!("{letter}{}{}{target}", distinction(session, mv, piece.kind), if captures { "x" } else { "" })
        }
        _ => format!("{letter}{origin}{}{target}", if captures { '×' } else { '-' }),
    };
    // Where promotion is a choice, shogi's marks hold: a bare `=` declines it, and a `+` would ask for it.
    let is_optional = session.variant().rules().is_some_and(|rules| rules.promotion.is_optional);
    let promotion = match mv.promotion {
        Some(kind) => format!("={}", dialect.letter(kind)),
        None if session.declines_promotion(mv) => "=".to_owned(),
        None => String::new(),
    };
    let mark = match session.position().effect(mv) {
        _ if is_optional || identity.is_some() => "",
        Effect::None => "",
        Effect::Check => "+",
        Effect::Mate | Effect::Ousts(_) => "#",
    };
    format!("{body}{promotion}{mark}")
}

/// Every move that was played, in its game's style.
pub fn history(session: &Session) -> Vec<String> {
    history_in(&Dialect::default(), session)
}

pub fn history_in(dialect: &Dialect, session: &Session) -> Vec<String> {
    let mut moves = Vec::new();
    let Ok(()) = session.retrace(|before| {
        moves.extend(session.plies().get(before.plies().len()).map(|ply| styled_in(dialect, before, ply.mv)));
        Ok::<(), Infallible>(())
    });
    moves
}

/// As much of the origin as standard algebraic notation needs.
fn distinction(session: &Session, mv: Move, kind: Kind) -> String {
    let board = session.board();
    let is_twin = |other: &&Move| {
        other.to == mv.to
            && other.from != mv.from
            && session.position().piece(other.from).is_some_and(|p| p.kind == kind)
    };
    let own = board.coordinates(mv.from);
    let twins = || session.legal().iter().filter(is_twin);
    let is_enough = |part: usize| twins().all(|twin| board.coordinates(twin.from)[part] != own[part]);
    match kind {
        Kind::PAWN if own[0] != board.coordinates(mv.to)[0] => own[0].clone(),
        _ if kind == Kind::PAWN || twins().next().is_none() => String::new(),
        _ => (0..2).find(|&part| is_enough(part)).map_or_else(|| own.concat(), |part| own[part].clone()),
    }
}

/// In Khatt, the identity of the piece on a cell.
pub fn identity_on(session: &Session, cell: Cell) -> Option<String> {
    let kind = session.position().piece(cell)?.kind;
    identity(session.variant(), kind, session.board().site(session.home(cell)).x)
}

/// In Khatt, the identity of the piece of a kind that begins on a file: `AM-W`, or `AM-W-P` for its Pendragon.
pub(super) fn identity(variant: &Variant, kind: Kind, file: i32) -> Option<String> {
    let short = |kind| variant.piece_abbreviation(kind);
    // The names tell where a piece began, which says nothing of one that was dropped.
    let rules = variant.rules().filter(|rules| rules.board.naming() == Naming::Khatt && rules.drops.is_none())?;
    let file_of = |kind| rules.homes(kind, Seat::First).only().map(|cell| rules.board.site(cell).x);
    let &(_, behind) = rules.army(Seat::First).array.iter().find(|home| Some(home.0) == rules.board.at(file, 1))?;
    let royal =
        if file.abs_diff(file_of(Kind::KING)?) < file.abs_diff(file_of(Kind::Q)?) { Kind::KING } else { Kind::Q };
    let mut parts = vec![short(royal)?, short(behind)?];
    parts.dedup();
    parts.extend(short(kind).filter(|_| kind == Kind::PAWN));
    (kind == behind || kind == Kind::PAWN).then(|| parts.join("-"))
}
