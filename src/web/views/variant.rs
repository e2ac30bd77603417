//! The games that can be played, their rules, and the list of one's own.

use serde::Serialize;

use super::perspective::Perspective;
use crate::engine::{Seat, Session, Variant};
use crate::game::{HostedGame, State};
use crate::language::Language;
use crate::picture::{Drawing, Scene, Theme};
use crate::rulebook;
use crate::text::{self, say};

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
    picture: Drawing,
}

impl VariantEntry {
    pub fn of(language: Language, variant: &Variant, theme: Theme) -> Self {
        let picture = Scene::diagram(variant, Session::dealt(variant, 1).position().clone()).thumbnail(theme);
        Self { variant: VariantView::of(language, variant), picture }
    }
}

#[derive(Serialize)]
pub struct GameEntry {
    id: u64,
    title: String,
    rivals: String,
    standing: String,
    /// While it is in play.
    picture: Option<Drawing>,
}

impl GameEntry {
    pub fn of(language: Language, game: &HostedGame, theme: Theme) -> Self {
        let (session, variant) = (game.session(), game.variant());
        let standing = match (session.outcome(), game.to_move()) {
            (Some(outcome), _) => text::verdict(language, variant, outcome),
            (None, Some(seat)) => {
                say!(language, "web-standing", side = variant.seat_name(seat), round = session.round())
            }
            (None, None) => say!(language, "web-called-off"),
        };
        let level = game.occupants().find_map(|occupant| occupant.level());
        let perspective = Perspective::new(language, game.people_in_play().first().copied().unwrap_or(Seat::First));
        Self {
            id: game.id().0,
            title: text::title(language, variant),
            rivals: level
                .map_or_else(|| say!(language, "web-one-screen"), |level| text::computer_name(language, level)),
            standing,
            picture: (game.state() == State::Live).then(|| perspective.scene(session).thumbnail(theme)),
        }
    }
}

#[derive(Serialize)]
pub struct RulesView {
    variant: VariantView,
    pages: Vec<PageView>,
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
    pub fn of(language: Language, variant: &Variant, theme: Theme) -> Self {
        let page = |page: rulebook::Page| PageView {
            picture: page.diagram().map(|scene| scene.whole_drawing(theme)),
            alt: page.diagram().map(Scene::alt),
            title: page.title,
            text: page.text,
        };
        let mut pages = rulebook::pages(language, variant);
        // The last is about the buttons and commands of Discord.
        pages.pop();
        Self { variant: VariantView::of(language, variant), pages: pages.into_iter().map(page).collect() }
    }
}
