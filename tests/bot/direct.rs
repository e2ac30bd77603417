//! Games by direct message, between people on different servers.

use std::time::Duration;

use crate::privacy::holds;
use crate::stand_in::{Fault, Message, Person, Reply, Route, World};
use crate::table::*;

async fn play(person: &Person, options: Options<'_>) -> Reply {
    person.command(&person.dms(), "/play", options).await
}

async fn type_move(person: &Person, text: &str) -> Reply {
    person.command(&person.dms(), "/move", options![r#move = text]).await
}

fn code_in(message: &Message) -> String {
    message.content.split("code:").nth(1).unwrap().split('`').next().unwrap().to_owned()
}

/// A game of chess by invitation. Returns White's first board.
async fn start(world: &World, white: &Person, black: &Person) -> Message {
    // Discord takes only a few messages at a time in one conversation.
    world.advance(Duration::from_secs(10));
    let lobby = play(white, options![game = "chess", invite = true, side = "white"]).await;
    play(black, options![game = "chess", code = code_in(&lobby).to_lowercase().as_str()]).await;
    white.dms().wait_after(lobby.id, has_board).await
}

#[tokio::test]
async fn strangers_on_two_servers_play_a_rated_game_and_learn_only_a_name_and_a_rating() {
    let world = World::start().await;
    let ([alice, bob], home, abroad) = (world.people(), world.channel(), world.new_server().channel());
    alice.set_nickname("Secret");
    let seek = options![game = "chess", anywhere = true];
    refused(alice.command(&home, "/play", seek.clone()).await, "your direct messages");
    alice.dms().wait_for(saying("looking for a game of **Chess**, anywhere")).await;
    refused(bob.command(&abroad, "/games", []).await, "no games");
    says(&*bob.command(&bob.dms(), "/games", []).await, "Chess 1 with **Alice**");
    assert!(has_board(&*bob.command(&abroad, "/play", seek).await));
    says(&bob.dms().wait_for(has_board).await, "You are playing **Alice** (1500?)");
    let is_first = alice.dms().wait_for(has_board).await.button("Move").is_some();
    let (white, black) = if is_first { (&alice, &bob) } else { (&bob, &alice) };

    for (text, (mover, rival)) in
        ["f3", "e5", "g4", "Qh4#"].into_iter().zip([(white, black), (black, white)].iter().cycle())
    {
        let own = type_move(mover, text).await;
        assert!(!own.ephemeral && has_board(&own) && own.button("Move").is_none(), "{}", own.message);
        let board = rival.dms().wait_for(saying(&format!("`{text}`"))).await;
        assert!(has_board(&board) && board.button("Move").is_some() == (text != "Qh4#"));
        if text == "e5" {
            world.restart().await;
        }
    }
    let end = white.dms().wait_for(saying("rating 1598?")).await;
    says(&*white.command(&white.dms(), "/leaderboard", options![game = "chess"]).await, "rating 1598?");
    says(&*black.command(&black.dms(), "/profile", []).await, "Chess: **1598?**");
    says(&*alice.command(&home, "/leaderboard", []).await, "Nobody is here yet");
    refused(world.person("Stranger").command(&home, "/history", options![id = 1]).await, "can't find");

    white.click(&end, "Rematch").await;
    let board = black.click(&black.dms().wait_for(saying("rematch")).await, "Accept").await;
    says(&board, "your move as White");
    white.command(&white.dms(), "/draw", []).await;
    says(&*black.click(&black.dms().wait_for(saying("offers a draw")).await, "Accept").await, "🤝");
    white.dms().wait_for(saying("🤝")).await;
    for (reader, rival) in [(&alice, &bob), (&bob, &alice)] {
        let all: String = reader.dms().messages().iter().map(Message::to_string).collect();
        assert!(!all.contains(&rival.id.to_string()) && !all.contains("Secret"), "{all}");
    }
    assert!(abroad.messages().is_empty() && world.requests(Route::OpenDms) <= 4);
}

#[tokio::test]
async fn a_code_seats_two_friends_and_nobody_else_and_the_computer_stands_in() {
    let world = World::start().await;
    let [alice, bob, carol, stranger] = world.people();
    let lobby = play(&alice, options![game = "jester", invite = true, side = "yellow"]).await;
    let code = code_in(&lobby);
    refused(stranger.command(&stranger.dms(), "/games", []).await, "no games");
    refused(
        stranger.forge(&*stranger.command(&stranger.dms(), "/help", []).await, r#"1{"join":1}"#, &[]).await,
        "can't find",
    );
    refused(play(&stranger, options![game = "jester", code = "BCDFGHJKMN"]).await, "No open game");
    refused(play(&alice, options![game = "jester", code = &*code]).await, "already in");
    refused(play(&bob, options![game = "jester", invite = true, computer = 1]).await, "Leave out");
    says(&*play(&bob, options![code = &*code]).await, "So far you have **Alice** (1500?)");
    play(&carol, options![game = "jester", code = &*code]).await;
    refused(play(&stranger, options![game = "jester", code = &*code]).await, "No open game");

    type_move(&alice, "i2-i4").await;
    alice.click(&*alice.command(&alice.dms(), "/resign", []).await, "Confirm").await;
    for person in [&bob, &carol] {
        person.dms().wait_for(saying("played `i2-i4`")).await;
        person.dms().wait_for(saying("**Alice** resigned. The computer plays")).await;
    }
}

#[tokio::test]
async fn with_several_games_a_typed_move_goes_to_the_one_that_waits_or_asks() {
    let world = World::start().await;
    let [alice, bob, carol] = world.people();
    start(&world, &alice, &bob).await;
    start(&world, &alice, &carol).await;
    let question = type_move(&alice, "e4").await;
    assert_eq!(question.labels(), ["Play it in Chess 1", "Play it in Chess 2"]);
    alice.click(&question, "Play it in Chess 2").await;
    carol.dms().wait_for(saying("played `e4`")).await;
    says(&*type_move(&alice, "d4").await, "game 1");
    refused(type_move(&alice, "c4").await, "any of your games");

    let board = alice.click(&*alice.command(&alice.dms(), "/resign", []).await, "Open Chess 2").await;
    let question = alice.click(&*alice.click(&board, "Menu").await, "Resign").await;
    alice.click(&question, "Confirm").await;
    carol.dms().wait_for(saying("wins by resignation")).await;
    assert_eq!(query(&world, "SELECT state || ' ' || moves FROM games"), ["live d2-d4", "over e2-e4"]);
}

#[tokio::test]
async fn closed_direct_messages_keep_one_from_starting_and_stop_no_clock() {
    let world = World::start().await;
    let ([alice, bob, shy], channel) = (world.people(), world.channel());
    shy.close_dms();
    let seek = options![game = "khatt", anywhere = true];
    refused(shy.command(&channel, "/play", seek.clone()).await, "can't send you direct messages");
    assert!(query(&world, "SELECT id FROM games").is_empty());
    shy.reopen_dms();
    refused(shy.command(&channel, "/play", seek).await, "is in your direct messages");

    start(&world, &alice, &bob).await;
    bob.close_dms();
    type_move(&alice, "e4").await;
    all_told(&world).await;
    let board = bob.click(&*bob.command(&channel, "/games", []).await, "Open Chess 2").await;
    says(&*bob.click(&board, "Move").await, "Choose a piece");
    let after = bob.forge(&board, r#"1{"play":[{"game":[2,2]},"e7-e5"]}"#, &[]).await;
    assert!(after.ephemeral && has_board(&after) && channel.messages().is_empty());
    alice.dms().wait_for(saying("played `e5`")).await;
    type_move(&alice, "d4").await;
    all_told(&world).await;
    world.advance(4 * DAY);
    alice.dms().wait_for(saying("wins on time")).await;
}

#[tokio::test]
async fn a_board_that_discord_fails_to_deliver_comes_later_and_costs_no_time() {
    let world = World::start().await;
    let [alice, bob] = world.people();
    start(&world, &alice, &bob).await;
    world.fail(Route::PostMessage, 1000, Fault::ServerError);
    type_move(&alice, "e4").await;
    // Until the attempts are far apart, so that none is under way while the days pass.
    let failed = async |times| {
        until_stored(&world, &format!("SELECT max(attempts) >= {times} FROM jobs WHERE reader_id = 2"), &["1"]).await
    };
    for times in 1..=7 {
        world.advance(Duration::from_mins(1));
        failed(times).await;
    }
    world.settle().await;
    let attempts = || query(&world, "SELECT max(attempts) FROM jobs WHERE reader_id = 2")[0].parse::<u32>().unwrap();
    let before = attempts();
    world.advance(4 * DAY);
    failed(before + 1).await;
    world.kill();
    let before = attempts();
    world.heal();
    world.fail(Route::OpenDms, 1, Fault::Code(40003));
    world.start_bot().await;
    failed(before + 1).await;
    world.advance(Duration::from_hours(1));
    bob.dms().wait_for(saying("played `e4`")).await;
    all_told(&world).await;
    world.advance(2 * DAY + DAY / 2);
    says(&bob.dms().wait_for(saying("reminder")).await, "game 1");
    assert!(!alice.dms().messages().iter().any(saying("reminder")));
}

#[tokio::test]
async fn alerts_reach_a_crowd_within_discords_limits_and_can_be_joined_from() {
    let world = World::start().await;
    let (fans, seeker) = (world.people::<14>(), world.person("Seeker"));
    for fan in &fans {
        says(&*fan.command(&fan.dms(), "/settings", options![alert = "khatt"]).await, "seeks Khatt anywhere");
    }
    play(&seeker, options![game = "khatt", anywhere = true]).await;
    for fan in &fans {
        fan.dms().wait_for(saying("**Khatt** is open, with **Seeker** (1500?)")).await;
    }
    assert!(has_board(&*fans[0].click(&fans[0].dms().last(), "Join").await));
    refused(fans[1].click(&fans[1].dms().last(), "Join").await, "is closed");
    seeker.dms().wait_for(saying("You are playing **Alice**")).await;
}

#[tokio::test]
async fn a_block_keeps_two_apart_even_after_one_is_forgotten() {
    let world = World::start().await;
    let (alice, pest) = (world.person("Alice"), world.person("Zebediah"));
    let board = start(&world, &alice, &pest).await;
    refused(alice.click(&*alice.click(&board, "Menu").await, "Block Zebediah").await, "Blocked");
    type_move(&alice, "e4").await;
    type_move(&pest, "e5").await;
    pest.click(&*pest.command(&pest.dms(), "/resign", []).await, "Confirm").await;
    refused(pest.click(&pest.dms().wait_for(saying("wins")).await, "Rematch").await, "no longer here");

    pest.command(&pest.dms(), "/settings", options![alert = "khatt"]).await;
    refused(pest.click(&*pest.command(&pest.dms(), "/forget-me", []).await, "Confirm").await, "are gone");
    let stored = std::fs::read(world.database()).unwrap();
    for trace in [pest.id.to_string().as_bytes(), &pest.dms().id.to_be_bytes()[1..], b"Zebediah"] {
        assert!(!holds(&stored, trace));
    }
    says(&*alice.command(&alice.dms(), "/history", []).await, "Black: **a former player**");
    let leaderboard = alice.command(&alice.dms(), "/leaderboard", options![game = "chess"]).await;
    assert!(leaderboard.content.contains("🥇 **Alice**") && !leaderboard.content.contains('🥈'));
    assert!(query(&world, "SELECT player_id FROM alerts").is_empty());

    let code = code_in(&*play(&alice, options![game = "troika", invite = true]).await);
    refused(play(&pest, options![game = "troika", code = &*code]).await, "No open game");
    let seek = options![game = "khatt", anywhere = true];
    play(&pest, seek.clone()).await;
    says(&*play(&alice, seek.clone()).await, "You are looking");
    alice.click(&*alice.command(&alice.dms(), "/settings", []).await, "Lift my 1 block").await;
    assert!(has_board(&*play(&pest, seek).await));
}

#[tokio::test]
async fn under_kills_and_faults_each_player_hears_of_every_move_of_every_game() {
    let world = World::start().await;
    let [alice, bob, carol] = world.people();
    let games = [[&alice, &bob], [&bob, &carol], [&carol, &alice]];
    for [white, black] in games {
        start(&world, white, black).await;
    }
    let moves = ["e2-e4", "e7-e5", "d2-d4", "d7-d5", "c2-c4", "c7-c5"];
    for (ply, text) in moves.into_iter().enumerate() {
        world.fail_randomly(ply as u64, 0.3, &Fault::PASSING);
        for (id, mover) in (1..).zip(games.map(|seats| seats[ply % 2])) {
            let button = format!(r#"1{{"play":[{{"game":[{id},{}]}},"{text}"]}}"#, ply + 1);
            drop([(); 2].map(|()| mover.forge(&mover.dms().last(), &button, &[])));
        }
        until_stored(&world, "SELECT DISTINCT moves FROM games", &[&moves[..=ply].join(" ")]).await;
        if ply % 2 == 1 {
            world.kill();
            world.heal();
            world.advance(Duration::from_hours(3));
            world.start_bot().await;
        }
    }
    all_told(&world).await;
    for (id, reader) in (1..).zip(games).flat_map(|(id, seats)| seats.map(|reader| (id, reader))) {
        let told: Vec<Message> = reader.dms().messages().into_iter().filter(saying(&format!("game {id}"))).collect();
        for text in moves {
            assert!(
                told.iter().any(saying(&format!("`{}`", &text[3..]))),
                "{} missed {text} in game {id}",
                reader.name
            );
        }
    }
}
