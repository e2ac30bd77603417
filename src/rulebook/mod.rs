//! Each game's rules in a few pages: the one source of `/rules` and of the manual.

mod book;
mod castling;
mod colours;
mod diagram;
mod drops;
mod ending;
mod exercise;
mod kings;
mod lines;
#[cfg(test)]
mod manual;
mod pieces;
mod prose;
pub mod report;
#[cfg(test)]
mod tests;
mod writing;
mod zones;

use exercise::ExerciseSource;
pub use exercise::{Exercise, Marking};
pub use zones::zones;

use crate::engine::{Cell, Piece, Variant};
use crate::language::Language;
use crate::picture::{Picture, Scene, Theme};
use crate::text::say;

#[derive(Clone, Debug)]
pub struct Page {
    /// At most 100 characters.
    pub title: String,
    /// Markdown that Discord and GitHub both show, which in a hosted game is of at most 1,700 characters.
    pub text: String,
    /// Another hosted game that the page speaks of.
    pub related: Option<&'static Variant>,
    diagram: Option<Scene>,
    source: Option<ExerciseSource>,
}

impl Page {
    fn new(title: String, text: String) -> Self {
        Self { title, text, related: None, diagram: None, source: None }
    }

    fn showing(self, diagram: impl Into<Option<Scene>>) -> Self {
        Self { diagram: diagram.into(), ..self }
    }

    fn practising(self, source: impl Into<Option<ExerciseSource>>) -> Self {
        Self { source: source.into(), ..self }
    }

    fn rulings(language: Language, rulings: impl IntoIterator<Item = String>) -> Self {
        let text = format!("{}\n{}", say!(language, "rules-rulings"), prose::bullets(rulings));
        Self::new(say!(language, "rules-rulings-title"), text)
    }

    /// `variant` is the game whose page this is.
    pub fn exercise(&self, variant: &Variant) -> Option<Exercise> {
        self.source.as_ref()?.exercise(variant)
    }

    pub fn diagram(&self) -> Option<&Scene> {
        self.diagram.as_ref()
    }

    pub fn picture(&self, theme: Theme) -> Option<Picture> {
        self.diagram.as_ref().map(|diagram| diagram.picture(theme))
    }
}

/// Where a page's exercise stands among those of its game.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    /// From 1.
    pub number: usize,
    pub total: usize,
    /// The page of the next.
    pub next: Option<usize>,
}

impl Course {
    pub fn at(pages: &[Page], variant: &Variant, page: usize) -> Self {
        let all: Vec<usize> = (0..pages.len()).filter(|&page| pages[page].exercise(variant).is_some()).collect();
        let number = all.partition_point(|&other| other <= page);
        Self { number, total: all.len(), next: all.get(number).copied() }
    }
}

/// At least one page, and the last has no exercise.
pub fn pages(language: Language, variant: &Variant) -> Vec<Page> {
    let mut pages = match variant.rules() {
        Some(rules) => kings::pages(language, variant, rules),
        None if variant.places_pawns() => colours::placing(language, variant),
        None => colours::katarenga(language, variant),
    };
    pages.splice(1..1, [writing::names(language, variant)].into_iter().chain(lines::pages(language, variant)));
    pages.push(writing::moves(language, variant));
    let in_language = |page: Page| Page { diagram: page.diagram.map(|scene| scene.in_language(language)), ..page };
    pages.into_iter().map(in_language).collect()
}

/// Where a piece goes from a cell of an empty board, in a game that is a file.
pub fn moves_from(language: Language, variant: &Variant, piece: Piece, from: Cell) -> Option<Scene> {
    let book = book::Book { language, variant, rules: variant.rules()?, seat: piece.owner };
    Some(book.reach(piece.kind, &[from])?.in_language(language))
}
