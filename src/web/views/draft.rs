//! A game file that is being written: its board, or its fault.

use serde::{Deserialize, Serialize};

use super::variant::VariantView;
use crate::engine::rules::file::FileError;
use crate::engine::{Cell, Game, Kind, Piece, Seat, Session, Variant};
use crate::language::Language;
use crate::picture::{self, Drawing, Geometry, Scene, Theme};
use crate::rulebook::{self, report};
use crate::text;

/// What the writer wants to see. Whatever of it the file no longer has is passed over.
#[derive(Deserialize)]
pub struct Focus {
    seat: Option<Seat>,
    /// By its letter.
    piece: Option<char>,
    /// Without a piece, it means the one that starts there.
    cell: Option<String>,
    /// By its place in the [`DraftView`]'s list of them.
    zone: Option<usize>,
}

#[derive(Serialize)]
pub struct FaultView {
    /// From 1. A fault of the whole file has none.
    line: Option<usize>,
    /// As a browser counts: in UTF-16.
    span: [usize; 2],
    fault: String,
    mend: String,
}

#[derive(Serialize)]
pub struct DraftView {
    variant: VariantView,
    geometry: Geometry,
    drawing: Drawing,
    alt: String,
    kinds: Vec<KindView>,
    zones: Vec<String>,
    /// What is shown.
    seat: Seat,
    piece: Option<char>,
    cell: Option<String>,
    facts: Vec<String>,
    warnings: Vec<String>,
    /// Saving it would take the place of another game of its id.
    replaces: bool,
}

#[derive(Serialize)]
struct KindView {
    letter: char,
    name: String,
    icon: String,
}

impl FaultView {
    pub fn of(language: Language, error: &FileError) -> Self {
        let (fault, mend) = text::fault_and_mend(language, error);
        let span = [error.span.start, error.span.end].map(|end| error.source[..end].encode_utf16().count());
        let line = (span != [0, 0]).then(|| error.line());
        Self { line, span, fault: text::capitalised(&fault), mend: text::capitalised(&mend) }
    }
}

impl DraftView {
    pub fn of(language: Language, variant: &Variant, focus: &Focus, theme: Theme, replaces: bool) -> Self {
        let start = Session::dealt(variant, 0);
        let (board, position) = (start.board(), start.position());
        let chosen_seat = focus.seat.filter(|seat| seat.index() < variant.seats().len()).unwrap_or(Seat::First);
        let cell = focus.cell.as_ref().and_then(|name| board.named(name));
        let kind = focus.piece.and_then(Kind::from_letter).filter(|&kind| variant.piece(kind).is_some());
        let piece = kind.map(|kind| Piece::new(kind, chosen_seat)).or_else(|| position.piece(cell?));
        let cell = cell.or(piece.map(|_| Cell::new(board.size() / 2)));
        let seat = piece.map_or(chosen_seat, |piece| piece.owner);
        let zones = variant.rules().map(|rules| rulebook::zones(rules, seat)).unwrap_or_default();

        let moves = piece.zip(cell).and_then(|(piece, cell)| rulebook::moves_from(language, variant, piece, cell));
        let scene = moves.unwrap_or_else(|| {
            let mut scene = Scene::diagram(variant, position.clone()).in_language(language);
            let zone = focus.zone.and_then(|zone| zones.get(zone)).map(|zone| zone.1).unwrap_or_default();
            zone.into_iter().chain(cell).for_each(|cell| scene.light(cell));
            scene
        });
        let kind = |kind: Kind| KindView {
            letter: kind.letter(),
            name: text::piece(language, variant, kind),
            icon: picture::icon(variant, kind, seat, theme),
        };
        let report::Findings { facts, warnings } = report::findings(language, variant);
        Self {
            variant: VariantView::of(language, variant),
            geometry: scene.geometry(theme),
            drawing: scene.drawing(theme),
            alt: scene.alt(),
            kinds: variant.kinds().map(kind).collect(),
            zones: zones.into_iter().map(|zone| zone.0).collect(),
            seat,
            piece: piece.map(|piece| piece.kind.letter()),
            cell: cell.map(|cell| board.name(cell).to_owned()),
            facts,
            warnings,
            replaces,
        }
    }
}
