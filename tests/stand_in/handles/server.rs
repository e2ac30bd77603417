//! A server, and what its owner can do to it.

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::{Channel, Person};
use crate::stand_in::discord::commands::Arg;
use crate::stand_in::discord::guilds::{self, Kind, Room};
use crate::stand_in::discord::{BOT_ID, Shared};

/// Every person is a member, until they leave.
#[derive(Clone)]
pub struct Server {
    pub id: u64,
    pub(in crate::stand_in) shared: Arc<Shared>,
}

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub id: u64,
    server: u64,
}

impl From<&Role> for Arg {
    fn from(&Role { id, server }: &Role) -> Self {
        Self::Role { server, id }
    }
}

impl Server {
    /// A new text channel.
    pub fn channel(&self) -> Channel {
        self.add(Kind::Text, "text")
    }

    /// The chat of a new voice channel.
    pub fn voice_chat(&self) -> Channel {
        self.add(Kind::Voice, "voice")
    }

    pub fn announcement_channel(&self) -> Channel {
        self.add(Kind::Announcement, "news")
    }

    /// It holds only posts, which `Channel::thread` opens.
    pub fn forum(&self) -> Channel {
        self.add(Kind::Forum, "forum")
    }

    /// A forum for pictures.
    pub fn media_channel(&self) -> Channel {
        self.add(Kind::Media, "media")
    }

    fn add(&self, kind: Kind, name: &str) -> Channel {
        let id = self.shared.change(|discord| {
            let name = format!("{name}-{}", discord.rooms.len() + 1);
            discord.add_room(Room { kind, name, guild: Some(self.id), ..Room::default() })
        });
        Channel { id, shared: self.shared.clone() }
    }

    /// A new role, which can be mentioned.
    pub fn role(&self, name: &str, permissions: Permissions) -> Role {
        self.shared.change(|discord| {
            let id = discord.new_id();
            discord
                .guild(self.id)
                .roles
                .insert(id, guilds::Role { name: name.into(), permissions, holders: [].into() });
            let event = json!({"guild_id": self.id.to_string(), "role": discord.role_json(self.id, id)});
            discord.dispatch(Some(self.id), "GUILD_ROLE_CREATE", event);
            Role { id, server: self.id }
        })
    }

    /// Gives everyone these permissions, and takes those away.
    pub fn change_everyone(&self, allowed: Permissions, denied: Permissions) {
        self.shared.change(|discord| {
            let everyone = discord.guild(self.id).roles.get_mut(&self.id).expect("everyone is a role");
            everyone.permissions = (everyone.permissions | allowed) - denied;
            let event = json!({"guild_id": self.id.to_string(), "role": discord.role_json(self.id, self.id)});
            discord.dispatch(Some(self.id), "GUILD_ROLE_UPDATE", event);
        });
    }

    pub fn give(&self, person: &Person, role: &Role) {
        self.shared.change(|discord| {
            let role = discord.guild(self.id).roles.get_mut(&role.id).expect("the role is of another server");
            role.holders.insert(person.id);
        });
    }

    /// Lets the person manage the server.
    pub fn make_moderator(&self, person: &Person) {
        self.give(person, &self.role("Moderator", Permissions::MANAGE_GUILD));
    }

    /// The person leaves. Without a privileged intent, the bot is not told.
    pub fn remove(&self, person: &Person) {
        self.shared.change(|discord| discord.guild(self.id).left.insert(person.id));
    }

    /// AutoMod rejects any thread whose name holds this word.
    pub fn block_word(&self, word: &str) {
        self.shared.change(|discord| discord.guild(self.id).blocked_words.push(word.to_lowercase()));
    }

    /// Every upload fails with 400001 from now on.
    pub fn limit_uploads(&self) {
        self.shared.change(|discord| discord.guild(self.id).uploads_limited = true);
    }

    /// Sends the bot any event at all.
    pub fn send_event(&self, name: &str, data: Value) {
        self.shared.change(|discord| discord.dispatch(Some(self.id), name, data));
    }

    pub fn remove_bot(&self) {
        self.shared.change(|discord| {
            discord.note(|_| "(the bot is removed from a server)".into());
            discord.guild(self.id).left.insert(BOT_ID);
            discord.dispatch(Some(self.id), "GUILD_DELETE", json!({"id": self.id.to_string()}));
        });
    }

    pub fn invite_bot(&self) {
        self.shared.change(|discord| {
            discord.guild(self.id).left.remove(&BOT_ID);
            discord.guild(self.id).joined = discord.new_id();
            discord.dispatch(Some(self.id), "GUILD_CREATE", discord.guild_json(self.id));
        });
    }

    /// Requests about its channels fail with 503 until the outage ends.
    pub fn begin_outage(&self) {
        self.shared.change(|discord| {
            discord.note(|_| "(a server has an outage)".into());
            discord.guild(self.id).unavailable = true;
            discord.dispatch(Some(self.id), "GUILD_DELETE", json!({"id": self.id.to_string(), "unavailable": true}));
        });
    }

    pub fn end_outage(&self) {
        self.shared.change(|discord| {
            discord.guild(self.id).unavailable = false;
            discord.dispatch(Some(self.id), "GUILD_CREATE", discord.guild_json(self.id));
        });
    }
}
