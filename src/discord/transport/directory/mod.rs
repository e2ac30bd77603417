//! Who can see which channel: what the gateway reports, and where that is unknown or in doubt, what Discord answers.

mod view;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use lru::LruCache;
use parking_lot::Mutex;
use serenity::all::{FullEvent, GuildId};
use tokio::time::timeout;

pub use view::Viewer;

use super::client::{Client, ClientError, code};
use crate::game::{ChannelId, Place, ServerId, UserId};
use crate::host::Sight;
use view::{Lookup, ServerView};

/// A list may ask about several channels, and must still be answered in time.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

/// Of the threads that were archived since the bot started, the latest that are remembered.
const ARCHIVED_KEPT: NonZeroUsize = NonZeroUsize::new(4096).unwrap();

#[derive(Debug)]
pub struct Directory {
    servers: Mutex<HashMap<ServerId, ServerView>>,
    archived: Mutex<LruCache<ChannelId, ()>>,
}

impl Default for Directory {
    fn default() -> Self {
        Self { servers: Mutex::default(), archived: Mutex::new(LruCache::new(ARCHIVED_KEPT)) }
    }
}

impl Directory {
    fn view<T>(&self, server: ServerId, work: impl FnOnce(&mut ServerView) -> T) -> T {
        work(self.servers.lock().entry(server).or_insert_with(|| ServerView::new(server)))
    }

    pub fn observe(&self, event: &FullEvent) {
        let id = |server: GuildId| ServerId(server.get());
        match event {
            FullEvent::GuildCreate { guild, .. } => self.view(id(guild.id), |view| view.learn_server(guild)),
            FullEvent::GuildDelete { incomplete, .. } if !incomplete.unavailable => {
                self.servers.lock().remove(&id(incomplete.id));
            }
            FullEvent::ChannelCreate { channel } | FullEvent::ChannelUpdate { new: channel, .. } => {
                self.view(id(channel.guild_id), |view| view.learn_channel(channel));
            }
            FullEvent::ChannelDelete { channel, .. } => {
                self.view(id(channel.guild_id), |view| view.lose_channel(ChannelId(channel.id.get())));
            }
            FullEvent::GuildRoleCreate { new } | FullEvent::GuildRoleUpdate { new, .. } => {
                self.view(id(new.guild_id), |view| view.learn_role(new));
            }
            FullEvent::ThreadUpdate { new, .. } => {
                let (thread, mut archived) = (ChannelId(new.id.get()), self.archived.lock());
                if new.thread_metadata.is_some_and(|state| state.archived) {
                    archived.put(thread, ())
                } else {
                    archived.pop(&thread)
                };
            }
            _ => {}
        }
    }

    pub fn was_seen_archived(&self, thread: ChannelId) -> bool {
        self.archived.lock().contains(&thread)
    }

    /// A thread is as visible as its channel, unless it is private. In doubt, a place is hidden.
    pub async fn sight(&self, client: &Client, viewer: &Viewer, place: Place) -> Sight {
        let (Some(server), Some(channel)) = (place.server(), place.root()) else { return Sight::Hidden };
        let sight = |view: &ServerView| view.sight(viewer, channel, place.is_private());
        self.consult(client, server, &[channel], sight).await.unwrap_or(Sight::Hidden)
    }

    /// The same for someone who is not acting in Discord, so that only their roles are known. Nothing, if in doubt.
    pub async fn sight_of_member(&self, client: &Client, user: UserId, roles: Vec<u64>, place: Place) -> Option<Sight> {
        let channel = place.root()?;
        let sight = |view: &ServerView| view.sight(&view.viewer(user.0, roles), channel, place.is_private());
        self.consult(client, place.server()?, &[channel], sight).await
    }

    /// Whether a place is a post in a forum or a media channel.
    pub fn is_forum(&self, place: Place) -> bool {
        place
            .server()
            .zip(place.parent())
            .is_some_and(|(server, parent)| self.view(server, |view| view.is_forum(parent)))
    }

    /// Whether every role and member that can see `audience` can see `place` too, once that is known.
    pub async fn is_as_open(&self, client: &Client, place: Place, audience: ChannelId) -> Option<bool> {
        let (Some(server), Some(channel), false) = (place.server(), place.root(), place.is_private()) else {
            return Some(false);
        };
        self.consult(client, server, &[channel, audience], |view| view.is_as_open(channel, audience)).await?
    }

    /// Answers a question about some channels, if they and the roles can be made sure of.
    async fn consult<T>(
        &self,
        client: &Client,
        server: ServerId,
        channels: &[ChannelId],
        question: impl FnOnce(&ServerView) -> T,
    ) -> Option<T> {
        let lookups: Vec<Lookup> = channels.iter().copied().map(Lookup::Channel).chain([Lookup::Roles]).collect();
        for &lookup in &lookups {
            if !self.view(server, |view| view.is_sure_of(lookup)) {
                timeout(LOOKUP_TIMEOUT, self.look_up(client, server, lookup)).await.ok()?;
            }
        }
        self.view(server, |view| lookups.iter().all(|&lookup| view.is_sure_of(lookup)).then(|| question(view)))
    }

    /// If Discord refuses to say, the last report stands.
    async fn look_up(&self, client: &Client, server: ServerId, lookup: Lookup) {
        let asked = self.view(server, |view| view.doubt(lookup));
        let settle = |answer: &dyn Fn(&mut ServerView)| self.view(server, |view| view.settle(lookup, asked, answer));
        let found = match lookup {
            Lookup::Roles => client
                .roles(server)
                .await
                .map(|roles| settle(&|view| roles.iter().for_each(|role| view.learn_role(role)))),
            Lookup::Channel(id) => match client.channel(id).await {
                Ok(channel) => return settle(&|view| view.learn_channel(&channel)),
                Err(error) if error.is_place_gone() => return settle(&|view| view.lose_channel(id)),
                Err(error) if error.code() == Some(code::NO_ACCESS) => return settle(&|view| view.learn_refusal(id)),
                Err(error) => Err(error),
            },
        };
        if let Err(ClientError::Refused { .. }) = found {
            settle(&|_| {});
        }
    }
}
