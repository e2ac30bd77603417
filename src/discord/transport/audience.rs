//! Whether someone who watches on the web board can still see the game's channel.
//!
//! Without a privileged intent the bot hears of no change to a member, so it asks, and keeps the answer for a minute.

use std::num::NonZeroUsize;

use futures_util::future::BoxFuture;
use lru::LruCache;
use parking_lot::Mutex;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{RoleId, Route};

use super::client::{self, ClientError};
use crate::discord::Bot;
use crate::game::{self, ChannelId, MINUTE, Moment, Place, ServerId, UserId};
use crate::host::{Audience, Sight};

const KEPT: NonZeroUsize = NonZeroUsize::new(4096).unwrap();

/// Someone in a server, and perhaps a private thread there.
type Key = (ServerId, UserId, Option<ChannelId>);

#[derive(Clone)]
struct Membership {
    /// Nothing, if they have left the server.
    roles: Option<Vec<u64>>,
    is_in_thread: bool,
    asked_at: Moment,
}

pub struct Members(Mutex<LruCache<Key, Membership>>);

impl Members {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::sparse(KEPT)))
    }
}

impl Audience for Bot {
    fn includes(&self, user: UserId, place: Place) -> BoxFuture<'_, Option<bool>> {
        Box::pin(async move {
            let Some(server) = place.server() else { return Some(false) };
            let member = self.membership((server, user, place.channel().filter(|_| place.is_private()))).await.ok()?;
            let Some(roles) = member.roles else { return Some(false) };
            // Whoever is in a private thread sees it as they see its channel.
            let parent = place.parent().filter(|_| member.is_in_thread);
            let place = parent.map_or(place, |channel| Place::Channel { server, channel });
            Some(self.directory.sight_of_member(&self.client, user, roles, place).await? == Sight::Seen)
        })
    }

    fn roles(&self, user: UserId, server: ServerId) -> BoxFuture<'_, Option<Vec<game::RoleId>>> {
        Box::pin(async move {
            let roles = self.membership((server, user, None)).await.ok()?.roles.unwrap_or_default();
            // Everyone has the role whose id is the server's.
            Some(roles.into_iter().chain([server.0]).map(game::RoleId).collect())
        })
    }
}

impl Bot {
    async fn membership(&self, key @ (server, user, thread): Key) -> client::Result<Membership> {
        #[derive(Deserialize)]
        struct Member {
            roles: Vec<RoleId>,
        }
        let now = self.host.time().now();
        if let Some(known) = self.members.0.lock().get(&key).filter(|known| now.since(known.asked_at) < MINUTE) {
            return Ok(known.clone());
        }
        let user_id = user.0.into();
        let member =
            found::<Member>(self.client.get(Route::GuildMember { guild_id: server.0.into(), user_id }, &[]).await)?;
        let in_thread = match thread {
            Some(thread) => found::<IgnoredAny>(
                self.client.get(Route::ChannelThreadMember { channel_id: thread.0.into(), user_id }, &[]).await,
            )?,
            None => None,
        };
        let roles = member.map(|member| member.roles.into_iter().map(RoleId::get).collect());
        let membership = Membership { roles, is_in_thread: in_thread.is_some(), asked_at: now };
        self.members.0.lock().put(key, membership.clone());
        Ok(membership)
    }
}

fn found<T>(answer: client::Result<T>) -> client::Result<Option<T>> {
    match answer {
        Err(ClientError::Refused { status: 403 | 404, .. }) => Ok(None),
        answer => answer.map(Some),
    }
}
