//! Seeks that meet, alerts, and finding a game to watch.

use std::time::Duration;

use crate::moderation::moderator;
use crate::stand_in::{Channel, Permissions, Person, Reply, World};
use crate::table::*;

async fn seek(person: &Person, channel: &Channel, game: &str, options: Options<'_>) -> Reply {
    person.command(channel, "/play", [options![game = game], options].concat()).await
}

#[tokio::test]
async fn three_who_seek_the_same_game_are_seated_together_from_any_channel() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    seek(&alice, &channel, "jester", options![]).await;
    world.restart().await;
    says(&*seek(&bob, &channel, "jester", options![clock = "3d"]).await, "1 seat open");
    refused(seek(&carol, &world.channel(), "jester", options![]).await, &channel.id.to_string());
    let board = channel.wait_for(has_board).await;
    assert!(["Alice", "Bob", "Carol"].iter().all(|name| board.content.contains(name)));
    assert_eq!(query(&world, "SELECT state FROM games"), ["live"]);
}

#[tokio::test]
async fn seeks_at_the_same_moment_still_meet() {
    let world = World::start().await;
    let send = |person: &Person| person.command(&world.channel(), "/play", options![game = "khatt"]);
    for sent in world.people::<6>().each_ref().map(send) {
        sent.await;
    }
    assert_eq!(query(&world, "SELECT state FROM games"), ["live"; 3]);
}

#[tokio::test]
async fn a_lobby_on_other_terms_is_shown_first() {
    let world = World::start().await;
    let ([alice, bob, carol, dave], first, second) = (world.people(), world.channel(), world.channel());
    seek(&alice, &first, "chess", options![clock = "1d"]).await;
    for other in [options![], options![clock = "1d", rated = false], options![clock = "1d", side = "white"]] {
        refused(seek(&bob, &second, "chess", other).await, "Chess 1 with **Alice** · rated · 1 day a move");
    }
    let shown = seek(&bob, &second, "chess", options![clock = "1h+30", side = "black", rated = false]).await;
    bob.click(&shown, "Open my own").await;
    let own = second.wait_for(saying("**Bob** is looking")).await;
    says(&own, "unrated · 1 hour each, plus 30 seconds a move\nWhite: *open seat* · Black: **Bob**");

    let terms = |side: &str| options![clock = "1h+30", side = side, rated = false];
    let shown = seek(&carol, &second, "chess", terms("black")).await;
    says(&shown, "as White");
    carol.click(&shown, "Join Chess 1").await;
    says(&first.wait_for(has_board).await, "**Carol**");
    says(&*seek(&dave, &second, "chess", terms("white")).await, "White: **Dave** · Black: **Bob**");
}

#[tokio::test]
async fn an_alert_pings_once_an_hour_for_its_game_on_its_server() {
    let world = World::start().await;
    let ([alice, bob, carol], channel) = (world.people(), world.channel());
    says(&*bob.command(&channel, "/settings", options![alert = "khatt"]).await, "seeks Khatt on this server");
    world.restart().await;
    let lobby = async |channel: Channel, game, options| {
        let lobby = seek(&alice, &channel, game, options).await;
        alice.click(&lobby, "Cancel").await;
        lobby.message
    };
    assert!(lobby(world.channel(), "chess", options![]).await.pings_nobody());
    assert!(lobby(world.new_server().channel(), "khatt", options![]).await.pings_nobody());
    assert!(lobby(channel.private_thread(&[&alice, &bob]), "khatt", options![]).await.pings_nobody());
    assert!(lobby(world.channel(), "khatt", options![opponent = &carol]).await.pings_only(&carol));
    let first = lobby(world.channel(), "khatt", options![]).await;
    assert!(first.pings_only(&bob));

    let subscribed = carol.click(&first, "Alert me next time").await;
    assert!(lobby(world.channel(), "khatt", options![]).await.pings_only(&carol));
    carol.click(&subscribed, "Stop these alerts").await;
    world.advance(Duration::from_hours(1));
    assert!(lobby(world.channel(), "khatt", options![]).await.pings_only(&bob));
    says(&*bob.command(&channel, "/settings", options![alert = "khatt"]).await, "`alert`: off");
}

#[tokio::test]
async fn anyone_finds_and_opens_the_live_games_that_they_can_see() {
    let world = World::start().await;
    let (watcher, channel, hidden) = (world.person("Watcher"), world.channel(), world.channel());
    hidden.hide_from(&watcher);
    let [alice, bob] = world.people();
    let mut table = Table::among(&channel.thread(), &[&alice, &bob], "chess", options![]).await;
    for place in [hidden, channel.private_thread(&[&alice, &bob]), world.new_server().channel()] {
        Table::among(&place, &[&alice, &bob], "khatt", options![]).await;
    }
    for _ in 0..7 {
        Table::among(&world.channel(), &[&alice, &bob], "troika", options![]).await;
    }
    table.play("e4").await;
    let list = watcher.command(&channel, "/games", []).await;
    says(&list, "**Live games** · page 1 of 2\n- Chess 1 with");
    let board = watcher.click(&list, "Watch Chess 1").await;
    assert!(board.ephemeral && has_board(&board) && board.button("Move").is_none());
    says(&board, &table.channel.id.to_string());
    assert_eq!(watcher.click(&list, "Next").await.labels(), ["Watch Troika 5", "Previous"]);
    refused(watcher.forge(&list, r#"1{"watch":2}"#, &[]).await, "can't find that game");

    // In a direct message, they are one's own on every server.
    let own = alice.command(&alice.dms(), "/games", []).await;
    let rest = alice.click(&own, "Next").await;
    assert_eq!((own.content.clone() + &rest.content).matches("https://").count(), 11);
    refused(watcher.command(&watcher.dms(), "/games", []).await, "no games");
}

#[tokio::test]
async fn a_lobby_in_a_private_thread_does_not_ping_the_lobby_role_into_it() {
    let world = World::start().await;
    let ([alice, bob], channel) = (world.people(), world.channel());
    let role = world.server().role("Looking", Permissions::empty());
    moderator(&world).command(&channel, "/admin lobby-role", options![role = &role]).await;
    let private = seek(&alice, &channel.private_thread(&[&alice, &bob]), "khatt", options![]).await;
    assert!(private.pinged_roles.is_empty());
    assert_eq!(seek(&alice, &channel, "chess", options![]).await.pinged_roles, [role.id]);
}
