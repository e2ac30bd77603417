//! Each game's rules in a few pages: the one source of `/rules` and of the manual.

mod colours;
mod diagram;
mod ending;
mod exercise;
mod kings;
mod lines;
#[cfg(test)]
mod manual;
mod prose;
#[cfg(test)]
mod tests;
mod writing;

use std::fmt::Display;

use exercise::Source;
pub use exercise::{Answer, Exercise};

use crate::picture::{Picture, Scene, Theme};
use crate::rules::Variant;

#[derive(Clone, Debug)]
pub struct Page {
    /// At most 100 characters.
    pub title: String,
    /// Markdown that Discord and GitHub both show, which in a hosted game is of at most 1,700 characters.
    pub text: String,
    /// Another hosted game that the page speaks of.
    pub related: Option<&'static Variant>,
    diagram: Option<Scene>,
    source: Option<Source>,
}

impl Page {
    fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), related: None, diagram: None, source: None }
    }

    fn showing(self, diagram: impl Into<Option<Scene>>) -> Self {
        Self { diagram: diagram.into(), ..self }
    }

    fn practising(self, source: impl Into<Option<Source>>) -> Self {
        Self { source: source.into(), ..self }
    }

    fn rulings(rulings: impl IntoIterator<Item = impl Display>) -> Self {
        let list: String = rulings.into_iter().map(|ruling| format!("\n- {ruling}")).collect();
        Self::new(
            "Rulings",
            format!("Where the published rules are silent or disagree, this is how it is played here.\n{list}"),
        )
    }

    /// `variant` is the game whose page this is.
    pub fn exercise(&self, variant: &Variant) -> Option<Exercise> {
        self.source.as_ref()?.exercise(variant)
    }

    pub fn picture(&self, theme: Theme) -> Option<Picture> {
        self.diagram.as_ref().map(|diagram| diagram.picture(theme))
    }
}

/// At least one page, and the last has no exercise.
pub fn pages(variant: &Variant) -> Vec<Page> {
    let mut pages = match variant.rules() {
        Some(rules) => kings::pages(variant, rules),
        None if variant.places_pawns() => colours::placing(variant),
        None => colours::katarenga(variant),
    };
    pages.splice(1..1, [writing::names(variant)].into_iter().chain(lines::pages(variant)));
    pages.push(writing::moves(variant));
    pages
}
