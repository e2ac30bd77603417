//! Who is asking, and from where.

use strum::{IntoStaticStr, VariantNames};

use crate::game::{Names, Place, RoleId, UserId};
use crate::language::Language;
use crate::pool::Owner;

#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    pub names: Names,
    /// What they are called outside any server. It is their text.
    pub global_name: String,
    /// Their app's or their browser's, if it is one that is spoken here.
    pub client_language: Option<Language>,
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
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum Obstacle {
    Missing(Vec<Permission>),
    NoThreadsInDirectMessages,
    NoThreadsInVoiceChats,
    /// A private thread that the bot has not joined.
    NotInThread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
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
            global_name: name.to_owned(),
            place,
            client_language: None,
            roles: Vec::new(),
            is_moderator: false,
            in_forum: false,
            no_game_here: None,
            no_thread_here: None,
        }
    }

    pub fn owner(&self) -> Owner {
        Owner::User(self.user)
    }

    /// The same person in a game by direct message, where nothing of their server applies or shows.
    pub(super) fn anywhere(&self) -> Self {
        let names = Names { display: self.global_name.clone(), ..self.names.clone() };
        Self {
            names,
            client_language: self.client_language,
            ..Self::new(self.user, &self.global_name, Place::Anywhere)
        }
    }

    /// The same person as a game in this place knows them.
    pub(super) fn for_game_in(&self, place: Place) -> Self {
        if place.is_anywhere() { self.anywhere() } else { self.clone() }
    }
}
