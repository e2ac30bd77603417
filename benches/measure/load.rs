//! The real binary under load, through the stand-in Discord, with durable writes and a picture for every move.
//!
//! `cargo bench -- load [usual | steady | thinking | slow | peak | overload | memory | growth | servers | deadlines | searches
//! | forgetting | heavy | threads]`

pub mod city;
mod crowds;
pub mod gauges;
mod heavy;
mod traffic;

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use futures_util::StreamExt;
use oddboard::harness::rules::Variant;

use crate::stand_in::World;
use city::City;
use gauges::{processor_time, resident};

const USUAL_GAMES: usize = 2_000;
const LIVE_GAMES: usize = 10_000;
const STEADY_RATE: u32 = 100;
const P99_LIMIT: Duration = Duration::from_millis(100);

type Filter = fn(&Variant) -> bool;

pub fn run(args: &[String]) -> Result<()> {
    let wanted = |part: &str| args.is_empty() || args.iter().any(|arg| arg == part);
    crate::block_on(async {
        if wanted("usual") {
            usual().await?;
        }
        if args == ["usual"] {
            return Ok(());
        }
        // Some games end as the moves come, so there are a few more to begin with.
        let mut city = City::found(LIVE_GAMES + LIVE_GAMES / 20, Variant::all(), 0..40).await?;
        println!("ready {:.0?} after starting on {} live games", timed_start(&city.world).await, city.live());
        if wanted("steady") {
            let run = city.play(STEADY_RATE, 60).await;
            println!(
                "steady: {run}; {:.0} MB resident at most; {} still live",
                resident(&city.world).peak,
                city.live()
            );
        }
        if wanted("thinking") {
            thinking(&mut city).await;
        }
        if wanted("slow") {
            crowds::slow_discord(&mut city).await;
        }
        if wanted("peak") {
            // The bot may have just started, with nothing drawn yet.
            city.play(STEADY_RATE, 3).await;
            for rate in (150..).step_by(50) {
                let run = city.play(rate, 8).await;
                println!("peak: {run}");
                if run.failures > 0 || run.percentile(99) > P99_LIMIT {
                    break;
                }
            }
        }
        if wanted("overload") {
            overload(&mut city).await?;
        }
        if wanted("memory") {
            memory(&mut city).await;
        }
        drop(city);
        if wanted("growth") {
            growth().await?;
        }
        if wanted("servers") {
            own_games().await?;
        }
        if wanted("deadlines") {
            crowds::deadlines().await?;
        }
        if wanted("searches") {
            crowds::searches().await?;
        }
        if wanted("forgetting") {
            crowds::forgetting().await?;
        }
        if wanted("heavy") {
            heavy::run().await?;
        }
        if wanted("threads") {
            crowds::threads().await?;
        }
        Ok(())
    })
}

/// The figure by which releases are compared.
async fn usual() -> Result<()> {
    let mut city = City::found(USUAL_GAMES, Variant::all(), 0..40).await?;
    city.world.start_bot().await;
    let run = city.play(STEADY_RATE, 30).await;
    println!("usual: {run}; {:.0} MB resident at most", resident(&city.world).peak);
    Ok(())
}

async fn timed_start(world: &World) -> Duration {
    let started = Instant::now();
    world.start_bot().await;
    started.elapsed()
}

/// The steady load, while a hundred games wait for the strongest level.
async fn thinking(city: &mut City) {
    for number in 0..100 {
        let options = [("game", "triangular".into()), ("computer", 8.into()), ("side", "white".into())];
        let (person, channel) = (city.world.person(&format!("Learner {number}")), city.world.channel());
        person.command(&channel, "/play", options).await;
        person.command(&channel, "/move", [("move", "d44".into())]).await;
    }
    let run = city.play(STEADY_RATE, 20).await;
    println!("thinking: {run}; {:.0} MB resident at most", resident(&city.world).peak);
    city.world.kill();
    city.execute("DELETE FROM games WHERE id IN (SELECT game_id FROM seats WHERE level NOTNULL)");
    city.world.start_bot().await;
}

/// Far more moves than the bot can take: each must be played or turned away, and none lost.
async fn overload(city: &mut City) -> Result<()> {
    let run = city.play(1000, 5).await;
    // The run counts them as unanswered.
    city.world.take_violations();
    println!("overload: {run}; {:.0} MB resident at most", resident(&city.world).peak);
    ensure!(city.stored_moves() == city.played_moves(), "the stored moves are not those that were announced");
    Ok(())
}

/// One interaction in ten is a move. The rest are autocomplete, lists and refusals, from all the players.
async fn memory(city: &mut City) {
    for round in 1..=10 {
        city.play(200, 10).await;
        let chatter = futures_util::stream::iter(0..18_000).map(|number| city.chatter(number)).buffer_unordered(8);
        chatter.count().await;
        println!("memory: {:.1} MB resident after {} interactions", resident(&city.world).now, round * 20_000);
    }
}

/// What a move costs in processor time as the database grows, and as a game does.
async fn growth() -> Result<()> {
    let jester = std::slice::from_ref(Variant::by_id("jester").expect("a hosted game"));
    let mut costs = Vec::new();
    for (games, copies, variants, plies) in [
        (LIVE_GAMES, 0, Variant::all(), 0..40),
        (LIVE_GAMES, 9, Variant::all(), 0..40),
        (150, 0, jester, 39..40),
        (150, 0, jester, 399..400),
    ] {
        let mut city = City::found(games, variants, plies).await?;
        city.add_finished_copies(copies);
        let ready = timed_start(&city.world).await;
        city.play(STEADY_RATE, 3).await;
        costs.push((city.play(STEADY_RATE, 12).await.cost(), ready));
    }
    let [few, many, early, late] = costs[..] else { unreachable!("four were measured") };
    let ratio = |a: Duration, b: Duration| b.as_secs_f64() / a.as_secs_f64();
    println!(
        "growth: a move costs {:.2?} among 10,000 stored games and {:.2?} among 100,000 ({:.2}x)",
        few.0,
        many.0,
        ratio(few.0, many.0)
    );
    println!("growth: ready {:.0?} after starting on 100,000 stored games", many.1);
    println!(
        "growth: in jester, a move from the 40th on costs {:.2?}, and from the 400th {:.2?} ({:.2}x)",
        early.0,
        late.0,
        ratio(early.0, late.0)
    );
    Ok(())
}

/// A thousand servers have each added a game. First those games lie idle, then they get one move in ten, and then all.
async fn own_games() -> Result<()> {
    let parents: Vec<&Variant> = Variant::all().iter().filter(|game| game.source().is_some()).collect();
    let file = |(parent, number): (&&Variant, usize)| {
        Variant::read(&format!("id = 'own-{number}'\ntitle = 'Own {number}'\ninherits = '{}'", parent.id()))
    };
    let own: Result<Vec<Variant>, _> = parents.iter().cycle().zip(0..1000).map(file).collect();
    let own = own.map_err(|error| anyhow!("{error:?}"))?;
    let hosted = Variant::all().iter().cycle().take(LIVE_GAMES - own.len());
    let variants: Vec<Variant> = hosted.chain(&own).cloned().collect();
    let mut city = City::found(variants.len(), &variants, 0..40).await?;
    println!("servers: ready {:.0?} after starting", timed_start(&city.world).await);
    let shares: [(&str, Filter); 3] =
        [("idle", Variant::is_hosted), ("one move in ten", |_| true), ("every move", |game| !game.is_hosted())];
    for (share, is_played) in shares {
        let idle: Vec<_> = city.tables.extract_if(.., |table| !is_played(table.session.variant())).collect();
        city.cursor = 0;
        city.play(STEADY_RATE, 3).await;
        let run = city.play(STEADY_RATE, 20).await;
        println!("servers, {share}: {run}; {:.0} MB resident at most", resident(&city.world).peak);
        city.tables.extend(idle);
        city.rng.shuffle(&mut city.tables);
    }
    Ok(())
}
