//! The languages that Oddboard speaks. Their words are in `assets/locales`, which `text` reads.

use serde::{Deserialize, Serialize};

/// The moderators' log holds it as JSON, so a variant is never renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    English,
    German,
    French,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::German, Self::French, Self::Spanish];

    /// The name of its folder, which is also how it is stored.
    pub const fn code(self) -> &'static str {
        ["en", "de", "fr", "es"][self as usize]
    }

    /// From a tag such as `de` or `es-419`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', ';']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }
}
