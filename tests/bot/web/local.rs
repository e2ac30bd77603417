//! `oddboard web`.

use std::time::Duration;

use oddboard::harness::rules::Variant;
use reqwest::Method;
use serde_json::{Value, json};

use super::client::{Events, Visitor, denied, free_port};
use super::{BACK_RANK, all_told, serve_locally};
use crate::stand_in::World;
use crate::table::*;

pub async fn start(site: &Visitor, game: Value) -> Visitor {
    site.in_game(site.ask("/api/games", game).await.as_i64().unwrap())
}

/// Opens a file's first game, and returns how to name its study.
async fn import(site: &Visitor, file: &str) -> Value {
    let kept = site.request(Method::POST, "/api/import").body(file.to_owned()).send().await.unwrap();
    let kept: Value = serde_json::from_str(&kept.text().await.unwrap()).unwrap();
    json!({"study": site.ask(&format!("/api/import/{}/0", kept[0]), json!({})).await["id"]})
}

#[tokio::test]
async fn every_game_has_rules_and_a_position_whose_moves_lead_to_its_cells() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    for variant in Variant::shipped() {
        let id = variant.id();
        let answer = site.ask("/api/position", json!({"variant": id, "facing": 1, "theme": "colour-blind"})).await;
        let cells = answer["board"]["geometry"]["cells"].as_array().unwrap();
        let legal = answer["position"]["legal"].as_array().unwrap();
        let is_reachable = |mv: &Value| mv["choice"].is_object() || cells.iter().any(|cell| cell["name"] == mv["to"]);
        assert!(!legal.is_empty() && legal.iter().all(is_reachable), "{id}");
        let drawing = answer["position"]["drawing"]["svg"].as_str().unwrap();
        assert_eq!(
            drawing.matches("data-on=").count(),
            answer["position"]["pieces"].as_object().unwrap().len(),
            "{id}"
        );
    }
    let rules = site.ask("/api/rules", json!({"variant": "khatt"})).await;
    assert!(rules["page"]["picture"]["svg"].as_str().unwrap().contains("Pendragon"));
}

#[tokio::test]
async fn games_survive_a_restart_and_their_clocks_wait_for_it() {
    let (world, port) = (World::setup().build(), free_port());
    let (server, site) = serve_locally(&world, port).await;
    let friends = start(&site, json!({"variant": "chess", "levels": [null, null], "clock": "30+0"})).await;
    let alone = start(&site, json!({"variant": "losalamos", "levels": [1, null], "clock": "none"})).await;
    let mut board = friends.open_board().await;
    for (ply, mv) in ["e4", "e5", "Nf3"].into_iter().enumerate() {
        board.answer(ply, &friends, mv).await;
    }
    friends.command(json!({"do": "offer", "kind": "takeback"})).await;
    assert_eq!(alone.open_board().await.after(1).await["table"]["seat"], 1);

    drop(server);
    world.advance(DAY);
    let _server = serve_locally(&world, port).await;
    let mut board = friends.open_board().await;
    board.answer(2, &friends, "Nc3").await;
    world.advance(Duration::from_mins(31));
    let end = board.find(|frame| frame["table"]["is_live"] == false).await.unwrap();
    assert_eq!((&end["position"]["headline"], &end["position"]["detail"]), (&json!("White wins"), &json!("on time")));
    let listed = site.get("/api/catalogue").await.text().await.unwrap();
    assert!(listed.contains("White wins on time") && listed.contains("Computer, level 1"));
}

#[tokio::test]
async fn the_computer_gives_hints_and_takes_a_draw_only_when_it_is_worse() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    let from = |fen: &str| json!({"variant": "chess", "fen": fen, "levels": [null, 1], "clock": "none"});
    let draw = json!({"do": "offer", "kind": "draw"});
    let losing = start(&site, from("7k/8/8/8/8/1q6/r7/7K w - - 0 1")).await;
    denied(losing.post(&losing.game_path(), &draw).await, 422, "plays on").await;
    let winning = start(&site, from(BACK_RANK)).await;
    assert_eq!(winning.ask(&format!("{}/hint", winning.game_path()), json!({})).await["move"], "b1-b8");
    winning.command(draw).await;
    assert_eq!(winning.open_board().await.after(0).await["position"]["detail"], "by agreement");
}

#[tokio::test]
async fn a_database_can_be_shared_with_the_bot_and_neither_touches_the_others_games() {
    let world = World::start().await;
    let mut table = Table::start(&world, "chess", options![clock = "1h"]).await;
    table.play(crate::fair_play::OUT_OF_BOOK).await;
    world.kill();

    let (server, site) = serve_locally(&world, free_port()).await;
    denied(site.get(&format!("/api/games/{}", table.id)).await, 404, "cannot be found").await;
    let same = json!({"variant": "chess", "moves": table.session.record()});
    denied(site.post("/api/review", &same).await, 422, "still going on").await;
    let timed = start(&site, json!({"variant": "chess", "levels": [null, null], "clock": "5m"})).await;
    start(&site, json!({"variant": "troika", "levels": [null, null], "clock": "none"})).await;
    world.advance(DAY);
    timed.open_board().await.find(|frame| frame["table"]["is_live"] == false).await.unwrap();
    drop(server);

    world.set_env("DISCORD_TOKEN", crate::stand_in::TOKEN);
    world.start_bot().await;
    table.play("Ne6").await;
    all_told(&world).await;
    assert_eq!(query(&world, "SELECT count(*) FROM servers WHERE removed_at NOTNULL"), ["0"]);
    assert!(!world.statuses().contains(&404));
}

#[tokio::test]
async fn a_local_clock_stands_still_while_the_bot_runs_on_the_same_file() {
    let (world, port) = (World::setup().build(), free_port());
    let (server, site) = serve_locally(&world, port).await;
    let friends = start(&site, json!({"variant": "chess", "levels": [null, null], "clock": "5m"})).await;
    let mut board = friends.open_board().await;
    for (ply, mv) in ["e4", "e5"].into_iter().enumerate() {
        board.answer(ply, &friends, mv).await;
    }
    drop(server);

    world.set_env("DISCORD_TOKEN", crate::stand_in::TOKEN);
    world.start_bot().await;
    let witness = Table::start(&world, "chess", options![clock = "1h"]).await;
    world.advance(Duration::from_hours(2));
    witness.channel.wait_for(saying("called off")).await;
    world.terminate().await;
    let _server = serve_locally(&world, port).await;
    friends.open_board().await.answer(2, &friends, "Nf3").await;
}

#[tokio::test]
async fn neither_an_old_pgn_nor_another_title_in_the_same_script_replaces_a_game_file() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    let add = async |title: &str, knight: &str| {
        let file = format!("title = '{title}'\ninherits = 'chess'\npieces.N.moves = '{knight}'");
        site.ask("/api/files", json!(file)).await["id"].clone()
    };
    let count_moves =
        async |source| site.ask("/api/position", source).await["position"]["legal"].as_array().unwrap().len();
    let id = add("Шахматы", "N").await;
    let old = site.ask("/api/pgn", json!({"variant": id})).await;
    assert!(add("Шахматы", "W").await == id && add("Шашки", "N").await != id);

    let opened = import(&site, old.as_str().unwrap()).await;
    assert_eq!([count_moves(opened).await, count_moves(json!({"variant": id})).await], [20, 16]);
}

#[tokio::test]
async fn a_game_file_a_saved_game_and_a_puzzle_can_be_opened() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    denied(site.post("/api/files", &json!("title = 'Mine'\ninherits = 'chees'")).await, 422, "chees").await;
    site.ask("/api/files", json!("id = 'mine'\ntitle = 'Mine'\ninherits = 'chess'")).await;
    let own = start(&site, json!({"variant": "mine", "levels": [null, 1], "clock": "none"})).await;
    let mut board = own.open_board().await;
    board.answer(0, &own, "e2-e4").await;
    board.after(2).await;
    for levels in [json!([1, 1]), json!([null]), json!([null, 9])] {
        let game = json!({"variant": "chess", "levels": levels, "clock": "none"});
        assert_eq!(site.post("/api/games", &game).await.status(), 422);
    }

    let saved = import(&site, site.ask("/api/pgn", json!({"game": own.game})).await.as_str().unwrap()).await;
    assert_eq!(site.ask("/api/position", saved).await["board"]["variant"]["id"], "mine");
    let line = import(&site, &format!("[FEN {BACK_RANK:?}]\n\n1. Rb7")).await;
    let review = Events::of(site.post("/api/review", &line).await).find(|it| it["review"].is_object()).await.unwrap();
    assert_eq!(review["review"]["faults"][0]["headline"], "1. Rb7 is a blunder: White's chances fall from 100% to 0%.");
    let from_there =
        json!({"variant": "chess", "fen": BACK_RANK, "moves": ["b1-b7"], "levels": [null, null], "clock": "none"});
    assert_eq!(start(&site, from_there).await.open_board().await.after(0).await["position"]["turn"], 1);

    let puzzle = site.ask("/api/puzzle", json!({"do": "open", "variant": "jester"})).await;
    assert_eq!(site.ask("/api/puzzle", json!({"do": "open", "variant": "jester"})).await, puzzle);
    // Another tab opens a puzzle of another game.
    site.ask("/api/puzzle", json!({"do": "open", "variant": "chess"})).await;
    let show = json!({"do": "try", "variant": "jester", "serial": puzzle["serial"], "progress": puzzle["progress"]});
    let shown = site.ask("/api/puzzle", show).await;
    assert_eq!(shown["start"], puzzle["start"]);
    assert_eq!((&shown["attempt"], &shown["position"]["turn"]), (&json!("shown"), &Value::Null));
}
