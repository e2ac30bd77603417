//! The one place through which every request goes to Discord: with a timeout, within the rate limit, and with
//! its allowed mentions set.

mod direct;
mod rate_limit;
mod retry_after;
mod threads;
mod tidying;
mod uploads;

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all as api;
use serenity::all::{
    Builder, CreateInteractionResponse as Response, Http, HttpBuilder, HttpError, LightMethod, Multipart,
    MultipartUpload, Request, Route,
};
use tokio::sync::Semaphore;

pub use threads::{MEDIA_CHANNEL, NewThread, is_forum};
pub use tidying::{Posted, Retired};
pub use uploads::{UploadError, fetch_upload};

use super::message::Message;
use super::parsing;
use crate::game::{ChannelId, MessageId, ServerId};
use crate::host::Failure;
use direct::Conversations;
use rate_limit::RateLimit;
use retry_after::RetryAfter;

/// A first answer must reach Discord within three seconds, but word of it may take longer to come back.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
const TIMEOUT: Duration = Duration::from_secs(8);
/// For a replay, which may be megabytes.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(60);
/// Requests about interactions that may be under way at once. Each needs a connection, and opening hundreds in a
/// rush would cost more than the answers.
const CONNECTIONS: usize = 128;

/// Discord's error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_SERVER: isize = 10004;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const UNKNOWN_USER: isize = 10013;
    pub const WORDS_NOT_ALLOWED: isize = 20031;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const TAG_REQUIRED: isize = 40067;
    pub const NO_ACCESS: isize = 50001;
    pub const NO_DIRECT_MESSAGES: isize = 50007;
    pub const MISSING_PERMISSION: isize = 50013;
    pub const INVALID_FORM: isize = 50035;
    pub const NO_SHARED_SERVER: isize = 50278;
    pub const THREAD_LOCKED: isize = 160005;
    pub const TEXT_BLOCKED: isize = 200000;
    pub const TITLE_BLOCKED: isize = 200001;
    pub const UPLOADS_LIMITED: isize = 400001;
}

pub type Result<T> = std::result::Result<T, ClientError>;

/// It holds no address, since an interaction's address holds its token.
#[derive(Clone, Debug, thiserror::Error)]
pub enum ClientError {
    #[error("Discord refused with {status}, code {code}: {message}")]
    Refused { status: u16, code: isize, message: String },
    #[error("Discord asks for a wait of {} seconds", .0.as_secs())]
    RateLimited(Duration),
    /// With this and the next, the request may or may not have taken effect.
    #[error("Discord could not be reached: {0}")]
    Unsure(String),
    #[error("Discord's reply could not be read: {0}")]
    Unreadable(String),
}

impl ClientError {
    pub fn code(&self) -> Option<isize> {
        match *self {
            Self::Refused { code, .. } => Some(code),
            _ => None,
        }
    }

    /// What it means for the job that met it, given whether a refusal like this one `is_final`.
    pub fn as_failure(&self, is_final: bool) -> Failure {
        match *self {
            Self::RateLimited(wait) => Failure::Wait(wait),
            _ if is_final => Failure::Final,
            _ => Failure::Passing,
        }
    }

    /// Someone takes no direct messages from the bot.
    pub fn is_person_out_of_reach(&self) -> bool {
        matches!(self.code(), Some(code::NO_DIRECT_MESSAGES | code::NO_SHARED_SERVER | code::UNKNOWN_USER))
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
                status => {
                    let api::DiscordJsonError { code, message, errors, .. } = response.error;
                    let fields: String =
                        errors.iter().map(|field| format!(" ({}: {})", field.path, field.message)).collect();
                    Self::Refused { status, code, message: message + &fields }
                }
            },
            serenity::Error::Json(error) => Self::Unreadable(error.to_string()),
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
    rate_limit: RateLimit,
    retry_after: RetryAfter,
    conversations: Conversations,
    free_connections: Semaphore,
}

impl Client {
    pub fn new(token: &str) -> reqwest::Result<Self> {
        let client = reqwest::Client::builder().timeout(UPLOAD_TIMEOUT).pool_max_idle_per_host(CONNECTIONS).build()?;
        let (answers, requests) = (http(&client, token, false), http(&client, token, true));
        Ok(Self {
            connections: client,
            answers,
            requests,
            rate_limit: RateLimit::new(),
            retry_after: RetryAfter::default(),
            conversations: Conversations::new(),
            free_connections: Semaphore::new(CONNECTIONS),
        })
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
        let _turn = self.rate_limit.turn().await;
        self.in_turn(request).await
    }

    /// The same for a request that has its turn.
    async fn in_turn<T>(&self, request: impl Future<Output = serenity::Result<T>>) -> Result<T> {
        self.retry_after.unless_told_to_wait(within(TIMEOUT, request)).await.map_err(ClientError::RateLimited)?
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

    /// Reads any route, into a type that may be narrower and so more tolerant than serenity's own.
    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>, query: &[(&'static str, String)]) -> Result<T> {
        let request = Request::new(route, LightMethod::Get).params((!query.is_empty()).then(|| query.to_vec()));
        self.request(async { Ok(parsing::parse(self.requests.fire(request).await?)?) }).await
    }

    pub async fn commands(&self, application_id: api::ApplicationId) -> Result<Vec<Value>> {
        self.get(Route::Commands { application_id }, &[("with_localizations", true.to_string())]).await
    }

    /// This has no timeout, since its rate limit can ask for a wait of minutes.
    pub async fn set_commands(&self, application_id: api::ApplicationId, commands: &[Value]) -> Result<()> {
        let request = with_body(Route::Commands { application_id }, LightMethod::Put, &commands, Vec::new());
        let _turn = self.rate_limit.turn().await;
        within(Duration::MAX, async { self.requests.request(request?).await }).await.map(drop)
    }

    /// A channel or thread of a server. serenity's own request fails on a media channel.
    pub async fn channel(&self, id: ChannelId) -> Result<api::GuildChannel> {
        self.get(Route::Channel { channel_id: id.0.into() }, &[]).await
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
        let respond = |response: Response| response.execute(&self.answers, (token.id, &token.secret));
        let send = async {
            on_its_way();
            match answer {
                Answer::Message { message, is_private } => {
                    in_words_if_need_be(message, |it| respond(Response::Message(build(it).ephemeral(is_private)))).await
                }
                Answer::Update(message) => {
                    in_words_if_need_be(message, |it| respond(Response::UpdateMessage(build(it)))).await
                }
                Answer::Defer { is_private } => {
                    respond(Response::Defer(api::CreateInteractionResponseMessage::new().ephemeral(is_private))).await
                }
                Answer::DeferUpdate => respond(Response::Acknowledge).await,
            }
        };
        self.for_interaction(ANSWER_TIMEOUT, send).await
    }

    /// The message that an interaction was answered with.
    pub async fn answered_with(&self, token: &Token) -> Result<MessageId> {
        let request = Request::new(self.original_answer(token)?, LightMethod::Get);
        self.for_interaction(TIMEOUT, id_from(&self.answers, Ok(request))).await.map(MessageId)
    }

    pub async fn message_id(&self, sent: &Sent) -> Result<MessageId> {
        match sent {
            Sent::Message(message) => Ok(*message),
            Sent::Answer(token) => self.answered_with(token).await,
        }
    }

    /// Fills in a deferred answer. Being an edit, it pings nobody.
    pub async fn complete(&self, token: &Token, message: &Message) -> Result<()> {
        let route = self.original_answer(token)?;
        let send = |message: &Message| {
            let files = message.files().into_iter().fold(api::EditAttachments::new(), api::EditAttachments::add);
            let edit = api::EditInteractionResponse::new()
                .content(message.content())
                .allowed_mentions(message.mentions())
                .attachments(files)
                .components(message.components());
            id_from(&self.answers, with_body(route, LightMethod::Patch, &edit, message.files()))
        };
        self.for_interaction(UPLOAD_TIMEOUT, in_words_if_need_be(message, send)).await.map(drop)
    }

    pub async fn follow_up(&self, token: &Token, message: &Message, is_private: bool) -> Result<MessageId> {
        let route = Route::WebhookFollowupMessages { application_id: self.application()?, token: &token.secret };
        let send = |message: &Message| {
            let follow_up = api::CreateInteractionResponseFollowup::new()
                .content(message.content())
                .allowed_mentions(message.mentions())
                .files(message.files())
                .components(message.components())
                .ephemeral(is_private);
            id_from(&self.answers, with_body(route, LightMethod::Post, &follow_up, message.files()))
        };
        let limit = if message.is_large() { UPLOAD_TIMEOUT } else { TIMEOUT };
        self.for_interaction(limit, in_words_if_need_be(message, send)).await.map(MessageId)
    }

    fn application(&self) -> Result<api::ApplicationId> {
        self.answers.application_id().ok_or_else(|| ClientError::Unsure("the bot has not logged in".to_owned()))
    }

    fn original_answer<'a>(&self, token: &'a Token) -> Result<Route<'a>> {
        Ok(Route::WebhookOriginalInteractionResponse { application_id: self.application()?, token: &token.secret })
    }

    /// Posts in a channel, in a plainer form if need be. Discord posts one `nonce` once, however often it is sent.
    pub async fn post(&self, channel: ChannelId, message: Message, nonce: &str) -> Result<MessageId> {
        let sent = self.post_as_it_is(channel, &message, nonce).await;
        match sent.as_ref().err().and_then(ClientError::code) {
            Some(code::MISSING_PERMISSION) if message.has_file() => {
                self.post_as_it_is(channel, &message.without_file(), nonce).await
            }
            Some(code::UPLOADS_LIMITED) => self.post_as_it_is(channel, &message.without_upload(), nonce).await,
            Some(code::TEXT_BLOCKED) => self.post_as_it_is(channel, &message.without_names(), nonce).await,
            _ => sent,
        }
    }

    async fn post_as_it_is(&self, channel: ChannelId, message: &Message, nonce: &str) -> Result<MessageId> {
        let body = api::CreateMessage::new()
            .content(message.content())
            .allowed_mentions(message.mentions())
            .files(message.files())
            .components(message.components())
            .nonce(api::Nonce::String(nonce.to_owned()))
            .enforce_nonce(true);
        let request = with_body(
            Route::ChannelMessages { channel_id: channel.0.into() },
            LightMethod::Post,
            &body,
            message.files(),
        );
        self.request(id_from(&self.requests, request)).await.map(MessageId)
    }
}

fn http(client: &reqwest::Client, token: &str, is_limited: bool) -> Http {
    let mut http = HttpBuilder::new(token)
        .client(client.clone())
        .default_allowed_mentions(api::CreateAllowedMentions::new())
        .ratelimiter_disabled(!is_limited)
        .build();
    if let Some(limiter) = &mut http.ratelimiter {
        limiter.set_ratelimit_callback(Box::new(retry_after::note));
    }
    http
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

fn with_body<'a>(
    route: Route<'a>,
    method: LightMethod,
    body: &impl Serialize,
    files: Vec<api::CreateAttachment>,
) -> serde_json::Result<Request<'a>> {
    let (request, json) = (Request::new(route, method), serde_json::to_string(body)?);
    if files.is_empty() {
        return Ok(request.body(Some(json.into_bytes())));
    }
    let upload = MultipartUpload::Attachments(files);
    Ok(request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) })))
}

/// Reads nothing of the response but its id. serenity would fail on a message that names someone whose profile it
/// cannot parse, and the message would then pass for unsent.
async fn id_from(http: &Http, request: serde_json::Result<Request<'_>>) -> serenity::Result<u64> {
    #[derive(Deserialize)]
    struct Made {
        id: api::GenericId,
    }
    Ok(http.fire::<Made>(request?).await?.id.get())
}

/// Sends a message, and sends it again without its file if Discord has limited the server's uploads.
async fn in_words_if_need_be<T, F>(message: &Message, send: impl Fn(&Message) -> F) -> serenity::Result<T>
where
    F: Future<Output = serenity::Result<T>>,
{
    match send(message).await {
        Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(response)))
            if response.error.code == code::UPLOADS_LIMITED =>
        {
            send(&message.clone().without_upload()).await
        }
        settled => settled,
    }
}
