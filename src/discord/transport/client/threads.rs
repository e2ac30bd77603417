//! Making a thread, or in a forum a post, and finding one that was made before.

use serenity::all::{self as api, ChannelFlags, ChannelType, GuildChannel};

use super::{Client, Result};
use crate::discord::transport::message::Message;
use crate::game::{ChannelId, ServerId, UserId};

/// serenity has no name for it.
pub const MEDIA_CHANNEL: ChannelType = ChannelType::Unknown(16);

pub struct NewThread<'a> {
    pub name: &'a str,
    pub is_private: bool,
    /// A post begins with a message.
    pub opening: &'a Message,
    /// A post gets the forum's tag with one of these names, if there is one.
    pub topics: &'a [&'a str],
}

/// Whether a channel holds only posts.
pub fn is_forum(channel: &GuildChannel) -> bool {
    [ChannelType::Forum, MEDIA_CHANNEL].contains(&channel.kind)
}

impl Client {
    pub async fn open_thread(&self, parent: &GuildChannel, new: NewThread<'_>) -> Result<ChannelId> {
        let archive_after = api::AutoArchiveDuration::OneWeek;
        let made = if is_forum(parent) {
            let opening =
                api::CreateMessage::new().content(new.opening.content()).allowed_mentions(new.opening.mentions());
            let post = api::CreateForumPost::new(new.name, opening).set_applied_tags(tag(parent, new.topics));
            self.request(parent.id.create_forum_post(&self.requests, post.auto_archive_duration(archive_after))).await?
        } else {
            let kind = match parent.kind {
                _ if new.is_private => ChannelType::PrivateThread,
                ChannelType::News => ChannelType::NewsThread,
                _ => ChannelType::PublicThread,
            };
            let thread = api::CreateThread::new(new.name).kind(kind).auto_archive_duration(archive_after);
            self.request(parent.id.create_thread(&self.requests, thread)).await?
        };
        Ok(ChannelId(made.id.get()))
    }

    /// An open thread of a channel that `owner` has made, under one of these names.
    pub async fn find_thread(
        &self,
        server: ServerId,
        parent: ChannelId,
        owner: UserId,
        names: &[String],
    ) -> Result<Option<ChannelId>> {
        let active = self.request(self.requests.get_guild_active_threads(server.0.into())).await?;
        let is_it = |thread: &&GuildChannel| {
            (thread.parent_id, thread.owner_id) == (Some(parent.0.into()), Some(owner.0.into()))
                && thread.thread_metadata.is_none_or(|state| !state.locked)
                && names.contains(&thread.name)
        };
        Ok(active.threads.iter().find(is_it).map(|thread| ChannelId(thread.id.get())))
    }

    /// Archives a thread, if `owner` made it and it is still active.
    pub async fn archive_thread(&self, id: ChannelId, owner: UserId) -> Result<()> {
        let thread = self.channel(id).await?;
        if thread.owner_id == Some(owner.0.into()) && thread.thread_metadata.is_some_and(|state| !state.archived) {
            self.request(thread.id.edit_thread(&self.requests, api::EditThread::new().archived(true))).await?;
        }
        Ok(())
    }

    pub async fn add_to_thread(&self, thread: ChannelId, user: UserId) -> Result<()> {
        self.request(self.requests.add_thread_channel_member(thread.0.into(), user.0.into())).await
    }
}

/// The tag that names a topic. A forum that needs a tag and has no such one gets the first that anyone may use.
fn tag(forum: &GuildChannel, topics: &[&str]) -> Option<api::ForumTagId> {
    let mut usable = forum.available_tags.iter().filter(|tag| !tag.moderated);
    let named = usable.clone().find(|tag| topics.iter().any(|topic| topic.to_lowercase() == tag.name.to_lowercase()));
    named.or(usable.next().filter(|_| forum.flags.contains(ChannelFlags::REQUIRE_TAG))).map(|tag| tag.id)
}
