//! The themes among which people choose. `picture` has their colours.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Classic,
    ColourBlind,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Classic, Self::ColourBlind];

    /// The name that is stored, and that `--theme` takes.
    pub fn id(self) -> &'static str {
        self.into()
    }
}
