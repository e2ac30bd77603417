//! The channel of a fast game that is played on the web board.

use std::time::Duration;

use super::{link, world_with_board};
use crate::stand_in::Person;
use crate::table::*;

#[tokio::test]
async fn one_message_follows_the_game_without_pings_and_then_comes_the_result() {
    let (world, site) = world_with_board().await;
    let table = Table::start(&world, "chess", options![clock = "30+3"]).await;
    let [white, black] = table.people();
    all_told(&world).await;
    let players = [site.by(&link(&white, &table.board).await), site.by(&link(&black, &table.board).await)];
    let mut boards = [players[0].open_board().await, players[1].open_board().await];
    let _looking = [players[0].look().await, players[1].look().await];
    let public = || table.channel.messages().into_iter().filter(|it| it.id > table.board.id && !it.ephemeral);

    for (ply, mv) in ["f3", "e5", "g4"].into_iter().enumerate() {
        boards[ply % 2].answer(ply, &players[ply % 2], mv).await;
        table.channel.wait_for(saying(&format!("played `{mv}`"))).await;
    }
    let [followed] = &public().collect::<Vec<_>>()[..] else { panic!("the channel is not quiet") };
    assert!(followed.pings_nobody() && has_board(followed) && followed.attachments.len() == 1);
    assert!(followed.labels().contains(&"Open board"));

    boards[1].answer(3, &players[1], "Qh4").await;
    let result = table.channel.wait_after(followed.id, saying("by checkmate")).await;
    assert!(has_board(&result) && public().count() == 2);
}

#[tokio::test]
async fn a_player_whose_page_falls_silent_is_pinged_within_seconds_even_after_a_restart() {
    for is_restarted in [false, true] {
        let (world, site) = world_with_board().await;
        let table = Table::start(&world, "chess", options![clock = "30+3"]).await;
        let [white, black] = table.people();
        all_told(&world).await;
        let [player, rival] = [site.by(&link(&white, &table.board).await), site.by(&link(&black, &table.board).await)];
        // A hidden or suspended page keeps its stream open.
        let (mut own, _rivals) = (player.open_board().await, rival.open_board().await);
        let (_looking, rival_looking) = (player.look().await, rival.look().await);
        own.answer(0, &player, "e4").await;
        let quiet = table.channel.wait_for(saying("played `e4`")).await;
        assert!(quiet.pings_nobody());
        all_told(&world).await;

        if is_restarted {
            world.restart().await;
        }
        drop(rival_looking);
        world.advance(Duration::from_secs(6));
        table.channel.wait_after(quiet.id, |message| message.pings_only(&black) && has_board(message)).await;
        all_told(&world).await;
        assert_eq!(table.channel.messages().iter().filter(|it| it.id > quiet.id).count(), 1);
    }
}

#[tokio::test]
async fn a_board_that_is_open_but_out_of_sight_keeps_no_ping_back() {
    let (world, site) = world_with_board().await;
    let table = Table::start(&world, "chess", options![clock = "30+3"]).await;
    let [white, black] = table.people();
    all_told(&world).await;
    let (player, rival) = (site.by(&link(&white, &table.board).await), site.by(&link(&black, &table.board).await));
    let (mut own, _rivals, _looking) = (player.open_board().await, rival.open_board().await, player.look().await);
    own.answer(0, &player, "e4").await;
    assert!(table.channel.wait_for(saying("played `e4`")).await.pings_only(&black));
}

#[tokio::test]
async fn a_game_by_direct_message_sends_nothing_until_its_result() {
    let (world, site) = world_with_board().await;
    let people = world.people::<2>();
    let dms = people.each_ref().map(Person::dms);
    let seek = options![game = "chess", anywhere = true, clock = "30+3"];
    for (person, dms) in people.iter().zip(&dms) {
        person.command(dms, "/play", seek.clone()).await;
    }
    let mut seats = Vec::new();
    for (person, dms) in people.iter().zip(&dms) {
        let first = dms.wait_for(has_board).await;
        let player = site.by(&link(person, &first).await);
        seats.push((first.button("Move").is_none(), player.open_board().await, player.look().await, player));
    }
    all_told(&world).await;
    seats.sort_by_key(|seat| seat.0);
    for (ply, mv) in FOOLS_MATE.split(' ').enumerate() {
        let (_, board, _, player) = &mut seats[ply % 2];
        board.answer(ply, player, mv).await;
        all_told(&world).await;
    }
    for dms in dms {
        dms.wait_for(saying("by checkmate")).await;
        assert!(!dms.messages().iter().any(saying("`e5`")));
    }
}
