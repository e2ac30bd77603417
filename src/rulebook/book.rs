//! What every page of a game that is a file is made with: its names, its own prose, and small positions.

use super::{diagram, prose};
use crate::engine::rules::kings::Rules;
use crate::engine::{Cell, Kind, Piece, Position, Seat, Session, Setup, Variant};
use crate::language::Language;
use crate::picture::Scene;
use crate::text::{self, list, say, side};

/// The game whose pages are being written.
#[derive(Clone, Copy)]
pub struct Book<'a> {
    pub language: Language,
    pub variant: &'a Variant,
    pub rules: &'a Rules,
    /// Whose pieces a diagram shows.
    pub seat: Seat,
}

impl<'a> Book<'a> {
    pub fn name(self, kind: Kind) -> &'a str {
        self.variant.piece_name(kind)
    }

    pub fn names(self, kinds: &[Kind]) -> impl Iterator<Item = String> {
        kinds.iter().map(move |&kind| text::piece(self.language, self.variant, kind))
    }

    /// The file's own words on a subject, if it has any.
    pub fn own(self, text: Option<&String>) -> Option<String> {
        text.map(|text| prose::markdown(self.language, text))
    }

    /// A rule that may differ from seat to seat. Each wording comes once, and says whose it is unless it is everyone's.
    pub fn by_seat(self, rule: impl Fn(Seat) -> Vec<String>) -> Vec<String> {
        let Self { language, variant, .. } = self;
        let own: Vec<Vec<String>> = variant.seats().map(rule).collect();
        let all = own.concat();
        let distinct = all.iter().enumerate().filter(|&(index, rule)| !all[..index].contains(rule));
        let attributed = |(_, rule): (usize, &String)| {
            let seats: Vec<Seat> = variant.seats().filter(|seat| own[seat.index()].contains(rule)).collect();
            let sides = list(language, seats.iter().map(|&seat| side(language, variant, seat)));
            if seats.len() == own.len() { rule.clone() } else { say!(language, "rules-for-seats", sides, rule) }
        };
        distinct.map(attributed).collect()
    }

    pub fn own_array(self, is_shown: impl Fn(Kind) -> bool) -> Vec<(Cell, Piece)> {
        let shown = self.rules.army(self.seat).array.iter().filter(|home| is_shown(home.1));
        shown.map(|&(cell, kind)| (self.rules.places.image(self.seat, cell), Piece::new(kind, self.seat))).collect()
    }

    /// These pieces alone, with the diagram's seat to move.
    pub fn arranged(self, pieces: &[(Cell, Piece)]) -> Option<Position> {
        self.variant.arranged(&Setup::Array, pieces, self.seat)
    }

    pub fn session(self, position: Position) -> Session {
        diagram::session(self.variant, &Setup::Array, position)
    }

    pub fn scene(self, pieces: &[(Cell, Piece)]) -> Option<Scene> {
        Some(Scene::diagram(self.variant, self.arranged(pieces)?))
    }
}
