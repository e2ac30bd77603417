//! Thousands of live games, stored by the product's own use cases before the bot starts.

use std::ops::Range;
use std::rc::Rc;

use anyhow::Result;
use oddboard::harness::game::{ChannelId, Place, ServerId, UserId};
use oddboard::harness::host::{self, Caller, Challenge, Host, Member, Target, Time, Transaction};
use oddboard::harness::language::Language;
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;
use oddboard::harness::text;

use crate::stand_in::{Channel, Person, World};

const GAMES_A_SERVER: usize = 20;

pub struct Table {
    pub server: u64,
    pub channel: Channel,
    /// In the order of play.
    pub seats: Vec<Person>,
    pub session: Session,
}

pub struct City {
    pub world: Rc<World>,
    pub tables: Vec<Table>,
    /// The table whose move comes next.
    pub cursor: usize,
    pub rng: fastrand::Rng,
}

impl City {
    /// Each game has players of its own, and has run for a number of random moves from `plies`. One that is
    /// not hosted gets a server of its own, to which it is added.
    pub async fn found(games: usize, variants: &[Variant], plies: Range<usize>) -> Result<Self> {
        let world = World::setup().for_load().build();
        let host = Host::open(&world.database(), Time::default())?;
        let (mut tables, mut rng, mut server) = (Vec::new(), fastrand::Rng::with_seed(1), world.server().clone());
        for (number, variant) in variants.iter().cycle().take(games).enumerate() {
            if number % GAMES_A_SERVER == 0 || !variant.is_hosted() {
                server = world.new_server();
            }
            let channel = server.channel();
            let people: Vec<Person> =
                variant.seats().map(|seat| world.person(&format!("Player {number}.{}", seat.index()))).collect();
            let place = Place::Channel { server: ServerId(server.id), channel: ChannelId(channel.id) };
            let callers: Vec<Caller> =
                people.iter().map(|person| Caller::new(UserId(person.id), &person.name, place)).collect();
            if let Some(source) = variant.source().filter(|_| !variant.is_hosted()) {
                let moderator = Caller { is_moderator: true, ..callers[0].clone() };
                let draft = host.propose_game(&moderator, source.to_owned()).await?;
                host.write_lazily(move |tx| tx.adopt_draft(&moderator, draft.id)).await?;
            }
            let (variant, plies, rng) = (variant.clone(), rng.usize(plies.clone()), rng.fork());
            let (session, order) = host.write_lazily(move |tx| seat(tx, &variant, &callers, plies, rng)).await?;
            let seats =
                order.iter().filter_map(|user| people.iter().find(|person| person.id == user.0).cloned()).collect();
            tables.push(Table { server: server.id, channel, seats, session });
        }
        rng.shuffle(&mut tables);
        let city = Self { world: Rc::new(world), tables, cursor: 0, rng };
        // Everything so far counts as announced.
        city.execute("DELETE FROM jobs");
        Ok(city)
    }

    pub fn live(&self) -> usize {
        self.tables.iter().filter(|table| table.session.outcome().is_none()).count()
    }

    pub fn played_moves(&self) -> usize {
        self.tables.iter().map(|table| table.session.plies().len()).sum()
    }

    pub fn stored_moves(&self) -> usize {
        let sql = "SELECT sum(length(moves) - length(replace(moves, ' ', '')) + 1) FROM games WHERE moves != ''";
        self.database().query_row(sql, [], |row| row.get(0)).expect("the games can be counted")
    }

    /// Adds finished games: so many for each live one, among the same people and in the same channel.
    pub fn add_finished_copies(&self, copies: usize) {
        for copy in 1..=copies {
            self.execute(&format!(
                "CREATE TEMP TABLE g AS SELECT * FROM games WHERE state = 'live';
                 CREATE TEMP TABLE s AS SELECT * FROM seats WHERE is_open;
                 UPDATE g SET id = id + {copy} * 1000000, state = 'over', in_library = 1, wake_at = NULL, ended_at = created_at, reason = 'agreement';
                 UPDATE s SET game_id = game_id + {copy} * 1000000, is_open = 0, place = 1;
                 INSERT INTO games SELECT * FROM g; INSERT INTO seats SELECT * FROM s"
            ));
        }
    }

    pub fn execute(&self, sql: &str) {
        self.database().execute_batch(sql).expect("the benchmark's SQL fits the schema");
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.world.database()).expect("the database opens")
    }
}

/// Starts a game and plays it on. Returns it with its players in seat order.
fn seat(
    tx: &mut Transaction<'_>,
    variant: &Variant,
    callers: &[Caller],
    plies: usize,
    mut rng: fastrand::Rng,
) -> host::Result<(Session, Vec<UserId>)> {
    let member =
        |caller: &Caller| Member { user: caller.user, names: caller.names.clone(), roles: Vec::new(), is_bot: false };
    let challenge =
        Challenge { invited: callers[1..].iter().map(member).collect(), ..Challenge::open(variant.clone()) };
    let mut game = tx.challenge(&callers[0], challenge)?.game;
    for caller in &callers[1..] {
        game = tx.accept(caller, game.id())?.game;
    }
    for mv in random_game(game.session(), plies, &mut rng).record() {
        let mover = callers.iter().find(|caller| game.waits_for(caller.user)).expect("someone is to move");
        game = tx.play(mover, Target::Here, &mv, text::reader(Language::English))?.game;
    }
    Ok((game.session().clone(), game.occupants().filter_map(|occupant| occupant.user()).collect()))
}

/// A random game that is still live after `plies` moves. The placing games, which are short, stop early.
fn random_game(opening: &Session, plies: usize, rng: &mut fastrand::Rng) -> Session {
    let plies = if opening.legal()[0].destination().is_some() && opening.legal()[0].origin().is_none() {
        plies % 3
    } else {
        plies
    };
    loop {
        let mut session = opening.clone();
        while let Some(&mv) = rng.choice(session.legal()).filter(|_| session.plies().len() < plies) {
            session.play(mv).expect("a legal move");
        }
        if session.outcome().is_none() {
            return session;
        }
    }
}
