//! How one viewer sees a board.

use serde::Deserialize;

use crate::engine::board::Cell;
use crate::engine::{Seat, Session};
use crate::language::Language;
use crate::picture::{Scene, View};
use crate::theme::Theme;

#[derive(Clone, Copy)]
pub struct Perspective {
    pub language: Language,
    /// The seat at the bottom.
    pub facing: Seat,
    pub theme: Theme,
    /// An exercise's goal.
    pub star: Option<Cell>,
}

impl Perspective {
    pub fn new(language: Language, facing: Seat) -> Self {
        Self { language, facing, theme: Theme::default(), star: None }
    }

    pub(super) fn scene(self, session: &Session) -> Scene {
        Scene::of(
            session,
            &View { language: self.language, facing: Some(self.facing), star: self.star, ..View::default() },
        )
    }
}

/// What a page asks for.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Look {
    facing: Option<Seat>,
    theme: Option<String>,
}

impl Look {
    /// What it leaves open, or asks for in vain, is as `usual`.
    pub fn at(&self, session: &Session, usual: Perspective) -> Perspective {
        let facing = self.facing.filter(|facing| session.variant().seats().any(|seat| seat == *facing));
        Perspective { facing: facing.unwrap_or(usual.facing), theme: self.theme().unwrap_or(usual.theme), ..usual }
    }

    pub fn theme(&self) -> Option<Theme> {
        self.theme.as_ref()?.parse().ok()
    }
}
