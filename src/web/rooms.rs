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
use crate::game::{Event, GameId, HostedGame, Moment, TournamentId};
use crate::host::{self, Host, Query, Refusal, Sequel, Standstill, Update, Visitor};
use crate::language::Language;
use crate::store::{LinkRow, RatingChange};
use crate::theme::Theme;

/// A game is sent at least this often. That corrects the clocks, ends expired links, and shows that the line is alive.
const HEARTBEAT: Duration = Duration::from_secs(10);

const LOOK_FOR_OUTAGES: Duration = Duration::from_secs(1);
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
    pub standstill: Option<Standstill>,
    pub sequel: Option<Sequel>,
    /// Since the snapshot before. A game that is over hears of its rematch being called off.
    pub events: Vec<Event>,
    links: Vec<LinkRow>,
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
            Visitor::Linked(key) => self.links.iter().any(|link| link.key == key),
            Visitor::Local => self.game.place().is_screen(),
        }
    }

    /// Whether the visitor could go on to other games of theirs.
    pub fn leads_on(&self, visitor: Visitor) -> bool {
        visitor == Visitor::Local
            || self.links.iter().any(|link| Visitor::Linked(link.key) == visitor && link.opens_all)
    }

    pub fn position(&self, Perspective { language, facing, theme, .. }: Perspective) -> &OnceCell<Box<RawValue>> {
        &self.drawings.0[language as usize][facing.index()][theme as usize]
    }
}

fn shown(game: &HostedGame) -> Shown {
    (game.serial(), game.progress().touched)
}

pub fn is_heavy(game: &HostedGame) -> bool {
    game.session().legal().len() > HEAVY
}

pub struct Rooms {
    host: Arc<Host>,
    open: Mutex<HashMap<GameId, Arc<Room>>>,
}

pub struct Room {
    changed: Notify,
    events: Mutex<Vec<Event>>,
    /// That of a game which has ended, and whose players wait for their next.
    tournament: Mutex<Option<TournamentId>>,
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
    pub fn snapshot(
        &self,
        query: &Query<'_>,
        game: HostedGame,
        asked_at: Instant,
        events: Vec<Event>,
    ) -> host::Result<Arc<Snapshot>> {
        let (ratings, links) = (query.rating_changes(&game)?, query.links_to(game.id())?);
        let (standstill, sequel) = (query.standstill(&game)?, query.sequel(&game)?);
        *self.tournament.lock() = game.origin().tournament.filter(|_| game.has_ended());
        let mut kept = self.kept.lock();
        let drawings = kept.take().filter(|kept| kept.0 == shown(&game)).map(|kept| kept.1).unwrap_or_default();
        *kept = is_heavy(&game).then(|| (shown(&game), Arc::clone(&drawings)));
        Ok(Arc::new(Snapshot {
            game,
            now: query.now(),
            ratings,
            standstill,
            sequel,
            events,
            links,
            asked_at,
            drawings,
        }))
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
            let room = Arc::new(Room {
                changed: Notify::new(),
                events: Mutex::default(),
                tournament: Mutex::default(),
                kept: None.into(),
                snapshots: broadcast::Sender::new(2),
            });
            tokio::spawn(Arc::clone(self).keep(id, Arc::clone(&room)));
            room
        });
        Subscription { room: Arc::clone(room), snapshots: room.snapshots.subscribe(), since: Instant::now() }
    }

    /// Has a game sent again to all its boards.
    pub fn refresh(&self, id: GameId, events: impl IntoIterator<Item = Event>) {
        if let Some(room) = self.open.lock().get(&id) {
            room.events.lock().extend(events);
            room.changed.notify_one();
        }
    }

    fn refresh_all(&self, is_meant: impl Fn(&Room) -> bool) {
        self.open.lock().values().filter(|room| is_meant(room)).for_each(|room| room.changed.notify_one());
    }

    pub async fn follow(&self, mut updates: broadcast::Receiver<Update>) {
        let (mut down, mut looks) = (self.host.shards_down(), tokio::time::interval(LOOK_FOR_OUTAGES));
        loop {
            tokio::select! {
                update = updates.recv() => match update {
                    Ok(update) => self.pass_on(update),
                    Err(RecvError::Lagged(_)) => self.refresh_all(|_| true),
                    Err(RecvError::Closed) => return,
                },
                _ = looks.tick() => {
                    if std::mem::replace(&mut down, self.host.shards_down()) != down {
                        self.refresh_all(|_| true);
                    }
                }
            }
        }
    }

    /// To the game's boards, and to those of the games that it follows.
    fn pass_on(&self, Update { game, origin, events, .. }: Update) {
        if events.iter().any(|event| event.ply().is_none()) {
            if let Some(last) = origin.follows {
                self.refresh(last, events.iter().copied().filter(|event| matches!(event, Event::CalledOff(_))));
            }
            if origin.tournament.is_some() {
                self.refresh_all(|room| *room.tournament.lock() == origin.tournament);
            }
        }
        self.refresh(game, events);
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
            let (asked_at, own, events) = (Instant::now(), Arc::clone(&room), std::mem::take(&mut *room.events.lock()));
            let load = move |query: &Query<'_>| {
                own.snapshot(query, query.game(id)?.ok_or(Refusal::NoSuchGame)?, asked_at, events)
            };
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
