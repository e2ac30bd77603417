//! One type for each kind of id, so that they cannot be mixed up.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    GameId,
    /// A person as the games know them. It outlives their [`UserId`] when they are forgotten.
    PlayerId,
    OfferId,
    TournamentId,
    /// One server's puzzle of one day.
    DailyId,
    StudyId,
    /// This and the rest are Discord's.
    UserId,
    ServerId,
    ChannelId,
    RoleId,
    MessageId,
}
