//! Each game's rules in a few pages: the one source of `/rules` and of the manual.

use crate::picture::{Picture, Theme};
use crate::rules::Variant;

#[derive(Clone, Debug)]
pub struct Page {
    /// At most 100 characters.
    pub title: String,
    /// Markdown that Discord and GitHub both show, of at most 1,700 characters.
    pub text: String,
}

impl Page {
    pub fn picture(&self, _theme: Theme) -> Option<Picture> {
        None
    }
}

/// At least one page, and at most 25.
pub fn pages(_variant: &'static Variant) -> Vec<Page> {
    Vec::new()
}
