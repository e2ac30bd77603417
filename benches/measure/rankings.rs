//! Leaderboards and profiles through the real binary, with 100,000 players and a million games on one server.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use oddboard::harness::rules::Variant;
use oddboard::harness::store::{Ranking, Store};

use crate::stand_in::{Reply, World};

/// Playing a million games would take hours, so their rows are made up, with every index in place. Half are chess.
/// Player 1 has one game in 200, and the others about twenty each.
const POPULATE: &str = "
    PRAGMA synchronous = OFF; PRAGMA cache_size = -2000000; BEGIN;
    INSERT INTO servers (id) VALUES (:server);
    CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 1000000) SELECT i FROM c;
    INSERT INTO players (id) SELECT i FROM n WHERE i <= 100000;
    INSERT INTO people SELECT id, format('%-20d', CASE id WHEN 1 THEN :veteran WHEN 2 THEN :caller ELSE id END) FROM players;
    INSERT INTO names SELECT id, :server, format('Player %-121d', id), format('%32s', '') FROM players;
    INSERT INTO games (id, variant, revision, state, serial, server_id, channel_id, is_private, clock, rated, touch,
            seats_shown, layout_chosen, assisted, created_at, timer_since_ms, reminded, ended_at, reason, voided, moves, in_library)
        SELECT i, iif(i / 7 % 2, 'chess', :variants ->> (i / 14 % json_array_length(:variants))), 1, 'over', 1, :server, :channel,
            0, 0, 1, 0, 0, 0, 0, unixepoch() - 1000000 + i, 0, 0, unixepoch() - 1000000 + i, 'resignation', 0, :moves, 1 FROM n;
    INSERT INTO seats SELECT i, seat, iif(seat, 3 + (i * 7919 + 1) % 49999 * 2, iif(i % 200, 2 + i * 104729 % 49999 * 2, 1)),
            NULL, 1, NULL, 0, 0, 0, 1 + (i / 3 + seat) % 2, NULL, NULL, '[]', NULL FROM n, (SELECT 0 AS seat UNION SELECT 1);
    INSERT INTO rated_games SELECT id, id, server_id, variant, id, ended_at, 1.0 FROM games;
    INSERT INTO rating_history SELECT :server, player_id, variant, id, ended_at, 1500.0, 1200.0 + abs(random() % 600), 100.0
        FROM games JOIN seats ON game_id = id ORDER BY 2, 3, 4;
    INSERT INTO leaderboards SELECT :server, variant, player_id, abs(random() % 2000000), count(*), 0, 0
        FROM rating_history GROUP BY 2, 3;
    INSERT INTO leaderboards SELECT :server, value, players.id, iif(players.id < 3, 0, abs(random() % 2000000)), 10, 0, 10
        FROM players, json_each(json_array('overall', ':month'));
    COMMIT";

pub fn run(_: &[String]) -> Result<()> {
    crate::block_on(async {
        let world = World::setup().for_load().build();
        let ([veteran, caller], channel) = (world.people(), world.channel());
        drop(Store::open(&world.database(), |_| Ok(()))?);
        let two_seats: Vec<&str> =
            Variant::all().iter().filter(|game| game.seats().len() == 2).map(|game| game.id()).collect();
        let values = [
            (":server", world.server().id.to_string()),
            (":channel", channel.id.to_string()),
            (":veteran", veteran.id.to_string()),
            (":caller", caller.id.to_string()),
            (":variants", format!("'{}'", serde_json::json!(two_seats))),
            (":moves", format!("'{}'", ["g1-f3 g8-f6 f3-g1 f6-g8"; 10].join(" "))),
            (":month", Ranking::month_of(oddboard::harness::host::Time::default().now()).to_string()),
        ];
        let script = values.iter().fold(POPULATE.to_owned(), |script, (name, value)| script.replace(name, value));
        rusqlite::Connection::open(world.database())?.execute_batch(&script)?;

        let started = Instant::now();
        world.start_bot().await;
        println!(
            "ready {:.0?} after starting on {} MB",
            started.elapsed(),
            world.database().metadata()?.len() / 1_000_000
        );
        let page = caller.command(&channel, "/leaderboard", []).await;
        let (caller, channel) = (&caller, &channel);
        let ask = |command: &'static str, options: Vec<_>| {
            async move || caller.command(channel, command, options.clone()).await
        };
        time("overall", "of 10000", ask("/leaderboard", vec![])).await?;
        time("one game", "Chess · page 1", ask("/leaderboard", vec![("game", "chess".into())])).await?;
        time("the month", "of 10000", ask("/leaderboard", vec![("view", "month".into())])).await?;
        let last_page = async || caller.forge(&page, r#"1{"leaderboard":[null,"rating",9998]}"#, &[]).await;
        time("the last page but one", "page 9999", last_page).await?;
        time("a profile of 20 games", "Recent games", ask("/profile", vec![])).await?;
        time("a profile of 5,000 games", "Recent games", ask("/profile", vec![("user", (&veteran).into())])).await
    })
}

pub async fn time(what: &str, expected: &str, ask: impl AsyncFn() -> Reply) -> Result<()> {
    let mut times: Vec<Duration> = Vec::new();
    for _ in 0..15 {
        let reply = ask().await;
        ensure!(reply.content.contains(expected), "{what} gave: {}", reply.content);
        times.push(reply.latency);
    }
    let first = times[0];
    times.sort();
    println!(
        "{what}: first {first:.1?}, median {:.1?}, slowest {:.1?}",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
