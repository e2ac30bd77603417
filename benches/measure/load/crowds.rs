//! Many things that fall due at once, and work that must not hold up moves.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use oddboard::harness::rules::Variant;

use super::STEADY_RATE;
use super::city::City;
use crate::stand_in::{Channel, Message, World};

/// How long it takes until each channel's newest message fits.
async fn time_until(channels: &[Channel], fits: impl Fn(&Message) -> bool) -> Result<Duration> {
    let began = Instant::now();
    while !channels.iter().all(|channel| fits(&channel.last())) {
        ensure!(began.elapsed() < Duration::from_mins(3), "some channels were never told");
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    Ok(began.elapsed())
}

/// Three hundred games run out of time together, while Discord is 150 ms away.
pub async fn deadlines() -> Result<()> {
    let world = World::start().await;
    let channels: Vec<Channel> = (0..300).map(|_| world.channel()).collect();
    for channel in &channels {
        let options = [("game", "chess".into()), ("computer", 1.into()), ("clock", "1h".into())];
        world.person("Learner").command(channel, "/play", options).await;
    }
    world.settle().await;
    world.set_round_trip(Duration::from_millis(150));
    world.advance(Duration::from_hours(2));
    let took = time_until(&channels, |message| message.content.contains("called off")).await?;
    println!("deadlines: all 300 games were told in {took:.1?}");
    Ok(())
}

/// Two hundred games wait for the strongest level.
pub async fn searches() -> Result<()> {
    let world = World::setup().for_load().start().await;
    let (began, channels): (_, Vec<Channel>) = (Instant::now(), (0..201).map(|_| world.channel()).collect());
    let play = |channel, level: i64| {
        let options = [("game", "triangular".into()), ("computer", level.into()), ("side", "black".into())];
        world.person("Learner").command(channel, "/play", options)
    };
    for channel in &channels[1..] {
        play(channel, 8).await;
    }
    let gentle = play(&channels[0], 3).await;
    ensure!(gentle.content.contains("played"), "level 3 did not answer at once");
    time_until(&channels, |message| message.content.contains("played")).await?;
    println!(
        "searches: level 3 answered in {:.0?}, and 200 games at level 8 in {:.1?}",
        gentle.latency,
        began.elapsed()
    );
    Ok(())
}

/// Forty moves a second, while Discord takes two and a half seconds to answer.
pub async fn slow_discord(city: &mut City) {
    city.world.set_round_trip(Duration::from_millis(2500));
    println!("slow: {}", city.play(40, 10).await);
    city.world.set_round_trip(Duration::ZERO);
}

/// The steady load among 300,000 people, of whom one a second is forgotten, at first while a backup holds a snapshot.
pub async fn forgetting() -> Result<()> {
    let mut city = City::found(2000, Variant::all(), 0..40).await?;
    city.execute(
        "CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 10001 UNION ALL SELECT i + 1 FROM c WHERE i < 310000) SELECT i FROM c;
         INSERT INTO players (id) SELECT i FROM n;
         INSERT INTO people SELECT i, format('%-20d', i) FROM n;
         INSERT INTO names SELECT i, (SELECT min(id) FROM servers), format('Player %-121d', i), format('%32s', '') FROM n;",
    );
    city.world.start_bot().await;
    city.play(STEADY_RATE, 3).await;
    let leavers = city.tables.split_off(city.tables.len() - 10);
    let backup = rusqlite::Connection::open(city.world.database())?;
    backup.execute_batch("BEGIN; SELECT count(*) FROM games")?;
    let forget = async {
        let (mut backup, mut confirmed) = (Some(backup), Vec::new());
        for (number, table) in leavers.iter().enumerate() {
            backup.take_if(|_| number == leavers.len() / 2);
            let question = table.seats[0].command(&table.channel, "/forget-me", []).await;
            confirmed.push(table.seats[0].click(&question, "Confirm"));
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        let replies = futures_util::future::join_all(confirmed.into_iter().map(IntoFuture::into_future)).await;
        replies.iter().filter(|reply| reply.content.contains("are gone")).count()
    };
    let (run, forgotten) = tokio::join!(city.play(STEADY_RATE, 10), forget);
    println!("forgetting: {forgotten} of 10 forgotten; {run}; slowest {:.0?}", run.percentile(100));
    Ok(())
}

/// A Swiss of 256 begins, while other servers' boards go through the outbox and Discord is 150 ms away.
pub async fn threads() -> Result<()> {
    let world = World::setup().for_load().start().await;
    let (hall, entrants): (_, Vec<_>) = (world.channel(), (0..256).map(|_| world.person("Entrant")).collect());
    let options = [("game", "chess".into()), ("format", "swiss".into()), ("players", 256.into())];
    let notice = entrants[0].command(&hall, "/tournament open", options).await;
    for entrant in &entrants[1..] {
        entrant.click(&notice, "Join").await;
    }
    // A move of level 7 comes after the command's answer, and so as a message of its own.
    let slowest_board = async || {
        let mut slowest = Duration::ZERO;
        for _ in 0..10 {
            let (channel, began) = (world.new_server().channel(), Instant::now());
            let options = [("game", "troika".into()), ("computer", 7.into()), ("side", "black".into())];
            world.person("Learner").command(&channel, "/play", options).await;
            channel.wait_for(|message| message.content.contains("played")).await;
            slowest = slowest.max(began.elapsed());
        }
        slowest
    };
    world.set_round_trip(Duration::from_millis(150));
    let before = slowest_board().await;
    entrants[0].click(&notice, "Join").await;
    let during = slowest_board().await;
    println!(
        "threads: the slowest of ten boards took {before:.0?} before the Swiss and {during:.0?} as it began, with {} threads made",
        hall.threads().len()
    );
    Ok(())
}
