//! A channel, a thread or a direct conversation: what it shows, and what a moderator can do to it.

use std::sync::Arc;

use serenity::all::Permissions;

use super::{Person, Role};
use crate::stand_in::discord::commands::Arg;
use crate::stand_in::discord::guilds::{Kind, Room, Tag};
use crate::stand_in::discord::message::Message;
use crate::stand_in::discord::{BOT_ID, Shared};

#[derive(Clone)]
pub struct Channel {
    pub id: u64,
    pub(in crate::stand_in) shared: Arc<Shared>,
}

impl From<&Channel> for Arg {
    fn from(channel: &Channel) -> Self {
        Self::Channel(channel.id)
    }
}

impl Channel {
    fn read<T>(&self, read: impl FnOnce(&Room) -> T) -> T {
        self.shared.read(|discord| read(&discord.rooms[&self.id]))
    }

    fn update(&self, how: &str, update: impl FnOnce(&mut Room)) {
        self.shared.change(|discord| {
            discord.note(|discord| format!("(#{} {how})", discord.rooms[&self.id].name));
            update(discord.room(self.id));
            discord.report_room(self.id, "UPDATE");
        });
    }

    pub fn name(&self) -> String {
        self.read(|room| room.name.clone())
    }

    /// `<#id>`, as a message would link to it.
    pub fn mention(&self) -> String {
        format!("<#{}>", self.id)
    }

    /// The public messages as they now stand, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        self.read(|room| room.messages.values().filter(|message| !message.ephemeral).cloned().collect())
    }

    /// The newest public message.
    pub fn last(&self) -> Message {
        self.read(|room| room.messages.values().rfind(|message| !message.ephemeral).cloned()).expect("no message")
    }

    /// The newest public message that fits, however old; or else the first that comes to fit, by an edit too.
    pub async fn wait_for(&self, fits: impl Fn(&Message) -> bool) -> Message {
        self.wait_after(0, fits).await
    }

    /// As `wait_for`, among the messages posted after the one with this id, or after a `World::mark`.
    pub async fn wait_after(&self, id: u64, fits: impl Fn(&Message) -> bool) -> Message {
        let is_candidate = |message: &Message| !message.ephemeral && !message.loading;
        let find = || {
            let later: Vec<_> = self.read(|room| room.messages.range(id + 1..).map(|(_, it)| it.clone()).collect());
            later.into_iter().rfind(|message| is_candidate(message) && fits(message))
        };
        self.shared.wait(&format!("a message in #{}", self.name()), find).await
    }

    /// A private message, once an edit has made it fit.
    pub async fn wait_for_edit(&self, id: u64, fits: impl Fn(&Message) -> bool) -> Message {
        let find = || self.read(|room| room.messages.get(&id).cloned()).filter(&fits);
        self.shared.wait(&format!("an edit in #{}", self.name()), find).await
    }

    pub async fn wait_for_private(&self, fits: impl Fn(&Message) -> bool) -> Message {
        let find = || self.read(|room| room.messages.values().rfind(|it| it.ephemeral && fits(it)).cloned());
        self.shared.wait(&format!("a private message in #{}", self.name()), find).await
    }

    pub fn delete_message(&self, message: &Message) {
        self.shared.change(|discord| discord.room(self.id).messages.remove(&message.id)).expect("no such message");
    }

    /// Deletes it. Its threads go with it, and are not reported.
    pub fn delete(&self) {
        let threads = self.threads();
        self.shared.change(|discord| {
            discord.note(|discord| format!("(#{} is deleted)", discord.rooms[&self.id].name));
            discord.report_room(self.id, "DELETE");
            for gone in threads.iter().chain([self]) {
                discord.room(gone.id).deleted = true;
            }
        });
    }

    /// Takes these permissions from the bot here and in the threads, and gives back any others.
    pub fn deny_bot(&self, denied: Permissions) {
        self.overwrite(BOT_ID, Permissions::empty(), denied);
    }

    pub fn hide_from(&self, person: &Person) {
        self.overwrite(person.id, Permissions::empty(), Permissions::VIEW_CHANNEL);
    }

    /// Hides it from all but the bot and those who have the role.
    pub fn reserve_for(&self, role: &Role) {
        let everyone = self.read(|room| room.guild).expect("direct messages have no roles");
        self.overwrite(BOT_ID, Permissions::VIEW_CHANNEL, Permissions::empty());
        self.overwrite(role.id, Permissions::VIEW_CHANNEL, Permissions::empty());
        self.overwrite(everyone, Permissions::empty(), Permissions::VIEW_CHANNEL);
    }

    /// Sets what the role or person with this id is allowed and denied.
    pub fn overwrite(&self, id: u64, allowed: Permissions, denied: Permissions) {
        self.update("has new permissions", |room| {
            assert!(room.parent.is_none(), "a thread has the permissions of its channel");
            room.overwrites.insert(id, (allowed, denied));
        });
    }

    /// A new public thread, or in a forum a new post, as a person would open.
    pub fn thread(&self) -> Self {
        let is_announcement = self.read(|room| room.kind == Kind::Announcement);
        self.open(if is_announcement { Kind::AnnouncementThread } else { Kind::PublicThread }, [BOT_ID])
    }

    /// A new private thread, of these people and the bot.
    pub fn private_thread(&self, people: &[&Person]) -> Self {
        self.open(Kind::PrivateThread, people.iter().map(|person| person.id).chain([BOT_ID]))
    }

    /// A new private thread. Commands work in it, but every other request fails with 50001 until `add_bot`.
    pub fn private_thread_without_bot(&self, people: &[&Person]) -> Self {
        self.open(Kind::PrivateThread, people.iter().map(|person| person.id))
    }

    /// A moderator takes the person out of this thread. Without a privileged intent, the bot is not told.
    pub fn remove_member(&self, person: &Person) {
        self.shared.change(|discord| discord.room(self.id).members.remove(&person.id));
    }

    /// Someone mentions the bot in this thread.
    pub fn add_bot(&self) {
        self.shared.change(|discord| {
            discord.room(self.id).members.insert(BOT_ID);
            discord.report_room(self.id, "CREATE");
        });
    }

    /// Gives a forum a tag, and returns its id. A moderated one is for those who manage threads.
    pub fn offer_tag(&self, name: &str, is_moderated: bool) -> u64 {
        let id = self.shared.change(|discord| discord.new_id());
        self.update("has a new tag", |room| {
            drop(room.offered_tags.insert(id, Tag { name: name.into(), is_moderated }))
        });
        id
    }

    /// The forum refuses a post with no tag from now on.
    pub fn require_tag(&self) {
        self.update("requires a tag", |room| room.requires_tag = true);
    }

    /// Gives a post one of its forum's tags.
    pub fn apply_tag(&self, tag: u64) {
        self.update("is tagged", |room| room.tags.push(tag));
    }

    pub fn tags(&self) -> Vec<u64> {
        self.read(|room| room.tags.clone())
    }

    fn open(&self, kind: Kind, members: impl IntoIterator<Item = u64>) -> Self {
        let id = self.shared.change(|discord| {
            let (name, guild) = (format!("thread-{}", discord.rooms.len() + 1), discord.rooms[&self.id].guild);
            let members = members.into_iter().collect();
            discord.add_room(Room { kind, name, guild, parent: Some(self.id), members, ..Room::default() })
        });
        Self { id, shared: self.shared.clone() }
    }

    /// Its threads, oldest first.
    pub fn threads(&self) -> Vec<Self> {
        self.shared.read(|discord| {
            let rooms = discord.rooms[&self.id].guild.iter().flat_map(|guild| &discord.guilds[guild].rooms);
            let threads = rooms.filter(|id| discord.rooms[id].parent == Some(self.id) && !discord.rooms[id].deleted);
            threads.map(|&id| Self { id, shared: self.shared.clone() }).collect()
        })
    }

    /// Its threads, once there are at least this many.
    pub async fn wait_for_threads(&self, count: usize) -> Vec<Self> {
        let what = format!("{count} threads in #{}", self.name());
        self.shared.wait(&what, || Some(self.threads()).filter(|threads| threads.len() >= count)).await
    }

    pub fn archive(&self) {
        self.update("is archived", |room| room.archived = true);
    }

    /// Locks and archives a thread.
    pub fn lock(&self) {
        self.update("is locked", |room| (room.locked, room.archived) = (true, true));
    }

    pub fn reopen(&self) {
        self.update("is reopened", |room| (room.locked, room.archived) = (false, false));
    }

    pub fn is_archived(&self) -> bool {
        self.read(|room| room.archived)
    }

    pub fn is_public_thread(&self) -> bool {
        self.read(|room| matches!(room.kind, Kind::PublicThread | Kind::AnnouncementThread))
    }

    /// Whether the person was added to this thread, or pinged in it.
    pub fn has_member(&self, person: &Person) -> bool {
        self.read(|room| room.members.contains(&person.id))
    }
}
