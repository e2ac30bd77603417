//! One stored game, tournament or game file is damaged, and only that suffers.

use std::time::Duration;

use crate::moderation::moderator;
use crate::stand_in::World;
use crate::table::*;

const KINDS_OF_DAMAGE: [&str; 3] = [
    "UPDATE games SET moves = 'e2-e9' WHERE id = ?",
    "UPDATE games SET variant = 'draughts' WHERE id = ?",
    "UPDATE seats SET level = 99 WHERE game_id = ?",
];

/// A damaged game, and a whole one between the same people.
async fn damaged_and_whole(world: &World, damage: &str) -> (Table, Table) {
    let damaged = Table::start(world, "chess", options![]).await;
    let whole = Table::among(&world.channel(), &[&damaged.seats[0], &damaged.seats[1]], "khatt", options![]).await;
    world.settle().await;
    rusqlite::Connection::open(world.database()).unwrap().execute(damage, [damaged.id]).unwrap();
    (damaged, whole)
}

#[tokio::test]
async fn its_players_can_list_their_games_play_on_and_be_forgotten() {
    let world = World::start().await;
    for damage in KINDS_OF_DAMAGE {
        let (damaged, mut whole) = damaged_and_whole(&world, damage).await;
        let player = whole.mover().clone();
        refused(player.command(&damaged.channel, "/board", []).await, "damaged");
        let list = player.command(&whole.channel, "/games", []).await;
        says(&list, &format!("Khatt {}", whole.id));
        says(&list, &format!("Game {} is damaged", damaged.id));
        player.command(&whole.channel, "/vacation", []).await;
        whole.play_any(2).await;
        refused(player.click(&*player.command(&whole.channel, "/forget-me", []).await, "Confirm").await, "are gone");
    }
    assert_eq!(query(&world, "SELECT count(*) FROM games WHERE state = 'live'"), ["0"]);
}

#[tokio::test]
async fn a_moderator_or_a_player_can_end_it_and_free_its_channel() {
    let world = World::start().await;
    let moderator = moderator(&world);
    for damage in KINDS_OF_DAMAGE {
        let (damaged, _) = damaged_and_whole(&world, damage).await;
        says(&*moderator.command(&damaged.channel, "/admin end", []).await, "no result");
        let again = options![game = "chess", opponent = &damaged.seats[1]];
        assert!(!damaged.seats[0].command(&damaged.channel, "/play", again).await.ephemeral);
    }
    let (damaged, whole) = damaged_and_whole(&world, KINDS_OF_DAMAGE[0]).await;
    let list = damaged.seats[0].command(&whole.channel, "/games", []).await;
    let call_off = list.button(&label(&list, "Call off")).unwrap().custom_id.clone();
    refused(moderator.forge(&damaged.board, &call_off, &[]).await, "damaged");
    says(&*damaged.seats[0].forge(&list, &call_off, &[]).await, "no result");
}

#[tokio::test]
async fn it_holds_up_no_other_games_clock() {
    let world = World::start().await;
    let (_, whole) = damaged_and_whole(&world, KINDS_OF_DAMAGE[0]).await;
    world.advance(Duration::from_hours(60));
    whole.channel.wait_for(saying("reminder")).await;
}

#[tokio::test]
async fn a_damaged_tournament_or_game_file_stops_no_upkeep_and_the_doctor_names_it() {
    let world = World::start().await;
    let (moderator, [ann, ben], hall) = (moderator(&world), world.people(), world.channel());
    let (abroad, own_game) = (world.new_server().channel(), "title = 'Mine'\ninherits = 'chess'");
    crate::server_games::add(&world, &moderator, &hall, own_game).await;
    let lobby = world.channel();
    for (channel, game) in [(&hall, "chess"), (&lobby, "mine"), (&abroad, "chess")] {
        let notice = ann.command(channel, "/tournament open", options![game = game, starts = "2h"]).await;
        for person in [&ann, &ben] {
            person.click(&notice, "Join").await;
        }
    }
    all_told(&world).await;
    let damage = "UPDATE tournaments SET variant = 'draughts' WHERE id = 1; UPDATE server_games SET source = 'title'";
    rusqlite::Connection::open(world.database()).unwrap().execute_batch(damage).unwrap();

    world.advance(Duration::from_hours(3));
    abroad.wait_for(saying("Round 1")).await;
    let report = world.run(&["doctor"]).await;
    let named = ["tournament 1 is damaged", "tournament 2 is damaged", "the file of the game \"mine\" is damaged"];
    assert!(report.status.code() == Some(1) && named.iter().all(|it| report.stdout.contains(it)), "{report:?}");

    refused(ben.command(&hall, "/tournament standings", []).await, "damaged");
    refused(ben.command(&world.channel(), "/play", options![game = "mine"]).await, "damaged");
    says(&*ben.command(&hall, "/profile", []).await, "haven't finished a game");
    refused(ben.click(&*ben.command(&hall, "/forget-me", []).await, "Confirm").await, "are gone");
    for channel in [&hall, &lobby] {
        says(&*moderator.command(channel, "/tournament cancel", []).await, "called off");
    }
    says(&*crate::server_games::add(&world, &moderator, &hall, own_game).await, "Mine");
    assert!(world.run(&["doctor"]).await.stdout.contains("is sound"));
}
