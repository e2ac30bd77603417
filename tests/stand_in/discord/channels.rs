//! What the bot does in channels on its own: messages and direct messages.

use std::time::{Duration, SystemTime};

use serde_json::Value;
use serenity::all::Permissions;

use super::guilds::{Kind, Room};
use super::message::{Draft, Message};
use super::rejection::{Rejection, Result, require};
use super::{BOT_ID, Discord, id_in, items, text};

const NONCE_LIFE: Duration = Duration::from_mins(3);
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

    pub(super) fn permit(&self, room: u64, needed: Permissions) -> Result<()> {
        require(self.permissions(BOT_ID, room).contains(needed), 50013)
    }

    pub(super) fn permit_files(&self, room: u64, draft: &Draft) -> Result<()> {
        self.permit_upload(room, draft)?;
        if draft.files.is_empty() { Ok(()) } else { self.permit(room, Permissions::ATTACH_FILES) }
    }

    /// Discord limits the uploads of some servers, whatever anyone's permissions.
    pub(super) fn permit_upload(&self, room: u64, draft: &Draft) -> Result<()> {
        let is_limited = self.rooms[&room].guild.is_some_and(|guild| self.guilds[&guild].uploads_limited);
        require(draft.files.is_empty() || !is_limited, 400001)
    }

    pub(super) fn moderate(&self, room: &Room, words: &Value, code: u32) -> Result<()> {
        let words = text(words).to_lowercase();
        let mut blocked = room.guild.iter().flat_map(|guild| &self.guilds[guild].blocked_words);
        require(!blocked.any(|word| words.contains(word)), code)
    }

    pub(super) fn permit_posting(&self, id: u64) -> Result<()> {
        let room = self.reach(id)?;
        match room.kind {
            Kind::Direct => room.members.iter().try_for_each(|&user| self.permit_messaging(user)),
            Kind::Forum | Kind::Media => Err(Rejection::code(50008)),
            Kind::Text | Kind::Voice | Kind::Announcement => self.permit(id, Permissions::SEND_MESSAGES),
            Kind::PublicThread | Kind::PrivateThread | Kind::AnnouncementThread => {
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
            // Answering a command in a private thread does not make the bot a member of it.
            let joins = room.kind != Kind::PrivateThread || message.answers.is_none();
            room.members.extend(message.pinged.iter().chain(joins.then_some(&BOT_ID)));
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

    /// The newest first.
    pub(super) fn list_messages(&self, room: u64) -> Result<Value> {
        let public = self.reach(room)?.messages.values().rev().filter(|message| !message.ephemeral);
        Ok(public.take(50).map(|message| self.message_json(message)).collect())
    }

    pub(super) fn edit(&mut self, room: u64, id: u64, draft: &Draft) -> Result<Message> {
        let old = self.stored(room, id)?.clone();
        self.permit_upload(room, draft)?;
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
}
