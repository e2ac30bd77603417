//! The games that can be played, their rules, and the list of one's own.

use serde::Serialize;

use crate::game::{HostedGame, State};
use crate::language::Language;
use crate::picture::{Drawing, Scene, Theme, View};
use crate::rulebook;
use crate::rules::{Seat, Variant};
use crate::session::Session;
use crate::text;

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
    pub fn of(variant: &Variant) -> Self {
        Self {
            id: variant.id().to_owned(),
            title: variant.title().to_owned(),
            summary: variant.summary().to_owned(),
            seats: variant.seats().map(|seat| variant.seat_title(seat)).collect(),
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
    pub fn of(variant: &Variant, theme: Theme) -> Self {
        let picture = Scene::diagram(variant, Session::dealt(variant, 1).position().clone()).thumbnail(theme);
        Self { variant: VariantView::of(variant), picture }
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
    pub fn of(game: &HostedGame, theme: Theme) -> Self {
        let (session, variant) = (game.session(), game.variant());
        let standing = match (session.outcome(), game.to_move()) {
            (Some(outcome), _) => text::verdict(Language::English, variant, outcome),
            (None, Some(seat)) => format!("{} to play move {}", variant.seat_title(seat), session.round()),
            (None, None) => "Called off".to_owned(),
        };
        let level = game.occupants().find_map(|occupant| occupant.level());
        let view =
            View { facing: Some(game.people_in_play().first().copied().unwrap_or(Seat::First)), ..View::default() };
        Self {
            id: game.id().0,
            title: variant.title().to_owned(),
            rivals: level.map_or("At one screen".to_owned(), |level| text::computer_name(Language::English, level)),
            standing,
            picture: (game.state() == State::Live).then(|| Scene::of(session, &view).thumbnail(theme)),
        }
    }
}

#[derive(Serialize)]
pub struct Rules {
    variant: VariantView,
    pages: Vec<Page>,
}

#[derive(Serialize)]
struct Page {
    title: String,
    /// Markdown.
    text: String,
    picture: Option<Drawing>,
    alt: Option<String>,
}

impl Rules {
    pub fn of(variant: &Variant, theme: Theme) -> Self {
        let page = |page: rulebook::Page| Page {
            picture: page.diagram().map(|scene| scene.whole_drawing(theme)),
            alt: page.diagram().map(Scene::alt),
            title: page.title,
            text: page.text,
        };
        let mut pages = rulebook::pages(Language::English, variant);
        // The last is about the buttons and commands of Discord.
        pages.pop();
        Self { variant: VariantView::of(variant), pages: pages.into_iter().map(page).collect() }
    }
}
