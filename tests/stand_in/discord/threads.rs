//! Threads, and the posts of forums, which are threads too.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};
use serenity::all::Permissions;

use super::guilds::{Kind, Room};
use super::message::{Draft, Message};
use super::rejection::{Rejection, Result, require};
use super::{BOT_ID, Discord, id_in, items, limits, text, timestamp};

const ACTIVE_THREADS: usize = 1000;
const NEW_THREADS: u32 = 50;
const NEW_THREADS_SPAN: Duration = Duration::from_mins(5);
/// Requests that were on their way when the bot was told to wait.
const FORGIVEN: u32 = 8;

/// How many threads the bot has asked for in a server, in the span that is running.
#[derive(Default)]
pub struct Allowance {
    ends: Option<SystemTime>,
    asked: u32,
}

impl Discord {
    pub(super) fn wait_to_create_thread(&mut self, parent: u64) -> Option<Duration> {
        let (now, guild) = (self.now(), self.rooms.get(&parent)?.guild?);
        let allowance = &mut self.guild(guild).thread_making;
        if allowance.ends.is_none_or(|ends| ends <= now) {
            *allowance = Allowance { ends: Some(now + NEW_THREADS_SPAN), asked: 0 };
        }
        allowance.asked += 1;
        let (asked, left) = (allowance.asked, allowance.ends?.duration_since(now).ok()?);
        if asked == NEW_THREADS + FORGIVEN {
            self.violate("it asks for threads again and again, though it was told to wait".into());
        }
        (asked > NEW_THREADS).then_some(left)
    }

    pub(super) fn thread_member(&self, id: u64, user: u64) -> Result<Value> {
        require(self.reach(id)?.members.contains(&user), 10007)?;
        Ok(json!({"id": id.to_string(), "user_id": user.to_string(), "join_timestamp": timestamp(id), "flags": 0}))
    }

    pub(super) fn create_thread(&mut self, parent: u64, Draft { body, files }: Draft) -> Result<Value> {
        let room = self.reach(parent)?;
        let (kind, needed) = match (room.kind, body["type"].as_u64()) {
            (Kind::Forum | Kind::Media, _) => (Kind::PublicThread, Permissions::SEND_MESSAGES),
            (Kind::Text, Some(11)) => (Kind::PublicThread, Permissions::CREATE_PUBLIC_THREADS),
            (Kind::Text, Some(12) | None) => (Kind::PrivateThread, Permissions::CREATE_PRIVATE_THREADS),
            (Kind::Announcement, Some(10)) => (Kind::AnnouncementThread, Permissions::CREATE_PUBLIC_THREADS),
            (Kind::Text | Kind::Announcement, other) => {
                return Err(Rejection::invalid(format!("{other:?} is not a type of thread in this channel")));
            }
            _ => return Err(Rejection::code(50024)),
        };
        self.permit(parent, needed)?;
        limits::length("a thread's name", &body["name"], 1..=100)?;
        self.moderate(room, &body["name"], 200001)?;
        require(room.guild.is_none_or(|guild| self.active_threads(guild).count() < ACTIVE_THREADS), 160006)?;

        let tags: Vec<u64> = items(&body["applied_tags"]).iter().filter_map(id_in).collect();
        let (name, guild, members) = (text(&body["name"]).to_owned(), room.guild, [BOT_ID].into());
        let first = room.kind.holds_only_posts().then(|| Draft { body: body["message"].clone(), files });
        if let Some(first) = &first {
            self.permit_tags(parent, &tags)?;
            self.permit_files(parent, first)?;
            self.write(Message::default(), first)?;
        }
        self.note(|discord| format!("#{} the bot opens the thread {name:?}", discord.rooms[&parent].name));
        let id = self.add_room(Room {
            kind,
            name,
            guild,
            parent: Some(parent),
            members,
            tags,
            made_by_bot: true,
            ..Room::default()
        });
        let mut json = self.room_json(id);
        if let Some(first) = first {
            // A post's first message has the post's own id.
            let message = self.publish(Message::blank(id, id), &first)?;
            json["message"] = self.message_json(&message);
        }
        Ok(json)
    }

    fn permit_tags(&self, forum: u64, tags: &[u64]) -> Result<()> {
        let Room { offered_tags, requires_tag, .. } = &self.rooms[&forum];
        require(!requires_tag || !tags.is_empty(), 40067)?;
        tags.iter().try_for_each(|id| match offered_tags.get(id) {
            None => Err(Rejection::code(10087)),
            Some(tag) if tag.is_moderated => self.permit(forum, Permissions::MANAGE_THREADS),
            Some(_) => Ok(()),
        })
    }

    fn active_threads(&self, guild: u64) -> impl Iterator<Item = u64> {
        let is_active = |room: &Room| room.parent.is_some() && !room.archived && !room.deleted;
        self.guilds[&guild].rooms.iter().copied().filter(move |id| is_active(&self.rooms[id]))
    }

    /// Those that the bot can see, the newest first.
    pub(super) fn list_active_threads(&self, guild: u64) -> Value {
        let visible = self.active_threads(guild).filter(|&id| self.can_see(BOT_ID, id));
        let mut threads: Vec<Value> = visible.map(|id| self.room_json(id)).collect();
        threads.reverse();
        json!({"threads": threads, "members": [], "has_more": false})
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
}
