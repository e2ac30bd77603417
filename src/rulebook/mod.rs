//! Each game's rules in a few pages: the one source of `/rules` and of the manual.

mod colours;
mod diagram;
mod ending;
mod kings;
#[cfg(test)]
mod manual;
#[cfg(test)]
mod tests;
mod writing;

use crate::picture::{Picture, Scene, Theme};
use crate::rules::Variant;

#[derive(Clone, Debug)]
pub struct Page {
    /// At most 100 characters.
    pub title: String,
    /// Markdown that Discord and GitHub both show, of at most 1,700 characters.
    pub text: String,
    diagram: Option<Scene>,
}

impl Page {
    fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), diagram: None }
    }

    fn showing(self, diagram: impl Into<Option<Scene>>) -> Self {
        Self { diagram: diagram.into(), ..self }
    }

    fn rulings<'a>(rulings: impl IntoIterator<Item = &'a str>) -> Self {
        let list: String = rulings.into_iter().map(|ruling| format!("\n- {ruling}")).collect();
        Self::new(
            "Rulings",
            format!("Where the published rules are silent or disagree, this is how it is played here.\n{list}"),
        )
    }

    pub fn picture(&self, theme: Theme) -> Option<Picture> {
        self.diagram.as_ref().map(|diagram| diagram.picture(theme))
    }
}

/// At least one page, and at most 25.
pub fn pages(variant: &Variant) -> Vec<Page> {
    let mut pages = match variant.rules() {
        Some(rules) => kings::pages(variant, rules),
        None if variant.places_pawns() => colours::placing(variant),
        None => colours::katarenga(variant),
    };
    pages.insert(1, writing::names(variant));
    pages.push(writing::moves(variant));
    pages
}
