//! What every request shares.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, State};
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION};
use axum::http::request::Parts;

use super::address::{Mode, Origins};
use super::error::Result;
use super::limits::Limits;
use super::rooms::Rooms;
use crate::host::{Host, Presence, Visitor};
use crate::language::Language;
use crate::pool::{self, Pool, PoolConfig, Priority};
use crate::store::LinkKey;

const LIVE: PoolConfig =
    PoolConfig { name: "web", queue: 4096, patience: Duration::from_secs(10), priority: Priority::Normal };
const STUDY: PoolConfig =
    PoolConfig { name: "web study", queue: 128, patience: Duration::from_secs(50), priority: Priority::Low };

pub type Shared = State<Arc<Site>>;

pub struct Site {
    pub host: Arc<Host>,
    pub origins: Origins,
    pub limits: Limits,
    pub rooms: Arc<Rooms>,
    pub presence: Presence,
    /// Draws the boards of games in play.
    pub live_pool: Pool,
    /// Does what anyone may ask for, and beside the bot gives way to its games.
    study_pool: Pool,
    mode: Mode,
}

impl Site {
    pub fn new(host: Arc<Host>, mode: Mode, listening: SocketAddr, presence: Presence) -> io::Result<Self> {
        // By itself the board has no live game of anyone else to give way to.
        let priority = if matches!(mode, Mode::Linked(_)) { STUDY.priority } else { Priority::Normal };
        Ok(Self {
            origins: Origins::new(&mode, listening),
            limits: Limits::new(),
            rooms: Arc::new(Rooms::new(Arc::clone(&host))),
            live_pool: Pool::start(LIVE, pool::threads(2, 4))?,
            study_pool: Pool::start(PoolConfig { priority, ..STUDY }, pool::threads(2, 2))?,
            host,
            presence,
            mode,
        })
    }

    pub fn is_local(&self) -> bool {
        matches!(self.mode, Mode::Local)
    }

    pub async fn work_out<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        self.study_pool.run(|()| work()).await?
    }
}

/// A link's secret comes in a header, and so is in no address that a proxy logs. Without one, no link matches.
impl FromRequestParts<Arc<Site>> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Infallible> {
        let secret = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        Ok(if site.is_local() { Self::Local } else { Self::Linked(LinkKey::of(secret.unwrap_or_default())) })
    }
}

/// The page names the language that it is in. A browser by itself lists its own, the best first.
impl FromRequestParts<Arc<Site>> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Site>) -> Result<Self, Infallible> {
        let tags = parts.headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
        Ok(tags.split(',').find_map(Self::from_tag).unwrap_or_default())
    }
}
