//! A game in progress, so that a test can begin where it matters.

use std::time::Duration;

use oddboard::harness::notation::{self, Case, pgn};
use oddboard::harness::session::Session;

use crate::stand_in::{Arg, Channel, Message, Person, Reply, World};

pub const DAY: Duration = Duration::from_hours(24);
pub const LAYOUT: &str = "RYBGRYGB/GRGBGYRY/YYBRBBGR/BGRYYRBG/RGBYRGBY/YYGRYYBR/BBRGBGRG/GRYBGRYB";
pub const FOOLS_MATE: &str = "f3 e5 g4 Qh4";

pub type Options<'a> = Vec<(&'a str, Arg)>;

/// A command's options: `options![game = "chess", opponent = &bob]`.
macro_rules! options {
    ($($name:ident = $value:expr),* $(,)?) => {
        vec![$((stringify!($name).trim_start_matches("r#"), $crate::stand_in::Arg::from($value))),*]
    };
}

pub(crate) use options;

pub struct Table {
    pub channel: Channel,
    /// In the order of play.
    pub seats: Vec<Person>,
    /// The game as the players believe it to stand.
    pub session: Session,
    /// The newest board.
    pub board: Message,
    pub id: i64,
}

impl Table {
    /// A game among new people, in a new channel.
    pub async fn start(world: &World, game: &str, options: Options<'_>) -> Self {
        let seats = oddboard::harness::rules::Variant::by_id(game).unwrap().seats().len();
        let people = world.people::<3>();
        Self::among(&world.channel(), &people.iter().take(seats).collect::<Vec<_>>(), game, options).await
    }

    /// The first of the people challenges the others, who accept.
    pub async fn among(channel: &Channel, people: &[&Person], game: &str, mut options: Options<'_>) -> Self {
        options.push(("game", game.into()));
        options.extend(["opponent", "third"].into_iter().zip(people[1..].iter().map(|&person| person.into())));
        let challenge = people[0].command(channel, "/play", options).await;
        let mut board = challenge.message.clone();
        for person in &people[1..] {
            board = person.click(&challenge, "Accept").await.message;
        }
        Self::at(channel, people, board).await
    }

    /// Joins a game that has begun, and learns its seats and layout as a player could.
    pub async fn at(channel: &Channel, people: &[&Person], board: Message) -> Self {
        let file = people[0].command(channel, "/export", []).await.message.attachments.remove(0);
        let opened = pgn::read(&file.bytes).unwrap();
        let seated = |name: &String| people.iter().find(|person| person.name == *name).map(|&person| person.clone());
        let seats = opened.heading.names.iter().filter_map(seated).collect();
        let id = file.name.trim_end_matches(".pgn").rsplit('-').next().unwrap().parse().unwrap();
        Self { channel: channel.clone(), seats, session: opened.session, board, id }
    }

    pub fn people<const N: usize>(&self) -> [Person; N] {
        std::array::from_fn(|seat| self.seats[seat].clone())
    }

    pub fn mover(&self) -> &Person {
        &self.seats[self.session.to_move().unwrap().index()]
    }

    /// Each move is typed by whoever is to move, and must be accepted.
    pub async fn play(&mut self, moves: &str) -> &Message {
        for text in moves.split_whitespace() {
            let reply = self.mover().command(&self.channel, "/move", options![r#move = text]).await;
            assert!(!reply.ephemeral, "{text} was refused: {}", reply.content);
            self.follow(text);
            self.board = reply.message;
        }
        &self.board
    }

    /// Notes a move that was made in some other way.
    pub fn follow(&mut self, text: &str) {
        self.session.play(notation::read(&self.session, text, Case::Decides).unwrap()).unwrap();
    }

    /// Plays the first legal move, so many times.
    pub async fn play_any(&mut self, moves: usize) {
        for _ in 0..moves {
            self.play(&self.session.legal()[0].canonical(self.session.board())).await;
        }
    }

    pub async fn resign(&mut self, seat: usize) -> &Message {
        let question = self.seats[seat].command(&self.channel, "/resign", []).await;
        self.seats[seat].click(&question, "Confirm").await;
        self.board = self.channel.wait_after(question.id, |_| true).await;
        &self.board
    }

    /// The moves that the bot has stored.
    pub async fn record(&self) -> Vec<String> {
        let file = self.seats[0].command(&self.channel, "/export", options![id = self.id]).await;
        pgn::read(&file.attachments[0].bytes).unwrap().session.record()
    }
}

/// Asserts that a reply is private and holds these words.
#[track_caller]
pub fn refused(reply: Reply, words: &str) {
    assert!(reply.ephemeral, "it is public: {}", reply.content);
    says(&reply, words);
}

#[track_caller]
pub fn says(message: &Message, words: &str) {
    assert!(message.content.contains(words), "expected {words:?} in:\n{}", message.content);
}

pub fn saying(words: &str) -> impl Fn(&Message) -> bool {
    move |message| message.content.contains(words)
}

pub fn has_board(message: &Message) -> bool {
    message.attachments.iter().any(|file| file.bytes.starts_with(b"\x89PNG") && !file.alt.is_empty())
}

/// The label that holds these words, among a message's buttons and menus.
#[track_caller]
pub fn label(message: &Message, words: &str) -> String {
    let options = message.selects.iter().flat_map(|menu| &menu.options).map(|option| option.label.as_str());
    let found = message.labels().into_iter().chain(options).find(|label| label.contains(words));
    found.unwrap_or_else(|| panic!("no choice holds {words:?} in {message}")).to_owned()
}

/// The first column of a query on the bot's database, as text.
pub fn query(world: &World, sql: &str) -> Vec<String> {
    let database = rusqlite::Connection::open(world.database()).unwrap();
    let mut statement =
        database.prepare(&format!("WITH found(value) AS ({sql}) SELECT CAST(value AS TEXT) FROM found")).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// Waits until a query gives these rows, for what the bot does without a word.
pub async fn until_stored(world: &World, sql: &str, rows: &[&str]) {
    world.until(&format!("{sql} to give {rows:?}"), || query(world, sql) == rows).await;
}

/// Waits until no message is owed. One that is would be merged with the next, or hold up a command's answer.
pub async fn all_told(world: &World) {
    until_stored(world, "SELECT count(*) FROM jobs WHERE kind NOT IN ('archive', 'call', 'offer message')", &["0"])
        .await;
}
