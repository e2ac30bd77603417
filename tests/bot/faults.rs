//! Discord misbehaves, the process dies, or the database fails.

use std::time::Duration;

use oddboard::harness::rules::Variant;

use crate::moderation::moderator;
use crate::puzzles::solve;
use crate::stand_in::{Fault, Route, World};
use crate::table::*;

#[tokio::test]
async fn games_lobbies_and_offers_go_on_after_a_kill() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let ([white, black], elsewhere) = (table.people(), world.channel());
    table.play("e4").await;
    let lobby = white.command(&elsewhere, "/play", options![game = "katarenga"]).await;
    let request = white.command(&table.channel, "/undo", []).await;
    world.restart().await;

    assert!(has_board(&*black.click(&table.board, "Move").await));
    assert!(has_board(&*black.click(&lobby, "Join").await));
    assert!(black.click(&request, "Accept").await.pings_only(&white));
}

#[tokio::test]
async fn of_two_at_once_one_takes_effect_and_the_other_is_told() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    let lobby = alice.command(&channel, "/play", options![game = "chess", side = "white"]).await;
    let joins = [bob.click(&lobby, "Join"), carol.click(&lobby, "Join")];
    let [first, second] = joins.map(IntoFuture::into_future);
    let (first, second) = tokio::join!(first, second);
    assert_ne!(first.ephemeral, second.ephemeral);

    let [first, second] = ["e4", "d4"].map(|text| alice.command(&channel, "/move", options![r#move = text]));
    assert_ne!(first.await.ephemeral, second.await.ephemeral);
    assert_eq!(query(&world, "SELECT length(moves) FROM games"), ["5"]);
}

#[tokio::test]
async fn whatever_befalls_the_answer_the_move_is_played_once_and_announced() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    for fault in Fault::PASSING {
        let (mark, text) =
            (world.mark(), table.session.legal()[table.session.plies().len() % 3].canonical(table.session.board()));
        world.fail(Route::Answer, 2, fault);
        let _unheard = table.mover().command(&table.channel, "/move", options![r#move = text.as_str()]);
        table.follow(&text);
        table.channel.wait_after(mark, |message| has_board(message) && message.pings_only(table.mover())).await;
        all_told(&world).await;
        world.heal();
        assert_eq!(table.channel.messages().iter().filter(|message| message.id > mark).count(), 1, "{fault:?}");
    }
    assert_eq!(table.record().await, table.session.record());
}

#[tokio::test]
async fn a_move_on_disk_is_announced_though_the_process_died_before_it_could_be() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    world.fail(Route::Answer, 1, Fault::Hang);
    let _unheard = table.mover().command(&table.channel, "/move", options![r#move = "e4"]);
    until_stored(&world, "SELECT moves FROM games", &["e2-e4"]).await;
    world.restart().await;
    assert!(table.channel.wait_for(saying("`e4`")).await.pings_only(&table.seats[1]));
}

#[tokio::test]
async fn an_owed_message_is_retried_with_back_off_and_posted_once() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    world.fail(Route::PostMessage, 3, Fault::ServerError);
    world.fail(Route::PostMessage, 1, Fault::ServerErrorAfterEffect);
    world.advance(Duration::from_hours(60));
    for attempts in 1..=4 {
        until_stored(&world, &format!("SELECT attempts >= {attempts} FROM jobs"), &["1"]).await;
        world.advance(Duration::from_secs(1 << (attempts - 1)));
    }
    all_told(&world).await;
    assert_eq!(table.channel.messages().iter().filter(|message| message.content.contains("reminder")).count(), 1);
}

/// The next post arrives, but the bot hears neither that nor of any other until `let_posts_through`.
fn lose_the_reply_to_a_post(world: &World) {
    world.fail(Route::PostMessage, 1, Fault::DisconnectAfterEffect);
    world.fail(Route::PostMessage, usize::MAX, Fault::ServerError);
}

async fn let_posts_through(world: &World) {
    until_stored(world, "SELECT count(*) FROM jobs WHERE attempts = 0", &["0"]).await;
    world.heal();
    world.advance(Duration::from_mins(1));
    all_told(world).await;
}

#[tokio::test]
async fn a_daily_puzzle_that_is_solved_before_the_bot_hears_of_its_post_is_posted_once() {
    let world = World::start().await;
    let (alice, channel, troika) = (world.person("Alice"), world.channel(), Variant::by_id("troika").unwrap());
    lose_the_reply_to_a_post(&world);
    moderator(&world).command(&channel, "/admin puzzle", options![channel = &channel, game = "troika"]).await;
    let post = channel.wait_for(saying("Daily puzzle")).await;
    solve(&alice, &channel, troika, alice.click(&post, "Solve").await.message).await;
    let_posts_through(&world).await;
    assert_eq!(channel.messages().len(), 1);
    says(&channel.messages()[0], "Solved by **Alice**.");
}

#[tokio::test]
async fn a_sign_up_that_is_joined_before_the_bot_hears_of_its_post_is_posted_once() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    world.fail(Route::Answer, 1, Fault::Hang);
    lose_the_reply_to_a_post(&world);
    let _unheard = alice.command(&channel, "/tournament open", options![game = "chess"]);
    world.until("the answer to hang", || world.transcript().contains("Answer meets Hang")).await;
    world.restart().await;
    channel.wait_for(|it| it.button("Join").is_some()).await;
    bob.click(&*bob.command(&channel, "/tournament standings", []).await, "Join").await;
    let_posts_through(&world).await;
    assert_eq!(channel.messages().len(), 1);
    says(&channel.messages()[0], "Bob");
}

#[tokio::test]
async fn slow_work_is_deferred_in_time_and_its_board_still_pings() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    world.fail(Route::CreateThread, 1, Fault::Slow(Duration::from_millis(2500)));
    let pointer = alice.command(&channel, "/play", options![game = "chess", computer = 1, thread = true]).await;
    assert!(pointer.deferred && pointer.ephemeral);
    channel.threads()[0].wait_for(|message| message.pings_only(&alice)).await;
}

#[tokio::test]
async fn a_dropped_gateway_loses_no_move() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    world.drop_gateway();
    world.ready().await;
    table.play("e4").await;
    assert_eq!((table.record().await, world.resumes()), (vec!["e2-e4".to_owned()], 1));
}

#[tokio::test]
async fn a_hundred_reminders_at_once_keep_to_fifty_requests_a_second() {
    let world = World::start().await;
    let channels: Vec<_> = (0..100).map(|_| world.channel()).collect();
    for channel in &channels {
        world
            .person("Learner")
            .command(channel, "/play", options![game = "cornered", computer = 1, side = "white"])
            .await;
    }
    world.advance(Duration::from_hours(60));
    for channel in &channels {
        channel.wait_for(saying("reminder")).await;
    }
    assert!(!world.statuses().contains(&429));
}

#[tokio::test]
async fn a_locked_database_refuses_clearly_and_announces_nothing() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    world.settle().await;
    let intruder = rusqlite::Connection::open(world.database()).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    refused(table.mover().command(&table.channel, "/move", options![r#move = "e4"]).await, "nothing was changed");
    drop(intruder);
    assert!(table.record().await.is_empty());
    table.play("e4").await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_refuses_clearly_and_harms_nothing() {
    let world = World::setup().build();
    // With the signal ignored, a write past the limit fails as it does on a full disk.
    world.adopt(world.spawn_under(&["/bin/sh", "-c", r#"trap "" XFSZ; exec "$0""#], &[])).await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play("e4").await;
    world.settle().await;
    let limit = |bytes: &str| {
        let (pid, limit) = (format!("--pid={}", world.pid()), format!("--fsize={bytes}:"));
        assert!(std::process::Command::new("prlimit").args([pid, limit]).status().unwrap().success());
    };
    limit("8192");
    refused(table.mover().command(&table.channel, "/move", options![r#move = "e5"]).await, "disk is full");
    assert_eq!(table.channel.last().id, table.board.id);
    limit("unlimited");
    table.play("c5").await;
    assert_eq!(table.record().await, ["e2-e4", "c7-c5"]);
    assert_eq!(query(&world, "SELECT * FROM pragma_integrity_check"), ["ok"]);
}

#[tokio::test]
async fn a_damaged_or_newer_database_is_refused_and_left_as_it_is() {
    let world = World::start().await;
    world.terminate().await;
    rusqlite::Connection::open(world.database()).unwrap().pragma_update(None, "user_version", 999).unwrap();
    let newer = std::fs::read(world.database()).unwrap();
    for (bytes, why) in
        [(newer, "newer version"), (b"not a database, though long enough to have a header".repeat(50), "damaged")]
    {
        std::fs::write(world.database(), &bytes).unwrap();
        let exit = world.run(&["run"]).await;
        assert!(exit.status.code() == Some(1) && exit.stderr.contains(why), "{}", exit.stderr);
        assert!(std::fs::read(world.database()).unwrap() == bytes);
    }
}

#[tokio::test]
async fn a_slow_discord_keeps_nobody_from_being_let_in() {
    let world = World::start().await;
    let askers: Vec<_> = (0..120).map(|_| world.person("Learner")).collect();
    let channel = world.channel();
    world.set_round_trip(Duration::from_millis(2000));
    let mut sent = Vec::new();
    // More than are worked on at once, all within one round trip.
    for asker in &askers {
        sent.push(asker.command(&channel, "/games", []));
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    for reply in sent {
        says(&*reply.await, "no games here");
    }
}
