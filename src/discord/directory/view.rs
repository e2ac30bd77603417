//! One server's roles and channels, as far as they decide who sees what.

use std::collections::HashMap;

use serenity::all::{Guild, GuildChannel, PermissionOverwriteType, Permissions, Role};

use crate::game::{ChannelId, ServerId};
use crate::host::Sight;

#[derive(Clone, Debug, Default)]
pub struct Viewer {
    pub user: u64,
    pub roles: Vec<u64>,
    /// An administrator, or the owner.
    pub sees_everything: bool,
    pub sees_private_threads: bool,
}

/// What Discord can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Roles,
    Channel(ChannelId),
}

/// Two reports on a topic have differed. Each further report makes it a new doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt(u64);

/// Allows or denies one role or member the sight of a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Overwrite {
    id: u64,
    is_member: bool,
    allows: bool,
}

/// serenity gives each event a task of its own, so an older report may arrive after a newer one. A change is
/// therefore in doubt until Discord has been asked.
#[derive(Debug)]
pub struct ServerView {
    id: ServerId,
    /// Whether each role may view channels by default. The role of everyone has the server's id.
    roles: HashMap<u64, bool>,
    /// `None` for a channel that is known to be gone.
    channels: HashMap<ChannelId, Option<Vec<Overwrite>>>,
    doubts: HashMap<Topic, Doubt>,
    doubts_raised: u64,
}

impl ServerView {
    pub fn new(id: ServerId) -> Self {
        Self { id, roles: HashMap::new(), channels: HashMap::new(), doubts: HashMap::new(), doubts_raised: 0 }
    }

    pub fn learn_server(&mut self, server: &Guild) {
        let living = self.channels.iter().filter(|(_, overwrites)| overwrites.is_some()).map(|(&id, _)| id);
        for id in living.filter(|id| !server.channels.contains_key(&id.0.into())).collect::<Vec<_>>() {
            self.note(Topic::Channel(id), true);
        }
        server.roles.values().for_each(|role| self.learn_role(role));
        server.channels.values().for_each(|channel| self.learn_channel(channel));
    }

    pub fn learn_role(&mut self, role: &Role) {
        let may_view = role.permissions.view_channel();
        let before = self.roles.insert(role.id.get(), may_view);
        self.note(Topic::Roles, before == Some(!may_view));
    }

    pub fn learn_channel(&mut self, channel: &GuildChannel) {
        let (id, new) = (ChannelId(channel.id.get()), overwrites(channel));
        // A channel that is gone never comes back.
        if let Some(known) = self.channels.entry(id).or_insert_with(|| Some(new.clone())) {
            let differs = *known != new;
            *known = new;
            self.note(Topic::Channel(id), differs);
        }
    }

    pub fn lose_channel(&mut self, id: ChannelId) {
        self.channels.insert(id, None);
        self.doubts.remove(&Topic::Channel(id));
    }

    fn note(&mut self, topic: Topic, differs: bool) {
        if differs || self.doubts.contains_key(&topic) {
            self.doubts_raised += 1;
            self.doubts.insert(topic, Doubt(self.doubts_raised));
        }
    }

    pub fn doubt(&self, topic: Topic) -> Option<Doubt> {
        self.doubts.get(&topic).copied()
    }

    /// Takes in Discord's answer. It ends the doubt that was asked about, but none that has arisen since.
    pub fn settle(&mut self, topic: Topic, asked: Option<Doubt>, answer: impl FnOnce(&mut Self)) {
        let is_current = asked.is_some() && asked == self.doubt(topic);
        answer(self);
        if is_current {
            self.doubts.remove(&topic);
        }
    }

    pub fn is_sure_of(&self, topic: Topic) -> bool {
        !self.doubts.contains_key(&topic) && !matches!(topic, Topic::Channel(id) if !self.channels.contains_key(&id))
    }

    /// Discord's order: the member's own overwrite, then any of their roles', then everyone's, then the roles themselves.
    pub fn sight(&self, viewer: &Viewer, channel: ChannelId) -> Sight {
        let overwrites = match self.channels.get(&channel) {
            Some(Some(overwrites)) => overwrites,
            Some(None) => return Sight::Gone,
            None => return Sight::Hidden,
        };
        let everyone = [self.id.0];
        let verdict = |ids: &[u64]| overwrites.iter().filter(|o| ids.contains(&o.id)).map(|o| o.allows).max();
        let by_role = || {
            self.roles.is_empty() || viewer.roles.iter().chain(&everyone).any(|id| self.roles.get(id) == Some(&true))
        };
        let sees = verdict(&[viewer.user]).or(verdict(&viewer.roles)).or(verdict(&everyone)).unwrap_or_else(by_role);
        if sees || viewer.sees_everything { Sight::Seen } else { Sight::Hidden }
    }

    /// Whether every role and member that can see `audience` can see `channel` too, once the roles are known.
    pub fn is_as_open(&self, channel: ChannelId, audience: ChannelId) -> Option<bool> {
        let overwrites = [channel, audience].into_iter().filter_map(|id| self.channels.get(&id)?.as_ref()).flatten();
        let named = overwrites.map(|o| (o.id, o.is_member)).chain(self.roles.keys().map(|&role| (role, false)));
        let viewers = named.map(|(id, is_member)| {
            let roles = if is_member || id == self.id.0 { Vec::new() } else { vec![id] };
            Viewer { user: if is_member { id } else { 0 }, roles, ..Viewer::default() }
        });
        let sees = |viewer: &Viewer, channel| self.sight(viewer, channel) == Sight::Seen;
        let is_let_in = |viewer: Viewer| sees(&viewer, channel) || !sees(&viewer, audience);
        (!self.roles.is_empty()).then(|| viewers.chain([Viewer::default()]).all(is_let_in))
    }
}

fn overwrites(channel: &GuildChannel) -> Vec<Overwrite> {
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
    overwrites.collect()
}
