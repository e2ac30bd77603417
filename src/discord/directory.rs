//! Who can see which channel. It keeps just the permission to view, as the gateway reports it.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::RwLock;
use serenity::all::{FullEvent, Guild, GuildChannel, PermissionOverwriteType, Permissions, Role};

use super::wire::Wire;
use crate::store::{ChannelId, Place, ServerId};

/// A list may ask about several channels, and must still be answered in time.
const LOOKUP_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Default)]
pub struct Viewer {
    pub user: u64,
    pub roles: Vec<u64>,
    /// An administrator, or the owner.
    pub sees_everything: bool,
    pub sees_private_threads: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Seen,
    Hidden,
    /// The channel no longer exists.
    Gone,
}

/// Allows or denies one role or member the sight of a channel.
#[derive(Clone, Copy, Debug)]
struct Overwrite {
    id: u64,
    is_member: bool,
    allows: bool,
}

#[derive(Debug, Default)]
struct ServerView {
    /// Whether each role may view channels by default. The role of everyone has the server's id.
    roles: HashMap<u64, bool>,
    /// `None` for a channel that is known to be gone.
    channels: HashMap<ChannelId, Option<Vec<Overwrite>>>,
}

#[derive(Debug, Default)]
pub struct Directory(RwLock<HashMap<ServerId, ServerView>>);

impl ServerView {
    fn of(server: &Guild) -> Self {
        let mut view = Self::default();
        server.roles.values().for_each(|role| view.learn_role(role));
        server.channels.values().for_each(|channel| view.learn_channel(channel));
        view
    }

    fn learn_role(&mut self, role: &Role) {
        self.roles.insert(role.id.get(), role.permissions.view_channel());
    }

    fn learn_channel(&mut self, channel: &GuildChannel) {
        let on_view =
            channel.permission_overwrites.iter().filter(|o| (o.allow | o.deny).contains(Permissions::VIEW_CHANNEL));
        let overwrites = on_view.filter_map(|overwrite| {
            let (id, is_member) = match overwrite.kind {
                PermissionOverwriteType::Member(user) => (user.get(), true),
                PermissionOverwriteType::Role(role) => (role.get(), false),
                _ => return None,
            };
            Some(Overwrite { id, is_member, allows: overwrite.allow.view_channel() })
        });
        self.channels.insert(ChannelId(channel.id.get()), Some(overwrites.collect()));
    }

    /// Discord's order: the member's own overwrite, then any of their roles', then everyone's, then the roles themselves.
    fn sight(&self, server: ServerId, viewer: &Viewer, channel: ChannelId) -> Sight {
        let overwrites = match self.channels.get(&channel) {
            Some(Some(overwrites)) => overwrites,
            Some(None) => return Sight::Gone,
            None => return Sight::Hidden,
        };
        let verdict = |ids: &[u64]| overwrites.iter().filter(|o| ids.contains(&o.id)).map(|o| o.allows).max();
        let by_role = || {
            self.roles.is_empty() || viewer.roles.iter().chain([&server.0]).any(|id| self.roles.get(id) == Some(&true))
        };
        let sees = verdict(&[viewer.user]).or(verdict(&viewer.roles)).or(verdict(&[server.0])).unwrap_or_else(by_role);
        if sees || viewer.sees_everything { Sight::Seen } else { Sight::Hidden }
    }
}

impl Directory {
    pub fn observe(&self, event: &FullEvent) {
        let change = |server: serenity::all::GuildId, change: &dyn Fn(&mut ServerView)| {
            change(self.0.write().entry(ServerId(server.get())).or_default());
        };
        match event {
            FullEvent::GuildCreate { guild, .. } => change(guild.id, &|view| *view = ServerView::of(guild)),
            FullEvent::GuildDelete { incomplete, .. } => drop(self.0.write().remove(&ServerId(incomplete.id.get()))),
            FullEvent::ChannelCreate { channel } | FullEvent::ChannelUpdate { new: channel, .. } => {
                change(channel.guild_id, &|view| view.learn_channel(channel));
            }
            FullEvent::ChannelDelete { channel, .. } => {
                change(channel.guild_id, &|view| drop(view.channels.insert(ChannelId(channel.id.get()), None)));
            }
            FullEvent::GuildRoleCreate { new } | FullEvent::GuildRoleUpdate { new, .. } => {
                change(new.guild_id, &|view| view.learn_role(new));
            }
            _ => {}
        }
    }

    /// A thread is as visible as its channel, unless it is private. In doubt, a place is hidden.
    pub async fn sight(&self, wire: &Wire, viewer: &Viewer, place: Place) -> Sight {
        let (Some(server), Some(channel)) = (place.server, place.root()) else { return Sight::Hidden };
        self.look_up(wire, server, channel).await;
        match self.0.read().get(&server).map_or(Sight::Hidden, |view| view.sight(server, viewer, channel)) {
            Sight::Seen if place.is_private && !viewer.sees_private_threads => Sight::Hidden,
            sight => sight,
        }
    }

    /// Whether every role and member that can see `audience` can see `place` too, once that is known.
    pub async fn is_as_open(&self, wire: &Wire, place: Place, audience: ChannelId) -> Option<bool> {
        let (Some(server), Some(channel), false) = (place.server, place.root(), place.is_private) else {
            return Some(false);
        };
        self.look_up(wire, server, channel).await;
        self.look_up(wire, server, audience).await;
        let is_known = |view: &&ServerView| {
            !view.roles.is_empty() && [channel, audience].iter().all(|id| view.channels.contains_key(id))
        };
        self.0.read().get(&server).filter(is_known).map(|view| {
            let overwrites =
                [channel, audience].into_iter().filter_map(|id| view.channels.get(&id)?.as_ref()).flatten();
            let named = overwrites.map(|o| (o.id, o.is_member)).chain(view.roles.keys().map(|&role| (role, false)));
            let viewers = named.map(|(id, is_member)| {
                let roles = if is_member || id == server.0 { Vec::new() } else { vec![id] };
                Viewer { user: if is_member { id } else { 0 }, roles, ..Viewer::default() }
            });
            let sees = |viewer: &Viewer, channel| view.sight(server, viewer, channel) == Sight::Seen;
            viewers.chain([Viewer::default()]).all(|viewer| sees(&viewer, channel) || !sees(&viewer, audience))
        })
    }

    /// Asks about a channel that the gateway has not reported, which was most likely deleted while the bot was down.
    async fn look_up(&self, wire: &Wire, server: ServerId, id: ChannelId) {
        if self.0.read().get(&server).is_some_and(|view| view.channels.contains_key(&id)) {
            return;
        }
        let found = tokio::time::timeout(LOOKUP_TIMEOUT, wire.channel(id)).await;
        let mut servers = self.0.write();
        let view = servers.entry(server).or_default();
        match found {
            Ok(Ok(serenity::all::Channel::Guild(channel))) => view.learn_channel(&channel),
            Ok(Err(error)) if error.is_place_gone() => drop(view.channels.insert(id, None)),
            _ => {}
        }
    }
}
