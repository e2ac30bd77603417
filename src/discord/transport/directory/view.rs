//! One server's roles and channels, as far as they decide who sees what.

use std::collections::{HashMap, HashSet};

use serenity::all::{Guild, GuildChannel, Permissions, Role};

use crate::discord::transport::client::is_forum;
use crate::discord::transport::permissions::{self, Overwrite};
use crate::game::{ChannelId, ServerId};
use crate::host::Sight;

#[derive(Clone, Debug, Default)]
pub struct Viewer {
    pub user: u64,
    pub roles: Vec<u64>,
    /// An administrator, or the owner.
    pub sees_everything: bool,
}

/// What Discord can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lookup {
    Roles,
    Channel(ChannelId),
}

/// Two reports on a topic have differed. Each further report makes it a new doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt(u64);

/// The permissions that decide what someone sees: a channel, and the private threads in it.
const SIGHT: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::MANAGE_THREADS);

/// serenity gives each event a task of its own, so an older report may arrive after a newer one. A change is
/// therefore in doubt until Discord has been asked.
#[derive(Debug)]
pub struct ServerView {
    id: ServerId,
    owner: Option<u64>,
    /// What each role may do by default. The role of everyone has the server's id.
    roles: HashMap<u64, Permissions>,
    /// `None` for a channel that is known to be gone.
    channels: HashMap<ChannelId, Option<Vec<Overwrite>>>,
    forums: HashSet<ChannelId>,
    /// Those that the bot cannot view, and whose true overwrites Discord therefore keeps from it.
    obfuscated: HashSet<ChannelId>,
    doubts: HashMap<Lookup, Doubt>,
    doubts_raised: u64,
}

impl ServerView {
    pub fn new(id: ServerId) -> Self {
        let (roles, channels, forums, obfuscated, doubts) = Default::default();
        Self { id, owner: None, roles, channels, forums, obfuscated, doubts, doubts_raised: 0 }
    }

    pub fn learn_server(&mut self, server: &Guild) {
        let living = self.channels.iter().filter(|(_, overwrites)| overwrites.is_some()).map(|(&id, _)| id);
        for id in living.filter(|id| !server.channels.contains_key(&id.0.into())).collect::<Vec<_>>() {
            self.note(Lookup::Channel(id), true);
        }
        self.owner = Some(server.owner_id.get());
        server.roles.values().for_each(|role| self.learn_role(role));
        server.channels.values().for_each(|channel| self.learn_channel(channel));
    }

    pub fn learn_role(&mut self, role: &Role) {
        let permissions = role.permissions & (SIGHT | Permissions::ADMINISTRATOR);
        let before = self.roles.insert(role.id.get(), permissions);
        self.note(Lookup::Roles, before.is_some_and(|before| before != permissions));
    }

    pub fn viewer(&self, user: u64, roles: Vec<u64>) -> Viewer {
        let is_administrator = |role| self.roles.get(role).is_some_and(|granted| granted.administrator());
        let sees_everything = self.owner == Some(user) || roles.iter().chain([&self.id.0]).any(is_administrator);
        Viewer { user, roles, sees_everything }
    }

    pub fn learn_channel(&mut self, channel: &GuildChannel) {
        let (id, new) = (ChannelId(channel.id.get()), permissions::overwrites(&channel.permission_overwrites, SIGHT));
        // A channel that is gone never comes back.
        if let Some(known) = self.channels.entry(id).or_insert_with(|| Some(new.clone())) {
            let differs = *known != new;
            *known = new;
            self.obfuscated.remove(&id);
            self.forums.extend(is_forum(channel).then_some(id));
            self.note(
                Lookup::Channel(id),
                differs || (self.looks_obfuscated(id) && self.doubt(Lookup::Channel(id)).is_none()),
            );
        }
    }

    /// serenity drops the flag that says so. What is left is the one overwrite that Discord makes up.
    fn looks_obfuscated(&self, id: ChannelId) -> bool {
        let known = self.channels.get(&id).and_then(Option::as_deref);
        matches!(known, Some([only]) if only.id == self.id.0 && only.denies.view_channel())
    }

    /// Notes that Discord will not show the bot a channel.
    pub fn learn_refusal(&mut self, id: ChannelId) {
        if self.looks_obfuscated(id) || !self.channels.contains_key(&id) {
            self.channels.entry(id).or_insert(Some(Vec::new()));
            self.obfuscated.insert(id);
        }
    }

    pub fn is_forum(&self, id: ChannelId) -> bool {
        self.forums.contains(&id)
    }

    pub fn lose_channel(&mut self, id: ChannelId) {
        self.channels.insert(id, None);
        self.doubts.remove(&Lookup::Channel(id));
    }

    fn note(&mut self, lookup: Lookup, differs: bool) {
        if differs || self.doubts.contains_key(&lookup) {
            self.doubts_raised += 1;
            self.doubts.insert(lookup, Doubt(self.doubts_raised));
        }
    }

    pub fn doubt(&self, lookup: Lookup) -> Option<Doubt> {
        self.doubts.get(&lookup).copied()
    }

    /// Takes in Discord's answer. It ends the doubt that was asked about, but none that has arisen since.
    pub fn settle(&mut self, lookup: Lookup, asked: Option<Doubt>, answer: impl FnOnce(&mut Self)) {
        let is_current = asked.is_some() && asked == self.doubt(lookup);
        answer(self);
        if is_current {
            self.doubts.remove(&lookup);
        }
    }

    pub fn is_sure_of(&self, lookup: Lookup) -> bool {
        !self.doubts.contains_key(&lookup) && !matches!(lookup, Lookup::Channel(id) if !self.channels.contains_key(&id))
    }

    /// Of a channel or, if `is_private`, of a private thread in it that the viewer may not be a member of.
    pub fn sight(&self, viewer: &Viewer, channel: ChannelId, is_private: bool) -> Sight {
        let overwrites = match self.channels.get(&channel) {
            Some(None) => return Sight::Lost,
            Some(Some(_)) if viewer.sees_everything => return Sight::Seen,
            Some(Some(_)) if self.obfuscated.contains(&channel) => return Sight::Lost,
            Some(Some(overwrites)) => overwrites,
            None => return Sight::Hidden,
        };
        let needed = if is_private { SIGHT } else { Permissions::VIEW_CHANNEL };
        if self.permissions(viewer, overwrites).contains(needed) { Sight::Seen } else { Sight::Hidden }
    }

    fn permissions(&self, viewer: &Viewer, overwrites: &[Overwrite]) -> Permissions {
        let by_roles = viewer.roles.iter().chain([&self.id.0]).filter_map(|id| self.roles.get(id).copied());
        let base = by_roles.reduce(Permissions::union).unwrap_or(Permissions::VIEW_CHANNEL);
        permissions::in_channel(base, overwrites, self.id.0, &viewer.roles, viewer.user)
    }

    /// Whether every role and member that can see `audience` can see `channel` too, once the roles are known.
    pub fn is_as_open(&self, channel: ChannelId, audience: ChannelId) -> Option<bool> {
        let overwrites = [channel, audience].into_iter().filter_map(|id| self.channels.get(&id)?.as_ref()).flatten();
        let named = overwrites.map(|o| (o.id, o.is_member)).chain(self.roles.keys().map(|&role| (role, false)));
        let viewers = named.map(|(id, is_member)| {
            let roles = if is_member || id == self.id.0 { Vec::new() } else { vec![id] };
            Viewer { user: if is_member { id } else { 0 }, roles, ..Viewer::default() }
        });
        let sees = |viewer: &Viewer, channel| self.sight(viewer, channel, false) == Sight::Seen;
        let is_let_in = |viewer: Viewer| sees(&viewer, channel) || !sees(&viewer, audience);
        (!self.roles.is_empty()).then(|| viewers.chain([Viewer::default()]).all(is_let_in))
    }
}
