//! The web board of the real binary: 2,000 open boards at 100 moves a second, and the size of a first visit.
//!
//! `cargo bench -- web [SECONDS]`

#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../../tests/bot/web/client.rs"]
mod client;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use client::{Events, Visitor, free_port};
use oddboard::harness::game::{ChannelId, Place, ServerId, UserId};
use oddboard::harness::host::{Caller, Host, Target, Time};
use oddboard::harness::rules::Variant;
use oddboard::harness::session::Session;
use serde_json::json;
use tokio::sync::watch;

use crate::load::city::City;
use crate::load::gauges::{processor_time, resident};

const BOARDS: usize = 2000;
const MOVES_A_SECOND: u32 = 100;

/// The serial of the last frame that a board was sent, and when that first came.
type Seen = watch::Receiver<(u64, Instant)>;

struct Table {
    session: Session,
    /// In the order of play.
    seats: Vec<(Visitor, Seen)>,
}

pub fn run(args: &[String]) -> Result<()> {
    let seconds = args.first().map_or(Ok(30), |seconds| seconds.parse())?;
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // Each board is an open file here too.
        let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum })?;
    }
    crate::block_on(async {
        let address = format!("127.0.0.1:{}", free_port());
        let site = Visitor::at(&format!("http://{address}"));
        let mut city = City::found(games_for(BOARDS), Variant::all(), 0..40).await?;
        city.world.set_env("ODDBOARD_WEB", address);
        city.world.set_env("ODDBOARD_WEB_URL", &site.url);
        let links = make_links(&city, &site).await?;
        // Fast games, whose clocks outlast the run.
        city.execute("UPDATE games SET clock = 3000, increment = 3; UPDATE seats SET allowance_ms = 3000000");
        city.world.start_bot().await;
        let largest = city.tables.iter().zip(&links).max_by_key(|(table, _)| table.session.board().size());
        first_visit(&site, &largest.context("no games")?.1[0]).await?;

        let (mut tables, mut in_sight) = (Vec::new(), Vec::new());
        for (table, visitors) in city.tables.iter().zip(links) {
            let mut seats = Vec::new();
            for visitor in visitors {
                let seen = follow(visitor.open_board().await).await?;
                in_sight.push(visitor.look().await);
                seats.push((visitor, seen));
            }
            tables.push(Table { session: table.session.clone(), seats });
        }
        let boards: usize = tables.iter().map(|table| table.seats.len()).sum();
        play(&mut tables, &mut city.rng, 3).await?;
        let (began, before) = (Instant::now(), processor_time(&city.world));
        let mut delays = play(&mut tables, &mut city.rng, seconds).await?;
        let (took, cost) = (began.elapsed(), (processor_time(&city.world) - before) / delays.len() as u32);
        delays.sort_unstable();
        let [median, p99, worst] = [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
        println!(
            "{boards} open boards, {} moves in {took:.1?}: from a move to the rival's board p50 {median:.1?}, \
             p99 {p99:.1?}, worst {worst:.1?}; {cost:.2?} of processor time a move; {:.0} MB resident at most",
            delays.len(),
            resident(&city.world).peak
        );
        Ok(())
    })
}

/// How many games, of each kind in turn, have so many seats.
fn games_for(boards: usize) -> usize {
    let seats = |games| Variant::all().iter().cycle().take(games).map(|game| game.seats().len()).sum::<usize>();
    (0..boards).find(|&games| seats(games) >= boards).unwrap_or(boards)
}

/// For each seat of each game. They come through one proxy, each from an address of their own.
async fn make_links(city: &City, site: &Visitor) -> Result<Vec<Vec<Visitor>>> {
    let (host, mut links, mut addresses) = (Host::open(&city.world.database(), Time::default())?, Vec::new(), 0..);
    for table in &city.tables {
        let place = Place::Channel { server: ServerId(table.server), channel: ChannelId(table.channel.id) };
        let mut visitors = Vec::new();
        for (person, number) in table.seats.iter().zip(&mut addresses) {
            let caller = Caller::new(UserId(person.id), &person.name, place);
            let link = host.write_lazily(move |tx| tx.make_link(&caller, tx.live_game(&caller, Target::Here)?)).await?;
            let client = site.with_header("x-forwarded-for", &format!("2001:db8:{number:x}::1"));
            visitors.push(client.by(&format!("{}/game/{}#{}", site.url, link.game.id(), link.secret)));
        }
        links.push(visitors);
    }
    Ok(links)
}

/// Reads a board's stream for ever, as its page would.
async fn follow(mut events: Events) -> Result<Seen> {
    // Parsing each whole frame would take the processor from the bot.
    let serial = |frame: String| frame.split_once("\"serial\":")?.1.split(',').next()?.parse::<u64>().ok();
    let (seen, board) =
        watch::channel((events.next_text().await.and_then(serial).context("no board")?, Instant::now()));
    tokio::spawn(async move {
        while let Some(serial) = events.next_text().await.and_then(serial) {
            if serial != seen.borrow().0 {
                seen.send_replace((serial, Instant::now()));
            }
        }
    });
    Ok(board)
}

/// Moves are sent on schedule whether or not the earlier ones have been answered, and timed from when they were due.
async fn play(tables: &mut [Table], rng: &mut fastrand::Rng, seconds: u32) -> Result<Vec<Duration>> {
    let (mut schedule, mut moves) = (tokio::time::interval(Duration::from_secs(1) / MOVES_A_SECOND), Vec::new());
    let mut turns = (0..tables.len()).cycle();
    for _ in 0..seconds * MOVES_A_SECOND {
        let due = schedule.tick().await.into_std();
        let live = |index: usize| Some((index, tables[index].session.to_move()?.index()));
        let (index, seat) = turns.by_ref().take(tables.len()).find_map(live).context("no game is live")?;
        let Table { session, seats } = &mut tables[index];
        let mv = *rng.choice(session.legal()).context("no move")?;
        let (text, (mover, seen)) = (mv.canonical(session.board()), seats[seat].clone());
        session.play(mv)?;
        let rival = session.to_move().map(|next| next.index()).filter(|&next| next != seat);
        let (mut rival, serial) = (seats[rival.unwrap_or((seat + 1) % seats.len())].1.clone(), seen.borrow().0);
        moves.push(tokio::spawn(async move {
            mover.play(&text, &json!(serial)).await;
            rival.wait_for(|seen| seen.0 > serial).await.map(|seen| seen.1 - due)
        }));
    }
    let mut delays = Vec::new();
    for delay in moves {
        delays.push(delay.await?.context("a board's stream has ended")?);
    }
    Ok(delays)
}

/// The bodies that a browser with nothing in its cache is sent.
async fn first_visit(site: &Visitor, player: &Visitor) -> Result<()> {
    let size = async |path: &str| {
        let response = site.with_header("accept-encoding", "gzip").get(path).await;
        ensure!(response.headers().contains_key("content-encoding"), "{path} did not come as a browser gets it");
        Ok(response.bytes().await?.len())
    };
    let page = site.get("/").await.text().await?;
    let mut files: Vec<&str> = page.split('"').filter(|part| part.starts_with("/assets/")).collect();
    files.sort_unstable();
    files.dedup();
    let mut shared = size("/").await?;
    for file in files {
        shared += size(file).await?;
    }
    let board = player.open_board().await.next_text().await.context("no board")?.len();
    let [shared, list, board] = [shared, size("/api/catalogue").await?, board].map(|bytes| bytes as f64 / 1000.0);
    println!(
        "first visit: {shared:.0} kB of page, styles and scripts; {:.0} kB with the list of games, {:.0} kB with the largest board",
        shared + list,
        shared + board
    );
    Ok(())
}
