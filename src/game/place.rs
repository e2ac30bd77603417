//! Where a game is played.

use super::ids::{ChannelId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Channel {
        server: ServerId,
        channel: ChannelId,
    },
    /// Or a post in a forum.
    Thread {
        server: ServerId,
        parent: ChannelId,
        /// Nothing, while it is yet to be made.
        thread: Option<ChannelId>,
        is_private: bool,
    },
    /// One person's direct messages with the bot.
    Conversation(ChannelId),
    /// Each player's own direct messages. It holds any number of games, and is never lost.
    Anywhere,
    /// The screen of `oddboard web`.
    Screen,
}

/// The people among whom ratings, names and game files are shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Community {
    Server(ServerId),
    /// Everyone who plays by direct message.
    Direct,
    Screen,
}

impl From<ServerId> for Community {
    fn from(server: ServerId) -> Self {
        Self::Server(server)
    }
}

impl Place {
    pub fn community(self) -> Community {
        match self {
            Self::Channel { server, .. } | Self::Thread { server, .. } => Community::Server(server),
            Self::Conversation(_) | Self::Anywhere => Community::Direct,
            Self::Screen => Community::Screen,
        }
    }

    pub fn server(self) -> Option<ServerId> {
        if let Community::Server(server) = self.community() { Some(server) } else { None }
    }

    /// The one channel, thread or conversation to which its messages go.
    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Channel { channel, .. } | Self::Conversation(channel) => Some(channel),
            Self::Thread { thread, .. } => thread,
            Self::Anywhere | Self::Screen => None,
        }
    }

    /// The channel that holds the thread, if this is one.
    pub fn parent(self) -> Option<ChannelId> {
        if let Self::Thread { parent, .. } = self { Some(parent) } else { None }
    }

    /// The channel whose permissions apply, and in which a thread beside this place would be made.
    pub fn root(self) -> Option<ChannelId> {
        self.parent().or(self.channel())
    }

    pub fn is_private(self) -> bool {
        matches!(self, Self::Thread { is_private: true, .. })
    }

    pub fn is_direct(self) -> bool {
        self.community() == Community::Direct
    }

    pub fn is_anywhere(self) -> bool {
        self == Self::Anywhere
    }

    pub fn is_screen(self) -> bool {
        self == Self::Screen
    }

    /// Whether people can play there, as they can anywhere but in a thread that is yet to be made.
    pub fn exists(self) -> bool {
        !matches!(self, Self::Thread { thread: None, .. })
    }

    /// A thread in this channel or beside this thread, which stays private if that is. Only a server has threads.
    pub fn with_thread(self, thread: Option<ChannelId>) -> Self {
        let beside = |(server, parent)| Self::Thread { server, parent, thread, is_private: self.is_private() };
        self.server().zip(self.root()).map_or(self, beside)
    }

    /// The same, yet to be made.
    pub fn new_thread(self) -> Self {
        self.with_thread(None)
    }
}
