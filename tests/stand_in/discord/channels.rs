//! What the bot does in channels on its own: messages, threads and direct messages.

use std::time::{Duration, SystemTime};

use serde_json::Value;
use serenity::all::Permissions;

use super::guilds::{Kind, Room};
use super::message::{Draft, Message};
use super::rejection::{Rejection, Result, require};
use super::{BOT_ID, Discord, id_in, items, limits, text};

const NONCE_LIFE: Duration = Duration::from_mins(3);
const ACTIVE_THREADS: usize = 1000;
const SILENT: u64 = 1 << 12;
/// How many messages a channel keeps in a load run.
const RECENT: usize = 4;

/// The message that was posted with a nonce.
pub struct Posted {
    at: SystemTime,
    room: u64,
    message: u64,
}

impl Discord {
    /// A channel that the bot can reach.
    pub(super) fn reach(&self, id: u64) -> Result<&Room> {
        let room = self.rooms.get(&id).filter(|room| !room.deleted).ok_or(Rejection::code(10003))?;
        if room.guild.is_some_and(|guild| self.guilds[&guild].unavailable) {
            return Err(Rejection::status(503, "Service Unavailable"));
        }
        require(self.can_see(BOT_ID, id), 50001)?;
        Ok(room)
    }

    fn permit(&self, room: u64, needed: Permissions) -> Result<()> {
        require(self.permissions(BOT_ID, room).contains(needed), 50013)
    }

    pub(super) fn permit_files(&self, room: u64, draft: &Draft) -> Result<()> {
        if draft.files.is_empty() { Ok(()) } else { self.permit(room, Permissions::ATTACH_FILES) }
    }

    fn moderate(&self, room: &Room, words: &Value, code: u32) -> Result<()> {
        let words = text(words).to_lowercase();
        let mut blocked = room.guild.iter().flat_map(|guild| &self.guilds[guild].blocked_words);
        require(!blocked.any(|word| words.contains(word)), code)
    }

    fn permit_posting(&self, id: u64) -> Result<()> {
        let room = self.reach(id)?;
        match room.kind {
            Kind::Direct => room.members.iter().try_for_each(|&user| {
                let shared = |&guild| self.is_member(user, guild) && self.is_member(BOT_ID, guild);
                require(self.guilds.keys().any(shared), 50278)?;
                require(!self.users[&user].dms_closed, 50007)
            }),
            Kind::Text | Kind::Voice => self.permit(id, Permissions::SEND_MESSAGES),
            Kind::PublicThread | Kind::PrivateThread => {
                require(!room.locked, 160005)?;
                self.permit(id, Permissions::SEND_MESSAGES_IN_THREADS)
            }
        }
    }

    pub(super) fn post_message(&mut self, room: u64, draft: &Draft) -> Result<Value> {
        self.permit_posting(room)?;
        self.permit_files(room, draft)?;
        let nonce = draft.body.get("nonce").map(Value::to_string);
        if draft.body["enforce_nonce"] == true
            && let Some(earlier) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
            && self.since(earlier.at) < NONCE_LIFE
            && let Some(message) = self.rooms[&earlier.room].messages.get(&earlier.message)
        {
            return Ok(self.message_json(message));
        }
        let blank = Message::blank(self.new_id(), room);
        let message = self.publish(blank, draft)?;
        if let Some(nonce) = nonce {
            self.nonces.insert(nonce, Posted { at: self.now(), room, message: message.id });
        }
        Ok(self.message_json(&message))
    }

    /// Writes a new message, which is the only time that anyone is pinged.
    pub(super) fn publish(&mut self, blank: Message, draft: &Draft) -> Result<Message> {
        let mut message = self.write(blank, draft)?;
        if !draft.has_flag(SILENT) {
            self.ping(&mut message, &draft.body["allowed_mentions"]);
        }
        let room = self.room(message.channel);
        if room.parent.is_some() && !message.ephemeral {
            room.members.extend(message.pinged.iter().chain([&BOT_ID]));
            if std::mem::take(&mut room.archived) {
                self.report_room(message.channel, "UPDATE");
            }
        }
        self.keep(&message, "posts");
        Ok(message)
    }

    fn ping(&self, message: &mut Message, allowed: &Value) {
        // Left unsaid, an answer may ping people, and any other message may ping all that it names.
        let parses = |kind: &str| match allowed {
            Value::Null => kind == "users" || message.answers.is_none(),
            _ => items(&allowed["parse"]).iter().any(|parsed| parsed == kind),
        };
        let mentioned = |kind: &str, opening: &str| {
            let ids = message.content.split(opening).skip(1);
            let mut ids: Vec<u64> =
                ids.filter_map(|rest| rest.split_once('>')?.0.trim_start_matches('!').parse().ok()).collect();
            ids.retain(|&id| parses(kind) || items(&allowed[kind]).iter().any(|listed| id_in(listed) == Some(id)));
            ids.sort_unstable();
            ids.dedup();
            ids
        };
        let mut people = mentioned("users", "<@");
        people.retain(|&user| self.users.contains_key(&user) && self.can_see(user, message.channel));
        if message.ephemeral {
            people.retain(|&user| message.answers == Some(user));
        } else {
            let names_all = ["@everyone", "@here"].iter().any(|all| message.content.contains(all));
            (message.pinged_everyone, message.pinged_roles) =
                (names_all && parses("everyone"), mentioned("roles", "<@&"));
        }
        message.pinged = people;
    }

    pub(super) fn keep(&mut self, message: &Message, verb: &str) {
        self.note(|discord| {
            let name = |user: &u64| discord.users[user].name.as_str();
            let viewer = message.answers.filter(|_| message.ephemeral);
            let privately = viewer.map(|user| format!(" for {} alone", name(&user))).unwrap_or_default();
            let pinged: Vec<_> = message.pinged.iter().filter(|_| message.edits == 0).map(name).collect();
            let pinging = if pinged.is_empty() { String::new() } else { format!(", pinging {}", pinged.join(", ")) };
            let (room, shown) = (&discord.rooms[&message.channel].name, message.to_string().replace('\n', "\n    "));
            format!("#{room} the bot {verb}{privately}{pinging}:\n    {shown}")
        });
        let forgetful = self.forgetful;
        let messages = &mut self.room(message.channel).messages;
        messages.insert(message.id, message.clone());
        if forgetful && messages.len() > RECENT {
            messages.pop_first();
        }
    }

    pub(super) fn stored(&self, room: u64, id: u64) -> Result<&Message> {
        self.rooms[&room].messages.get(&id).ok_or(Rejection::code(10008))
    }

    /// An ephemeral message can be reached only through its interaction.
    pub(super) fn public_message(&self, room: u64, id: u64) -> Result<&Message> {
        self.reach(room)?.messages.get(&id).filter(|message| !message.ephemeral).ok_or(Rejection::code(10008))
    }

    pub(super) fn edit(&mut self, room: u64, id: u64, draft: &Draft) -> Result<Message> {
        let old = self.stored(room, id)?.clone();
        if !old.ephemeral {
            require(!self.rooms[&room].archived, 50083)?;
            require(!self.rooms[&room].locked, 160005)?;
            self.permit_files(room, draft)?;
        }
        let mut message = self.write(old, draft)?;
        message.edits += 1;
        self.keep(&message, "edits");
        Ok(message)
    }

    pub(super) fn delete(&mut self, room: u64, id: u64) -> Result<Value> {
        let message = self.room(room).messages.remove(&id).ok_or(Rejection::code(10008))?;
        self.note(|discord| format!("#{} the bot deletes {:?}", discord.rooms[&room].name, message.content));
        Ok(Value::Null)
    }

    pub(super) fn create_thread(&mut self, parent: u64, body: &Value) -> Result<Value> {
        let room = self.reach(parent)?;
        require(room.kind == Kind::Text, 50024)?;
        let (kind, needed) = match body["type"].as_u64() {
            Some(11) => (Kind::PublicThread, Permissions::CREATE_PUBLIC_THREADS),
            Some(12) | None => (Kind::PrivateThread, Permissions::CREATE_PRIVATE_THREADS),
            Some(other) => return Err(Rejection::invalid(format!("{other} is not a type of thread"))),
        };
        self.permit(parent, needed)?;
        limits::length("a thread's name", &body["name"], 1..=100)?;
        self.moderate(room, &body["name"], 200001)?;
        let siblings = room.guild.iter().flat_map(|guild| &self.guilds[guild].rooms).map(|id| &self.rooms[id]);
        let active = siblings.filter(|room| room.parent.is_some() && !room.archived && !room.deleted).count();
        require(active < ACTIVE_THREADS, 160006)?;

        let (name, guild, members) = (text(&body["name"]).to_owned(), room.guild, [BOT_ID].into());
        self.note(|discord| format!("#{} the bot opens the thread {name:?}", discord.rooms[&parent].name));
        let thread = Room { kind, name, guild, parent: Some(parent), members, made_by_bot: true, ..Room::default() };
        let id = self.add_room(thread);
        Ok(self.room_json(id))
    }

    pub(super) fn add_thread_member(&mut self, id: u64, user: u64) -> Result<Value> {
        let room = self.reach(id)?;
        let (guild, parent) = room.guild.zip(room.parent).ok_or(Rejection::code(50024))?;
        require(!room.archived, 50083)?;
        self.permit_posting(id)?;
        require(self.users.contains_key(&user) && self.is_member(user, guild), 10007)?;
        require(self.can_see(user, parent), 50001)?;
        self.room(id).members.insert(user);
        Ok(Value::Null)
    }

    /// With no right to manage channels or threads, the bot may reopen a thread, and rename or archive its own.
    pub(super) fn edit_channel(&mut self, id: u64, body: &Value) -> Result<Value> {
        let room = self.reach(id)?;
        require(room.parent.is_some() && body.get("locked").is_none_or(|locked| locked == false), 50013)?;
        require(!room.locked, 160005)?;
        require(!room.archived || body["archived"] == false, 50083)?;
        require(room.made_by_bot || (body["name"].is_null() && body["archived"] != true), 50013)?;
        if let Some(name) = body.get("name") {
            limits::length("a thread's name", name, 1..=100)?;
            self.moderate(room, name, 200001)?;
            self.room(id).name = text(name).into();
        }
        self.room(id).archived = body["archived"] == true;
        self.report_room(id, "UPDATE");
        Ok(self.room_json(id))
    }

    pub(super) fn open_dms(&mut self, body: &Value) -> Result<Value> {
        let user = id_in(&body["recipient_id"]).filter(|user| self.users.contains_key(user));
        let id = self.direct_room(user.ok_or(Rejection::code(10013))?);
        Ok(self.room_json(id))
    }
}
