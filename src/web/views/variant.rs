//! The games that can be played, and their rules.

use serde::Serialize;

use crate::engine::{Session, Variant};
use crate::language::Language;
use crate::picture::{Drawing, Scene, Theme};
use crate::rulebook;
use crate::text::{self};

#[derive(Serialize)]
pub struct VariantView {
    id: String,
    title: String,
    summary: String,
    /// In the order of play.
    seats: Vec<String>,
    has_drops: bool,
    is_hosted: bool,
}

impl VariantView {
    pub fn of(language: Language, variant: &Variant) -> Self {
        Self {
            id: variant.id().to_owned(),
            title: text::title(language, variant),
            summary: text::translated(language, variant.summary()),
            seats: variant.seats().map(|seat| text::side(language, variant, seat)).collect(),
            has_drops: variant.has_drops(),
            is_hosted: variant.is_hosted(),
        }
    }
}

#[derive(Serialize)]
pub struct VariantEntry {
    #[serde(flatten)]
    variant: VariantView,
    /// It is from a file that someone has added.
    is_own: bool,
    picture: Drawing,
}

impl VariantEntry {
    pub fn of(language: Language, variant: &Variant, theme: Theme) -> Self {
        let picture = Scene::diagram(variant, Session::dealt(variant, 1).position().clone()).thumbnail(theme);
        let is_own = !variant.is_hosted() && !Variant::examples().contains(variant);
        Self { variant: VariantView::of(language, variant), is_own, picture }
    }
}

#[derive(Serialize)]
pub struct RulesView {
    variant: VariantView,
    /// Each page's title, and whether it has an exercise.
    contents: Vec<(String, bool)>,
    number: usize,
    page: PageView,
}

#[derive(Serialize)]
struct PageView {
    title: String,
    /// Markdown.
    text: String,
    picture: Option<Drawing>,
    alt: Option<String>,
}

impl RulesView {
    pub fn of(language: Language, variant: &Variant, number: usize, theme: Theme) -> Self {
        let page = |page: rulebook::Page| PageView {
            picture: page.diagram().map(|scene| scene.whole_drawing(theme)),
            alt: page.diagram().map(Scene::alt),
            title: page.title,
            text: page.text,
        };
        let mut pages = rulebook::pages(language, variant);
        // The last is about the buttons and commands of Discord.
        pages.pop();
        let contents = pages.iter().map(|page| (page.title.clone(), page.exercise(variant).is_some())).collect();
        let number = number.min(pages.len() - 1);
        Self { variant: VariantView::of(language, variant), contents, number, page: page(pages.swap_remove(number)) }
    }
}
