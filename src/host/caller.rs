//! Who is asking, and from where.

use super::{Refusal, Result};
use crate::store::{ChannelId, Place, RoleId, ServerId, UserId};

#[derive(Clone, Debug)]
pub struct Caller {
    pub user: UserId,
    pub name: String,
    pub roles: Vec<RoleId>,
    /// May manage the server.
    pub is_moderator: bool,
    pub place: Place,
    /// Why the bot cannot host a game in this very channel, if it cannot.
    pub no_game_here: Option<String>,
    /// Why it cannot open a thread for one, if it cannot.
    pub no_thread_here: Option<String>,
}

/// Someone whom the caller names.
#[derive(Clone, Debug)]
pub struct Guest {
    pub user: UserId,
    pub name: String,
    pub roles: Vec<RoleId>,
    pub is_bot: bool,
}

impl Caller {
    /// Someone with no roles, where the bot may do anything.
    pub fn new(user: UserId, name: &str, place: Place) -> Self {
        let name = name.to_owned();
        Self { user, name, place, roles: Vec::new(), is_moderator: false, no_game_here: None, no_thread_here: None }
    }

    /// Refuses if the bot cannot post a game in this very channel.
    pub(super) fn can_host(&self) -> Result<()> {
        self.no_game_here.clone().map_or(Ok(()), |why| Err(Refusal::CannotHost(why).into()))
    }

    pub fn server(&self) -> Result<ServerId> {
        Ok(self.place.server.ok_or(Refusal::ServersOnly)?)
    }

    pub fn channel(&self) -> Result<ChannelId> {
        Ok(self.place.channel.ok_or(Refusal::NoGameHere)?)
    }
}
