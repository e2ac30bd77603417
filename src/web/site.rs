//! What every request shares.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, State};
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::request::Parts;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};

use super::address::{Origins, Serving};
use super::error::Result;
use super::limits::Allowances;
use super::rooms::Rooms;
use crate::game::{HostedGame, Player};
use crate::host::{Audience, Host, Visitor};
use crate::language::Language;
use crate::pool::{self, Owner, Pool, PoolConfig, Priority};
use crate::store::LinkKey;

const LIVE: PoolConfig =
    PoolConfig { name: "web", queue: 4096, patience: Duration::from_secs(10), priority: Priority::Normal };

pub type SiteState = State<Arc<Website>>;

pub struct Website {
    pub host: Arc<Host>,
    pub origins: Origins,
    pub limits: Allowances,
    pub rooms: Arc<Rooms>,
    /// There is none at one screen, where there are no links.
    audience: Option<Arc<dyn Audience>>,
    /// Draws the boards of games in play.
    pub live_pool: Pool,
    mode: Serving,
}

impl Website {
    pub fn new(
        host: Arc<Host>,
        mode: Serving,
        listening: SocketAddr,
        audience: Option<Arc<dyn Audience>>,
    ) -> io::Result<Self> {
        Ok(Self {
            origins: Origins::new(&mode, listening),
            limits: Allowances::new(),
            rooms: Arc::new(Rooms::new(Arc::clone(&host))),
            live_pool: Pool::start(LIVE, pool::threads(2, 4))?,
            host,
            audience,
            mode,
        })
    }

    pub fn is_local(&self) -> bool {
        matches!(self.mode, Serving::Local)
    }

    pub async fn work_out<T: Send + 'static>(
        &self,
        owner: Owner,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.host.work(owner, work).await?
    }

    /// Refuses the holder of a link who has lost sight of its game's channel.
    pub async fn check_watcher(&self, game: &HostedGame, holder: Option<&Player>) -> Result<()> {
        match self.audience.as_deref().zip(holder) {
            Some((audience, holder)) => Ok(self.host.check_watcher(audience, game, holder).await?),
            None => Ok(()),
        }
    }
}

/// A link's secret comes in a header, and so is in no address that a proxy logs. Without one, no link matches.
impl FromRequestParts<Arc<Website>> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Website>) -> Result<Self, Infallible> {
        let bearer = parts.headers.typed_get::<Authorization<Bearer>>();
        let secret = bearer.as_ref().map(Authorization::token);
        Ok(if site.is_local() { Self::Local } else { Self::Linked(LinkKey::of(secret.unwrap_or_default())) })
    }
}

/// The page names the language that it is in. A browser by itself lists its own, the best first.
impl FromRequestParts<Arc<Website>> for Language {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<Website>) -> Result<Self, Infallible> {
        let tags = parts.headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
        Ok(tags.split(',').find_map(Self::from_tag).unwrap_or_default())
    }
}
