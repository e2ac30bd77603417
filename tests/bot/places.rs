//! Channels, threads and permissions that change under a game.

use std::time::Duration;

use crate::stand_in::{Permissions, World};
use crate::table::*;

const STATES: &str = "SELECT state FROM games ORDER BY id";

#[tokio::test]
async fn a_deleted_board_is_shown_again() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.channel.delete_message(&table.board);
    let again = table.seats[0].command(&table.channel, "/board", []).await;
    assert!(has_board(&again) && again.pings_nobody());
    assert!(table.seats[0].click(&again, "Move").await.ephemeral);
    table.play("e4").await;
}

#[tokio::test]
async fn the_games_of_a_deleted_channel_are_put_aside_and_can_be_moved() {
    let world = World::start().await;
    let ([alice, bob, moderator], channel, new_home) = (world.people(), world.channel(), world.channel());
    world.server().make_moderator(&moderator);
    let mut table = Table::among(&channel, &[&alice, &bob], "chess", options![]).await;
    Table::among(&channel.thread(), &[&alice, &bob], "khatt", options![]).await;
    table.play("f3 e5").await;
    channel.delete();
    until_stored(&world, STATES, &["aside", "aside"]).await;
    world.advance(10 * DAY);

    says(&*alice.command(&new_home, "/games", []).await, "put aside");
    says(&*moderator.command(&new_home, "/admin show", []).await, "Game 1 · Chess");
    assert!(moderator.command(&new_home, "/admin move", options![id = table.id]).await.pings_only(table.mover()));
    table.channel = new_home;
    says(table.play("g4 Qh4").await, "rating");
}

#[tokio::test]
async fn a_channel_deleted_while_the_bot_was_down_is_found_and_not_retried_for_ever() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    world.kill();
    table.channel.delete();
    world.start_bot().await;
    world.advance(Duration::from_hours(60));
    until_stored(&world, STATES, &["aside"]).await;
    assert_eq!(query(&world, "SELECT count(*) FROM jobs"), ["0"]);
}

#[tokio::test]
async fn nobody_loses_on_time_in_a_place_that_was_lost_while_the_bot_was_down() {
    let world = World::start().await;
    let ([alice, bob], abroad) = (world.people(), world.new_server());
    let places = [world.channel(), world.channel().thread(), abroad.channel()];
    for place in &places {
        Table::among(place, &[&alice, &bob], "chess", options![]).await.play("e4 e5").await;
    }
    world.settle().await;
    world.kill();
    places[0].delete();
    places[1].lock();
    abroad.remove_bot();
    world.start_bot().await;
    world.advance(4 * DAY);
    until_stored(&world, STATES, &["aside"; 3]).await;
}

#[tokio::test]
async fn a_channel_that_stays_shut_to_the_bot_is_given_up() {
    let world = World::start().await;
    let table = Table::start(&world, "chess", options![]).await;
    table.channel.deny_bot(Permissions::SEND_MESSAGES);
    world.advance(Duration::from_hours(60));
    for attempts in 1..=40 {
        until_stored(&world, &format!("SELECT attempts >= {attempts} FROM jobs"), &["1"]).await;
        world.advance(Duration::from_hours(6));
    }
    until_stored(&world, STATES, &["aside"]).await;
}

#[tokio::test]
async fn an_outage_is_no_removal_and_a_removal_deletes_the_data_after_thirty_days() {
    let world = World::start().await;
    let (mut table, other) = (Table::start(&world, "chess", options![]).await, world.new_server());
    let [white, black] = table.people();
    Table::among(&other.channel(), &[&white, &black], "khatt", options![]).await.play_any(2).await;
    world.server().begin_outage();
    world.server().end_outage();
    table.play(FOOLS_MATE).await;

    other.remove_bot();
    until_stored(&world, STATES, &["over", "aside"]).await;
    world.server().remove_bot();
    until_stored(&world, "SELECT count(removed_at) FROM servers", &["2"]).await;
    other.invite_bot();
    until_stored(&world, "SELECT count(removed_at) FROM servers", &["1"]).await;

    world.advance(31 * DAY);
    until_stored(&world, "SELECT id FROM servers", &[&other.id.to_string()]).await;
    assert_eq!(query(&world, STATES), ["aside"]);
    for table in ["leaderboards", "rating_history", "rated_games"] {
        assert_eq!(query(&world, &format!("SELECT count(*) FROM {table}")), ["0"]);
    }
}

#[tokio::test]
async fn an_archived_thread_is_reopened_by_games_and_by_the_reminder() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    let thread = channel.thread();
    Table::among(&thread, &[&alice, &bob], "chess", options![]).await;
    world.settle().await;

    thread.archive();
    let list = alice.command(&channel, "/games", []).await;
    alice.click(&list, &label(&list, "Reopen")).await;
    world.until("the thread to reopen", || !thread.is_archived()).await;
    thread.archive();
    world.advance(Duration::from_hours(60));
    thread.wait_for(saying("reminder")).await;
    assert!(!thread.is_archived());
}

#[tokio::test]
async fn a_locked_thread_counts_as_deleted_until_a_player_takes_the_game_up() {
    let world = World::start().await;
    let ([alice, bob], thread) = (world.people(), world.channel().thread());
    let mut table = Table::among(&thread, &[&alice, &bob], "chess", options![]).await;
    thread.lock();
    until_stored(&world, STATES, &["aside"]).await;
    thread.reopen();
    refused(table.mover().command(&thread, "/move", options![r#move = "e4"]).await, "`/board`");
    says(&*alice.command(&thread, "/board", []).await, "goes on here");
    table.play("e4").await;
}

#[tokio::test]
async fn a_missing_permission_is_named_before_a_game_starts() {
    let world = World::start().await;
    let (alice, channel) = (world.person("Alice"), world.channel());
    for (denied, name, thread) in [
        (Permissions::ATTACH_FILES, "Attach Files", false),
        (Permissions::SEND_MESSAGES, "Send Messages", false),
        (Permissions::CREATE_PUBLIC_THREADS, "Create Public Threads", true),
        (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads", true),
    ] {
        channel.deny_bot(denied);
        refused(alice.command(&channel, "/play", options![game = "chess", thread = thread]).await, name);
    }
    assert!(query(&world, STATES).is_empty());
}

#[tokio::test]
async fn a_board_that_cannot_be_attached_comes_as_text() {
    let world = World::start().await;
    let mut table = Table::start(&world, "triangular", options![]).await;
    table.play_any(1).await;
    table.channel.deny_bot(Permissions::ATTACH_FILES);
    table.play_any(1).await;
    assert!(table.board.attachments.is_empty() && table.board.pings_only(&table.seats[0]));
    says(&table.board, "a-3-7");

    world.advance(4 * DAY);
    says(&table.channel.wait_for(saying("wins on time")).await, "Attach Files");
}
