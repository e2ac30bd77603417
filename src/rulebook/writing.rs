//! How to name a cell, and how to type a move.

use super::{Page, diagram, prose};
use crate::engine::board::{Naming, Tiling};
use crate::engine::{Act, Kind, Move, Piece, Seat, Session, Setup, Variant};
use crate::language::Language;
use crate::picture::Scene;
use crate::text::{self, dialect, say, styled};

/// Lights the lines that give one cell its name.
pub fn names(language: Language, variant: &Variant) -> Page {
    let session = Session::dealt(variant, diagram::DEAL);
    let board = session.board();
    let cell = diagram::from_the_middle(board)[0];
    let (label, parts) = (board.label(cell), board.coordinates(cell));
    let mut scene = Scene::diagram(variant, session.position().clone());
    scene.light(cell);
    let piece = variant.kinds().last().map(|kind| (cell, Piece::new(kind, Seat::First)));
    if let Some(position) = variant.arranged(&Setup::Array, piece.as_slice(), Seat::First) {
        scene = Scene::diagram(variant, position);
        let in_line = board.cells().filter(|&other| board.coordinates(other).iter().zip(parts).any(|(a, b)| a == b));
        in_line.for_each(|other| scene.light(other));
    }
    let (side, shape) = (variant.seat_name(Seat::First), text::shape(&session));
    let algebraic = || match board.tiling() {
        Tiling::Hexagons => say!(language, "rules-naming-hexagons", side),
        _ => say!(language, "rules-naming-algebraic", shape, side),
    };
    let how = match board.naming() {
        Naming::Algebraic => algebraic(),
        Naming::Khatt => say!(language, "rules-naming-khatt", shape, side),
        Naming::Shogi => say!(language, "rules-naming-shogi", shape, side),
        Naming::Jester => format!("{} {}", algebraic(), say!(language, "rules-naming-jester")),
        Naming::Lanes => say!(language, "rules-naming-lanes", side, cell = board.name(cell)),
    };
    let mark = if variant.has_layout() { "frame" } else { "piece" };
    let text = format!("{how}\n\n{}", say!(language, "rules-naming-example", mark, cell = label));
    Page::new(say!(language, "rules-naming-title", shape), text).showing(scene)
}

pub fn moves(language: Language, variant: &Variant) -> Page {
    let (title, intro) = (say!(language, "rules-moving-title"), say!(language, "rules-moving"));
    let Some((session, mv)) = example(variant) else { return Page::new(title, intro) };
    let list = prose::bullets(spellings(language, &session, mv).iter().map(|spelling| format!("`{spelling}`")));
    let rules = variant.rules();
    let promotion = rules.map(|rules| rules.promotion).filter(|promotion| !promotion.zone.is_empty());
    let letter = dialect(language, variant).letter(Kind::N).to_string();
    let advice = [
        variant.has_camps().then(|| say!(language, "rules-typing-camps")),
        promotion.map(|_| say!(language, "rules-typing-pawn")),
        rules.filter(|rules| rules.has_castling()).map(|_| say!(language, "rules-typing-castling")),
        promotion.filter(|it| !it.is_optional).map(|_| say!(language, "rules-typing-promotion", letter)),
        promotion.filter(|it| it.is_optional).map(|_| say!(language, "rules-typing-optional-promotion")),
        variant.has_drops().then(|| say!(language, "rules-typing-drop")),
        Some(say!(language, "rules-typing")),
    ];
    let advice = advice.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let text = format!("{intro} {}\n{list}\n\n{advice}", say!(language, "rules-typing-example"));
    let mut scene = Scene::diagram(variant, session.position().clone());
    scene.advise(mv);
    Page::new(title, text).showing(scene)
}

/// An opening move towards the middle, not by a pawn if possible, to a cell that no other piece of its kind reaches.
pub fn example(variant: &Variant) -> Option<(Session, Move)> {
    let mut session = Session::dealt(variant, diagram::DEAL);
    if let Some(keep) = session.legal_move("keep") {
        session.play(keep).ok()?;
    }
    let kind = |mv: Move| session.preview(mv).piece.map(|piece| piece.kind);
    let is_alone = |&mv: &Move| session.legal().iter().filter(|&&o| o.to == mv.to && kind(o) == kind(mv)).count() == 1;
    let middle = diagram::from_the_middle(session.board());
    let rank = |&mv: &Move| (kind(mv) == Some(Kind::PAWN), middle.iter().position(|&cell| cell == mv.to), mv.from);
    let mv = session.legal().iter().copied().filter(is_alone).min_by_key(rank)?;
    Some((session, mv))
}

pub fn spellings(language: Language, session: &Session, mv: Move) -> Vec<String> {
    let board = session.board();
    let (from, to) = (board.label(mv.from), board.label(mv.to));
    let mut spellings = vec![styled(language, session, mv)];
    if mv.act != Act::Place {
        spellings.extend([
            format!("{from} {} {to}", say!(language, "typed-to")),
            format!("{}{}", board.name(mv.from), board.name(mv.to)),
        ]);
    }
    if let Some(piece) = session.preview(mv).piece.filter(|piece| piece.kind != Kind::PAWN) {
        spellings.push(format!("{} {to}", text::piece(language, session.variant(), piece.kind)));
    }
    spellings
}
