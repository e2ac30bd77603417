//! The themes among which people choose. `picture` has their colours.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Classic,
    ColourBlind,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Classic, Self::ColourBlind];

    /// The name that is stored, and that `--theme` takes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::ColourBlind => "colour-blind",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }
}
