//! A position that is being set up. The page draws its pieces itself, since it may be no position at all.

use serde::{Deserialize, Serialize};

use super::perspective::Perspective;
use super::position::BoardView;
use crate::engine::rules::Sketch;
use crate::engine::{Kind, Piece, Seat, Session};
use crate::picture::{self, Drawing, Scene};
use crate::text;

/// A piece is its place in the [`SketchView`]'s list of them.
#[derive(Serialize, Deserialize)]
pub struct Sketched {
    pieces: Vec<(String, usize)>,
    held: Vec<usize>,
    turn: Seat,
}

#[derive(Serialize)]
pub struct SketchView {
    board: BoardView,
    /// Of the board, with pieces that are to be taken off it.
    drawing: Drawing,
    kinds: Vec<KindView>,
    sketch: Sketched,
    /// Pieces can be in a hand, or in a camp.
    can_hold: bool,
    /// Where pawns are placed, their count decides who moves.
    has_turn: bool,
    fen: Option<String>,
    problem: Option<String>,
}

#[derive(Serialize)]
struct KindView {
    seat: Seat,
    name: String,
    icon: String,
}

impl SketchView {
    /// It starts from the game's position. Nothing, if a cell or a piece is not of this game.
    pub fn of(session: &Session, given: Option<Sketched>, perspective: Perspective) -> Option<Self> {
        let (Perspective { language, theme, .. }, variant, board) = (perspective, session.variant(), session.board());
        let kinds: Vec<Piece> = variant.seats().flat_map(|seat| Sketch::pieces_of(variant, seat)).collect();
        let place = |piece: &Piece| {
            let is_alike = |it: &Piece| (it.kind, it.owner) == (piece.kind, piece.owner);
            kinds.iter().position(|it| it == piece).or_else(|| kinds.iter().position(is_alike))
        };
        let sketched = given.unwrap_or_else(|| {
            let own = Sketch::of(variant, session.position(), session.plies().last().map(|ply| ply.mv.to));
            let pieces =
                own.pieces.iter().filter_map(|(cell, piece)| Some((board.name(*cell).to_owned(), place(piece)?)));
            Sketched { pieces: pieces.collect(), held: own.held.iter().filter_map(place).collect(), turn: own.turn }
        });
        let sketch = Sketch {
            pieces: sketched
                .pieces
                .iter()
                .map(|(cell, kind)| board.named(cell).zip(kinds.get(*kind).copied()))
                .collect::<Option<_>>()?,
            held: sketched.held.iter().map(|&kind| kinds.get(kind).copied()).collect::<Option<_>>()?,
            turn: variant.seats().find(|&seat| seat == sketched.turn)?,
        };
        let finished = sketch.finish(variant, session.position());
        let name = |piece: &Piece| {
            let name = |kind: Kind| text::piece(language, variant, kind);
            piece.promoted_from.map_or(name(piece.kind), |from| format!("{} (+{})", name(piece.kind), name(from)))
        };
        let kind = |piece: &Piece| KindView {
            seat: piece.owner,
            name: name(piece),
            icon: picture::icon(variant, piece.kind, piece.owner, theme),
        };
        // A board without a layout is drawn at its start, where no king is in check.
        let plain = if variant.has_layout() { session.clone() } else { Session::dealt(variant, 0) };
        Some(Self {
            board: BoardView::of(session, Perspective { facing: Seat::First, ..perspective }),
            drawing: Scene::diagram(variant, plain.position().clone()).drawing(theme),
            kinds: kinds.iter().map(kind).collect(),
            sketch: sketched,
            can_hold: variant.has_drops() || variant.has_camps(),
            has_turn: !variant.places_pawns(),
            fen: finished.as_ref().ok().and_then(|setup| Some(setup.fen()?.to_string())),
            problem: finished.err().map(|error| text::capitalised(&text::setup_error(language, &error)) + "."),
        })
    }
}
