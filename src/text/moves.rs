//! Moves in words.

use super::dialect::styled;
use super::fluent::say;
use crate::engine::rules::Effect;
use crate::engine::{Act, Move, Session};
use crate::language::Language;

/// The most characters that a menu shows of a choice.
const LABEL_LENGTH: usize = 100;

/// A legal move in words: `Knight g1 to f3, taking a pawn, with check`.
pub fn describe(language: Language, session: &Session, mv: Move) -> String {
    in_words(language, session, mv, true)
}

/// The words that go beside a move in its game's style. They leave out the cells if that has them all.
pub fn gloss(language: Language, session: &Session, mv: Move) -> String {
    let (styled, cells) = (styled(language, session, mv), [mv.origin(), mv.destination()]);
    let is_spelt_out = cells.into_iter().flatten().all(|cell| styled.contains(&session.board().label(cell)));
    in_words(language, session, mv, !is_spelt_out)
}

fn in_words(language: Language, session: &Session, mv: Move, has_cells: bool) -> String {
    let (board, variant, ply) = (session.board(), session.variant(), session.preview(mv));
    let (piece, from, to) = (session.name_of(ply.piece), board.label(mv.from), board.label(mv.to));
    let way = match mv.act {
        Act::Keep => say!(language, "move-keep"),
        Act::Turn => say!(language, "move-turn"),
        Act::Pass => say!(language, "move-pass"),
        Act::Place => say!(language, "move-place", to),
        Act::Drop(_) => say!(language, "move-drop", piece, to),
        Act::Camp => say!(language, "move-camp", from),
        Act::CastleShort => say!(language, "move-castle-short", to),
        Act::CastleLong => say!(language, "move-castle-long", to),
        _ if has_cells => say!(language, "move-piece", piece, from, to),
        _ => say!(language, "move-bare-piece", piece),
    };
    let capture = ply.victim.map(|victim| match (mv.act, variant.piece_name(victim.kind)) {
        (Act::EnPassant, piece) => say!(language, "move-taking-en-passant", piece),
        (_, piece) => say!(language, "move-taking", piece),
    });
    let promotion = match mv.promotion {
        Some(kind) => Some(say!(language, "move-becoming", piece = variant.piece_name(kind))),
        None => session.declines_promotion(mv).then(|| say!(language, "move-not-promoting")),
    };
    let effect = match session.position().effect(mv) {
        Effect::None => None,
        Effect::Check => Some(say!(language, "move-with-check")),
        Effect::Mate => Some(say!(language, "move-with-mate")),
        Effect::Ousts(seat) => Some(say!(language, "move-putting-out", side = variant.seat_name(seat))),
    };
    [Some(way), capture, promotion, effect].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The moves from number `first` on, counted from 0: each in its game's style, and in words.
pub fn last_moves(language: Language, session: &Session, first: usize) -> Vec<(String, String)> {
    worded_moves(language, session, first, describe)
}

/// The same for where both are shown together.
pub fn glossed_moves(language: Language, session: &Session, first: usize) -> Vec<(String, String)> {
    worded_moves(language, session, first, gloss)
}

fn worded_moves(
    language: Language,
    session: &Session,
    first: usize,
    words: fn(Language, &Session, Move) -> String,
) -> Vec<(String, String)> {
    let spell = |ply| {
        let (before, mv) = (session.rewound(ply), session.plies()[ply].mv);
        (styled(language, &before, mv), words(language, &before, mv))
    };
    (first..session.plies().len()).map(spell).collect()
}

/// A move as a menu offers it: in its game's style, and in words.
pub(super) fn label(language: Language, session: &Session, mv: Move) -> String {
    let mut label = format!("{} · {}", styled(language, session, mv), gloss(language, session, mv));
    // A last clause that does not fit is one that the style has said already.
    while let Some(comma) = label.rfind(',').filter(|_| label.chars().count() > LABEL_LENGTH) {
        label.truncate(comma);
    }
    label
}
