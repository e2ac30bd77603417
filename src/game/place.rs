//! Where a game is played.

use super::ids::{ChannelId, ServerId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// `None` in direct messages.
    pub server: Option<ServerId>,
    /// `None` while a game's thread is yet to be made.
    pub channel: Option<ChannelId>,
    /// The channel that holds the thread, if this is one.
    pub parent: Option<ChannelId>,
    /// A private thread.
    pub is_private: bool,
}

impl ServerId {
    /// Holds the games of `oddboard web`. No id of Discord's is so small.
    pub const LOCAL: Self = Self(1);
}

impl Place {
    /// Each player's own direct messages. It stands for a channel that holds any number of games, and is never lost.
    pub const ANYWHERE: Self = Self { server: None, channel: Some(ChannelId(0)), parent: None, is_private: false };

    pub fn is_anywhere(self) -> bool {
        self == Self::ANYWHERE
    }

    /// Under which server its ratings are kept. Direct messages have an id that no server has.
    pub fn league(self) -> ServerId {
        self.server.unwrap_or(ServerId(0))
    }

    /// Whether it is the screen of `oddboard web`, and not in Discord.
    pub fn is_local(self) -> bool {
        self.server == Some(ServerId::LOCAL)
    }

    /// The channel whose permissions apply, and in which a thread beside this place would be made.
    pub fn root(self) -> Option<ChannelId> {
        self.parent.or(self.channel)
    }

    /// A thread that is yet to be made, in this channel or beside this thread. Private stays private.
    pub fn new_thread(self) -> Self {
        Self { channel: None, parent: self.root(), ..self }
    }
}
