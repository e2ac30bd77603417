//! Direct messages: opening a conversation, who can be reached in it, and how fast.
//!
//! Discord documents the errors but not the rates. These are of the order that is known from practice.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use serde_json::Value;

use super::guilds::Kind;
use super::rejection::{Rejection, Result, require};
use super::{BOT_ID, Discord, id_in};

const OPENINGS_A_SECOND: usize = 10;
const MESSAGES_AT_ONCE: usize = 5;
const MESSAGE_WINDOW: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Conversations {
    openings: Vec<SystemTime>,
    /// By conversation.
    posts: HashMap<u64, Vec<SystemTime>>,
}

/// Counts a request, or says how long it must wait because `most` have been made within the `window`.
fn count(times: &mut Vec<SystemTime>, now: SystemTime, most: usize, window: Duration) -> Option<Duration> {
    times.retain(|&at| at + window > now);
    let wait =
        times.first().filter(|_| times.len() >= most).and_then(|&first| (first + window).duration_since(now).ok());
    times.extend(wait.is_none().then_some(now));
    wait
}

impl Discord {
    /// It succeeds whether or not the person takes messages.
    pub(super) fn open_dms(&mut self, body: &Value) -> Result<Value> {
        let (user, now) = (id_in(&body["recipient_id"]).filter(|user| self.users.contains_key(user)), self.now());
        if count(&mut self.conversations.openings, now, OPENINGS_A_SECOND, Duration::from_secs(1)).is_some() {
            return Err(Rejection::code(40003).blame("direct messages are opened too fast"));
        }
        let id = self.direct_room(user.ok_or(Rejection::code(10013))?);
        Ok(self.room_json(id))
    }

    pub(super) fn permit_messaging(&self, user: u64) -> Result<()> {
        let shared = |&guild| self.is_member(user, guild) && self.is_member(BOT_ID, guild);
        require(self.guilds.keys().any(shared), 50278)?;
        require(!self.users[&user].dms_closed, 50007)
    }

    /// How long a post must wait, if this is a conversation that has just had several.
    pub(super) fn wait_to_post(&mut self, room: u64) -> Option<Duration> {
        let now = self.now();
        self.rooms.get(&room).filter(|room| room.kind == Kind::Direct)?;
        count(self.conversations.posts.entry(room).or_default(), now, MESSAGES_AT_ONCE, MESSAGE_WINDOW)
    }
}
