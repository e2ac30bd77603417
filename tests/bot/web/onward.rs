//! What leads from one game to another on the web board, and what each front end hears of the other.

use serde_json::{Value, json};

use super::client::denied;
use super::links::assert_shut_out;
use super::local::start;
use super::*;
use crate::stand_in::*;
use crate::table::*;

#[tokio::test]
async fn a_players_newest_link_opens_their_games_in_play_and_no_others() {
    let (world, site) = world_with_board().await;
    let [ann, ben, cy] = world.people();
    let game = async |people: &[&Person], clock: &str| {
        Table::among(&world.channel(), people, "chess", options![side = "white", clock = clock]).await
    };
    let mut past = game(&[&ann, &ben], "3d").await;
    past.play(FOOLS_MATE).await;
    world.advance(DAY);
    let (slow, urgent, foreign) =
        (game(&[&ann, &ben], "3d").await, game(&[&ann, &cy], "2h").await, game(&[&ben, &cy], "3d").await);
    let first = site.by(&link(&ann, &slow.board).await);
    let waiting = async |visitor: &Visitor| visitor.get("/api/waiting").await.text().await.unwrap();
    assert_eq!(waiting(&first).await, json!([urgent.id, slow.id]).to_string());
    first.in_game(urgent.id).open_board().await.after(0).await;

    let watching = site.by(&link(&ann, &foreign.board).await);
    assert_eq!(waiting(&watching).await, "[]");
    for shut in [first.in_game(past.id), first.in_game(foreign.id), watching.in_game(slow.id)] {
        assert_shut_out(&shut).await;
    }
    link(&ann, &urgent.board).await;
    assert_shut_out(&first.in_game(urgent.id)).await;
    assert_eq!(first.open_board().await.after(0).await["table"]["leads_on"], false);
}

#[tokio::test]
async fn an_offer_that_ends_on_the_web_loses_its_buttons_even_after_a_restart() {
    let (world, site) = world_with_board().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    let player = site.by(&link(&white, table.play("e4 e5").await).await);
    for is_answered in [true, false] {
        let offer = black.command(&table.channel, "/draw", []).await;
        all_told(&world).await;
        world.restart().await;
        let frame = player.open_board().await.after(2).await["table"].clone();
        match is_answered {
            true => player.command(json!({"do": "answer", "offer": frame["offers"][0]["id"], "accepts": false})).await,
            false => player.play("d4", &frame["serial"]).await,
        }
        table.channel.wait_for(|message| message.id == offer.id && message.labels().is_empty()).await;
    }
}

#[tokio::test]
async fn a_clock_that_stands_still_says_why() {
    let (world, site) = world_with_board().await;
    let mut table = Table::start(&world, "chess", options![clock = "3d+1h"]).await;
    all_told(&world).await;
    let mut board = site.by(&link(&table.seats[0], &table.board).await).open_board().await;
    let stands_for = |reason: &'static str| {
        move |frame: &Value| {
            frame["table"]["notice"].as_str().is_some_and(|it| it.contains(reason))
                && frame["table"]["players"][0]["is_running"] == false
        }
    };
    board.find(stands_for("first move")).await.unwrap();
    table.play("e4 e5").await;
    board.find(|frame| frame["table"]["players"][0]["is_running"] == true).await.unwrap();
    table.seats[0].command(&table.channel, "/vacation", []).await;
    board.find(stands_for("vacation")).await.unwrap();
    world.go_down();
    board.find(stands_for("cut off")).await.unwrap();
}

#[tokio::test]
async fn a_rematch_from_the_web_needs_the_servers_role_and_can_be_declined_in_discord() {
    let (world, site) = world_with_board().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    let player = site.by(&link(&white, table.play(FOOLS_MATE).await).await);
    let mut board = player.open_board().await;
    player.command(json!({"do": "rematch"})).await;
    black
        .click(&table.channel.wait_after(table.board.id, |it| it.labels().contains(&"Decline")).await, "Decline")
        .await;
    board.find(|frame| frame["table"]["news"][0] == "The rematch was declined.").await.unwrap();

    let role = world.server().role("Club", serenity::all::Permissions::empty());
    crate::moderation::moderator(&world).command(&table.channel, "/admin role", options![role = &role]).await;
    denied(player.post(&player.game_path(), &json!({"do": "rematch"})).await, 422, "no longer let you").await;
    world.server().give(&white, &role);
    world.advance(std::time::Duration::from_mins(2));
    player.command(json!({"do": "rematch"})).await;
}

#[tokio::test]
async fn a_local_rematch_keeps_the_terms_and_turns_the_seats_once() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    let game = start(&site, json!({"variant": "troika", "levels": [null, null], "clock": "7+2"})).await;
    let mut board = game.open_board().await;
    let first = board.after(0).await;
    game.play("a1", &first["table"]["serial"]).await;
    game.command(json!({"do": "resign", "seat": 0, "told": "loss"})).await;
    for _ in 0..2 {
        game.command(json!({"do": "rematch"})).await;
    }
    let again = game.in_game(game.game + 1).open_board().await.after(0).await;
    assert_eq!(
        (&again["board"]["layout"], &again["table"]["terms"]),
        (&first["board"]["layout"], &json!("Casual · 7+2"))
    );
    assert_eq!(query(&world, "SELECT count(*) FROM games"), ["2"]);
}
