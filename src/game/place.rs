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

impl Place {
    /// The channel whose permissions apply, and in which a thread beside this place would be made.
    pub fn root(self) -> Option<ChannelId> {
        self.parent.or(self.channel)
    }

    /// A thread that is yet to be made, in this channel or beside this thread. Private stays private.
    pub fn new_thread(self) -> Self {
        Self { channel: None, parent: self.root(), ..self }
    }
}
