//! Who is asking, and from where.

use crate::game::{Names, Place, RoleId, UserId};

#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    pub names: Names,
    pub roles: Vec<RoleId>,
    /// May manage the server.
    pub is_moderator: bool,
    pub place: Place,
    /// Their place is a post in a forum, where each game gets a post of its own.
    pub in_forum: bool,
    /// Why the bot cannot host a game in this very channel, if it cannot.
    pub no_game_here: Option<Obstacle>,
    /// Why it cannot open a thread for one, if it cannot.
    pub no_thread_here: Option<Obstacle>,
}

/// Someone whom the caller names.
#[derive(Clone, Debug)]
pub struct Member {
    pub user: UserId,
    pub names: Names,
    pub roles: Vec<RoleId>,
    pub is_bot: bool,
}

/// What keeps the bot from using a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Missing(Vec<Permission>),
    NoThreadsInDirectMessages,
    NoThreadsInVoiceChats,
    /// A private thread that the bot has not joined.
    NotInThread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    CreatePublicThreads,
    CreatePrivateThreads,
    SendMessagesInThreads,
}

impl Caller {
    /// Someone with no roles, where the bot may do anything.
    pub fn new(user: UserId, name: &str, place: Place) -> Self {
        let names = Names { display: name.to_owned(), ..Names::default() };
        Self {
            user,
            names,
            place,
            roles: Vec::new(),
            is_moderator: false,
            in_forum: false,
            no_game_here: None,
            no_thread_here: None,
        }
    }
}
