//! Every command and every button, tried by someone who has no business with it.

use crate::moderation::moderator;
use crate::stand_in::{Channel, Permissions, Person, World};
use crate::table::*;

/// Everything that a game, an offer, a tournament or a server's settings consist of.
const EVERYTHING: &str =
    "SELECT concat_ws(' ', id, state, serial, moves, channel_id, touched, voided, assisted) FROM games
    UNION ALL SELECT concat_ws(' ', game_id, player_id, accepted, departure) FROM seats
    UNION ALL SELECT concat_ws(' ', id, agreed) FROM offers
    UNION ALL SELECT concat_ws(' ', id, stage, round) FROM tournaments
    UNION ALL SELECT concat_ws(' ', tournament_id, player_id, left_in) FROM entrants
    UNION ALL SELECT action FROM admin_log";

/// In one channel: finished game 1, live game 2 with offer 1, and tournament 1. In its thread: challenge 3.
async fn stage(world: &World) -> Table {
    let ([alice, bob], channel) = (world.people(), world.channel());
    Table::among(&channel, &[&alice, &bob], "chess", options![]).await.play(FOOLS_MATE).await;
    let table = Table::among(&channel, &[&alice, &bob], "chess", options![rated = false]).await;
    alice.command(&channel, "/draw", []).await;
    alice.click(&*alice.command(&channel, "/tournament open", options![game = "chess"]).await, "Join").await;
    alice.command(&channel.thread(), "/play", options![game = "jester", opponent = &bob]).await;
    table
}

/// Presses every button that acts on the staged games, and asserts a private refusal without a picture.
async fn press_all(person: &Person, channel: &Channel, also: &[&str]) {
    let message = person.command(channel, "/help", []).await;
    let acting = r#"{"accept":3} {"decline":3} {"cancel":3} {"rematch":1} {"pick":{"game":[2,1]}} {"piece":[{"game":[2,1]},"e2"]}
        {"promote":[{"game":[2,1]},"e2-e4"]} {"preview":[{"game":[2,1]},"e2-e4"]} {"play":[{"game":[2,1]},"e2-e4"]} {"give_up":[2,"loss"]}
        {"claim":[2,1]} {"agree":1} {"refuse":1} {"reopen":2} {"leave":1} {"withdraw":1} {"start":1} {"reveal":0}
        {"pick":{"puzzle":0}} {"play":[{"puzzle":0},"e2-e4"]} {"give_up":[18446744073709551615,"loss"]} nonsense"#;
    for id in acting.split_whitespace().chain(also.iter().copied()) {
        let reply = person.forge(&message, &format!("1{id}"), &[]).await;
        assert!(reply.ephemeral && !reply.updated && reply.attachments.is_empty(), "{id}: {}", reply.content);
        assert!(
            !reply.content.contains("Alice") && !reply.content.contains("wrong on my side"),
            "{id}: {}",
            reply.content
        );
    }
}

async fn look_up_all(person: &Person, channel: &Channel, commands: &[&str]) {
    for command in commands {
        for id in 1..=3 {
            refused(person.command(channel, command, options![id = id]).await, "can't find that game");
        }
    }
}

#[tokio::test]
async fn a_bystander_in_the_channel_changes_nothing() {
    let world = World::start().await;
    let (table, stranger) = (stage(&world).await, world.person("Stranger"));
    let (channel, before) = (&table.channel, query(&world, EVERYTHING));
    press_all(&stranger, channel, &[]).await;
    refused(stranger.command(channel, "/move", options![r#move = "e4"]).await, "not playing");
    for command in ["/resign", "/draw", "/undo", "/hint"] {
        refused(stranger.command(channel, command, []).await, "not playing");
    }
    refused(stranger.command(channel, "/tournament withdraw", []).await, "not in this tournament");
    refused(stranger.command(channel, "/tournament cancel", []).await, "whoever opened");

    let admin = world.commands().into_iter().find(|command| command["name"] == "admin").unwrap();
    for subcommand in admin["options"].as_array().unwrap() {
        let value = |option: &serde_json::Value| match option["type"].as_u64().unwrap() {
            3 => option["choices"][0]["value"].as_str().unwrap_or("1d").into(),
            4 => 1.into(),
            5 => true.into(),
            6 => (&table.seats[0]).into(),
            _ => channel.into(),
        };
        let required =
            subcommand["options"].as_array().into_iter().flatten().filter(|option| option["required"] == true);
        let options = required.map(|option| (option["name"].as_str().unwrap(), value(option)));
        let path = format!("/admin {}", subcommand["name"].as_str().unwrap());
        refused(stranger.command(channel, &path, options).await, "manage this server");
    }
    assert_eq!(query(&world, EVERYTHING), before);
}

#[tokio::test]
async fn another_server_and_direct_messages_reach_nothing_even_for_a_player() {
    let world = World::start().await;
    let (table, other) = (stage(&world).await, world.new_server());
    let (player, abroad, before) = (&table.seats[0], other.channel(), query(&world, EVERYTHING));
    other.make_moderator(player);
    for channel in [&abroad, &player.dms()] {
        press_all(player, channel, &[r#"{"join":3}"#, r#"{"history":[1,0]}"#, r#"{"enter":1}"#]).await;
        look_up_all(player, channel, &["/history", "/export", "/replay"]).await;
        refused(player.command(channel, "/profile", []).await, "haven't finished");
    }
    refused(player.command(&abroad, "/games", []).await, "no games here");
    look_up_all(player, &abroad, &["/admin end", "/admin void", "/admin move"]).await;
    says(&*player.command(&abroad, "/leaderboard", []).await, "Nobody is here yet");
    assert_eq!(query(&world, EVERYTHING), before);
}

#[tokio::test]
async fn a_hidden_channels_games_stay_hidden_even_from_a_moderator() {
    let world = World::start().await;
    let (table, outsider, hall) = (stage(&world).await, moderator(&world), world.channel());
    let before = query(&world, EVERYTHING);
    says(&*outsider.command(&hall, "/history", options![id = 1]).await, "checkmate");
    says(&*outsider.command(&hall, "/games", []).await, "Open lobbies");

    table.channel.hide_from(&outsider);
    world.heard().await;
    press_all(&outsider, &hall, &[r#"{"join":3}"#, r#"{"history":[1,0]}"#, r#"{"enter":1}"#]).await;
    look_up_all(&outsider, &hall, &["/history", "/export", "/replay", "/admin end", "/admin void", "/admin move"])
        .await;
    refused(outsider.command(&hall, "/games", []).await, "nobody is waiting");
    assert!(!outsider.command(&hall, "/profile", options![user = &table.seats[0]]).await.content.contains("Game 1"));
    assert_eq!(query(&world, EVERYTHING), before);
}

#[tokio::test]
async fn the_latest_permissions_count_in_whatever_order_the_bot_hears_of_them() {
    let world = World::start().await;
    let (table, outsider, hall) =
        (Table::start(&world, "chess", options![]).await, world.person("Eve"), world.channel());
    let (view, none) = (Permissions::VIEW_CHANNEL, Permissions::empty());
    hall.overwrite(world.server().id, view, none);
    let by_channel = |is_shown| table.channel.overwrite(outsider.id, none, if is_shown { none } else { view });
    let by_role = |is_shown| world.server().change_everyone(view, if is_shown { none } else { view });
    for show in [&by_channel as &dyn Fn(bool), &by_role] {
        for (is_shown, words) in [(false, "can't find that game"), (true, "White to move")] {
            world.out_of_order(|| [!is_shown, is_shown].into_iter().for_each(show));
            world.heard().await;
            says(&*outsider.command(&hall, "/history", options![id = table.id]).await, words);
        }
    }
}

#[tokio::test]
async fn a_private_threads_game_is_for_those_in_it() {
    let world = World::start().await;
    let ([alice, bob, outsider], channel) = (world.people(), world.channel());
    Table::among(&channel.private_thread(&[&alice, &bob]), &[&alice, &bob], "chess", options![]).await;
    refused(outsider.command(&channel, "/history", options![id = 1]).await, "can't find that game");
    assert!(alice.command(&channel, "/replay", options![id = 1]).await.ephemeral);
}
