//! Moves in words.

use super::english::{capitalised, with_article};
use crate::notation::styled;
use crate::rules::{Act, Effect, Kind, Move};
use crate::session::Session;

/// The most characters that a menu shows of a choice.
const LABEL_LENGTH: usize = 100;

/// A legal move in words: `Knight g1 to f3, taking a pawn, with check`.
pub fn describe(session: &Session, mv: Move) -> String {
    let (board, variant) = (session.board(), session.variant());
    let ply = session.preview(mv);
    let (from, to) = (board.label(mv.from), board.label(mv.to));
    let name = variant.piece_name(ply.piece.map_or(Kind::PAWN, |piece| piece.kind));
    let mut words = match mv.act {
        Act::Keep => "Keep the board as it lies".to_owned(),
        Act::Turn => "Turn the board round".to_owned(),
        Act::Pass => "Pass".to_owned(),
        Act::Place => format!("Place a pawn on {to}"),
        Act::Drop(_) => format!("Drop {} on {to}", with_article(name)),
        Act::Camp => format!("Pawn {from} enters a camp"),
        Act::CastleShort => format!("Castle short, king to {to}"),
        Act::CastleLong => format!("Castle long, king to {to}"),
        _ => format!("{} {from} to {to}", capitalised(name)),
    };
    if let Some(victim) = ply.victim {
        let how = if mv.act == Act::EnPassant { " en passant" } else { "" };
        words += &format!(", taking {}{how}", with_article(variant.piece_name(victim.kind)));
    }
    if let Some(kind) = mv.promotion {
        words += &format!(", becoming {}", with_article(variant.piece_name(kind)));
    } else if session.declines_promotion(mv) {
        words += ", not promoting";
    }
    match session.position().effect(mv) {
        Effect::None => words,
        Effect::Check => words + ", with check",
        Effect::Mate => words + ", with mate",
        Effect::Ousts(seat) => format!("{words}, putting {} out", variant.seat_title(seat)),
    }
}

/// The moves from number `first` on, counted from 0: each in its game's style, and in words.
pub fn last_moves(session: &Session, first: usize) -> Vec<(String, String)> {
    let spell = |ply| {
        let (before, mv) = (session.rewound(ply), session.plies()[ply].mv);
        (styled(&before, mv), describe(&before, mv))
    };
    (first..session.plies().len()).map(spell).collect()
}

/// A move as a menu offers it: in its game's style, and in words.
pub(super) fn label(session: &Session, mv: Move) -> String {
    let mut label = format!("{} · {}", styled(session, mv), describe(session, mv));
    // A last clause that does not fit is one that the style has said already.
    while let Some(comma) = label.rfind(',').filter(|_| label.chars().count() > LABEL_LENGTH) {
        label.truncate(comma);
    }
    label
}
