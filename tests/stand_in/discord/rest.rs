//! A REST request, from its bytes to its response: faults first, then the token, the rate limits and the route.

use std::collections::HashMap;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{AUTHORIZATION, CONTENT_TYPE};
use serde_json::{Value, json};

use super::faults::Fault;
use super::message::{Attachment, Draft};
use super::rejection::{Rejection, Result, require};
use super::route::{Call, Route};
use super::{BOT_ID, Discord, Shared, TOKEN, openapi};

const REQUESTS_A_SECOND: u32 = 50;
const INVALID_IN_TEN_MINUTES: u32 = 10_000;

type Response = hyper::Response<Full<Bytes>>;

#[derive(Default)]
pub struct Traffic {
    /// Of every request: 0 if it hung or was cut off.
    pub statuses: Vec<u16>,
    pub by_route: HashMap<Route, usize>,
    /// How long each request takes: half before it takes effect, and half after.
    pub round_trip: Duration,
    second: Window,
    invalid: Window,
}

/// A count that starts again when its span has passed.
#[derive(Default)]
struct Window {
    ends: Option<Instant>,
    count: u32,
}

impl Window {
    fn add(&mut self, span: Duration) -> u32 {
        if self.left().is_zero() {
            *self = Self { ends: Some(Instant::now() + span), count: 0 };
        }
        self.count += 1;
        self.count
    }

    fn left(&self) -> Duration {
        self.ends.map_or(Duration::ZERO, |ends| ends.saturating_duration_since(Instant::now()))
    }
}

/// An error cuts the connection.
pub async fn respond(shared: Arc<Shared>, request: hyper::Request<Incoming>) -> io::Result<Response> {
    let (head, body) = request.into_parts();
    let body = body.collect().await.map_err(io::Error::other)?.to_bytes();
    let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let is_authorised = header(AUTHORIZATION).strip_prefix("Bot ") == Some(TOKEN);
    let (Some(call), Some(draft)) = (
        Call::parse(head.method.as_str(), head.uri.path(), head.uri.query().unwrap_or_default()),
        read_draft(header(CONTENT_TYPE), body).await,
    ) else {
        shared.change(|discord| discord.violate(format!("cannot serve {} {}", head.method, head.uri.path())));
        return Ok(rejected(&Rejection::status(404, "404: Not Found")));
    };

    let target = head.uri.path_and_query().map_or("", |target| target.as_str());
    let complaint = openapi::check(head.method.as_str(), target, &draft.body).err();
    let one_way = shared.read(|discord| discord.traffic.round_trip) / 2;
    travel(one_way).await;
    let (fault, healed) = shared.change(|discord| (discord.strike(call), discord.faults.healed.clone()));
    if let Some(Fault::Slow(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    let answer = shared.change(|discord| {
        let violations = discord.violations.len();
        let effect = fault.is_none_or(Fault::takes_effect).then(|| discord.admit(call, is_authorised, draft));
        let answer = match fault {
            None | Some(Fault::Slow(_)) => effect,
            Some(Fault::RateLimited(wait)) => Some(rate_limited(wait, false)),
            Some(Fault::ServerError | Fault::ServerErrorAfterEffect) => {
                Some(rejected(&Rejection::status(502, "502: Bad Gateway")))
            }
            Some(Fault::Garbled) => Some(with_json(response(200), &json!({"renamed": []}))),
            Some(Fault::Code(code)) => Some(rejected(&Rejection::code(code))),
            Some(Fault::Hang | Fault::HangAfterEffect | Fault::Disconnect | Fault::DisconnectAfterEffect) => None,
        };
        // What the stand-in's own checks have found already is not recorded twice.
        if let Some(why) = complaint.filter(|_| discord.violations.len() == violations) {
            discord.violate(format!("{:?}, by Discord's description: {why}", call.route));
        }
        discord.record(call, answer.as_ref());
        answer
    });
    if matches!(fault, Some(Fault::Hang | Fault::HangAfterEffect)) {
        healed.cancelled().await;
    }
    travel(one_way).await;
    answer.ok_or(io::ErrorKind::ConnectionAborted.into())
}

/// Even a sleep of no time would wait for the timer's next tick.
async fn travel(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

async fn read_draft(content_type: &str, body: Bytes) -> Option<Draft> {
    let mut draft = Draft::default();
    if let Ok(boundary) = multer::parse_boundary(content_type) {
        let mut form = multer::Multipart::new(futures_util::stream::iter([io::Result::Ok(body)]), boundary);
        while let Some(field) = form.next_field().await.ok()? {
            let (key, name) = (field.name()?.to_owned(), field.file_name().unwrap_or_default().to_owned());
            let bytes = field.bytes().await.ok()?;
            if key == "payload_json" {
                draft.body = serde_json::from_slice(&bytes).ok()?;
            } else {
                let id = key.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()?;
                draft.files.push(Attachment { id, name, alt: String::new(), size: bytes.len(), bytes });
            }
        }
    } else if !body.is_empty() {
        draft.body = serde_json::from_slice(&body).ok()?;
    }
    Some(draft)
}

impl Discord {
    fn strike(&mut self, call: Call) -> Option<Fault> {
        let fault = self.faults.strike(call.route)?;
        self.note(|_| format!("({:?} meets {fault:?})", call.route));
        if let Some(interaction) = self.interactions.get_mut(&call.target) {
            interaction.excused = true;
        }
        Some(fault)
    }

    fn admit(&mut self, call: Call, is_authorised: bool, draft: Draft) -> Response {
        let Traffic { second, invalid, .. } = &mut self.traffic;
        if invalid.count >= INVALID_IN_TEN_MINUTES && !invalid.left().is_zero() {
            return rate_limited(invalid.left(), true);
        }
        if !call.route.is_interaction() {
            if !is_authorised && call.route != Route::Gateway {
                return rejected(&Rejection::status(401, "401: Unauthorized"));
            }
            let (count, wait) = (second.add(Duration::from_secs(1)), second.left());
            if count > REQUESTS_A_SECOND {
                if count == REQUESTS_A_SECOND + 1 {
                    self.violate(format!("more than {REQUESTS_A_SECOND} requests in a second"));
                }
                return rate_limited(wait, true);
            }
        }
        let wait = match call.route {
            Route::PostMessage => self.wait_to_post(call.target),
            Route::CreateThread => self.wait_to_create_thread(call.target),
            _ => None,
        };
        if let Some(wait) = wait {
            return rate_limited(wait, false);
        }
        match self.serve(call, draft) {
            Ok(Value::Null) => response(204).body(Full::default()).expect("the response is well formed"),
            Ok(json) => with_json(response(200), &json),
            Err(rejection) => {
                if let Some(why) = &rejection.violation {
                    self.violate(format!("{:?}: {why}", call.route));
                }
                rejected(&rejection)
            }
        }
    }

    fn serve(&mut self, Call { route, target, item }: Call, draft: Draft) -> Result<Value> {
        let named = item.unwrap_or_default();
        match route {
            Route::Gateway => Ok(json!({"url": self.gateway.url})),
            Route::GatewayBot => Ok(self.gateway_json()),
            Route::CurrentUser => Ok(self.user_json(BOT_ID)),
            Route::Application => Ok(self.application_json()),
            Route::GetCommands => Ok(self.get_commands()),
            Route::ListServers => Ok(self.list_guilds(named)),
            Route::GetRoles | Route::ListChannels | Route::ListActiveThreads | Route::GetMember
                if !self.guilds.contains_key(&target) || !self.is_member(BOT_ID, target) =>
            {
                Err(Rejection::code(10004))
            }
            Route::ListChannels => Ok(self.list_channels(target)),
            Route::ListActiveThreads => Ok(self.list_active_threads(target)),
            Route::ListMessages => self.list_messages(target),
            Route::GetMember => {
                require(self.users.contains_key(&named) && self.is_member(named, target), 10007)?;
                Ok(self.member_json(named, target, None))
            }
            Route::PutCommands => self.put_commands(&draft.body),
            Route::Answer => self.answer(target, draft),
            Route::GetAnswer => {
                let (room, message) = self.webhook(target, item)?;
                Ok(self.message_json(self.stored(room, message)?))
            }
            Route::EditAnswer => self.edit_answer(target, item, &draft),
            Route::DeleteAnswer => {
                let (room, message) = self.webhook(target, item)?;
                self.delete(room, message).inspect(|_| self.dismiss(target))
            }
            Route::FollowUp => self.follow_up(target, &draft),
            Route::GetMessage => Ok(self.message_json(self.public_message(target, named)?)),
            Route::PostMessage => self.post_message(target, &draft),
            Route::EditMessage => {
                self.public_message(target, named)?;
                self.edit(target, named, &draft).map(|message| self.message_json(&message))
            }
            Route::DeleteMessage => {
                self.public_message(target, named)?;
                self.delete(target, named)
            }
            Route::GetRoles => Ok(self.roles_json(target)),
            Route::GetChannel => self.reach(target).map(|_| self.room_json(target)),
            Route::EditChannel => self.edit_channel(target, &draft.body),
            Route::CreateThread => self.create_thread(target, draft),
            Route::AddThreadMember => self.add_thread_member(target, named),
            Route::GetThreadMember => self.thread_member(target, named),
            Route::OpenDms => self.open_dms(&draft.body),
        }
    }

    fn record(&mut self, Call { route, .. }: Call, response: Option<&Response>) {
        let status = response.map_or(0, |response| response.status().as_u16());
        let code = response.and_then(|response| response.extensions().get().copied()).unwrap_or(0);
        if status >= 400 {
            self.note(|_| format!("({route:?} is answered {status}, code {code})"));
        }
        if matches!(status, 401 | 403 | 429)
            && self.traffic.invalid.add(Duration::from_mins(10)) == INVALID_IN_TEN_MINUTES
        {
            self.violate(format!("{INVALID_IN_TEN_MINUTES} invalid requests in ten minutes"));
        }
        *self.traffic.by_route.entry(route).or_default() += 1;
        if !self.forgetful {
            self.traffic.statuses.push(status);
        }
    }
}

fn response(status: u16) -> hyper::http::response::Builder {
    hyper::Response::builder().status(status)
}

fn with_json(head: hyper::http::response::Builder, json: &Value) -> Response {
    head.header(CONTENT_TYPE, "application/json").body(json.to_string().into()).expect("the response is well formed")
}

fn rejected(rejection: &Rejection) -> Response {
    with_json(response(rejection.status).extension(rejection.code), &rejection.json())
}

fn rate_limited(wait: Duration, global: bool) -> Response {
    let seconds = wait.as_secs_f64();
    let head = response(429).header("retry-after", format!("{seconds:.3}"));
    let head = if global { head.header("x-ratelimit-global", "true") } else { head };
    with_json(head, &json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global}))
}
