//! What every request shares.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::request::Parts;
use headers::authorization::Bearer;
use headers::{Authorization, HeaderMapExt};

use super::address::{Origins, Serving};
use super::error::Result;
use super::limits::Allowances;
use super::rooms::Rooms;
use crate::game::{GameId, HostedGame, Place, Player};
use crate::host::{Audience, Caller, Host, Sight, Viewpoint, Visitor};
use crate::language::Language;
use crate::pool::{self, Owner, Pool, PoolConfig, Priority};
use crate::store::LinkKey;

const LIVE: PoolConfig =
    PoolConfig { name: "web", queue: 4096, patience: Duration::from_secs(10), priority: Priority::Normal };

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

    pub async fn with_roles(&self, caller: Caller) -> Result<Caller> {
        match self.audience.as_deref() {
            Some(audience) => Ok(self.host.with_roles(audience, caller).await?),
            None => Ok(caller),
        }
    }

    /// Refuses the holder of a link who has lost sight of its game's channel.
    pub async fn check_watcher(&self, game: &HostedGame, holder: Option<&Player>) -> Result<()> {
        match self.audience.as_deref().zip(holder) {
            Some((audience, holder)) => Ok(self.host.check_watcher(audience, game, holder).await?),
            None => Ok(()),
        }
    }
}

/// A visitor as the person whom their link names. They are in no channel, so each is asked about.
pub struct Visiting {
    pub caller: Caller,
    site: Arc<Website>,
}

impl Viewpoint for Visiting {
    fn caller(&self) -> &Caller {
        &self.caller
    }

    fn is_in(&self, place: Place) -> bool {
        place.is_screen()
    }

    async fn sight_of(&self, place: Place) -> Sight {
        let is_seen = match &self.site.audience {
            Some(audience) => audience.includes(self.caller.user, place).await == Some(true),
            None => place.is_screen(),
        };
        if is_seen { Sight::Seen } else { Sight::Hidden }
    }
}

/// Whoever has sent a request.
#[derive(Clone)]
pub struct Asker {
    pub site: Arc<Website>,
    pub visitor: Visitor,
    pub language: Language,
    owner: Owner,
}

impl Asker {
    pub fn host(&self) -> &Arc<Host> {
        &self.site.host
    }

    /// As if they were giving a command in a game's channel.
    pub async fn caller_in(&self, id: GameId) -> Result<Caller> {
        let visitor = self.visitor;
        Ok(self.host().read(move |query| query.visiting_caller(visitor, id)).await?)
    }

    pub fn visiting(&self, caller: Caller) -> Visiting {
        Visiting { caller, site: Arc::clone(&self.site) }
    }

    /// Works something out in their language, behind no work but that from their own address.
    pub async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(Language) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let language = self.language;
        self.host().work(self.owner, move || work(language)).await?
    }
}

impl FromRequestParts<Arc<Website>> for Asker {
    type Rejection = Infallible;

    /// A link's secret comes in a header, and so is in no address that a proxy logs. Without one, no link matches.
    async fn from_request_parts(parts: &mut Parts, site: &Arc<Website>) -> Result<Self, Infallible> {
        let bearer = parts.headers.typed_get::<Authorization<Bearer>>();
        let key = LinkKey::of(bearer.as_ref().map(Authorization::token).unwrap_or_default());
        Ok(Self {
            site: Arc::clone(site),
            visitor: if site.is_local() { Visitor::Local } else { Visitor::Linked(key) },
            language: language(&parts.headers),
            owner: *parts.extensions.get().expect("the guard names each request's owner"),
        })
    }
}

/// The page names the language that it is in. A browser by itself lists its own, the best first.
pub fn language(headers: &HeaderMap) -> Language {
    let tags = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    tags.split(',').find_map(Language::from_tag).unwrap_or_default()
}
