//! From a position to PNG bytes, beside python-chess with CairoSVG; then replays, and the cache at its fullest.

use std::convert::Infallible;
use std::hint::black_box;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use oddboard::harness::picture::{self, Marks, Theme, View};
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;

/// Of the game that is timed.
const MOVES: usize = 40;
/// Everything is timed in each round, so that a busy spell hurts all alike, and its best round counts.
const ROUNDS: usize = 3;
/// Pictures that fill the cache. Their names use every letter of the font many times over.
const VARIED: usize = 4000;

/// Of one picture.
#[derive(Clone, Copy)]
struct Cost {
    millis: f64,
    mean_kb: f64,
}

impl Cost {
    const UNKNOWN: Self = Self { millis: f64::INFINITY, mean_kb: 0.0 };

    fn improve(&mut self, other: Self) {
        if other.millis < self.millis {
            *self = other;
        }
    }
}

pub fn run(_args: &[String]) -> Result<()> {
    let view = View { names: ["Player One", "Player Two", "Player Three"].map(String::from).into(), ..View::default() };
    boards(&view)?;
    replays(&view);
    cache();
    Ok(())
}

fn boards(view: &View) -> Result<()> {
    let games: Vec<Session> = Variant::all().iter().map(|variant| random_game(variant, MOVES)).collect();
    let chess = games.iter().position(|game| game.variant().has_standard_notation()).context("chess is not hosted")?;
    let start = ThreadTime::now();
    black_box(picture::board(&games[chess], view));
    println!("The first picture, with nothing cached: {:.1} ms\n", millis_since(start));

    let moments: Vec<Vec<Session>> = games.iter().map(moments).collect();
    let largest = |game: &Vec<Session>| game.iter().map(|moment| picture::board(moment, view).png.len()).max();
    let largest: Vec<usize> = moments.iter().filter_map(largest).collect();
    let (mut costs, mut peer_cost) = (vec![Cost::UNKNOWN; games.len()], Cost::UNKNOWN);
    for _ in 0..ROUNDS {
        costs.iter_mut().zip(&moments).for_each(|(cost, game)| cost.improve(time(game, view)));
        peer_cost.improve(peer(&games[chess])?);
    }

    println!("| Game | ms | Times chess | Mean kB | Largest kB |\n|---|---|---|---|---|");
    for ((game, Cost { millis, mean_kb }), largest) in games.iter().zip(&costs).zip(largest) {
        let (id, ratio) = (game.variant().id(), millis / costs[chess].millis);
        println!("| `{id}` | {millis:.2} | {ratio:.2} | {mean_kb:.1} | {:.1} |", largest as f64 / 1e3);
    }
    let Cost { millis, mean_kb } = peer_cost;
    println!("| python-chess and CairoSVG | {millis:.0} | {:.0} | {mean_kb:.1} | |", millis / costs[chess].millis);
    Ok(())
}

fn time(moments: &[Session], view: &View) -> Cost {
    let start = ThreadTime::now();
    let bytes: usize = moments.iter().map(|moment| picture::board(moment, view).png.len()).sum();
    let count = moments.len() as f64;
    Cost { millis: millis_since(start) / count, mean_kb: bytes as f64 / count / 1e3 }
}

fn peer(game: &Session) -> Result<Cost> {
    const NEEDS: &str = "the peer needs Python 3, and `pip install chess cairosvg`";
    let script = include_str!("pictures_peer.py");
    let output = Command::new("python3").args(["-c", script]).args(game.record()).output().context(NEEDS)?;
    ensure!(output.status.success(), "{NEEDS}: {}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout)?;
    let (seconds, bytes) = printed.trim().split_once(' ').context("the peer printed no figures")?;
    Ok(Cost { millis: seconds.parse::<f64>()? * 1e3, mean_kb: bytes.parse::<f64>()? / 1e3 })
}

fn replays(view: &View) {
    println!("\n| Replay | Moves | Seconds | MB | Last picture, ms |\n|---|---|---|---|---|");
    let three = Variant::all().iter().filter(|variant| variant.id() == "tri-chess-3");
    for game in three.flat_map(|variant| [100, 5000].map(|moves| random_game(variant, moves))) {
        let start = ThreadTime::now();
        let megabytes = picture::replay(&game, view).len() as f64 / 1e6;
        let (id, moves, seconds) = (game.variant().id().to_owned(), game.plies().len(), millis_since(start) / 1e3);
        println!("| `{id}` | {moves} | {seconds:.2} | {megabytes:.2} | {:.2} |", time(&vec![game; 20], view).millis);
    }
}

/// Draws every game in every facing and theme, with marks, and names from all over the font.
fn cache() {
    let mut random = fastrand::Rng::with_seed(1);
    let games: Vec<_> = Variant::all().iter().flat_map(|variant| moments(&random_game(variant, 400))).collect();
    let mut name =
        || (0..12).map(|_| if random.bool() { random.char(' '..='ԯ') } else { random.char('Ḁ'..='῾') }).collect();
    for (index, game) in games.iter().cycle().take(VARIED).enumerate() {
        let moves = game.legal().iter().take(64).copied().collect();
        let view = View {
            facing: game.variant().seats().cycle().nth(index % 6),
            theme: Theme::ALL[index / 6 % 2],
            names: game.variant().seats().map(|_| name()).collect(),
            marks: if index % 5 == 0 { Marks::Numbered(moves) } else { Marks::Reach(moves) },
            ..View::default()
        };
        black_box(picture::board(game, &view));
    }
    let megabytes = picture::cached_bytes() as f64 / 1e6;
    println!("\nThe cache, after {VARIED} pictures of every game, facing and theme: {megabytes:.1} MB");
}

/// Random moves from a fixed seed. Draws that come by themselves are set aside.
fn random_game(variant: &'static Variant, moves: usize) -> Session {
    let (mut random, mut game) = (fastrand::Rng::with_seed(1), Session::dealt(variant, 1));
    while game.plies().len() < moves
        && let Some(&mv) = random.choice(game.legal())
        && game.play(mv).is_ok()
    {
        game.play_on();
    }
    game
}

/// The game at its start, and after every move.
fn moments(game: &Session) -> Vec<Session> {
    let mut moments = Vec::new();
    let Ok(()) = game.retrace::<Infallible>(|moment| {
        moments.push(moment.clone());
        Ok(())
    });
    moments
}

fn millis_since(start: ThreadTime) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}
