//! Private threads, forums, and the other kinds of place that a server has.

use std::time::Duration;

use crate::moderation::moderator;
use crate::stand_in::{Fault, Permissions, Route, World};
use crate::table::*;

#[tokio::test]
async fn a_game_starts_in_a_private_thread_only_once_the_bot_is_in_it() {
    let world = World::start().await;
    let [alice, bob] = world.people();
    let thread = world.channel().private_thread_without_bot(&[&alice, &bob]);
    refused(alice.command(&thread, "/play", options![game = "chess", opponent = &bob]).await, "Mention me here");
    thread.add_bot();
    Table::among(&thread, &[&alice, &bob], "chess", options![]).await;
    world.advance(Duration::from_hours(60));
    thread.wait_for(saying("reminder")).await;
}

#[tokio::test]
async fn a_second_game_in_a_private_thread_stays_private() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    let busy = channel.private_thread(&[&alice, &bob]);
    Table::among(&busy, &[&alice, &bob], "chess", options![]).await;
    let challenge = async || alice.command(&busy, "/play", options![game = "khatt", opponent = &bob]).await;
    refused(challenge().await, "Create Private Threads");

    world.server().change_everyone(Permissions::CREATE_PRIVATE_THREADS, Permissions::empty());
    refused(alice.command(&busy, "/play", options![game = "khatt"]).await, "Name your rivals");
    challenge().await;
    let made = channel.wait_for_threads(2).await.remove(1);
    assert!(!made.is_public_thread() && made.has_member(&alice) && made.has_member(&bob));
    assert!(has_board(&*bob.click(&made.wait_for(saying("challenges")).await, "Accept").await));
    assert!(channel.messages().is_empty());
}

#[tokio::test]
async fn managing_threads_opens_the_private_games_of_that_channel_alone() {
    let world = World::start().await;
    let ([alice, bob, keeper], own, other) = (world.people(), world.channel(), world.channel());
    own.overwrite(keeper.id, Permissions::MANAGE_THREADS, Permissions::empty());
    let mut ids = Vec::new();
    for channel in [&own, &other] {
        ids.push(Table::among(&channel.private_thread(&[&alice, &bob]), &[&alice, &bob], "chess", options![]).await.id);
    }
    for asked_in in [&own, &other] {
        says(&*keeper.command(asked_in, "/history", options![id = ids[0]]).await, "White to move");
        refused(keeper.command(asked_in, "/history", options![id = ids[1]]).await, "can't find");
    }
}

#[tokio::test]
async fn a_moderator_can_move_a_game_out_of_a_channel_that_is_hidden_from_the_bot() {
    let world = World::start().await;
    let (moderator, bystander, office) = (moderator(&world), world.person("Bystander"), world.channel());
    let mut table = Table::start(&world, "chess", options![]).await;
    table.channel.deny_bot(Permissions::VIEW_CHANNEL);
    world.advance(Duration::from_hours(60));
    until_stored(&world, "SELECT count(*) > 0 FROM jobs WHERE attempts > 0", &["1"]).await;
    world.restart().await;

    refused(bystander.command(&office, "/history", options![id = table.id]).await, "can't find");
    says(&*moderator.command(&office, "/admin show", []).await, "Game 1 · Chess");
    assert!(has_board(&*moderator.command(&office, "/admin move", options![id = table.id]).await));
    table.channel = office;
    table.play("e4").await;
}

#[tokio::test]
async fn in_a_forum_each_new_game_gets_a_post_with_a_fitting_tag_and_a_rematch_stays_in_it() {
    let world = World::start().await;
    let [alice, bob] = world.people();
    for forum in [world.server().forum(), world.server().media_channel()] {
        forum.offer_tag("Official", true);
        let (any, chess, chat) = (forum.offer_tag("Games", false), forum.offer_tag("chess", false), forum.thread());
        forum.require_tag();
        forum.deny_bot(Permissions::CREATE_PUBLIC_THREADS);
        world.heard().await;
        for (number, game, tag) in [(1, "khatt", any), (2, "chess", chess)] {
            let pointer = alice.command(&chat, "/play", options![game = game, opponent = &bob]).await;
            let post = forum.wait_for_threads(number + 1).await.remove(number);
            refused(pointer, &post.id.to_string());
            assert_eq!(post.tags(), [tag]);
        }
        let post = forum.threads().remove(2);
        let board = bob.click(&post.wait_for(saying("challenges")).await, "Accept").await.message;
        let end = Table::at(&post, &[&alice, &bob], board).await.play(FOOLS_MATE).await.clone();
        assert!(alice.click(&end, "Rematch").await.pings_only(&bob) && forum.threads().len() == 3);

        forum.deny_bot(Permissions::SEND_MESSAGES);
        refused(alice.command(&chat, "/play", options![game = "chess"]).await, "Create Posts");
    }
}

#[tokio::test]
async fn announcement_channels_get_threads_and_a_voice_chat_says_why_it_cannot() {
    let world = World::start().await;
    let (alice, news, voice) =
        (world.person("Alice"), world.server().announcement_channel(), world.server().voice_chat());
    let play = async |channel| alice.command(channel, "/play", options![game = "chess", computer = 1]).await;
    assert!(has_board(&*play(&news).await) && has_board(&*play(&voice).await));
    play(&news).await;
    news.wait_for_threads(1).await[0].wait_for(has_board).await;
    refused(play(&voice).await, "has no threads");
}

#[tokio::test]
async fn a_board_after_a_private_press_is_the_bots_own_post_where_it_may_post() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![rated = false]).await;
    for (denied, replies_to_private) in [(Permissions::empty(), false), (Permissions::SEND_MESSAGES, true)] {
        table.channel.deny_bot(denied);
        let hint = table.mover().command(&table.channel, "/hint", []).await;
        table.mover().click(&hint, "Play it").await;
        let board = table.channel.wait_after(hint.id, has_board).await;
        table.follow(table.record().await.last().unwrap());
        assert!(board.pings_only(table.mover()));
        assert_eq!(board.replies_to_private, replies_to_private);
    }
}

#[tokio::test]
async fn a_thread_that_was_made_as_the_bot_stopped_is_not_made_again() {
    let world = World::start().await;
    let (people, channel) = (world.people::<8>(), world.channel());
    world.fail(Route::CreateThread, 4, Fault::HangAfterEffect);
    let notice = people[0].command(&channel, "/tournament open", options![game = "chess", players = 8]).await;
    for person in &people {
        person.click(&notice, "Join").await;
    }
    channel.wait_for_threads(4).await;
    world.terminate().await;
    world.heal();
    world.start_bot().await;
    for thread in channel.threads() {
        thread.wait_for(has_board).await;
    }
    assert_eq!(channel.threads().len(), 4);
}

#[tokio::test]
async fn past_discords_limit_threads_wait_with_their_clocks_and_hold_up_no_other_server() {
    let world = World::start().await;
    let (people, hall) = (world.people::<12>(), world.channel());
    let all_at_once = [options![game = "chess", clock = "1h"], vec![("all-at-once", true.into())]].concat();
    crate::tournaments::open(&hall, &people.each_ref(), all_at_once).await;
    hall.wait_for_threads(50).await;
    until_stored(&world, "SELECT count(*) FROM jobs WHERE kind = 'thread' AND not_before NOTNULL", &["16"]).await;

    let abroad = world.new_server().channel();
    people[0].command(&abroad, "/play", options![game = "chess", thread = true]).await;
    abroad.wait_for_threads(1).await;

    // It is longer than the clock, but only the games that have a board run out of time.
    world.advance(Duration::from_mins(61));
    for late in &hall.wait_for_threads(66).await[50..] {
        late.wait_for(has_board).await;
    }
    until_stored(&world, "SELECT count(*) FROM games WHERE state = 'live'", &["16"]).await;
}

#[tokio::test]
async fn the_bots_own_threads_are_archived_a_day_after_their_last_game() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    let (theirs, mut own) = (channel.thread(), Vec::new());
    Table::among(&theirs, &[&alice, &bob], "chess", options![]).await.play(FOOLS_MATE).await;
    for count in [2, 3] {
        alice.command(&channel, "/play", options![game = "chess", opponent = &bob, thread = true]).await;
        let thread = channel.wait_for_threads(count).await.remove(count - 1);
        let board = bob.click(&thread.wait_for(saying("challenges")).await, "Accept").await.message;
        own.push((Table::at(&thread, &[&alice, &bob], board).await.play(FOOLS_MATE).await.clone(), thread));
    }
    alice.click(&own[1].0, "Rematch").await;
    world.advance(Duration::from_hours(25));
    until_stored(&world, "SELECT count(*) FROM jobs", &["0"]).await;
    assert_eq!([&theirs, &own[0].1, &own[1].1].map(|thread| thread.is_archived()), [false, true, false]);
}
