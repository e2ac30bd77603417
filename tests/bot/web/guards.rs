//! What every request must pass, beside the bot and by itself.

use reqwest::Method;
use serde_json::json;

use super::client::{Visitor, denied, free_port};
use super::{link, serve_locally, world_with_board};
use crate::stand_in::World;
use crate::table::*;

async fn assert_guarded(site: &Visitor) {
    let chess = json!({"variant": "chess"});
    for path in ["/", "/study/chess", "/api/catalogue", "/api/games/1", "/nowhere"] {
        denied(site.with_header("host", "elsewhere.example").get(path).await, 421, "not served under this name").await;
    }
    let foreign = [("origin", "http://elsewhere.example"), ("origin", "null"), ("sec-fetch-site", "cross-site")];
    for (name, value) in foreign {
        for path in ["/api/position", "/api/games", "/api/games/1", "/api/import"] {
            denied(site.with_header(name, value).post(path, &chess).await, 403, "its own pages").await;
        }
    }
    site.with_header("origin", &site.url).ask("/api/position", chess.clone()).await;
    let as_form = site.request(Method::POST, "/api/position").body(chess.to_string());
    assert_eq!(as_form.send().await.unwrap().status(), 415);

    for (path, status) in [("/game/1", 200), ("/study/nothing", 404), ("/metrics", 404), ("/healthz", 404)] {
        let response = site.with_header("sec-fetch-site", "cross-site").get(path).await;
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"), "{policy}");
        assert_eq!(response.status(), status, "{path}");
        assert_eq!(response.headers()["referrer-policy"], "no-referrer");
    }

    let bad_input = [
        // One byte too many, so that all of it is read and the refusal is not lost to a reset.
        (json!({"variant": "x".repeat((256 << 10) + 1 - r#"{"variant":""}"#.len())}), 413, "up to 256 KiB"),
        (json!({"variant": "chess", "moves": vec!["g1-f3"; 4001]}), 422, "at most 4000 moves"),
        (json!({"variant": "chess", "moves": ["e2-e5"]}), 422, "is not legal"),
        (json!({"variant": "chess", "typed": "Ke2"}), 422, "e2"),
        (json!({"variant": "chess", "fen": "8/8"}), 422, "FEN"),
        (json!({"variant": "troika", "layout": "RGB"}), 422, "layout"),
        (json!({"variant": "chess", "facing": 7}), 422, "makes no sense"),
        (json!({"game": u64::MAX}), 404, "cannot be found"),
    ];
    for (body, status, words) in bad_input {
        denied(site.post("/api/position", &body).await, status, words).await;
    }
}

#[tokio::test]
async fn the_local_board_answers_only_to_its_own_name_and_pages() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    assert_guarded(&site).await;
}

#[tokio::test]
async fn so_does_the_bots_and_it_limits_each_link_and_address() {
    let (world, site) = world_with_board().await;
    assert_guarded(&site).await;

    let table = Table::start(&world, "chess", options![]).await;
    let player = site.by(&link(&table.seats[0], &table.board).await);
    let _boards = futures_util::future::join_all((0..6).map(|_| player.open_board())).await;
    denied(player.get(&player.game_path()).await, 429, "open in 6 places").await;

    let [greedy, modest] = ["192.0.2.1", "192.0.2.2"].map(|address| site.with_header("x-forwarded-for", address));
    let mut is_limited = false;
    // An allowance comes back with time, so a slow machine needs more rounds to use it up.
    for _ in 0..200 {
        let answers = futures_util::future::join_all((0..100).map(|_| greedy.get("/nowhere"))).await;
        is_limited = answers.iter().any(|answer| answer.status() == 429);
        if is_limited {
            break;
        }
    }
    assert!(is_limited && modest.get("/").await.status() == 200);
}
