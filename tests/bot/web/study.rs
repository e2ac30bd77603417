//! Studies, the library and the exercises on the web.

use serde_json::{Value, json};

use super::browser::{Browser, Screen, cell};
use super::client::{Visitor, denied, free_port};
use super::local::start;
use super::{BACK_RANK, link, serve_locally, world_with_board};
use crate::stand_in::{Message, Person, World};
use crate::study::{pgn_of, taps};
use crate::table::*;

async fn study_link(person: &Person, study: &Message) -> String {
    let reply = taps(person, study, &["Open board"]).await;
    reply.content.split(['<', '>']).find(|part| part.starts_with("http")).expect("a link").to_owned()
}

#[tokio::test]
async fn a_study_goes_from_discord_to_the_web_and_back() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, _) = world_with_board().await;
    let ([ann], channel) = (world.people(), world.channel());
    let study =
        ann.command(&channel, "/study", options![game = "chess", r#move = "e4 e5", comment = "<b>Open</b>"]).await;
    browser.go(&study_link(&ann, &study).await).await;
    browser.until_shown("<b>Open</b>").await;
    browser.until_in_view_at_every_size().await;

    browser.press("Previous move").await;
    browser.until_shown("Black to move").await;
    browser.tap_cells("c7 c5").await;
    browser.until_moves(&["e2-e4", "e7-e5", "c7-c5"]).await;
    browser.press("Notes").await;
    browser.find("[name=comment]").await.send_keys("Sharper").await.unwrap();
    browser.tap("[value='!']").await;
    browser.press("Make it the main line").await;
    browser.until_moves(&["e2-e4", "c7-c5", "e7-e5"]).await;
    browser.press("Arrows").await;
    browser.drag(&cell("g1"), &cell("f3")).await;
    browser.press("Notes").await;
    browser.press("Delete from here").await;
    browser.until_moves(&["e2-e4", "e7-e5"]).await;
    browser.press("Undo the last edit").await;
    browser.until_moves(&["e2-e4", "c7-c5", "e7-e5"]).await;
    browser.reload().await;
    browser.find(".pointers polygon.green").await;
    browser.close().await;

    let back = ann.command(&channel, "/study", []).await;
    assert!(
        back.content.contains("Sharper") && back.attachments[0].alt.contains("arrow leads from g1 to f3"),
        "{back}"
    );
    let pgn = pgn_of(&taps(&ann, &back, &["FEN and PGN"]).await);
    assert!(pgn.ends_with("1. e4 c5 $1 {[%cal Gg1f3] Sharper} (1... e5 {<b>Open</b>}) *"), "{pgn}");
}

#[tokio::test]
async fn a_studys_link_opens_what_is_set_up_from_it_and_nothing_else_until_it_is_replaced() {
    let (world, site) = world_with_board().await;
    let mut table = Table::start(&world, "chess", options![]).await;
    table.play(FOOLS_MATE).await;
    let ([eve], channel) = (world.people(), &table.channel);
    let other = eve.command(channel, "/study", options![game = "khatt"]).await;
    let study = eve.command(channel, "/study", options![game = "chess"]).await;
    let by = |link: String| site.by(&link.replace("/studies/", "/game/"));
    let (holder, other) = (by(study_link(&eve, &study).await), by(study_link(&eve, &other).await));
    let set_up = holder.ask("/api/study", json!({"study": holder.game, "fen": BACK_RANK})).await;
    let position = holder.ask("/api/position", json!({"study": set_up["id"]})).await;
    assert_eq!(position["position"]["fen"], BACK_RANK);
    until_stored(&world, "SELECT in_library FROM games", &["1"]).await;
    let rest = holder.ask(&format!("/api/library/{}", table.id), json!({"study": holder.game})).await;
    assert_eq!(rest, json!(table.session.record()));

    let watcher = site.by(&link(&eve, &table.board).await);
    denied(watcher.post("/api/library", &json!({"game": table.id})).await, 404, "cannot be found").await;
    let is_shut = async |visitor: &Visitor, id: Value| {
        visitor.post("/api/study", &json!({"study": id})).await.text().await.unwrap().contains("cannot be found")
    };
    assert!(is_shut(&holder, other.game.into()).await && is_shut(&site, holder.game.into()).await);
    study_link(&eve, &study).await;
    assert!(is_shut(&holder, holder.game.into()).await && is_shut(&holder, set_up["id"].clone()).await);
}

#[tokio::test]
async fn a_position_is_set_up_mended_played_reviewed_and_tried_again() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    browser.go(&format!("{}/study/chess?fen=6k1/5ppp/8/8/8/8/r4PPP/6K1 w - - 0 1", site.url)).await;
    browser.press("More").await;
    browser.press("Set up a position").await;
    browser.drag("[aria-label='White rook']", &cell("b8")).await;
    browser.until_shown("The side that has just moved is in check.").await;
    browser.reload().await;
    browser.drag(&cell("b8"), &cell("b1")).await;
    browser.press("Done").await;
    browser.until_path("/studies/1").await;

    browser.tap_cells("b1 b7").await;
    browser.until_moves(&["b1-b7"]).await;
    browser.press("Review").await;
    browser.until_shown("1. Rb7 is a blunder").await;
    browser.until_in_view_at_every_size().await;
    browser.press("Try again").await;
    browser.until_shown("Find a better move for White.").await;
    browser.tap_cells("b1 b8").await;
    browser.find(".comment .good").await;
    browser.close().await;
    let pgn = site.ask("/api/pgn", json!({"study": 1})).await;
    assert!(pgn.as_str().unwrap().contains("1. Rb7 $4 (1. Rb8#)"), "{pgn}");
}

#[tokio::test]
async fn the_local_library_follows_the_games_that_are_kept() {
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    let from = json!({"variant": "chess", "fen": BACK_RANK, "levels": [null, null], "clock": "none"});
    let game = start(&site, from.clone()).await;
    game.open_board().await.answer(0, &game, "Rb8").await;
    until_stored(&world, "SELECT in_library FROM games", &["1"]).await;
    assert_eq!(site.ask("/api/library", from.clone()).await[0]["results"], "1 game: White 1 · Black 0 · drawn 0");
    assert!(site.get("/api/games.pgn").await.text().await.unwrap().contains("1. Rb8# 1-0"));
    site.ask(&format!("{}/remove", game.game_path()), json!({})).await;
    assert_eq!(site.ask("/api/library", from).await, json!([]));
}

#[tokio::test]
async fn each_exercise_leads_to_the_next_and_the_last_to_a_game() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    let contents = site.ask("/api/rules", json!({"variant": "katarenga"})).await["contents"].clone();
    let pages = contents.as_array().unwrap().iter().enumerate().filter(|page| page.1[1] == true);
    let pages: Vec<usize> = pages.map(|page| page.0).skip(3).collect();
    browser.go(&format!("{}/rules/katarenga?page={}", site.url, pages[0])).await;
    browser.press("Exercise").await;
    for (page, number) in pages.iter().zip(4..) {
        browser.until_shown(&format!("Exercise {number} of 6")).await;
        browser.until("document.querySelector('.status strong').innerText > ''", json!(true)).await;
        let ask = async |tried: &[Value]| {
            site.ask("/api/exercise", json!({"variant": "katarenga", "page": page, "tried": tried})).await
        };
        let mut found = Vec::new();
        while let legal @ [_, ..] = &ask(&found).await["position"]["legal"].as_array().unwrap()[..] {
            for mv in legal {
                let reply = ask(&[&found[..], &[mv["move"].clone()]].concat()).await;
                if reply["attempt"][0] != "missed" {
                    found.push(mv["move"].clone());
                    let spot = |spot: &str| if spot == "camp" { "[data-camp='0']".to_owned() } else { cell(spot) };
                    browser.drag(&spot(mv["from"].as_str().unwrap()), &spot(mv["to"].as_str().unwrap())).await;
                    browser.until_shown(reply["attempt"][1].as_str().unwrap()).await;
                    break;
                }
            }
        }
        browser.press(if number < 6 { "Next exercise" } else { "Play" }).await;
    }
    browser.press("Start").await;
    browser.until_path("/game/1").await;
    browser.close().await;
}
