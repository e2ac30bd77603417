//! `/admin`, and finding a rival.

use std::time::Duration;

use crate::stand_in::{Permissions, Person, World};
use crate::table::*;

pub fn moderator(world: &World) -> Person {
    let moderator = world.person("Moderator");
    world.server().make_moderator(&moderator);
    moderator
}

#[tokio::test]
async fn a_servers_settings_govern_new_games_and_each_change_is_logged() {
    let world = World::start().await;
    let ([alice, bob], moderator) = (world.people(), moderator(&world));
    let (games, general, role) =
        (world.channel(), world.channel(), world.server().role("Players", Permissions::empty()));
    for (command, options) in [
        ("/admin channel", options![channel = &games]),
        ("/admin role", options![role = &role]),
        ("/admin clock", options![clock = "12h"]),
        ("/admin threads", options![always = true]),
        ("/admin cap", options![games = 1]),
    ] {
        refused(moderator.command(&general, command, options).await, "Done");
    }
    let play = async |channel, options| alice.command(channel, "/play", options).await;
    refused(play(&general, options![game = "chess"]).await, &games.mention());
    refused(play(&games, options![game = "chess"]).await, "role");
    world.server().give(&alice, &role);
    refused(play(&games, options![game = "chess", opponent = &bob]).await, "can't play on this server");
    play(&games, options![game = "chess"]).await;
    let lobby = games.wait_for_threads(1).await[0].wait_for(saying("12 hours a move")).await;
    refused(bob.click(&lobby, "Join").await, "role");
    refused(play(&games, options![game = "khatt"]).await, "limit of 1");

    says(&*moderator.command(&general, "/admin show", []).await, "for every game");
    let log = moderator.command(&general, "/admin log", []).await;
    assert_eq!(log.content.matches("**Moderator**").count(), 5);
    assert!(world.log().contains(&format!("by={}", moderator.id)));
}

#[tokio::test]
async fn a_moderator_ends_a_game_with_or_without_a_result() {
    let world = World::start().await;
    let moderator = moderator(&world);
    for (options, words) in
        [(options![], "Nothing is rated"), (options![result = "black"], "(Black) wins by a moderator's decision")]
    {
        let mut table = Table::start(&world, "chess", options![]).await;
        table.play("e4 e5").await;
        moderator.command(&world.channel(), "/admin end", [options, options![id = table.id]].concat()).await;
        table.channel.wait_for(saying(words)).await;
    }
}

#[tokio::test]
async fn a_barred_person_can_neither_start_nor_join_until_the_bar_is_lifted() {
    let world = World::start().await;
    let ([alice, bob], moderator, channel) = (world.people(), moderator(&world), world.channel());
    says(&*moderator.command(&channel, "/admin bar", options![user = &bob]).await, "barred **Bob**");
    let lobby = alice.command(&channel, "/play", options![game = "chess"]).await;
    refused(bob.click(&lobby, "Join").await, "barred");
    refused(bob.command(&world.channel(), "/play", options![game = "chess", computer = 1]).await, "barred");
    assert!(!bob.command(&world.new_server().channel(), "/play", options![game = "chess"]).await.ephemeral);
    moderator.command(&channel, "/admin unbar", options![user = &bob]).await;
    assert!(has_board(&*bob.click(&lobby, "Join").await));
}

#[tokio::test]
async fn a_lobby_is_joined_from_the_list_of_games() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    alice.command(&channel, "/play", options![game = "triangular", side = "white"]).await;
    let list = bob.command(&world.channel(), "/games", []).await;
    says(&list, "Open lobbies");
    refused(bob.click(&list, "Join").await, &channel.id.to_string());
    assert!(channel.wait_for(has_board).await.pings_only(&alice));
}

#[tokio::test]
async fn the_lobby_role_is_pinged_at_a_limited_rate() {
    let world = World::start().await;
    let (alice, role) = (world.person("Alice"), world.server().role("Looking", Permissions::empty()));
    moderator(&world).command(&world.channel(), "/admin lobby-role", options![role = &role]).await;
    for (minutes, pinged) in [(0, vec![role.id]), (10, vec![]), (25, vec![role.id])] {
        world.advance(Duration::from_mins(minutes));
        assert_eq!(alice.command(&world.channel(), "/play", options![game = "noris"]).await.pinged_roles, pinged);
    }
}

#[tokio::test]
async fn the_results_channel_gets_final_boards_but_none_from_a_hidden_channel() {
    let world = World::start().await;
    let ([alice, bob], results, hidden) = (world.people(), world.channel(), world.channel());
    moderator(&world).command(&results, "/admin results", options![channel = &results]).await;
    let club = world.server().role("Club", Permissions::empty());
    [&alice, &bob].into_iter().for_each(|member| world.server().give(member, &club));
    hidden.reserve_for(&club);
    for channel in [hidden, world.channel()] {
        Table::among(&channel, &[&alice, &bob], "chess", options![]).await.play(FOOLS_MATE).await;
    }
    let result = results.wait_for(has_board).await;
    says(&result, "game 2");
    all_told(&world).await;
    assert!(result.pings_nobody() && results.messages().len() == 1);
}

#[tokio::test]
async fn a_flood_meets_a_stated_limit_while_others_play_on() {
    let world = World::start().await;
    let (mut table, flooder) = (Table::start(&world, "chess", options![]).await, world.person("Flooder"));
    let flood: Vec<_> =
        (0..200).map(|_| flooder.command(&table.channel, "/rules", options![game = "jester"])).collect();
    table.play("e4 e5").await;
    let mut limited = 0;
    for reply in flood {
        limited += usize::from(reply.await.content.contains("120 commands a minute"));
    }
    assert!((70..=80).contains(&limited), "{limited}");
    world.advance(Duration::from_mins(1));
    assert!(has_board(&*flooder.command(&table.channel, "/rules", options![game = "jester"]).await));
}
