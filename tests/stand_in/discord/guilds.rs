//! People, servers and channels: who may do what where, and how Discord writes each.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::message::Message;
use super::{BOT_ID, Discord, timestamp};

/// Owns every server, and never acts.
const OWNER_ID: u64 = BOT_ID + 1;
/// What the invitation link asks for.
const INVITED: Permissions = Permissions::from_bits_truncate(309_237_763_072);
/// What `@everyone` may do.
const EVERYONE: Permissions = INVITED
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::CONNECT);
/// Where the bot has no "view" or "send" to be granted: in direct messages, and in servers that it is not in.
const DIRECT: Permissions = Permissions::ATTACH_FILES
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::USE_EXTERNAL_EMOJIS);

const REQUIRE_TAG: u64 = 1 << 4;
const OBFUSCATED: u64 = 1 << 17;

#[derive(Default)]
pub struct User {
    pub name: String,
    /// What they are called in every server, if not by their name.
    pub nickname: Option<String>,
    pub is_bot: bool,
    pub dms_closed: bool,
    pub locale: Option<&'static str>,
    pub dms: Option<u64>,
    /// Wears a nameplate and an avatar decoration that were not bought, and so have no `sku_id`.
    pub is_decorated: bool,
    /// Has added the application to their own account.
    pub has_installed: bool,
}

/// Everyone is a member of every server, until they leave.
#[derive(Default)]
pub struct Guild {
    pub roles: BTreeMap<u64, Role>,
    pub rooms: Vec<u64>,
    pub left: BTreeSet<u64>,
    /// An id from the moment at which the bot was last invited. Without one, it has been here for years.
    pub joined: u64,
    pub unavailable: bool,
    pub uploads_limited: bool,
    pub blocked_words: Vec<String>,
    pub thread_making: super::threads::Allowance,
}

pub struct Role {
    pub name: String,
    pub permissions: Permissions,
    pub holders: BTreeSet<u64>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Text = 0,
    Direct = 1,
    Voice = 2,
    Announcement = 5,
    AnnouncementThread = 10,
    PublicThread = 11,
    PrivateThread = 12,
    Forum = 15,
    Media = 16,
}

impl Kind {
    pub fn holds_only_posts(self) -> bool {
        matches!(self, Self::Forum | Self::Media)
    }
}

pub struct Tag {
    pub name: String,
    /// Only those who manage threads may apply it.
    pub is_moderated: bool,
}

/// A channel, a thread or a direct conversation.
#[derive(Default)]
pub struct Room {
    pub kind: Kind,
    pub name: String,
    pub guild: Option<u64>,
    pub parent: Option<u64>,
    /// What is allowed and what is denied, by the id of a role or a person.
    pub overwrites: BTreeMap<u64, (Permissions, Permissions)>,
    /// Who has joined a thread, or the person in a direct conversation.
    pub members: BTreeSet<u64>,
    /// A forum's tags, by id.
    pub offered_tags: BTreeMap<u64, Tag>,
    pub requires_tag: bool,
    /// A post's tags.
    pub tags: Vec<u64>,
    pub made_by_bot: bool,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    pub messages: BTreeMap<u64, Message>,
}

impl Discord {
    pub fn add_guild(&mut self) -> u64 {
        // Servers go to the shards in turn.
        let shards = self.gateway.shards;
        while (self.new_id() >> 22) % shards != self.guilds.len() as u64 % shards {
            self.last_id += 1 << 22;
        }
        let id = self.last_id;
        let everyone = Role { name: "@everyone".into(), permissions: EVERYONE, holders: BTreeSet::new() };
        let own = Role { name: "Oddboard".into(), permissions: INVITED, holders: [BOT_ID].into() };
        let roles = [(id, everyone), (self.new_id(), own)].into();
        self.guilds.insert(id, Guild { roles, ..Guild::default() });
        self.dispatch(Some(id), "GUILD_CREATE", self.guild_json(id));
        id
    }

    pub fn add_room(&mut self, room: Room) -> u64 {
        let id = self.new_id();
        if let Some(guild) = room.guild {
            self.guild(guild).rooms.push(id);
        }
        self.rooms.insert(id, room);
        self.report_room(id, "CREATE");
        id
    }

    pub fn direct_room(&mut self, user: u64) -> u64 {
        self.users[&user].dms.unwrap_or_else(|| {
            let name = format!("dm-{}", self.users[&user].name);
            let id = self.add_room(Room { kind: Kind::Direct, name, members: [user].into(), ..Room::default() });
            self.users.entry(user).or_default().dms = Some(id);
            id
        })
    }

    pub fn guild(&mut self, id: u64) -> &mut Guild {
        self.guilds.get_mut(&id).expect("servers are never forgotten")
    }

    pub fn room(&mut self, id: u64) -> &mut Room {
        self.rooms.get_mut(&id).expect("channels are never forgotten")
    }

    /// Sends the channel's or thread's `CREATE`, `UPDATE` or `DELETE` event. Hidden threads go unreported.
    pub fn report_room(&mut self, id: u64, change: &str) {
        let Room { guild: Some(guild), parent, .. } = self.rooms[&id] else { return };
        if self.is_member(BOT_ID, guild) && (parent.is_none() || self.can_see(BOT_ID, id)) {
            let kind = if parent.is_some() { "THREAD" } else { "CHANNEL" };
            self.dispatch(Some(guild), &format!("{kind}_{change}"), self.gateway_room_json(id));
        }
    }

    pub fn is_member(&self, user: u64, guild: u64) -> bool {
        !self.guilds[&guild].left.contains(&user)
    }

    fn roles_of(&self, user: u64, guild: u64) -> impl Iterator<Item = (u64, &Role)> {
        self.guilds[&guild].roles.iter().filter(move |(_, role)| role.holders.contains(&user)).map(|(&id, r)| (id, r))
    }

    fn base_permissions(&self, user: u64, guild: u64) -> Permissions {
        let everyone = self.guilds[&guild].roles[&guild].permissions;
        self.roles_of(user, guild).fold(everyone, |all, (_, role)| all | role.permissions)
    }

    /// Roles and then overwrites, in Discord's order. That nothing counts without "view" is left to the reader.
    pub fn permissions(&self, user: u64, room: u64) -> Permissions {
        let room = &self.rooms[&room];
        let Some(guild) = room.guild.filter(|&guild| user != BOT_ID || self.is_member(user, guild)) else {
            return DIRECT;
        };
        let base = self.base_permissions(user, guild);
        if base.administrator() {
            return Permissions::all();
        }
        let overwrites = &room.parent.map_or(room, |parent| &self.rooms[&parent]).overwrites;
        let of = |id| overwrites.get(&id).copied().unwrap_or_default();
        let of_roles = self.roles_of(user, guild).map(|(id, _)| of(id)).reduce(|a, b| (a.0 | b.0, a.1 | b.1));
        let layers = [of(guild), of_roles.unwrap_or_default(), of(user)];
        layers.into_iter().fold(base, |held, (allowed, denied)| (held - denied) | allowed)
    }

    pub fn can_see(&self, user: u64, id: u64) -> bool {
        let room = &self.rooms[&id];
        let Some(guild) = room.guild else { return user == BOT_ID || room.members.contains(&user) };
        let held = self.permissions(user, id);
        let invited = room.kind != Kind::PrivateThread || room.members.contains(&user) || held.manage_threads();
        self.is_member(user, guild) && held.view_channel() && invited
    }

    /// The name is the one that people see. Discord allows no odd characters in the `username` behind it.
    pub fn user_json(&self, id: u64) -> Value {
        let User { name, is_bot, .. } = &self.users[&id];
        let (username, shown) =
            if *is_bot { (name.clone(), None) } else { (format!("user{}", id % 99_991), Some(name)) };
        let mut json = json!({"id": id.to_string(), "username": username, "global_name": shown, "discriminator": "0",
            "avatar": null, "bot": is_bot});
        if self.users[&id].is_decorated {
            json["avatar_decoration_data"] = json!({"asset": format!("a_{:032x}", 1), "sku_id": null});
            json["collectibles"] =
                json!({"nameplate": {"asset": "plate/", "label": "", "palette": "sky", "sku_id": null}});
        }
        json
    }

    /// A member as `resolved` has it.
    pub fn partial_member_json(&self, user: u64, guild: u64, room: Option<u64>) -> Value {
        json!({"roles": self.roles_of(user, guild).map(|(id, _)| id.to_string()).collect::<Value>(),
            "nick": self.users[&user].nickname, "joined_at": timestamp(guild), "flags": 0, "permissions": room.map(|room| self.permissions(user, room))})
    }

    pub fn member_json(&self, user: u64, guild: u64, room: Option<u64>) -> Value {
        let mut member = self.partial_member_json(user, guild, room);
        member["user"] = self.user_json(user);
        member["deaf"] = false.into();
        member["mute"] = false.into();
        member
    }

    pub fn role_json(&self, guild: u64, id: u64) -> Value {
        let role = &self.guilds[&guild].roles[&id];
        json!({"id": id.to_string(), "name": role.name, "permissions": role.permissions, "color": 0,
            "colors": {"primary_color": 0}, "hoist": false, "managed": false, "mentionable": id != guild,
            "position": u8::from(id != guild), "flags": 0})
    }

    pub fn roles_json(&self, guild: u64) -> Value {
        self.guilds[&guild].roles.keys().map(|&role| self.role_json(guild, role)).collect()
    }

    pub fn room_json(&self, id: u64) -> Value {
        let room = &self.rooms[&id];
        let Some(guild) = room.guild else {
            let recipients: Value = room.members.iter().map(|&user| self.user_json(user)).collect();
            return json!({"id": id.to_string(), "type": room.kind as u8, "recipients": recipients});
        };
        let mut json = json!({"id": id.to_string(), "type": room.kind as u8, "guild_id": guild.to_string(),
            "name": room.name, "parent_id": room.parent.map(|parent| parent.to_string()), "flags": 0});
        if room.kind.holds_only_posts() {
            let tag = |(id, tag): (&u64, &Tag)| json!({"id": id.to_string(), "name": tag.name, "moderated": tag.is_moderated, "emoji_id": null, "emoji_name": null});
            json["available_tags"] = room.offered_tags.iter().map(tag).collect();
            json["flags"] = (u64::from(room.requires_tag) * REQUIRE_TAG).into();
        }
        if room.parent.is_some() {
            json["applied_tags"] = room.tags.iter().map(u64::to_string).collect();
            json["owner_id"] = if room.made_by_bot { BOT_ID } else { OWNER_ID }.to_string().into();
            json["thread_metadata"] = json!({"archived": room.archived, "locked": room.locked,
                "auto_archive_duration": 10080, "archive_timestamp": timestamp(id)});
        } else {
            let overwrite = |(id, (allow, deny)): (&u64, &(Permissions, Permissions))| {
                let is_person = self.users.contains_key(id);
                json!({"id": id.to_string(), "type": u8::from(is_person), "allow": allow, "deny": deny})
            };
            json["permission_overwrites"] = room.overwrites.iter().map(overwrite).collect();
            json["position"] = 0.into();
        }
        json
    }

    /// Over the gateway, a channel that the bot cannot view has its name and its overwrites hidden.
    fn gateway_room_json(&self, id: u64) -> Value {
        let mut json = self.room_json(id);
        if self.rooms[&id].parent.is_none() && !self.can_see(BOT_ID, id) {
            json["name"] = "___hidden___".into();
            json["flags"] = OBFUSCATED.into();
            json["permission_overwrites"] =
                json!([{"id": json["guild_id"], "type": 0, "allow": "0", "deny": Permissions::VIEW_CHANNEL}]);
        }
        json
    }

    /// A page of the bot's servers, each with the permissions that its roles give it.
    pub(super) fn list_guilds(&self, after: u64) -> Value {
        let summary = |&id: &u64| {
            json!({"id": id.to_string(), "name": "Board games", "icon": null, "banner": null, "owner": false,
                "permissions": self.base_permissions(BOT_ID, id), "features": []})
        };
        self.guilds.keys().filter(|&&id| id > after && self.is_member(BOT_ID, id)).take(200).map(summary).collect()
    }

    /// Those that the bot cannot view are left out.
    pub(super) fn list_channels(&self, guild: u64) -> Value {
        let is_listed =
            |&&id: &&u64| self.rooms[&id].parent.is_none() && !self.rooms[&id].deleted && self.can_see(BOT_ID, id);
        self.guilds[&guild].rooms.iter().filter(is_listed).map(|&id| self.room_json(id)).collect()
    }

    pub fn guild_json(&self, id: u64) -> Value {
        let guild = &self.guilds[&id];
        let rooms = guild.rooms.iter().copied().filter(|room| !self.rooms[room].deleted);
        let (channels, mut threads): (Vec<_>, Vec<_>) = rooms.partition(|room| self.rooms[room].parent.is_none());
        threads.retain(|&thread| !self.rooms[&thread].archived && self.can_see(BOT_ID, thread));
        let list = |rooms: Vec<u64>| rooms.into_iter().map(|room| self.gateway_room_json(room)).collect::<Value>();
        json!({
            "id": id.to_string(), "name": "Board games", "owner_id": OWNER_ID.to_string(), "unavailable": false,
            "channels": list(channels), "threads": list(threads), "members": [self.member_json(BOT_ID, id, None)],
            "roles": self.roles_json(id),
            "joined_at": timestamp(guild.joined), "member_count": self.users.len(), "large": false, "preferred_locale": "en-US",
            "verification_level": 0, "default_message_notifications": 1, "explicit_content_filter": 0, "mfa_level": 0,
            "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
            "emojis": [], "stickers": [], "features": [], "voice_states": [], "presences": [], "stage_instances": [],
            "guild_scheduled_events": [],
        })
    }
}
