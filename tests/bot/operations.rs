//! Starting, stopping, watching and backing up.

use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::stand_in::{Fault, Route, TOKEN, World};
use crate::table::*;

#[tokio::test]
async fn without_a_good_token_it_exits_at_once_and_says_what_to_do() {
    let world = World::setup().build();
    for (token, why) in
        [("", "no bot token"), ("wrong.token.here", "rejected the token"), ("two\nlines", "no token has")]
    {
        world.set_env("DISCORD_TOKEN", token);
        let exit = world.run(&[]).await;
        assert_eq!(exit.status.code(), Some(1));
        assert!(
            [why, "discord.com/developers", "oddboard play"].iter().all(|words| exit.stderr.contains(words)),
            "{}",
            exit.stderr
        );
    }
}

#[tokio::test]
async fn the_token_may_come_from_a_file_and_either_signal_stops_it_cleanly() {
    let world = World::setup().build();
    world.unset_env("DISCORD_TOKEN");
    std::fs::write(world.home().join("secret"), format!("{TOKEN}\n")).unwrap();
    for (dotenv, signal) in
        [(format!("DISCORD_TOKEN={TOKEN}"), "TERM"), ("DISCORD_TOKEN_FILE=secret".to_owned(), "INT")]
    {
        std::fs::write(world.home().join(".env"), dotenv).unwrap();
        world.start_bot().await;
        let exit = world.stop_with(signal).await;
        assert!(exit.status.success(), "{}", exit.stderr);
        assert!(exit.stdout.contains("scope=bot&permissions=309237763072"));
    }
}

#[tokio::test]
async fn a_second_copy_is_refused_but_a_backup_works() {
    let world = World::start().await;
    let second = world.run(&["run"]).await;
    assert!(second.status.code() == Some(1) && second.stderr.contains("already running"), "{}", second.stderr);
    assert!(world.run(&["backup", "copy.db"]).await.status.success());
    assert!(world.run(&["backup", "copy.db"]).await.stderr.contains("exists already"));
}

pub async fn get(world: &World, path: &str) -> String {
    let log = world.log();
    let address = log.split(r#""address":""#).nth(1).unwrap().split('"').next().unwrap();
    let mut stream = tokio::net::TcpStream::connect(address).await.unwrap();
    stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).await.unwrap();
    response
}

#[tokio::test]
async fn health_metrics_and_json_logs_tell_how_it_is_and_hold_no_token() {
    let world = World::setup()
        .env("ODDBOARD_HTTP", "127.0.0.1:0")
        .env("ODDBOARD_LOG", "json")
        .env("RUST_LOG", "trace")
        .start()
        .await;
    let mut table = Table::start(&world, "chess", options![]).await;
    world.fail(Route::Answer, 1, Fault::Disconnect);
    table.play("e4").await;
    world.settle().await;
    assert!(get(&world, "/healthz").await.contains(" 200 "));
    assert!(get(&world, "/metrics").await.contains("oddboard_moves_total{game=\"chess\"} 1"));

    let intruder = rusqlite::Connection::open(world.database()).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(get(&world, "/healthz").await.contains(" 503 "));
    world.go_down();
    world.until("the bot to notice", || world.log().contains("the gateway is away")).await;
    let faults = get(&world, "/healthz").await;
    assert!(faults.contains("gateway is not connected") && faults.contains("database"), "{faults}");
    drop(intruder);
    // Dropping the world searches the log for tokens.
    assert!(world.terminate().await.stderr.lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
}

#[tokio::test]
async fn when_discord_asks_for_more_shards_every_one_is_served() {
    let world = World::start().await;
    let servers: Vec<_> = (0..2500).map(|_| world.new_server()).collect();
    world.set_shards(2);
    // The session ends, and the next login is refused with 4011.
    world.close_gateway(Some(4009));
    world.until("a new login", || world.log().contains("logging in anew")).await;
    world.until("the first shard", || world.log().contains("shard=0 shards=2")).await;
    world.ready().await;
    for shard in 0..2 {
        let server = servers.iter().find(|server| (server.id >> 22) % 2 == shard).unwrap();
        assert!(has_board(
            &*world.person("Alice").command(&server.channel(), "/play", options![game = "chess", computer = 1]).await
        ));
    }
}

#[tokio::test]
async fn a_bot_that_is_restarted_again_and_again_slows_its_logins() {
    let world = World::start().await;
    world.kill();
    let again = "INSERT INTO logins SELECT at, 100 FROM logins";
    rusqlite::Connection::open(world.database()).unwrap().execute(again, []).unwrap();
    let _waiting = world.spawn(&["run"]);
    world.until("the bot to wait", || world.log().contains("logins_today=101 seconds=120")).await;
    assert_eq!(world.logins(), 1);
}

#[tokio::test]
async fn health_fails_while_the_disk_is_full() {
    let world = World::setup().env("ODDBOARD_HTTP", "127.0.0.1:0").env("ODDBOARD_LOG", "json").build();
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    world.adopt(world.spawn_under(&["/bin/sh", "-c", r#"trap "" XFSZ; exec "$0""#], &[])).await;
    let limit = |bytes: &str| {
        let limit = [format!("--pid={}", world.pid()), format!("--fsize={bytes}:")];
        assert!(std::process::Command::new("prlimit").args(limit).status().unwrap().success());
    };
    limit("8192");
    let response = get(&world, "/healthz").await;
    assert!(response.contains(" 503 ") && response.contains("disk is full"), "{response}");
    limit("unlimited");
    wait_for_health(&world, " 200 ").await;
}

#[tokio::test]
async fn the_health_command_asks_the_running_bot() {
    let world = World::setup().env("ODDBOARD_HTTP", format!("127.0.0.1:{}", crate::web::free_port())).start().await;
    world.until("the gateway", || world.log().contains(": ready")).await;
    assert!(world.run(&["health"]).await.status.success());
    world.go_down();
    world.until("the bot to notice", || world.log().contains("the gateway is away")).await;
    assert!(world.run(&["health"]).await.stderr.contains("gateway is not connected"));
    world.kill();
    let exit = world.run(&["health"]).await;
    assert!(exit.status.code() == Some(1) && exit.stderr.contains("no bot answers"), "{exit:?}");
}

pub async fn wait_for_health(world: &World, status: &str) {
    for _ in 0..1000 {
        if get(world, "/healthz").await.contains(status) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("/healthz never said{status}");
}

pub fn names_in(folder: &std::path::Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[tokio::test]
async fn an_interrupted_backup_leaves_nothing_behind() {
    let world = World::start().await;
    world.terminate().await;
    let ballast = "CREATE TABLE ballast (bytes); INSERT INTO ballast VALUES (zeroblob(100000000))";
    rusqlite::Connection::open(world.database()).unwrap().execute_batch(ballast).unwrap();
    let copies = world.home().join("copies");
    std::fs::create_dir(&copies).unwrap();
    let backup = world.spawn(&["backup", "copies/copy.db"]);
    while names_in(&copies).is_empty() {
        std::thread::yield_now();
    }
    backup.signal("INT");
    // On a busy machine the copy may be whole before the signal comes.
    let exit = backup.exit().await;
    let expected: &[&str] = if exit.status.success() { &["copy.db"] } else { &[] };
    assert!(exit.status.success() || exit.stderr.contains("interrupted"), "{exit:?}");
    assert_eq!(names_in(&copies), expected);
}

#[tokio::test]
async fn daily_backups_keep_the_stated_number_and_touch_no_other_file() {
    let world = World::setup().env("ODDBOARD_BACKUP_DIR", "backups").env("ODDBOARD_BACKUP_KEEP", "2").build();
    let folder = world.home().join("backups");
    std::fs::create_dir(&folder).unwrap();
    let others = ["oddboard-before-upgrade.db", "other-2001-01-01.db"];
    for name in others.iter().chain(&["oddboard-2001-01-01.db", "oddboard-2001-01-02.db.abc.partial"]) {
        std::fs::write(folder.join(name), "").unwrap();
    }
    world.start_bot().await;
    let made = || world.log().matches("made the daily backup").count();
    world.until("the first backup", || made() >= 1).await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("f3 e5").await;
    world.advance(Duration::from_hours(24));
    world.until("the second backup", || made() >= 2).await;
    world.terminate().await;

    let names = names_in(&folder);
    assert!(names.len() == 4 && names[2..] == others && !names[0].contains("2001"), "{names:?}");
    world.set_env("ODDBOARD_DB", folder.join(&names[1]));
    world.unset_env("ODDBOARD_BACKUP_DIR");
    world.start_bot().await;
    assert_eq!(table.record().await, ["f2-f3", "e7-e5"]);
}
