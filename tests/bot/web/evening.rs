//! A whole evening in a browser: from game to game, at every size.

use fantoccini::key::Key;
use oddboard::harness::rules::Variant;
use serde_json::json;

use super::browser::{Browser, Screen, cell};
use super::local::start;
use super::*;
use crate::stand_in::*;
use crate::table::*;
use crate::tournaments;

const BUTTONS: &str =
    "document.querySelectorAll('.actions :is(a, button), .prompt button, .typing:not([hidden])').length";

#[tokio::test]
async fn two_people_play_review_and_play_again_without_discord() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, site) = world_with_board().await;
    let table = Table::start(&world, "chess", options![clock = "30+2"]).await;
    let rival = site.by(&link(&table.seats[1], &table.board).await);
    let mut board = rival.open_board().await;
    browser.go(&link(&table.seats[0], &table.board).await).await;
    browser.until_shown("The first move takes no time").await;
    browser.tap_cells("f2 f3").await;
    board.answer(1, &rival, "e5").await;
    browser.until_moves(&["f2-f3", "e7-e5"]).await;
    browser.press("Undo").await;
    let asked = board.find(|frame| frame["table"]["offers"][0].is_object()).await.unwrap();
    rival.command(json!({"do": "answer", "offer": asked["table"]["offers"][0]["id"], "accepts": false})).await;
    browser.until_shown("declined the takeback").await;
    browser.tap_cells("g2 g4").await;
    board.answer(3, &rival, "Qh4").await;

    browser.press("Review").await;
    browser.find(".graph").await;
    rival.command(json!({"do": "rematch"})).await;
    browser.until_shown("offers a rematch").await;
    browser.until_in_view_at_every_size().await;
    browser.press("Accept").await;
    let next = rival.in_game(table.id + 1);
    browser.until_path(&format!("/game/{}", next.game)).await;
    next.open_board().await.answer(0, &next, "d4").await;
    browser.until_shown("Your move").await;
    browser.until_shown("Rated · 30+2").await;
    browser.close().await;
}

#[tokio::test]
async fn games_by_post_follow_one_another_and_a_link_lasts_until_it_is_ended() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, site) = world_with_board().await;
    let [ann, ben, watcher] = world.people();
    let game = async |clock: &str| {
        Table::among(&world.channel(), &[&ann, &ben], "chess", options![side = "white", clock = clock, rated = false])
            .await
    };
    let (mut first, slow, urgent) = (game("3d").await, game("5d").await, game("2h").await);
    let address = link(&ann, &first.board).await;
    browser.go(&address).await;
    browser.tap_cells("e2 e4").await;
    browser.until_path(&format!("/game/{}", urgent.id)).await;
    browser.press("Your games").await;
    let order = [urgent.id, slow.id, first.id].map(|id| format!("/game/{id}"));
    browser.until("[...document.querySelectorAll('.entry a')].map((it) => it.pathname)", json!(order)).await;

    // A new tab has no secret in its address, and another browser has nothing else.
    browser.go(&format!("{}/game/{}", site.url, first.id)).await;
    browser.press("Plans").await;
    browser.until_shown("Keep as plan").await;
    browser.evaluate("localStorage.clear()").await;
    browser.reload().await;
    browser.until_shown("Keep as plan").await;
    browser.tap_cells("e7 e5 g1 f3").await;
    browser.until_moves(&["e2-e4", "e7-e5", "g1-f3"]).await;
    browser.press("Keep as plan").await;
    browser.until_shown("1... e5 2. Nf3").await;
    browser.until_in_view_at_every_size().await;
    all_told(&world).await;
    first.follow("e4");
    ben.command(&first.channel, "/move", options![r#move = "e5"]).await;
    assert_eq!(first.record().await, ["e2-e4", "e7-e5", "g1-f3"]);

    browser.go(&address).await;
    browser.until_shown("Resign").await;
    link(&ann, &first.channel.wait_for(saying("`Nf3`")).await).await;
    browser.until_shown("expired or been replaced").await;
    browser.until(BUTTONS, json!(0)).await;

    let watching = link(&watcher, &slow.board).await;
    let visitor = site.by(&watching);
    let others = futures_util::future::join_all((0..6).map(|_| visitor.open_board())).await;
    browser.go(&watching).await;
    browser.until_shown("open in 6 places").await;
    drop(others);
    browser.until_shown("You are watching").await;
    browser.until(BUTTONS, json!(0)).await;
    browser.close().await;
}

#[tokio::test]
async fn everything_is_in_view_in_every_game_at_every_size_in_german() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, _) = world_with_board().await;
    for variant in Variant::all() {
        let table = Table::start(&world, variant.id(), options![clock = "3d+1h", rated = false]).await;
        table.seats[1].command(&table.channel, "/draw", []).await;
        browser.go(&link(&table.seats[0], &table.board).await.replace('#', "?language=de#")).await;
        browser.until_shown("Remis an").await;
        browser.until_in_view_at_every_size().await;
    }
    browser.close().await;
}

#[tokio::test]
async fn a_move_made_ahead_can_recapture_promote_or_be_typed_and_a_tap_on_the_rook_castles() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, _) = world_with_board().await;
    let options = options![clock = "30+0", fen = "r3k2r/8/4p3/3p4/4P3/8/1p5K/8 w kq - 0 1"];
    let mut table = Table::start(&world, "chess", options).await;
    browser.go(&link(&table.seats[1], &table.board).await).await;
    let mut answered = async |first: &str, premove: &str| {
        browser.find(".planned").await;
        all_told(&world).await;
        table.play(first).await;
        table.follow(premove);
        browser.until_moves(&table.session.record()).await;
    };
    browser.until_shown("White is in check").await;
    browser.tap_cells("e6").await;
    browser.find(".ahead .dots circle").await;
    browser.tap_cells("e5").await;
    answered("Kg2", "e5").await;
    browser.tap_cells("b2 b1").await;
    browser.tap(".chooser [aria-label*='becoming a knight']").await;
    answered("Kg3", "b1=N").await;
    browser.type_move("Nc3").await;
    answered("Kg2", "Nc3").await;
    browser.tap_cells("c3 d5").await;
    answered("exd5", "Nxd5").await;
    browser.tap_cells("e8 a8").await;
    answered("Kg3", "O-O-O").await;
    browser.close().await;
}

#[tokio::test]
async fn by_itself_one_starts_wins_goes_up_a_level_and_tidies_up() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    browser.go(&format!("{}/study/chess?fen={BACK_RANK}", site.url)).await;
    browser.press("More").await;
    browser.press("Play on").await;
    browser.find("[name=clock]").await.send_keys("7+2").await.unwrap();
    browser.press_twice("Start").await;
    browser.until_shown("Casual · 7+2").await;
    browser.tap_cells("b1 b8").await;
    browser.until_shown("Level 3").await;
    browser.until_in_view_at_every_size().await;
    browser.press("Level 3").await;
    browser.until_path("/game/2").await;
    assert_eq!(query(&world, "SELECT level FROM seats WHERE game_id = 2 AND seat = 0"), ["3"]);

    let three = start(&site, json!({"variant": "jester", "levels": [null, null, null], "clock": "none"})).await;
    let mut board = three.open_board().await;
    for (ply, mv) in ["i2-l3", "f7-i6", "o5-n5"].into_iter().enumerate() {
        board.answer(ply, &three, mv).await;
    }
    browser.go(&format!("{}/game/3", site.url)).await;
    for label in ["Resign", "Blue", "Resign"] {
        browser.press(label).await;
    }
    browser
        .until(
            "document.querySelector('.seat[aria-label=Blue] .facts').textContent",
            json!("Resigned, the computer plays"),
        )
        .await;

    site.ask("/api/files", json!("title = 'Mine'\ninherits = 'chess'")).await;
    browser.go(&site.url).await;
    browser.until_shown("You won by checkmate").await;
    for label in ["Remove Mine", "Remove", "Remove Jester's Game", "Remove"] {
        browser.press(label).await;
    }
    browser.until("[...document.querySelectorAll('.entry, [data-game=mine]')].length", json!(2)).await;
    browser.close().await;
}

#[tokio::test]
async fn the_keyboard_keeps_its_place_and_an_old_browser_is_told_so() {
    let Some(browser) = Browser::start(Screen::Desktop).await else { return };
    let world = World::setup().build();
    let (_server, site) = serve_locally(&world, free_port()).await;
    browser.go(&format!("{}/study/chess", site.url)).await;
    browser.until_shown("White to move").await;
    browser.find(&cell("e2")).await.send_keys("f").await.unwrap();
    browser.until("document.querySelector('.own .seat').ariaLabel", json!("Black")).await;
    browser.find(":focus").await.send_keys("m").await.unwrap();
    browser.keys(&[Key::Escape]).await;
    browser.until("document.activeElement.dataset.cell", json!("e2")).await;

    browser.press("Settings").await;
    browser.find("[value=automatic]").await.send_keys(&format!("{0}{0}{0}", Key::Right)).await.unwrap();
    assert_eq!(browser.evaluate("document.activeElement.value").await, "es");
    browser.keys(&[Key::Escape]).await;
    browser.until("document.documentElement.lang", json!("es")).await;

    browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": "delete AbortSignal.any"})).await;
    browser.reload().await;
    browser.until_shown("too old").await;
    browser.close().await;
}

#[tokio::test]
async fn a_tournaments_next_round_arrives_on_the_board() {
    let Some(browser) = Browser::start(Screen::Phone).await else { return };
    let (world, _) = world_with_board().await;
    let (people, channel) = (world.people::<4>(), world.channel());
    let people: Vec<&Person> = people.iter().collect();
    tournaments::open(&channel, &people, options![game = "chess"]).await;
    let mut own = tournaments::table(&channel, &people, 0).await;
    browser.go(&link(&own.seats[0], &own.board).await).await;
    own.play(FOOLS_MATE).await;
    browser.until_shown("The tournament goes on").await;
    tournaments::table(&channel, &people, 1).await.play(FOOLS_MATE).await;
    browser.press("Go there").await;
    browser.until_shown("Resign").await;
    browser.close().await;
}
