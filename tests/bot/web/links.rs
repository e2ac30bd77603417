//! Links from the bot: what each lets its holder do, and how it ends.

use std::time::Duration;

use serde_json::{Value, json};

use super::client::{Events, Visitor, denied};
use super::{BACK_RANK, all_told, link, world_with_board};
use crate::stand_in::World;
use crate::table::*;

const EVERYTHING: &str = "SELECT concat_ws(' ', id, state, serial, moves, touched, assisted) FROM games
    UNION ALL SELECT concat_ws(' ', id, agreed) FROM offers UNION ALL SELECT allowance_ms || '' FROM seats";

fn every_command(offer: u64) -> [Value; 11] {
    [
        json!({"do": "move", "move": "e2-e4", "serial": 1}),
        json!({"do": "touch", "cell": "e2", "serial": 1}),
        json!({"do": "offer", "kind": "draw"}),
        json!({"do": "offer", "kind": "takeback"}),
        json!({"do": "answer", "offer": offer, "accepts": true}),
        json!({"do": "resign", "told": "call_off"}),
        json!({"do": "give_time"}),
        json!({"do": "claim"}),
        json!({"do": "keep_plan", "line": ["e2-e4", "e7-e5"], "serial": 1}),
        json!({"do": "drop_plan", "line": []}),
        json!({"do": "rematch"}),
    ]
}

async fn assert_cannot_act(visitor: &Visitor, status: u16, words: &str) {
    for command in every_command(1) {
        denied(visitor.post(&visitor.game_path(), &command).await, status, words).await;
    }
    denied(visitor.post(&format!("{}/hint", visitor.game_path()), &json!({})).await, status, words).await;
}

pub async fn assert_shut_out(visitor: &Visitor) {
    denied(visitor.get(&visitor.game_path()).await, 404, "Open board").await;
    for path in ["/api/position", "/api/rules", "/api/pgn", "/api/review"] {
        denied(visitor.post(path, &json!({"game": visitor.game})).await, 404, "Open board").await;
    }
    assert_cannot_act(visitor, 404, "Open board").await;
}

#[tokio::test]
async fn a_move_on_the_web_is_announced_and_one_in_discord_reaches_every_board() {
    let (world, site) = world_with_board().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    let ([white, black], watcher) = (table.people(), world.person("Watcher"));
    let [player, watcher] = [site.by(&link(&white, &table.board).await), site.by(&link(&watcher, &table.board).await)];
    let (mut own, mut watched) = (player.open_board().await, watcher.open_board().await);

    own.answer(0, &player, "e2-e4").await;
    let board = table.channel.wait_after(table.board.id, saying("played `e4`")).await;
    assert!(has_board(&board) && board.pings_only(&black));
    denied(player.post(&player.game_path(), &every_command(1)[0]).await, 422, "moved on").await;
    table.follow("e4");
    all_told(&world).await;
    table.play("e5").await;
    let [own, watched] = [own.after(2).await, watched.after(2).await];
    assert_eq!(own["position"]["line"][1]["move"], "e7-e5");
    assert_eq!((&own["table"]["seat"], &watched["table"]["seat"]), (&json!(0), &Value::Null));
    denied(player.post("/api/review", &json!({"game": player.game})).await, 422, "has ended").await;
    denied(player.post(&format!("{}/hint", player.game_path()), &json!({})).await, 422, "unrated").await;
}

#[tokio::test]
async fn every_route_turns_the_wrong_person_away() {
    let (world, site) = world_with_board().await;
    let table = Table::start(&world, "chess", options![rated = false]).await;
    let ([white, black], watcher) = (table.people(), world.person("Watcher"));
    black.command(&table.channel, "/draw", []).await;
    let other = Table::among(&world.channel(), &[&white, &black], "chess", options![]).await;
    let [watcher, rival] = [site.by(&link(&watcher, &table.board).await), site.by(&link(&black, &table.board).await)];
    let elsewhere = site.by(&link(&white, &other.board).await);
    let (id, before) = (watcher.game, query(&world, EVERYTHING));

    assert_shut_out(&site.in_game(id)).await;
    assert_shut_out(&site.by(&format!("{}/game/{id}#{:032}", site.url, 0))).await;
    assert_shut_out(&watcher.in_game(elsewhere.game)).await;
    assert_shut_out(&watcher.in_game(id + 100)).await;
    assert_cannot_act(&watcher, 403, "watching").await;
    denied(rival.post(&rival.game_path(), &every_command(1)[0]).await, 422, "isn't your turn").await;
    denied(elsewhere.post(&elsewhere.game_path(), &every_command(1)[4]).await, 422, "no longer open").await;
    for path in
        ["/api/games", "/api/files", "/api/import", "/api/puzzle", "/api/games/1/remove", "/api/files/chess/remove"]
    {
        denied(rival.post(path, &json!({})).await, 404, "no such page").await;
    }
    denied(site.post("/api/review", &json!({"variant": "chess", "moves": ["e2-e4"]})).await, 422, "has ended").await;
    assert!(site.get("/api/catalogue").await.text().await.unwrap().contains(r#""games":[]"#));
    assert_eq!(query(&world, EVERYTHING), before);

    let (outsider, lounge) = (world.person("Outsider"), world.channel());
    table.channel.hide_from(&outsider);
    let help = outsider.command(&lounge, "/help", []).await;
    refused(outsider.forge(&help, &format!(r#"1{{"open_board":{id}}}"#), &[]).await, "can't find that game");
}

#[tokio::test]
async fn a_link_ends_when_it_is_renewed_or_old_or_its_holder_is_forgotten_and_is_in_no_log() {
    let (world, site) = world_with_board().await;
    world.set_env("RUST_LOG", "trace");
    let table = Table::start(&world, "chess", options![clock = "14d"]).await;
    let ([white, black], watcher) = (table.people(), world.person("Watcher"));
    let [first, rival] = [site.by(&link(&white, &table.board).await), site.by(&link(&black, &table.board).await)];
    let watcher = site.by(&link(&watcher, &table.board).await);
    world.restart().await;

    let mut open = first.open_board().await;
    let renewed = site.by(&link(&white, &table.board).await);
    assert_eq!(open.find(|_| false).await, None);
    assert_shut_out(&first).await;

    world.advance(Duration::from_hours(7));
    assert_shut_out(&watcher).await;
    let mut open = renewed.open_board().await;
    let question = white.command(&table.channel, "/forget-me", []).await;
    white.click(&question, "Confirm").await;
    assert_eq!(open.find(|frame| frame["table"]["is_live"] == false).await, None);
    assert_shut_out(&renewed).await;

    rival.open_board().await.after(0).await;
    world.advance(7 * DAY);
    assert_shut_out(&rival).await;
    let (log, stored) = (world.log(), query(&world, "SELECT lower(hex(hash)) FROM links").concat());
    assert!(
        [first, rival, watcher, renewed].iter().all(|it| !log.contains(&it.secret) && !stored.contains(&it.secret))
    );
}

#[tokio::test]
async fn a_link_to_watch_ends_when_its_holder_loses_sight_of_the_channel() {
    let (world, site) = world_with_board().await;
    let [white, black, hidden, gone, removed, stayer] = world.people();
    let channel = world.channel();
    let thread = channel.private_thread(&[&white, &black, &hidden, &gone, &removed, &stayer]);
    let table = Table::among(&thread, &[&white, &black], "chess", options![]).await;
    let mut watchers = Vec::new();
    for person in [&stayer, &hidden, &gone, &removed] {
        let watcher = site.by(&link(person, &table.board).await);
        watchers.push((watcher.open_board().await, watcher));
    }
    channel.hide_from(&hidden);
    world.server().remove(&gone);
    thread.remove_member(&removed);
    world.heard().await;
    world.advance(Duration::from_mins(2));
    table.mover().command(&thread, "/move", options![r#move = "e4"]).await;

    watchers[0].0.after(1).await;
    for (board, watcher) in &mut watchers[1..] {
        assert_eq!(board.find(|frame| frame["position"]["line"][0].is_object()).await, None);
        assert_shut_out(watcher).await;
    }
}

#[tokio::test]
async fn a_move_reaches_the_rivals_board_though_its_mover_hangs_up_before_the_commit() {
    let (world, site) = world_with_board().await;
    let table = Table::start(&world, "chess", options![]).await;
    let [white, black] = table.people();
    let [mover, rival] = [site.by(&link(&white, &table.board).await), site.by(&link(&black, &table.board).await)];
    let mut board = rival.open_board().await;
    let serial = board.after(0).await["table"]["serial"].clone();
    let holder = rusqlite::Connection::open(world.database()).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(tokio::time::timeout(Duration::from_millis(200), mover.play("e4", &serial)).await.is_err());
    drop(holder);
    board.after(1).await;
}

#[tokio::test]
async fn offers_resigning_and_the_review_are_those_of_discord() {
    let (world, site) = world_with_board().await;
    let mut table = Table::start(&world, "chess", options![fen = BACK_RANK]).await;
    let [white, black] = table.people();
    let player = site.by(&link(&white, table.play("h3 h6").await).await);
    let mut board = player.open_board().await;

    player.command(json!({"do": "offer", "kind": "takeback"})).await;
    black
        .click(
            &table
                .channel
                .wait_for(|message| message.labels().contains(&"Accept") && message.id > table.board.id)
                .await,
            "Accept",
        )
        .await;
    board.answer(0, &player, "Rb7").await;
    black.command(&table.channel, "/draw", []).await;
    let offered = board.find(|frame| frame["table"]["offers"][0].is_object()).await.unwrap();
    player.command(json!({"do": "answer", "offer": offered["table"]["offers"][0]["id"], "accepts": false})).await;
    player.command(json!({"do": "resign", "told": "loss"})).await;
    table.channel.wait_for(saying("by resignation")).await;

    let mut news = Events::of(player.post("/api/review", &json!({"game": player.game})).await);
    let review = news.find(|event| event["review"].is_object()).await.unwrap();
    assert_eq!(review["review"]["chances"].as_array().unwrap().len(), 2);
    assert_eq!(query(&world, "SELECT count(*) FROM reviews"), ["1"]);
}

#[tokio::test]
async fn without_the_settings_there_is_no_button_and_half_of_them_is_an_error() {
    let world = World::start().await;
    assert!(!Table::start(&world, "chess", options![]).await.board.labels().contains(&"Open board"));
    world.kill();
    world.set_env("ODDBOARD_WEB", "127.0.0.1:0");
    assert!(world.run(&["run"]).await.stderr.contains("needs both ODDBOARD_WEB"));
    world.set_env("ODDBOARD_WEB_URL", "http://127.0.0.1/board");
    assert!(world.run(&["run"]).await.stderr.contains("with nothing after the host"));
}
