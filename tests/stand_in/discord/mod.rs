//! Discord's side: everything it knows is one [`Discord`] behind a lock, served by REST and by the gateway.

mod application;
pub mod channels;
pub mod commands;
mod direct;
pub mod faults;
pub mod gateway;
pub mod guilds;
pub mod interactions;
pub mod limits;
pub mod message;
pub mod openapi;
pub mod proxy;
pub mod rejection;
pub mod rest;
pub mod route;
mod threads;

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use parking_lot::Mutex;
use serde_json::Value;
use tokio::sync::Notify;

/// The bot's user id, which is also its application's.
pub const BOT_ID: u64 = 1_100_000_000_000_000_001;
/// The only token that the stand-in accepts.
pub const TOKEN: &str = "c3RhbmQtaW4.tests.only-the-stand-in-accepts-this";

/// How long a test waits for what must happen. Generous, since only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(40);

const SNOWFLAKE_EPOCH: Duration = Duration::from_secs(1_420_070_400);

#[derive(Default)]
pub struct Discord {
    pub users: HashMap<u64, guilds::User>,
    pub guilds: BTreeMap<u64, guilds::Guild>,
    pub rooms: HashMap<u64, guilds::Room>,
    /// The settings of the application that the test has changed.
    pub application: BTreeMap<String, Value>,
    pub commands: Vec<Value>,
    /// Whether the running copy of the bot has put its commands, or has found them there.
    pub commands_put: bool,
    pub interactions: HashMap<u64, interactions::Interaction>,
    pub nonces: HashMap<String, channels::Posted>,
    /// The files that people have given commands, by their path on the file host.
    pub uploads: HashMap<String, Vec<u8>>,
    conversations: direct::Conversations,
    pub gateway: gateway::Gateway,
    pub faults: faults::Faults,
    pub traffic: rest::Traffic,
    pub violations: Vec<String>,
    pub transcript: Vec<String>,
    /// Keeps no pictures, transcript, requests or old messages.
    pub forgetful: bool,
    /// How far the test has turned the clock.
    pub skew: Duration,
    /// When the test last stopped the bot or cut it off, which excuses the answers that it then owed.
    pub disturbed: Option<Instant>,
    last_id: u64,
}

impl Discord {
    pub fn now(&self) -> SystemTime {
        SystemTime::now() + self.skew
    }

    pub fn since(&self, then: SystemTime) -> Duration {
        self.now().duration_since(then).unwrap_or_default()
    }

    /// A snowflake for this moment, greater than every earlier one.
    pub fn new_id(&mut self) -> u64 {
        let millis = self.since(UNIX_EPOCH + SNOWFLAKE_EPOCH).as_millis() as u64;
        self.last_id = (self.last_id + 1).max(millis << 22);
        self.last_id
    }

    pub fn note(&mut self, line: impl FnOnce(&Self) -> String) {
        if !self.forgetful {
            let time = jiff::Timestamp::try_from(self.now()).expect("the clock is in range");
            self.transcript.push(format!("{} {}", time.strftime("%d %H:%M:%S%.3f"), line(self)));
        }
    }

    pub fn violate(&mut self, what: String) {
        self.note(|_| format!("VIOLATION: {what}"));
        self.violations.push(what);
    }

    pub fn disturb(&mut self, how: &str) {
        self.blame_silence();
        self.note(|_| format!("({how})"));
        self.disturbed = Some(Instant::now());
    }
}

/// The time inside a snowflake, as Discord writes times.
fn timestamp(id: u64) -> String {
    let time = UNIX_EPOCH + SNOWFLAKE_EPOCH + Duration::from_millis(id >> 22);
    jiff::Timestamp::try_from(time).expect("the clock is in range").to_string()
}

/// An id, which Discord takes as a string or as a number.
fn id_in(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The items of an array that may be missing.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string that may be missing.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// [`Discord`], as the servers and the test share it.
#[derive(Default)]
pub struct Shared {
    discord: Mutex<Discord>,
    changed: Notify,
}

impl Shared {
    pub fn read<T>(&self, read: impl FnOnce(&Discord) -> T) -> T {
        read(&self.discord.lock())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut Discord) -> T) -> T {
        let result = change(&mut self.discord.lock());
        self.changed.notify_waiters();
        result
    }

    /// Tries `find` after every change, and now and then for what Discord cannot see, such as the bot's log.
    pub async fn wait<T>(&self, what: &str, mut find: impl FnMut() -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let changed = self.changed.notified();
            if let Some(found) = find() {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "waited in vain for {what}");
            tokio::time::timeout(Duration::from_millis(20), changed).await.ok();
        }
    }
}
