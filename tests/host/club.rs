//! A host with one server, and a front end that delivers every message at once.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;

pub use oddboard::harness::game::{self, DAY, GameId, HOUR, HostedGame, MINUTE, State};
use oddboard::harness::game::{ChannelId, MessageId, Place, ServerId, UserId};
use oddboard::harness::host::{self, Announcement, Change, Host, Job, Member, Query, Sight, Task, Time, Transaction};
pub use oddboard::harness::host::{Caller, Challenge, Refusal, Target, Topic};
use oddboard::harness::language::Language;
pub use oddboard::harness::rules::{Seat, Variant};
use oddboard::harness::text;
use parking_lot::Mutex;
use tempfile::TempDir;
use tokio::runtime::Runtime;

pub const FOOLS_MATE: &str = "f3 e5 g4 Qh4";
pub const SERVER: ServerId = ServerId(1 << 30);
/// Noon on 15 January 2030.
const START: Duration = Duration::from_secs(1_894_708_800);

pub struct Club {
    pub host: Arc<Host>,
    now: Arc<Mutex<Duration>>,
    told: RefCell<Vec<Announcement>>,
    last_id: Cell<u64>,
    runtime: Runtime,
    folder: TempDir,
}

/// Someone who sees every channel but these.
pub struct Viewer(pub Caller, pub Vec<Place>);

impl host::Viewpoint for Viewer {
    fn caller(&self) -> &Caller {
        &self.0
    }

    async fn sight_of(&self, place: Place) -> Sight {
        if self.1.contains(&place) { Sight::Hidden } else { Sight::Seen }
    }
}

impl Club {
    pub fn new() -> Self {
        let (folder, now) = (TempDir::new().unwrap(), Arc::new(Mutex::new(START)));
        let host = Host::open(&folder.path().join("club.db"), Time::Turned(Arc::clone(&now))).unwrap();
        host.report_shards(&[true]);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        Self { host, now, told: RefCell::default(), last_id: Cell::new(SERVER.0), runtime, folder }
    }

    fn new_id(&self) -> u64 {
        self.last_id.replace(self.last_id.get() + 1) + 1
    }

    pub fn channel(&self) -> Place {
        Place::Channel { server: SERVER, channel: ChannelId(self.new_id()) }
    }

    pub fn channel_abroad(&self) -> Place {
        Place::Channel { server: ServerId(self.new_id()), channel: ChannelId(self.new_id()) }
    }

    /// New people, together in a new channel.
    pub fn people<const N: usize>(&self) -> [Caller; N] {
        let place = self.channel();
        std::array::from_fn(|number| Caller::new(UserId(self.new_id()), &format!("Player {number}"), place))
    }

    pub fn moderator(&self) -> Caller {
        let [person] = self.people();
        Caller { is_moderator: true, ..person }
    }

    pub fn run<T>(&self, use_case: impl Future<Output = T>) -> T {
        self.runtime.block_on(use_case)
    }

    pub fn read<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Query<'_>, &Caller) -> host::Result<T> + Clone + Send + 'static,
    ) -> T {
        self.run(self.host.read_for(caller, work)).unwrap()
    }

    /// Runs a use case, and then all that follows from it.
    pub fn write<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&mut Transaction<'_>, &Caller) -> host::Result<T> + Clone + Send + 'static,
    ) -> host::Result<T> {
        self.run(self.host.write_for(caller, work)).inspect(|_| self.settle())
    }

    /// The same for one that changes a game. Its message is left to the outbox.
    pub fn act(
        &self,
        caller: &Caller,
        work: impl FnOnce(&mut Transaction<'_>, &Caller) -> host::Result<Change> + Clone + Send + 'static,
    ) -> host::Result<GameId> {
        self.write(caller, |tx, caller| work(tx, caller).map(|change| change.game.id()))
    }

    pub fn pass(&self, time: Duration) {
        *self.now.lock() += time;
        self.settle();
    }

    /// Returns when no job is due.
    pub fn settle(&self) {
        self.run(self.host.catch_up(async |job| self.deliver(job).await)).unwrap();
    }

    async fn deliver(&self, Job { task, receipt }: Job) -> host::Result<()> {
        match task {
            Task::OpenThread(game) => {
                return self.host.thread_opened(receipt, game.id(), ChannelId(self.new_id())).await.map(drop);
            }
            Task::ShowPuzzle(daily) => self.host.note_daily_posted(daily.row.id, MessageId(self.new_id())).await?,
            Task::Announce(announcement) => self.told.borrow_mut().push(announcement),
            Task::Tell(direct) => self.told.borrow_mut().push(direct.announcement),
            Task::RemoveButtons(..)
            | Task::ArchiveThread(_)
            | Task::CheckChannel(_)
            | Task::ShowStandings(..)
            | Task::ShowSignUp(..)
            | Task::RemindEntrants(..)
            | Task::PostDigest(_) => {}
        }
        self.host.complete(&receipt).await
    }

    /// How many messages on a topic a game has had.
    pub fn told(&self, id: GameId, topic: Topic) -> usize {
        self.told.borrow().iter().filter(|told| told.game.id() == id && told.topic == topic).count()
    }

    /// The first of the people has the first seat and challenges the rest, in a new channel. They accept.
    pub fn start(&self, people: &[&Caller], challenge: Challenge) -> GameId {
        let place = self.channel();
        let member = |it: &&Caller| Member { user: it.user, names: it.names.clone(), roles: Vec::new(), is_bot: false };
        let side = challenge.side.clone().or(challenge.variant.seat_names().first().cloned());
        let challenge = Challenge { invited: people[1..].iter().map(member).collect(), side, ..challenge };
        let id = self.act(&at(people[0], place), |tx, caller| tx.challenge(caller, challenge)).unwrap();
        for person in &people[1..] {
            self.act(person, move |tx, caller| tx.accept(caller, id)).unwrap();
        }
        id
    }

    pub fn game(&self, id: GameId) -> HostedGame {
        self.run(self.host.read(move |query| query.game(id))).unwrap().unwrap()
    }

    /// The person in a seat, in the game's channel.
    pub fn player(&self, id: GameId, seat: Seat) -> Caller {
        let game = self.game(id);
        let player = game.occupant(seat).player().unwrap();
        Caller::new(player.user.unwrap(), player.name.as_ref().unwrap(), game.place())
    }

    pub fn mover(&self, id: GameId) -> Caller {
        self.player(id, self.game(id).to_move().unwrap())
    }

    /// Each move is made by whoever is to move, and must be accepted.
    pub fn play(&self, id: GameId, moves: &str) {
        for mv in moves.split_whitespace().map(str::to_owned) {
            let english = text::reader(Language::English);
            self.act(&self.mover(id), move |tx, caller| tx.play(caller, Target::Game(id), &mv, english)).unwrap();
        }
    }

    pub fn resign(&self, id: GameId, seat: Seat) {
        let told = self.game(id).consequence_of_leaving(seat);
        self.act(&self.player(id, seat), move |tx, caller| tx.resign(caller, id, told)).unwrap();
    }

    /// A rated game of chess, played to its end.
    pub fn beats(&self, winner: &Caller, loser: &Caller) -> GameId {
        let id = self.start(&[loser, winner], game_of("chess"));
        self.play(id, FOOLS_MATE);
        id
    }

    /// The first column of a query, as text.
    pub fn stored(&self, sql: &str) -> Vec<String> {
        let database = rusqlite::Connection::open(self.folder.path().join("club.db")).unwrap();
        let sql = format!("WITH found(value) AS ({sql}) SELECT CAST(value AS TEXT) FROM found");
        database.prepare(&sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }
}

/// The same person, somewhere else.
pub fn at(person: &Caller, place: Place) -> Caller {
    Caller { place, ..person.clone() }
}

pub fn seeing_all(person: &Caller) -> Viewer {
    Viewer(person.clone(), Vec::new())
}

pub fn variant(id: &str) -> Variant {
    Variant::by_id(id).unwrap().clone()
}

pub fn game_of(id: &str) -> Challenge {
    Challenge::open(variant(id))
}

pub fn chess_with_clock(clock: &str) -> Challenge {
    Challenge { time_control: Some(clock.parse().unwrap()), ..game_of("chess") }
}

/// Asserts that a use case was refused, and why.
macro_rules! refused {
    ($result:expr, $why:pat) => {
        match $result.map(drop) {
            Err(oddboard::harness::host::Error::Refused($why)) => {}
            other => panic!("expected {}, and got {other:?}", stringify!($why)),
        }
    };
}

pub(crate) use refused;
