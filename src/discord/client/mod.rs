//! The one place through which every request goes to Discord: with a timeout, within the rate limit, and with
//! its allowed mentions set.

mod threads;

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serenity::all as api;
use serenity::all::{Builder, CreateInteractionResponse as Response, Http, HttpBuilder, HttpError};
pub use threads::{NewThread, is_forum};
use tokio::sync::Semaphore;

use super::message::Message;
use crate::game::{ChannelId, MessageId, ServerId, UserId};

/// A first answer must reach Discord within three seconds, but word of it may take longer to come back.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
const TIMEOUT: Duration = Duration::from_secs(8);
/// For a replay, which may be megabytes.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(60);
/// Requests about interactions that may be under way at once. Each needs a connection, and opening hundreds in a
/// rush would cost more than the answers.
const CONNECTIONS: usize = 128;
/// With bursts of 5, no second holds more than 45 of Discord's 50.
const QUOTA: Quota = Quota::per_second(NonZeroU32::new(40).unwrap()).allow_burst(NonZeroU32::new(5).unwrap());

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_SERVER: isize = 10004;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const TAG_REQUIRED: isize = 40067;
    pub const NO_ACCESS: isize = 50001;
    pub const MISSING_PERMISSION: isize = 50013;
    pub const INVALID_FORM: isize = 50035;
    pub const THREAD_LOCKED: isize = 160005;
    pub const TEXT_BLOCKED: isize = 200000;
    pub const TITLE_BLOCKED: isize = 200001;
}

pub type Result<T> = std::result::Result<T, ClientError>;

/// It holds no address, since an interaction's address holds its token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ClientError {
    #[error("Discord refused with {status}, code {code}: {message}")]
    Refused { status: u16, code: isize, message: String },
    /// The request may or may not have taken effect.
    #[error("Discord could not be reached: {0}")]
    Unsure(String),
}

impl ClientError {
    pub fn code(&self) -> Option<isize> {
        match *self {
            Self::Refused { code, .. } => Some(code),
            Self::Unsure(_) => None,
        }
    }

    /// The channel is deleted, or as good as.
    pub fn is_place_gone(&self) -> bool {
        matches!(self.code(), Some(code::UNKNOWN_CHANNEL | code::UNKNOWN_SERVER | code::THREAD_LOCKED))
    }
}

impl From<serenity::Error> for ClientError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => match response.status_code.as_u16() {
                status @ (429 | 500..) => Self::Unsure(format!("status {status}")),
                status => Self::Refused { status, code: response.error.code, message: response.error.message },
            },
            serenity::Error::Http(HttpError::Request(error)) => {
                Self::Unsure(format!("{:#}", anyhow::Error::new(error.without_url())))
            }
            other => Self::Unsure(other.to_string()),
        }
    }
}

/// The right to answer one interaction.
#[derive(Clone)]
pub struct Token {
    pub id: api::InteractionId,
    pub secret: String,
}

/// A message that was posted.
pub enum Sent {
    Message(MessageId),
    /// Discord does not say which message an answer made, until it is asked.
    Answer(Token),
}

/// The first answer to an interaction.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    Message {
        message: &'a Message,
        is_private: bool,
    },
    /// Replaces the message whose button was pressed.
    Update(&'a Message),
    Defer {
        is_private: bool,
    },
    DeferUpdate,
}

pub struct Client {
    connections: reqwest::Client,
    /// For interactions, which are outside the rate limits. serenity's limiter would keep a bucket for each for ever.
    answers: Http,
    /// For everything else.
    requests: Http,
    quota: DefaultDirectRateLimiter,
    free_connections: Semaphore,
}

impl Client {
    pub fn new(token: &str) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder().timeout(UPLOAD_TIMEOUT).pool_max_idle_per_host(CONNECTIONS).build()?;
        let (answers, requests) = (http(&client, token, false), http(&client, token, true));
        let quota = RateLimiter::direct(QUOTA);
        // The process before this one may have just used the burst.
        let _ = quota.check_n(QUOTA.burst_size());
        Ok(Self { connections: client, answers, requests, quota, free_connections: Semaphore::new(CONNECTIONS) })
    }

    /// For serenity's own client, which uses it to answer autocomplete.
    pub fn gateway_http(&self) -> Http {
        http(&self.connections, self.answers.token(), false)
    }

    pub fn set_application(&self, id: api::ApplicationId) {
        self.answers.set_application_id(id);
        self.requests.set_application_id(id);
    }

    /// Drops the limiter's buckets that nobody is using. There is one for every channel ever posted in.
    pub async fn prune(&self) {
        if let Some(limiter) = &self.requests.ratelimiter {
            let is_in_use = |bucket: &api::Ratelimit| bucket.reset().is_some_and(|reset| reset.elapsed().is_err());
            limiter
                .routes()
                .write()
                .await
                .retain(|_, bucket| bucket.try_lock().map_or(true, |bucket| is_in_use(&bucket)));
        }
    }

    /// Makes a request that counts against the rate limit.
    async fn request<T>(&self, request: impl Future<Output = serenity::Result<T>>) -> Result<T> {
        self.quota.until_ready().await;
        within(TIMEOUT, request).await
    }

    /// Makes a request about an interaction. The wait for a connection counts towards its time.
    pub async fn for_interaction<T>(
        &self,
        limit: Duration,
        request: impl Future<Output = serenity::Result<T>>,
    ) -> Result<T> {
        let queued = async {
            let _connection = self.free_connections.acquire().await;
            request.await
        };
        within(limit, queued).await
    }

    pub async fn gateway(&self) -> Result<api::BotGateway> {
        self.request(self.requests.get_bot_gateway()).await
    }

    pub async fn register(&self, commands: &[api::CreateCommand]) -> Result<()> {
        self.request(self.requests.create_global_commands(&commands)).await.map(drop)
    }

    /// A channel or thread of a server. serenity's own request fails on a media channel.
    pub async fn channel(&self, id: ChannelId) -> Result<api::GuildChannel> {
        let request = api::Request::new(api::Route::Channel { channel_id: id.0.into() }, api::LightMethod::Get);
        self.request(self.requests.fire(request)).await
    }

    pub async fn roles(&self, server: ServerId) -> Result<Vec<api::Role>> {
        self.request(self.requests.get_guild_roles(server.0.into())).await
    }

    /// `on_its_way` is called once the answer has a connection.
    pub async fn answer(&self, token: &Token, answer: Answer<'_>, on_its_way: impl FnOnce()) -> Result<()> {
        let build = |message: &Message| {
            api::CreateInteractionResponseMessage::new()
                .content(message.content())
                .allowed_mentions(message.mentions())
                .files(message.files())
                .components(message.components())
        };
        let response = match answer {
            Answer::Message { message, is_private } => Response::Message(build(message).ephemeral(is_private)),
            Answer::Update(message) => Response::UpdateMessage(build(message)),
            Answer::Defer { is_private } => {
                Response::Defer(api::CreateInteractionResponseMessage::new().ephemeral(is_private))
            }
            Answer::DeferUpdate => Response::Acknowledge,
        };
        let send = async {
            on_its_way();
            response.execute(&self.answers, (token.id, &token.secret)).await
        };
        self.for_interaction(ANSWER_TIMEOUT, send).await
    }

    /// The message that an interaction was answered with.
    pub async fn answered_with(&self, token: &Token) -> Result<MessageId> {
        self.for_interaction(TIMEOUT, self.answers.get_original_interaction_response(&token.secret)).await.map(id_of)
    }

    /// Fills in a deferred answer. Being an edit, it pings nobody.
    pub async fn complete(&self, token: &Token, message: &Message) -> Result<()> {
        let files = message.files().into_iter().fold(api::EditAttachments::new(), api::EditAttachments::add);
        let edit = api::EditInteractionResponse::new()
            .content(message.content())
            .allowed_mentions(message.mentions())
            .attachments(files)
            .components(message.components());
        self.for_interaction(UPLOAD_TIMEOUT, edit.execute(&self.answers, &token.secret)).await.map(drop)
    }

    pub async fn follow_up(&self, token: &Token, message: &Message, is_private: bool) -> Result<MessageId> {
        let follow_up = api::CreateInteractionResponseFollowup::new()
            .content(message.content())
            .allowed_mentions(message.mentions())
            .files(message.files())
            .components(message.components())
            .ephemeral(is_private);
        self.for_interaction(TIMEOUT, follow_up.execute(&self.answers, (None, &token.secret))).await.map(id_of)
    }

    /// Posts in a channel, in a plainer form if need be. Discord posts one `nonce` once, however often it is sent.
    pub async fn post(&self, channel: ChannelId, message: Message, nonce: &str) -> Result<MessageId> {
        let sent = self.post_as_it_is(channel, &message, nonce).await;
        match sent.as_ref().err().and_then(ClientError::code) {
            Some(code::MISSING_PERMISSION) if message.has_file() => {
                self.post_as_it_is(channel, &message.without_file(), nonce).await
            }
            Some(code::TEXT_BLOCKED) => self.post_as_it_is(channel, &message.without_names(), nonce).await,
            _ => sent,
        }
    }

    async fn post_as_it_is(&self, channel: ChannelId, message: &Message, nonce: &str) -> Result<MessageId> {
        let message = api::CreateMessage::new()
            .content(message.content())
            .allowed_mentions(message.mentions())
            .files(message.files())
            .components(message.components())
            .nonce(api::Nonce::String(nonce.to_owned()))
            .enforce_nonce(true);
        self.request(api::ChannelId::new(channel.0).send_message(&self.requests, message)).await.map(id_of)
    }

    pub async fn post_privately(&self, user: UserId, message: Message, nonce: &str) -> Result<MessageId> {
        let direct = self.request(api::UserId::new(user.0).create_dm_channel(&self.requests)).await?;
        self.post(ChannelId(direct.id.get()), message, nonce).await
    }

    /// Takes the buttons off a message, unless requests that matter more are waiting.
    pub async fn strip_buttons(&self, channel: ChannelId, message: MessageId) -> Result<()> {
        if self.quota.check().is_err() {
            return Ok(());
        }
        let edit = api::EditMessage::new().components(Vec::new());
        within(TIMEOUT, api::ChannelId::new(channel.0).edit_message(&self.requests, message.0, edit)).await.map(drop)
    }
}

fn http(client: &reqwest::Client, token: &str, is_limited: bool) -> Http {
    HttpBuilder::new(token)
        .client(client.clone())
        .default_allowed_mentions(api::CreateAllowedMentions::new())
        .ratelimiter_disabled(!is_limited)
        .build()
}

/// Outside serenity's limiter, which would retry a 429 for ever.
async fn within<T>(limit: Duration, request: impl Future<Output = serenity::Result<T>>) -> Result<T> {
    let answer = tokio::time::timeout(limit, Box::pin(request)).await;
    let result =
        answer.map_err(|_| ClientError::Unsure("it did not answer in time".to_owned())).and_then(|answer| Ok(answer?));
    metrics::counter!("oddboard_discord_requests_total", "result" => if result.is_ok() { "ok" } else { "failed" })
        .increment(1);
    result
}

fn id_of(message: api::Message) -> MessageId {
    MessageId(message.id.get())
}
