//! Moves as each game's players write them. The reader takes all of these back.

use std::convert::Infallible;

use crate::board::{Cell, Naming};
use crate::rules::{Effect, Game, Kind, Move, Variant};
use crate::session::Session;

/// A legal move in its game's own style: `Nf3`, `4B AM-P 4D`, `U a-3-6 → c-3-5`.
pub fn styled(session: &Session, mv: Move) -> String {
    let board = session.board();
    let ply = session.preview(mv);
    let (Some(piece), Some(from), Some(to)) = (ply.piece, mv.origin(), mv.destination()) else {
        return mv.canonical(board);
    };
    let letter = if piece.kind == Kind::Pawn { String::new() } else { piece.kind.letter().to_string() };
    let captures = ply.victim.is_some();
    let (origin, target) = (board.label(from), board.label(to));
    let body = match board.naming() {
        _ if mv.is_castling() => mv.canonical(board),
        Naming::Khatt => format!("{origin} {} {target}", identity_on(session, from).unwrap_or_default()),
        Naming::Lanes => format!("{letter} {origin} {} {target}", if captures { '×' } else { '→' }).trim().to_owned(),
        _ if session.variant().has_standard_notation() => {
            format!("{letter}{}{}{target}", distinction(session, mv, piece.kind), if captures { "x" } else { "" })
        }
        _ => format!("{letter}{origin}{}{target}", if captures { '×' } else { '-' }),
    };
    let promotion = mv.promotion.map(|kind| format!("={}", kind.letter())).unwrap_or_default();
    let mark = match session.position().effect(mv) {
        _ if board.naming() == Naming::Khatt => "",
        Effect::None => "",
        Effect::Check => "+",
        Effect::Mate | Effect::Ousts(_) => "#",
    };
    format!("{body}{promotion}{mark}")
}

/// Every move that was played, in its game's style.
pub fn history(session: &Session) -> Vec<String> {
    let mut moves = Vec::new();
    let Ok(()) = session.retrace(|before| {
        moves.extend(session.plies().get(before.plies().len()).map(|ply| styled(before, ply.mv)));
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
        Kind::Pawn if own[0] != board.coordinates(mv.to)[0] => own[0].clone(),
        _ if kind == Kind::Pawn || twins().next().is_none() => String::new(),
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
    let behind = Kind::from_letter(variant.tables()?.rules.array.chars().nth(file as usize)?)?;
    let royal = if file < 4 { Kind::King } else { Kind::Queen };
    let mut parts = vec![short(royal)?, short(behind)?];
    parts.dedup();
    parts.extend(short(kind).filter(|_| kind == Kind::Pawn));
    (kind == behind || kind == Kind::Pawn).then(|| parts.join("-"))
}
