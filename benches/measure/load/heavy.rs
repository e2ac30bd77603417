//! Five people send the heaviest input that is allowed, as fast as they may, while everyone else plays on.

use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::future::join_all;
use oddboard::harness::notation::pgn::{self, Heading};
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;
use tokio::time::{Instant, sleep, sleep_until};

use super::STEADY_RATE;
use super::city::City;
use crate::stand_in::{Arg, Channel, Person, Reply, Sent, World};

const SENDERS: usize = 5;
const SECONDS: u32 = 20;
/// What the bot takes from one person at once, and the pause that keeps them within its rates.
const AT_ONCE: usize = 8;
const PAUSE: Duration = Duration::from_millis(800);
const MOST_MOVES: usize = 2000;
const MOST_UPLOAD_BYTES: usize = 256 << 10;

const QUEENS: &str = include_str!("../../../tests/games/queens.toml");
/// A position of `queens.toml` in which each side has nearly the 1,000 legal moves that are allowed.
const FULL_HANDS: &str = "k15/pp14/16/16/3qqq1rrr1bbb2/16/16/3QQQ1RRR1BBB2/16/16/PP14/K15[QRBNPqrbnp] w - - 0 1";

#[derive(Clone, Copy, Debug)]
enum Input {
    Advice,
    Typing,
    Reviews,
    Puzzles,
    Games,
    Encodings,
}

struct Sender {
    person: Person,
    channel: Channel,
}

pub async fn run() -> Result<()> {
    let long_game = long_game()?;
    for input in [Input::Advice, Input::Typing, Input::Reviews, Input::Puzzles, Input::Games, Input::Encodings] {
        let mut city = City::found(2000, Variant::all(), 0..40).await?;
        let world = Rc::clone(&city.world);
        world.start_bot().await;
        let senders = join_all((0..SENDERS).map(|_| Sender::with_server(&world))).await;
        city.play(STEADY_RATE, 3).await;
        let until = Instant::now() + Duration::from_secs(SECONDS.into());
        let sending = join_all(senders.iter().map(|sender| sender.send(&world, input, &long_game, until)));
        let (run, sent, learner) = tokio::join!(city.play(STEADY_RATE, SECONDS), sending, learn(&world, until));
        println!("heavy, {input:?}: {} sent; {run}; level 1 answered within {learner:.0?}", sent.iter().sum::<usize>());
        // Some of the senders' own work is still waiting.
        world.kill();
        world.take_violations();
    }
    Ok(())
}

/// As many moves as a study holds, with a position at the limit after each.
fn long_game() -> Result<String> {
    let variant = Variant::read(QUEENS).map_err(|error| anyhow!("{error:?}"))?;
    let setup = variant.read_fen(FULL_HANDS).map_err(|error| anyhow!("{error:?}"))?;
    let mut session = Session::new(&variant, setup).map_err(|error| anyhow!("{error:?}"))?;
    ensure!((900..=1000).contains(&session.legal().len()), "it has {} legal moves", session.legal().len());
    for mv in ["a1-b1", "a12-b12", "b1-a1", "b12-a12"].into_iter().cycle().take(MOST_MOVES - 4) {
        session.play(session.legal_move(mv).context("the kings can go to and fro")?)?;
    }
    Ok(pgn::write(&session, &Heading::default()))
}

/// The slowest answer of level 1, to people who start a game five times a second.
async fn learn(world: &World, until: Instant) -> Duration {
    let mut slowest = Duration::ZERO;
    while Instant::now() < until {
        let (channel, options) =
            (world.channel(), [("game", "chess".into()), ("computer", 1.into()), ("side", "black".into())]);
        let reply = world.person("Learner").command(&channel, "/play", options).await;
        slowest = slowest.max(if reply.content.contains("played") { reply.latency } else { Duration::MAX });
        sleep(Duration::from_millis(200)).await;
    }
    slowest
}

impl Sender {
    /// Someone who has added the heavy game to a server of their own.
    async fn with_server(world: &World) -> Self {
        let (person, server) = (world.person("Sender"), world.new_server());
        server.make_moderator(&person);
        let sender = Self { person, channel: server.channel() };
        let draft = sender.command("/admin games", [("file", world.upload(QUEENS))]).await;
        sender.person.click(&draft, "Confirm").await;
        sender
    }

    fn command<'a>(&self, path: &'a str, options: impl IntoIterator<Item = (&'a str, Arg)>) -> Sent {
        self.person.command(&self.channel, path, options)
    }

    async fn study(&self, file: Arg) -> Reply {
        let study = self.command("/study", [("file", file)]).await;
        self.person.click(&study, "Last").await
    }

    /// Returns how many interactions were sent.
    async fn send(&self, world: &World, input: Input, long_game: &str, until: Instant) -> usize {
        let study = self.study(world.upload(long_game)).await;
        let latin1 = b"[A \"\xE9\"]*".repeat(MOST_UPLOAD_BYTES / 8);
        let once = async || match input {
            Input::Typing => drop(self.person.autocomplete(&self.channel, "/study", [("move", "Q".into())]).await),
            Input::Advice => drop(self.person.click(&study, "Ask the computer").outcome().await),
            Input::Reviews => drop(self.person.click(&study, "Review").outcome().await),
            Input::Puzzles => drop(self.command("/puzzle", [("game", "queens".into())]).outcome().await),
            Input::Games => {
                let start = [("game", "queens".into()), ("fen", FULL_HANDS.into()), ("side", "black".into())];
                drop(self.command("/play", start.into_iter().chain([("computer", 8.into())])).outcome().await);
            }
            Input::Encodings => drop(self.command("/study", [("file", world.upload(latin1.clone()))]).outcome().await),
        };
        let lane = async |number: usize| {
            sleep(PAUSE * number as u32 / AT_ONCE as u32).await;
            let mut sent = 0;
            while Instant::now() < until {
                sent += 1;
                tokio::select! {
                    _ = async { tokio::join!(once(), sleep(PAUSE)) } => {}
                    () = sleep_until(until) => {}
                }
            }
            sent
        };
        join_all((0..AT_ONCE).map(lane)).await.into_iter().sum()
    }
}
