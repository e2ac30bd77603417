//! The gateway: logins, shards, heartbeats, and events that are sent again after a resume.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::{BOT_ID, Discord, Shared, TOKEN, text};

const LOGINS_A_DAY: usize = 1000;
const GUILDS_A_SHARD: u64 = 2500;
/// How many events a session can miss and still resume.
const BACKLOG: usize = 2000;

/// The way to one connection. `None` cuts it without a word.
type Link = mpsc::UnboundedSender<Option<Frame>>;

#[derive(Default)]
pub struct Gateway {
    pub url: String,
    pub shards: u64,
    pub logins: Vec<SystemTime>,
    pub resumes: usize,
    /// Events about channels and roles.
    pub changes_sent: usize,
    /// Events that are being held back, each with its server and its name.
    pub held: Option<Vec<(Option<u64>, String, Value)>>,
    /// A shard whose logins are cut off.
    pub shard_down: Option<u64>,
    /// Whether every connection that asks to resume is cut.
    pub cuts_resumes: bool,
    /// Whether every connection is closed as soon as it is accepted, before Hello.
    pub hangs_up: bool,
    pub connections: usize,
    /// By shard. A new login replaces the old.
    sessions: BTreeMap<u64, Session>,
}

struct Session {
    id: String,
    /// How many shards the bot said that there are.
    shards: u64,
    sequence: u64,
    backlog: VecDeque<String>,
    link: Option<Link>,
}

impl Session {
    fn send(&mut self, name: &str, data: &Value) -> bool {
        self.sequence += 1;
        let event = format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence);
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(event.clone());
        self.link.as_ref().is_some_and(|link| link.send(Some(event.into())).is_ok())
    }
}

impl Gateway {
    pub fn is_connected(&self) -> bool {
        let is_linked = |session: &Session| session.link.as_ref().is_some_and(|link| !link.is_closed());
        let linked = self.sessions.values().filter(|session| is_linked(session)).count() as u64;
        self.sessions.values().next().is_some_and(|session| session.shards == linked)
    }

    /// Ends every connection, as a failing network would.
    pub fn cut(&mut self) {
        self.end_with(None);
    }

    /// Closes every connection. Discord's documentation allows for a close that has no code.
    pub fn close(&mut self, code: Option<u16>) {
        self.end_with(Some(&code.map_or(Frame::Close(None), close)));
        // These codes allow no resume.
        if matches!(code, Some(4003 | 4004 | 4007 | 4009..)) {
            self.sessions.clear();
        }
    }

    fn end_with(&mut self, frame: Option<&Frame>) {
        for link in self.sessions.values_mut().filter_map(|session| session.link.take()) {
            link.send(frame.cloned()).ok();
        }
    }

    /// Ends one shard's session, and keeps it from coming back.
    pub fn take_down(&mut self, shard: u64) {
        self.shard_down = Some(shard);
        if let Some(link) = self.sessions.remove(&shard).and_then(|session| session.link) {
            link.send(None).ok();
        }
    }

    pub fn forget_sessions(&mut self) {
        self.cut();
        self.sessions.clear();
    }
}

fn close(code: u16) -> Frame {
    Frame::Close(Some(CloseFrame { code: code.into(), reason: "".into() }))
}

fn shard_of(guild: Option<u64>, shards: u64) -> u64 {
    guild.map_or(0, |guild| (guild >> 22) % shards)
}

impl Discord {
    /// Sends an event to the server's shard, and says whether it was listening.
    pub fn dispatch(&mut self, guild: Option<u64>, name: &str, data: Value) -> bool {
        if let Some(held) = &mut self.gateway.held {
            held.push((guild, name.to_owned(), data));
            return true;
        }
        let mut sessions = self.gateway.sessions.iter_mut();
        let is_sent = sessions
            .find(|(shard, it)| **shard == shard_of(guild, it.shards))
            .is_some_and(|(_, it)| it.send(name, &data));
        self.gateway.changes_sent +=
            usize::from(is_sent && (name.starts_with("CHANNEL_") || name.starts_with("GUILD_ROLE_")));
        is_sent
    }

    fn logins_left(&self) -> usize {
        let today = self.gateway.logins.iter().filter(|&&login| self.since(login) < Duration::from_hours(24));
        LOGINS_A_DAY.saturating_sub(today.count())
    }

    pub(super) fn gateway_json(&self) -> Value {
        json!({"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit":
            {"total": LOGINS_A_DAY, "remaining": self.logins_left(), "reset_after": 86_400_000, "max_concurrency": 1}})
    }

    /// Fails with a close code.
    fn hear(&mut self, payload: &Value, link: &Link) -> Result<(), u16> {
        let data = &payload["d"];
        match payload["op"].as_u64() {
            Some(1) => drop(link.send(Some(json!({"op": 11}).to_string().into()))),
            Some(2 | 6) if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => return Err(4004),
            Some(2) if self.gateway.shard_down.is_some_and(|down| data["shard"][0] == down) => drop(link.send(None)),
            Some(2) => self.identify(data, link)?,
            Some(3) => {} // a new presence
            Some(6) if self.gateway.cuts_resumes => drop(link.send(None)),
            Some(6) => self.resume(data, link),
            _ => return Err(4001),
        }
        Ok(())
    }

    fn identify(&mut self, data: &Value, link: &Link) -> Result<(), u16> {
        if self.logins_left() == 0 {
            self.violate(format!("more than {LOGINS_A_DAY} logins in a day"));
            return Err(4004);
        }
        self.gateway.logins.push(self.now());
        if GatewayIntents::from_bits_truncate(data["intents"].as_u64().unwrap_or_default()).is_privileged() {
            self.violate("a privileged intent".into());
            return Err(4014);
        }
        let (shard, shards) = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if shard >= shards {
            return Err(4010);
        }
        let is_its = |&guild: &u64| self.is_member(BOT_ID, guild) && shard_of(Some(guild), shards) == shard;
        let guilds: Vec<u64> = self.guilds.keys().copied().filter(is_its).collect();
        if guilds.len() as u64 > GUILDS_A_SHARD {
            return Err(4011);
        }

        let id = format!("{:x}", self.new_id());
        let ready = json!({"v": 10, "user": self.user_json(BOT_ID), "session_id": id, "shard": [shard, shards],
            "guilds": guilds.iter().map(|id| json!({"id": id.to_string(), "unavailable": true})).collect::<Value>(),
            "resume_gateway_url": self.gateway.url, "application": {"id": BOT_ID.to_string(), "flags": 0}});
        let mut session = Session { id, shards, sequence: 0, backlog: VecDeque::new(), link: Some(link.clone()) };
        session.send("READY", &ready);
        for guild in guilds.into_iter().filter(|guild| !self.guilds[guild].unavailable) {
            session.send("GUILD_CREATE", &self.guild_json(guild));
        }
        self.gateway.sessions.retain(|_, other| other.shards == shards);
        self.gateway.sessions.insert(shard, session);
        self.note(|_| format!("(shard {shard} logs in)"));
        Ok(())
    }

    fn resume(&mut self, data: &Value, link: &Link) {
        let seen = data["seq"].as_u64().unwrap_or_default();
        let session = self.gateway.sessions.values_mut().find(|session| data["session_id"] == session.id);
        let found = session.and_then(|session| {
            let first_missed = session.backlog.len().checked_sub(session.sequence.checked_sub(seen)? as usize)?;
            Some((session, first_missed))
        });
        let Some((session, first_missed)) = found else {
            link.send(Some(json!({"op": 9, "d": false}).to_string().into())).ok();
            return;
        };
        for event in session.backlog.range(first_missed..) {
            link.send(Some(event.as_str().into())).ok();
        }
        session.link = Some(link.clone());
        session.send("RESUMED", &json!({}));
        self.gateway.resumes += 1;
        self.note(|_| "(the bot resumes)".into());
    }
}

pub async fn serve(shared: Arc<Shared>, stream: TcpStream) -> Result<()> {
    if shared.read(|discord| discord.faults.down) {
        return Ok(());
    }
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    shared.change(|discord| discord.gateway.connections += 1);
    if shared.read(|discord| discord.gateway.hangs_up) {
        socket.send(close(4000)).await?;
        while let Some(Ok(_)) = socket.next().await {}
        return Ok(());
    }
    socket.send(json!({"op": 10, "d": {"heartbeat_interval": 41_250}}).to_string().into()).await?;
    let (link, mut outgoing) = mpsc::unbounded_channel();
    loop {
        tokio::select! {
            frame = outgoing.recv() => match frame.flatten() {
                Some(frame) => socket.send(frame).await?,
                None => return Ok(()),
            },
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(payload)) => {
                    let payload = serde_json::from_str(&payload)?;
                    if let Err(code) = shared.change(|discord| discord.hear(&payload, &link)) {
                        socket.send(close(code)).await?;
                    }
                }
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}
