//! The games that someone has open. Each is loaded once when it changes, however many boards show it.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde_json::value::RawValue;
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{Notify, OnceCell, broadcast};

use super::views::Perspective;
use crate::engine::{Cell, Seat};
use crate::game::{GameId, HostedGame, Moment};
use crate::host::{self, Host, Query, Refusal, Update, Visitor};
use crate::language::Language;
use crate::store::{LinkKey, RatingChange};
use crate::theme::Theme;

/// A game is sent at least this often. That corrects the clocks, ends expired links, and shows that the line is alive.
const HEARTBEAT: Duration = Duration::from_secs(10);

/// A position with more legal moves than this takes long to draw.
const HEAVY: usize = 250;

/// One position as JSON, from each perspective.
#[derive(Default)]
pub struct Drawings([[[OnceCell<Box<RawValue>>; Theme::ALL.len()]; Seat::ALL.len()]; Language::ALL.len()]);

/// The serial and the touched piece, which decide what is drawn.
pub type Shown = (u32, Option<Cell>);

/// A game at one moment.
pub struct Snapshot {
    pub game: HostedGame,
    pub now: Moment,
    pub ratings: Vec<Option<RatingChange>>,
    links: Vec<LinkKey>,
    /// It holds every change that was committed before this.
    asked_at: Instant,
    drawings: Arc<Drawings>,
}

impl Snapshot {
    pub fn shown(&self) -> Shown {
        shown(&self.game)
    }

    pub fn is_heavy(&self) -> bool {
        is_heavy(&self.game)
    }

    pub fn admits(&self, visitor: Visitor) -> bool {
        match visitor {
            Visitor::Linked(key) => self.links.contains(&key),
            Visitor::Local => self.game.place().is_screen(),
        }
    }

    pub fn position(&self, Perspective { language, facing, theme }: Perspective) -> &OnceCell<Box<RawValue>> {
        &self.drawings.0[language as usize][facing.index()][theme as usize]
    }
}

fn shown(game: &HostedGame) -> Shown {
    (game.serial(), game.progress().touched)
}

fn is_heavy(game: &HostedGame) -> bool {
    game.session().legal().len() > HEAVY
}

pub struct Rooms {
    host: Arc<Host>,
    open: Mutex<HashMap<GameId, Arc<Room>>>,
}

pub struct Room {
    changed: Notify,
    /// Those of a heavy position are kept for the boards that are opened later.
    kept: Mutex<Option<(Shown, Arc<Drawings>)>>,
    /// Unlike a `watch`, it lets go of a snapshot once every board has had it.
    snapshots: broadcast::Sender<Arc<Snapshot>>,
}

/// One board's view of its room.
pub struct Subscription {
    pub room: Arc<Room>,
    snapshots: broadcast::Receiver<Arc<Snapshot>>,
    since: Instant,
}

impl Room {
    pub fn snapshot(&self, query: &Query<'_>, game: HostedGame, asked_at: Instant) -> host::Result<Arc<Snapshot>> {
        let (ratings, links) = (query.rating_changes(&game)?, query.links_to(game.id())?);
        let mut kept = self.kept.lock();
        let drawings = kept.take().filter(|kept| kept.0 == shown(&game)).map(|kept| kept.1).unwrap_or_default();
        *kept = is_heavy(&game).then(|| (shown(&game), Arc::clone(&drawings)));
        Ok(Arc::new(Snapshot { game, now: query.now(), ratings, links, asked_at, drawings }))
    }
}

impl Rooms {
    pub fn new(host: Arc<Host>) -> Self {
        Self { host, open: Mutex::default() }
    }

    /// Subscribe first and then load the game, so that no change falls between the two.
    pub fn subscribe(self: &Arc<Self>, id: GameId) -> Subscription {
        let mut open = self.open.lock();
        let room = open.entry(id).or_insert_with(|| {
            let room =
                Arc::new(Room { changed: Notify::new(), kept: None.into(), snapshots: broadcast::Sender::new(2) });
            tokio::spawn(Arc::clone(self).keep(id, Arc::clone(&room)));
            room
        });
        Subscription { room: Arc::clone(room), snapshots: room.snapshots.subscribe(), since: Instant::now() }
    }

    /// Has a game sent again to all its boards.
    pub fn refresh(&self, id: GameId) {
        if let Some(room) = self.open.lock().get(&id) {
            room.changed.notify_one();
        }
    }

    pub async fn follow(&self, mut updates: broadcast::Receiver<Update>) {
        loop {
            match updates.recv().await {
                Ok(update) => self.refresh(update.game),
                Err(RecvError::Lagged(_)) => self.open.lock().values().for_each(|room| room.changed.notify_one()),
                Err(RecvError::Closed) => return,
            }
        }
    }

    /// When it ends, so do the room's streams, and their pages connect again or learn why they cannot.
    async fn keep(self: Arc<Self>, id: GameId, room: Arc<Room>) {
        loop {
            // Rooms that opened together, as after a restart, drift apart.
            let pause = HEARTBEAT.mul_f32(1.0 - fastrand::f32() / 2.0);
            let _ = tokio::time::timeout(pause, room.changed.notified()).await;
            if self.close_if_empty(id, &room) {
                return;
            }
            let (asked_at, own) = (Instant::now(), Arc::clone(&room));
            let load =
                move |query: &Query<'_>| own.snapshot(query, query.game(id)?.ok_or(Refusal::NoSuchGame)?, asked_at);
            let Ok(snapshot) = self.host.read(load).await else {
                self.open.lock().remove(&id);
                return;
            };
            let _ = room.snapshots.send(snapshot);
        }
    }

    fn close_if_empty(&self, id: GameId, room: &Room) -> bool {
        let mut open = self.open.lock();
        room.snapshots.receiver_count() == 0 && open.remove(&id).is_some()
    }
}

impl Subscription {
    /// A slow board skips to the latest. One from before its own start might not know its link, and is passed over.
    pub async fn next(&mut self) -> Option<Arc<Snapshot>> {
        loop {
            match self.snapshots.recv().await {
                Ok(snapshot) if snapshot.asked_at >= self.since => return Some(snapshot),
                Ok(_) | Err(RecvError::Lagged(_)) => {}
                Err(RecvError::Closed) => return None,
            }
        }
    }
}
