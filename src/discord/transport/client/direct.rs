//! Direct messages. Discord may block a bot that opens many conversations quickly, so each is opened once, and slowly.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::{Duration, Instant};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use lru::LruCache;
use parking_lot::Mutex;
use serde_json::json;
use serenity::all::{LightMethod, Route};

use super::{Client, ClientError, Result, id_from, with_body};
use crate::discord::transport::message::Message;
use crate::game::{ChannelId, MessageId, UserId};

/// Discord does not publish its limit.
const OPENINGS: Quota = Quota::per_second(NonZeroU32::new(3).unwrap());
/// A job that would wait longer for its turn is put off instead, so that it holds up no other.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const CONVERSATIONS_KEPT: NonZeroUsize = NonZeroUsize::new(16_384).unwrap();
/// For how long a message that arrived shows that the next one will.
const PROOF_LASTS: Duration = Duration::from_mins(10);

/// They are not stored, since a conversation's id would name its person.
pub struct Conversations {
    /// Each with when a message last arrived there.
    known: Mutex<LruCache<UserId, (ChannelId, Option<Instant>)>>,
    openings: DefaultDirectRateLimiter,
}

impl Conversations {
    pub fn new() -> Self {
        Self { known: Mutex::new(LruCache::sparse(CONVERSATIONS_KEPT)), openings: RateLimiter::direct(OPENINGS) }
    }
}

impl Client {
    pub async fn post_privately(&self, user: UserId, message: Message, nonce: &str) -> Result<MessageId> {
        let channel = self.conversation(user).await?;
        let posted = self.post(channel, message, nonce).await;
        let mut known = self.conversations.known.lock();
        match &posted {
            Err(error) if error.is_place_gone() => known.pop(&user),
            _ => known.put(user, (channel, posted.is_ok().then(Instant::now))),
        };
        posted
    }

    /// Whether a direct message has reached someone lately.
    pub fn has_just_reached(&self, user: UserId) -> bool {
        self.conversations
            .known
            .lock()
            .peek(&user)
            .and_then(|known| known.1)
            .is_some_and(|at| at.elapsed() < PROOF_LASTS)
    }

    /// Opening one succeeds even if its person takes no messages.
    pub async fn conversation(&self, user: UserId) -> Result<ChannelId> {
        if let Some(known) = self.conversations.known.lock().get(&user) {
            return Ok(known.0);
        }
        tokio::time::timeout(LONGEST_WAIT, self.conversations.openings.until_ready())
            .await
            .map_err(|_| ClientError::Unsure("too many conversations are waiting to be opened".to_owned()))?;
        let body = json!({"recipient_id": user.0.to_string()});
        let request = with_body(Route::UserMeDmChannels, LightMethod::Post, &body, Vec::new());
        self.request(id_from(&self.requests, request)).await.map(ChannelId)
    }
}
